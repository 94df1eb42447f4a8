#pragma once

// The property names and object types under which a Tiled map carries what Tiled has no place for.

#include <string_view>

namespace carom::tiled::own {

/// A game's property that starts with this gets it twice, so that it never clashes with the names below.
inline constexpr std::string_view prefix = "carom.";

// On the map.
inline constexpr auto settings = "carom.settings"; ///< A level file with only the cell size and editor notes.
inline constexpr auto wallOrder = "carom.wallOrder"; ///< All ids. Absent when the walls are in id order.

// On the layer that holds the player, balls and markers.
inline constexpr auto bodies = "carom.bodies";

// On a polyline or polygon.
inline constexpr auto ids = "carom.ids"; ///< One a segment, negated where the wall runs the other way.
inline constexpr auto oneWay = "carom.oneWay";
inline constexpr auto bounce = "carom.bounce";

// The types of points, and their properties.
inline constexpr auto player = "carom.player";
inline constexpr auto ball = "carom.ball";
inline constexpr auto marker = "carom.marker";
inline constexpr auto radius = "carom.radius";
inline constexpr auto speed = "carom.speed";
inline constexpr auto pushOut = "carom.pushOut";
inline constexpr auto velocityX = "carom.velocityX";
inline constexpr auto velocityY = "carom.velocityY";

} // namespace carom::tiled::own
