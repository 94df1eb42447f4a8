#pragma once

// Short ways to spell rules, and a corridor to put them in.

#include "support/generated.h"

namespace carom::generated {

inline Action adding(const char* counter, double amount = 1) {
    return {ActionKind::Add, counter, amount};
}
inline Action setting(const char* counter, double amount) {
    return {ActionKind::Set, counter, amount};
}
inline Action acting(ActionKind kind, std::string target = {}, double seconds = 0) {
    return {.kind = kind, .target = std::move(target), .seconds = seconds};
}
inline Action hurting(double amount = 1) {
    return {.kind = ActionKind::Hurt, .amount = amount};
}
inline Action sendingTo(std::optional<Vec2> place) {
    return {.kind = ActionKind::Teleport, .to = place};
}

inline Rule onTouch(std::vector<Action> actions, Counts atLeast = {}, Toucher by = Toucher::Player) {
    return {.on = RuleTrigger::Touch, .by = by, .atLeast = std::move(atLeast), .then = std::move(actions)};
}

inline Zone zoneOver(const Box& box, Rules rules = {}) {
    return {.points = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}},
            .rules = std::move(rules)};
}

/// 1200 by 100, with the player at 50, 50. It walks 4 units a step.
inline Level corridor() {
    Level level{.player = Player{{50, 50}}};
    addRoom(level.walls, {{0, 0}, {1200, 100}});
    return level;
}

/// A zone 20 wide, across the corridor.
inline Zone stripAt(double x, Rules rules = {}) {
    return zoneOver({{x, 0}, {x + 20, 100}}, std::move(rules));
}

/// Across the corridor. It opens in three steps. Returns the link to it.
inline std::string addGate(Level& level, double x) {
    addWall(level.walls, {x, 0}, {x, 100});
    level.movers.push_back({.name = "gate",
                            .walls = {level.walls.back().id},
                            .slide = {0, -100},
                            .seconds = 0.05,
                            .when = MoverTrigger::Rule,
                            .id = level.movers.size() + 1});
    return "mover:" + std::to_string(level.movers.size());
}

} // namespace carom::generated
