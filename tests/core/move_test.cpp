// The hard places, each in many poses: exact widths, joints, one-way walls, bad starts and great speeds.

#include "core/helpers.h"
#include "support/round_shapes.h"
#include "support/suite.h"

using namespace carom;

class MoveTest : public QObject {
    Q_OBJECT

    static Vec2 slidden(const World& world, Vec2 position, Vec2 move, double radius, int steps) {
        for (int i = 0; i < steps; ++i) {
            const Motion motion = world.slide(position, move, radius);
            if (motion.capped || motion.stuck)
                return {Box::infinity, 0};
            position = motion.position;
        }
        return position;
    }

    static std::vector<Wall> circleOf(int sides, double radius) {
        std::vector<Vec2> corners;
        corners.reserve(sides);
        for (int i = 0; i < sides; ++i)
            corners.push_back(generated::onCircle(static_cast<double>(i) / sides) * radius);
        std::vector<Wall> walls;
        generated::addLoop(walls, corners);
        return walls;
    }

private slots:
    void aBodyIsNotFreedThroughAGapNarrowerThanItself() {
        // A pocket 25 wide, with a slit in a thin wall or in a thick one, and all the room beyond that.
        for (const double thickness : {0, 12}) {
            for (const Pose& pose : posesOf(6)) {
                const auto freedThrough = [&](double slit, Vec2 start) {
                    std::vector<Wall> walls;
                    generated::addChain(walls, {{-thickness, -slit / 2},
                                                {0, -slit / 2},
                                                {0, -50},
                                                {25, -50},
                                                {25, 50},
                                                {0, 50},
                                                {0, slit / 2},
                                                {-thickness, slit / 2}});
                    return World(pose.placed(walls)).slide(pose.placed(start), {}, 16);
                };
                QVERIFY(freedThrough(20, {20, 0}).stuck && freedThrough(24, {20, 3}).stuck);
                QVERIFY(freedThrough(33, {20, 0}).freed && freedThrough(20, {-1, 0}).freed);
            }
        }
    }

    void offCentreSlidePassesAnExactDoorway_data() {
        QTest::addColumn<std::vector<Wall>>("walls");
        const Segment upper{{0, -16}, {0, -99}};
        const Segment lower{{0, 16}, {0, 99}};
        QTest::newRow("thin") << wallsOf({upper, lower});
        QTest::newRow("corridor") << wallsOf({upper, lower, {{0, -16}, {900, -16}}, {{0, 16}, {900, 16}}});
        QTest::newRow("corridor with seams") << wallsOf(
            {{{0, -16}, {8, -16}}, {{8, -16}, {900, -16}}, {{0, 16}, {20, 16}}, {{20, 16}, {900, 16}}});
        QTest::newRow("one jamb") << wallsOf({upper, {{-99, 16}, {900, 16}}});
    }

    void offCentreSlidePassesAnExactDoorway() {
        QFETCH(std::vector<Wall>, walls);
        generated::Random random(1);
        for (const Pose& pose : posesOf(400)) {
            const World world(pose.placed(walls));
            const double speed = std::array{0.5, 4.0, 50.0}[random.below(3)];
            const Vec2 move{speed, random.below(2) == 0 ? 0 : speed * random.between(-0.1, 0.1)};
            const Vec2 start = pose.placed({-20, -random.between(0, 11)});
            const Vec2 end = slidden(world, start, pose.turned(move), 16.0, static_cast<int>(300 / speed));
            const double beyond = dot(end - pose.shift, pose.turned({1, 0}));
            QVERIFY2(beyond > 100 && beyond < 300, qPrintable(QString::number(beyond)));
        }
    }

    void doorwayAHairTooNarrowHolds() {
        for (const Pose& pose : posesOf(100)) {
            const World world(pose.placed(wallsOf({{{0, -16}, {0, -99}}, {{0, 15.99999}, {0, 99}}})));
            const Vec2 end = slidden(world, pose.placed({-20, 5}), pose.turned({4, 0}), 16, 30);
            VERIFY_NEAR(end, pose.placed({-0.01265, 0}), 1e-3);
            VERIFY_NEAR(slidden(world, end, pose.turned({-4, 0}), 16, 1), end + pose.turned({-4, 0}), 1e-6);
        }
    }

