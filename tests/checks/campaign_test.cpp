// The proof of a campaign whose player walks, and of a course of golf.

#include "checks/scenes.h"
#include "support/campaigns.h"
#include "support/suite.h"

#include <set>

namespace carom {
namespace {

using generated::RoomWorld;

/// What a plain search of all states finds. It has its own reading of doors and keys.
struct PlainVerdict {
    bool finishable = false;
    bool hasSoftlock = false;
    std::set<std::string> levels;
};

PlainVerdict plainSearchOf(const RoomWorld& world) {
    // The level, the room, the keys in hand, and a bit for each room whose key is gone and whose door is paid
    // for.
    using State = std::tuple<int, int, std::array<int, 2>, unsigned, unsigned>;
    std::vector<State> states{{}};
    std::map<State, std::size_t> numbers{{{}, 0}};
    std::vector<std::vector<std::size_t>> sources(1);
    std::vector<std::size_t> winners;
    PlainVerdict verdict;
    for (std::size_t next = 0; next < states.size(); ++next) {
        const auto [level, at, keys, taken, paid] = State(states[next]);
        const auto reach = [&](const State& state) {
            const auto [place, isNew] = numbers.try_emplace(state, states.size());
            if (isNew) {
                states.push_back(state);
                sources.emplace_back();
            }
            sources[place->second].push_back(next);
        };
        const std::vector<RoomWorld::Room>& rooms = world.levels[level];
        const RoomWorld::Room& room = rooms[at];
        verdict.levels.insert(RoomWorld::nameOf(level));
        if (room.endsGame)
            winners.push_back(next);
        if (room.toLevel >= 0)
            reach({room.toLevel, room.toRoom, keys, taken, paid});
        if (const unsigned bit = 1U << (3 * level + at); room.key >= 0 && (taken & bit) == 0) {
            std::array more = keys;
            ++more.at(room.key);
            reach({level, at, more, taken | bit, paid});
        }
        for (const int to : {at - 1, at + 1}) {
            if (to < 0 || to == std::ssize(rooms))
                continue;
            using enum RoomWorld::Gap;
            const RoomWorld::Room& gap = rooms[std::max(at, to)];
            const unsigned bit = 1U << (3 * level + std::max(at, to));
            const bool hasKey = keys.at(gap.doorKey) > 0;
            if (gap.gap == Open || (gap.gap == OneWay && to > at) || (gap.gap == Door && hasKey) ||
                (paid & bit) != 0)
                reach({level, to, keys, taken, paid});
            if (gap.gap == SpendingDoor && hasKey && (paid & bit) == 0) {
                std::array fewer = keys;
                --fewer.at(gap.doorKey);
                reach({level, at, fewer, taken, paid | bit});
            }
        }
    }
    std::set<std::size_t> canWin;
    while (!winners.empty()) {
        const std::size_t state = winners.back();
        winners.pop_back();
        if (canWin.insert(state).second)
            winners.insert(winners.end(), sources[state].begin(), sources[state].end());
    }
    verdict.finishable = canWin.contains(0);
    verdict.hasSoftlock = verdict.finishable && canWin.size() < states.size();
    return verdict;
}

/// The key lies in the first of three levels, and the last wants it.
RoomWorld keyTwoLevelsBack() {
    return {{{{.key = 0, .toLevel = 1}},
             {{.toLevel = 0}, {.gap = RoomWorld::Gap::OneWay, .toLevel = 2}},
             {{.toLevel = 1, .toRoom = 1}, {.gap = RoomWorld::Gap::Door, .endsGame = true}}}};
}

/// Two rooms whose frames touch at a doorway. The exit is in the second.
Campaign roomsSideBySide() {
    const Player walker{.radius = 12};
    Campaign campaign;
    generated::addLevel(campaign, "west",
                        generated::tiled({"#######", "#k    #", "#      ", "#@    #", "#######"}, walker),
                        Vec2{});
    generated::addLevel(campaign, "east",
                        generated::tiled({"#######", "# #   #", "  D  E#", "# #   #", "#######"}, walker),
                        Vec2{224, 0});
    return campaign;
}

} // namespace

class CampaignProofTest : public QObject {
    Q_OBJECT
private slots:
    void agreesWithAPlainSearch() {
        const int count = qEnvironmentVariableIsSet("CAROM_DUNGEONS")
                              ? qEnvironmentVariableIntValue("CAROM_DUNGEONS")
                              : 300;
        std::array<int, 3> seen{};
        int undecided = 0;
        for (int seed = 1; seed <= count; ++seed) {
            scenes::Random random(seed);
            const RoomWorld world = RoomWorld::random(random);
            const PlainVerdict plain = plainSearchOf(world);
            const Campaign campaign = world.campaign();
            const CheckReport report = scenes::reportOf(campaign);
            const QByteArray where = QString("seed %1: %2").arg(seed).arg(scenes::kindsOf(report)).toUtf8();
            ++seen.at(!plain.finishable ? 0 : plain.hasSoftlock ? 1 : 2);
            // A door that is not paid for can be raced through, which only the proof knows of.
            if (!report.finishable || (plain.finishable && !report.softlockFree)) {
                ++undecided;
                continue;
            }
            QVERIFY2(report.finishable == plain.finishable, where);
            QVERIFY2(!plain.finishable || scenes::isSolved(campaign, report), where);
            QVERIFY2(!plain.finishable || report.softlockFree == !plain.hasSoftlock, where);
            for (const LevelAccess& level : report.levels)
                QVERIFY2(level.isReachable.value_or(false) == plain.levels.contains(level.name), where);
        }
        qInfo("Unfinishable %d, with a softlock %d, without %d. Not proved: %d.", seen[0], seen[1], seen[2],
              undecided);
        QVERIFY(std::ranges::min(seen) > count / 20);
        QVERIFY(undecided <= count / 50);
    }

