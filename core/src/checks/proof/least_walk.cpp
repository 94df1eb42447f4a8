#include "checks/proof/least_walk.h"

#include "checks/proof/gates.h"
#include "collision/geometry/span.h"

#include <set>

namespace carom::proof {
namespace {

constexpr std::size_t mostCorners = 600;

} // namespace

double leastWalk(const Barrier& fixed, std::span<const Vec2> starts, std::span<const Vec2> goals,
                 double enough, Budget& budget) {
    if (starts.empty() || goals.empty())
        return 0;
    const SegmentTree& walls = fixed.plan().segments();
    // The shortest path turns only at the corners of octagons round the walls' ends, which hold this circle.
    const double clearance = fixed.radius() / 2;
    const Box from = boundsOf(starts);
    const Box to = boundsOf(goals);
    const auto leftFrom = [&to](Vec2 point) { return gapBetween(Box::around(point, 0), to); };
    std::set<Vec2, PointOrder> ends;
    walls.forEachNear(
        {from.centre(), from.centre()}, enough + length(from.size()), [&](SegmentTree::Index wall) {
            for (const Vec2 end : {walls[wall].from, walls[wall].to}) {
                if (gapBetween(Box::around(end, 0), from) + leftFrom(end) < enough + 2 * fixed.radius())
                    ends.insert(end);
            }
        });
    if (!budget.spend(ends.size()) || ends.size() > mostCorners)
        return 0;
    std::vector<Vec2> nodes(starts.begin(), starts.end());
    for (const Vec2 end : ends)
        std::ranges::copy_if(octagonOn(end, 1.1 * clearance), std::back_inserter(nodes),
                             [&](Vec2 corner) { return !walls.anyWithin(corner, clearance); });
    const std::size_t firstGoal = nodes.size();
    nodes.insert(nodes.end(), goals.begin(), goals.end());
    if (nodes.size() > 2 * mostCorners)
        return 0;

    const auto isClear = [&](const Segment& leg) {
        bool clear = true;
        walls.forEachNear(leg, clearance, [&](SegmentTree::Index wall) {
            clear = clear && !spanWithin(leg, walls[wall], clearance);
        });
        return clear;
    };
    std::vector<double> walked(nodes.size(), Box::infinity);
    std::fill_n(walked.begin(), starts.size(), 0);
    std::vector<bool> isSettled(nodes.size());
    while (budget.spend(nodes.size())) {
        std::size_t next = 0;
        double best = enough;
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            if (const double whole = walked[node] + leftFrom(nodes[node]); !isSettled[node] && whole < best)
                std::tie(next, best) = std::pair(node, whole);
        }
        if (best == enough || next >= firstGoal)
            return best;
        isSettled[next] = true;
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            const double way = walked[next] + distance(nodes[next], nodes[node]);
            if (way < walked[node] && way + leftFrom(nodes[node]) < enough &&
                isClear({nodes[next], nodes[node]}))
                walked[node] = way;
        }
    }
    return 0;
}

} // namespace carom::proof
