#include "ball_scenes.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::scenes;

class BallShotsTest : public QObject {
    Q_OBJECT

    /// Wall 5 runs down the middle from the top, between the ball and the hole.
    static Level course(double wallLength, Physics physics = {.drag = 400, .fastestShot = 600}) {
        Level level{.balls = {{{50, 50}}}, .physics = physics, .zones = {holeAt({350, 50})}};
        addRoom(level.walls, {{0, 0}, {400, 300}});
        if (wallLength > 0)
            addChain(level.walls, {{200, 0}, {200, wallLength}});
        return level;
    }
    /// Wall 6 closes the gap below wall 5.
    static Level gated(const Mover& mover) {
        Level level = course(200);
        addChain(level.walls, {{200, 200}, {200, 300}});
        level.movers = {mover};
        level.movers[0].walls = {6};
        level.movers[0].id = 1;
        return level;
    }
    static Zone water(const Box& box) {
        return zoneOver(box, onBall({{ActionKind::Add, std::string(shotsCounter)}, {ActionKind::Teleport}}));
    }

    /// The game after the solution's earlier shots and this one, off by so many degrees, have rolled out.
    static Game withAimOff(const Level& level, const CheckReport& report, const AimedShot& shot,
                           double degrees) {
        Game game(level);
        for (std::uint64_t step = 1; step < shot.step; ++step)
            game.step(*report.solution->inputOf(step));
        Input input = *report.solution->inputOf(shot.step);
        input.shot = Shot{input.shot.value_or(Shot{}).ball,
                          Placement{.heading = directionOf(degrees)}.turned(shot.velocity)};
        do {
            game.step(input);
            input.shot.reset();
        } while (!game.situation().finished && !allRest(game));
        return game;
    }
    static bool allRest(const Game& game) {
        return std::ranges::all_of(game.bodies().balls,
                                   [](const Ball& ball) { return ball.velocity == Vec2{}; });
    }

    /// The solution finishes, its shots are those of the report, and each is a fair one.
    static bool playsFairly(const Level& level, const CheckReport& report) {
        if (!isSolved(level, report))
            return false;
        Game game(level);
        auto shot = report.shots.begin();
        const double fastest =
            level.physics.fastestShot > 0 ? level.physics.fastestShot + 1e-9 : Box::infinity;
        for (std::uint64_t step = 1; const Input* input = report.solution->inputOf(step); ++step) {
            if (input->shot) {
                if (shot == report.shots.end() || shot->step != step || !allRest(game) ||
                    shot->velocity != input->shot->velocity || length(shot->velocity) > fastest ||
                    shot->from != game.positionOf(input->shot->ball) || shot->path.front() != shot->from ||
                    shot->path.back() != shot->to)
                    return false;
                ++shot;
            }
            game.step(*input);
        }
        return shot == report.shots.end();
    }

    static bool isFinishedByLuck(const Level& level, Random& random) {
        Game game(level);
        for (int step = 0; step < 1500 && !game.situation().finished; ++step) {
            Input input;
            if (step % 25 == 0)
                input.shot =
                    Shot{random.below(level.balls.size()), random.direction() * random.between(50, 2000)};
            game.step(input);
        }
        return game.situation().finished;
    }

private slots:
    void aPuttRoundAWallTakesOneShot() {
        const Level level = course(217, {.drag = 100});
        const CheckReport report = reportOf(level);
        QVERIFY(playsFairly(level, report) && report.proved && report.problems.empty());
        QCOMPARE(report.shots.size(), 1U);
        QVERIFY(report.shots[0].tolerance >= 1);
    }

    void aHoleThatIsWalledOffIsAnError() {
        Level level = course(300, {.drag = 100});
        const CheckReport report = reportOf(level);
        QVERIFY(report.finishable == false && !report.proved && !report.solution);
        QCOMPARE(kindsOf(report), "unfinishable");
        QCOMPARE(report.problems[0].position, (Vec2{350, 50}));
        QCOMPARE(messageOf(report.problems[0]), "No ball can finish the level: walls shut off this exit.");
        level.notes.incomplete = true;
        QVERIFY(!reportOf(level).finishable);
        QCOMPARE(kindsOf(reportOf(level)), "not-proved");
    }

    void oneWalledOffHoleAmongSeveralIsAnError() {
        Level level = course(300);
        level.zones[0].name = "far hole";
        level.markers = {{.position = {50, 250}, .exit = true}};
        const CheckReport report = reportOf(level);
        QVERIFY(playsFairly(level, report));
        QCOMPARE(kindsOf(report), "unreachable-marker");
        QCOMPARE(messageOf(report.problems[0]), "No ball can get to “far hole”: walls shut it off.");
    }