    void playsIntoASoftlockAcrossLevels() {
        const Campaign campaign = keyTwoLevelsBack().campaign();
        const CheckReport report = scenes::reportOf(campaign);
        QCOMPARE(scenes::kindsOf(report), "softlock");
        const Problem& trap = report.problems.front();
        QCOMPARE(
            scenes::messageOf(trap),
            "Softlock: the player can go from “level 1” to “level 2” without the key “key 0” from “level 0”, and then cannot finish.");
        QCOMPARE(trap.level, "level 2");
        const Game stuck = scenes::played(campaign, *trap.playtest);
        QCOMPARE(stuck.level(), 2);
        QCOMPARE(stuck.counter("key 0"), 0);
        QVERIFY(scenes::isSolved(campaign, report) && !report.proved);
    }

    void playsIntoASoftlockWithinALaterLevel() {
        RoomWorld world = keyTwoLevelsBack();
        world.levels[1][1].gap = RoomWorld::Gap::Open;
        world.levels[2].push_back({.gap = RoomWorld::Gap::OneWay});
        const Campaign campaign = world.campaign();
        const CheckReport report = scenes::reportOf(campaign);
        QCOMPARE(scenes::kindsOf(report), "softlock");
        const Game stuck = scenes::played(campaign, *report.problems.front().playtest);
        QCOMPARE(stuck.level(), 2);
        QVERIFY(stuck.positionOf(playerBody).x > 600);
    }

    void tellsTheOrderAndWhatIsOutOfReach() {
        using enum RoomWorld::Gap;
        const RoomWorld world{{{{.toLevel = 1},
                                {.gap = Door, .toLevel = 2},
                                {.gap = Door, .doorKey = 1, .key = 1, .toLevel = 3}},
                               {{.key = 0, .toLevel = 0}},
                               {{.endsGame = true}},
                               {{.toLevel = 0}},
                               {{}}}};
        const CheckReport report = scenes::reportOf(world.campaign());
        QStringList order;
        for (const LevelAccess& level : report.levels)
            order << QString("%1:%2:%3:%4")
                         .arg(level.name.c_str())
                         .arg(level.stage)
                         .arg(level.needs.size())
                         .arg(level.gives.size());
        QCOMPARE(order.join(", "),
                 "level 0:1:0:0, level 1:1:0:1, level 2:2:1:0, level 3:0:0:0, level 4:0:0:0");
        QCOMPARE(scenes::kindsOf(report),
                 "unreachable-marker unreachable-marker unreachable-level unreachable-level");
        QCOMPARE(scenes::messageOf(report.problems[0]), "The player cannot get to the key “key 1”.");
        QCOMPARE(scenes::messageOf(report.problems[3]),
                 "No exit and no open edge leads to the level “level 4”.");
    }

