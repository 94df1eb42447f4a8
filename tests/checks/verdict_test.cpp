#include "scenes.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::scenes;

class VerdictTest : public QObject {
    Q_OBJECT
    static void addRow(const char* name, const Level& level, const char* summary) {
        QTest::newRow(name) << level << QString(summary);
    }
    static Level with(Level level, const std::function<void(Level&)>& change) {
        change(level);
        return level;
    }
    static Level startingAt(Level level, Vec2 start) {
        level.player->position = start;
        return level;
    }

    static void addWidthRows() {
        addRow("plain room", room(), "sealed");
        addRow("hole of 31.99", roomWithHole(31.99), "sealed tight-gap");
        addRow("hole of 31.99999", roomWithHole(31.99999), "sealed tight-gap");
        addRow("hole of 32", roomWithHole(32), "open leak tight-gap");
        addRow("hole of 32.01", roomWithHole(32.01), "open leak tight-gap");
        addRow("hole of 64", roomWithHole(64), "open leak");
        addRow("narrow door", roomWithDoor(30), "sealed unreachable-marker tight-gap");
        addRow("exact door", roomWithDoor(32), "sealed tight-gap");
        addRow("wide door", roomWithDoor(48), "sealed");
        addRow("point in a room", with(room(), [](Level& l) { l.player->radius = 0; }), "sealed");
        addRow("point and a crack", roomWithHole(0.001, 0), "open leak near-miss");
    }

    static void addStartRows() {
        addRow("beside the room", startingAt(room(), {-60, 100}), "open leak");
        addRow("touching a wall", startingAt(room(), {16, 100}), "sealed");
        addRow("in a wall, inside", startingAt(room(), {8, 100}), "sealed start-in-wall");
        addRow("in a wall, outside", startingAt(room(), {-8, 100}), "open leak start-in-wall");
        addRow("too large for the room", with(room(), [](Level& l) { l.player->radius = 150; }),
               "sealed start-in-wall");
        Level wedged = withPlayer({0, 0});
        addChain(wedged.walls, {{-900, -10}, {900, -10}});
        addChain(wedged.walls, {{-900, 10}, {900, 10}});
        addRow("stuck between two walls", wedged, "sealed start-in-wall");
        addRow("no walls", withPlayer(), "open leak");
        addRow("no player", with(room(), [](Level& l) { l.player.reset(); }), "undecided");
        addRow("nothing at all", {}, "undecided");
    }

    static void addDrawingRows() {
        addRow("missed corner", with(room(), [](Level& l) { l.walls[0].from.x = 3.6; }), "sealed near-miss");
        Level hash = withPlayer();
        for (const double at : {0, 200}) {
            addChain(hash.walls, {{-50, at}, {250, at}});
            addChain(hash.walls, {{at, -50}, {at, 250}});
        }
        addRow("crossing walls", hash, "sealed crossing crossing crossing crossing");
        Level doubled = room();
        addChain(doubled.walls, {{200, 0}, {0, 0}});
        addChain(doubled.walls, {{150, 150}, {150, 150}});
        addRow("doubled wall and a dot", doubled, "sealed zero-length duplicate");

        const auto oneWay = [](Level& l) { l.walls[1].oneWay = true; };
        addRow("let out by a one-way wall", with(room(), oneWay), "open leak");
        const auto facingIn = [](Level& l) { l.walls[1] = {2, l.walls[1].to, l.walls[1].from, 1, true}; };
        addRow("held by a one-way wall", with(room(), facingIn), "sealed");
        addRow("one-way wall and a hole", with(roomWithHole(64), oneWay), "open leak");
        addRow("one-way door", with(roomWithDoor(0), [](Level& l) { l.walls[4].oneWay = true; }), "sealed");
    }

private slots:
    void holdsWhereverTheLevelLies_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("summary");
        addWidthRows();
        addStartRows();
        addDrawingRows();
    }

    void holdsWhereverTheLevelLies() {
        QFETCH(Level, level);
        QFETCH(QString, summary);
        Random random(1);
        for (const double angle : {0.0, 0.3, 0.7853981633974483, 2.0, 4.4}) {
            for (const Vec2 shift : {Vec2{}, Vec2{-1234.5, 0.1}, Vec2{9.99e6, -9.99e6}}) {
                random.shuffle(level.walls);
                QCOMPARE(summaryOf(placed(level, angle, shift)), summary);
            }
        }
    }

    void startOnAWallIsJudgedFromItsFront() {
        for (const double radius : {16, 0}) {
            Level level = startingAt(room(), {100, 0});
            level.player->radius = radius;
            QCOMPARE(reportOf(level).sealed, false);
            std::swap(level.walls[0].from, level.walls[0].to);
            QCOMPARE(reportOf(level).sealed, true);
        }
    }

    void postsAloneCanHoldThePlayer() {
        for (const double apart : {31.9, 32.0}) {
            Level level = withPlayer({0, 0});
            for (const Vec2 post : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
                addChain(level.walls, {post * (apart / 2), post * (apart / 2)});
            QCOMPARE(reportOf(level).sealed, apart < 32);
        }
    }
};

CAROM_TEST_SUITE(verdict_test, VerdictTest)
#include "verdict_test.moc"
