// Balls with next to no room: in lanes, rings, pinches and cages that are barely wider than they are.

#include "core/playing.h"
#include "support/round_shapes.h"
#include "support/suite.h"

#include <carom/inspect.h>
#include <carom/query.h>

using namespace carom;

class LaneTest : public QObject {
    Q_OBJECT

    /// One step, which must keep the promises and make no more than `mostHits` hits.
    static void fly(const std::vector<Wall>& walls, const World& world, Ball& ball, std::size_t mostHits) {
        std::vector<Hit> hits;
        const Motion motion = world.bounce(ball, 1.0 / 60, &hits);
        QVERIFY(!motion.capped && !motion.stuck && !motion.freed);
        QVERIFY2(hits.size() <= mostHits, qPrintable(QString::number(hits.size())));
        QVERIFY(std::ranges::is_sorted(hits, {}, &Hit::t));
        QVERIFY(std::abs(length(motion.velocity) / length(ball.velocity) - 1) < 1e-13);
        QVERIFY(clearanceOf(walls, motion.position) >= ball.radius - 1e-6);
        ball = {motion.position, motion.velocity, ball.radius};
    }

    /// From x = 0 to `length`, facing inwards, in pieces of at most `piece`.
    static std::vector<Wall> laneOf(double width, double length, double piece) {
        std::vector<Wall> walls;
        for (int i = 0; i * piece < length; ++i) {
            const double end = std::min((i + 1) * piece, length);
            generated::addWall(walls, {end, -width / 2}, {i * piece, -width / 2});
            generated::addWall(walls, {i * piece, width / 2}, {end, width / 2});
        }
        return walls;
    }

private slots:
    void ballKeepsItsTravelInALane() {
        generated::Random random(1);
        for (const Pose& pose : posesOf(300)) {
            const double slack = std::array{0.0, 3e-8, 1e-7, 1e-6, 1e-5, 1e-3, 0.02}[random.below(7)];
            const double radius = std::array{0.5, 8.0, 100.0}[random.below(3)];
            std::vector<Wall> walls =
                pose.placed(laneOf(2 * radius + slack, 500, random.below(2) == 0 ? 500 : 16));
            const bool oneWay = random.below(3) == 0;
            for (Wall& wall : walls)
                wall.oneWay = oneWay;
            const World world(walls);
            const double along = std::array{600.0, -45.0, 0.0}[random.below(3)];
            Ball ball{pose.placed({100, 0}), pose.turned({along, 600}), radius};
            for (int i = 0; i < 30 && !QTest::currentTestFailed(); ++i)
                fly(walls, world, ball, slack < 2e-7 ? 300 : 4);
            VERIFY_NEAR(ball.position, pose.placed({100 + along / 2, 0}), slack + 1e-3);
        }
    }

    void ballReturnsFromADeadEndAndLeavesByTheMouth() {
        for (const Pose& pose : posesOf(40)) {
            std::vector<Wall> walls = laneOf(16.00001, 108, 50);
            generated::addWall(walls, {108, -9}, {108, 9});
            const World world(pose.placed(walls));
            const Motion motion = world.bounce({pose.placed({50, 0}), pose.turned({600, 600}), 8}, 1);
            const Vec2 end = motion.position - pose.shift;
            QVERIFY(std::abs(dot(end, pose.turned({1, 0})) + 450) < 1e-3);
            QVERIFY(std::abs(dot(end, pose.turned({0, 1}))) > 430);
        }
    }

    void deadWallsTakeOnlyTheSpeedAcross() {
        for (const double bounce : {0.0, 0.5, 0.9999}) {
            std::vector<Wall> walls = laneOf(16.00001, 500, 500);
            walls[0].bounce = bounce;
            std::vector<Hit> hits;
            const Motion motion = World(walls).bounce({{100, 0}, {600, 600}, 8}, 1.0 / 60, &hits);
            VERIFY_NEAR(motion.position, (Vec2{110, 0}), 1e-4);
            VERIFY_NEAR(motion.velocity, (Vec2{600, 0}), 0.1);
            QVERIFY(hits.size() < 300);
        }
    }

    void roomyLaneIsFlownBounceByBounce() {
        std::vector<Hit> hits;
        World(laneOf(16.1, 500, 500)).bounce({{100, 0}, {600, 600}, 8}, 1.0 / 60, &hits);
        QCOMPARE(hits.size(), 100U);
    }

    void ballGoesRoundARing() {
        generated::Random random(2);
        for (const int sides : {8, 24, 64, 360, 2000}) {
            for (const double slack : {sides < 64 ? 1e-6 : 0, 1e-5, 1e-3}) {
                const Pose pose = Pose::any(random, 1e4);
                std::vector<Wall> walls;
                generated::addLoop(walls, generated::polygonRound(92, sides));
                generated::addLoop(walls, generated::polygonRound(108 + slack, sides));
                walls = pose.placed(walls);
                const World world(walls);
                Ball ball{pose.placed({100, 0}), pose.turned({600, 600}), 8};
                double angle = 0;
                for (int i = 0; i < 120 && !QTest::currentTestFailed(); ++i) {
                    const Vec2 before = ball.position - pose.shift;
                    fly(walls, world, ball, 300);
                    angle += std::asin(cross(normalized(before), normalized(ball.position - pose.shift)));
                }
                // A sharp bend leaves the ball room to bounce, and to trade speed across for speed along.
                const double travel = std::abs(angle) * 100 / 1200;
                QVERIFY2(travel > 0.97 && travel < (sides < 64 ? 1.42 : 1.03),
                         qPrintable(QString("%1 sides, %2: %3").arg(sides).arg(slack).arg(travel)));
            }
        }
    }

