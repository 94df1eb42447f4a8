#include "cli_sandbox.h"
#include "support/suite.h"

#include <QJsonArray>

class CliRulesTest : public QObject {
    Q_OBJECT

    /// A zone across the player's way, which is 20 units long.
    static QByteArray zoneAt(int x, const QByteArray& rule) {
        return QString(
                   R"({"name": "at %1", "points": [[%1, 0], [%2, 0], [%2, 100], [%1, 100]], "rules": [{"on": "touch", %3}]})")
            .arg(x)
            .arg(x + 20)
            .arg(rule)
            .toUtf8();
    }

    static CliRun run(const QString& command, const QByteArray& keys, const QString& options) {
        const CliSandbox box;
        box.write("a.carom", R"({"format": "carom", "version": 2, )" + keys +
                                 (keys.contains("walls") ? "}" : R"(, "walls": []})"));
        return box.run(QStringList{command, "a.carom"} + options.split(' ', Qt::SkipEmptyParts));
    }

    static QList<QJsonObject> eventsOf(const CliRun& run, const QString& kind) {
        QList<QJsonObject> events;
        for (const QJsonObject& line : run.lines()) {
            for (const QJsonValue event : line["events"].toArray()) {
                if (event["kind"] == kind)
                    events << event.toObject();
            }
        }
        return events;
    }

