#pragma once

#include "checks/space/margins.h"
#include "checks/space/tree/trapezoid.h"

#include <carom/pace.h>
#include <carom/progress.h>

#include <queue>

namespace carom {

/// A bounding volume hierarchy over fixed segments. The checks ask at every scale, from a hair to the
/// player's diameter to the whole level, and no one cell size of a grid serves them all. Boxes cannot tell
/// long slanted segments apart, so a node of those also has a `Trapezoid`.
class SegmentTree {
public:
    /// A segment's place in the tree, where neighbours stand close together.
    using Index = std::uint32_t;

    SegmentTree(const std::vector<Segment>& segments, Pace& pace);

    Index size() const { return static_cast<Index>(items_.size()); }
    const Segment& operator[](Index index) const { return items_[index].segment; }
    /// Its place in the list that the tree was built from.
    std::size_t sourceOf(Index index) const { return items_[index].source; }
    Box bounds() const { return nodes_.empty() ? Box{} : nodes_.front().box; }

    /// Whether `test` holds for a segment in the nodes that `enters(box, trapezoid)` accepts. Stops at the
    /// first. The trapezoid may be null. Segments come in no set order.
    template <typename Enters, typename Test>
    bool any(Enters enters, Test test) const {
        for (Index at = 0; at < nodes_.size();) {
            const Branch& node = nodes_[at];
            const bool entered = enters(node.box, trapezoidOf(node));
            for (Index place = node.first; entered && place < node.last; ++place) {
                if (test(items_[place].listed))
                    return true;
            }
            at = entered ? at + 1 : node.after;
        }
        return false;
    }

    /// Tests every segment within `reach` of `path`, and some farther ones.
    template <typename Test>
    bool anyNear(const Segment& path, double reach, Test test) const {
        return anyNear(
            path, reach, [&](const Trapezoid& trapezoid) { return trapezoid.avoids(path, reach); }, test);
    }

    /// Visits every segment that crosses `wall` or covers one of its ends, and some others. But it may skip
    /// one that shares an end with the wall and is clear of its other end, as the spokes of a fan are.
    template <typename Visit>
    void forEachMeeting(const Segment& wall, Visit visit) const {
        const auto skips = [&](const Trapezoid& trapezoid) {
            if (trapezoid.hub() == wall.from || trapezoid.hub() == wall.to)
                return trapezoid.leastDistance(trapezoid.hub() == wall.from ? wall.to : wall.from) >
                       touchMargin;
            return trapezoid.avoids(wall, touchMargin);
        };
        anyNear(wall, touchMargin, skips, [&](Index index) {
            visit(index);
            return false;
        });
    }

    template <typename Visit>
    void forEachNear(const Segment& path, double reach, Visit visit) const {
        anyNear(path, reach, [&](Index index) {
            visit(index);
            return false;
        });
    }

    /// Whether a segment is less than `reach` from `point`.
    bool anyWithin(Vec2 point, double reach) const;

    /// A number for where `point` is. Few segments lie between most points whose numbers are close.
    Index neighbourhoodOf(Vec2 point) const;

    /// Like `any`, for the nodes within `reach` of `point`, nearest node first.
    template <typename Enters, typename Test>
    bool anyOutwards(Vec2 point, double reach, Enters enters, Test test) const {
        using Entry = std::pair<double, Index>;
        std::vector<Entry> room;
        room.reserve(64);
        std::priority_queue open(std::greater<>{}, std::move(room));
        const auto offer = [&](Index at) {
            const double squared = squaredDistance(nodes_[at], point);
            if (squared <= reach * reach)
                open.emplace(squared, at);
        };
        if (!nodes_.empty())
            offer(0);
        while (!open.empty()) {
            const Index at = open.top().second;
            open.pop();
            const Branch& node = nodes_[at];
            if (!enters(node.box, trapezoidOf(node)))
                continue;
            for (Index child = at + 1; child < node.after; child = nodes_[child].after)
                offer(child);
            for (Index place = node.first; place < node.last; ++place) {
                if (test(items_[place].listed))
                    return true;
            }
        }
        return false;
    }

private:
    class Builder;
    static constexpr Index noTrapezoid = std::numeric_limits<Index>::max();

    struct Item {
        Segment segment;
        Index source = 0;
        Index listed = 0; ///< The segment that a leaf lists at this place. Outside bundles, this one.
    };
    /// Each node is followed by its descendants.
    struct Branch {
        Box box;
        Index after = 0; ///< The first node past the descendants.
        Index first = 0; ///< Only a leaf has items.
        Index last = 0;
        Index trapezoid = noTrapezoid;
    };

    const Trapezoid* trapezoidOf(const Branch& node) const {
        return node.trapezoid == noTrapezoid ? nullptr : &trapezoids_[node.trapezoid];
    }

    template <typename Skips, typename Test>
    bool anyNear(const Segment& path, double reach, Skips skips, Test test) const {
        const Box bounds = boundsOf(path);
        const Box area = bounds.grown(reach);
        const Vec2 along = path.to - path.from;
        const double sideways = reach * length(along);
        const auto enters = [&](const Box& box, const Trapezoid* trapezoid) {
            if (!box.overlaps(area) ||
                (!box.overlaps(bounds) && squaredDistance(box, bounds) > reach * reach))
                return false;
            const Vec2 half = box.size() * 0.5;
            return std::abs(cross(along, box.centre() - path.from)) <=
                       std::abs(along.x) * half.y + std::abs(along.y) * half.x + sideways &&
                   !(trapezoid && skips(*trapezoid));
        };
        return any(enters, [&](Index index) {
            const Segment& segment = (*this)[index];
            return boundsOf(segment).overlaps(area) && !liesAside(path, segment, reach) &&
                   !liesAside(segment, path, reach) && test(index);
        });
    }

    static double squaredDistance(const Box& a, const Box& b) {
        const Vec2 apart{std::max(std::max(a.min.x - b.max.x, b.min.x - a.max.x), 0.0),
                         std::max(std::max(a.min.y - b.max.y, b.min.y - a.max.y), 0.0)};
        return dot(apart, apart);
    }
    /// At most that of any segment in the node.
    double squaredDistance(const Branch& node, Vec2 point) const {
        const double toTrapezoid = node.trapezoid == noTrapezoid
                                       ? 0
                                       : std::max(0.0, trapezoids_[node.trapezoid].leastDistance(point));
        return std::max(squaredDistance(node.box, {point, point}), toTrapezoid * toTrapezoid);
    }
    /// True only if `other` lies wholly to one side of `line`, and farther from it than `reach`.
    static bool liesAside(const Segment& line, const Segment& other, double reach) {
        const Vec2 along = line.to - line.from;
        const double limit = reach * (std::abs(along.x) + std::abs(along.y));
        const double first = cross(along, other.from - line.from);
        const double second = cross(along, other.to - line.from);
        return std::min(first, second) > limit || std::max(first, second) < -limit;
    }

    std::vector<Item> items_;
    std::vector<Branch> nodes_;
    std::vector<Trapezoid> trapezoids_;
};

} // namespace carom
