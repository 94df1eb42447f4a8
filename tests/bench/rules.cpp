#include "bench/sections.h"
#include "bench/timing.h"
#include "support/rule_scenes.h"

#include <carom/game.h>

#include <cstdio>

namespace carom::bench {
namespace {

using namespace generated;

constexpr int thingsInARow = 316;
constexpr double thingSpacing = 128;

/// Markers and zones by turns, on a lattice whose lanes are free, and a player and balls that go along them.
Level fieldOfThings(bool hasRules, bool hasZones, int balls) {
    Level level{.player = Player{{64, 64}}};
    addRoom(level.walls, {{-64, -64}, Vec2{1, 1} * (thingsInARow + 1) * thingSpacing});
    for (int ball = 0; ball < balls; ++ball)
        level.balls.push_back({{64.0 + 30 * ball, 64 + thingSpacing * (ball % thingsInARow)}, {240, 0}});
    const Rules rules{generated::onTouch({adding("score")}),
                      generated::onTouch({adding("score")}, {}, Toucher::Ball)};
    for (int thing = 0; thing < 100'000; ++thing) {
        const std::div_t cell = std::div(thing, thingsInARow);
        const Vec2 place = Vec2{static_cast<double>(cell.rem), static_cast<double>(cell.quot)} * thingSpacing;
        if (hasZones && thing % 2 == 0)
            level.zones.push_back(zoneOver(Box::around(place, 12), hasRules ? rules : Rules()));
        else
            level.markers.push_back({.position = place, .radius = 12, .rules = hasRules ? rules : Rules()});
    }
    return level;
}

} // namespace

bool rulesSection(const Options& options) {
    constexpr int steps = 5000;
    bool right = true;
    std::printf("%-36s %14s %14s %7s\n", "among 100,000 things", "no rules ns", "rules ns", "ratio");
    for (const int balls : {0, 100}) {
        for (const bool hasZones : {false, true}) {
            const std::array games{Game(fieldOfThings(false, hasZones, balls)),
                                   Game(fieldOfThings(true, hasZones, balls))};
            std::array best{Box::infinity, Box::infinity};
            for (int run = 0; run < (options.quick ? 4 : 40); ++run) {
                Game game = games.at(run % 2);
                const Input walking{{4, 0}};
                best.at(run % 2) = std::min(best.at(run % 2), secondsOf([&] {
                                                for (int step = 0; step < steps; ++step)
                                                    game.step(walking);
                                            }));
                right = right && game.counter("score") == 0 && game.player()->position.x == 64 + 4 * steps;
            }
            std::printf("%-14s and %3d balls, a step %13.1f %14.1f %7.2f\n",
                        hasZones ? "half zones" : "markers", balls, best[0] / steps * 1e9,
                        best[1] / steps * 1e9, best[1] / best[0]);
        }
    }
    return right;
}

} // namespace carom::bench
