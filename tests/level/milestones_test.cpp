// A replay compares what happened, besides the paths.

#include "fixtures.h"
#include "support/generated.h"
#include "support/suite.h"

#include <carom/recording.h>

using namespace carom;

class MilestonesTest : public QObject {
    Q_OBJECT

    /// Along a corridor: a key that opens a door in a side wall, a teleporter that goes nowhere, and the
    /// exit.
    static Level corridor() {
        Level level{
            .player = Player{{50, 50}},
            .markers = {{.name = "key", .position = {150, 50}, .gives = "red"},
                        {.name = "exit", .position = {550, 50}, .exit = true}},
            .movers = {{.walls = {5}, .slide = {40, 0}, .when = MoverTrigger::Given, .needs = "red"}},
            .zones = {{.points = {{313, 0}, {320, 0}, {320, 100}, {313, 100}}, .teleport = Vec2{298, 50}}}};
        generated::addRoom(level.walls, {{0, 0}, {600, 100}});
        generated::addWall(level.walls, {200, 5}, {240, 5});
        return level;
    }
    static QString replayAfter(const std::function<void(Level&)>& change, bool recordsTheChange = false) {
        Level changed = corridor();
        change(changed);
        const Result<Recording> run =
            record(Game(recordsTheChange ? changed : corridor()), {{125, {{4, 0}}}});
        const Result<Recording> stored = parseRecording(recordingText(*run));
        if (!stored || *stored != *run)
            return "It is not read as it was written.";
        const std::optional<Difference> difference =
            replay(Game(recordsTheChange ? corridor() : changed), *stored);
        return difference ? QString::fromStdString(describe(difference->message)) : QString();
    }

private slots:
    void eachChangeIsNamedThoughThePathStays() {
        const auto moveExit = [](Level& level) { level.markers[1].position.x = 900; };
        QCOMPARE(replayAfter(moveExit), "At step 121 the level is not finished, as it was in the recording.");
        QCOMPARE(replayAfter(moveExit, true),
                 "At step 121 the level is finished, and was not in the recording.");
        QCOMPARE(replayAfter([](Level& level) { level.markers[0].gives = "blue"; }),
                 "At step 21 the player does not take the key “red”, as it did in the recording.");
        QCOMPARE(replayAfter([](Level& level) { level.movers[0].needs = "blue"; }),
                 "At step 22 the door at [220, 5] does not open, as it did in the recording.");
        QCOMPARE(replayAfter([](Level& level) { level.zones.clear(); }),
                 "At step 62 the player is not teleported or restarted, as it was in the recording.");
    }

    void namesIdsAndOrderDoNotCount() {
        QCOMPARE(replayAfter([](Level& level) {
                     std::ranges::reverse(level.markers);
                     level.markers[0].name = level.markers[1].name = level.movers[0].name =
                         level.zones[0].name = "new";
                     level.movers[0].walls[0] = level.walls[4].id = 77;
                 }),
                 "");
    }

    void aRunWithoutEnemiesIsReplayedWithoutThem() {
        Level guarded = corridor();
        guarded.markers.push_back({.position = {400, 50}, .enemy = true, .enemyRadius = 45});
        Game game(guarded);
        game.removeEnemies();
        Result<Recording> run = parseRecording(recordingText(*record(game, {{125, {{4, 0}}}})));
        QVERIFY(run->withoutEnemies && !run->situation &&
                run->milestones->back().kind == Milestone::Kind::Finish);
        QVERIFY(!replay(Game(guarded), *run) && !replayWithOwnBodies(Game(guarded), *run));
        run->withoutEnemies = false;
        QVERIFY(replay(game, *run));
    }

    void oneThatBelongsToNoStepIsRefused() {
        QCOMPARE(errorText(parseRecording(
                     R"({"format": "carom-recording", "version": 2, "inputs": [], "results": [],
                                              "milestones": [{"step": 3, "kind": "finish"}]})")),
                 "milestones[0]: This milestone is out of order, or after the last step of the inputs.");
    }
};

CAROM_TEST_SUITE(milestones_test, MilestonesTest)
#include "milestones_test.moc"
