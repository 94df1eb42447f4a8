#include "cli_sandbox.h"
#include "support/suite.h"

#include <QDir>

class UsageTest : public QObject {
    Q_OBJECT
private slots:
    void helpAndVersionGoToStandardOutput() {
        const CliSandbox box;
        QCOMPARE(box.run({"--version"}).out, "carom-cli " CAROM_VERSION "\n");
        const CliRun overview = box.run({"--help"});
        QCOMPARE(overview.exitCode, 0);
        QCOMPARE(overview.err, "");
        for (const char* command : {"info", "convert", "simulate", "check", "replay"}) {
            QVERIFY(overview.out.contains(command));
            const CliRun help = box.run({command, "--help"});
            QCOMPARE(help.exitCode, 0);
            QVERIFY(help.out.contains("--map") && help.out.contains("--layer"));
        }
    }

    void troubleExitsWithTwoAndNamesItsCause_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* words, const char* cause) { QTest::newRow(words) << words << cause; };
        row(" ", "A command is needed");
        row("play room.carom", "Unknown command “play”");
        row("info", "info LEVEL");
        row("info room.carom room.carom", "info LEVEL");
        row("info room.carom --steps 1", "steps");
        row("info room.carom --layer", "--layer");
        row("info room.carom --layer Roof", "Roof");
        row("info room.carom --map E1M1", "E1M1");
        row("info room.carom --value one", "--value");
        row("info absent.carom", "absent.carom");
        row("info bad.carom", "bad.carom:2: walls[0].from");
        row("convert room.carom", "convert IN OUT");
        row("convert room.carom room.doc", ".carom");
        row("convert room.carom absent/room.carom", "absent/room.carom");
        row("simulate room.carom", "--steps");
        for (const char* steps : {"-1", "1.5", "1,000", "ten", "99999999999999999999"})
            row(QByteArray("simulate room.carom --steps ") + steps, steps);
        for (const char* move : {"4", "4,", "1,5,0", "4;0", "nan,0", "0,inf"})
            row(QByteArray("simulate room.carom --steps 1 --move ") + move, move);
        row("simulate room.carom --steps 1 --move 1e7,1e7", "600000000");
        row("simulate room.carom --steps 1 --every 0", "--every");
        row("simulate room.carom --steps 1 --record ./room.carom", "overwrite the level");
        row("simulate room.carom --steps 1 --record absent/run.json", "absent/run.json");
        row("simulate room.carom --steps 10000001 --record run.json", "limit of 10000000");
        row("replay room.carom absent.json", "absent.json");
        row("replay room.carom room.carom", "\"carom-recording\" is needed");
    }
    void troubleExitsWithTwoAndNamesItsCause() {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const CliSandbox box;
        box.writeLevel("room.carom", cliRoom);
        box.writeLevel("bad.carom", "\n\"walls\": [{\"from\": 3}]");
        const CliRun run = box.run(QProcess::splitCommand(words));
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(cause.toUtf8()), run.err);
        QCOMPARE(QDir(box.path()).entryList(QDir::Files), (QStringList{"bad.carom", "room.carom"}));
    }

    void failedOutputExitsWithTwo() {
        if (!QFile::exists("/dev/full"))
            QSKIP("There is no /dev/full to stand for a full disk.");
        const CliSandbox box;
        box.writeLevel("room.carom", cliRoom);
        const QString endless = "simulate room.carom --steps 1000000000000";
        for (const QString& words : QStringList{"--help", "info room.carom --json", endless}) {
            const CliRun run = box.runInShell("\"$0\" " + words + " >/dev/full");
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.err.contains("No space left"), run.err);
        }
        QVERIFY(box.runInShell("(\"$0\" " + endless + "; echo $? >&2) | head -n 1").err.endsWith("\n2\n"));
    }

    void theLocaleChangesNothing() {
        CliSandbox box;
        box.writeLevel("room.carom", "\"player\": {\"position\": [1234.5, 0.25]}, \"walls\": []");
        const QStringList words{"simulate", "room.carom", "--steps", "1", "--move", "0.5,-1.5"};
        const QByteArray plain = box.run(words).out;
        QVERIFY2(plain.contains("[1235, -1.25]"), plain);
        const QString toFullDisk = "\"$0\" info room.carom >/dev/full";
        const QByteArray complaint = box.runInShell(toFullDisk).err;
        box.setVariable("LC_ALL", "de_DE.UTF-8");
        if (box.runInShell("locale decimal_point").out != ",\n")
            QSKIP("The locale de_DE.UTF-8 is not installed.");
        QCOMPARE(box.run(words).out, plain);
        QCOMPARE(box.runInShell(toFullDisk).err, complaint);
    }
};

CAROM_TEST_SUITE(usage_test, UsageTest)
#include "usage_test.moc"