    void crossesEdges() {
        Campaign campaign = roomsSideBySide();
        CheckReport report = scenes::reportOf(campaign);
        QCOMPARE(scenes::kindsOf(report), "");
        QVERIFY(report.proved && scenes::isSolved(campaign, report));

        campaign.levels[1].position = Vec2{224, 32};
        report = scenes::reportOf(campaign);
        QCOMPARE(report.finishable, false);
        QCOMPARE(report.sealed, true);
        campaign.levels[1].position = Vec2{256, 0};
        QCOMPARE(scenes::kindsOf(scenes::reportOf(campaign)), "leak unfinishable unreachable-level");
    }

    void heedsFloorsAcrossTheEdge_data() {
        QTest::addColumn<double>("west");
        QTest::addColumn<double>("east");
        QTest::addColumn<bool>("crosses");
        QTest::newRow("a step") << 0.0 << 16.0 << true;
        QTest::newRow("a cliff") << 0.0 << 500.0 << false;
        QTest::newRow("a pit") << -500.0 << 0.0 << false;
        QTest::newRow("one cellar") << -500.0 << -500.0 << true;
        QTest::newRow("a drop") << 500.0 << 0.0 << true;
    }
    void heedsFloorsAcrossTheEdge() {
        QFETCH(const double, west);
        QFETCH(const double, east);
        QFETCH(const bool, crosses);
        Campaign campaign = roomsSideBySide();
        for (const auto& [name, height] : {std::pair("west", west), std::pair("east", east)}) {
            const Floor floor{.points = {{0, 0}, {224, 0}, {224, 160}, {0, 160}}, .height = height};
            if (height != 0)
                generated::editLevel(campaign, name, [&](Level& level) { level.floors = {floor}; });
            generated::editLevel(campaign, name, [](Level& level) {
                if (level.player)
                    level.player->step = 24;
            });
        }
        Game game(campaign);
        game.player()->position = {150, 80};
        for (int step = 0; step < 25; ++step)
            game.step({.move = {4, 0}});
        QCOMPARE(game.level(), crosses ? 1U : 0U);
        const CheckReport report = scenes::reportOf(campaign);
        QCOMPARE(report.finishable, crosses);
        // The key can be left behind the drop.
        if (crosses)
            QCOMPARE(report.softlockFree, west <= east);
    }

    void heedsADoorOnTheEdge_data() {
        QTest::addColumn<QString>("owner");
        QTest::addColumn<bool>("hasKey");
        for (const char* owner : {"west", "east"}) {
            QTest::addRow("%s, with the key", owner) << owner << true;
            QTest::addRow("%s, without", owner) << owner << false;
        }
    }
    void heedsADoorOnTheEdge() {
        QFETCH(const QString, owner);
        QFETCH(const bool, hasKey);
        Campaign campaign = roomsSideBySide();
        generated::editLevel(campaign, "east", [](Level& level) {
            level.movers.clear();
            level.walls.pop_back();
        });
        generated::editLevel(campaign, owner.toStdString(), [&](Level& level) {
            const double x = owner == "west" ? 224 : 0;
            level.walls.push_back({1000, {x, 64}, {x, 96}});
            level.movers.push_back({.walls = {1000},
                                    .slide = {0, -32},
                                    .when = MoverTrigger::Touch,
                                    .wait = 3,
                                    .needs = hasKey ? "key" : "other"});
        });
        const CheckReport report = scenes::reportOf(campaign);
        QCOMPARE(report.finishable, hasKey);
        QCOMPARE(report.proved && scenes::isSolved(campaign, report), hasKey);
    }

    void findsALeakBehindAnotherEntrance() {
        RoomWorld world = keyTwoLevelsBack();
        world.levels[1][1].gap = RoomWorld::Gap::Open;
        Campaign campaign = world.campaign();
        generated::editLevel(campaign, "level 2",
                             [](Level& level) { level.walls.erase(level.walls.begin() + 1); });
        const CheckReport report = scenes::reportOf(campaign);
        QCOMPARE(report.sealed, false);
        QCOMPARE(report.problems.front().level, "level 2");
        // It is played through the door, from where a plain route leads out.
        const Game beyond = scenes::played(campaign, *report.problems.front().playtest);
        QVERIFY(beyond.level() == 2 && beyond.positionOf(playerBody).x > 300);
    }

