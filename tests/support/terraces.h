#pragma once

// Levels with floors at different heights.

#include "support/rule_scenes.h"

namespace carom::generated {

/// Returns its id.
inline std::uint64_t addFloor(Level& level, const Box& box, double height,
                              std::optional<double> ceiling = {}) {
    level.floors.push_back({.points = zoneOver(box).points,
                            .height = height,
                            .ceiling = ceiling,
                            .id = level.floors.size() + 1});
    return level.floors.size();
}

/// Across the corridor.
inline std::uint64_t addStretch(Level& level, double from, double to, double height,
                                std::optional<double> ceiling = {}) {
    return addFloor(level, {{from, 0}, {to, 100}}, height, ceiling);
}

/// The corridor, for a player that steps up 24.
inline Level hallway() {
    Level level = corridor();
    level.player = Player{.position = {50, 50}, .step = 24};
    return level;
}

inline Mover& addLift(Level& level, std::uint64_t floor, double rise, MoverTrigger when) {
    return level.movers.emplace_back(Mover{.name = "lift",
                                           .when = when,
                                           .wait = when <= MoverTrigger::Touch ? 1.0 : 0.0,
                                           .id = level.movers.size() + 1,
                                           .floors = {floor},
                                           .rise = rise});
}

/// A room of square terraces, 96 wide, at random heights. Some have low ceilings, and some are lifts. The
/// start is on the first and the exit on the last.
inline Level terraces(std::uint64_t seed, int side = 5) {
    constexpr double pitch = 96;
    Random random(seed);
    Level level{.player = Player{.position = {pitch / 2, pitch / 2}, .step = 24}};
    addRoom(level.walls, {{0, 0}, {side * pitch, side * pitch}});
    for (int cell = 0; cell < side * side; ++cell) {
        const Vec2 corner = Vec2{static_cast<double>(cell % side), std::floor(1.0 * cell / side)} * pitch;
        const double height = 20 * random.below(5);
        const bool isInner = cell > 0 && cell < side * side - 1;
        const std::uint64_t id =
            addFloor(level, {corner, corner + Vec2{pitch, pitch}}, height,
                     isInner && random.below(8) == 0 ? std::optional(height + 60) : std::nullopt);
        if (isInner && !level.floors.back().ceiling && random.below(12) == 0)
            addLift(level, id, height < 50 ? 60 : -60,
                    random.below(2) == 0 ? MoverTrigger::Always : MoverTrigger::Touch);
    }
    level.markers = {{.position = Vec2{pitch, pitch} * (side - 0.5), .exit = true}};
    return level;
}

} // namespace carom::generated
