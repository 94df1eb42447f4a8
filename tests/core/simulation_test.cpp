#include "core/allocations.h"
#include "core/playing.h"
#include "support/suite.h"

#include <carom/inspect.h>

#include <QProcess>

#include <future>

using namespace carom;

class SimulationTest : public QObject {
    Q_OBJECT

    static Bodies crowd(PlayerMode mode) {
        generated::Random random(1);
        const Box area = generated::scatterArea(500, 16);
        Bodies bodies{Player{area.centre(), 16, 240, mode}};
        for (int i = 0; i < 50; ++i)
            bodies.balls.push_back({random.within(area), random.direction() * 2000, 1.0 * i});
        return bodies;
    }

private slots:
    void diagonalsAreNoFaster() {
        QCOMPARE(steer({}, {1, 0}), (Vec2{4, 0}));
        QCOMPARE(steer({}, {0, -0.5}), (Vec2{0, -2}));
        QCOMPARE(length(steer({}, {1, 1})), 4.0);
    }

    void reportNamesBodiesAndHitsInOrder() {
        const World world(roomOf({{0, 0}, {10, 10}}));
        Bodies bodies{Player{{5, 5}, 1}, {{{5, 5}, {}, 6}, {{5, 5}, {960, 0}, 1}}};
        StepReport report{.capped = {7}};
        step(world, bodies, {0, 8}, &report);
        QCOMPARE(report.stuck, std::vector<BodyIndex>{0});
        QVERIFY(report.capped.empty());
        QCOMPARE(report.hits.size(), 3U);
        QCOMPARE(report.hits[0].body, playerBody);
        QCOMPARE(report.hits[0].hit, (Hit{3, 0.5, {5, 10}, {0, -1}}));
        QCOMPARE(report.hits[2].body, 1);
        QCOMPARE(report.hits[1].hit, (Hit{2, 0.25, {10, 5}, {-1, 0}}));
        QCOMPARE(report.hits[2].hit, (Hit{4, 0.75, {0, 5}, {1, 0}}));
    }

    void stepsAndCastsAllocateNothing() {
        const std::size_t atFirst = allocationsSoFar();
        const World world(generated::scatteredWalls(500));
        QVERIFY(allocationsSoFar() > atFirst);
        for (const PlayerMode mode : {PlayerMode::Slide, PlayerMode::PushOut}) {
            Bodies bodies = crowd(mode);
            StepReport report;
            report.hits.reserve(10'000);
            report.stuck.reserve(100);
            report.capped.reserve(100);
            std::size_t hits = 0;
            const std::size_t before = allocationsSoFar();
            for (int i = 0; i < 200; ++i) {
                step(world, bodies, {3, 1}, i % 2 == 0 ? &report : nullptr);
                hits += report.hits.size() + (world.castCircle(bodies.player->position, {900, 0}, 5) ? 1 : 0);
            }
            QCOMPARE(allocationsSoFar(), before);
            QVERIFY(hits > 1000);
        }
    }

    void threadsShareAWorld() {
        const World world(generated::scatteredWalls(500));
        const auto run = [&world] {
            Bodies bodies = crowd(PlayerMode::Slide);
            for (int i = 0; i < 500; ++i)
                step(world, bodies, {3, 1});
            return bodies;
        };
        std::array<std::future<Bodies>, 4> runs;
        std::ranges::generate(runs, [&] { return std::async(std::launch::async, run); });
        const Bodies alone = run();
        for (std::future<Bodies>& other : runs)
            QVERIFY(other.get() == alone);
    }

    void traceListsEveryCandidateEarliestFirst() {
        const World world(
            wallsOf({{{30, -5}, {30, 5}}, {{11, -5}, {11, 5}}, {{0, 8}, {3, 8}}, {{0, 90}, {3, 90}}}), 10);
        const Trace trace = traceBall(world, {{0, 5}, {2400, 0}, 1});
        QCOMPARE(trace.legCount, 2U);
        const Leg& leg = trace.legs.at(0);
        QCOMPARE(leg.to, (Vec2{10, 5}));
        QCOMPARE(leg.wanted, (Vec2{40, 5}));
        QCOMPARE(leg.cells, (std::vector<Cell>{{-1, 0}, {0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}));
        QCOMPARE(leg.tested, (std::vector<WallId>{1, 2, 3}));
        QCOMPARE(leg.candidates.size(), 2U);
        QCOMPARE(leg.candidates[0].hit, (Hit{2, 0.25, {11, 5}, {-1, 0}}));
        QCOMPARE(leg.candidates[0].onward, (Vec2{-30, 0}));
        QCOMPARE(leg.candidates[1].centre, (Vec2{29, 5}));
        QCOMPARE(leg.velocityAfter, (Vec2{-2400, 0}));
        QCOMPARE(world.bounce({{0, 5}, {2400, 0}, 1}, 0.05).position, (Vec2{-100, 5}));
    }

    void traceOfAVastMoveStaysSmall() {
        const Trace trace = traceBall(World(roomOf(Box::around({}, 500)), 8), {{}, {6e8, 1e5}, 1});
        QVERIFY(trace.legCount > 9000);
        QCOMPARE(trace.legs.size(), maxTracedLegs);
        QCOMPARE(trace.legs[0].cells.size(), maxTracedCells);
    }

    void traceIsTheStep() {
        const World world(generated::scatteredWalls(500));
        for (const PlayerMode mode : {PlayerMode::Slide, PlayerMode::PushOut}) {
            Bodies bodies = crowd(mode);
            for (int i = 0; i < 200; ++i) {
                const Trace player = tracePlayer(world, *bodies.player, {3, 1});
                const Trace ball = traceBall(world, bodies.balls[i % 50]);
                step(world, bodies, {3, 1});
                QCOMPARE(player.legs.back().to, bodies.player->position);
                QCOMPARE(ball.motion.position, bodies.balls[i % 50].position);
                QCOMPARE(ball.motion.velocity, bodies.balls[i % 50].velocity);
            }
        }
    }

    void exampleGivesTheSimulationsPositions() {
        const char* file = CAROM_SOURCE_DIR "/tests/consumer/room.carom";
        QProcess example;
        example.start(CAROM_EXAMPLE, {file});
        QVERIFY(example.waitForFinished());
        const Result<Level> level = loadLevel(file);
        QVERIFY(level);
        const World world(*level);
        Bodies bodies{level->player, level->balls};
        for (int i = 0; i < 600; ++i) {
            step(world, bodies, steer(*bodies.player, i < 300 ? Vec2{1, 1} : Vec2{-1, 0}));
            const QByteArrayList words = example.readLine().trimmed().split(' ');
            QCOMPARE(words.size(), 5);
            QCOMPARE((Vec2{words[1].toDouble(), words[2].toDouble()}), bodies.player->position);
            QCOMPARE((Vec2{words[3].toDouble(), words[4].toDouble()}), bodies.balls[0].position);
        }
    }
};

CAROM_TEST_SUITE(simulation_test, SimulationTest)
#include "simulation_test.moc"