    void aGapHoldsOnlyABallThatIsWider() {
        QVERIFY(reportOf(course(284.1)).finishable == false);
        QVERIFY(playsFairly(course(282), reportOf(course(282))));
        Level level = course(284.1);
        level.balls.push_back({.position = {50, 250}, .radius = 4});
        QVERIFY(playsFairly(level, reportOf(level)));
    }

    void aStraightPuttIsAsForgivingAsTheHoleIsWide() {
        Level level = course(0);
        level.physics.fastestShot = 540;
        const CheckReport report = reportOf(level);
        QVERIFY(playsFairly(level, report) && report.shots.size() == 1);
        // The ball touches the hole if it passes within 18, which is 3.5° at that distance.
        QCOMPARE(report.shots[0].tolerance, 3.0);
        for (const double side : {-1, 1}) {
            QVERIFY(withAimOff(level, report, report.shots[0], 3 * side).situation().finished);
            QVERIFY(!withAimOff(level, report, report.shots[0], 4 * side).situation().finished);
        }
    }

    void theExamplesAreFinishedAndTheirTolerancesHold() {
        for (const auto& [name, most] : {std::pair("golf", 4U), std::pair("billiards", 10U)}) {
            const Level level = exampleLevel(name);
            const CheckReport report = reportOf(level);
            QVERIFY2(playsFairly(level, report) && report.proved && report.problems.empty(), name);
            QVERIFY(report.shots.size() <= most);
            for (const AimedShot& shot : report.shots) {
                const Game aimed = withAimOff(level, report, shot, 0);
                QCOMPARE(report.solution->inputOf(shot.step)->shot.value().ball, 0);
                for (const double side : {-1, 1}) {
                    const Game off = withAimOff(level, report, shot, side * shot.tolerance);
                    QVERIFY(off.situation().finished || !aimed.situation().finished);
                    QVERIFY(off.counter("potted") >= aimed.counter("potted"));
                    QVERIFY(off.counter(shotsCounter) <= aimed.counter(shotsCounter));
                    QVERIFY(off.situation().finished || aimed.counter("potted") > 0 ||
                            distance(off.positionOf(0), shot.to) <= 8 * off.radiusOf(0));
                }
            }
        }
    }

    void aMazeIsSolvedTheSameWayEachTime() {
        const Level level = golfMaze(6);
        const CheckReport report = reportOf(level);
        QVERIFY(playsFairly(level, report) && report.shots.size() > 1);
        QVERIFY(*reportOf(level).solution == *report.solution);
        // Its far corner is open.
        QVERIFY(!report.proved);
        QCOMPARE(kindsOf(report), "not-proved");
    }

    void aLongFairwayTakesNoShotTooMany() {
        // A shot rolls 200 at most.
        Level level{.balls = {{{50, 50}}},
                    .physics = {.drag = 900, .fastestShot = 600},
                    .zones = {holeAt({2030, 50})}};
        addRoom(level.walls, {{0, 0}, {2100, 100}});
        const CheckReport report = reportOf(level);
        QVERIFY(playsFairly(level, report));
        QCOMPARE(report.shots.size(), 10U);
    }

    void doorsGatesAndTeleportersAreUsed() {
        Level switched = gated({.slide = {0, -100}, .when = MoverTrigger::Rule});
        switched.markers = {
            {.position = {30, 270}, .rules = onBall({{.kind = ActionKind::Open, .target = "mover:1"}})}};
        Level teleporting = course(300);
        teleporting.zones.push_back(
            zoneOver({{20, 250}, {50, 280}}, onBall({{.kind = ActionKind::Teleport, .to = Vec2{300, 150}}})));
        for (const Level& level :
             {switched, teleporting, gated({.slide = {0, -100}, .seconds = 3, .wait = 2}),
              gated({.slide = {0, -100}, .when = MoverTrigger::Button, .button = "up"})})
            QVERIFY(playsFairly(level, reportOf(level)));
    }

    void waterIsGoneRoundAndAMoatCannotBeCrossed() {
        Level level = course(0);
        level.zones.push_back(water({{180, 0}, {220, 250}}));
        level.rules = {{.after = 60, .then = {{ActionKind::Lose}}}};
        const CheckReport report = reportOf(level);
        QVERIFY(playsFairly(level, report));
        QCOMPARE(played(level, *report.solution).counter(shotsCounter), report.shots.size());
        level.zones[1] = water({{180, 0}, {220, 300}});
        QCOMPARE(kindsOf(reportOf(level)), "unfinishable");
    }

    void aBallIsChippedUpToALedge() {
        Level level = course(0, {.gravity = {0, 980}, .drag = 200, .fastestShot = 800});
        level.balls = {{.position = {50, 280}, .bounce = 0.3}};
        addChain(level.walls, {{300, 300}, {300, 150}, {400, 150}});
        level.zones = {holeAt({370, 140})};
        const CheckReport report = reportOf(level);
        QVERIFY(playsFairly(level, report) && report.shots.size() == 1);
        QVERIFY(!report.proved && !report.softlockFree);
        QCOMPARE(kindsOf(report), "not-proved");
    }

