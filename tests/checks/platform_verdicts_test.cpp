#include "scenes.h"
#include "support/courses.h"
#include "support/halls.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::generated;
using namespace carom::scenes;

class PlatformVerdictsTest : public QObject {
    Q_OBJECT

    static Level withLedges(Level level, std::initializer_list<double> heights) {
        for (const double height : heights) {
            addWall(level.walls, {320, 400 - height}, {400, 400 - height});
            level.walls.back().oneWay = true;
        }
        return level;
    }
    /// It rises 140 in a second, beside the step.
    static Level withLift(double step) {
        Level level = withLedges(hallWithStep(step), {10});
        level.movers = {{.walls = {level.walls.back().id}, .slide = {0, -140}, .wait = 0.5}};
        return level;
    }
    static Level withFerry() {
        Level level = hallWithGap(400);
        addWall(level.walls, {320, 400}, {390, 400});
        level.movers = {{.walls = {level.walls.back().id}, .slide = {330, 0}, .seconds = 3}};
        return level;
    }
    static Level withBoots(double step, Vec2 boots) {
        Level level = hallWithStep(step);
        level.player->airJumps = 1;
        level.player->locked = true;
        level.player->airJumpsNeeds = "boots";
        level.markers.push_back({.name = "boots", .position = boots, .gives = "boots"});
        return level;
    }
    static Level withCoin(Vec2 place) {
        Level level = hallWithStep(48);
        level.markers.push_back({.name = "coin", .position = place, .gives = "coin"});
        return level;
    }
    static Level withKeyOverShelf(double height) {
        Level level = withLedges(hallOver({{0, 400}, {800, 400}}), {62});
        addWall(level.walls, {600, 0}, {600, 400});
        level.movers = {{.name = "door",
                         .walls = {level.walls.back().id},
                         .slide = {0, -100},
                         .seconds = 0.3,
                         .when = MoverTrigger::Touch,
                         .needs = "red"}};
        level.markers.push_back({.position = {360, 400 - height}, .gives = "red"});
        return level;
    }
    static Level with(Level level, const std::function<void(Player&)>& change) {
        change(*level.player);
        return level;
    }
    static Level shaft(bool hasWallJump) {
        Level level = levelOf({"#  E", "#  #", "#  #", "#  #", "#  #", "#  #", "#  #", "S  #"});
        level.player->wallJump = hasWallJump ? std::optional(Vec2{260, 80}) : std::nullopt;
        return level;
    }
    static Level cliff(char aid) {
        Tiles rows{"      ", "     E", "    ##", "    ##", "    ##", "    ##", "S   ##"};
        for (std::size_t y = aid == 'H' ? 2 : 6; y < rows.size(); ++y)
            rows[y][3] = aid;
        return levelOf(rows);
    }
    /// A plate opens the gate, 500 farther on, for so long.
    static Level withTimedGate(double seconds) {
        Level level = hallWithGap(100);
        addWall(level.walls, {600, 0}, {600, 400});
        level.movers = {{.walls = {level.walls.back().id},
                         .slide = {0, -100},
                         .seconds = 0.1,
                         .when = MoverTrigger::Rule,
                         .id = 1}};
        level.zones.push_back(
            zoneOver({{80, 390}, {100, 400}}, {onTouch({acting(ActionKind::Open, "mover:1", seconds)})}));
        return level;
    }
    /// The amount in a message on a ledge or a gap.
    static double missOf(const Problem& problem) { return std::stod(problem.message.arguments.at(0)); }

private slots:
    void verdicts_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<bool>("finishable");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char* name, const Level& level, const char* problems = "") {
            QTest::newRow(name) << level << !QString(problems).contains("unfinishable") << problems;
        };
        const auto box = [](Player& player) {
            player.size = Vec2{16, 30};
            player.position.y -= 7;
            player.accel = 900;
        };
        const auto dash = [](Player& player) { player.dash = 120; };
        row("a walk", hallOver({{0, 400}, {400, 400}, {800, 400}}));
        row("a ledge within reach", hallWithStep(66));
        row("a ledge out of reach", hallWithStep(92), "unfinishable");
        row("a box's ledge within reach", with(hallWithStep(66), box));
        row("a box's ledge out of reach", with(hallWithStep(76), box), "unfinishable");
        row("a gap within reach", hallWithGap(138));
        row("a gap out of reach", hallWithGap(230), "unfinishable");
        row("the same with a dash", with(hallWithGap(230), dash));
        row("a gap too wide for a dash", with(hallWithGap(400), dash), "unfinishable");
        row("a pit that can be left",
            hallOver({{0, 400}, {320, 400}, {320, 462}, {380, 462}, {380, 400}, {800, 400}}));
        row("a pit that cannot", hallWithPit(60), "softlock");
        row("a coin within reach", withCoin({200, 320}));
        row("a coin out of reach", withCoin({200, 278}), "unreachable-marker");
        row("a tower of one-way ledges", withLedges(hallWithStep(310), {62, 124, 186, 248}));
        row("the same with one missing", withLedges(hallWithStep(310), {62, 186, 248}), "unfinishable");
        row("a lift", withLift(160));
        row("a rising lift adds to a jump", withLift(250));
        row("a lift that is too short", withLift(350), "unfinishable");
        row("a ferry", withFerry());
        row("a key above a shelf", withKeyOverShelf(134));
        row("a key too far above it", withKeyOverShelf(180), "unfinishable");
        row("boots before a high ledge", withBoots(132, {200, 392}));
        row("boots on top of it", withBoots(132, {600, 260}), "unfinishable");
        row("boots before a low one", withBoots(60, {200, 392}), "lock-bypassed");
        row("a shaft for wall jumps", shaft(true));
        row("the same without", shaft(false), "unfinishable");
        row("a ladder", cliff('H'));
        row("a spring", cliff('*'));
        row("neither", cliff(' '), "unfinishable");
        row("a timed gate", withTimedGate(4));
    }

    void verdicts() {
        QFETCH(Level, level);
        QFETCH(bool, finishable);
        QFETCH(QString, problems);
        const CheckReport report = reportOf(level);
        QCOMPARE(kindsOf(report), problems);
        QVERIFY(report.finishable == finishable);
        QCOMPARE(isSolved(level, report), finishable);
        QCOMPARE(report.proved, finishable && problems != "softlock");
    }

    void aNoNamesTheLedgeAndHowMuchItIsMissedBy() {
        const Level level = hallWithStep(112);
        const Problem problem = problemsOf(level, ProblemKind::Unfinishable).at(0);
        QVERIFY2(messageOf(problem).contains("the ledge") && messageOf(problem).endsWith("too high."),
                 qPrintable(messageOf(problem)));
        QCOMPARE(problem.walls, std::vector<WallId>{3});
        QVERIFY(distance(problem.position, {400, 288}) < 8);
        QVERIFY(reportOf(hallWithStep(112 - missOf(problem) + 1)).finishable == false);
        QVERIFY(reportOf(hallWithStep(112 - missOf(problem) - 4)).finishable == true);
    }

    void aNoNamesTheGapAndHowMuchItIsMissedBy() {
        const Problem problem = problemsOf(hallWithGap(260), ProblemKind::Unfinishable).at(0);
        QVERIFY2(messageOf(problem).contains("the gap") && messageOf(problem).endsWith("too wide."),
                 qPrintable(messageOf(problem)));
        QVERIFY(distance(problem.position, {580, 400}) < 8);
        QVERIFY(reportOf(hallWithGap(260 - missOf(problem) + 2)).finishable == false);
        QVERIFY(reportOf(hallWithGap(260 - missOf(problem) - 24)).finishable == true);
    }

    void aLedgeAsHighAsTheJumpIsCalledANarrowMiss() {
        Level level = levelOf({"    ", "   E", "  ##", "  ##", "S ##"});
        level.player->size = Vec2{24, 30};
        level.player->jump = 3 * tileSize;
        level.physics.gravity.y = 1200;
        const CheckReport report = reportOf(level);
        QCOMPARE(kindsOf(report), "not-proved");
        QVERIFY(messageOf(report.problems[0]).contains("a jump misses too narrowly"));
    }

    void aGateThatShutsTooSoonIsNeverAYes() {
        Level level = withTimedGate(1);
        level.player->jump = 0;
        addWall(level.walls, {320, 400}, {420, 400});
        const CheckReport report = reportOf(level);
        QVERIFY(report.finishable != true && !report.proved && !report.problems.empty());
    }

    void markersAndFloorsSayWhichMoveTheyNeed() {
        using enum Access::Verdict;
        Level level = hallWithCoins();
        addWall(level.walls, {100, 280}, {160, 280});
        addWall(level.walls, {20, 60}, {60, 60});
        const PlatformReach reach = *reportOf(level).platforms;
        const PlatformReach soon = *reachOfPlatformer(level);
        const auto floorAt = [](const PlatformReach& of, double y) {
            return std::ranges::find(of.floors, y, [](const auto& floor) { return floor.from.y; })->access;
        };
        QCOMPARE(reach.targets.size(), 4U);
        QVERIFY(reach.targets[1].access == Access{Reached});
        QVERIFY((reach.targets[2].access == Access{Reached, {Move::AirJumps}}));
        QVERIFY(reach.targets[3].access == Access{OutOfReach});
        QVERIFY(floorAt(reach, 400) == Access{Reached});
        QVERIFY((floorAt(reach, 280) == Access{Reached, {Move::AirJumps}}));
        QVERIFY(floorAt(reach, 60) == Access{OutOfReach});
        QVERIFY((floorAt(soon, 280) == Access{Unknown, {Move::AirJumps}}));
        QVERIFY(floorAt(soon, 60) == Access{OutOfReach});
    }

    void aLockedMoveThatIsNotNeededIsPlayedWithout() {
        const Level level = withBoots(60, {200, 330});
        const Problem problem = problemsOf(level, ProblemKind::LockBypassed).at(0);
        QCOMPARE(problem.position, (Vec2{200, 330}));
        QVERIFY(played(with(level, [](Player& player) { player.airJumps = 0; }), *problem.playtest)
                    .situation()
                    .finished);
    }

    void aWallThatCanBeJumpedLeaksAndAHigherOneDoesNot() {
        const auto yard = [](double height) {
            Level level = hallWithStep(0);
            level.walls.clear();
            addChain(level.walls, {{0, 400 - height}, {0, 400}, {800, 400}, {800, 200}});
            return level;
        };
        const CheckReport report = reportOf(yard(60));
        QVERIFY(report.sealed == false);
        QCOMPARE(kindsOf(report), "leak");
        QVERIFY(played(yard(60), *report.problems[0].playtest).positionOf(playerBody).y > 400);
        QVERIFY(reportOf(yard(100)).sealed == true && reportOf(yard(100)).proved);
    }

    void whatTheModelCannotBoundIsNeverANo() {
        Level level = hallWithStep(200);
        level.player->jump = 0;
        level.markers.push_back({.position = {100, 392},
                                 .rules = {onTouch({{.kind = ActionKind::Launch, .velocity = {0, -50}}})}});
        QVERIFY(reportOf(level).finishable == false);
        // Put off, the launch could come anywhere.
        level.markers.back().rules[0].after = 0.1;
        const CheckReport report = reportOf(level);
        QVERIFY(!report.finishable && !report.proved);
        QCOMPARE(kindsOf(report), "not-proved");
        QVERIFY(played(level, *report.problems[0].playtest).positionOf(playerBody).x > 380);
    }

    void theExampleIsProved() {
        const Level level = exampleLevel("platformer");
        const CheckReport report = reportOf(level);
        QVERIFY(isSolved(level, report) && report.proved && report.problems.empty());
        QVERIFY(report.solution->stepCount() < 30 * stepsPerSecond);
        for (const PlatformReach::Target& target : report.platforms->targets)
            QVERIFY(target.access.verdict == Access::Verdict::Reached);
        QVERIFY(*reportOf(level).solution == *report.solution);
    }

    void theSearchCanBeCancelled() {
        int polls = 0;
        QVERIFY(!checkLevel(tileCourse(1), [&](double) { return ++polls < 20; }));
        QCOMPARE(polls, 20);
        QVERIFY(!reachOfPlatformer(tileCourse(1, 2000), [](double) { return false; }));
    }
};

CAROM_TEST_SUITE(platform_verdicts_test, PlatformVerdictsTest)
#include "platform_verdicts_test.moc"
