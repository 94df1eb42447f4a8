#include "cli_sandbox.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>

class CheckTest : public QObject {
    Q_OBJECT

    /// The keys of a room whose right side ends `shortfall` before the corner.
    static QByteArray roomShortBy(int shortfall);

    static QByteArray noExit() {
        return "\"finishable\": null, \"whyUnknown\": \"The level has no exit.\", \"proved\": true";
    }
    static CliRun check(const QByteArray& keys, const QStringList& options = {"--json"}) {
        const CliSandbox sandbox;
        sandbox.writeLevel("level.carom", keys);
        return sandbox.run(QStringList{"check", "level.carom"} + options);
    }
    static QJsonObject firstProblem(const CliRun& run) {
        return run.lines().value(0).value("problems").toArray().at(0).toObject();
    }

private slots:
    void aSoundLevelPasses() {
        const CliRun run = check(roomShortBy(0));
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out, "{\"sealed\": true, \"problems\": [], " + noExit() + "}\n");
    }

    void aWarningAloneStillPasses() {
        const CliRun run = check(roomShortBy(30));
        QCOMPARE(run.exitCode, 0);
        const QJsonObject expected{
            {"kind", "tight-gap"},
            {"severity", "warning"},
            {"walls", QJsonArray{2, 3}},
            {"position", QJsonArray{200, 185}},
            {"gap", QJsonArray{QJsonArray{200, 170}, QJsonArray{200, 200}}},
            {"message", "A gap 30 wide is too narrow for the player, who is 32 wide."}};
        QCOMPARE(firstProblem(run), expected);
    }

    void aLeakFailsAndComesWithARoute() {
        const CliRun run = check(roomShortBy(50));
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.lines().at(0).value("sealed"), QJsonValue(false));
        const QJsonObject leak = firstProblem(run);
        QCOMPARE(leak["severity"], QJsonValue("error"));
        QCOMPARE(leak["path"].toArray().first(), QJsonValue(QJsonArray{60, 100}));
        QVERIFY(leak["path"].toArray().last().toArray().at(0).toDouble() > 216);
    }

    void textNamesEachProblemAndTheVerdict() {
        QCOMPARE(check(roomShortBy(50), {}).out.replace('\r', ""),
                 "Error at 200, 175: The player can leave the level through a gap 50 wide. [leak]\n"
                 "The level is not sealed.\n"
                 "Errors: 1. Warnings: 0. Dismissed: 0.\n");
    }

    void aLevelMeantToBeOpenPasses() {
        const CliRun run = check(roomShortBy(50) + ", \"editor\": {\"meantToBeOpen\": true}");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out, "{\"sealed\": false, \"problems\": [], " + noExit() + "}\n");
    }

    void aDismissedErrorPasses() {
        const CliRun run = check(roomShortBy(50) + ", \"editor\": {\"dismissed\": [{\"kind\": \"leak\", "
                                                   "\"walls\": [2, 3], \"position\": [200, 175]}]}");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out, "{\"sealed\": false, \"problems\": [], " + noExit().replace("true", "false") +
                              ", \"dismissed\": 1}\n");
    }

    void whatIsNotProvedIsAWarning() {
        const QByteArray keys =
            roomShortBy(0).replace("[60, 100]", R"([60, 100], "mode": "platformer", "jump": 0)") +
            R"(, "markers": [{"position": [180, 20], "exit": true}])"; // Without gravity nothing bounds it.
        const CliRun run = check(keys);
        QVERIFY(run.exitCode == 0 && run.lines().at(0)["proved"] == false);
        const QJsonObject problem = firstProblem(run);
        QVERIFY(problem["kind"] == "not-proved" && problem["severity"] == "warning" &&
                !problem["path"].toArray().isEmpty());
        QVERIFY(check(keys, {}).out.contains("It is not proved that the level can be finished."));
    }

    void noPlayerGivesNoVerdict() {
        QCOMPARE(
            check("\"walls\": []").out,
            "{\"sealed\": null, \"problems\": [], \"finishable\": null, \"whyUnknown\": \"The level has no player.\", \"proved\": false}\n");
    }

    void anUnreadableLevelIsTrouble() {
        const CliRun run = check("\"walls\": 3");
        QCOMPARE(run.exitCode, 2);
        QVERIFY(run.out.isEmpty() && run.err.contains("level.carom"));
    }

    void eachExampleHasOnlyTheProblemsThatItShows() {
        // Play cannot rule out that a pinball is trapped.
        const QMap<QString, QStringList> shown{{"softlock", {"softlock"}},
                                               {"trap", {"softlock", "tight-jump"}},
                                               {"pinball", {"not-proved"}},
                                               {"jackpot", {"not-proved"}}};
        const QDir folder(CAROM_SOURCE_DIR "/resources/examples");
        QFileInfoList examples = folder.entryInfoList({"*.carom"});
        for (const QString& campaign : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            examples << QFileInfo(folder.filePath(campaign + '/' + campaign + ".campaign"));
        QVERIFY(!examples.isEmpty());
        for (const QFileInfo& example : examples) {
            const CliRun run = CliSandbox().run({"check", example.filePath(), "--json"});
            QStringList kinds;
            for (const auto& problem : run.lines().value(0).value("problems").toArray())
                kinds << problem.toObject().value("kind").toString();
            QVERIFY2(kinds == shown.value(example.baseName()) &&
                         run.exitCode == (kinds.contains("softlock") ? 1 : 0),
                     qPrintable(example.fileName() + ": " + kinds.join(", ")));
        }
    }

    void freedoomMapsAreSealed() {
        const QDir folder("/usr/share/games/doom");
        if (!folder.exists("freedoom1.wad") || !folder.exists("freedoom2.wad"))
            QSKIP("Debian's freedoom package is not installed.");
        for (const QString map : {"E1M1", "MAP01", "MAP02", "MAP03", "MAP04", "MAP05", "MAP06"}) {
            const QString wad = folder.filePath(map.startsWith('E') ? "freedoom1.wad" : "freedoom2.wad");
            const CliRun run = CliSandbox().run(
                {"check", wad, "--map", map, "--layer", "Walls", "--layer", "Fences", "--json"});
            QVERIFY2(run.exitCode == 0 && run.out.startsWith("{\"sealed\": true"), qPrintable(map));
        }
    }
};

QByteArray CheckTest::roomShortBy(int shortfall) {
    return R"("player": {"position": [60, 100]}, "walls": [
        {"id": 1, "from": [0, 0], "to": [200, 0]}, {"id": 2, "from": [200, 0], "to": [200, )" +
           QByteArray::number(200 - shortfall) + R"(]},
        {"id": 3, "from": [200, 200], "to": [0, 200]}, {"id": 4, "from": [0, 200], "to": [0, 0]}])";
}

CAROM_TEST_SUITE(check_test, CheckTest)
#include "check_test.moc"
