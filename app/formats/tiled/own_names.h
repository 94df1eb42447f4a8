#pragma once

// The property names and object types under which a Tiled map carries what Tiled has no place for.

#include <string_view>

namespace carom::tiled::own {

/// It comes before the key of a setting, and before the kind of a point. A game's property that starts with
/// it gets it twice, so that it never clashes with Carom's.
inline constexpr std::string_view prefix = "carom.";
/// For a layer's own settings, as those with the plain prefix are for the walls in it.
inline constexpr std::string_view layerPrefix = "carom.layer.";

// On the map.
inline constexpr auto settings = "carom.settings"; ///< A level file with only the settings: no things.
/// The level's rules, and then each type's, a line each. Their links would not hold in that file.
inline constexpr auto sharedRules = "carom.sharedRules";
inline constexpr auto wallOrder = "carom.wallOrder"; ///< All ids. Absent when the walls are in id order.

inline constexpr auto offsetX =
    "carom.offsetX"; ///< By which the layers were shifted onto the map, if they were.
inline constexpr auto offsetY = "carom.offsetY";

// On the layer that holds the player, balls and markers.
inline constexpr auto bodies = "carom.bodies";

// On the layer of tiles that only shows what the walls enclose.
inline constexpr auto solids = "carom.solids"; ///< The `SolidsChecksum` of its cells as they were exported.

// On a polyline or polygon.
inline constexpr auto ids = "carom.ids"; ///< One a segment, negated where the wall runs the other way.

// On a point or a zone.
inline constexpr auto id = "carom.id";           ///< Only if a reference names it.
inline constexpr auto layer = "carom.layer";     ///< The name of its layer, if it has one.
inline constexpr auto pushOut = "carom.pushOut"; ///< Up to release 1.1, for the player's first two modes.

} // namespace carom::tiled::own
