// The proof of rules against a plain search of a dungeon's graph. That search has its own reading of the
// rules, and tries every order in which they can be set off.

#include "checks/scenes.h"
#include "support/rule_dungeon.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::generated;

namespace {

struct WiredDungeon {
    Dungeon rooms;
    Level level;
    std::vector<int> roomOfPlate;
    std::map<std::size_t, std::string> doorOfWay;
};

class PlainSearch {
public:
    explicit PlainSearch(const WiredDungeon& dungeon) : dungeon_(dungeon), level_(dungeon.level) {
        std::map<State, std::vector<State>> sources;
        std::vector<State> finishing;
        for (std::vector open{*states_.emplace().first}; !open.empty();) {
            const State state = open.back();
            open.pop_back();
            for (const State& next : movesFrom(state)) {
                if (next.isWon)
                    finishing.push_back(state);
                if (next.isWon || next.isLost)
                    continue;
                sources[next].push_back(state);
                if (states_.insert(next).second)
                    open.push_back(next);
            }
        }
        while (!finishing.empty()) {
            const State state = finishing.back();
            finishing.pop_back();
            if (canFinish_.insert(state).second)
                finishing.insert(finishing.end(), sources[state].begin(), sources[state].end());
        }
    }

    bool isFinishable() const { return canFinish_.contains({}); }
    bool hasSoftlock() const { return isFinishable() && canFinish_.size() < states_.size(); }

private:
    struct State {
        int room = 0;
        int checkpoint = 0;
        int damage = 0;
        std::map<std::string, int> counters;
        std::set<std::string> open;
        std::set<const Rule*> spent;
        std::string closing; ///< The door whose time is running.
        bool isWon = false;
        bool isLost = false;
        // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
        auto operator<=>(const State&) const = default;
    };

    static bool holds(const Rule& rule, const State& state) {
        const auto isReached = [&](const auto& condition) {
            return state.counters.contains(condition.first) &&
                   std::cmp_greater_equal(state.counters.at(condition.first), condition.second);
        };
        return !state.spent.contains(&rule) && std::ranges::all_of(rule.atLeast, isReached) &&
               std::ranges::none_of(rule.below, isReached);
    }

    void fire(const Rule& rule, int room, State& state) const {
        const State before = state;
        if (rule.once)
            state.spent.insert(&rule);
        for (const Action& action : rule.then)
            apply(action, room, state);
        std::erase_if(state.counters, [](const auto& counter) { return counter.second <= 0; });
        for (const Rule& own : level_.rules) {
            if (!holds(own, before) && holds(own, state))
                fire(own, room, state);
        }
    }

    void apply(const Action& action, int room, State& state) const {
        using enum ActionKind;
        if (action.kind == Add || action.kind == Set) {
            int& count = state.counters[action.counter];
            count = (action.kind == Add ? count : 0) + static_cast<int>(action.amount);
        } else if (action.kind <= Show) {
            const bool opens = action.kind == Open || action.kind == Hide ||
                               (action.kind == Toggle && !state.open.contains(action.target));
            opens ? void(state.open.insert(action.target)) : void(state.open.erase(action.target));
            state.closing = action.seconds > 0               ? action.target
                            : state.closing == action.target ? ""
                                                             : state.closing;
        } else if (action.kind == Checkpoint) {
            state.checkpoint = room;
        } else if (action.kind == Hurt && ++state.damage >= level_.player->health) {
            state.damage = 0;
            state.room = state.checkpoint;
        } else if (action.kind == Teleport) {
            state.room = static_cast<int>(action.to->y / Dungeon::roomSize) * dungeon_.rooms.columns +
                         static_cast<int>(action.to->x / Dungeon::roomSize);
        }
        state.isWon = state.isWon || action.kind == Finish;
        state.isLost = state.isLost || action.kind == Lose;
    }

