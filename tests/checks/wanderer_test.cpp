// A yes comes with its own playtest. This tests the noes: a player that wanders at random in the real game,
// among gates thrown anywhere, must never do what the proof has ruled out. And what does not matter to the
// player must not matter to a verdict.

#include "checks/scenes.h"
#include "support/rule_scenes.h"
#include "support/suite.h"

#include <carom/level_file.h>

using namespace carom;
using namespace carom::scenes;

class WandererTest : public QObject {
    Q_OBJECT

    static int levelCount() {
        return qEnvironmentVariableIsSet("CAROM_DUNGEONS") ? qEnvironmentVariableIntValue("CAROM_DUNGEONS")
                                                           : 150;
    }

    /// What the player has done that the report rules out. Empty if nothing.
    static QByteArray refutationOf(const Level& level, const CheckReport& report, Game game, bool isTrapped,
                                   Random& random) {
        for (int turn = 0; turn < 300; ++turn) {
            // Running along a wall is how a body gets into the end of a one-way wall.
            const Wall& wall = level.walls[random.below(level.walls.size())];
            const Marker& marker = level.markers[random.below(level.markers.size())];
            const std::array headings{normalized(wall.to - wall.from), normalized(wall.from - wall.to),
                                      normalized(marker.position - game.positionOf(playerBody)),
                                      random.direction(), random.direction()};
            Input input{headings[random.below(headings.size())] *
                        (level.player->speed / stepsPerSecond / (random.below(4) == 0 ? 1 : 5))};
            if (random.below(3) == 0)
                input.buttons = {"use"};
            for (int step = random.below(12); step >= 0; --step)
                game.step(input);
            if (report.sealed == true && !Box::around({120, 120}, 150).contains(game.positionOf(playerBody)))
                return "it got out";
        }
        if (game.situation().finished && (report.finishable == false || isTrapped))
            return isTrapped ? "it finished from a softlock" : "it finished";
        for (const Problem& problem : report.problems) {
            const auto isTakenThere = [&](const Marker& marker) {
                return marker.position == problem.position && !marker.gives.empty() &&
                       game.isTaken(marker.id);
            };
            if ((problem.kind == ProblemKind::UnreachableMarker ||
                 problem.kind == ProblemKind::UnreachableKey) &&
                std::ranges::count(level.markers, problem.position, &Marker::position) == 1 &&
                std::ranges::any_of(level.markers, isTakenThere))
                return "it took an unreachable key";
        }
        return {};
    }

    static Action randomAction(const Level& level, Random& random) {
        using enum ActionKind;
        const double seconds = std::array{0.0, 0.0, 0.02, 1.0}[random.below(4)];
        const char* counter = random.below(2) == 0 ? "a" : "c";
        const int kind = random.below(level.movers.empty() ? 7 : 12);
        if (kind >= 7)
            return generated::acting(std::array{Open, Close, Toggle, Hide, Show}[kind - 7],
                                     "mover:" + std::to_string(1 + random.below(level.movers.size())),
                                     seconds);
        return std::array{generated::adding(counter, random.below(4) == 0 ? -1 : 1),
                          generated::setting(counter, random.below(3)),
                          generated::hurting(),
                          generated::acting(Checkpoint, "marker:1"),
                          generated::acting(random.below(2) == 0 ? Hide : Show,
                                            "marker:" + std::to_string(1 + random.below(3)), seconds),
                          generated::sendingTo(random.within({{30, 30}, {210, 210}})),
                          generated::acting(random.below(4) == 0 ? Lose : Hide, "marker:2")}[kind];
    }

    /// Of every kind, on things that overlap each other and the gates.
    static void addRules(Level& level, Random& random) {
        level.player->health = 1 + random.below(2);
        const auto rule = [&](RuleTrigger on) {
            Rule made{.on = on,
                      .once = random.below(4) == 0,
                      .after = random.below(6) == 0 ? 0.1 : 0,
                      .then = {randomAction(level, random)}};
            if (made.then[0].kind == ActionKind::Lose)
                made.then[0].target.clear();
            if (on == RuleTrigger::Conditions || random.below(3) == 0)
                (random.below(3) == 0 ? made.below : made.atLeast)["c"] = 1 + random.below(2);
            return made;
        };
        for (Mover& mover : level.movers) {
            mover.when = random.below(2) == 0 ? MoverTrigger::Rule : mover.when;
            if (random.below(4) == 0)
                mover.rules = {rule(RuleTrigger::Touch)};
        }
        for (int plate = 0; plate < 3; ++plate) {
            const Vec2 corner = random.within({{0, 0}, {220, 220}});
            level.zones.push_back(
                generated::zoneOver({corner, corner + Vec2{20, random.below(3) == 0 ? 200.0 : 20.0}},
                                    {rule(random.below(5) == 0 ? RuleTrigger::Leave : RuleTrigger::Touch)}));
        }
        if (!level.movers.empty() && random.below(4) == 0)
            level.markers[0].rides = "mover:1";
        if (random.below(2) == 0)
            level.rules = {rule(RuleTrigger::Conditions)};
        if (random.below(3) == 0) {
            level.markers[2].exit = false;
            level.markers[2].rules = {
                generated::onTouch({generated::acting(ActionKind::Finish)}, {{"c", 1}})};
        }
    }

