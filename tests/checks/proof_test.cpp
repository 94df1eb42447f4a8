#include "checks/scenes.h"
#include "support/dungeon.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::scenes;

class ProofTest : public QObject {
    Q_OBJECT

    using Dungeon = generated::Dungeon;
    using enum Dungeon::Way::Kind;

    /// Two rooms side by side, with the exit in the second. The doorway is from (256, 96) to (256, 160).
    static Level twoRooms(Dungeon::Way::Kind kind = Gap, const std::string& needs = {}) {
        return Dungeon{2, 1, {{0, 1, kind, needs}}, {}, {}, 1}.level();
    }
    static Level withKey(Level level, Vec2 position, const std::string& name = "red") {
        level.markers.push_back({.name = name, .position = position, .gives = name});
        return level;
    }
    static Wall& wallFrom(Level& level, Vec2 from) {
        return *std::ranges::find(level.walls, from, &Wall::from);
    }
    static std::vector<Vec2> square(Vec2 corner, double side) {
        return {corner, corner + Vec2{side, 0}, corner + Vec2{side, side}, corner + Vec2{0, side}};
    }
    /// Such as "no sealed unfinishable". A yes must come with a playtest that finishes.
    static QString verdictOf(const Level& level) {
        const CheckReport report = reportOf(level);
        const bool isBorneOut = report.solution && played(level, *report.solution).situation().finished;
        return (!report.finishable    ? "unknown "
                : !*report.finishable ? "no "
                : isBorneOut          ? "yes "
                                      : "unproved ") +
               summaryOf(level);
    }
    static QString messageOf(const Level& level, ProblemKind kind) {
        return QString::fromStdString(describe(problemsOf(level, kind).at(0).message));
    }
    static QString reasonFor(const Level& level) {
        return QString::fromStdString(describe(reportOf(level).whyUnknown));
    }

private slots:
    void noNameBreaksAMessagesLine() {
        const std::string name = "a\nb\x1b[2J";
        Level level = withKey(twoRooms(Sliding, name), {-500, 0}, name + '2');
        level.movers[0].name = level.markers[0].type = name;
        const CheckReport report = reportOf(level);
        QCOMPARE(report.problems.size(), 4U);
        for (const Problem& problem : report.problems)
            QCOMPARE(describe(problem.message).find_first_of("\n\x1b"), std::string::npos);
    }

    void withNoExitOrPlayerItSaysSo() {
        Level level = twoRooms();
        QCOMPARE(verdictOf(level), "yes sealed");
        level.player.reset();
        QCOMPARE(reasonFor(level), "The level has no player.");
        QCOMPARE(reasonFor(room()), "The level has no exit.");
    }

    void theRadiusDecides() {
        Level level = twoRooms(Sliding);
        level.player->radius = 32;
        QVERIFY(verdictOf(level).startsWith("yes sealed"));
        level.player->radius = 32.001;
        QVERIFY(verdictOf(level).startsWith("no sealed"));
        level.player->radius = 0;
        QCOMPARE(verdictOf(level), "yes sealed");
    }

    void aKeyBehindItsOwnDoorIsNamed() {
        const Level level = twoRooms(Sliding, "red");
        QCOMPARE(verdictOf(withKey(level, {100, 50})), "yes sealed");
        QCOMPARE(verdictOf(withKey(level, {266, 128})), "no sealed unfinishable");
        QVERIFY(messageOf(withKey(level, {266, 128}), ProblemKind::Unfinishable)
                    .endsWith("the key “red” to “door”."));
        QCOMPARE(verdictOf(level), "no sealed unfinishable missing-reference");
        // One that lies on the door is touched from either side.
        QCOMPARE(verdictOf(withKey(level, {256, 128})), "yes sealed");
    }

    void aKeyInAVaultCannotBeFetched() {
        Level level = withKey(twoRooms(Sliding, "red"), {60, 60});
        addRoom(level.walls, {{40, 40}, {80, 80}});
        QCOMPARE(verdictOf(level), "no sealed unreachable-marker unfinishable");
    }

