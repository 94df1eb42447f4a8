#pragma once

#include "checks/proof/budget.h"
#include "checks/space/barrier.h"

namespace carom::proof {

inline double gapBetween(const Box& a, const Box& b) {
    return length(Vec2{std::max({0.0, a.min.x - b.max.x, b.min.x - a.max.x}),
                       std::max({0.0, a.min.y - b.max.y, b.min.y - a.max.y})});
}

/// A length that no walk of the player's from one of `starts` to one of `goals` is shorter than, and at most
/// `enough`. It is the shortest path of a body half as wide among the barrier's walls, by A* over a
/// visibility graph. A Navigator's path would not do, since that may be longer than the shortest. It is 0
/// among too many walls.
double leastWalk(const Barrier& fixed, std::span<const Vec2> starts, std::span<const Vec2> goals,
                 double enough, Budget& budget);

} // namespace carom::proof
