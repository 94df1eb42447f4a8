#include "core/playing.h"
#include "play/touches.h"
#include "support/suite.h"

#include <carom/fields.h>
#include <carom/recording.h>

#include <set>

using namespace carom;

class ZonesTest : public QObject {
    Q_OBJECT

    static Zone box(const char* name, Vec2 min, Vec2 max) {
        return {name, {min, {max.x, min.y}, max, {min.x, max.y}}};
    }
    /// Such as "enter line 0.49".
    static QStringList told(std::span<const Event> events) {
        const std::map<Event::Kind, QString> words{
            {Event::Kind::Enter, "enter"},       {Event::Kind::Leave, "leave"},
            {Event::Kind::Teleport, "teleport"}, {Event::Kind::Take, "take"},
            {Event::Kind::Finish, "finish"},     {Event::Kind::Hit, "hit"}};
        QStringList lines;
        for (const Event& event : events)
            lines << QString("%1 %2 %3")
                         .arg(words.at(event.kind), std::string(event.name).c_str())
                         .arg(event.hit.t, 0, 'f', 2);
        return lines;
    }

private slots:
    void noSpeedSkipsAThinZone() {
        for (const PlayerMode mode : {PlayerMode::Slide, PlayerMode::PushOut}) {
            Game game({.player = Player{{}, 2, 240, mode}, .zones = {box("line", {100, -50}, {102, 50})}});
            QCOMPARE(told(game.step({{200, 0}})), (QStringList{"enter line 0.49", "leave line 0.52"}));
        }
    }

    void aBallFinishesOnlyALevelWithNoPlayer() {
        Zone hole = box("hole", {100, -50}, {102, 50});
        hole.exit = hole.restart = true;
        hole.gives = "prize";
        const Marker flag{.name = "hole", .position = {100, 0}, .gives = "prize", .exit = true};
        for (Level level : {Level{.zones = {hole}}, Level{.markers = {flag}}}) {
            level.balls = {{{0, 500}, {}, 4}, {{}, {12000, 0}, 4}};
            Game alone(level);
            const std::vector<Event> finishes = playFor(alone, 3, {}, Event::Kind::Finish);
            QCOMPARE(told(finishes), QStringList{"finish hole 0.48"});
            QCOMPARE(finishes[0].body, 1);
            QVERIFY(alone.situation().keys.empty());
            QCOMPARE(alone.balls()[1].position, (Vec2{600, 0}));

            level.player = Player{{0, -500}};
            Game watched(level);
            QVERIFY(playFor(watched, 3, {}, Event::Kind::Finish).empty());
        }
    }

    void anEnemyKeepsItsOwnZonesThroughAnEdit() {
        Level level{.markers = {{.position = {5, 5}, .enemy = true}, {.position = {500, 5}, .enemy = true}},
                    .zones = {box("den", {0, 0}, {10, 10})}};
        numberThings(level);
        Game game(level);
        QCOMPARE(told(game.step()), QStringList{"enter den 0.00"});
        level.markers[0].id = 3;
        level.markers[0].position = {900, 5};
        std::swap(level.markers[0], level.markers[1]);
        game.follow(level);
        QCOMPARE(told(game.step()), QStringList());
    }

    void aBallIsFollowedThroughItsBounce() {
        Game game({.balls = {{{}, {12000, 0}, 0}},
                   .walls = {{1, {100, -9}, {100, 9}}},
                   .zones = {box("z", {40, -5}, {60, 5})}});
        QCOMPARE(told(game.step()),
                 (QStringList{"enter z 0.20", "leave z 0.30", "hit  0.50", "enter z 0.70", "leave z 0.80"}));
    }

    void theEventsAlwaysAgreeWithWhereTheBodiesAre() {
        generated::Random random(5);
        Level level{.player = Player{}, .physics = {{0, 300}, 0, true}};
        generated::addRoom(level.walls, Box::around({}, 200));
        for (int i = 0; i < 12; ++i) {
            level.balls.push_back({{i * 25.0 - 150, -100},
                                   random.direction() * random.between(0, 9000),
                                   random.between(0, 10)});
            Zone& zone = level.zones.emplace_back(Zone{std::to_string(i)});
            for (int point = 0; point < 3 + i % 4; ++point)
                zone.points.push_back(random.within(Box::around({}, 220)));
        }
        Game game(level);
        std::set<Stay> stays;
        for (int step = 0; step < 300; ++step) {
            for (const Event& event : game.step({random.direction() * 40})) {
                if (event.kind == Event::Kind::Enter)
                    QVERIFY(stays.insert({event.body, std::stoul(std::string(event.name))}).second);
                if (event.kind == Event::Kind::Leave)
                    QCOMPARE(stays.erase({event.body, std::stoul(std::string(event.name))}), 1U);
            }
            for (BodyIndex body = playerBody; body < 12; ++body) {
                for (std::uint64_t zone = 0; zone < 12; ++zone)
                    QCOMPARE(stays.contains({body, zone}),
                             isInZone(level.zones[zone], game.positionOf(body), game.radiusOf(body)));
            }
        }
    }