    void everyTriggerIsPlayed() {
        for (const MoverTrigger when :
             {MoverTrigger::Always, MoverTrigger::Touch, MoverTrigger::Button, MoverTrigger::Given}) {
            Level level = withKey(twoRooms(Sliding, "red"), {100, 50});
            level.movers[0].when = when;
            level.movers[0].button = "use";
            for (const double wait : {0.0, 2.0}) {
                level.movers[0].wait = wait;
                level.movers[0].seconds = 2;
                level.movers[0].spends = wait > 0;
                QCOMPARE(verdictOf(level), "yes sealed");
            }
        }
    }

    void aDoorThatDoesNotOpenFarEnoughIsNoYes() {
        Level level = twoRooms(Sliding);
        level.movers[0].slide.y = 20;
        QCOMPARE(verdictOf(level), "unknown sealed");
        QVERIFY(reasonFor(level).contains("past “door”"));
        level.movers[0].slide = {};
        QCOMPARE(verdictOf(level), "no sealed unreachable-marker unfinishable");
    }

    void aDoorThatFailsIsWalkedRound() {
        Level level = Dungeon{2, 2, {{0, 1, Sliding}, {0, 2}, {2, 3}, {3, 1}}, {}, {}, 1}.level();
        level.movers[0].slide.y = 20;
        QCOMPARE(verdictOf(level), "yes sealed");
    }

    void bothLeavesOfADoubleDoorMustOpen() {
        Level level = twoRooms(Double);
        QCOMPARE(verdictOf(level), "yes sealed");
        level.movers[1].needs = "red";
        QCOMPARE(verdictOf(withKey(level, {400, 50})), "no sealed unfinishable");
    }

    void oneWayWallsAreDecided() {
        Level level = twoRooms(OneWay);
        QCOMPARE(verdictOf(level), "yes sealed");
        Wall& wall = *std::ranges::find(level.walls, true, &Wall::oneWay);
        std::swap(wall.from, wall.to);
        QCOMPARE(verdictOf(level), "no sealed unfinishable");
        Level pieces = level;
        pieces.walls.push_back({99, {256, 128}, wall.to, 1, true});
        std::ranges::find(pieces.walls, true, &Wall::oneWay)->to = {256, 128};
        QCOMPARE(verdictOf(pieces), "no sealed unfinishable");
        // The player can run into a loose end from the side, and is then through.
        wall.from = wall.from + normalized(wall.to - wall.from) * 12;
        QCOMPARE(verdictOf(level), "yes sealed");
    }

    void aLeakBehindADoorCountsOnlyIfTheDoorCanBeOpened() {
        Level level = twoRooms(Sliding, "red");
        std::erase_if(level.walls, [](const Wall& wall) { return wall.from.x == 512; });
        QVERIFY(reportOf(level).sealed == true);
        level = withKey(level, {100, 50});
        QCOMPARE(verdictOf(level), "yes open leak");
        const Problem leak = problemsOf(level, ProblemKind::Leak).at(0);
        QVERIFY(leak.position.x == 512 &&
                !boundsOf(level.walls).contains(played(level, *leak.playtest).positionOf(playerBody)));
        QCOMPARE(verdictOf(mended(level, ProblemKind::Leak)), "yes sealed");
    }

    void teleportersCanLeakAndCanSeal() {
        Level level = room();
        level.zones = {{"pad", square({150, 20}, 20), Vec2{900, 0}}};
        QCOMPARE(summaryOf(level), "open leak");
        Level pit = roomWithHole(100);
        pit.zones = {{"pit", {{195, 40}, {205, 40}, {205, 160}, {195, 160}}, {}, true}};
        QCOMPARE(summaryOf(pit), "sealed");
        pit.player->mode = PlayerMode::Platformer;
        QCOMPARE(summaryOf(pit), "sealed");
    }

    void aPadThatFillsTheDoorwayCannotBePassed() {
        Level level = twoRooms();
        level.zones = {{"lava", square({246, 118}, 20), {}, true}};
        QCOMPARE(verdictOf(level), "no sealed unfinishable");
        level.zones[0].teleport = Vec2{256, 128};
        QCOMPARE(verdictOf(level), "yes sealed");
    }

