#include "cli_sandbox.h"
#include "support/suite.h"

#include <QJsonDocument>

class GuessTest : public QObject {
    Q_OBJECT

    static void writeMap(const CliSandbox& sandbox) {
        sandbox.write("a.tmx",
                      R"(<map orientation="orthogonal" width="6" height="4" tilewidth="16" tileheight="16">
            <objectgroup name="collision"><object x="40" y="20" width="16" height="16"/></objectgroup>
            <objectgroup name="triggers"><object x="70" y="20" width="20" height="20"/></objectgroup>
            <objectgroup name="spawn"><object x="10" y="10"><point/></object></objectgroup></map>)");
    }

private slots:
    void theProposalIsPrintedSavedAndTakenAgain() {
        const CliSandbox sandbox;
        writeMap(sandbox);
        const QJsonObject plain = sandbox.run({"info", "a.tmx", "--json"}).lines().at(0);
        QVERIFY(plain["walls"] == 8 && plain["player"][0] == 10);
        const CliRun guess = sandbox.run({"check", "a.tmx", "--json", "--guess", "--save-choices", "c.json"});
        QVERIFY(guess.exitCode == 0 && guess.lines().at(0)["sealed"] == true &&
                guess.err.contains(R"("layer:triggers": "zone")"));
        QVERIFY(guess.err.contains(sandbox.read("c.json")));
        sandbox.write("c.json", sandbox.read("c.json").replace("\"edge\": true", "\"edge\": false"));
        const CliRun chosen = sandbox.run({"check", "a.tmx", "--json", "--choices", "c.json"});
        QVERIFY(chosen.exitCode == 1 && chosen.lines().at(0)["sealed"] == false && chosen.err.isEmpty());
    }

    void theOldFlagsChooseRoles() {
        const CliSandbox sandbox;
        writeMap(sandbox);
        const CliRun run = sandbox.run({"info", "a.tmx", "--json", "--layer", "collision", "--guess"});
        QVERIFY(run.lines().at(0)["walls"] == 4 && run.err.contains(R"("layer:triggers": "ignored")"));
    }

    void theMapsOwnImageIsNeverReplaced() {
        const CliSandbox sandbox;
        sandbox.writeLevel("room.carom", cliRoom);
        QCOMPARE(sandbox.run({"convert", "room.carom", "cave-art.png"}).exitCode, 0);
        const QByteArray tileset = sandbox.read("cave-art.png");
        sandbox.write("cave.tmx", R"(<map width="1" height="1" tilewidth="16" tileheight="16">
            <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="cave-art.png"/></tileset>
            <layer name="Walls" width="1" height="1"><data encoding="csv">1</data></layer></map>)");
        for (const char* out : {"cave.carom", "cave.carom", "cave.tmj", "table.dd2vtt"})
            QCOMPARE(sandbox.run({"convert", "cave.tmx", out}).exitCode, 0);
        QVERIFY(sandbox.read("cave-art.png") == tileset &&
                sandbox.read("cave.carom").contains("\"cave-art-2.png\""));
        QCOMPARE(QDir(sandbox.path()).entryList({"*.png"}), (QStringList{"cave-art-2.png", "cave-art.png"}));
        QVERIFY(QJsonDocument::fromJson(sandbox.read("table.dd2vtt"))["image"].toString().size() > 50);
    }

    void wrongUseIsNamedAndNothingIsLost() {
        const CliSandbox sandbox;
        writeMap(sandbox);
        const QByteArray map = sandbox.read("a.tmx");
        for (const auto& [options, word] : {std::pair("--choices gone.json", "gone.json"),
                                            {"--value 1", "no value 1"},
                                            {"--game quake", "doom, heretic"},
                                            {"--save-choices ./a.tmx", "another file"}}) {
            const CliRun run = sandbox.run((QString("info a.tmx ") + options).split(' '));
            QVERIFY2(run.exitCode == 2 && run.err.contains(word), options);
        }
        QCOMPARE(sandbox.read("a.tmx"), map);
    }

    void aTabletopsImageComesToLieBesideTheLevel() {
        const CliSandbox sandbox;
        sandbox.writeLevel("room.carom", cliRoom);
        QCOMPARE(sandbox.run({"convert", "room.carom", "room.dd2vtt"}).exitCode, 0);
        QCOMPARE(sandbox.run({"convert", "room.dd2vtt", "back.carom"}).exitCode, 0);
        QCOMPARE(
            QJsonDocument::fromJson(sandbox.read("back.carom"))["editor"]["reference"]["path"].toString(),
            "back-art.png");
        QVERIFY(sandbox.read("back-art.png").startsWith("\x89PNG"));

        sandbox.write("blocked-art.png", "earlier");
        QVERIFY(QDir().mkdir(sandbox.path("blocked.carom")));
        QCOMPARE(sandbox.run({"convert", "room.dd2vtt", "blocked.carom"}).exitCode, 2);
        QCOMPARE(sandbox.read("blocked-art.png"), "earlier");
        QVERIFY(!QFile::exists(sandbox.path("blocked-art-2.png")));
    }
};

CAROM_TEST_SUITE(guess_test, GuessTest)
#include "guess_test.moc"
