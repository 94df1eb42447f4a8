#include "core/playing.h"
#include "support/mob.h"
#include "support/suite.h"

#include <carom/recording.h>

using namespace carom;

class EnemiesTest : public QObject {
    Q_OBJECT

    /// Wall 5 stands between the player and the guard, and leaves a way round at the bottom.
    static Level guarded() {
        Level level{.player = Player{{100, 50}},
                    .markers = {{.name = "guard", .position = {300, 50}, .enemy = true}},
                    .walls = roomOf({{}, {400, 300}})};
        generated::addWall(level.walls, {200, 0}, {200, 240});
        return level;
    }

    static bool isThrough(const EnemyState& enemy) { return enemy.position.x > 0; }

    /// The deepest that any two of the enemies and the player are in each other.
    static double overlapIn(const Game& game) {
        double deepest = 0;
        const BodyIndex last = enemyBody(static_cast<int>(game.situation().enemies.size()) - 1);
        for (BodyIndex one = playerBody; one >= last; --one) {
            for (BodyIndex other = one - 1; other >= last; --other)
                deepest = std::max(deepest, game.radiusOf(one) + game.radiusOf(other) -
                                                distance(game.positionOf(one), game.positionOf(other)));
        }
        return deepest;
    }

private slots:
    void oneThatCannotSeeThePlayerStands() {
        Game game(guarded());
        playFor(game, 120);
        QVERIFY(game.positionOf(enemyBody(0)) == (Vec2{300, 50}));
    }

    void oneThatSeesItThroughAFenceGoesRound() {
        Level level = guarded();
        level.walls.back().passes = {"sight"};
        Game game(level);
        QCOMPARE(playFor(game, 270, {}, Event::Kind::Catch).size(), 1U);
        QVERIFY(game.positionOf(enemyBody(0)).x < 150);
    }

    void aPatrolGoesRoundWallsAndBeginsAgain() {
        Level level = guarded();
        level.player.reset();
        // The second point is in a wall, and is left out.
        level.markers[0].enemyPatrol = {{100, 50}, {200, 100}, {50, 250}};
        Game game(level);
        QString visits;
        for (int step = 0; step < 1500; ++step) {
            game.step();
            const Vec2 place = game.positionOf(enemyBody(0));
            QVERIFY(clearanceOf(level.walls, place) > 16 - 1e-6);
            for (const auto& [name, stop] :
                 {std::pair('a', Vec2{100, 50}), {'b', {50, 250}}, {'s', {300, 50}}}) {
                if (distance(place, stop) < 0.01 && !visits.endsWith(name))
                    visits += name;
            }
        }
        QVERIFY2(visits.startsWith("absabs"), qPrintable(visits));
    }

    void aPatrolEndsAtTheSightOfThePlayer() {
        Level level = guarded();
        level.markers[0].enemyPatrol = {{100, 270}};
        Game game(level);
        playFor(game, 60);
        QVERIFY(!game.situation().enemies[0].chasing);
        QCOMPARE(playFor(game, 240, {}, Event::Kind::Catch).size(), 1U);
    }

    void twoPatrolsPassEachOtherInACorridor() {
        Level level{.walls = roomOf({{}, {600, 80}})};
        level.markers = {{.position = {50, 40}, .enemy = true, .enemyPatrol = {{550, 40}}},
                         {.position = {550, 40}, .enemy = true, .enemyPatrol = {{50, 40}}}};
        Game game(level);
        playFor(game, 300);
        QVERIFY(game.positionOf(enemyBody(0)).x > 400 && game.positionOf(enemyBody(1)).x < 200);
    }

    void aCrowdGetsThroughADoorwayAndNeverOverlaps_data() {
        QTest::addColumn<double>("doorway");
        for (const double doorway : {32, 34, 37, 40, 48, 64, 70})
            QTest::addRow("%g", doorway) << doorway;
    }

    void aCrowdGetsThroughADoorwayAndNeverOverlaps() {
        QFETCH(double, doorway);
        Game game(generated::mob(40, doorway));
        // In single file at full speed they would need 11 s.
        while (!std::ranges::all_of(game.situation().enemies, isThrough)) {
            QVERIFY(game.state().step < 20 * stepsPerSecond);
            game.step();
            QVERIFY(overlapIn(game) < 1e-6);
        }
    }

    void mixedCrowdsGetThroughDoorwaysAndTunnels() {
        for (int seed = 0; seed < 24; ++seed) {
            generated::Random random(seed);
            const double width = random.between(32, 80);
            Level level = generated::mob(50, width);
            for (const double side : {-width / 2, width / 2})
                level.walls.push_back({.id = level.walls.size() + 1,
                                       .from = {0, side},
                                       .to = {random.between(0, 200) * (seed % 2), side},
                                       .passes = {"sight"}});
            level.player->position.y = random.between(-300, 300);
            for (Marker& marker : level.markers) {
                marker.enemyRadius = seed % 3 == 0 ? random.between(6, 16) : 16;
                marker.enemySpeed = seed % 3 == 0 ? random.between(60, 300) : 120;
            }
            Game game(level);
            while (!std::ranges::all_of(game.situation().enemies, isThrough) && game.state().step < 1800)
                game.step();
            QVERIFY2(game.state().step < 1800 && overlapIn(game) < 1e-6, QByteArray::number(seed));
        }
    }

    void aChaseIsTheSameAfterARestoreAndInARecording() {
        const Level level = generated::mob(12, 48);
        Game game(level);
        InputScript inputs;
        generated::Random random(1);
        Game::State halfway;
        for (int step = 0; step < 300; ++step) {
            const Input input{random.direction() * 4 + Vec2{-2, 1}};
            halfway = step == 150 ? game.state() : halfway;
            inputs.append(input);
            game.step(input);
        }
        Game again(level);
        again.restore(halfway);
        InputScript rest;
        for (int step = 151; step <= 300; ++step)
            rest.append(*inputs.inputOf(step));
        const Result<Recording> read = parseRecording(recordingText(*record(again, rest)));
        QVERIFY(read && !replay(Game(level), *read));
        for (int step = 151; step <= 300; ++step)
            again.step(*inputs.inputOf(step));
        QVERIFY(again.state() == game.state());
    }
};

CAROM_TEST_SUITE(enemies_test, EnemiesTest)
#include "enemies_test.moc"