    void aTeleportBeforeTheKeyIsASoftlock() {
        const Level level = Dungeon{3, 1, {{1, 2, Sliding, "red"}}, {{0, "red"}}, {{0, 1}}, 2}.level();
        QCOMPARE(verdictOf(level), "yes sealed softlock");
        const Problem softlock = problemsOf(level, ProblemKind::Softlock).at(0);
        QCOMPARE(softlock.position, (Vec2{210, 40}));
        QCOMPARE(describe(softlock.steps.at(0)), "Step into “pad”.");
        const Game game = played(level, *softlock.playtest);
        QVERIFY(game.situation().keys.empty() && game.positionOf(playerBody).x > 256);
    }

    void aSoftlockNamesTheKeyThatWasLeftLying() {
        const auto messageFor = [](const Dungeon& dungeon) {
            return messageOf(dungeon.level(), ProblemKind::Softlock);
        };
        QCOMPARE(messageFor({3, 1, {{1, 2, Sliding, "red"}}, {{0, "red"}}, {{0, 1}}, 2}),
                 "Softlock: the player can step into “pad” without the key “red”, and then cannot finish.");
        // The blue key only opens the way to the red one, and the green one a room that is not needed.
        const Dungeon fetchTwo{
            3,
            2,
            {{0, 1, OneWay}, {1, 2, Sliding, "red"}, {0, 3, Sliding, "blue"}, {1, 4, Sliding, "green"}},
            {{0, "green"}, {0, "blue"}, {3, "red"}},
            {},
            2};
        QVERIFY(messageFor(fetchTwo).endsWith("without the key “red”, and then cannot finish."));
        // No key helps in a dead end.
        const Dungeon deadEnd{2, 2, {{0, 1, Sliding, "red"}, {0, 2, OneWay}}, {{0, "red"}}, {}, 1};
        QVERIFY(messageFor(deadEnd).contains("one-way wall") && !messageFor(deadEnd).contains("key"));
    }

    void aKeyThatCannotBeLeftLyingMakesNoSoftlock() {
        Level level = Dungeon{3, 1, {{0, 1, OneWay}, {1, 2, Sliding, "red"}}, {}, {}, 2}.level();
        QCOMPARE(verdictOf(withKey(level, {100, 50})), "yes sealed softlock");
        level.zones = {
            {.name = "curtain", .points = {{180, 0}, {190, 0}, {190, 256}, {180, 256}}, .gives = "red"}};
        QCOMPARE(verdictOf(level), "yes sealed");
    }

    void aGateThatFallsShutIsATrap() {
        Level level =
            withKey(Dungeon{3, 1, {{0, 1, Gap}, {1, 2, Gap}}, {}, {}, 0}.level(), {700, 128}, "idol");
        level.player->position = {384, 128};
        generated::addWall(level.walls, {512, 32}, {512, 96});
        level.movers = {{.name = "gate",
                         .walls = {level.walls.back().id},
                         .slide = {0, 64},
                         .seconds = 0.1,
                         .when = MoverTrigger::Given,
                         .needs = "idol"}};
        QCOMPARE(verdictOf(level), "yes sealed softlock");
        QVERIFY(messageOf(level, ProblemKind::Softlock).contains("take “idol”"));
    }

    void aRaceForADoorIsNeverCalledLost() {
        // The one key is spent on the first door, and is needed in hand for the second.
        Level level =
            withKey(Dungeon{3, 1, {{0, 1, Sliding, "red", true}, {1, 2, Sliding, "red"}}, {}, {}, 2}.level(),
                    {100, 50});
        QCOMPARE(verdictOf(level), "no sealed unfinishable");
        level =
            withKey(Dungeon{2,
                            2,
                            {{0, 1, Sliding, "red", true}, {0, 2, Sliding, "red"}, {2, 3, Sliding, "blue"}},
                            {{1, "blue"}},
                            {},
                            3}
                        .level(),
                    {100, 50});
        QCOMPARE(verdictOf(level), "unknown sealed");
        level.movers[1].wait = 60;
        QVERIFY(verdictOf(level).startsWith("yes sealed"));
    }

