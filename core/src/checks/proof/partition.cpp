#include "checks/proof/partition.h"

#include <cassert>
#include <map>
#include <set>

namespace carom::proof {
namespace {

/// What a line of the partition stands for. A fixed one has no gate.
struct LineOwner {
    Condition gates{noGate, noGate};
    const GateWall* wall = nullptr; ///< Null for a link.
};

class Partitioner {
public:
    Partitioner(const Barrier& fixed, const Gates& gates, Budget& budget, Pace& pace)
        : fixed_(fixed), walls_(fixed.plan().segments()), gates_(gates), pace_(pace), budget_(budget) {}

    std::optional<Partition> run() {
        for (const GateWall& wall : gates_.walls()) {
            addLine(wall.segment, {wall.condition(), &wall});
            linkToNeighbours(wall);
            if (budget_.isExhausted())
                return std::nullopt;
        }
        const std::size_t gated = lines_.size();
        for (SegmentTree::Index wall = 0; wall < walls_.size(); ++wall)
            addLine(walls_[wall], {});
        for (const Gap& link : fixed_.links()) {
            if (link.width() > tolerance::pointRadius)
                addLine(link.across, {});
        }
        const FloorPlan plan(lines_, pace_);
        areas_ = std::make_shared<const AreaLocator>(Barrier(plan, fixed_.start(), 0, pace_), pace_);
        probe_.emplace(*areas_);
        for (std::size_t line = 0; line < gated && !budget_.isExhausted(); ++line)
            crossEachPiece(segmentOf(lines_[line]), plan.segments());
        Partition partition{areas_};
        for (auto& [kind, widest] : boundaries_)
            partition.boundaries.push_back(std::move(widest.second));
        std::ranges::sort(partition.boundaries, PointOrder(), &Boundary::point);
        return partition;
    }

private:
    void addLine(const Segment& line, const LineOwner& owner) {
        lines_.push_back({.from = line.from, .to = line.to});
        owners_.push_back(owner);
    }

    /// Each pair gets its own link, since a wall that lies between the two may be out of the way.
    void linkToNeighbours(const GateWall& wall) {
        const double reach = 2 * fixed_.clearance() + tolerance::overlap;
        walls_.forEachNear(wall.segment, reach,
                           [&](SegmentTree::Index other) { link(wall, {walls_[other]}); });
        gates_.forEachNear(wall.segment, reach, [&](const GateWall& other) {
            // The gaps within one zone or pickup lie in it, where the player never is.
            if (&other > &wall && (other.gate != wall.gate || gates_[wall.gate].isMover()))
                link(wall, other);
        });
    }

    /// The gates that can take either wall away.
    std::set<GateIndex> ownersOf(const GateWall& a, const GateWall& b) const {
        std::set<GateIndex> owners{a.gate, a.alsoGate, b.gate, b.alsoGate};
        std::erase_if(owners, [this](GateIndex gate) {
            return gate == noGate || gates_[gate].kind == Gate::Kind::OneWay;
        });
        return owners;
    }

    void link(const GateWall& a, const GateWall& b) {
        // A link can wait for only two gates.
        const std::set<GateIndex> owners =
            a.alsoGate == noGate && b.alsoGate == noGate ? std::set<GateIndex>() : ownersOf(a, b);
        if (!budget_.spend(1) || owners.size() > 2 || crossingOf(a.segment, b.segment) ||
            distanceAtEnds(a.segment, b.segment) <= tolerance::pointRadius)
            return;
        // A body may be a hair nearer to a zone than to a wall, but touches a marker from a hair farther off.
        const auto isMarker = [this](const GateWall& wall) {
            return wall.gate != noGate && gates_[wall.gate].kind == Gate::Kind::MarkerPickup;
        };
        double width = 2 * fixed_.clearance() + (isMarker(a) || isMarker(b) ? 1 : -2) * tolerance::overlap;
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
            addLine(*shortest, {owners.empty() ? Condition{a.gate, b.gate}
                                               : Condition{*owners.begin(), *owners.rbegin()}});
    }

