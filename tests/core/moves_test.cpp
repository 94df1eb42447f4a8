#include "core/playing.h"
#include "support/suite.h"

#include <carom/level_file.h>
#include <carom/recording.h>

using namespace carom;

/// A platformer's moves.
class MovesTest : public QObject {
    Q_OBJECT

    /// A button is held from the first of these steps to the last, counted from 1.
    struct Hold {
        const char* button;
        int first;
        int last;
    };
    /// Where its feet are after each step.
    static std::vector<Vec2> trailOf(const Level& level, int steps, Vec2 move,
                                     const std::vector<Hold>& holds = {}) {
        Game game(level);
        std::vector<Vec2> trail;
        for (int step = 1; step <= steps; ++step) {
            Input input{move};
            for (const Hold& hold : holds) {
                if (step >= hold.first && step <= hold.last)
                    input.buttons.emplace_back(hold.button);
            }
            game.step(input);
            trail.push_back(feetOf(game));
        }
        return trail;
    }
    static Vec2 feetOf(const Game& game) { return game.positionOf(playerBody) + Vec2{0, 27}; }
    static double heightOf(const std::vector<Vec2>& trail) {
        return -std::ranges::min(trail, {}, &Vec2::y).y;
    }
    static Level onAFloor() { return boxLevel({}, {floorAt(0)}); }
    static Level atAWall() { return boxLevel({-10, 0}, wallsOf({{{0, -2000}, {0, 2000}}})); }
    /// Five of 12 by 32, from x = 100.
    static Level atStairs(double step, double lean = 0) {
        std::vector<Vec2> outline{{-900, 0}};
        for (int stair = 0; stair < 5; ++stair)
            outline.insert(outline.end(), {{100.0 + 32 * stair, -12.0 * stair},
                                           {100 + lean + 32 * stair, -12.0 * stair - 12}});
        outline.push_back({900, -60});
        Level level = boxLevel({}, {});
        generated::addChain(level.walls, outline);
        level.player->step = step;
        return level;
    }
    static Level atALadder(double top) {
        Level level = onAFloor();
        level.zones = {{.points = {{-20, top}, {20, top}, {20, 0}, {-20, 0}}, .climb = true}};
        return level;
    }

private slots:
    void itGathersSpeedAndBrakes() {
        Level level = onAFloor();
        level.player->accel = 440;
        level.player->brake = 1200;
        Game game(level);
        playFor(game, 60, {{4, 0}});
        const double run = 240 - 240.0 * 240 / 440 / 2;
        VERIFY_NEAR(feetOf(game).x, run, 1e-9);
        playFor(game, 60);
        VERIFY_NEAR(feetOf(game).x, run + 240.0 * 240 / 1200 / 2, 1e-9);
    }

    void aWallTakesItsSpeed() {
        Level level = onAFloor();
        generated::addWall(level.walls, {100, 0}, {100, -100});
        level.player->accel = 240;
        Game game(level);
        playFor(game, 90, {{4, 0}});
        playFor(game, 30, {{-4, 0}});
        VERIFY_NEAR(feetOf(game).x, 60.0, 1e-9);
    }

    void inTheAirItSteersAsFastAsItIsTold() {
        Level level = boxLevel({}, {});
        level.player->accel = 440;
        level.player->airAccel = 100;
        VERIFY_NEAR(trailOf(level, 60, {4, 0}).back().x, 50.0, 1e-9);
        level = onAFloor();
        level.player->airAccel = 0;
        Game game(level);
        playFor(game, 2, holding("jump", {4, 0}));
        playFor(game, 28, holding("jump", {-4, 0}));
        VERIFY_NEAR(feetOf(game).x, 120.0, 1e-9);
    }