    std::vector<State> movesFrom(const State& state) const {
        std::vector<State> moves;
        const auto touch = [&](const Rules& rules) {
            State& next = moves.emplace_back(state);
            for (const Rule& rule : rules) {
                if (holds(rule, next))
                    fire(rule, state.room, next);
            }
        };
        if (state.room == dungeon_.rooms.exit)
            touch(level_.markers.back().rules);
        for (std::size_t plate = 0; plate < level_.zones.size(); ++plate) {
            if (dungeon_.roomOfPlate[plate] == state.room)
                touch(level_.zones[plate].rules);
        }
        if (!state.closing.empty()) {
            State& later = moves.emplace_back(state);
            later.open.erase(std::exchange(later.closing, {}));
        }
        for (std::size_t index = 0; index < dungeon_.rooms.ways.size(); ++index) {
            const Dungeon::Way& way = dungeon_.rooms.ways[index];
            const bool isHere =
                way.from == state.room || (way.to == state.room && way.kind != Dungeon::Way::Kind::OneWay);
            if (isHere &&
                (!dungeon_.doorOfWay.contains(index) || state.open.contains(dungeon_.doorOfWay.at(index))))
                moves.emplace_back(state).room = way.from + way.to - state.room;
        }
        return moves;
    }

    const WiredDungeon& dungeon_;
    const Level& level_;
    std::set<State> states_;
    std::set<State> canFinish_;
};

Rules randomPlate(Random& random, const WiredDungeon& dungeon, bool mayBeTimed) {
    using enum ActionKind;
    const auto door = [&](ActionKind ifItSlides, ActionKind ifNot, double seconds = 0) {
        const std::size_t index = random.below(dungeon.level.movers.size());
        return acting(dungeon.level.movers[index].slide == Vec2{} ? ifNot : ifItSlides, linkToDoor(index),
                      seconds);
    };
    Rule coin = onTouch({adding("coin")});
    coin.once = true;
    switch (random.below(mayBeTimed ? 16 : 12)) {
    case 0:
    case 1:
        return {onTouch({door(Open, Hide)})};
    case 2:
        return {onTouch({door(Toggle, Hide), door(Toggle, Show)})};
    case 3:
        return {onTouch({door(Open, Hide), door(Close, Show)})};
    case 4:
        return {onTouch({adding("coin", -2), door(Open, Hide)}, {{"coin", 2}})};
    case 5:
        return {onTouch({setting("lever", random.below(2))})};
    case 6:
        return {{.on = RuleTrigger::Touch, .below = {{"lever", 1}}, .then = {door(Open, Hide)}}};
    case 7:
        return {onTouch({random.below(4) == 0 ? acting(Lose) : hurting()})};
    case 8:
        return {onTouch({random.below(2) == 0
                             ? acting(Checkpoint)
                             : sendingTo(dungeon.rooms.cornerOf(random.below(6)) + Vec2{128, 128})})};
    case 9:
    case 10:
    case 11:
        return {coin};
    default:
        return {onTouch({door(Open, Hide, 120)})};
    }
}

WiredDungeon randomWiredDungeon(Random& random) {
    using enum Dungeon::Way::Kind;
    WiredDungeon dungeon;
    Dungeon& rooms = dungeon.rooms;
    rooms.exit = 1 + random.below(5);
    // In the order in which the level has their doors.
    for (int room = 0; room < 6; ++room) {
        for (const int other : {room % 3 < 2 ? room + 1 : 6, room + 3}) {
            if (other >= 6)
                continue;
            Dungeon::Way way{room, other,
                             room == 1 ? Sliding
                                       : std::array{Gap, Gap, Sliding, Sliding, OneWay}[random.below(5)]};
            if (random.below(3) == 0)
                std::swap(way.from, way.to);
            if (way.kind == Sliding)
                dungeon.doorOfWay.emplace(rooms.ways.size(), linkToDoor(dungeon.doorOfWay.size()));
            rooms.ways.push_back(way);
        }
    }
    Level& level = dungeon.level = rooms.level();
    level.player->health = 1 + random.below(2);
    for (Mover& door : level.movers) {
        door.id = &door - level.movers.data() + 1;
        door.when = MoverTrigger::Rule;
        door.seconds = 0.02;
        door.slide = random.below(3) == 0 ? Vec2{} : door.slide;
    }
    for (int plate = 0; plate < 18; ++plate) {
        if (random.below(5) >= 3)
            continue;
        const bool mayBeTimed = level.zones.empty();
        dungeon.roomOfPlate.push_back(plate / 3);
        level.zones.push_back(plateIn(rooms, plate / 3, plate % 3, randomPlate(random, dungeon, mayBeTimed)));
    }
    level.markers.back().exit = false;
    level.markers.back().rules = {onTouch({acting(ActionKind::Finish)}, {{"coin", 1 + random.below(2)}})};
    if (random.below(2) == 0)
        level.markers.back().rules[0].atLeast.clear();
    if (level.movers[0].slide != Vec2{})
        level.rules = {{.atLeast = {{random.below(2) == 0 ? "coin" : "lever", 1}},
                        .then = {acting(ActionKind::Toggle, linkToDoor(0))}}};
    return dungeon;
}

} // namespace

