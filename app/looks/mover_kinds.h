#pragma once

// What a mover is to a designer's eye.

#include <carom/types.h>

namespace carom {

inline bool hasMotion(const Mover& mover) {
    return mover.slide != Vec2{} || mover.turn != 0 || !mover.stops.empty() || mover.rise != 0;
}

/// Walls that are a mover only for the sake of rules, such as a crumbling platform or a drop target.
inline bool isStill(const Mover& mover) {
    return !hasMotion(mover) && mover.floors.empty() &&
           (mover.when == MoverTrigger::Rule || mover.hidden || !mover.rules.empty());
}

inline bool isCalledDoor(const Mover& mover) {
    return isDoor(mover) && !isStill(mover) && mover.floors.empty();
}

/// A mover's wall that has this property, set to true, looks like any other wall.
inline constexpr std::string_view secretProperty = "secret";

inline bool isSecret(const Wall& wall) {
    const Property::Value* value = valueOf(wall.properties, secretProperty);
    return value && *value == Property::Value(true);
}

} // namespace carom
