// One-way walls: joined ones hold as one outline, and a body stands on one though a game rounds its position.

#include "core/helpers.h"
#include "support/round_shapes.h"
#include "support/suite.h"

#include <carom/query.h>

using namespace carom;

class OneWayTest : public QObject {
    Q_OBJECT

    /// The walls face inwards when the corners run anticlockwise on screen.
    static std::vector<Wall> oneWayLoop(const std::vector<Vec2>& corners) {
        std::vector<Wall> walls;
        generated::addLoop(walls, corners);
        for (Wall& wall : walls)
            wall.oneWay = true;
        return walls;
    }

    /// A room round the origin with spikes of any sharpness, which leave it clear within 40.
    static std::vector<Wall> spikyRoom(generated::Random& random, bool snapped) {
        const int count = 6 + random.below(snapped ? 14 : 60);
        std::vector<Vec2> corners;
        for (int i = 0; i < count; ++i) {
            const Vec2 corner = generated::onCircle(-(i + random.between(0, 0.7)) / count) *
                                random.between(64, i % 2 == 0 ? 90 : 400);
            corners.push_back(snapped ? Vec2{std::round(corner.x / 4), std::round(corner.y / 4)} * 4
                                      : corner);
        }
        return oneWayLoop(corners);
    }

    static Vec2 asFloats(Vec2 point) {
        // Volatile, or GCC 12 pairs the two conversions and then drops them.
        const volatile auto x = static_cast<float>(point.x);
        const volatile auto y = static_cast<float>(point.y);
        return {x, y};
    }

private slots:
    void spikeHoldsAPlayerThatComesFromItsSide() {
        for (const Pose& pose : posesOf(50)) {
            // The second spike has no width at all.
            for (const double halfWidth : {50.0, 0.0}) {
                const std::vector<Wall> walls = pose.placed(oneWayLoop({{-200, -200},
                                                                        {-200, 100},
                                                                        {-halfWidth, 100},
                                                                        {0, 0},
                                                                        {halfWidth, 100},
                                                                        {200, 100},
                                                                        {200, -200}}));
                const World world(walls);
                for (const Segment path :
                     {Segment{{-3, -15.5}, {-9, -4.1}}, {{0, -30}, {0, 0}}, {{30, 0}, {-9, -3}}}) {
                    const Vec2 start = pose.placed(path.from);
                    const Vec2 end = world.slide(start, pose.turned(path.to - path.from), 10).position;
                    QVERIFY(clearanceOf(walls, end) >= 10 - 1e-6);
                    // A game that moves by casts alone is held too.
                    const Vec2 move = pose.turned(path.to - path.from);
                    const double t = world.castCircle(start, move, 10).value_or(Hit{.t = 1}).t;
                    QVERIFY(clearanceOf(walls, start + move * t) >= 10 - 1e-6);
                }
            }
        }
    }

    void closedRoomHoldsPlayersAndBalls() {
        generated::Random random(qEnvironmentVariableIntValue("CAROM_SEED"));
        for (const Pose& pose : posesOf(300)) {
            std::vector<Wall> walls = pose.placed(spikyRoom(random, random.below(2) == 0));
            const bool mixed = random.below(3) == 0;
            for (Wall& wall : walls) {
                wall.oneWay = !mixed || random.below(3) != 0;
                wall.bounce = mixed ? random.below(3) / 2.0 : 1;
            }
            const World world(walls);
            std::vector<Wall> backwards(walls.rbegin(), walls.rend());
            const World other(backwards, random.between(20, 300));
            const double radius = std::array{1e-6, 0.5, 8.0, 30.0}[random.below(4)];
            const double speed = std::array{2.0, 8.0, 60.0, 3000.0}[random.below(4)];
            Bodies bodies{Player{pose.shift, radius},
                          {{pose.shift, random.direction() * speed * 60, radius}}};
            Vec2 aim;
            for (int i = 0; i < 120; ++i) {
                if (i % 12 == 0)
                    aim = walls[random.below(walls.size())].from +
                          random.direction() * radius * random.below(2);
                const Vec2 move = normalized(aim - bodies.player->position) * speed;
                bodies.balls[0].velocity =
                    bodies.balls[0].velocity + normalized(aim - bodies.balls[0].position) * speed * 6;
                Bodies twin = bodies;
                step(world, bodies, move);
                step(other, twin, move);
                QVERIFY(twin == bodies);
                for (const Vec2 centre : {bodies.player->position, bodies.balls[0].position})
                    QVERIFY(generated::encloses(walls, centre) &&
                            clearanceOf(walls, centre) >= radius - 3e-7);
            }
        }
    }

