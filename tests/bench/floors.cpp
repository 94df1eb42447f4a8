#include "bench/sections.h"
#include "bench/timing.h"
#include "checks/scenes.h"
#include "formats/formats.h"

#include <cstdio>

namespace carom::bench {

bool floorsSection(const Options& options) {
    const int runs = options.quick ? 1 : 3;
    std::vector<double> ratios;
    int finishable = 0;
    bool right = true;
    std::printf("%-8s %6s %6s %10s %10s %6s  %s\n", "map", "walls", "floors", "bare ms", "checks ms", "ratio",
                "verdict");
    for (const char* wad : {"/usr/share/games/doom/freedoom1.wad", "/usr/share/games/doom/freedoom2.wad"}) {
        const Result<Imported> first = readLevelFile(wad);
        if (!first) {
            std::printf("No maps (install freedoom): %s\n", describe(first.error()).c_str());
            return true;
        }
        for (const QString& map : first->choices.maps.mid(0, options.quick ? 2 : -1)) {
            const Level level = readLevelFile(wad, {.map = map})->level;
            const Level bare{
                .player = level.player,
                .layers = level.layers,
                .walls = readLevelFile(wad, {.map = map, .layers = {"Walls", "Fences"}})->level.walls};
            CheckReport report;
            const double flat = bestSecondsOf(runs, [&] { report = scenes::reportOf(bare); });
            const double whole = bestSecondsOf(runs, [&] { report = scenes::reportOf(level); });
            const bool isSolved = scenes::isSolved(level, report);
            right = right && report.sealed == true && report.finishable.has_value() == isSolved;
            finishable += isSolved ? 1 : 0;
            std::printf("%-8s %6zu %6zu %10.1f %10.1f %6.1f  %s\n", qPrintable(map), level.walls.size(),
                        level.floors.size(), flat * 1e3, whole * 1e3, ratios.emplace_back(whole / flat),
                        describe(finishingVerdictOf(report)).c_str());
        }
    }
    std::ranges::sort(ratios);
    std::printf("%d of %zu can be finished. The median ratio is %.1f, and %td are over 30.%s\n", finishable,
                ratios.size(), ratios[ratios.size() / 2],
                std::ranges::count_if(ratios, [](double ratio) { return ratio > 30; }),
                right ? "" : "  WRONG");
    return right;
}

} // namespace carom::bench
