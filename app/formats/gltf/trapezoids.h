#pragma once

#include <carom/geometry.h>
#include <carom/pace.h>
#include <carom/progress.h>

namespace carom {

/// With a level top and bottom, either of which may have no length. Its corners go anticlockwise on screen.
using FloorQuad = std::array<Vec2, 4>;

/// Cuts up an area whose inside is, on screen, to the right of each outline. The outlines may touch, and do
/// not cross.
std::vector<FloorQuad> trapezoidsOf(const std::vector<std::vector<Vec2>>& outlines, Pace& pace);
/// The same from the outlines' sides, in any order.
std::vector<FloorQuad> trapezoidsOf(std::span<const Segment> sides, Pace& pace);

} // namespace carom