    void reportsExitsThatLeadNowhereAndMissingLevels() {
        Campaign campaign = keyTwoLevelsBack().campaign();
        generated::editLevel(campaign, "level 0",
                             [](Level& level) { level.markers.back().arrivesAt = "porch"; });
        setLevel(campaign.levels[2], Error{.message = {"It is gone."}});
        const CheckReport report = scenes::reportOf(campaign);
        QCOMPARE(scenes::messageOf(report.problems[0]), "The level “level 2” could not be read. It is gone.");
        QCOMPARE(scenes::messageOf(report.problems[1]),
                 "This exit leads nowhere. The level “level 1” has no marker “porch”.");
        QCOMPARE(report.problems[1].level, "level 0");
        QVERIFY(!report.proved && !report.finishable);
    }

    void keysDoNotTravelIntoAFreshLevel() {
        Campaign campaign = keyTwoLevelsBack().campaign();
        campaign.levels[2].fresh = true;
        QCOMPARE(scenes::reportOf(campaign).finishable, false);
    }

    void countsCoinsOverLevels() {
        RoomWorld world{{{{.key = 0, .toLevel = 1}}, {{.key = 0, .toLevel = 2}}, {{.key = 0}}}};
        for (const std::uint64_t wanted : {1, 3, 4}) {
            Campaign campaign = world.campaign();
            generated::editLevel(campaign, "level 2", [&](Level& level) {
                level.markers.back().rules = {{.on = RuleTrigger::Touch,
                                               .atLeast = {{"key 0", wanted}},
                                               .then = {{ActionKind::Finish}}}};
            });
            const CheckReport report = scenes::reportOf(campaign);
            QCOMPARE(report.finishable, wanted < 4);
            QCOMPARE(report.softlockFree, wanted == 4 ? std::nullopt : std::optional(wanted == 1));
        }
    }

    void anEditGivesTheVerdictOfAFreshProof() {
        CampaignChecker checker;
        for (int seed = 1; seed <= 40; ++seed) {
            scenes::Random random(seed);
            RoomWorld world = RoomWorld::random(random);
            for (int edit = 0; edit < 4; ++edit) {
                RoomWorld::Room& room =
                    world.levels[random.below(static_cast<int>(world.levels.size()))].back();
                room.key = random.below(3) - 1;
                room.gap = static_cast<RoomWorld::Gap>(random.below(4));
                const CheckReport again = checker.check(world.campaign()).value();
                const CheckReport fresh = scenes::reportOf(world.campaign());
                QCOMPARE(scenes::kindsOf(again), scenes::kindsOf(fresh));
                QCOMPARE(again.finishable, fresh.finishable);
            }
        }
    }

    void goesOnAfterItWasCancelled() {
        const Campaign campaign = keyTwoLevelsBack().campaign();
        CampaignChecker checker;
        std::optional<CheckReport> report;
        int cancelled = -1;
        for (; !report; ++cancelled)
            report = checker.check(campaign,
                                   [left = cancelled + 1](double /*share*/) mutable { return left-- > 0; });
        QVERIFY(cancelled > 5);
        QCOMPARE(scenes::kindsOf(*report), "softlock");
    }

    void playsACourseOfGolf() {
        Campaign course;
        generated::addLevel(course, "first", generated::golfHole("second", 2));
        generated::addLevel(course, "second", generated::golfHole("", 3));
        const CheckReport report = scenes::reportOf(course);
        QVERIFY2(report.proved && scenes::isSolved(course, report), qPrintable(scenes::kindsOf(report)));
        const std::vector<Score> card = scenes::played(course, *report.solution).scoreCard();
        QCOMPARE(card.size(), 2);
        QCOMPARE(card[0].shots + card[1].shots, report.shots.size());
        QCOMPARE(card[1].par, 3);
        QCOMPARE(report.shots.back().level, "second");
    }
};

} // namespace carom

CAROM_TEST_SUITE(campaign_test, carom::CampaignProofTest)
#include "campaign_test.moc"