    void ballReturnsFromTheEndOfAnExactCorridor() {
        for (const Pose& pose : posesOf(100)) {
            const World world(pose.placed(roomOf({{-50, -1}, {11, 1}})));
            const Motion motion = world.bounce({pose.placed({0, 0}), pose.turned({30, 7}), 1}, 1);
            VERIFY_NEAR(motion.position, pose.placed({-10, 0}), 1e-6);
            QVERIFY(std::abs(length(motion.velocity) - length({30, 7})) < 1e-12);
        }
    }

    void jointsCauseNoBump() {
        std::vector<Wall> walls;
        for (double x = -40; x < 40; x += 4) {
            for (const Vec2 to : {Vec2{x + 4, 0}, Vec2{x + 8, 0}, Vec2{x, 0}, Vec2{x, 5}, Vec2{x + 4, 0}})
                generated::addWall(walls, {x, 0}, to);
        }
        for (const Pose& pose : posesOf(100)) {
            const World world(pose.placed(walls));
            for (const double radius : {1e-6, 1.0, 16.0}) {
                const Vec2 end =
                    slidden(world, pose.placed({-30, -radius}), pose.turned({0.5, 3}), radius, 120);
                VERIFY_NEAR(end, pose.placed({30, -radius}), 1e-5);
                for (const double beside : {0.0, 1e-9, 1e-7, 1e-5, 1e-3}) {
                    std::vector<Hit> hits;
                    const Ball ball{pose.placed({beside - 3, -radius - 4}), pose.turned({6, 8}), radius};
                    VERIFY_NEAR(world.bounce(ball, 1, &hits).position, pose.placed({beside + 3, -radius - 4}),
                                1e-6);
                    QCOMPARE(hits.size(), 1U);
                }
            }
        }
    }

    void cornerOfPiledWallsHoldsStill() {
        std::vector<Wall> walls;
        for (int i = 0; i < 100; ++i)
            generated::addLoop(walls, {{120, 50}, {0, 0}, {120, -50}});
        for (const Pose& pose : posesOf(20)) {
            const World world(pose.placed(walls));
            const Vec2 rest = slidden(world, pose.placed({50, 3}), pose.turned({-4, 0.5}), 5, 30);
            VERIFY_NEAR(rest, pose.placed({13, 0}), 1e-6);
            QCOMPARE(world.slide(rest, pose.turned({-4, 0.5}), 5).position, rest);
            const Motion back = world.bounce({pose.placed({23, 0}), pose.turned({-20, 0}), 5}, 1);
            VERIFY_NEAR(back.position, pose.placed({23, 0}), 1e-6);
        }
    }

    void slideFollowsAFineCurve() {
        const World world(circleOf(3000, 100));
        VERIFY_NEAR(slidden(world, {0, -84}, {4, 0}, 16, 400), (Vec2{84, 0}), 0.1);
    }

    void ballAtTheSpeedLimitStaysIn() {
        generated::Random random(2);
        for (const Pose& pose : posesOf(6)) {
            const std::vector<Wall> star = pose.placed(generated::starRoom(4));
            for (const double radius : {0.0, 4.0}) {
                const Motion motion =
                    World(star).bounce({pose.shift, random.direction() * 6e8, radius}, 1 / 60.0);
                QVERIFY(generated::encloses(star, motion.position) && !motion.capped);
                QVERIFY(std::abs(length(motion.velocity) - 6e8) < 1e-6);
            }
        }
    }

    void capIsReportedAtASafePlace() {
        const Motion motion = World(roomOf(Box::around({}, 2))).bounce({{}, {6e8, 1e8}, 1}, 1 / 60.0);
        QVERIFY(motion.capped && Box::around({}, 1 + 1e-6).contains(motion.position));
    }

    void pointBallStaysInWhenAimedAtCorners() {
        for (const Pose& pose : posesOf(60)) {
            const std::vector<Wall> star = pose.placed(generated::starRoom(1));
            const World world(star);
            for (const Wall& wall : star) {
                const Motion motion = world.bounce({pose.shift, (wall.from - pose.shift) * 1.5, 0}, 1);
                QVERIFY(generated::encloses(star, motion.position) && !motion.capped);
            }
        }
    }