    const QByteArray player_ = R"("player": {"position": [50, 50], "health": 3}, )";

private slots:
    void aRuleIsNamedByItsSourceAndNumber() {
        const CliRun done = run("simulate", player_ + R"(
            "types": [{"name": "coin", "rules": [{"on": "touch", "then": [{"do": "add", "counter": "a/b", "amount": 10}]}]}],
            "markers": [{"position": [0, 900]},
                        {"name": "gem", "type": "coin", "position": [100, 50], "rules": [{"on": "touch", "then": [{"do": "hide"}]}]}],
            "rules": [{"if": {"never": 1}, "then": [{"do": "finish"}]}, {"if": {"a/b": 10}, "then": [{"do": "lose"}]}])",
                                "--steps 20 --move 4,0");
        QStringList rules;
        for (const QJsonObject& event : eventsOf(done, "rule"))
            rules << QString("%1 %2 %3")
                         .arg(event["name"].toString(), event["source"].toString())
                         .arg(event["rule"].toInt());
        rules.sort();
        QCOMPARE(rules, (QStringList{" level 1", "gem markers[1] 0", "gem markers[1] 1"}));
        const QJsonObject first = done.lines().first(), last = done.lines().last();
        QVERIFY(first["counters"] == QJsonObject() && !first.contains("lost"));
        QCOMPARE(last["counters"].toObject(), (QJsonObject{{"a/b", 10}}));
        QVERIFY(last["lost"] == true && !last.contains("finished") && eventsOf(done, "lose").size() == 1);
    }

    void deathGoesBackToTheCheckpointInFullHealth() {
        const CliRun done = run("simulate",
                                player_ + "\"zones\": [" + zoneAt(100, R"("then": [{"do": "checkpoint"}])") +
                                    ',' + zoneAt(200, R"("then": [{"do": "hurt", "amount": 2}])") + ',' +
                                    zoneAt(300, R"("then": [{"do": "hurt"}])") + ']',
                                "--steps 65 --move 4,0");
        QCOMPARE(done.lines().at(45)["health"], QJsonValue(1));
        QCOMPARE(eventsOf(done, "hurt").size(), 2);
        QCOMPARE(eventsOf(done, "die").at(0)["point"].toArray(), (QJsonArray{110, 50}));
        QCOMPARE(done.lines().last()["health"], QJsonValue(3));
    }

    void aTimedGateShutsBeforeASlowPlayer() {
        const QByteArray level = player_ + "\"zones\": [" +
                                 zoneAt(100, R"("then": [{"do": "open", "target": "mover:1", "for": 1}])") +
                                 R"(],
            "movers": [{"id": 1, "walls": [1], "slide": [0, -200], "seconds": 0.05, "when": "rule"}],
            "walls": [{"id": 1, "from": [280, 0], "to": [280, 100]}])";
        const auto endOf = [&](const QString& move) {
            return run("simulate", level, "--steps 200 --move " + move)
                .lines()
                .last()
                .value("player")[0]
                .toDouble();
        };
        QCOMPARE(endOf("4,0"), 850);
        QCOMPARE_LT(std::abs(endOf("2,0") - 264), 1e-3);
        QVERIFY(run("path", level, "--from 50,50 --to 400,50 --open-doors").out.contains("\"length\": 350,"));
        QVERIFY(run("info", level + ", \"par\": 4", "--json").out.contains(R"("rules": 1, "par": 4,)"));
    }

    void checkSaysHowMuchTimeAGateLeaves() {
        const QByteArray level = player_ + "\"zones\": [" +
                                 zoneAt(100, R"("then": [{"do": "open", "target": "mover:1", "for": 2}])") +
                                 ',' + zoneAt(360, R"("then": [{"do": "finish"}])") + R"(],
            "movers": [{"id": 1, "walls": [1], "slide": [0, -100], "seconds": 0.05, "when": "rule"}],
            "walls": [{"id": 1, "from": [280, 0], "to": [280, 100]}, {"from": [0, 0], "to": [400, 0]},
                      {"from": [400, 0], "to": [400, 100]}, {"from": [400, 100], "to": [0, 100]}, {"from": [0, 100], "to": [0, 0]}])";
        const QJsonObject report = run("check", level, "--json").lines().at(0);
        const QJsonValue race = report["races"][0];
        QVERIFY(report["finishable"] == true && race["walls"] == QJsonArray{1});
        // From the plate's edge to past the gate is 212 units, at 240 a second.
        QCOMPARE_LT(std::abs(race["spare"].toDouble() - (2 - 212.0 / 240)), 0.2);
        const QByteArray text = run("check", level, "").out;
        QVERIFY2(text.contains("can be finished") && text.contains(race["message"].toString().toUtf8()),
                 text);
    }

    void aPocketedBallIsMarked() {
        const CliRun done = run(
            "simulate",
            R"("balls": [{"position": [50, 50], "velocity": [600, 0]}, {"position": [0, 500], "velocity": [0, 0]}], "zones": [)" +
                zoneAt(100, R"("by": "ball", "then": [{"do": "pocket"}])") + ']',
            "--steps 10");
        const QJsonValue balls = done.lines().last().value("balls");
        QVERIFY(balls[0]["pocketed"] == true && balls[1]["pocketed"].isUndefined() &&
                !done.lines().last().contains("health"));
    }

    void aRunawayIsReportedEvenInAStepThatIsNotPrinted() {
        const CliRun done = run("simulate", player_ + R"("rules": [
            {"unless": {"on": 1}, "then": [{"do": "set", "counter": "on"}]},
            {"if": {"on": 1}, "then": [{"do": "set", "counter": "on", "amount": 0}]}])",
                                "--steps 5 --every 5");
        QCOMPARE(done.lines().size(), 1);
        QCOMPARE(done.err.count("in step 1 rules set each other off without end"), 1);
    }

    void aMissingTargetOrAnUnknownActionIsNamed() {
        for (const char* action : {R"({"do": "open", "target": "mover:7"})", R"({"do": "explode"})"}) {
            const CliRun done =
                run("simulate", "\"zones\": [" + zoneAt(100, "\"then\": [" + QByteArray(action) + ']') + ']',
                    "--steps 1");
            QCOMPARE(done.exitCode, 2);
            QVERIFY(done.err.contains("zones[0].rules[0].then[0]"));
        }
    }

    void aBoxDashesUpToAWallOnItsButton() {
        const QByteArray level = R"("physics": {"gravity": [0, 980]},
            "player": {"position": [50, 73], "mode": "platformer", "size": [20, 54], "dash": 200},
            "walls": [{"from": [0, 100], "to": [400, 100]}, {"from": [200, 0], "to": [200, 100]}])";
        const QJsonValue end =
            run("simulate", level, "--steps 30 --hold dash:5-6").lines().last().value("player");
        QCOMPARE_LT(std::hypot(end[0].toDouble() - 190, end[1].toDouble() - 73), 1e-3);
    }
};

CAROM_TEST_SUITE(rules_test, CliRulesTest)
#include "rules_test.moc"
