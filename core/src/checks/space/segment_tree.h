#pragma once

#include <carom/geometry.h>
#include <carom/progress.h>

#include <queue>

namespace carom {

/// Nested boxes over fixed segments. The checks ask at every scale, from a hair to the player's diameter
/// to the whole level, and no one cell size of a grid serves them all.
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

    /// Whether `test` holds for a segment in the boxes that `enters` accepts. Stops at the first.
    template <typename Enters, typename Test>
    bool any(Enters enters, Test test) const {
        for (Index at = 0; at < nodes_.size();) {
            const Branch& node = nodes_[at];
            const bool entered = enters(node.box);
            for (Index index = node.first; entered && index < node.last; ++index) {
                if (test(index))
                    return true;
            }
            at = entered ? at + 1 : node.after;
        }
        return false;
    }

    /// Tests every segment within `reach` of `path`, and some farther ones.
    template <typename Test>
    bool anyNear(const Segment& path, double reach, Test test) const {
        const Box bounds = boundsOf(path);
        const Box area = bounds.grown(reach);
        const Vec2 along = path.to - path.from;
        const double sideways = reach * length(along);
        const auto enters = [&](const Box& box) {
            if (!box.overlaps(area) || squaredDistance(box, bounds) > reach * reach)
                return false;
            const Vec2 half = box.size() * 0.5;
            return std::abs(cross(along, box.centre() - path.from)) <=
                   std::abs(along.x) * half.y + std::abs(along.y) * half.x + sideways;
        };
        return any(enters, [&](Index index) {
            const Segment& segment = (*this)[index];
            return boundsOf(segment).overlaps(area) && !liesAside(path, segment, reach) &&
                   !liesAside(segment, path, reach) && test(index);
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

    /// Like `any`, for the boxes within `reach` of `point`, nearest box first.
    template <typename Enters, typename Test>
    bool anyOutwards(Vec2 point, double reach, Enters enters, Test test) const {
        using Entry = std::pair<double, Index>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        const auto offer = [&](Index at) {
            const double squared = squaredDistance(nodes_[at].box, {point, point});
            if (squared <= reach * reach)
                open.emplace(squared, at);
        };
        if (!nodes_.empty())
            offer(0);
        while (!open.empty()) {
            const Index at = open.top().second;
            open.pop();
            const Branch& node = nodes_[at];
            if (!enters(node.box))
                continue;
            for (Index child = at + 1; child < node.after; child = nodes_[child].after)
                offer(child);
            for (Index index = node.first; index < node.last; ++index) {
                if (test(index))
                    return true;
            }
        }
        return false;
    }

private:
    struct Item {
        Segment segment;
        Index source = 0;
    };
    /// Each node is followed by its descendants.
    struct Branch {
        Box box;
        Index after = 0; ///< The first node past the descendants.
        Index first = 0; ///< Only a leaf has items.
        Index last = 0;
    };

    static double squaredDistance(const Box& a, const Box& b) {
        const Vec2 apart{std::max(std::max(a.min.x - b.max.x, b.min.x - a.max.x), 0.0),
                         std::max(std::max(a.min.y - b.max.y, b.min.y - a.max.y), 0.0)};
        return dot(apart, apart);
    }
    /// True only if `other` lies wholly to one side of `line`, and farther from it than `reach`.
    static bool liesAside(const Segment& line, const Segment& other, double reach) {
        const Vec2 along = line.to - line.from;
        const double limit = reach * (std::abs(along.x) + std::abs(along.y));
        const double first = cross(along, other.from - line.from);
        const double second = cross(along, other.to - line.from);
        return std::min(first, second) > limit || std::max(first, second) < -limit;
    }
    void build(Index first, Index last, Pace& pace);

    std::vector<Item> items_;
    std::vector<Branch> nodes_;
};

} // namespace carom