    /// Whether two narrower links do its job. Leaving a link out can only let the player through.
    bool isSpanned(const Segment& link, const GateWall& a, const GateWall& b) {
        const Vec2 middle = (link.from + link.to) / 2;
        const double reach = distance(link.from, link.to) / 2 - touchMargin;
        bool spanned = walls_.anyWithin(middle, reach);
        if (!spanned) {
            gates_.forEachNear({middle, middle}, reach, [&](const GateWall& other) {
                budget_.spend(1);
                // The player may come down a ledge between the two, unless it goes on from one of them.
                const auto joins = [&](const GateWall& wall) {
                    return distanceAtEnds(wall.segment, other.segment) <= tolerance::pointRadius;
                };
                const bool isAlike = other.ledge ? joins(a) || joins(b)
                                                 : other.gate == a.gate || other.gate == b.gate ||
                                                       (other.oneWay && (a.oneWay || b.oneWay));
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
            budget_.spend(1);
            if (const std::optional<Vec2> point = crossingOf(all[index], line))
                cuts.push_back(dot(*point - line.from, along));
            for (const Vec2 end : {all[index].from, all[index].to}) {
                if (distance(line, end) <= 2 * tolerance::pointRadius)
                    cuts.push_back(dot(end - line.from, along));
            }
        });
        std::ranges::sort(cuts);
        const Vec2 aside = leftOf(along) * sideStepOf(fixed_);
        for (std::size_t i = 1; i < cuts.size() && !budget_.isExhausted(); ++i) {
            const Vec2 middle = line.from + along * ((cuts[i - 1] + cuts[i]) / 2);
            if (cuts[i] - cuts[i - 1] > 4 * tolerance::pointRadius)
                cross({middle - aside, middle + aside}, cuts[i] - cuts[i - 1], all);
        }
    }

    /// The tiny path crosses all the lines that lie on each other there.
    void cross(const Segment& path, double width, const SegmentTree& all) {
        Boundary boundary{.point = (path.from + path.to) / 2};
        const bool isFixed = all.anyNear(path, touchMargin, [&](SegmentTree::Index index) {
            budget_.spend(1);
            if (!crossesPath(all[index], path))
                return false;
            const auto& [gates, wall] = owners_[all.sourceOf(index)];
            const double forwards = wall && wall->oneWay ? dot(path.to - path.from, wall->front()) : 0;
            for (const std::size_t side : {0, 1}) {
                if (!(wall && wall->porous) && (side == 0 ? forwards <= 0 : forwards >= 0))
                    boundary.conditions[side].push_back(gates);
                if (gates[side] != noGate)
                    boundary.gates.push_back(gates[side]);
            }
            return gates[0] == noGate;
        });
        const AreaId change = isFixed ? 0 : areas_->along(path);
        if (change == 0)
            return;
        const AreaId first = probe_->at(path.from);
        boundary.sides = {first, first ^ change};
        std::ranges::sort(boundary.gates);
        boundary.gates.erase(std::unique(boundary.gates.begin(), boundary.gates.end()), boundary.gates.end());
        for (std::vector<Condition>& conditions : boundary.conditions)
            std::ranges::sort(conditions);
        const std::size_t low = boundary.sides[0] < boundary.sides[1] ? 0 : 1;
        auto& [widestWidth, widest] = boundaries_[{{boundary.sides[low], boundary.sides[1 - low]},
                                                   {boundary.conditions[low], boundary.conditions[1 - low]}}];
        assert(width > 0);
        if (width > widestWidth || (width == widestWidth && PointOrder()(boundary.point, widest.point))) {
            widestWidth = width;
            widest = std::move(boundary);
        }
    }

    const Barrier& fixed_;
    const SegmentTree& walls_;
    const Gates& gates_;
    Pace& pace_;
    Budget& budget_;
    std::vector<Wall> lines_;
    std::vector<LineOwner> owners_;
    std::shared_ptr<const AreaLocator> areas_;
    std::optional<AreaLocator::Probe> probe_;
    /// Of those that join the same areas in the same way, the widest, and its width.
    std::map<std::pair<decltype(Boundary::sides), decltype(Boundary::conditions)>,
             std::pair<double, Boundary>>
        boundaries_;
};

} // namespace

Partition partitionOf(const Barrier& fixed, std::shared_ptr<const AreaLocator> fixedAreas, const Gates& gates,
                      Budget& budget, Pace& pace) {
    std::optional<Partition> cut =
        gates.all().empty() ? std::nullopt : Partitioner(fixed, gates, budget, pace).run();
    return cut ? std::move(*cut) : Partition{std::move(fixedAreas)};
}

} // namespace carom::proof
