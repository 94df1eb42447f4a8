#include "hosts.h"
#include "looks/theme.h"
#include "support/dungeon.h"
#include "support/suite.h"

#include <carom/recording.h>

using namespace carom;
using namespace carom::testing;

class PageTest : public QObject {
    Q_OBJECT

    /// Exports the level, and acts in its page once that is ready.
    QStringList play(const Level& level, const QString& device, QList<QStringList> acts) const {
        const QString page = folder_.path("my level.html");
        exported(level, page);
        acts.prepend({"await", "#card", "to play"});
        return browse(page, device, acts, folder_);
    }

    /// Replays the download as the editor does, and fails the test if any bit differs.
    void replayDownload(Game& game) const {
        const Result<Recording> recording = parseRecording(bytesOf(folder_.path("run.json")).toStdString());
        QVERIFY(recording && !recording->results.empty());
        QVERIFY(!replay(game, *recording));
        for (std::uint64_t step = 1; const Input* input = recording->inputs.inputOf(step); ++step) {
            game.step(*input);
            held_ += input->buttons.size();
        }
    }

    Scratch folder_;
    mutable std::size_t held_ = 0;

private slots:
    void initTestCase() {
        SKIP_IF_MISSING(missingForChromium());
        installNpmPackage(folder_);
    }

    void aDungeonOfAHundredRoomsIsUnderAMegabyte() {
        exported(generated::keep(10, 8, 1).level(), folder_.path("keep.html"));
        QCOMPARE_LT(bytesOf(folder_.path("keep.html")).size(), 1'000'000);
    }

    void keysFinishTheLevelAndTheEditorReplaysThat() {
        const QStringList seen = play(corridorLevel(), "desktop",
                                      {{"down", "ArrowRight"},
                                       {"down", "Space"},
                                       {"await", "#notice", "Finished in"},
                                       {"read", "#keys"},
                                       {"download", "run.json"},
                                       {"press", "r"},
                                       {"await", "#clock", "0:00.0"},
                                       {"count", "#keys li"}});
        QCOMPARE(seen, QStringList({"red", "my level-playtest.json", "0"}));
        Game game(corridorLevel());
        replayDownload(game);
        QVERIFY(game.situation().finished && held_ > 0);
    }

    void itIsPlayedInFirstPerson() {
        const QStringList seen = play(corridorLevel(), "desktop",
                                      {{"press", "v"},
                                       {"read", "#view"},
                                       {"down", "ArrowLeft"},
                                       {"await", "#clock", "0:0[1-9]"},
                                       {"up", "ArrowLeft"},
                                       {"colors"},
                                       {"down", "w"},
                                       {"await", "#clock", "0:0[3-9]"},
                                       {"download", "run.json"}});
        QCOMPARE(seen.size(), 3);
        QCOMPARE(seen[0], "From above");
        QCOMPARE_GT(seen[1].toInt(), 100);
        Game game(corridorLevel());
        replayDownload(game);
        QVERIFY(game.player()->position != corridorLevel().player->position);
    }

    void fingersShootWalkAndPressButtons() {
        const Theme theme;
        const QStringList seen = play(corridorLevel(), "phone",
                                      {{"click", "#buttons button"},
                                       {"await", "#clock", "0:00.[1-9]|0:0[1-9]"},
                                       {"drag", theme.ball.name(), "60"},
                                       {"lift"},
                                       {"await", "#shots", "1"},
                                       {"drag", theme.player.name(), "60"},
                                       {"await", "#notice", "Finished in"},
                                       {"lift"},
                                       {"download", "run.json"}});
        QCOMPARE(seen, QStringList{"my level-playtest.json"});
        Game game(corridorLevel());
        held_ = 0;
        replayDownload(game);
        QVERIFY(game.situation().finished && held_ > 0 && game.balls()[0].position.x > 100);
    }

    void namesAndPropertiesStayText() {
        const std::string markup = "</title></script><img src=x onerror=alert(1)> &amp; @SCRIPT@ %1 $& <!--";
        Level level = corridorLevel();
        level.properties = {{"title", markup}, {"description", markup}};
        level.markers[0].gives = level.movers[0].needs = level.movers[1].button = markup;
        level.markers[1].name = level.zones[0].name = level.layers[0].name = markup;
        const QStringList seen = play(level, "desktop",
                                      {{"read", "title"},
                                       {"read", "#title"},
                                       {"read", "#card p:first-child"},
                                       {"down", "d"},
                                       {"await", "#notice", "Finished in"},
                                       {"read", "#keys li"},
                                       {"count", "img"}});
        QCOMPARE(seen, QStringList(4, markup.c_str()) << "0");
    }
};

CAROM_TEST_SUITE(page_test, PageTest)
#include "page_test.moc"
