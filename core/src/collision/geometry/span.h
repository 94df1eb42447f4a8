#pragma once

#include "collision/geometry/box_shape.h"

namespace carom {

/// A part of a path, in shares of its length.
struct Span {
    double first = 0;
    double last = 1;

    double middle() const { return (first + last) / 2; }
};

/// The part of `path` that is nearer to `wall` than `reach`. That is one piece, as the area is convex.
std::optional<Span> spanWithin(const Segment& path, const Segment& wall, double reach);
/// The part in which a body is nearer to it than `margin`, which is negative for an overlap.
std::optional<Span> spanWithin(const Segment& path, const Segment& wall, BodyShape body, double margin);
/// The parts of a path that none of `blocked` covers, divided at `cuts`.
std::vector<Span> gapsBetween(std::vector<Span> blocked, const std::vector<double>& cuts = {});

} // namespace carom
