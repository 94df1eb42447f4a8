#include "cli_sandbox.h"
#include "support/halls.h"
#include "support/suite.h"

#include <carom/level_file.h>

#include <QFile>
#include <QJsonArray>

using namespace carom;
using namespace carom::generated;

class PlayReportTest : public QObject {
    Q_OBJECT

    CliSandbox sandbox_;

    QJsonObject reportOn(const Level& level) {
        sandbox_.write("a.carom", QByteArray::fromStdString(levelText(level)));
        return sandbox_.run({"check", "a.carom", "--json"}).lines().value(0);
    }
    QString text() { return sandbox_.run({"check", "a.carom"}).out; }
    static QStringList kindsIn(const QJsonObject& report) {
        QStringList kinds;
        for (const auto& problem : report["problems"].toArray())
            kinds << problem.toObject()["kind"].toString();
        return kinds;
    }

private slots:
    void eachJumpHasItsWindow() {
        const QJsonObject report = reportOn(hallWithGap(112));
        QCOMPARE(report["jumps"].toArray().size(), 1);
        const QJsonValue jump = report["jumps"][0];
        QVERIFY(jump["from"][0].toDouble() < 340 && jump["to"][0].toDouble() > 420);
        QVERIFY(jump["window"].toInt() >= 3 && jump["window"].toInt() < 30 && !report.contains("shots"));
        QVERIFY2(text().contains(QString("Steps in its window: %1.").arg(jump["window"].toInt())),
                 qPrintable(text()));
    }

    void aWalkHasNoJumpsAndNoSolutionHasNoList() {
        QCOMPARE(reportOn(hallOver({{0, 400}, {800, 400}}))["jumps"], QJsonValue(QJsonArray()));
        const QJsonObject report = reportOn(hallWithStep(128));
        QVERIFY(report["finishable"] == false && !report.contains("jumps"));
        QCOMPARE(sandbox_.run({"solve", "a.carom", "none.json"}).exitCode, 1);
        QVERIFY(!QFile::exists(sandbox_.path("none.json")));
    }

    void theLevelSaysWhichJumpIsTight() {
        Level level = hallWithGap(112);
        QCOMPARE(kindsIn(reportOn(level)), QStringList());
        level.player->leastWindow = 30;
        QCOMPARE(kindsIn(reportOn(level)), QStringList{"tight-jump"});
        QCOMPARE(sandbox_.run({"check", "a.carom"}).exitCode, 0);
    }

    void markersAreReachedOrNeedAMoveOrAreOutOfReach() {
        QStringList found;
        for (const auto& item : reportOn(hallWithCoins())["targets"].toArray()) {
            const QJsonObject target = item.toObject();
            found << QString("%1 %2 %3 %4")
                         .arg(target["marker"].toInt())
                         .arg(target["name"].toString(), target["reach"].toString(),
                              target["needs"].toVariant().toStringList().join(','));
        }
        found.sort();
        QCOMPARE(found, (QStringList{"0 way out reached ", "1 low reached ",
                                     "2 high \"one\" reached airJumps", "3 lost out-of-reach "}));
        for (const char* line :
             {"Markers reached: 3. Not known: 0. Out of reach: 1.\n",
              "“high \"one\"” at 192, 272: needs air jump\n", "“lost” at 256, 64: out of reach\n"})
            QVERIFY2(text().contains(line), qPrintable(text()));
    }

    void theShotsStandBesideThePar() {
        const QJsonObject report = reportOn(puttingGreen());
        QVERIFY(report["finishable"] == true && !report.contains("jumps") && !report.contains("targets"));
        QCOMPARE(report["shots"].toInt(), 1);
        QCOMPARE(report["aims"].toArray().size(), 1);
        QCOMPARE(report["aims"][0]["from"], QJsonValue(QJsonArray{50, 50}));
        QCOMPARE_GT(report["aims"][0]["tolerance"].toDouble(), 0);
        QVERIFY2(text().contains("Fewest shots found: 1. Par: 3.\n  Shot 1, from 50, 50:"),
                 qPrintable(text()));

        const QJsonObject shut = reportOn(puttingGreen(300));
        QVERIFY(shut["finishable"] == false && !shut.contains("shots"));
        QCOMPARE(sandbox_.run({"check", "a.carom"}).exitCode, 1);
    }

    void aBallTrapFailsTheCheck() {
        QVERIFY(kindsIn(reportOn(tableWithCup())).contains("ball-trap"));
        QCOMPARE(sandbox_.run({"check", "a.carom"}).exitCode, 1);
    }

    void theExamplesAreSolvedAndTheirRecordingsFinish_data() {
        QTest::addColumn<QString>("level");
        for (const char* name : {"platformer", "golf", "billiards", "pinball"})
            QTest::newRow(name) << QString(CAROM_SOURCE_DIR "/resources/examples/%1.carom").arg(name);
    }
    void theExamplesAreSolvedAndTheirRecordingsFinish() {
        QFETCH(const QString, level);
        const CliRun solved = sandbox_.run({"solve", level, "run.json"});
        QVERIFY2(solved.exitCode == 0, solved.out);
        QCOMPARE(sandbox_.run({"replay", level, "run.json"}).exitCode, 0);
        const QString steps = QString(solved.out).section('\n', 0, 0).section(' ', -1);
        QVERIFY(sandbox_.run({"simulate", level, "--inputs", "run.json", "--steps", steps})
                    .out.contains("\"finish\""));
    }
};

CAROM_TEST_SUITE(play_report_test, PlayReportTest)
#include "play_report_test.moc"
