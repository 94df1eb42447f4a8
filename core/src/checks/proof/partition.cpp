#include "checks/proof/partition.h"

#include "checks/proof/effort.h"

#include <map>

namespace carom::proof {
namespace {

/// What a line of the partition stands for. A fixed one has no gate.
struct LineOwner {
    Condition gates{noGate, noGate};
    const GateWall* wall = nullptr; ///< Null for a link.
};

class Partitioner {
public:
    Partitioner(const Barrier& fixed, const Gates& gates, Pace& pace)
        : fixed_(fixed), walls_(fixed.plan().segments()), gates_(gates), pace_(pace),
          effort_(pace, 2'000'000 + 400 * gates.walls().size()) {}

    Partition run() {
        for (const GateWall& wall : gates_.walls()) {
            addLine(wall.segment, {{wall.gate, noGate}, &wall});
            linkToNeighbours(wall);
        }
        const std::size_t gated = lines_.size();
        for (SegmentTree::Index wall = 0; wall < walls_.size(); ++wall)
            addLine(walls_[wall], {});
        for (const Gap& link : fixed_.links()) {
            if (link.width() > tolerance::pointRadius)
                addLine(link.across, {});
        }
        const FloorPlan plan(lines_, pace_);
        areas_ = std::make_shared<const AreaKeys>(Barrier(plan, fixed_.start(), 0, pace_), pace_);
        probe_.emplace(*areas_);
        for (std::size_t line = 0; line < gated; ++line)
            crossEachPiece(segmentOf(lines_[line]), plan.segments());
        Partition partition{areas_};
        for (auto& [likeness, widest] : thresholds_)
            partition.thresholds.push_back(std::move(widest.second));
        return partition;
    }

private:
    void addLine(const Segment& line, const LineOwner& owner) {
        lines_.push_back({.from = line.from, .to = line.to});
        owners_.push_back(owner);
    }

    /// Each pair gets its own link, since a wall that lies between the two may be out of the way.
    void linkToNeighbours(const GateWall& wall) {
        const double reach = 2 * fixed_.clearance();
        walls_.forEachNear(wall.segment, reach,
                           [&](SegmentTree::Index other) { link(wall, {walls_[other]}); });
        gates_.forEachNear(wall.segment, reach, [&](const GateWall& other) {
            if (&other > &wall && (other.gate != wall.gate || gates_[wall.gate].kind != Gate::Kind::Pad))
                link(wall, other);
        });
    }

    void link(const GateWall& a, const GateWall& b) {
        effort_.spend(1);
        if (crossingOf(a.segment, b.segment) ||
            distanceAtEnds(a.segment, b.segment) <= tolerance::pointRadius)
            return;
        // A body may be a hair nearer to a pad than to a wall.
        double width = 2 * (fixed_.clearance() - tolerance::overlap);
        std::optional<Segment> shortest;
        const auto offer = [&](Vec2 onA, Vec2 onB) {
            if (distance(onA, onB) < width && a.holds(onA, onB - onA) && b.holds(onB, onA - onB)) {
                width = distance(onA, onB);
                shortest = {onA, onB};
            }
        };
        for (const Vec2 end : {a.segment.from, a.segment.to})
            offer(end, closestPoint(b.segment, end));
        for (const Vec2 end : {b.segment.from, b.segment.to})
            offer(closestPoint(a.segment, end), end);
        if (shortest && !isSpanned(*shortest, a, b))
            addLine(*shortest, {{a.gate, b.gate}});
    }

    /// Whether two narrower links do its job. Leaving a link out can only let the player through.
    bool isSpanned(const Segment& link, const GateWall& a, const GateWall& b) {
        const Vec2 middle = (link.from + link.to) / 2;
        const double reach = distance(link.from, link.to) / 2 - touchMargin;
        bool spanned = walls_.anyWithin(middle, reach);
        if (!spanned) {
            gates_.forEachNear({middle, middle}, reach, [&](const GateWall& other) {
                effort_.spend(1);
                const bool isAlike =
                    other.gate == a.gate || other.gate == b.gate || (other.oneWay && (a.oneWay || b.oneWay));
                spanned = spanned || (isAlike && &other != &a && &other != &b &&
                                      distance(other.segment, middle) < reach);
            });
        }
        return spanned;
    }

    void crossEachPiece(const Segment& line, const SegmentTree& all) {
        const Vec2 along = normalized(line.to - line.from);
        std::vector<double> cuts;
        all.forEachNear(line, 2 * tolerance::pointRadius, [&](SegmentTree::Index index) {
            effort_.spend(1);
            if (const std::optional<Vec2> point = crossingOf(all[index], line))
                cuts.push_back(dot(*point - line.from, along));
            for (const Vec2 end : {all[index].from, all[index].to}) {
                if (distance(line, end) <= 2 * tolerance::pointRadius)
                    cuts.push_back(dot(end - line.from, along));
            }
        });
        std::ranges::sort(cuts);
        const Vec2 aside = leftOf(along) * sideStepOf(fixed_);
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            const Vec2 middle = line.from + along * ((cuts[i - 1] + cuts[i]) / 2);
            if (cuts[i] - cuts[i - 1] > 4 * tolerance::pointRadius)
                cross({middle - aside, middle + aside}, cuts[i] - cuts[i - 1], all);
        }
    }

    /// The tiny path crosses all the lines that lie on each other there.
    void cross(const Segment& path, double width, const SegmentTree& all) {
        Threshold threshold{.point = (path.from + path.to) / 2};
        const bool isFixed = all.anyNear(path, touchMargin, [&](SegmentTree::Index index) {
            effort_.spend(1);
            if (!crossesPath(all[index], path))
                return false;
            const auto& [gates, wall] = owners_[all.sourceOf(index)];
            const double forwards = wall && wall->oneWay ? dot(path.to - path.from, wall->front()) : 0;
            for (const std::size_t side : {0, 1}) {
                if (!(wall && wall->porous) && (side == 0 ? forwards <= 0 : forwards >= 0))
                    threshold.conditions[side].push_back(gates);
                if (gates[side] != noGate)
                    threshold.gates.push_back(gates[side]);
            }
            return gates[0] == noGate;
        });
        const AreaKey change = isFixed ? 0 : areas_->along(path);
        if (change == 0)
            return;
        const AreaKey first = probe_->at(path.from);
        threshold.sides = {first, first ^ change};
        if (threshold.sides[0] > threshold.sides[1]) {
            std::swap(threshold.sides[0], threshold.sides[1]);
            threshold.conditions[0].swap(threshold.conditions[1]);
        }
        auto& widest = thresholds_[{threshold.sides, threshold.conditions}];
        if (width > widest.first)
            widest = {width, std::move(threshold)};
    }

    const Barrier& fixed_;
    const SegmentTree& walls_;
    const Gates& gates_;
    Pace& pace_;
    Effort effort_;
    std::vector<Wall> lines_;
    std::vector<LineOwner> owners_;
    std::shared_ptr<const AreaKeys> areas_;
    std::optional<AreaKeys::Probe> probe_;
    /// Of those that join the same areas in the same way, the widest, and its width.
    std::map<std::pair<decltype(Threshold::sides), decltype(Threshold::conditions)>,
             std::pair<double, Threshold>>
        thresholds_;
};

} // namespace

Partition partitionOf(const Barrier& fixed, std::shared_ptr<const AreaKeys> fixedAreas, const Gates& gates,
                      Pace& pace) {
    return gates.all().empty() ? Partition{std::move(fixedAreas)} : Partitioner(fixed, gates, pace).run();
}

} // namespace carom::proof
