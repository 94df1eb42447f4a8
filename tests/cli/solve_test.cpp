#include "cli_sandbox.h"
#include "support/dungeon.h"
#include "support/suite.h"

#include <carom/level_file.h>

#include <QFile>
#include <QJsonArray>

using carom::generated::Dungeon;

class SolveTest : public QObject {
    Q_OBJECT

    /// A pad leads from the first room to the second, and a locked door from there to the exit.
    static QByteArray levelWithKeyIn(int room) {
        const Dungeon dungeon{3,        1, {{1, 2, Dungeon::Way::Kind::Sliding, "red"}}, {{room, "red"}},
                              {{0, 1}}, 2};
        return QByteArray::fromStdString(levelText(dungeon.level()));
    }

private slots:
    void theSolutionIsARegressionTest() {
        const CliSandbox sandbox;
        sandbox.write("a.carom", levelWithKeyIn(1));
        QCOMPARE(sandbox.run({"solve", "a.carom", "run.json"}).exitCode, 0);
        QCOMPARE(sandbox.run({"replay", "a.carom", "run.json"}).exitCode, 0);
        QStringList kinds;
        for (const QJsonObject& line :
             sandbox.run({"simulate", "a.carom", "--inputs", "run.json", "--steps", "900"}).lines()) {
            for (const auto& event : line["events"].toArray())
                kinds << event.toObject()["kind"].toString();
        }
        QCOMPARE(kinds.join(' '), "enter teleport leave take finish");
        sandbox.write("a.carom", levelWithKeyIn(2));
        QCOMPARE(sandbox.run({"replay", "a.carom", "run.json"}).exitCode, 1);
    }

    void theSolutionIsPlayedWithoutEnemies() {
        carom::Level level = Dungeon{2, 1, {{0, 1}}, {}, {}, 1}.level();
        level.markers.push_back({.position = {256, 128}, .enemy = true, .enemyRadius = 30, .enemySpeed = 0});
        const CliSandbox sandbox;
        sandbox.write("a.carom", QByteArray::fromStdString(levelText(level)));
        QCOMPARE(sandbox.run({"solve", "a.carom", "run.json"}).exitCode, 0);
        QVERIFY(sandbox.read("run.json").contains("\"withoutEnemies\": true"));
        QCOMPARE(sandbox.run({"replay", "a.carom", "run.json"}).exitCode, 0);
        QVERIFY(sandbox.run({"simulate", "a.carom", "--inputs", "run.json", "--steps", "99"})
                    .out.contains("\"finish\""));
    }

    void withNoSolutionNothingIsWritten() {
        const CliSandbox sandbox;
        sandbox.write("a.carom", levelWithKeyIn(2));
        const CliRun run = sandbox.run({"solve", "a.carom", "run.json"});
        QVERIFY(run.exitCode == 1 && run.out.contains("the key “red”") &&
                !QFile::exists(sandbox.path("run.json")));
        QCOMPARE(sandbox.run({"check", "a.carom", "--json"}).lines().at(0)["finishable"], QJsonValue(false));
        QCOMPARE(sandbox.run({"solve", "a.carom", "./a.carom"}).exitCode, 2);
        QCOMPARE(sandbox.read("a.carom"), levelWithKeyIn(2));
    }

    void aSoftlockFailsTheCheckAndListsItsSteps() {
        const CliSandbox sandbox;
        sandbox.write("a.carom", levelWithKeyIn(0));
        const CliRun run = sandbox.run({"check", "a.carom", "--json"});
        const QJsonObject report = run.lines().at(0);
        const QJsonObject problem = report["problems"].toArray().at(0).toObject();
        QVERIFY(run.exitCode == 1 && report["finishable"].toBool() && problem["kind"] == "softlock");
        QCOMPARE(problem["steps"].toArray(), QJsonArray{"Step into “pad”."});
        QVERIFY(sandbox.run({"check", "a.carom"})
                    .out.contains("  Step into “pad”.\nThe level is sealed.\nThe level can be finished."));
    }
};

CAROM_TEST_SUITE(solve_test, SolveTest)
#include "solve_test.moc"