    void flattestPathOverAJointDoesNotSinkIn() {
        for (const Pose& pose : posesOf(50)) {
            for (const double drop : {0, 30}) {
                const std::vector<Wall> walls =
                    pose.placed(oneWayLoop({{-50, drop}, {0, 0}, {1000, 0}, {0, 500}}));
                for (const double radius : {1e-6, 8.0}) {
                    const Vec2 end = World(walls)
                                         .slide(pose.placed({-1, -radius}), pose.turned({900, 2e-5}), radius)
                                         .position;
                    QVERIFY(dot(end - pose.shift, pose.turned({0, -1})) > radius - 2e-7);
                }
            }
        }
    }

    void bodyFromBehindPassesEvenThroughATip() {
        for (const Pose& pose : posesOf(50)) {
            const World world(pose.placed(oneWayLoop({{-200, -200},
                                                      {-200, 100},
                                                      {-20, 100},
                                                      {0, 0},
                                                      {20, 100},
                                                      {200, 100},
                                                      {200, -200},
                                                      {0, -200}})));
            for (const Segment path :
                 {Segment{{0, 300}, {0, -50}}, {{0, -300}, {0, -100}}, {{250, -250}, {150, -150}}}) {
                Vec2 position = pose.placed(path.from);
                for (int i = 0; i < 50; ++i)
                    position = world.slide(position, pose.turned(path.to - path.from) / 50, 4).position;
                VERIFY_NEAR(position, pose.placed(path.to), 1e-5);
            }
        }
    }

    void wallThatIsFilteredOutMakesNoTip() {
        const World world(oneWayLoop({{-50, 100}, {0, 0}, {50, 100}}));
        const Vec2 start{-3, -15.5};
        const Vec2 move{-10, 19};
        QVERIFY(world.slide(start, move, 10).position != start + move);
        QCOMPARE(Query(world, {.ignored = {2}}).slide(start, move, 10).position, start + move);
    }

    void positionKeptAsFloatsStandsOnALedge() {
        generated::Random random(1);
        for (int round = 0; round < 600; ++round) {
            const double far = std::array{0.0, 300.0, 2e4, 9e6}[round % 4];
            const double radius = std::max(std::array{12.3, 0.3, 0.002}[round % 3], far * 1e-6);
            const Pose pose{round % 5 == 0 ? Vec2{1, 0} : random.direction(), false,
                            random.within(Box::around({}, far))};
            std::vector<Wall> tiles;
            for (int i = -8; i < 8; ++i)
                tiles.push_back(
                    {.from = Vec2{8.0 * i, 0} * radius, .to = Vec2{8.0 * i + 8, 0} * radius, .oneWay = true});
            const World world(pose.placed(tiles));
            // At rest, walking under gravity, and walking with nothing to press it down.
            for (const Vec2 move : {Vec2{0, 0.5}, Vec2{0.3, 0.5}, Vec2{-0.3, 0}}) {
                Vec2 player = asFloats(pose.placed({0, -radius}));
                Vec2 ball = player;
                for (int i = 0; i < 60; ++i) {
                    const Motion motion = world.slide(player, pose.turned(move) * radius, radius);
                    QVERIFY(!motion.freed && !motion.stuck && !motion.capped);
                    player = asFloats(motion.position);
                    ball = asFloats(world.bounce({ball, pose.turned(move) * radius, radius}, 1).position);
                }
                for (const Vec2 centre : {player, ball}) {
                    const Vec2 landed = world.slide(centre, pose.turned({0, 9 * radius}), radius).position;
                    QVERIFY(std::abs(dot(landed - pose.shift, pose.turned({0, -1})) - radius) < 1e-6);
                }
            }
        }
    }

    void positionKeptAsFloatsStaysInAClosedRoom() {
        generated::Random random(2);
        for (int round = 0; round < 100; ++round) {
            const Pose pose = Pose::any(random, round % 2 == 0 ? 500 : 5e5);
            const std::vector<Wall> walls = pose.placed(spikyRoom(random, false));
            const World world(walls);
            Vec2 position = pose.shift;
            Vec2 aim;
            for (int i = 0; i < 400; ++i) {
                aim = i % 40 == 0 ? walls[random.below(walls.size())].from : aim;
                position = asFloats(world.slide(position, normalized(aim - position) * 7, 12.3).position);
                QVERIFY(generated::encloses(walls, position) && clearanceOf(walls, position) > 12.2);
            }
        }
    }

    void marginMovesNoBodyThatIsPassing() {
        const World world(std::vector{Wall{.id = 1, .to = {10, 0}, .oneWay = true}});
        const Vec2 nearlyThrough{5, -0.9999};
        QCOMPARE(world.slide(nearlyThrough, {0, -1}, 1).position, (nearlyThrough + Vec2{0, -1}));
        const Vec2 justIn = Vec2{-0.6, -0.8} * 0.9999;
        QCOMPARE(world.slide(justIn, {1e-5, 0}, 1).position, (justIn + Vec2{1e-5, 0}));
        QCOMPARE(world.slide({5, -0.99}, {0, 2}, 1).position, (Vec2{5, 1.01}));
    }
};

CAROM_TEST_SUITE(one_way_test, OneWayTest)
#include "one_way_test.moc"
