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
        QCOMPARE(verdictOf(withKey(level, {266, 128})), "no sealed unfinishable unreachable-key");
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
        QCOMPARE(verdictOf(level), "unknown sealed not-proved");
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
        QCOMPARE(verdictOf(withKey(level, {400, 50})), "no sealed unfinishable unreachable-key");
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

    void aPlayerThatLandsOnTeleportersLeavesThemToUseThem() {
        // As in a Doom map: four lines round a landing place, of which the player overlaps all.
        Level level = Dungeon{3, 1, {}, {}, {{0, 1}}, 2}.level();
        for (const Box& line : {Box{{367, 112}, {369, 144}}, Box{{399, 112}, {401, 144}},
                                Box{{368, 111}, {400, 113}}, Box{{368, 143}, {400, 145}}})
            level.zones.push_back({"line",
                                   {line.min, {line.max.x, line.min.y}, line.max, {line.min.x, line.max.y}},
                                   Vec2{640, 128}});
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
        QVERIFY(messageOf(level, ProblemKind::Softlock).contains("take the key “idol”"));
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
        QCOMPARE(verdictOf(level), "unknown sealed not-proved");
        level.movers[1].wait = 60;
        QVERIFY(verdictOf(level).startsWith("yes sealed") && !reportOf(level).proved);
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

    void aWallHoldsAPlatformerButNotAFastPushOutPlayer() {
        Level level = twoRooms();
        level.physics.gravity = {0, 980};
        level.player->mode = PlayerMode::Platformer;
        QCOMPARE(verdictOf(level), "yes sealed");
        generated::addWall(level.walls, {256, 96}, {256, 160});
        QCOMPARE(verdictOf(level), "no sealed unreachable-marker unfinishable");
        level.player = Player{{128, 128}, 16, 2400, PlayerMode::PushOut};
        QVERIFY(verdictOf(level).startsWith("unknown") && reasonFor(level).contains("push-out"));
    }

    void enemiesChangeNoVerdict() {
        Level level = Dungeon{2, 2, {{0, 1}, {0, 2, OneWay}}, {}, {}, 1}.level();
        for (const Vec2 doorway : {Vec2{256, 128}, Vec2{128, 240}, Vec2{900, 900}})
            level.markers.push_back(
                {.name = "statue", .position = doorway, .enemy = true, .enemyRadius = 30, .enemySpeed = 0});
        QCOMPARE(verdictOf(level), "yes sealed softlock");
    }

    void aKeyThatOnlyItsOwnDoorLeadsToIsAWarning() {
        Dungeon dungeon{
            2,  2, {{0, 1, Sliding, "red"}, {0, 2}, {2, 3, Sliding, "blue"}}, {{1, "red"}, {0, "blue"}},
            {}, 2};
        QCOMPARE(verdictOf(dungeon.level()), "yes sealed unreachable-key");
        QCOMPARE(messageOf(dungeon.level(), ProblemKind::UnreachableKey),
                 "The key “red” can only be reached through “door”, which needs it.");
        dungeon.keys = {{3, "red"}, {1, "blue"}};
        QCOMPARE(verdictOf(dungeon.level()), "yes sealed unreachable-key unreachable-key");
        dungeon.keys = {{1, "red"}, {1, "blue"}}; // The blue one is only a consequence.
        QCOMPARE(verdictOf(dungeon.level()), "yes sealed unreachable-key");
        dungeon.keys = {{1, "red"}, {2, "red"}, {1, "blue"}};
        QCOMPARE(verdictOf(dungeon.level()), "yes sealed");
        dungeon.ways[0] = {1, 0, OneWay};
        QCOMPARE(messageOf(dungeon.level(), ProblemKind::UnreachableKey),
                 "The player cannot get to the key “blue”.");
    }

    void aKeyThatIsUsedBeforeAMoverSpendsItIsNoWrongNo() {
        Level level = withKey(twoRooms(Sliding, "red"), {255, 128});
        generated::addWall(level.walls, {50, 0}, {50, 10});
        level.movers.push_back({.walls = {level.walls.back().id},
                                .slide = {0, -10},
                                .when = MoverTrigger::Given,
                                .needs = "red",
                                .spends = true});
        level.markers[0].position.y = level.player->position.y;
        level.player->position.x = 130;
        QVERIFY(played(level, {{200, {{4, 0}}}}).situation().finished);
        QVERIFY(reportOf(level).finishable != false);
    }

    void aRestartIntoAShutGateRefutesNoVerdict() {
        Level level = withPlayer({20, 50});
        addChain(level.walls, {{0, 40}, {0, 0}, {600, 0}, {600, 100}, {0, 100}, {0, 60}});
        addChain(level.walls, {{25, -100}, {25, 0}});
        level.movers = {
            {.walls = {6}, .slide = {0, 100}, .seconds = 0.1, .when = MoverTrigger::Given, .needs = "s"}};
        level.markers = {{.position = {200, 50}, .gives = "s"}, {.position = {-20, 50}, .exit = true}};
        level.zones = {{.points = {{300, 0}, {340, 0}, {340, 100}, {300, 100}}}};
        for (const bool restarts : {true, false}) {
            level.zones[0].restart = restarts;
            level.zones[0].teleport = restarts ? std::nullopt : std::optional(Vec2{20, 50});
            const CheckReport report = reportOf(level);
            QVERIFY(report.sealed == true && report.finishable == false);
            const Game game = played(level, {{80, {{4, 0}}}, {60, {{-4, 0}}}});
            QVERIFY(game.positionOf(playerBody).x > 0 && !game.situation().finished);
        }
    }

    void aMarkerIsTouchedWithinItsRadiusAndNeverThroughAWall() {
        // The exit is 40 behind a doorway that is too narrow.
        Level level = roomWithDoor(20);
        level.markers = {{.name = "exit", .position = {140, 100}, .exit = true}};
        const auto verdictAt = [&](double radius) {
            level.markers[0].radius = radius;
            return verdictOf(level).remove(" tight-gap");
        };
        const QString no = "no sealed unreachable-marker unfinishable";
        QCOMPARE(verdictAt(36), no);
        QCOMPARE(verdictAt(37), "yes sealed");
        QCOMPARE(verdictAt(1e6), "yes sealed");
        level.markers[0].position = {104, 40}; // No line from the first room gets there.
        QCOMPARE(verdictAt(1e6), no);
        level.markers[0].position = {140, 40}; // One from its far corner does.
        QCOMPARE(verdictAt(1e6), "yes sealed");

        level.markers[0] = {.position = {140, 100}, .exit = true, .type = "flag"};
        level.types = {{.name = "flag", .size = 74}};
        QVERIFY(verdictOf(level).startsWith("yes"));
    }

    void aKeyIsNotTouchedThroughItsDoor() {
        Level level = withKey(twoRooms(Sliding, "red"), {266, 128});
        level.markers.back().radius = 60;
        QCOMPARE(verdictOf(level), "no sealed unfinishable unreachable-key");
        // The whole level is within the exit's radius, and the player sees it once the door is open.
        level = room();
        addChain(level.walls, {{120, 0}, {120, 200}});
        level.movers = {{.walls = {5}, .slide = {0, -200}, .when = MoverTrigger::Touch}};
        level.markers = {{.position = {170, 100}, .exit = true, .radius = 900}};
        QCOMPARE(verdictOf(level), "yes sealed");
    }

    void aKeyOrAnExitThatFillsACorridorMakesNoSoftlock() {
        Level level = withPlayer({32, 32});
        addRoom(level.walls, {{0, 0}, {900, 64}});
        addChain(level.walls, {{400, 0}, {400, 64}});
        level.walls.back().oneWay = true;
        addChain(level.walls, {{600, 0}, {600, 64}});
        level.movers = {{.walls = {6}, .slide = {0, 64}, .when = MoverTrigger::Touch, .needs = "red"}};
        level.markers = {{.position = {200, 32}, .gives = "red", .radius = 12},
                         {.position = {800, 32}, .exit = true}};
        QVERIFY(verdictOf(level) == "yes sealed" && reportOf(level).proved);
        level.markers[0].position.y = 12;
        QCOMPARE(verdictOf(level), "yes sealed softlock");
        level.markers[1].position.x = 100;
        QCOMPARE(verdictOf(level), "yes sealed");
    }

    void aSoftlockThatCannotBePlayedIsAWarning() {
        // The door before the dead end opens too little.
        Level level = Dungeon{3, 1, {{0, 1, Sliding}, {1, 2, OneWay}}, {}, {}, 0}.level();
        level.movers[0].slide.y = 20;
        QCOMPARE(verdictOf(level), "yes sealed not-proved");
        QVERIFY(messageOf(level, ProblemKind::NotProved).startsWith("There may be a softlock"));
        QVERIFY(!reportOf(level).proved && !reportOf(level).softlockFree);
    }

    void aWayBackThroughADoorThatOpensTooLittleIsNotProved() {
        Level level = Dungeon{2, 2, {{0, 1, OneWay}, {1, 3}, {3, 2}, {2, 0, Sliding}}, {}, {}, 0}.level();
        QVERIFY(reportOf(level).proved);
        level.movers[0].slide.x = 20;
        QVERIFY(verdictOf(level) == "yes sealed not-proved" && !reportOf(level).proved);
    }

    void whatIsNotProvedSaysHowFarThePlayerGot() {
        Level level = Dungeon{3, 1, {{0, 1, Sliding}, {1, 2, Sliding}}, {}, {}, 2}.level();
        level.movers[1].name = "jammed";
        level.movers[1].slide.y = 20;
        const Problem problem = problemsOf(level, ProblemKind::NotProved).at(0);
        QVERIFY(describe(problem.message).find("did not get past “jammed”. The player got to a place near") !=
                std::string::npos);
        QCOMPARE(played(level, *problem.playtest).positionOf(playerBody), problem.position);
        QVERIFY(problem.position.x > 256 && problem.path.back() == problem.position);
        level.notes.dismissed = {dismissalOf(problem)};
        QVERIFY(reportOf(level).problems.empty() && !reportOf(level).proved);
    }

    void messagesNameKeysAndWhatIsNear() {
        // With the key there is a way back, round through the door.
        Level level =
            Dungeon{2, 2, {{0, 1, OneWay}, {1, 3}, {3, 2}, {2, 0, Sliding, "red"}}, {{0, "red"}}, {}, 0}
                .level();
        level.markers[0].name.clear();
        QCOMPARE(
            messageOf(level, ProblemKind::Softlock),
            "Softlock: the player can go through the one-way wall near the key “red” without the key “red”, and then cannot finish.");
        level = twoRooms(Sliding, "red");
        level.movers[0].name.clear();
        QCOMPARE(messageOf(level, ProblemKind::MissingReference),
                 "Nothing gives the key “red”, which the door near “way out” needs.");
        generated::addWall(level.walls, {300, 200}, {300, 200});
        QVERIFY(messageOf(level, ProblemKind::ZeroLength).endsWith("has no length. This is near “way out”."));
    }

    void aDoorWithAnExactGapBesideItIsBypassed() {
        for (const MoverTrigger when : {MoverTrigger::Touch, MoverTrigger::Given, MoverTrigger::Button}) {
            Level level = withPlayer({80, 450});
            addRoom(level.walls, {{0, 0}, {160, 512}});
            addChain(level.walls, {{32, 256}, {128, 256}});
            level.movers = {{.walls = {5}, .slide = {96, 0}, .when = when, .button = "use", .needs = "red"}};
            QCOMPARE(problemsOf(withKey(level, {80, 380}), ProblemKind::LockBypassed).size(), 1U);
        }
    }

    void aSlowMoverIsWaitedFor() {
        Level level = twoRooms(Sliding);
        level.movers[0].when = MoverTrigger::Always;
        level.movers[0].seconds = 200;
        QCOMPARE(verdictOf(level), "yes sealed");
    }

    void aHopelessPlaytestIsGivenUpSoon() {
        // A slanted bar goes up and down in front of the exit, and a gate swings down behind the player.
        Level level = withPlayer({24, 64});
        addRoom(level.walls, {{0, 0}, {320, 160}});
        addChain(level.walls, {{64, 160}, {64, 0}});
        addChain(level.walls, {{32, 48}, {240, 128}});
        addChain(level.walls, {{16, 112}, {224, 64}});
        level.walls.back().oneWay = true;
        level.movers = {
            {.walls = {5}, .pivot = {64, 160}, .turn = 90, .seconds = 0.3, .when = MoverTrigger::Given},
            {.walls = {6}, .slide = {0, -64}, .seconds = 0.3}};
        level.markers = {{.position = {300, 48}, .exit = true}};
        const std::uint64_t steps = problemsOf(level, ProblemKind::NotProved).at(0).playtest->stepCount();
        QVERIFY2(steps < 60 * stepsPerSecond, QByteArray::number(steps));
    }

    void aFastPushOutPlayerIsNeverProved() {
        Level level = room();
        level.player->mode = PlayerMode::PushOut;
        QVERIFY(reportOf(level).proved);
        level.player->speed = 2400;
        QVERIFY(summaryOf(level) == "sealed not-proved" && !reportOf(level).proved);
        // At its usual speed it squeezes through a gap that is a little too narrow.
        level = roomWithHole(31.5);
        level.player->mode = PlayerMode::PushOut;
        QVERIFY(played(level, {{60, {{4, 0}}}}).positionOf(playerBody).x > 200 && !reportOf(level).proved);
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
        QCOMPARE(verdictOf(dungeon.level()), "unknown sealed not-proved");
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

#include <carom/fixes.h>
