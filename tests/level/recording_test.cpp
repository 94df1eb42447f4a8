#include "fixtures.h"
#include "support/suite.h"

#include <carom/level_file.h>
#include <carom/recording.h>
#include <carom/vec2.h>

#include <random>

using namespace carom;

namespace {

Game gameOf(World world, const Bodies& bodies = {}) {
    return {{.player = bodies.player, .balls = bodies.balls}, std::make_shared<World>(std::move(world))};
}

/// A slanted room with posts in it, where any rounding soon grows into another path.
struct ChaoticRun {
    explicit ChaoticRun(unsigned seed) {
        std::mt19937 random(seed);
        const auto spread = [&random](double reach) {
            std::uniform_real_distribution within(-reach, reach);
            return Vec2{within(random), within(random)};
        };
        const std::vector<Vec2> corners{{-301, -207}, {313, -251}, {347, 229}, {-283, 271}};
        for (std::size_t i = 0; i < corners.size(); ++i)
            walls.push_back({walls.size() + 1, corners[i], corners[(i + 1) % corners.size()]});
        for (const Vec2 post : {Vec2{-150, -90}, {150, -90}, {-150, 110}, {150, 110}})
            walls.push_back({walls.size() + 1, post, post + spread(50)});
        start.player = Player{};
        for (int i = 0; i < 3; ++i)
            start.balls.push_back({spread(50), spread(900), 20});
        for (int i = 0; i < 12; ++i)
            inputs.append({spread(8)}, 50 + random() % 100);
    }
    Recording recorded() const { return *record(gameOf(World(walls), start), inputs); }

    std::vector<Wall> walls;
    Bodies start;
    InputScript inputs;
};

/// The first step and body that differ when both worlds are played side by side.
std::optional<std::pair<std::uint64_t, BodyIndex>> firstDeparture(const ChaoticRun& run,
                                                                  const World& edited) {
    const World original(run.walls);
    Bodies before = run.start;
    Bodies after = run.start;
    std::uint64_t done = 0;
    for (const auto& [steps, input] : run.inputs.runs()) {
        for (std::uint64_t i = 0; i < steps; ++i) {
            step(original, before, input.move);
            step(edited, after, input.move);
            ++done;
            if (before.player != after.player)
                return std::pair(done, playerBody);
            if (const auto ball = std::ranges::mismatch(before.balls, after.balls).in1;
                ball != before.balls.end())
                return std::pair(done, static_cast<BodyIndex>(ball - before.balls.begin()));
        }
    }
    return {};
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT
private slots:
    void anUnchangedLevelPassesThroughTheFile() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const ChaoticRun run(seed);
            const Recording recording = run.recorded();
            const Result<Recording> read = parseRecording(recordingText(recording));
            QCOMPARE(errorText(read), "");
            QCOMPARE(*read, recording);
            QVERIFY(!replay(gameOf(World(run.walls, 7)), *read));
        }
    }

    void theFirstStepAndBodyAreExact() {
        int differing = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            const ChaoticRun run(seed);
            std::vector<Wall> walls = run.walls;
            Wall& wall = walls[seed % walls.size()];
            if (seed % 5 == 0)
                wall.bounce = 0.99;
            else
                wall.from = wall.from + Vec2{0.01, 0.01};
            const std::optional<Difference> found = replay(gameOf(World(walls)), run.recorded());
            QCOMPARE(found ? std::optional(std::pair(found->step, found->body)) : std::nullopt,
                     firstDeparture(run, World(walls)));
            differing += found ? 1 : 0;
        }
        QVERIFY(differing > 30);
    }

    void splittingRenumberingAndFarWallsPass() {
        int rounded = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            const ChaoticRun run(seed);
            std::vector<Wall> walls{{1, {900, 900}, {950, 900}}};
            for (const Wall& wall : run.walls) {
                const Vec2 cut = wall.from + (wall.to - wall.from) * 0.37;
                walls.push_back({100 - walls.size(), wall.from, cut});
                walls.push_back({100 - walls.size(), cut, wall.to});
            }
            World edited(walls);
            const std::optional<Difference> found = replay(gameOf(std::move(edited)), run.recorded());
            QVERIFY2(!found,
                     qPrintable(QString::fromStdString(describe(found.value_or(Difference{}).message))));
            rounded += firstDeparture(run, World(walls)) ? 1 : 0;
        }
        QVERIFY(rounded > 0);
    }

    void otherBodiesAreHeldToTheRecordedPaths() {
        const ChaoticRun run(1);
        const Recording recording = run.recorded();
        Bodies bodies = run.start;
        bodies.balls.emplace_back();
        QVERIFY(!replayWithOwnBodies(gameOf(World(run.walls), bodies), recording));
        bodies.player->radius += 1;
        QCOMPARE(replayWithOwnBodies(gameOf(World(run.walls), bodies), recording).value().body, playerBody);
        bodies.balls.resize(2);
        QCOMPARE(describe(replayWithOwnBodies(gameOf(World(run.walls), bodies), recording).value().message),
                 "At step 1 ball 2 is missing.");
        bodies.player.reset();
        QCOMPARE(replayWithOwnBodies(gameOf(World(run.walls), bodies), recording).value().body, playerBody);
    }

    void steadyMotionTakesNoRoom() {
        const std::vector<Wall> slope{{1, {-100, 30}, {90'000, 7'000}}};
        const Result<Recording> recording =
            record(gameOf(World(slope), {Player{}, {{{0, -50}, {-10.1, -0.7}}}}), {{20'000, {{1.1, 2.3}}}});
        QVERIFY2(recording->results.size() < 20, QByteArray::number(qint64(recording->results.size())));
    }

    void aBodyFarOutsideTheLevelCanBeRecorded() {
        const Result<Recording> first =
            record(gameOf({}, {{}, {{{3e9, 0}, {limits::speed, 0}}}}), {{100, {}}});
        const Result<Recording> read = parseRecording(recordingText(*first));
        QCOMPARE(errorText(read), "");
        QVERIFY(!replay(gameOf({}), *read));
    }

    void aShotThatNoFileCouldHoldIsRefused() {
        const Game game(Level{.balls = {{}}});
        QVERIFY(record(game, {{1, {.shot = Shot{0, {1e8, 0}}}}}));
        QVERIFY(!record(game, {{1, {.shot = Shot{0, {1e9, 0}}}}}));
    }

    void longWorkIsRefusedOrCancelled() {
        QCOMPARE(record(gameOf({}), {{~0ULL, {}}, {2, {}}}).error().code, ErrorCode::OverLimit);
        const Progress cancel = [](double) { return false; };
        const ChaoticRun run(1);
        QCOMPARE(record(gameOf({}, run.start), run.inputs, cancel).error().code, ErrorCode::Cancelled);
        QVERIFY(replay(gameOf({}), run.recorded()));
        QVERIFY(!replay(gameOf({}), run.recorded(), cancel));
    }
};

CAROM_TEST_SUITE(recording_test, RecordingTest)
#include "recording_test.moc"