    void itsFallHasALimitAndAGravityOfItsOwn() {
        Level level = boxLevel({}, {});
        level.player->maxFall = 280;
        VERIFY_NEAR(trailOf(level, 120, {}).back().y, 520.0, 0.05);
        level = onAFloor();
        level.player->fallGravity = 4;
        const std::vector<Vec2> trail = trailOf(level, 60, {}, {{"jump", 1, 60}});
        VERIFY_NEAR(heightOf(trail), 74.0, 0.05);
        // It takes 23.3 steps to rise, and half as long to fall.
        QVERIFY(trail[33].y < -1 && trail[35].y > -1e-6);
    }

    void lateAndEarlyPressesCountForAsLongAsItIsTold() {
        for (const int steps : {0, 3, 12}) {
            for (const int beyond : {0, 1}) {
                // It stands at the start of step 5, and not after it.
                Level level = boxLevel({}, wallsOf({{{-100, 0}, {9, 0}}}));
                level.player->coyote = steps / 60.0;
                QCOMPARE(heightOf(trailOf(level, 60, {4, 0}, {{"jump", 5 + steps + beyond, 60}})) > 30,
                         beyond == 0);
                // It lands in step 30.
                level = boxLevel({0, -120}, {floorAt(0)});
                level.player->buffer = steps / 60.0;
                QCOMPARE(trailOf(level, 50, {}, {{"jump", 31 - steps - beyond, 50}}).back().y < -30,
                         beyond == 0);
            }
        }
    }

    void aReleasedJumpKeepsItsShare() {
        for (const double share : {0.0, 0.25, 1.0}) {
            Level level = onAFloor();
            level.player->jumpCut = share;
            const std::vector<Vec2> trail = trailOf(level, 60, {}, {{"jump", 1, 5}});
            VERIFY_NEAR(heightOf(trail), -trail[4].y + (74 + trail[4].y) * share * share, 0.05);
        }
    }

    void itWalksUpAndDownStairsWithoutSlowingOrFalling() {
        Game game(atStairs(12));
        for (const double way : {4, -4}) {
            for (int step = 0; step < 100; ++step) {
                game.step({{way, 0}});
                QVERIFY(isGrounded(game));
            }
            VERIFY_NEAR(feetOf(game), way > 0 ? Vec2{400, -60} : Vec2{}, 0.01);
        }
    }

    void everyShapeWalksUpItsStepAndNoHigher() {
        VERIFY_NEAR(trailOf(atStairs(11), 150, {4, 0}).back(), {90, 0}, 1e-6);
        for (const RoundedBox shape :
             {RoundedBox{{20, 54}}, RoundedBox{{20, 54}, 10}, RoundedBox{{54, 54}, 27}}) {
            for (const auto& [speed, lean] : {std::pair(0.5, 0.0), {4, 0}, {4, 6}}) {
                for (const double step : {11, 12}) {
                    Level level = atStairs(step, lean);
                    level.player->size = shape.size;
                    level.player->corner = shape.corner;
                    VERIFY_NEAR(trailOf(level, static_cast<int>(400 / speed), {speed, 0}).back().y,
                                step == 12 ? -60.0 : 0, 1e-6);
                }
            }
        }
    }

    void aLowRoofKeepsItFromAStair() {
        Level level = atStairs(12);
        generated::addWall(level.walls, {50, -60}, {120, -60});
        VERIFY_NEAR(trailOf(level, 60, {4, 0}).back(), {90, 0}, 1e-6);
    }

    void itJumpsOnceInTheAirAndOnlyWithItsKey() {
        const std::vector<Hold> presses{{"jump", 2, 25}, {"jump", 27, 50}, {"jump", 52, 75}};
        Level level = onAFloor();
        level.player->airJumps = 1;
        VERIFY_NEAR(heightOf(trailOf(level, 150, {}, presses)), 148.0, 0.5);
        level.player->locked = true;
        level.player->airJumpsNeeds = "boots";
        VERIFY_NEAR(heightOf(trailOf(level, 150, {}, presses)), 74.0, 0.05);
        level.markers = {{.position = level.player->position, .gives = "boots"}};
        VERIFY_NEAR(heightOf(trailOf(level, 150, {}, presses)), 148.0, 0.5);
        const std::vector<Vec2> twice = trailOf(
            level, 250, {}, {{"jump", 2, 25}, {"jump", 27, 50}, {"jump", 152, 175}, {"jump", 177, 200}});
        VERIFY_NEAR(heightOf({twice.begin() + 150, twice.end()}), 148.0, 0.5);
    }

