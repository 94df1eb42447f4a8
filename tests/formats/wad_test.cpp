#include "helpers.h"
#include "support/suite.h"

#include <carom/geometry.h>
#include <carom/world.h>

using namespace carom;
using namespace carom::testing;

class WadTest : public QObject {
    Q_OBJECT
private slots:
    void theThreeFormsReadAlike() {
        for (const char* name : {"doom.wad", "hexen.wad", "udmf.wad"}) {
            const Imported result = imported(fixture(name));
            QCOMPARE(wallsText(result.level),
                     sortedWalls("0,0>0,-128 0,-128>256,-128 256,-128>256,0 256,0>0,0 0,-128>256,0"));
            QVERIFY(result.level.player == (Player{.position = {64, -32}, .step = 24, .health = 100}));
            VERIFY_CONTAINS(result.notes.join(' '), "Jumps across gaps are missing");
            VERIFY_CONTAINS(result.notes.join(' '), "no length: 1.");
        }
    }

    void aUdmfCommentEndsAtAnyLineBreak() {
        const Scratch scratch;
        const QString path = scratch.write("a.wad", bytesOf(fixture("udmf.wad")).replace("it.\n", "it.\r"));
        QVERIFY(imported(path).level == imported(fixture("udmf.wad")).level);
    }

    void aUdmfMapWithoutLinesIsRefused() {
        const Scratch scratch;
        const QString path =
            scratch.write("a.wad", bytesOf(fixture("udmf.wad")).replace("linedef", "sidedef"));
        VERIFY_CONTAINS(refusalOf(path), "\"linedef\" is missing");
    }

    void aMapIsChosenInAnyLetterCase() {
        const Imported result = imported(fixture("doom.wad"), {.map = "e1m2"});
        QCOMPARE(result.choices.maps, (QStringList{"ARENA", "E1M2"}));
        QCOMPARE(result.level.walls.at(0).to, (Vec2{0, -256}));
    }

    void everyFreedoomMapImportsAndPlays() {
        int played = 0;
        for (const char* path :
             {"/usr/share/games/doom/freedoom1.wad", "/usr/share/games/doom/freedoom2.wad"}) {
            if (!QFile::exists(path))
                QSKIP("Debian's freedoom package is not installed.");
            for (const QString& map : imported(path).choices.maps) {
                const Level level = imported(path, {.map = map, .layers = {"Walls"}}).level;
                QVERIFY2(level.player.has_value(), qPrintable(map));
                const Player player = level.player.value_or(Player());
                const World world(level);
                // In each direction the player walks into a wall and is stopped by it.
                for (const Vec2 move : {Vec2{1e5, 0}, Vec2{0, 1e5}, Vec2{-1e5, 0}, Vec2{0, -1e5}}) {
                    std::vector<Hit> hits;
                    const Motion motion = world.slide(player.position, move, player.radius, &hits);
                    QVERIFY2(!motion.stuck && !hits.empty() &&
                                 boundsOf(level.walls).contains(motion.position),
                             qPrintable(map));
                }
                ++played;
            }
        }
        QCOMPARE(played, 68);
    }
};

CAROM_TEST_SUITE(wad_test, WadTest)
#include "wad_test.moc"
