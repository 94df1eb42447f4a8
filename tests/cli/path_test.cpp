#include "cli_sandbox.h"
#include "support/suite.h"

#include <QJsonArray>

class PathTest : public QObject {
    Q_OBJECT

    static CliRun ask(const QString& options) {
        const CliSandbox sandbox;
        sandbox.write("a.carom",
                      R"({"format": "carom", "version": 2, "player": {"position": [50, 50], "radius": 10},
            "movers": [{"walls": [6], "slide": [0, 50], "when": "touch"}],
            "zones": [{"points": [[30, 130], [70, 130], [70, 170], [30, 170]], "restart": true},
                      {"points": [[360, 260], [390, 260], [390, 290], [360, 290]], "teleport": [50, 250]}],
            "walls": [{"id": 1, "from": [0, 0], "to": [400, 0]}, {"id": 2, "from": [400, 0], "to": [400, 300]},
                      {"id": 3, "from": [400, 300], "to": [0, 300]}, {"id": 4, "from": [0, 300], "to": [0, 0]},
                      {"id": 5, "from": [200, 0], "to": [200, 250], "passes": ["ghost"]},
                      {"id": 6, "from": [200, 250], "to": [200, 300]}]})");
        return sandbox.run(("path a.carom " + options).split(' '));
    }

private slots:
    void aWayIsPrintedWithItsLength() {
        const CliRun run = ask("--from 50,50 --to 350,50 --body ghost");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(
            run.lines().at(0),
            (QJsonObject{{"length", 300}, {"points", QJsonArray{QJsonArray{50, 50}, QJsonArray{350, 50}}}}));
        const double round = ask("--from 50,50 --to 350,50 --open-doors").lines().at(0)["length"].toDouble();
        QVERIFY(round > 518 && round < 521);
    }

    void thePlayerGoesRoundRestartZonesAndThroughTeleporters() {
        const double round = ask("--from 50,100 --to 50,200").lines().at(0)["length"].toDouble();
        QVERIFY(round > 120 && round < 130);
        QCOMPARE(ask("--from 50,100 --to 50,200 --body enemy").lines().at(0)["length"], QJsonValue(100));
        const QJsonObject through = ask("--from 375,50 --to 100,250").lines().at(0);
        QVERIFY(std::abs(through["length"].toDouble() - 250) < 1e-3);
        QCOMPARE(through["jumps"].toArray(), QJsonArray{2});
        QCOMPARE(through["points"].toArray().at(2), QJsonValue(QJsonArray{50, 250}));
    }

    void noWayGivesItsReason() {
        for (const auto& [options, reason] : {std::pair("--from 50,50 --to 350,50", "door"),
                                              {"--from 50,50 --to 350,50 --radius 26", "no-way"},
                                              {"--from 5,50 --to 50,50", "start-in-wall"},
                                              {"--from 50,50 --to 50,150", "goal-in-zone"},
                                              {"--from 50,50 --to 195,50", "goal-in-wall"}}) {
            const CliRun run = ask(options);
            QVERIFY(run.exitCode == 1 && !run.err.isEmpty() && run.lines().at(0)["length"].isNull());
            QCOMPARE(run.lines().at(0)["reason"].toString(), reason);
        }
    }

    void badArgumentsAreNamed() {
        for (const auto& [options, word] : {std::pair("--from 50 --to 1,1", "--from"),
                                            {"--from 1,1", "--to"},
                                            {"--from 1,1 --to 1e99,0", "--to"},
                                            {"--from 1,1 --to 2,2 --radius -1", "--radius"}}) {
            const CliRun run = ask(options);
            QVERIFY(run.exitCode == 2 && run.out.isEmpty() && run.err.contains(word));
        }
    }
};

CAROM_TEST_SUITE(path_test, PathTest)
#include "path_test.moc"
