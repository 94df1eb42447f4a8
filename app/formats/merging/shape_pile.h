#pragma once

#include "formats/merging/outline.h"

#include <carom/pace.h>
#include <carom/progress.h>

#include <optional>

namespace carom {

/// `style` is the caller's number for the settings and properties of the shape that the edge belongs to.
struct StyledEdge {
    FixedPoint from;
    FixedPoint to;
    std::uint32_t style = 0;
};

/// The style of one edge that is made of two in line, or nothing if they must stay apart.
using StyleBlend = std::function<std::optional<std::uint32_t>(std::uint32_t, std::uint32_t)>;

/// The shapes that reach into one part of a map: either all loops, or all lines of two points.
class ShapePile {
public:
    void add(std::span<const FixedPoint> points, FixedPoint offset, std::uint32_t style, std::uint32_t grid,
             const Box& bounds);
    /// The outline of them all, split between styles that do not blend. Where the sides of two shapes lie on
    /// each other, the higher style wins.
    std::vector<StyledEdge> outline(const StyleBlend& blend, Pace& pace) const;

private:
    struct Entry {
        Box bounds;
        std::uint32_t first = 0; ///< Index into `points_`.
        std::uint32_t size = 0;
        std::uint32_t style = 0;
    };

    Outline sumOf(std::span<const Entry> shapes) const;
    Outline unionOf(std::span<const Entry> shapes, Pace& pace) const;
    std::vector<StyledEdge> sidesAlong(const Outline::Edge& edge) const;

    std::vector<FixedPoint> points_;
    std::vector<Entry> shapes_;
    std::uint32_t grid_ = 0; ///< That all the shapes share, or else 0.
};

} // namespace carom
