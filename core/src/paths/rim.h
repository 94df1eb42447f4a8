#pragma once

// Sampling a line for the places where a circle fits. Walls cut the line into pieces, and all points of one
// piece are nearer than `clearance` to the same walls. So testing the middle of each piece tests the whole
// line.

#include <carom/geometry.h>

namespace carom {

/// Appends the middle of each piece of a straight line.
void sampleLine(const Segment& line, std::span<const Segment> walls, double clearance,
                std::vector<Vec2>& samples);

/// The same for the rim of a segment: the points `reach` away from it, where the centre of a circle is when
/// it first touches the segment. The segment may be a point.
void sampleRim(const Segment& segment, double reach, std::span<const Segment> walls, double clearance,
               std::vector<Vec2>& samples);

} // namespace carom
