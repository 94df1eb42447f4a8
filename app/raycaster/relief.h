#pragma once

// How high walls and the faces between floors are, and their plain colours. The renderer and exported models
// both follow this.

#include "raycaster/texture.h"

#include <carom/floors.h>

namespace carom::raycaster {

// Of what has no surface of its own.
inline constexpr Argb plainWallColor = 0xffb3a694;
inline constexpr Argb plainRiserColor = 0xff969ba6;
inline constexpr Argb plainCeilingColor = 0xff9c978d;
inline constexpr Argb plainLiftColor = 0xff7fa3bf;

/// What a renderer must know of a whole level.
struct LevelRelief {
    bool isFlat = true; ///< It has no floor, no sill and nothing that rises.
    double highest = 0; ///< Nothing ever reaches above this.
};
LevelRelief reliefOf(const Level& level);

/// What lies to one side of a wall or a border.
struct FloorBeside {
    FloorIndex floor = noFloor;
    Heights heights;
};

using FloorFinder = std::function<FloorBeside(Vec2)>;
/// Units. A wall this near to a border stands on it.
inline constexpr double onBorder = 0.01;
/// In front of the middle of a line, and behind it.
std::array<FloorBeside, 2> floorsBeside(const Segment& line, const FloorFinder& floorAt);

struct WallHeights {
    double foot = 0;
    double base = 0; ///< The floor that it stands on, from which its image and its sill count.
    double head = 0;
    bool operator==(const WallHeights&) const = default;
};
/// One that `fillsOpening`, as a door or a window does, leaves the step below it and the face above it
/// bare. Any other covers them.
WallHeights wallHeightsOf(const Wall& wall, const FloorBeside& one, const FloorBeside& other,
                          bool fillsOpening);

/// The top of the face on a border at which a ceiling ends under the sky. It is level with the walls that
/// meet it, so that a doorway is a hole in a front.
double eavesOf(const Segment& border, double ceiling, const World& world,
               const std::function<const Wall&(WallId)>& wallOf, const FloorFinder& floorAt);

} // namespace carom::raycaster