    void oneWayLoopKeepsBallsOutAndLetsThemLeave() {
        generated::Random random(3);
        std::vector<Wall> loop = circleOf(6, 50);
        for (Wall& wall : loop)
            wall.oneWay = true;
        for (const Pose& pose : posesOf(200)) {
            const std::vector<Wall> walls = pose.placed(loop);
            const World world(walls);
            const Vec2 outward = pose.turned(random.direction());
            VERIFY_NEAR(world.bounce({pose.shift, outward * 99, 8}, 1).position, pose.shift + outward * 99,
                        1e-6);
            const Vec2 start = pose.shift + outward * 70;
            Bodies bodies{Player{start, 8}, {{start, (walls[0].from - start) * 2, 8}}};
            for (int i = 0; i < 100; ++i) {
                step(world, bodies, normalized(walls[0].from - bodies.player->position) * 2);
                QVERIFY(!generated::encloses(walls, bodies.player->position));
                QVERIFY(!generated::encloses(walls, bodies.balls[0].position));
            }
        }
    }

    void oneWayWallHoldsOnlyABodyThatHasClearedIt() {
        const World world(std::vector{Wall{.id = 1, .to = {10, 0}, .oneWay = true}});
        QCOMPARE(world.slide({5, -0.5}, {0, 3}, 1).position, (Vec2{5, 2.5}));
        QCOMPARE(world.slide({5, -1}, {0, 3}, 1).position, (Vec2{5, -1}));
        QVERIFY(world.castRay({5, -1}, {0, 3}) && !world.castRay({5, 1}, {0, -3}));
        Bodies bodies{Player{{5, 2}, 1, 240, PlayerMode::PushOut}};
        for (int i = 0; i < 20; ++i)
            step(world, bodies, {0, i < 8 ? -0.5 : 0.5});
        QCOMPARE(bodies.player->position, (Vec2{5, -1}));
    }

    void overlappingStartsAreFreed() {
        for (const Pose& pose : posesOf(60)) {
            const auto freed = [&](const std::vector<Wall>& walls, Vec2 start, double radius) {
                return slidden(World(pose.placed(walls)), pose.placed(start), {}, radius, 1);
            };
            const std::vector<Wall> inwardRoom = wallsOf({{{9, 0}, {0, 0}}, {{0, 0}, {0, 9}}});
            VERIFY_NEAR(freed(inwardRoom, {0, 0}, 1), pose.placed({1, 1}), 1e-6);
            VERIFY_NEAR(freed(inwardRoom, {4, 0}, 0), pose.placed({4, 1e-6}), 1e-7);
            const std::vector<Wall> posts = wallsOf({{{0, 4}, {0, 4}}, {{0, -4}, {0, -4}}});
            VERIFY_NEAR(freed(posts, {0.01, 0}, 5), pose.placed({3, 0}), 1e-6);
            VERIFY_NEAR(freed(roomOf({{-1, -1}, {1, 1}}), {0.3, 0.6}, 1), pose.placed({0, 0}), 1e-6);
            VERIFY_NEAR(freed(circleOf(2000, 20), {15, 0}, 16), pose.placed({4, 0}), 0.01);
        }
    }

    void bodyWithNoRoomIsStuck() {
        const World world(roomOf({{0, 0}, {500, 10}}));
        for (const double radius : {5.001, 1e7}) {
            const Motion motion = world.bounce({{250, 4}, {60, 0}, radius}, 1);
            QVERIFY(motion.stuck && world.pushOut({250, 4}, 5.001).stuck);
            QCOMPARE(motion.position, (Vec2{250, 4}));
        }
    }

    void pushOutGoesInIdOrderAndNeverDividesByZero() {
        std::vector<Hit> hits;
        const World corner(std::vector<Wall>{{7, {0, 0}, {9, 0}}, {3, {0, 0}, {0, 9}}});
        QCOMPARE(corner.pushOut({0.5, 0.25}, 1, &hits).position, (Vec2{1, 1}));
        QCOMPARE(hits, (std::vector<Hit>{{3, 1, {0, 0.25}, {1, 0}}, {7, 1, {1, 0}, {0, 1}}}));
        QCOMPARE(World(wallsOf({{{2, 2}, {2, 2}}})).pushOut({2, 2}, 1).position, (Vec2{2, 1}));
    }
};

CAROM_TEST_SUITE(move_test, MoveTest)
#include "move_test.moc"
