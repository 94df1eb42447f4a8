#include "paths/rim.h"

#include "collision/geometry/span.h"
#include "paths/pseudo_angle.h"

namespace carom {
namespace {

/// The pseudo-angles at which a circle about the origin may pass into or out of `clearance` from the wall.
void addCutsOfCircle(const Segment& wall, double radius, double clearance, std::vector<double>& cuts) {
    const auto addPair = [&](Vec2 axis, double cosine) {
        if (std::abs(cosine) > 1 || axis == Vec2{})
            return;
        const Vec2 aside = leftOf(axis) * std::sqrt((1 - cosine) * (1 + cosine));
        cuts.insert(cuts.end(), {pseudoAngleOf(axis * cosine + aside), pseudoAngleOf(axis * cosine - aside)});
    };
    for (const Vec2 end : {wall.from, wall.to}) {
        // The law of cosines.
        if (const double away = length(end); away > 0)
            addPair(end / away,
                    (away * away + (radius - clearance) * (radius + clearance)) / (2 * away * radius));
    }
    const Vec2 normal = leftOf(normalized(wall.to - wall.from));
    for (const double side : {clearance, -clearance})
        addPair(normal, (dot(normal, wall.from) + side) / radius);
}

/// Calls `visit` with the middle between each two cuts from 0 to `last`.
template <typename Visit>
void forEachPiece(std::vector<double> cuts, double last, Visit visit) {
    std::erase_if(cuts, [&](double cut) { return !(cut > 0 && cut < last); });
    cuts.insert(cuts.end(), {0, last});
    std::ranges::sort(cuts);
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        if (cuts[i - 1] < cuts[i])
            visit((cuts[i - 1] + cuts[i]) / 2);
    }
}

} // namespace

void sampleLine(const Segment& line, std::span<const Segment> walls, double clearance,
                std::vector<Vec2>& samples) {
    std::vector<double> cuts;
    for (const Segment& wall : walls) {
        if (const std::optional<Span> span = spanWithin(line, wall, clearance))
            cuts.insert(cuts.end(), {span->first, span->last});
    }
    forEachPiece(std::move(cuts), 1,
                 [&](double share) { samples.push_back(line.from + (line.to - line.from) * share); });
}

void sampleRim(const Segment& segment, double reach, std::span<const Segment> walls, double clearance,
               std::vector<Vec2>& samples) {
    // The arc runs clockwise from the unit vector `first`.
    const auto sampleArc = [&](Vec2 centre, Vec2 first, double quarterTurns) {
        const auto local = [&](Vec2 point) {
            return Vec2{dot(first, point - centre), cross(first, point - centre)};
        };
        std::vector<double> cuts;
        for (const Segment& wall : walls)
            addCutsOfCircle({local(wall.from), local(wall.to)}, reach, clearance, cuts);
        forEachPiece(std::move(cuts), quarterTurns, [&](double angle) {
            const Vec2 way = normalized(directionAt(angle));
            samples.push_back(centre + (first * way.x - leftOf(first) * way.y) * reach);
        });
    };
    const Vec2 left = leftOf(normalized(segment.to - segment.from));
    if (left == Vec2{})
        return sampleArc(segment.from, {-1, 0}, 4);
    for (const Vec2 shift : {left * reach, left * -reach})
        sampleLine({segment.from + shift, segment.to + shift}, walls, clearance, samples);
    sampleArc(segment.to, left, 2);
    sampleArc(segment.from, -left, 2);
}

} // namespace carom
