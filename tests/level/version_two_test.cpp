#include "fixtures.h"
#include "support/suite.h"

#include <carom/campaign.h>
#include <carom/level_file.h>
#include <carom/recording.h>

using namespace carom;

class VersionTwoTest : public QObject {
    Q_OBJECT

private slots:
    void theLevelOpensWholeAndSavesTheSame() {
        for (const char* name : {"version2.carom", "release-1.2/every-key.carom"}) {
            const Result<Level> level = parseLevel(fixtureText(name));
            QCOMPARE(errorText(level), "");
            QCOMPARE(levelText(*level), fixtureText(name));
        }
    }

    void theCampaignOfRelease1_2OpensAndItsSolutionReplays() {
        const Result<Campaign> campaign =
            loadCampaign(CAROM_SOURCE_DIR "/tests/level/data/release-1.2/metroidvania.campaign");
        QCOMPARE(errorText(campaign), "");
        QCOMPARE(campaignText(*campaign), fixtureText("release-1.2/metroidvania.campaign"));
        const std::string stored = fixtureText("release-1.2/metroidvania-recording.json");
        const Result<Recording> recording = parseRecording(stored);
        QCOMPARE(errorText(recording), "");
        QCOMPARE(recordingText(*recording), stored);
        QVERIFY(recording->milestones && recording->milestones->back().kind == Milestone::Kind::Finish);
        QVERIFY(!replay(Game(*campaign), *recording));
    }

    void theRecordingReadsAndReplaysAsEver() {
        const Result<Recording> recording = parseRecording(fixtureText("version2-recording.json"));
        QCOMPARE(errorText(recording), "");
        QVERIFY(*parseRecording(recordingText(*recording)) == *recording);
        QVERIFY(recording->situation && recording->inputs.inputOf(21)->shot);
        Level level = *parseLevel(fixtureText("version2.carom"));
        QVERIFY(!replay(Game(level), *recording));
        level.movers[0].seconds = 2;
        QVERIFY(replay(Game(level), *recording));
    }

    /// The checks cannot prove these, so each has a run that was played. So have those of release 1.1.
    void theExamplesWithPhysicsCanBeFinished() {
        for (const QString name :
             {"examples/pinball", "examples/golf", "examples/billiards", "examples/platformer",
              "examples-1.1/pinball", "examples-1.1/golf", "examples-1.1/platformer"}) {
            const QString folder = name.startsWith("examples/") ? "../../../resources/" : "";
            Game game(*parseLevel(fixtureText(folder + name + ".carom")));
            const Result<Recording> run = parseRecording(fixtureText(name + "-recording.json"));
            QCOMPARE(errorText(run), "");
            const std::optional<Difference> difference = replay(game, *run);
            QVERIFY2(!difference, difference ? describe(difference->message).c_str() : "");
            for (std::uint64_t step = 1; const Input* input = run->inputs.inputOf(step); ++step)
                game.step(*input);
            QVERIFY2(game.situation().finished, qPrintable(name));
        }
    }
};

CAROM_TEST_SUITE(version_two_test, VersionTwoTest)
#include "version_two_test.moc"
