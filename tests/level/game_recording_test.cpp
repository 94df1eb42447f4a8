#include "fixtures.h"
#include "support/fairground.h"
#include "support/suite.h"

#include <carom/recording.h>

using namespace carom;

class GameRecordingTest : public QObject {
    Q_OBJECT

    /// A closed table with a flipper across its bottom.
    static Level pinball() {
        Level level{.balls = {{.position = {10, -250}, .bounce = 0.6}}, .physics = {.gravity = {0, 980}}};
        generated::addLoop(level.walls, {{-100, -400}, {100, -400}, {100, 60}, {-100, 60}});
        generated::addWall(level.walls, {-110, 0}, {140, 30});
        level.movers = {{.walls = {5},
                         .pivot = {-110, 0},
                         .turn = 30,
                         .seconds = 0.15,
                         .when = MoverTrigger::Button,
                         .button = "left"}};
        return level;
    }
    static InputScript flipping(std::uint64_t steps) {
        InputScript inputs;
        while (inputs.stepCount() < steps) {
            inputs.append({}, 45);
            inputs.append({.buttons = {"left"}}, 15);
        }
        return inputs;
    }

private slots:
    void aMinuteOfPinballIsSmallAndComesOutTheSame() {
        const Recording recording = *record(Game(pinball()), flipping(3600));
        const std::string text = recordingText(recording);
        QVERIFY2(text.size() < 50'000 && recording.results.size() > 100, std::to_string(text.size()).c_str());
        QVERIFY(*parseRecording(text) == recording && !replay(Game(pinball()), recording));
    }

    void aChangedMoverGravityOrWallIsADifferenceAtTheNextResult() {
        const Recording recording = *record(Game(pinball()), flipping(600));
        const auto stepOfDifference = [&](const std::function<void(Level&)>& change) {
            Level level = pinball();
            change(level);
            return replay(Game(level), recording).value_or(Difference{}).step;
        };
        QCOMPARE(stepOfDifference([](Level& level) { level.movers[0].name = "other"; }), 0U);
        QVERIFY(stepOfDifference([](Level& level) { level.movers[0].turn += 1; }) > 0);
        QCOMPARE(stepOfDifference([](Level& level) { level.physics.gravity.y += 1e-3; }),
                 recording.results[0].step);
        // It falls 92 units in 26 steps.
        QCOMPARE(stepOfDifference([](Level& level) {
                     level.walls.push_back({9, {-90, -150}, {90, -150}});
                 }),
                 26U);
    }

    void aRunFromTheMiddleOfAGameKeepsItsSituationAndShots() {
        for (int seed = 1; seed <= 6; ++seed) {
            Level level = generated::fairground(seed, 8);
            level.markers.push_back({.position = level.player->position, .gives = "red"});
            Game game(level);
            for (int step = 0; step < 37; ++step)
                game.step({{2, 0}, {"go", "jump"}});
            const Recording recording =
                *record(game, {{50, {{-3, 1}, {"jump"}}}, {1, {.shot = Shot{2, {50, -700}}}}, {70, {}}});
            const Result<Recording> read = parseRecording(recordingText(recording));
            QVERIFY2(read && *read == recording, qPrintable(errorText(read)));
            QVERIFY(read->situation == game.situation() && !replay(Game(level), *read));
            level.movers.pop_back();
            level.markers.clear();
            Game other(level);
            rewindTo(other, *read);
            QVERIFY(other.situation().movers.size() == 3 && other.situation().enemies.empty() &&
                    other.situation().spent.empty());
        }
    }

    void aShotAtABallThatIsNotThereIsRefused() {
        QCOMPARE(errorText(record(Game(pinball()), {{1, {.shot = Shot{1}}}})),
                 "A shot is for ball 1, which the recording does not have.");
    }
};

CAROM_TEST_SUITE(game_recording_test, GameRecordingTest)
#include "game_recording_test.moc"