class RuleDungeonTest : public QObject {
    Q_OBJECT

private slots:
    void theProofAgreesWithASearchOfEveryOrder() {
        const int count = qEnvironmentVariableIsSet("CAROM_DUNGEONS")
                              ? qEnvironmentVariableIntValue("CAROM_DUNGEONS")
                              : 300;
        std::map<std::pair<bool, bool>, int> seen;
        QStringList undecided;
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const WiredDungeon dungeon = randomWiredDungeon(random);
            const PlainSearch truth(dungeon);
            const CheckReport report = scenes::reportOf(dungeon.level);
            const QByteArray context =
                "seed " + QByteArray::number(seed) + ' ' + describe(finishingVerdictOf(report)).c_str();
            QVERIFY2(report.sealed == true && report.finishable != !truth.isFinishable(), context);
            QVERIFY2(report.softlockFree != truth.hasSoftlock(), context);
            QVERIFY2(!report.solution || scenes::played(dungeon.level, *report.solution).situation().finished,
                     context);
            if (!report.finishable || (*report.finishable && !report.softlockFree))
                undecided << QString::number(seed) + ' ' +
                                 describe(std::ranges::find(report.problems, ProblemKind::NotProved,
                                                            &Problem::kind)
                                              ->message)
                                     .c_str();
            ++seen[{truth.isFinishable(), truth.hasSoftlock()}];
        }
        QVERIFY2(undecided.empty(), qPrintable(undecided.join('\n')));
        QVERIFY(seen.size() == 3 &&
                std::ranges::all_of(seen, [&](const auto& kind) { return kind.second > count / 10; }));
    }

    void aKeepOfSwitchesAndCoinsIsProved() {
        for (const ActionKind switches : {ActionKind::Open, ActionKind::Toggle}) {
            const Level level = withSwitchesAndCoins(keep(10, 8, 2), switches);
            const CheckReport report = scenes::reportOf(level);
            QVERIFY(report.proved);
            QCOMPARE(scenes::played(level, *report.solution).counter("coin"), 200U);
        }
    }

    void aKeepOfTimedGatesAndCoinsIsFinished() {
        for (const int seed : {2, 3}) {
            const Level level = withSwitchesAndCoins(keep(10, 8, seed), ActionKind::Open, 5);
            const CheckReport report = scenes::reportOf(level);
            QCOMPARE(report.finishable, std::optional(true));
            QVERIFY(scenes::played(level, *report.solution).situation().finished);
        }
    }
};

CAROM_TEST_SUITE(rule_dungeon_test, RuleDungeonTest)
#include "rule_dungeon_test.moc"
