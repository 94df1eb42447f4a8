#include "bench/sections.h"
#include "bench/timing.h"
#include "checks/scenes.h"
#include "support/rule_dungeon.h"

#include <cstdio>

namespace carom::bench {
namespace {

using generated::Dungeon;

/// Prints one row. False if the verdict is not the expected one.
bool timeProof(const char* name, const Level& level, std::optional<bool> finishable, int runs) {
    CheckReport report;
    const double seconds = bestSecondsOf(runs, [&] { report = scenes::reportOf(level); });
    const bool right = report.finishable == finishable &&
                       (!report.solution || scenes::played(level, *report.solution).situation().finished);
    std::printf("%-34s %6zu %6zu %10.1f %8s %8llu %9td%s%s\n", name, level.walls.size(), level.movers.size(),
                seconds * 1e3,
                !report.finishable   ? "unknown"
                : *report.finishable ? "yes"
                                     : "no",
                static_cast<unsigned long long>(report.solution ? report.solution->stepCount() : 0),
                std::ranges::count(report.problems, ProblemKind::Softlock, &Problem::kind),
                report.cutShort.empty() ? "" : ", cut short", right ? "" : "  WRONG");
    return right;
}

/// With a way through one more of its walls, from a room to the next.
Dungeon withShortcut(Dungeon dungeon, Dungeon::Way way) {
    for (way.from = 0, way.to = 1;; ++way.from, ++way.to) {
        const auto isThere = [&](const Dungeon::Way& other) {
            return std::minmax(other.from, other.to) == std::minmax(way.from, way.to);
        };
        if (way.to % dungeon.columns != 0 && std::ranges::none_of(dungeon.ways, isThere))
            break;
    }
    dungeon.ways.push_back(way);
    return dungeon;
}

} // namespace

bool proofSection(const Options& options) {
    const int runs = options.quick ? 1 : 5;
    std::printf("%-34s %6s %6s %10s %8s %8s %9s\n", "level", "walls", "doors", "checks ms", "finish", "steps",
                "softlocks");
    const Dungeon keep =
        withShortcut(generated::keep(10, 8, 1), {.kind = Dungeon::Way::Kind::Sliding, .needs = "key 8"});

    Level bare = keep.level();
    bare.walls.erase(std::remove_if(bare.walls.begin(), bare.walls.end(),
                                    [&](const Wall& wall) {
                                        return std::ranges::any_of(bare.movers, [&](const Mover& door) {
                                            return door.walls[0] == wall.id;
                                        });
                                    }),
                     bare.walls.end());
    bare.movers.clear();
    bare.markers.clear();
    bool right = timeProof("its walls alone", bare, std::nullopt, runs);
    right = timeProof("100 doors, 8 keys", keep.level(), true, runs) && right;

    using generated::withSwitchesAndCoins;
    right = timeProof("with 20 switches and 200 coins", withSwitchesAndCoins(keep, ActionKind::Open), true,
                      runs) &&
            right;
    right = timeProof("the switches as levers", withSwitchesAndCoins(keep, ActionKind::Toggle), true, runs) &&
            right;
    right =
        timeProof("the switches timed", withSwitchesAndCoins(keep, ActionKind::Open, 5), true, runs) && right;

    Dungeon lacking = keep;
    lacking.keys.pop_back();
    right = timeProof("with a key missing", lacking.level(), false, runs) && right;

    Dungeon trapped = keep;
    for (int i = 0; i < 4; ++i)
        trapped = withShortcut(trapped, {.kind = Dungeon::Way::Kind::OneWay});
    right = timeProof("with 4 one-way shortcuts", trapped.level(), true, runs) && right;

    Dungeon spent = keep;
    for (Dungeon::Way& way : spent.ways) {
        way.spends = !way.needs.empty();
        if (way.spends)
            spent.keys.emplace_back(way.from, way.needs);
    }
    return timeProof("with a key to spend on each lock", spent.level(), true, runs) && right;
}

} // namespace carom::bench
