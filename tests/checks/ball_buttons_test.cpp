#include "ball_scenes.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::scenes;

class BallButtonsTest : public QObject {
    Q_OBJECT

    /// A funnel, at whose bottom the ball waits on a plunger: wall 9.
    static Level funnel() {
        Level level{.balls = {{.position = {200, 385}, .bounce = 0.5}}, .physics = {.gravity = {0, 980}}};
        addChain(level.walls, {{188, 420},
                               {188, 360},
                               {0, 250},
                               {0, 0},
                               {400, 0},
                               {400, 250},
                               {212, 360},
                               {212, 420},
                               {188, 420}});
        addChain(level.walls, {{189, 400}, {211, 400}});
        level.movers = {{.walls = {9},
                         .slide = {0, -20},
                         .seconds = 0.035,
                         .when = MoverTrigger::Button,
                         .button = "launch"}};
        return level;
    }
    /// The ball drops on to these walls, far from the plunger.
    static Level dropOn(const std::vector<Vec2>& chain) {
        Level level = funnel();
        level.balls[0].position = {70, 40};
        addChain(level.walls, chain);
        return level;
    }
    static Level cup() { return dropOn({{40, 100}, {80, 140}, {120, 100}}); }

    /// The playtest leads there, and random presses then leave the ball where it is.
    static bool holdsItsBall(const Level& level, const Problem& trap, double slack = 5) {
        Game game = played(level, *trap.playtest);
        if (game.positionOf(0) != trap.position || trap.path.back() != trap.position ||
            trap.path.front() != level.balls[0].position)
            return false;
        Random random(1);
        const std::vector<std::string> buttons = buttonsOf({}, level.movers);
        for (int press = 0; press < 100; ++press) {
            const Input input{.buttons = {buttons[random.below(buttons.size())]}};
            for (int step = 0; step < 20; ++step)
                game.step(step < 10 ? input : Input());
        }
        return distance(game.positionOf(0), trap.position) < slack;
    }

private slots:
    void theExampleIsFinishedButPlayRulesOutNoTrap() {
        const Level level = exampleLevel("pinball");
        const CheckReport report = reportOf(level);
        QVERIFY(isSolved(level, report) && report.shots.empty() && !report.proved && !report.softlockFree);
        QCOMPARE(kindsOf(report), "not-proved");
    }

    void aCupOrALedgeOnTheTableIsOneTrap() {
        for (const auto& [level, place] :
             {std::pair(pinballWith({{132, 70}, {150, 90}, {168, 70}}), Vec2{150, 80}),
              std::pair(pinballWith({{190, 450}, {260, 450}}, 0.5), Vec2{225, 440})}) {
            const CheckReport report = reportOf(level);
            QCOMPARE(kindsOf(report), "ball-trap");
            const Problem& trap = report.problems[0];
            QVERIFY(distance(trap.position, place) < 40 && holdsItsBall(level, trap));
            QVERIFY(trap.walls.at(0) > 1000 && !report.proved && report.softlockFree == false);
        }
    }

    void aTrapIsFoundTheSameWayEachTime() {
        Level level = cup();
        level.markers = {{"cup", {80, 100}}};
        // A time limit does not free it.
        level.rules = {{.after = 300, .then = {{ActionKind::Lose}}}};
        const std::vector<Problem> traps = problemsOf(level, ProblemKind::BallTrap);
        QVERIFY(traps.size() == 1 && holdsItsBall(level, traps[0]));
        QCOMPARE(messageOf(traps[0]), "A ball can come to rest near “cup”, where no button frees it.");
        QVERIFY(*problemsOf(level, ProblemKind::BallTrap).at(0).playtest == *traps[0].playtest);
    }

    void aBallThatRocksForEverIsTrapped() {
        std::vector<Vec2> bowl;
        for (int degrees = 180; degrees <= 360; degrees += 15)
            bowl.push_back(Vec2{90, 100} + directionOf(degrees) * 40);
        Level level = dropOn(bowl);
        for (Wall& wall : level.walls)
            wall.smooth = true;
        const std::vector<Problem> traps = problemsOf(level, ProblemKind::BallTrap);
        QVERIFY(traps.size() == 1 && holdsItsBall(level, traps[0], 80));
    }