    void eachLockTakesItsMoveAway() {
        Level level = atAWall();
        level.player->wallSlide = 55;
        level.player->wallJump = {200, 60};
        level.player->dash = 100;
        Level plain = atAWall();
        for (Level* both : {&level, &plain})
            generated::addWall(both->walls, {-900, 300}, {0, 300});
        level.zones = atALadder(-100).zones;
        Player& player = *level.player;
        player.locked = true;
        player.jumpNeeds = player.wallSlideNeeds = player.wallJumpNeeds = player.dashNeeds =
            player.climbNeeds = "key";
        const std::vector<Hold> presses{{"jump", 9, 20}, {"dash", 25, 25}, {"jump", 70, 80}};
        QCOMPARE(trailOf(level, 90, {4, -1}, presses), trailOf(plain, 90, {4, -1}));
    }

    void aDashTakesThePlaceOfRunningAndCrossesNoWall() {
        Level level = onAFloor();
        level.player->dash = 142;
        VERIFY_NEAR(trailOf(level, 60, {4, 0}, {{"dash", 11, 12}}).back(), {48 * 4 + 142, 0}, 1e-9);
        level.player->dashSeconds = 0.105;
        VERIFY_NEAR(trailOf(level, 60, {}, {{"dash", 11, 60}}).back(), {142, 0}, 1e-9);
        level.player->dash = 3000;
        level.player->dashSeconds = 0.05;
        generated::addWall(level.walls, {-200, -400}, {-200, 0});
        VERIFY_NEAR(trailOf(level, 30, {-4, 0}, {{"dash", 5, 6}}).back(), {-190, 0}, 1e-9);
    }

    void inTheAirItDashesLevelAndOnceBetweenLandings() {
        Level level = boxLevel({0, -200}, {floorAt(0)});
        level.player->dash = 100;
        const std::vector<Vec2> trail =
            trailOf(level, 120, {}, {{"dash", 5, 5}, {"dash", 20, 20}, {"dash", 90, 90}});
        VERIFY_NEAR(trail[15], trail[3] + Vec2{100, 0}, 1e-9);
        VERIFY_NEAR(trail[80], {100, 0}, 1e-9);
        VERIFY_NEAR(trail.back(), {200, 0}, 1e-9);
    }

    void itSlidesDownAWallOnlyWhileItPressesOnIt() {
        Level level = atAWall();
        level.player->wallSlide = 55;
        VERIFY_NEAR(trailOf(level, 120, {4, 0}).back(), {-10, 110 - 55.0 * 55 / 980 / 2}, 0.05);
        VERIFY_NEAR(trailOf(level, 60, {}).back(), {-10, 490}, 1e-9);
    }

    void itJumpsAwayFromAWall() {
        Level level = atAWall();
        level.player->wallJump = {200, 60};
        const std::vector<Vec2> trail = trailOf(level, 60, {4, 0}, {{"jump", 2, 60}});
        VERIFY_NEAR(heightOf(trail), 60.0, 0.2);
        VERIFY_NEAR(trail[18].x, -10 - 200 * 0.3, 1e-9);
        VERIFY_NEAR(trail.back().x, -10.0, 1e-9);
        level.player->position.x = -11;
        QVERIFY(heightOf(trailOf(level, 60, {}, {{"jump", 2, 60}})) < 0);
    }

