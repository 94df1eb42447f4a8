#pragma once

// Moving corners and selections, with the walls joined to them following.

#include "document/draft.h"

#include <functional>

namespace carom::editor {

/// Takes `pivot` exactly to `target`, and turns and stretches the rest about it.
struct Transform {
    Vec2 pivot;
    Vec2 target;
    Vec2 xAxis{1, 0}; ///< What becomes of one unit to the right.
    Vec2 yAxis{0, 1};

    static Transform moving(Vec2 from, Vec2 to) { return {from, to}; }
    static Transform rotating(Vec2 pivot, double degrees);
    /// A negative factor mirrors.
    static Transform scaling(Vec2 pivot, Vec2 factors) {
        return {pivot, pivot, {factors.x, 0}, {0, factors.y}};
    }

    Vec2 turned(Vec2 direction) const { return xAxis * direction.x + yAxis * direction.y; }
    Vec2 operator()(Vec2 point) const;
};

/// Selected things, past which a drag shows an outline instead of editing live, and a drop welds nothing.
inline constexpr std::size_t largeSelection = 1000;

/// Moves the ends of all editable walls at `corners`, which are sorted, to where `destination` says.
void moveCorners(Draft& draft, const std::vector<Vec2>& corners,
                 const std::function<Vec2(Vec2)>& destination);

/// The selected corners and the ends of the selected walls, sorted.
std::vector<Vec2> cornersOf(const Level& level, const Selection& selection);

void transformSelection(Draft& draft, const Transform& transform);
/// The same, and then joins what has landed on something.
void transformAndWeld(Draft& draft, const Transform& transform);

} // namespace carom::editor
