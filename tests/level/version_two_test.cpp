#include "fixtures.h"
#include "support/suite.h"

#include <carom/level_file.h>
#include <carom/recording.h>

using namespace carom;

class VersionTwoTest : public QObject {
    Q_OBJECT

private slots:
    void theLevelOpensWholeAndSavesTheSame() {
        const Result<Level> level = parseLevel(fixtureText("version2.carom"));
        QCOMPARE(errorText(level), "");
        QCOMPARE(levelText(*level), fixtureText("version2.carom"));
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
