// The promises of docs/promises.md, over many seeded moves in random and in snapped levels.

#include "core/playing.h"
#include "support/suite.h"

#include <carom/inspect.h>

using namespace carom;

class PromiseTest : public QObject {
    Q_OBJECT

    struct Arena {
        std::vector<Wall> walls;
        World world;
        Pose pose;
        Vec2 start;
        double radius = 0;
        bool snapped = false;
    };

    static double clearance(const Arena& arena, Vec2 centre) {
        return clearanceOf(arena.walls, centre) - arena.radius;
    }

    /// Calls `check(arena, random)` for levels of both kinds, in several poses, with a free start.
    template <typename Check>
    static void forEachArena(Check check) {
        generated::Random random(qEnvironmentVariableIntValue("CAROM_SEED"));
        for (int round = 0; round < 600 && !QTest::currentTestFailed(); ++round) {
            Arena arena{.radius = std::array{0.0, 4.0, 8.0, 8.0, 16.0}[round % 5], .snapped = round % 4 != 0};
            arena.walls = snappedWalls(random, arena.snapped ? 40 : 0, 12, 16);
            while (arena.walls.size() < 20)
                generated::addWall(arena.walls, random.within({{}, {192, 192}}),
                                   random.within({{}, {192, 192}}));
            if (round % 3 != 0)
                arena.pose = Pose::any(random, round % 3 == 1 ? 100 : 9.9e6);
            arena.walls = arena.pose.placed(arena.walls);
            arena.world = World(arena.walls);
            for (int attempt = 0; attempt < 100; ++attempt) {
                arena.start = arena.pose.placed({8.0 + 8 * random.below(23), 8.0 + 8 * random.below(23)});
                if (clearance(arena, arena.start) > (arena.radius > 0 ? -1e-8 : 1)) {
                    check(arena, random);
                    break;
                }
            }
        }
    }

    static Vec2 anyMove(const Arena& arena, generated::Random& random) {
        const double size = std::array{0.01, 1.0, 4.0, 8.0, 100.0}[random.below(5)];
        const Vec2 onLattice{random.below(5) - 2.0, random.below(5) - 2.0};
        return arena.pose.turned(arena.snapped && random.below(4) != 0 ? onLattice : random.direction()) *
               size;
    }

    static void verifyPath(const Arena& arena, const Trace& trace) {
        QVERIFY(!trace.motion.stuck && !trace.motion.capped);
        QVERIFY(clearance(arena, trace.motion.position) >= -1e-6);
        for (const Leg& leg : trace.legs) {
            for (const Wall& wall : arena.walls) {
                QVERIFY(!crossingOf({leg.from, leg.to}, segmentOf(wall)));
                QVERIFY(distance(Segment{leg.from, leg.to}, wall.from) >= arena.radius - 1e-6);
                QVERIFY(distance(Segment{leg.from, leg.to}, wall.to) >= arena.radius - 1e-6);
            }
        }
    }

    /// Whether a short move in some direction well within a right angle of `move` meets nothing.
    static bool hasRoom(const Arena& arena, Vec2 centre, Vec2 move) {
        for (int i = -8; i <= 8; ++i) {
            const Vec2 direction = normalized(move + leftOf(move) * (i / 2.0));
            if (!arena.world.castCircle(centre, direction, arena.radius + 1e-5))
                return true;
        }
        return false;
    }

private slots:
    void slideNeitherCrossesNorSinksNorStalls() {
        forEachArena([](const Arena& arena, generated::Random& random) {
            Player player{arena.start, arena.radius};
            Vec2 move;
            for (int i = 0; i < 60 && !QTest::currentTestFailed(); ++i) {
                move = i % 4 == 0 ? anyMove(arena, random) : move;
                const Trace trace = tracePlayer(arena.world, player, move);
                verifyPath(arena, trace);
                const Vec2 end = trace.motion.position;
                QCOMPARE(arena.world.slide(player.position, move, arena.radius).position, end);
                QVERIFY(distance(end, player.position) <= length(move) + 1e-6);
                if (move != Vec2{} && end == player.position)
                    QVERIFY2(!hasRoom(arena, end, move), qPrintable(textOf(end)));
                player.position = end;
            }
        });
    }

    void ballNeitherCrossesNorSinksNorChangesSpeed() {
        forEachArena([](const Arena& arena, generated::Random& random) {
            Ball ball{arena.start, anyMove(arena, random) * stepsPerSecond, arena.radius};
            const double speed = length(ball.velocity);
            for (int i = 0; i < 30 && !QTest::currentTestFailed(); ++i) {
                const Trace trace = traceBall(arena.world, ball);
                verifyPath(arena, trace);
                QVERIFY(std::abs(length(trace.motion.velocity) - speed) <= speed * 1e-13);
                if (speed > 0 && trace.legCount == 1 && trace.motion.position == ball.position &&
                    trace.motion.velocity == ball.velocity)
                    QVERIFY(!hasRoom(arena, ball.position, ball.velocity));
                ball = {trace.motion.position, trace.motion.velocity, ball.radius};
            }
        });
    }

