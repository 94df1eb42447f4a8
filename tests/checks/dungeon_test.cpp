// The proof against a plain search of a dungeon's graph, which knows nothing of walls, or of the enemy in
// each room.

#include "checks/scenes.h"
#include "support/dungeon.h"
#include "support/suite.h"

using namespace carom;
using generated::Dungeon;

namespace {

class GraphSearch {
public:
    explicit GraphSearch(const Dungeon& dungeon) : dungeon_(dungeon) {}

    bool isFinishable() const { return canFinish({}); }
    bool hasSoftlock() const {
        return isFinishable() &&
               !std::ranges::all_of(statesFrom({}), [this](const State& state) { return canFinish(state); });
    }

private:
    /// The room, and a bit for each key that was taken and for each way that was unlocked.
    using State = std::array<unsigned, 3>;

    bool canFinish(const State& start) const {
        return std::ranges::any_of(statesFrom(start), [this](const State& state) {
            return std::cmp_equal(state[0], dungeon_.exit);
        });
    }

    int held(const State& state, const std::string& name) const {
        int count = 0;
        for (unsigned key = 0; key < dungeon_.keys.size(); ++key)
            count += (state[1] >> key & 1U) != 0 && dungeon_.keys[key].second == name ? 1 : 0;
        for (unsigned way = 0; way < dungeon_.ways.size(); ++way)
            count -= (state[2] >> way & 1U) != 0 && dungeon_.ways[way].needs == name ? 1 : 0;
        return count;
    }

    std::set<State> statesFrom(const State& start) const {
        std::set<State> known;
        for (std::vector open{start}; !open.empty();) {
            const State state = open.back();
            open.pop_back();
            if (!known.insert(state).second)
                continue;
            const auto room = static_cast<int>(state[0]);
            for (unsigned key = 0; key < dungeon_.keys.size(); ++key) {
                if (dungeon_.keys[key].first == room)
                    open.push_back({state[0], state[1] | 1U << key, state[2]});
            }
            if (dungeon_.pads.contains(room))
                open.push_back({static_cast<unsigned>(dungeon_.pads.at(room)), state[1], state[2]});
            for (unsigned index = 0; index < dungeon_.ways.size(); ++index) {
                const Dungeon::Way& way = dungeon_.ways[index];
                const bool isHere =
                    way.from == room || (way.to == room && way.kind != Dungeon::Way::Kind::OneWay);
                if (isHere &&
                    (way.needs.empty() || (state[2] >> index & 1U) != 0 || held(state, way.needs) > 0))
                    open.push_back({static_cast<unsigned>(way.from + way.to - room), state[1],
                                    state[2] | (way.spends ? 1U << index : 0)});
            }
        }
        return known;
    }

    const Dungeon& dungeon_;
};

Dungeon randomDungeon(generated::Random& random) {
    using enum Dungeon::Way::Kind;
    Dungeon dungeon{.columns = 3, .rows = 2 + random.below(2)};
    const int rooms = dungeon.columns * dungeon.rows;
    dungeon.pillars = random.below(2) * 4;
    dungeon.exit = 1 + random.below(rooms - 1);
    for (int room = 0; room < rooms; ++room) {
        for (const int other : {room % 3 < 2 ? room + 1 : rooms, room + 3}) {
            if (other >= rooms || random.below(5) == 0)
                continue;
            Dungeon::Way way{room, other,
                             std::array{Gap, Sliding, Sliding, Sliding, Swinging, Swinging, Double, OneWay,
                                        OneWay, Fence}[random.below(10)]};
            if (random.below(2) == 0)
                std::swap(way.from, way.to);
            if (way.kind == Sliding || way.kind == Swinging || way.kind == Double)
                way.needs =
                    std::array{"", "red", "blue", "small", "small"}[random.below(way.kind == Double ? 3 : 5)];
            way.spends = way.needs == "small";
            dungeon.ways.push_back(way);
        }
        if (random.below(8) == 0)
            dungeon.pads[room] = random.below(rooms);
    }
    // Two at most to a room, so that each can be left lying.
    const int first = random.below(rooms);
    dungeon.keys = {{first, "red"},
                    {(first + 1 + random.below(rooms - 1)) % rooms, "blue"},
                    {0, "small"},
                    {1 + random.below(rooms - 1), "small"}};
    return dungeon;
}

} // namespace

class DungeonTest : public QObject {
    Q_OBJECT

private slots:
    void theProofAgreesWithASearchOfTheRooms() {
        const int count = qEnvironmentVariableIsSet("CAROM_DUNGEONS")
                              ? qEnvironmentVariableIntValue("CAROM_DUNGEONS")
                              : 300;
        std::map<std::pair<bool, bool>, int> seen;
        for (int seed = 0; seed < count; ++seed) {
            generated::Random random(seed);
            const Dungeon dungeon = randomDungeon(random);
            const GraphSearch truth(dungeon);
            Level level = dungeon.level();
            for (int room = 0; room < dungeon.columns * dungeon.rows; ++room)
                level.markers.push_back({.position = dungeon.cornerOf(room) + Vec2{40, 128}, .enemy = true});
            if (seed % 2 == 1) {
                const double angle = random.between(0, 7);
                level = scenes::placed(level, angle, {random.between(-1e5, 1e5), 0});
            }
            const CheckReport report = scenes::reportOf(level);
            const bool softlock =
                std::ranges::count(report.problems, ProblemKind::Softlock, &Problem::kind) > 0;
            const QByteArray context =
                "seed " + QByteArray::number(seed) + ' ' + describe(finishingVerdictOf(report)).c_str();
            QVERIFY2(report.sealed == true && report.finishable == truth.isFinishable(), context);
            QVERIFY2(softlock == truth.hasSoftlock() && report.cutShort.empty(), context);
            QVERIFY2(report.proved == (truth.isFinishable() && !softlock), context);
            QVERIFY2(!report.solution || scenes::played(level, *report.solution).situation().finished,
                     context);
            ++seen[{truth.isFinishable(), softlock}];
        }
        QVERIFY(seen.size() == 3 &&
                std::ranges::all_of(seen, [&](const auto& kind) { return kind.second > count / 10; }));
    }

    void aLargeKeepNeedsAllItsKeys() {
        Dungeon dungeon = generated::keep(6, 4, 1);
        const CheckReport report = scenes::reportOf(dungeon.level());
        QVERIFY(report.finishable == true && report.keySets.size() > 2);
        dungeon.keys.pop_back();
        QVERIFY(scenes::reportOf(dungeon.level()).finishable == false);
    }
};

CAROM_TEST_SUITE(dungeon_test, DungeonTest)
#include "dungeon_test.moc"