    void aBallThatWaitsOnAPlungerIsNotTrapped() { QCOMPARE(kindsOf(reportOf(funnel())), ""); }

    void aBallThatSomethingTakesAwayIsNotTrapped() {
        Level opened = cup();
        opened.movers.push_back(
            {.walls = {11}, .slide = {60, 0}, .when = MoverTrigger::Button, .button = "open"});
        Level slow = cup();
        slow.movers.push_back({.walls = {11}, .slide = {60, 0}, .wait = 10});
        Level saucer = cup();
        saucer.zones = {zoneOver({{75, 125}, {85, 135}},
                                 onBall({{.kind = ActionKind::Launch, .velocity = {200, -500}}}))};
        saucer.zones[0].rules[0].after = 20;
        Level drained = cup();
        drained.zones = {zoneOver({{75, 125}, {85, 135}}, onBall({{ActionKind::Pocket}}))};
        for (const Level& level : {opened, slow, saucer, drained})
            QCOMPARE(problemsOf(level, ProblemKind::BallTrap).size(), 0U);
    }

    void aCaptiveBallIsNotTrapped() {
        Level level = cup();
        level.physics.bodiesCollide = true;
        level.balls = {funnel().balls[0], {.position = {80, 125}, .bounce = 0.5}};
        QCOMPARE(problemsOf(level, ProblemKind::BallTrap).size(), 0U);
    }

    void targetsThatNoBallReachesAreNamed() {
        Level level = funnel();
        const Rules scores = onBall({{ActionKind::Add, "score"}});
        level.markers = {{.name = "above", .position = {200, 300}, .rules = scores},
                         {.name = "aside", .position = {20, 20}, .rules = scores},
                         {.name = "outside", .position = {20, 380}, .rules = scores}};
        level.zones = {zoneOver({{190, 320}, {210, 330}}, scores), zoneOver({{370, 10}, {390, 30}}, scores)};
        const CheckReport report = reportOf(level);
        QCOMPARE(kindsOf(report), "unreached-target unreached-target unreached-target");
        QVERIFY(messageOf(report.problems[0]).startsWith("No ball was seen to reach “aside” in "));
        QCOMPARE(messageOf(report.problems[1]), "No ball can get to “outside”: walls shut it off.");
        QCOMPARE(report.problems[2].position, (Vec2{380, 20}));
    }

    void anExitIsPlayedOrRuledOutOrLeftOpen() {
        Level level = funnel();
        level.zones = {holeAt({200, 300})};
        QVERIFY(isSolved(level, reportOf(level)));
        level.zones = {holeAt({20, 380})};
        QCOMPARE(kindsOf(reportOf(level)), "unfinishable");
        level.zones = {holeAt({20, 20})};
        const CheckReport report = reportOf(level);
        QVERIFY(!report.finishable && report.problems.at(0).playtest);
        QCOMPARE(kindsOf(report), "not-proved unreached-target");
    }

    void aScoreIsPlayedUpTo() {
        Level level = exampleLevel("pinball");
        level.zones[0].exit = false;
        level.rules.push_back({.atLeast = {{"score", 25'000}}, .then = {{ActionKind::Finish}}});
        QVERIFY(isSolved(level, reportOf(level)));
    }

    void aCrowdOfBallsGetsLittleWork() {
        Level level = funnel();
        level.zones = {holeAt({20, 10}, 1)};
        for (int ball = 0; ball < 2000; ++ball)
            level.balls.push_back(
                {.position = {20.0 + ball % 100 * 3.5, 100 + ball * 0.05}, .radius = 1, .bounce = 0});
        const CheckReport report = reportOf(level);
        QVERIFY(!report.finishable);
        const int secondsPlayed = std::stoi(report.whyUnknown.arguments.at(0));
        QVERIFY(secondsPlayed < 10);
    }
};

CAROM_TEST_SUITE(ball_buttons_test, BallButtonsTest)
#include "ball_buttons_test.moc"