    void ballGoesRoundARingWhoseCornersDoNotMatch() {
        std::vector<Wall> walls;
        generated::addLoop(walls, generated::polygonRound(92 * generated::onCircle(0.5 / 300).x, 300));
        generated::addLoop(walls, generated::polygonRound(108.00001, 352));
        const World world(walls);
        Ball ball{{100, 0}, {600, 600}, 8};
        for (int i = 0; i < 30 && !QTest::currentTestFailed(); ++i)
            fly(walls, world, ball, 30);
        VERIFY_NEAR(ball.position, Vec2{std::cos(3), std::sin(3)} * 100, 10);
    }

    void pinchedBallGetsOut() {
        for (const Pose& pose : posesOf(60)) {
            for (const Segment& other : {Segment{{0, 8}, {0, 50}}, Segment{{0, 8.000001}, {0, 8.000001}}}) {
                const std::vector<Wall> walls = pose.placed(wallsOf({{{-500, -8}, {500, -8}}, other}));
                const World world(walls);
                Ball ball{pose.placed({0.002, 0}), pose.turned({0.01, 600}), 8};
                fly(walls, world, ball, 300);
                QVERIFY(dot(ball.position - pose.shift, pose.turned({1, 0})) > 9);
            }
        }
    }

    void ballReturnsFromAHairlineWedge() {
        for (const Pose& pose : posesOf(20)) {
            const std::vector<Wall> walls =
                pose.placed(wallsOf({{{-300, -8}, {300, -8}}, {{-300, 8.003}, {300, 7.997}}}));
            const World world(walls);
            Ball ball{pose.placed({-100, 0}), pose.turned({600, 600}), 8};
            for (int i = 0; i < 30 && !QTest::currentTestFailed(); ++i)
                fly(walls, world, ball, 600);
            VERIFY_NEAR(ball.position, pose.placed({-200, 0}), 1);
        }
    }

    void cagedBallKeepsItsSpeed() {
        generated::Random random(3);
        for (const int sides : {3, 4, 5, 6, 12, 100}) {
            for (const double slack : {1e-7, 1e-5, 1e-3}) {
                std::vector<Wall> walls;
                generated::addLoop(walls, generated::polygonRound(8 + slack, sides));
                const World world(walls);
                Ball ball{{}, random.direction() * 800, 8};
                for (int i = 0; i < 10 && !QTest::currentTestFailed(); ++i)
                    fly(walls, world, ball, slack < 1e-6 ? 7000 : 600);
            }
        }
    }

    void ballThatSkimsAFineCurveIsNotCaged() {
        std::vector<Wall> walls;
        generated::addLoop(walls, generated::polygonRound(108, 3000));
        const Motion motion = World(walls).bounce({{100, 0}, {0, 300}, 8}, 1);
        VERIFY_NEAR(motion.position, Vec2{std::cos(3), std::sin(3)} * 100, 1);
    }

    void flightToTheFirstHitRunsAlongALane() {
        std::vector<Wall> walls = laneOf(16.00001, 108, 50);
        generated::addWall(walls, {108, -9}, {108, 9});
        const World world(walls);
        const Motion motion = Query(world).flyToFirstHit({{50, 0}, {100, 600}, 8}, 1);
        VERIFY_NEAR(motion.position, (Vec2{100, 0}), 1e-4);
        QVERIFY(std::abs(motion.t - 0.5) < 1e-9 && std::abs(motion.velocity.x + 100) < 1e-9);
    }

    /// Lattices whose gaps are all a hair wider than the ball, with every kind of mouth, junction and dead
    /// end.
    void nearlyExactMazesKeepThePromises() {
        generated::Random random(qEnvironmentVariableIntValue("CAROM_SEED"));
        for (const Pose& pose : posesOf(400)) {
            std::vector<Wall> walls = pose.placed(snappedWalls(random, 50, 12, 16));
            const double radius = 8 - std::array{2e-8, 1e-7, 1e-5, 1e-3}[random.below(4)];
            Ball ball{{}, random.direction() * std::array{100.0, 900.0, 9000.0}[random.below(3)], radius};
            do
                ball.position = pose.placed({8.0 + 8 * random.below(23), 8.0 + 8 * random.below(23)});
            while (clearanceOf(walls, ball.position) < radius);
            const World world(walls);
            std::ranges::reverse(walls);
            for (Wall& wall : walls)
                std::swap(wall.from, wall.to);
            const World other(walls, random.between(5, 300));
            for (int i = 0; i < 30 && !QTest::currentTestFailed(); ++i) {
                const Trace trace = traceBall(other, ball);
                for (const Leg& leg : trace.legs) {
                    for (const Wall& wall : walls)
                        QVERIFY(!crossingOf({leg.from, leg.to}, segmentOf(wall)));
                }
                fly(walls, world, ball, 3000);
                QCOMPARE(ball.position, trace.motion.position);
            }
        }
    }
};

CAROM_TEST_SUITE(lane_test, LaneTest)
#include "lane_test.moc"
