#include "cli_sandbox.h"
#include "support/campaign_files.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace carom;

class CampaignCommandsTest : public QObject {
    Q_OBJECT
private slots:
    void theSolutionGoesFromLevelToLevel() {
        const CliSandbox sandbox;
        Campaign campaign = generated::threeRooms();
        generated::written(campaign, sandbox.path());
        QCOMPARE(sandbox.run({"solve", "game.campaign", "run.json"}).exitCode, 0);
        QCOMPARE(sandbox.run({"replay", "game.campaign", "run.json"}).exitCode, 0);
        QStringList seen;
        for (const QJsonObject& line :
             sandbox.run({"simulate", "game.campaign", "--inputs", "run.json", "--steps", "900"}).lines()) {
            for (const auto& event : line["events"].toArray())
                seen << event.toObject()["kind"].toString() + ' ' + line["level"].toString();
        }
        QCOMPARE(seen.filter(QRegularExpression("^(take|travel|finish)")).join(", "),
                 "take west, travel east, travel tower, finish tower");
        generated::editLevel(campaign, "east", [](Level& level) { level.markers.back().leadsTo = "west"; });
        generated::written(campaign, sandbox.path());
        QCOMPARE(sandbox.run({"replay", "game.campaign", "run.json"}).exitCode, 1);
    }

    void checkNamesTheLevelOfEachProblem() {
        const CliSandbox sandbox;
        generated::written(generated::threeRooms(), sandbox.path());
        const CliRun sound = sandbox.run({"check", "game.campaign"});
        QVERIFY2(sound.exitCode == 0 && sound.out.contains("2. tower: needs key"), sound.out);
        QVERIFY(QFile::remove(sandbox.path("tower.carom")));
        const CliRun damaged = sandbox.run({"check", "game.campaign", "--json"});
        QCOMPARE(damaged.exitCode, 1);
        QStringList problems;
        for (const auto& problem : QJsonDocument::fromJson(damaged.out)["problems"].toArray())
            problems << problem.toObject()["kind"].toString() + ' ' + problem.toObject()["level"].toString();
        QCOMPARE(problems.join(", "), "missing-level tower, broken-exit east");
    }

    void oneLevelIsFinishedByAnyExit() {
        const CliSandbox sandbox;
        Campaign campaign = generated::threeRooms();
        generated::editLevel(campaign, "tower", [](Level& level) { level.markers.back().leadsTo = "west"; });
        generated::written(campaign, sandbox.path());
        QCOMPARE(sandbox.run({"solve", "tower.carom", "run.json"}).exitCode, 0);
        QCOMPARE(sandbox.run({"convert", "game.campaign", "--map", "tower", "copy.carom"}).exitCode, 0);
        QCOMPARE(sandbox.read("copy.carom"), sandbox.read("tower.carom"));
        QVERIFY(sandbox.run({"info", "game.campaign"}).out.contains("tower"));
    }
};

CAROM_TEST_SUITE(campaign_commands_test, CampaignCommandsTest)
#include "campaign_commands_test.moc"