    void aOneWayWallShutsOffAHoleOrPensTheBall() {
        Level level = course(0);
        level.walls.push_back({5, {200, 300}, {200, 0}, 1, true});
        QCOMPARE(kindsOf(reportOf(level)), "unfinishable");
        std::swap(level.walls[4].from, level.walls[4].to);
        QVERIFY(reportOf(level).proved);

        level.zones = {holeAt({50, 250})};
        const CheckReport report = reportOf(level);
        QVERIFY(playsFairly(level, report) && !report.proved && report.softlockFree == false);
        QCOMPARE(kindsOf(report), "ball-trap");
        const Game game = played(level, *report.problems[0].playtest);
        QVERIFY(allRest(game) && game.positionOf(0) == report.problems[0].position &&
                game.positionOf(0).x > 200);
    }

    void aHoleThatMayKeepTheBallWithoutFinishingIsNotGreen() {
        Level level = course(0);
        level.zones = {zoneOver({{340, 40}, {360, 60}}, onBall({{ActionKind::Finish}}))};
        addRoom(level.walls, {{335, 35}, {365, 65}});
        for (Wall& wall : std::span(level.walls).last(4)) {
            std::swap(wall.from, wall.to);
            wall.oneWay = true;
        }
        QVERIFY(reportOf(level).proved);
        level.zones[0].rules[0].atLeast = {{"flag", 1}};
        level.markers = {{.position = {150, 250}, .rules = onBall({{ActionKind::Add, "flag"}})}};
        const CheckReport report = reportOf(level);
        QVERIFY(playsFairly(level, report) && !report.proved);
        QCOMPARE(kindsOf(report), "not-proved");
    }

    void pocketsThatNoBallGetsToCannotFinishTheLevel() {
        Level level = course(300);
        level.zones = {
            zoneOver({{340, 40}, {360, 60}}, onBall({{ActionKind::Add, "potted"}, {ActionKind::Pocket}}))};
        level.rules = {{.atLeast = {{"potted", 1}}, .then = {{ActionKind::Finish}}}};
        QCOMPARE(kindsOf(reportOf(level)), "unfinishable");
    }

    void aSearchThatFindsNothingProvesNothing() {
        const Level level = gated({.slide = {0, -5}});
        const CheckReport report = reportOf(level);
        QVERIFY(!report.finishable && !report.proved && report.shots.empty());
        QCOMPARE(kindsOf(report), "not-proved");
        QVERIFY(
            messageOf(report.problems[0]).startsWith(QString::fromStdString(describe(report.whyUnknown))));
        QCOMPARE(played(level, *report.problems[0].playtest).positionOf(0), report.problems[0].position);
    }

    void randomShotsRefuteNoNo() {
        Random random(3);
        int noes = 0;
        for (int round = 0; round < 60; ++round) {
            Level level = course(random.between(284.1, 290), {.drag = 400});
            level.zones = {holeAt(random.within({{211, 0}, {260, 300}}))};
            level.balls[0].radius = random.between(8, 12);
            for (int wall = 0; wall < 4; ++wall) {
                const Vec2 from = random.within({{80, 0}, {400, 300}});
                level.walls.push_back(
                    {level.walls.size() + 1, from, from + random.direction() * 90, 1, wall == 0});
            }
            if (round % 3 == 1)
                level.movers = {
                    {.walls = {7}, .pivot = level.walls[6].from, .turn = 360, .when = MoverTrigger::Loop}};
            if (round % 3 == 2)
                level.physics.gravity = {300, 500};
            if (reportOf(level).finishable != false)
                continue;
            ++noes;
            QVERIFY2(!isFinishedByLuck(level, random), qPrintable(QString::number(round)));
        }
        QVERIFY(noes > 50);
    }

    void ballsWithNothingToPlayForAreLeftAlone() {
        Level level = course(0, {.gravity = {0, 980}});
        level.zones.clear();
        level.balls[0].bounce = 0;
        const CheckReport report = reportOf(level);
        QVERIFY(report.problems.empty() && !report.finishable && !report.proved);
    }

    void theSearchCanBeCancelled() {
        for (const char* name : {"golf", "billiards", "pinball"}) {
            int polls = 0;
            QVERIFY(!checkLevel(exampleLevel(name), [&](double) { return ++polls < 20; }));
            QCOMPARE(polls, 20);
        }
    }
};

CAROM_TEST_SUITE(ball_shots_test, BallShotsTest)
#include "ball_shots_test.moc"