    static QByteArray verdictsOf(const Level& level) {
        const CheckReport report = reportOf(level);
        QByteArray text;
        for (const std::optional<bool> verdict : {report.sealed, report.finishable, report.softlockFree})
            text += !verdict ? "unknown " : *verdict ? "yes " : "no ";
        return text;
    }

    /// Movers keep their order, since that says which is first to spend a key.
    static Level reordered(Level level, Random& random) {
        const auto shuffle = [&](auto& things) {
            for (std::size_t left = things.size(); left > 1; --left)
                std::swap(things[left - 1], things[random.below(left)]);
        };
        for (Wall& wall : level.walls)
            wall.id = 1000 - wall.id;
        for (Mover& mover : level.movers) {
            std::ranges::transform(mover.walls, mover.walls.begin(), [](WallId id) { return 1000 - id; });
            shuffle(mover.walls);
        }
        shuffle(level.walls);
        shuffle(level.markers);
        return level;
    }

    static Level withThingsFarAway(Level level) {
        addRoom(level.walls, {{9000, 9000}, {9300, 9200}});
        addChain(level.walls, {{9100, 9000}, {9100, 9200}});
        level.movers.push_back({.walls = {level.walls.back().id}, .slide = {0, 100}});
        level.markers.push_back({.position = {9200, 9100}, .enemy = true});
        level.markers.push_back({.position = {9050, 9100}, .gives = "coin"});
        return level;
    }

private slots:
    void nothingThatHappensWasRuledOut_data() {
        QTest::addColumn<bool>("hasRules");
        QTest::newRow("keys and doors") << false;
        QTest::newRow("rules") << true;
    }
    void nothingThatHappensWasRuledOut() {
        QFETCH(bool, hasRules);
        std::map<std::optional<bool>, int> verdicts;
        for (int seed = 0; seed < levelCount(); ++seed) {
            Random random(seed);
            Level level = tangle(random);
            level.player->speed = 2400;
            QVERIFY(!numberThings(level));
            if (hasRules)
                addRules(level, random);
            const CheckReport report = reportOf(level);
            const QByteArray context = "seed " + QByteArray::number(seed) + ": ";
            ++verdicts[report.finishable];
            QVERIFY2(!report.solution || played(level, *report.solution).situation().finished, context);
            QByteArray refutation = refutationOf(level, report, Game(level), false, random);
            for (const Problem& problem : report.problems) {
                if (problem.kind == ProblemKind::Softlock)
                    refutation += refutationOf(level, report, played(level, *problem.playtest), true, random);
            }
            QVERIFY2(refutation.isEmpty(), context + refutation);
            const bool isWarned =
                std::ranges::count(report.problems, ProblemKind::NotProved, &Problem::kind) > 0;
            const bool isDecided = report.sealed && (report.finishable == false || report.softlockFree);
            QVERIFY2((isWarned || isDecided) && !(isWarned && report.proved), context);
        }
        QVERIFY(verdicts[true] > levelCount() / (hasRules ? 8 : 5) && verdicts[false] > levelCount() / 10 &&
                verdicts[std::nullopt] < levelCount() / 5);
    }

    void orderIdsAndFarThingsChangeNoVerdict() {
        for (int seed = 0; seed < levelCount() / 3; ++seed) {
            Random random(seed);
            const Level level = tangle(random);
            const QByteArray context = "seed " + QByteArray::number(seed) + ": ";
            const QByteArray verdicts = context + verdictsOf(level);
            QCOMPARE(context + verdictsOf(reordered(level, random)), verdicts);
            QCOMPARE(context + verdictsOf(withThingsFarAway(level)), verdicts);
        }
    }
};

CAROM_TEST_SUITE(wanderer_test, WandererTest)
#include "wanderer_test.moc"
