#include "checks/space/rim.h"

#include "collision/geometry/span.h"

#include <numbers>

namespace carom {
namespace {

/// The angles at which a circle about the origin may pass into or out of `clearance` from the wall.
void addBoundaryAngles(const Segment& wall, double radius, double clearance, std::vector<double>& angles) {
    const auto addPair = [&](Vec2 axis, double cosine) {
        if (std::abs(cosine) > 1)
            return;
        for (const double turn : {std::acos(cosine), -std::acos(cosine)})
            angles.push_back(std::remainder(std::atan2(axis.y, axis.x) + turn, 2 * std::numbers::pi));
    };
    for (const Vec2 end : {wall.from, wall.to}) {
        if (const double away = length(end); away > 0)
            addPair(end, (away * away + (radius - clearance) * (radius + clearance)) / (2 * away * radius));
    }
    const Vec2 normal = leftOf(normalized(wall.to - wall.from));
    for (const double side : {clearance, -clearance})
        addPair(normal, (dot(normal, wall.from) + side) / radius);
}

/// Calls `visit` with the middle between each two cuts from `first` to `last`.
template <typename Visit>
void forEachPiece(std::vector<double> cuts, double first, double last, Pace& pace, Visit visit) {
    std::erase_if(cuts, [&](double cut) { return !(cut > first && cut < last); });
    cuts.insert(cuts.end(), {first, last});
    std::ranges::sort(cuts, [&](double a, double b) {
        pace.tick();
        return a < b;
    });
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        if (cuts[i - 1] < cuts[i])
            visit((cuts[i - 1] + cuts[i]) / 2);
    }
}

} // namespace

std::vector<Vec2> pointsOnRim(const Segment& segment, double reach, std::span<const SegmentTree* const> walls,
                              double clearance, Pace& pace) {
    std::vector<Segment> near;
    for (const SegmentTree* tree : walls) {
        tree->forEachNear(segment, reach + clearance, [&](SegmentTree::Index wall) {
            pace.tick();
            near.push_back((*tree)[wall]);
        });
    }
    std::vector<Vec2> points;
    // The angles are measured from `ahead`, which is a unit vector.
    const auto addArc = [&](Vec2 centre, Vec2 ahead, double spread) {
        const auto local = [&](Vec2 point) {
            return Vec2{dot(ahead, point - centre), cross(ahead, point - centre)};
        };
        std::vector<double> angles;
        for (const Segment& wall : near)
            addBoundaryAngles({local(wall.from), local(wall.to)}, reach, clearance, angles);
        forEachPiece(std::move(angles), -spread, spread, pace, [&](double angle) {
            points.push_back(centre + (ahead * std::cos(angle) - leftOf(ahead) * std::sin(angle)) * reach);
        });
    };
    const Vec2 along = normalized(segment.to - segment.from);
    if (along == Vec2{}) {
        addArc(segment.from, {1, 0}, std::numbers::pi);
        return points;
    }
    for (const Vec2 shift : {leftOf(along) * reach, leftOf(along) * -reach}) {
        const Segment side{segment.from + shift, segment.to + shift};
        std::vector<double> shares;
        for (const Segment& wall : near) {
            if (const std::optional<Span> span = spanWithin(side, wall, clearance))
                shares.insert(shares.end(), {span->first, span->last});
        }
        forEachPiece(std::move(shares), 0, 1, pace,
                     [&](double share) { points.push_back(side.from + (side.to - side.from) * share); });
    }
    addArc(segment.to, along, std::numbers::pi / 2);
    addArc(segment.from, -along, std::numbers::pi / 2);
    return points;
}

} // namespace carom
