#include "fixtures.h"
#include "support/suite.h"

#include <carom/recording.h>

using namespace carom;

class RecordingFileTest : public QObject {
    Q_OBJECT
private slots:
    void versionOneReadsAndReplaysAsEver() {
        const Result<Recording> recording = parseRecording(fixtureText("version1-recording.json"));
        QCOMPARE(errorText(recording), "");
        QCOMPARE(recordingText(*recording), resaved(fixtureText("version1-recording.json")));
        const Result<Level> level = parseLevel(fixtureText("version1.carom"));
        QCOMPARE(recording->start, (Bodies{level->player, level->balls}));
        QVERIFY(!replay(Game(*level), *recording));
        QVERIFY(replay(Game(Level()), *recording));
    }

    void damageIsNamed_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& before, const QByteArray& after, const char* message) {
            QTest::newRow(message) << before << after << message;
        };
        row("\"version\": 1", "\"version\": 3", "newer Carom");
        row("carom-recording", "carom", "The format is \"carom\"");
        row("\"results\"", "\"result\"", "Unknown key \"result\"");
        row("\"steps\": 90, ", "", "inputs[0]: The required key \"steps\" is missing");
        row("\"steps\": 90", "\"steps\": -90", "inputs[0].steps: -90 is out of range");
        row("\"steps\": 90", "\"steps\": 1e18", "from 0 to 10000000");
        row("\"steps\": 90", "\"steps\": 1e7", "more steps than the limit of 10000000");
        row("\"steps\": 90", "\"steps\": 9", "comes after the last step");
        row("\"move\": [4, 0]", "\"move\": [1e7, 1e7]", "past the speed limit");
        row("\"body\": 1", "\"body\": 2", "a body that the recording does not have");
        row("\"body\": 1", "\"body\": -1", "Expected \"player\" or a ball's index");
        row("\"step\": 1,", "\"step\": 100,", "results[1]: This result is repeated or out of order");
    }
    void damageIsNamed() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, message);
        QByteArray text = QByteArray::fromStdString(fixtureText("version1-recording.json"));
        const QString found = errorText(parseRecording(text.replace(before, after).toStdString()));
        QVERIFY2(found.contains(message), qPrintable(found));
    }

    void aTinyFileCannotAskForVastWork() {
        Recording recording;
        recording.start.balls.resize(10);
        recording.inputs.append({}, 10'000'000);
        QVERIFY(parseRecording(recordingText(recording)));
        recording.start.player = Player{};
        QVERIFY(errorText(parseRecording(recordingText(recording))).contains("limit of 100000000"));
    }
};

CAROM_TEST_SUITE(recording_file_test, RecordingFileTest)
#include "recording_file_test.moc"