    void deadWallsNeverSpeedABallUp() {
        forEachArena([](Arena& arena, generated::Random& random) {
            for (Wall& wall : arena.walls)
                wall.bounce = std::array{0.0, 0.5, 0.99, 1.0}[random.below(4)];
            arena.world = World(arena.walls);
            Ball ball{arena.start, {}, arena.radius};
            const Vec2 gravity = anyMove(arena, random) * 10;
            for (int i = 0; i < 30 && !QTest::currentTestFailed(); ++i) {
                ball.velocity = ball.velocity + gravity;
                const Trace trace = traceBall(arena.world, ball);
                verifyPath(arena, trace);
                QVERIFY(length(trace.motion.velocity) <= length(ball.velocity) * (1 + 1e-13));
                ball = {trace.motion.position, trace.motion.velocity, ball.radius};
            }
        });
    }

    void orderDirectionAndCellSizeChangeNoBit() {
        forEachArena([](const Arena& arena, generated::Random& random) {
            std::vector<Wall> walls(arena.walls.rbegin(), arena.walls.rend());
            for (Wall& wall : walls)
                std::swap(wall.from, wall.to);
            const World other(walls, random.between(5, 300));
            Bodies first{Player{arena.start, arena.radius},
                         {{arena.start, anyMove(arena, random) * stepsPerSecond, arena.radius}}};
            Bodies second = first;
            for (int i = 0; i < 60; ++i) {
                const Vec2 move = anyMove(arena, random);
                step(arena.world, first, move);
                step(other, second, move);
                QVERIFY(first == second);
            }
        });
    }

    void rayLeavesTheWallThatItHitAndNoOther() {
        generated::Random random(6);
        for (const Pose& pose : posesOf(200)) {
            const std::vector<Wall> star =
                pose.placed(generated::starRoom(std::array{0.01, 1.0, 400.0}[random.below(3)]));
            const World world(star);
            const double across = 6 * distance(star[0].from, pose.shift);
            std::optional<Hit> hit = world.castCircle(pose.shift, random.direction() * across, across / 100);
            for (int i = 0; i < 100; ++i) {
                QVERIFY(hit);
                const double slant = std::array{0.0, 1.0, 1e4}[random.below(3)] * random.between(-1, 1);
                const Vec2 away = normalized(hit->normal + leftOf(hit->normal) * slant) * across;
                const std::optional<Hit> next = world.castRay(hit->point, away);
                // A ray that starts on both walls of a corner can leave the room.
                const bool atCorner = std::ranges::any_of(
                    star, [&](const Wall& wall) { return distance(wall.from, hit->point) < 1e-3; });
                QVERIFY(atCorner || (next && next->wall != hit->wall));
                hit = atCorner ? world.castRay(pose.shift, random.direction() * across) : next;
            }
        }
        const World slanted(wallsOf({{{0, 0}, {300, 100}}}));
        QVERIFY(slanted.castRay({150, 50 - 1e-11}, {0, 1}));
    }

    void overlappingStartLeavesTheShortestWay() {
        forEachArena([](const Arena& arena, generated::Random& random) {
            const Vec2 start = arena.pose.placed(random.within({{}, {192, 192}}));
            const auto isReachable = [&](Vec2 place) {
                return std::ranges::none_of(arena.walls, [&](const Wall& wall) {
                    return crossingOf({start, place}, segmentOf(wall)).has_value();
                });
            };
            const auto passesNarrowGap = [&](Vec2 place) {
                for (const Wall& a : arena.walls) {
                    for (const Wall& b : arena.walls) {
                        for (const Vec2 end : {a.from, a.to}) {
                            const Segment gap{end, closestPoint(segmentOf(b), end)};
                            if (distance(gap.from, gap.to) < 2 * arena.radius &&
                                crossingOf({start, place}, gap))
                                return true;
                        }
                    }
                }
                return false;
            };
            const Motion motion = arena.world.slide(start, {}, arena.radius);
            if (motion.stuck)
                QCOMPARE(motion.position, start);
            else
                QVERIFY(clearance(arena, motion.position) >= -1e-6 && isReachable(motion.position));
            const double reach = motion.stuck ? 2 * arena.radius : distance(start, motion.position);
            for (int i = 0; i < 200 && reach > 0; ++i) {
                const Vec2 nearer = start + random.direction() * (reach * (i + 1) / 201);
                QVERIFY(clearance(arena, nearer) < 0 || !isReachable(nearer) || passesNarrowGap(nearer));
            }
        });
    }
};

CAROM_TEST_SUITE(promise_test, PromiseTest)
#include "promise_test.moc"
