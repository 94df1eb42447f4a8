// When a marker is touched.

#include "core/playing.h"
#include "support/suite.h"

using namespace carom;

class TouchTest : public QObject {
    Q_OBJECT

    /// A player of radius 4 runs along y = 0, past a coin at (100, 15).
    static Level coinBeside(std::optional<double> radius) {
        return {.player = Player{{0, 0}, 4},
                .markers = {{.position = {100, 15}, .gives = "coin", .radius = radius}},
                .types = {{.name = "Coin", .size = 24}}};
    }
    static std::size_t coinsTaken(const Level& level, int steps = 50) {
        Game game(level);
        return playFor(game, steps, {{200.0 / steps, 0}}, Event::Kind::Take).size();
    }

private slots:
    void itsRadiusIsItsOwnOrHalfItsTypesSize() {
        QCOMPARE(coinsTaken(coinBeside({})), 0U);
        QCOMPARE(coinsTaken(coinBeside(10.9)), 0U);
        QCOMPARE(coinsTaken(coinBeside(11.1)), 1U);
        QCOMPARE(coinsTaken(coinBeside(11.1), 1), 1U);
        Level typed = coinBeside({});
        typed.markers[0].type = "Coin";
        QCOMPARE(coinsTaken(typed), 1U);
        typed.markers[0].radius = 0;
        QCOMPARE(coinsTaken(typed), 0U);
    }

    void neverThroughAWall() {
        Level level = coinBeside(40);
        level.walls = wallsOf({{{0, 8}, {200, 8}}});
        for (const int steps : {50, 1})
            QCOMPARE(coinsTaken(level, steps), 0U);
        level.movers = {{.walls = {1}, .slide = {0, 99}, .when = MoverTrigger::Given, .needs = "other"}};
        QCOMPARE(coinsTaken(level), 0U);
        level.walls[0].passes = {"player"};
        QCOMPARE(coinsTaken(level), 1U);
    }

    void butOnOneAndThroughAnOpening() {
        Level level = coinBeside(40);
        level.walls = wallsOf({{{0, 15}, {200, 15}}});
        QCOMPARE(coinsTaken(level), 1U);
        level.walls = wallsOf({{{0, 8}, {105, 8}}, {{109, 8}, {200, 8}}});
        for (const int steps : {50, 1})
            QCOMPARE(coinsTaken(level, steps), 1U);
    }

    void onlyWhatWasTakenIsNoLongerShown() {
        Level level = coinBeside(12);
        level.markers.push_back({.position = {100, 90}, .gives = "coin"});
        for (const double y : {0, 90})
            level.zones.push_back({.points = generated::ringOf({50, y}, 10, 4), .gives = "coin"});
        Game game(level);
        playFor(game, 50, {{4, 0}});
        QVERIFY(!game.isShown(level.markers[0]) && game.isShown(level.markers[1]));
        QVERIFY(!game.isShown(level.zones[0]) && game.isShown(level.zones[1]));
    }

    void aBallTouchesAnExitWithinItsRadiusToo() {
        Game game({.balls = {{{0, 0}, {600, 0}, 2}},
                   .markers = {{.position = {100, 15}, .exit = true, .radius = 14}}});
        QCOMPARE(playFor(game, 20, {}, Event::Kind::Finish).size(), 1U);
    }
};

CAROM_TEST_SUITE(touch_test, TouchTest)
#include "touch_test.moc"
