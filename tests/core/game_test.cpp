#include "core/allocations.h"
#include "support/generated.h"
#include "support/suite.h"

#include <carom/game.h>
#include <carom/level_file.h>
#include <carom/recording.h>

using namespace carom;

class GameTest : public QObject {
    Q_OBJECT

    static Level busyRoom() {
        Level level{.player = Player{{160, 128}},
                    .balls = {{{48, 64}, {911, 573}}, {{90, 200}, {-700, 310}, 3}}};
        generated::addRoom(level.walls, {{0, 0}, {320, 256}});
        level.walls.push_back({5, {200, 40}, {280, 90}});
        return level;
    }

    static std::vector<Event> play(Game& game, int steps) {
        std::vector<Event> events;
        for (int i = 0; i < steps; ++i)
            std::ranges::copy(game.step({{3, -2}}), std::back_inserter(events));
        return events;
    }

private slots:
    void itGivesTheBitsOfThePlainStep() {
        const Level level = busyRoom();
        Game game(level);
        const World world(level);
        Bodies bodies{level.player, level.balls};
        StepReport report;
        for (int i = 0; i < 600; ++i) {
            step(world, bodies, {3, -2}, &report);
            QVERIFY(std::ranges::equal(play(game, 1), report.hits, [](const Event& event, const auto& hit) {
                return event.kind == Event::Kind::Hit && event.body == hit.body && event.hit == hit.hit;
            }));
            QVERIFY(playsAlike(game.bodies(), bodies));
        }
        QCOMPARE(game.state().step, 600U);
    }

    void aCopyOrARestoredStatePlaysOnAlike() {
        std::optional<Game> game(busyRoom());
        play(*game, 50);
        const Game::State saved = game->state();
        Game copy = *game;
        const std::vector<Event> events = play(*game, 200);
        const Game::State end = game->state();
        QVERIFY(events.size() > 10 && copy.state() == saved);

        game->addBall({});
        game->restore(saved);
        QVERIFY(game->events().empty());
        QVERIFY(play(*game, 200) == events && game->state() == end);
        game.reset();
        QVERIFY(play(copy, 200) == events && copy.state() == end);
    }

    void ballsKeepTheirIdsAsOthersComeAndGo() {
        Game game(busyRoom());
        const std::uint64_t added = game.addBall({{300, 128}, {1200, 0}, 8, 0, 1});
        QCOMPARE(added, 3U);
        QVERIFY(game.removeBall(1) && !game.removeBall(1) && !game.findBall(1));
        game.player().reset();
        const std::span<const Event> events = game.step();
        QCOMPARE(events.size(), 1U);
        QCOMPARE(std::pair(events[0].body, events[0].id), std::pair(1, added));
        QCOMPARE(game.findBall(added)->velocity.x, -1200.0);
        QVERIFY(game.removeBall(added));
        QCOMPARE(game.addBall({}), 4U);

        game.setBodies({.balls = std::vector<Ball>(limits::balls)});
        QCOMPARE(game.balls().front().id, 5U);
        QCOMPARE(game.addBall({}), 0U);
    }

    void whatGoesWrongForABodyIsAnEvent() {
        Level level = busyRoom();
        level.balls = {{{4, 128}}, {{160, 128}, {}, 200}, {{60, 60}, {std::nan(""), 0}}};
        Game game(level);
        std::vector<std::pair<BodyIndex, Event::Kind>> found;
        for (const Event& event : game.step())
            found.emplace_back(event.body, event.kind);
        QVERIFY(found == (decltype(found){
                             {0, Event::Kind::Freed}, {1, Event::Kind::Stuck}, {2, Event::Kind::Invalid}}));
    }

    void aSharedWorldsEditsActAtTheNextStep() {
        const auto world = std::make_shared<World>();
        Game game({.player = Player{}}, world);
        game.step({{4, 0}});
        world->addWall({1, {22, -50}, {22, 50}});
        game.step({{4, 0}});
        QCOMPARE(game.player()->position.x, 6.0);
    }

    void buttonsAreHeldAndRecorded() {
        Game game(busyRoom());
        const InputScript plain{{10, {{1, 0}}}};
        InputScript script = plain;
        script.append({{1, 0}, {"jump", "left \"flipper\""}}, 5);
        const std::string text = recordingText(*record(game, script));
        QVERIFY(text.find("\"version\": 2") != std::string::npos);
        const Result<Recording> read = parseRecording(text);
        QVERIFY(read && read->inputs == script && !replay(game, *read));

        game.step(*script.inputOf(11));
        QVERIFY(game.isHeld("jump") && !game.isHeld("down"));
        game.step(*script.inputOf(10));
        QVERIFY(!game.isHeld("jump") && !script.inputOf(16));
    }

    void aStepAllocatesNothingOnceItsListsHaveGrown() {
        Game game(busyRoom());
        const Game::State start = game.state();
        const Input input{{3, -2}, {"jump"}};
        const auto run = [&] {
            for (int i = 0; i < 300; ++i)
                game.step(input);
        };
        run();
        game.restore(start);
        game.step(input);
        const std::size_t before = allocationsSoFar();
        run();
        QCOMPARE(allocationsSoFar(), before);
    }
};

CAROM_TEST_SUITE(game_test, GameTest)
#include "game_test.moc"