    void aLockThatCanBeWalkedRoundIsAWarning() {
        Dungeon dungeon{2, 2, {{0, 1, Sliding, "red"}, {0, 2}, {2, 3}, {3, 1}}, {{0, "red"}}, {}, 1};
        QCOMPARE(verdictOf(dungeon.level()), "yes sealed lock-bypassed");
        const Game game =
            played(dungeon.level(), *problemsOf(dungeon.level(), ProblemKind::LockBypassed).at(0).playtest);
        QVERIFY(game.situation().keys.empty() && game.positionOf(playerBody).x > 256);
        dungeon.ways[2] = {2, 3, Swinging, "red"};
        QCOMPARE(verdictOf(dungeon.level()), "yes sealed");

        Level gap = withKey(twoRooms(Sliding, "red"), {100, 50});
        wallFrom(gap, {256, 160}).from.y = 210;
        QCOMPARE(verdictOf(gap), "yes sealed lock-bypassed");
    }

    void whatJumpsCouldChangeIsUnknown() {
        Level level = twoRooms();
        level.physics.gravity = {0, 980};
        level.player->mode = PlayerMode::Platformer;
        QVERIFY(verdictOf(level) == "unknown sealed" && reasonFor(level).contains("jump"));
        generated::addWall(level.walls, {256, 96}, {256, 160});
        QCOMPARE(verdictOf(level), "no sealed unreachable-marker unfinishable");
        level.player = Player{{128, 128}, 16, 2400, PlayerMode::PushOut};
        QVERIFY(verdictOf(level).startsWith("unknown") && reasonFor(level).contains("push-out"));
    }

    void enemiesAreDodgedOrNamed() {
        Level level = twoRooms(Sliding);
        level.markers.push_back({.name = "dog", .position = {400, 128}, .enemy = true});
        QCOMPARE(verdictOf(level), "yes sealed");
        level = twoRooms();
        level.markers.push_back(
            {.name = "statue", .position = {256, 128}, .enemy = true, .enemyRadius = 30, .enemySpeed = 0});
        QVERIFY(verdictOf(level) == "unknown sealed" && reasonFor(level).contains("enemies"));
    }

    void aWayThroughAMazeIsPlayed() {
        Level level = maze(30, 64, 3);
        level.markers = {{.name = "out", .position = boundsOf(level.walls).max - Vec2{32, 32}, .exit = true}};
        QVERIFY(verdictOf(level).startsWith("yes open"));
    }

    void aSearchPastItsLimitEndsWithUnknown() {
        // Forty closets take a key each, and the way out takes one more than there are.
        Dungeon dungeon{.columns = 62, .rows = 2, .exit = 61};
        for (int room = 0; room < 61; ++room) {
            dungeon.ways.push_back(
                {room, room + 1, room < 40 ? Gap : Sliding, room < 40 ? "" : "small", room >= 40});
            if (room < 40)
                dungeon.ways.push_back({room, room + 62, Sliding, "small", true});
            if (room < 20)
                dungeon.keys.emplace_back(room, "small");
        }
        QVERIFY(reasonFor(dungeon.level()).contains("limit"));
        QCOMPARE(verdictOf(dungeon.level()), "unknown sealed");
    }

    void theOverlayTellsTheKeysNeeded() {
        const Level level =
            Dungeon{4, 1, {{0, 1, Sliding, "red"}, {1, 2, Sliding, "blue"}}, {{0, "red"}, {0, "blue"}}, {}, 2}
                .level();
        const CheckReport report = reportOf(level);
        QVERIFY((report.keySets == std::vector<std::vector<std::string>>{{}, {"red"}, {"blue", "red"}}));
        QVERIFY((report.reachByKeys->mask({{0, 0}, {1024, 256}}, 4, 1, {}) ==
                 std::vector<std::uint8_t>{1, 2, 3, 0}));
    }

    void valuesAndReferencesAreChecked() {
        Level level = room();
        level.types = {{.name = "guard",
                        .fields = {{"health", ValueKind::Number, std::int64_t{10}, 0, 99},
                                   {"post", ValueKind::Reference}}}};
        level.markers = {{.name = "a",
                          .position = {50, 50},
                          .properties = {{"health", 5.5}, {"post", std::string("wall:2")}},
                          .type = "guard"}};
        QCOMPARE(summaryOf(level), "sealed");
        level.markers[0].properties = {{"health", std::int64_t{100}}, {"post", std::string("zone:2")}};
        QCOMPARE(summaryOf(level), "sealed bad-value missing-reference");
        level.types.clear();
        QCOMPARE(summaryOf(level), "sealed missing-reference");
    }
};

CAROM_TEST_SUITE(proof_test, ProofTest)
#include "proof_test.moc"