    void itClimbsALadderHoldsOnAndJumpsOff() {
        Game game(atALadder(-1400));
        playFor(game, 60, {{0, -2}});
        VERIFY_NEAR(feetOf(game), {0, -120}, 1e-9);
        playFor(game, 60);
        VERIFY_NEAR(feetOf(game), {0, -120}, 1e-9);
        playFor(game, 60, holding("jump"));
        VERIFY_NEAR(feetOf(game), {0, -194}, 0.1);
        playFor(game, 120, {{0, 2}});
        QVERIFY(isGrounded(game));
        VERIFY_NEAR(feetOf(game), {0, 0}, 1e-9);
    }

    void itStopsAtTheTopOfALadderAndWalksOffThere() {
        for (const bool hasHatch : {false, true}) {
            Level level = atALadder(-99);
            generated::addWall(level.walls, {20, -99}, {500, -99});
            if (hasHatch)
                level.walls.push_back({3, {-20, -99}, {20, -99}, 1, true});
            Game game(level);
            playFor(game, 50, {{0, -2}});
            for (int step = 0; step < 20; ++step) {
                game.step({{0, -2}});
                VERIFY_NEAR(feetOf(game), {0, -99}, 1e-3);
            }
            playFor(game, 20, {{4, 0}});
            VERIFY_NEAR(feetOf(game), {80, -99}, 1e-6);
            playFor(game, 20, {{-4, 0}});
            playFor(game, 20, {{0, 2}});
            VERIFY_NEAR(feetOf(game), {0, -59}, 1e-3);
        }
    }

    void aLadderThatAMoverCarriesCarriesIt() {
        Level level = atALadder(-1400);
        generated::addWall(level.walls, {500, -500}, {600, -500});
        level.zones[0].rides = "mover:1";
        level.movers = {{.walls = {2}, .slide = {120, 0}, .id = 1}};
        VERIFY_NEAR(trailOf(level, 30, {0, -2}).back(), {60, -60}, 1e-6);
    }

    void valuesThatCannotWorkAreRefusedByName() {
        for (const auto& [keys, path] : {std::pair(R"("size": [20, 54], "corner": 10.5)", "player.corner"),
                                         {R"("size": [0, 54])", "player.size[0]"},
                                         {R"("airJumps": 1.5)", "player.airJumps"},
                                         {R"("accel": 0)", "player.accel"},
                                         {R"("jumpCut": 2)", "player.jumpCut"},
                                         {R"("dashSeconds": 0)", "player.dashSeconds"},
                                         {R"("dash": 1e7, "dashSeconds": 0.001)", "player.dash"},
                                         {R"("wallJump": [200, -1])", "player.wallJump[1]"}}) {
            const Result<Level> level = parseLevel(
                std::string(R"({"format": "carom", "version": 2, "walls": [], "player": {)") + keys + "}}");
            QVERIFY(!level);
            QCOMPARE(level.error().path, path);
        }
    }

    void aRunGoesOnAlikeFromASavedState() {
        Level level = atALadder(-200);
        generated::addWall(level.walls, {100, 0}, {100, -900});
        level.markers = {{.position = {-60, -300}, .enemy = true, .enemyWalks = true}};
        Player& player = *level.player;
        player.accel = 900;
        player.airJumps = 2;
        player.wallJump = {200, 60};
        player.dash = 90;
        player.coyote = player.buffer = limits::graceSeconds;
        Game game(level);
        generated::Random random(3);
        for (int round = 0; round < 60; ++round) {
            Input input{random.direction() * 4,
                        {round % 3 == 0   ? "dash"
                         : round % 3 == 1 ? "jump"
                                          : "other"}};
            InputScript inputs;
            inputs.append(input, 7);
            Game loaded(level);
            rewindTo(loaded, *parseRecording(recordingText(*record(game, inputs))));
            playFor(game, 7, input);
            playFor(loaded, 7, input);
            QVERIFY(loaded.bodies() == game.bodies() && loaded.situation() == game.situation());
        }
    }
};

CAROM_TEST_SUITE(moves_test, MovesTest)
#include "moves_test.moc"