    void leaningOnAWallEntersNoZoneBehindIt() {
        Game game({.player = Player{},
                   .walls = {{1, {50, -99}, {50, 99}}},
                   .zones = {box("next room", {50, -99}, {90, 99})}});
        QVERIFY(playFor(game, 30, {{4, 1}}, Event::Kind::Enter).empty());
    }

    void aTeleportDropsTheRestOfTheMove() {
        Level level{.player = Player{{}, 10},
                    .markers = {{.name = "beyond", .position = {150, 0}, .gives = "k"}},
                    .walls = {{1, {180, -99}, {180, 99}}},
                    .zones = {box("a", {110, -5}, {120, 5}), box("b", {495, -5}, {505, 5})}};
        level.zones[0].teleport = Vec2{500, 0};
        level.zones[1].teleport = Vec2{115, 0};
        Game game(level);
        QCOMPARE(told(game.step({{200, 0}})),
                 (QStringList{"enter a 0.50", "teleport a 0.50", "leave a 0.50", "enter b 0.50"}));
        // It must leave the pad that it has landed on before that works.
        QCOMPARE(told(game.step({{30, 0}})), QStringList{"leave b 0.50"});
        game.step({{-30, 0}});
        QCOMPARE(game.positionOf(playerBody), (Vec2{115, 0}));
    }

    void aRestartKeepsTheKeysAndEndsTheFall() {
        Level level{.player = Player{.position = {7, 0}, .mode = PlayerMode::Platformer},
                    .physics = earth,
                    .zones = {box("coin", {0, 100}, {9, 101}), box("pit", {-99, 300}, {99, 301})}};
        level.zones[0].gives = "coin";
        level.zones[1].restart = true;
        Game game(level);
        for (int step = 0; step < 60 && playFor(game, 1, {}, Event::Kind::Teleport).empty(); ++step) {
        }
        QVERIFY(game.positionOf(playerBody) == (Vec2{7, 0}) && game.situation().footing.velocity == Vec2{});
        QCOMPARE(playFor(game, 200, {}, Event::Kind::Teleport).size(), 4U);
        QCOMPARE(game.situation().keys.at("coin"), 1U);
    }

    void aPlayerThatStartsInAZoneEntersItAndStays() {
        Level level{.player = Player{}, .zones = {box("home", {-99, -99}, {99, 99})}};
        level.zones[0].teleport = Vec2{500, 0};
        level.zones[0].exit = true;
        Game game(level);
        QCOMPARE(told(game.step({{1, 0}})), (QStringList{"enter home 0.00", "finish home 0.00"}));
        QVERIFY(game.step({{1, 0}}).empty());
    }

    void staysSurviveEditsRemovalsAndRecordings() {
        Level level{
            .player = Player{}, .balls = {{{900, 0}}, {{}}}, .zones = {box("z", {-99, -99}, {99, 99})}};
        level.markers = {{.position = {50, 50}, .enemy = true, .enemySpeed = 0}};
        level.zones[0].id = 2;
        Game game(level);
        QCOMPARE(game.step().size(), 3U);
        game.removeBall(game.bodies().balls[0].id);
        level.zones.insert(level.zones.begin(), box("far", {2000, 0}, {2001, 1}));
        game.follow(level);
        QVERIFY(game.step().empty());
        const Recording recording = *record(game, {{5, {}}});
        QVERIFY(*parseRecording(recordingText(recording)) == recording &&
                recording.situation->stays.size() == 3);
    }

    void aFenceStopsOnlyWhatItDoesNotName() {
        for (const bool moves : {false, true}) {
            for (const std::string_view bodyType : standardPasses) {
                Level level{.player = Player{},
                            .balls = {{{0, 300}, {240, 0}}},
                            .walls = {{1, {50, -900}, {50, 900}}}};
                level.walls[0].passes = {"bullet", std::string(bodyType)};
                level.markers = {{.position = {0, -100}, .enemy = true, .enemySight = 9999}};
                if (moves)
                    level.movers = {{.walls = {1}, .slide = {0, 10}}};
                Game game(level);
                playFor(game, 30, {{4, 0}});
                QCOMPARE(game.positionOf(playerBody).x > 50, bodyType == passesPlayer);
                QCOMPARE(game.positionOf(0).x > 50, bodyType == passesBall);

                level.player->position = {200, -100};
                Game watched(level);
                playFor(watched, 1);
                QCOMPARE(watched.situation().enemies[0].chasing, bodyType == passesSight);
                Game::State state = watched.state();
                state.situation.enemies[0].chasing = true;
                watched.restore(state);
                playFor(watched, 60);
                QCOMPARE(watched.positionOf(enemyBody(0)).x > 50, bodyType == passesEnemy);
            }
        }
    }
};

CAROM_TEST_SUITE(zones_test, ZonesTest)
#include "zones_test.moc"
