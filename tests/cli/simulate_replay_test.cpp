#include "cli_sandbox.h"
#include "support/suite.h"

#include <carom/simulation.h>

#include <QJsonArray>

namespace {

carom::Vec2 pointFromJson(const QJsonValue& value) {
    return {value[0].toDouble(), value[1].toDouble()};
}

} // namespace

class SimulateReplayTest : public QObject {
    Q_OBJECT
private slots:
    void aLineHasTheKeysForWhatTheLevelHas() {
        const CliSandbox box;
        box.write("a.carom", R"({"format": "carom", "version": 2, "physics": {"bodiesCollide": true},
            "player": {"position": [0, 500], "mode": "platformer"},
            "balls": [{"position": [-50, 0], "velocity": [6000, 0], "radius": 5}, {"position": [50, 0], "velocity": [-6000, 0], "radius": 5}],
            "markers": [{"name": "red key", "position": [0, 500], "gives": "red"}, {"position": [0, -900], "enemy": {}}],
            "movers": [{"walls": [1], "slide": [0, 10], "seconds": 0.05, "when": "button", "button": "fire"}],
            "walls": [{"from": [900, 0], "to": [990, 0]}]})");
        const CliRun run =
            box.run({"simulate", "a.carom", "--steps", "4", "--hold", "fire:2-4", "--record", "a.json"});
        QVERIFY2(
            run.out.contains(R"("events": [{"kind": "take", "body": "player", "name": "red key", "t": 0}, )"
                             R"({"kind": "collide", "body": 0, "other": 1, "t": 0.4)"),
            run.out + run.err);
        QVERIFY(run.out.endsWith(
            "\"events\": [], \"movers\": [1], \"enemies\": [[0, -900]], \"grounded\": false}\n"));
        QCOMPARE(box.run({"replay", "a.carom", "a.json"}).exitCode, 0);
        QCOMPARE(box.run({"simulate", "a.carom", "--steps", "4", "--inputs", "a.json"}).out, run.out);
    }

    void eachStepIsALine() {
        const CliSandbox box;
        box.writeLevel("room.carom", cliRoom);
        const CliRun run = box.run({"simulate", "room.carom", "--steps", "2", "--move", "-3,0"});
        QCOMPARE(run.exitCode, 0);
        QVERIFY2(
            run.out.startsWith("{\"step\": 1, \"player\": [317, 240], \"balls\": [{\"position\": [9, 80], "
                               "\"velocity\": [-240, 0]}], \"hits\": [], \"events\": []}\n"),
            run.out);
        QCOMPARE(run.lines().size(), 2);
        const QJsonValue hit = run.lines().at(1).value("hits")[0];
        QCOMPARE(hit["body"].toInt(-1), 0);
        QCOMPARE(hit["wall"].toInt(), 4);
        QCOMPARE(hit["t"].toDouble(), 0.25);
        QCOMPARE(pointFromJson(hit["point"]), (carom::Vec2{0, 80}));
        QCOMPARE(pointFromJson(hit["normal"]), (carom::Vec2{1, 0}));
        QVERIFY(box.run({"simulate", "room.carom", "--steps=1", "--move=400,0"})
                    .out.contains("\"body\": \"player\""));
    }

    void everyKthStepAndTheLastArePrinted() {
        const CliSandbox box;
        box.writeLevel("room.carom", cliRoom);
        const QList<QJsonObject> all = box.run({"simulate", "room.carom", "--steps", "5"}).lines();
        QCOMPARE(all.size(), 5);
        QCOMPARE(box.run({"simulate", "room.carom", "--steps", "5", "--every", "2"}).lines(),
                 (QList{all[1], all[3], all[4]}));
        const CliRun none = box.run({"simulate", "room.carom", "--steps", "0"});
        QCOMPARE(none.exitCode, 0);
        QCOMPARE(none.out, "");
    }

    void inputsComeFromARecordingAndButtonsAreHeld() {
        const CliSandbox box;
        box.writeLevel("room.carom", cliRoom);
        const QStringList simulate{"simulate", "room.carom", "--steps"};
        QCOMPARE(box.run(simulate + QStringList{"6", "--move", "4,0", "--hold", "jump:2-3", "--hold",
                                                "a:b:3-99", "--record", "run.json"})
                     .exitCode,
                 0);
        QVERIFY2(box.read("run.json").contains(R"("inputs": [
    {"steps": 1, "move": [4, 0]},
    {"steps": 1, "move": [4, 0], "buttons": ["jump"]},
    {"steps": 1, "move": [4, 0], "buttons": ["jump", "a:b"]},
    {"steps": 3, "move": [4, 0], "buttons": ["a:b"]}
  ])"),
                 box.read("run.json"));
        QCOMPARE(box.run({"replay", "room.carom", "run.json"}).exitCode, 0);

        const auto playerAfter = [&](const QString& steps) {
            return box.run(simulate + QStringList{steps, "--inputs", "run.json"})
                .lines()
                .last()["player"]
                .toArray()[0]
                .toInt();
        };
        QCOMPARE(playerAfter("2"), 328);
        QCOMPARE(playerAfter("20"), 344);
        for (const QStringList& wrong : {QStringList{"--hold", "jump"},
                                         {"--hold", "jump:0-3"},
                                         {"--hold", "jump:5-4"},
                                         {"--inputs", "run.json", "--move", "1,1"},
                                         {"--inputs", "gone.json"}}) {
            const CliRun run = box.run(simulate + QStringList("5") + wrong);
            QVERIFY2(run.exitCode == 2 && run.out.isEmpty() &&
                         (run.err.contains(wrong[0].toUtf8()) || run.err.contains("gone.json")),
                     run.err);
        }
    }

    void aLevelWithNoPlayerPrintsNull() {
        const CliSandbox box;
        box.writeLevel("empty.carom", "\"walls\": []");
        const CliRun run = box.run({"simulate", "empty.carom", "--steps", "1", "--move", "1,0"});
        QCOMPARE(run.out, "{\"step\": 1, \"player\": null, \"balls\": [], \"hits\": [], \"events\": []}\n");
        QVERIFY(run.err.contains("no player"));
    }

    void numbersAreTheCoresBits() {
        const char* const path = CAROM_SOURCE_DIR "/tests/level/data/version1.carom";
        const carom::Result<carom::Level> level = carom::loadLevel(path);
        QVERIFY(level);
        const carom::World world(*level);
        carom::Bodies bodies{level->player, level->balls};
        for (int i = 0; i < 500; ++i)
            step(world, bodies, {0.1, -0.7});
        const CliRun run = CliSandbox().run({"simulate", path, "--steps", "500", "--move", "0.1,-0.7"});
        const QJsonObject last = run.lines().value(499);
        QCOMPARE(pointFromJson(last["player"]), bodies.player->position);
        QCOMPARE(pointFromJson(last["balls"][0]["position"]), bodies.balls[0].position);
    }

    void aRecordingFailsOnlyWhenAPathChanges() {
        const CliSandbox box;
        box.writeLevel("room.carom", cliRoom);
        QCOMPARE(
            box.run({"simulate", "room.carom", "--steps", "100", "--move", "4,0", "--record", "run.json"})
                .exitCode,
            0);
        const auto replayWith = [&box](const char* before, const char* after,
                                       const QStringList& options = {}) {
            box.writeLevel("edited.carom", QByteArray(cliRoom).replace(before, after));
            return box.run(QStringList{"replay", "edited.carom", "run.json"} + options);
        };
        const CliRun same = replayWith("480]", "500]");
        QCOMPARE(same.exitCode, 0);
        QCOMPARE(same.err, "");

        const CliRun narrower = replayWith("[640,", "[400,");
        QCOMPARE(narrower.exitCode, 1);
        QVERIFY2(narrower.out.contains("step 17 the player"), narrower.out);

        const CliRun movedBall = replayWith("[13, 80]", "[13, 90]");
        QCOMPARE(movedBall.exitCode, 0);
        QVERIFY(movedBall.err.contains("--level-bodies"));
        const CliRun levelBall = replayWith("[13, 80]", "[13, 90]", {"--level-bodies"});
        QCOMPARE(levelBall.exitCode, 1);
        QVERIFY2(levelBall.out.contains("step 1 ball 0"), levelBall.out);

        for (const char* character : {"\"speed\": 250", "\"radius\": 200"})
            QCOMPARE(replayWith("\"player\": {", QByteArray("\"player\": {").append(character).append(','))
                         .exitCode,
                     1);

        box.write("cut.json", box.read("run.json").chopped(20));
        const CliRun damaged = box.run({"replay", "room.carom", "cut.json"});
        QCOMPARE(damaged.exitCode, 2);
        QVERIFY2(damaged.err.contains("cut.json:"), damaged.err);
    }
};

CAROM_TEST_SUITE(simulate_replay_test, SimulateReplayTest)
#include "simulate_replay_test.moc"
