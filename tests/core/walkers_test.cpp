#include "core/playing.h"
#include "support/suite.h"

using namespace carom;

/// Enemies that walk under gravity.
class WalkersTest : public QObject {
    Q_OBJECT

    static Marker walkerAt(Vec2 position, double facing = 0) {
        return {.position = position, .enemy = true, .facing = facing, .enemyWalks = true};
    }
    /// Round all the places of the first enemy.
    static Box beatOf(Game& game, int steps) {
        Box beat;
        for (int step = 0; step < steps; ++step) {
            game.step();
            beat.include(game.positionOf(enemyBody(0)));
        }
        return beat;
    }

private slots:
    void itFallsAndThenWalksToTheSideThatItFaces() {
        for (const double facing : {0, 180}) {
            Game game({.markers = {walkerAt({0, -136}, facing)}, .walls = {floorAt(0)}, .physics = earth});
            playFor(game, 29);
            VERIFY_NEAR(game.positionOf(enemyBody(0)), {0, -136 + 490 * (29.0 / 60) * (29.0 / 60)}, 1e-9);
            playFor(game, 31);
            VERIFY_NEAR(game.positionOf(enemyBody(0)), {facing == 0 ? 60.0 : -60, -16}, 1e-9);
        }
    }

    void itTurnsAtALedgeAndAtAWall() {
        for (const double drop : {8, 32, 500}) {
            Game game({.markers = {walkerAt({0, -16})},
                       .walls = wallsOf({{{-100, 0}, {10, 0}},
                                         {{10, 0}, {100, 0}},
                                         {{-100, 0}, {-100, -50}},
                                         {{100, drop}, {900, drop}}}),
                       .physics = earth});
            playFor(game, 200);
            const Box beat = beatOf(game, 400);
            VERIFY_NEAR(beat.min, {-84, -16}, 1e-6);
            VERIFY_NEAR(beat.max, {83, -16}, 1.001);
        }
    }

    void itWalksOverHills() {
        Level level{.markers = {walkerAt({0, -16})}, .physics = earth};
        generated::addChain(level.walls,
                            {{-50, 0}, {50, 0}, {150, 100}, {200, 100}, {300, 0}, {400, 100}, {500, 100}});
        Game game(level);
        playFor(game, 300);
        const Box beat = beatOf(game, 700);
        VERIFY_NEAR(beat.min, {-33, -16}, 1.1);
        VERIFY_NEAR(beat.max, {483, 84}, 1.1);
    }

    void itStandsOnALedgeThatIsTooShortAndRidesALift() {
        Game game({.markers = {walkerAt({0, -16})},
                   .walls = {{1, {-10, 0}, {10, 0}}},
                   .physics = earth,
                   .movers = {{.walls = {1}, .slide = {100, -100}}}});
        playFor(game, 30);
        VERIFY_NEAR(game.positionOf(enemyBody(0)), {50, -66}, 1e-6);
    }

    void twoTurnAtEachOther() {
        Game game({.markers = {walkerAt({-51, -16}), walkerAt({51, -16}, 180)},
                   .walls = {floorAt(0)},
                   .physics = earth});
        VERIFY_NEAR(beatOf(game, 60).max.x, -16.0, 1e-6);
        VERIFY_NEAR(game.positionOf(enemyBody(1)), {100, -16}, 1e-6);
    }

    void itHurtsThePlayerFromTheSideFromAboveAndFromBelow() {
        for (const Vec2 start : {Vec2{-100, -16}, Vec2{0, -200}, Vec2{0, 200}}) {
            Level level = boxLevel({}, {floorAt(start.y > 0 ? 216 : 0)});
            level.player->health = 9;
            level.markers = {walkerAt(start)};
            level.markers[0].enemySpeed = start.x == 0 ? 0 : 120;
            level.markers[0].rules = parseLevel(R"({"format": "carom", "version": 2, "walls": [],
                "markers": [{"rules": [{"on": "touch", "then": [{"do": "hurt"}]}]}]})")
                                         ->markers[0]
                                         .rules;
            Game game(level);
            QCOMPARE(playFor(game, 120, {}, Event::Kind::Hurt).size(), 1);
            QVERIFY(!game.situation().enemies[0].chasing);
        }
    }
};

CAROM_TEST_SUITE(walkers_test, WalkersTest)
#include "walkers_test.moc"
