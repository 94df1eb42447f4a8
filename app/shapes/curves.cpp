// From a curve to its walls.

#include "shapes/curves.h"

#include "edits/numbers.h"
#include "edits/transforming.h"

namespace carom::editor {
namespace {

void appendTurn(std::vector<Vec2>& chain, Vec2 centre, double sweep, int count, Vec2 end) {
    const Vec2 start = chain.back();
    for (int i = 1; i < count; ++i)
        chain.push_back(Transform::rotating(centre, sweep * i / count)(start));
    chain.push_back(end);
}

void appendBezier(std::vector<Vec2>& chain, std::span<const Vec2> points, int count) {
    const bool isStraight =
        distance(points[0], points[1]) <= weldDistance && distance(points[2], points[3]) <= weldDistance;
    count = isStraight ? 1 : std::max(count, minBezierSegments);
    for (int i = 1; i < count; ++i) {
        const double t = static_cast<double>(i) / count;
        const double rest = 1 - t;
        chain.push_back(points[0] + (points[1] - points[0]) * (3 * rest * rest * t) +
                        (points[2] - points[0]) * (3 * rest * t * t) + (points[3] - points[0]) * (t * t * t));
    }
    chain.push_back(points[3]);
}

} // namespace

std::vector<Vec2> chainOf(const Curve& curve) {
    const std::vector<Vec2>& points = curve.points;
    std::vector<Vec2> chain{points[curve.form == Curve::Form::Circle ? 1 : 0]};
    if (curve.form == Curve::Form::Circle) {
        appendTurn(chain, points[0], curve.clockwise ? -360 : 360, curve.segments[0], points[1]);
    } else if (curve.form == Curve::Form::Path) {
        for (std::size_t i = 0; i < curve.segments.size(); ++i)
            appendBezier(chain, std::span(points).subspan(3 * i, 4), curve.segments[i]);
    } else if (const std::optional<Vec2> centre = centreThrough(points[0], points[1], points[2])) {
        const double anticlockwise =
            std::fmod(angleOf(points[2] - *centre) - angleOf(points[0] - *centre) + 360, 360);
        appendTurn(chain, *centre,
                   cross(points[2] - points[0], points[1] - points[0]) > 0 ? anticlockwise
                                                                           : anticlockwise - 360,
                   curve.segments[0], points[2]);
    } else {
        chain.push_back(points[2]);
    }
    return chain;
}

std::optional<Vec2> centreThrough(Vec2 start, Vec2 via, Vec2 end) {
    const Vec2 chord = end - start;
    const Vec2 toVia = via - start;
    const double area = cross(chord, toVia);
    if (std::abs(area) <= 1e-4 * dot(chord, chord))
        return std::nullopt;
    return start + leftOf(toVia * dot(chord, chord) - chord * dot(toVia, toVia)) / (2 * area);
}

Vec2 arcMiddleFor(const Segment& chord, double radius, Vec2 aim) {
    const Vec2 middle = (chord.from + chord.to) / 2;
    const double half = distance(chord.from, chord.to) / 2;
    radius = std::max(radius, half);
    const Vec2 across = leftOf(normalized(chord.to - chord.from));
    return middle + across * std::copysign(radius - std::sqrt(radius * radius - half * half),
                                           dot(aim - middle, across));
}

double radiusOf(const Curve& round) {
    const std::vector<Vec2>& points = round.points;
    const std::optional<Vec2> centre =
        round.form == Curve::Form::Circle ? points[0] : centreThrough(points[0], points[1], points[2]);
    return centre ? distance(*centre, points[1]) : Box::infinity;
}

void setRadius(Curve& round, double radius) {
    std::vector<Vec2>& points = round.points;
    if (round.form == Curve::Form::Circle) {
        points[1] = points[0] + normalized(points[1] - points[0]) * radius;
        return;
    }
    const Segment chord{points[0], points[2]};
    const double half = distance(chord.from, chord.to) / 2;
    const Vec2 middle = (chord.from + chord.to) / 2;
    const bool isLong = distance(middle, points[1]) > half + weldDistance;
    const Vec2 rise = arcMiddleFor(chord, radius, points[1]) - middle;
    points[1] = middle + (isLong ? normalized(rise) * (2 * std::max(radius, half)) - rise : rise);
}

void movePoint(Curve& curve, std::size_t index, Vec2 place, bool keepsSmooth) {
    std::vector<Vec2>& points = curve.points;
    const bool isClosed = points.front() == points.back();
    const Vec2 old = std::exchange(points[index], place);
    if (curve.form != Curve::Form::Path)
        return;
    const auto count = std::ssize(points);
    const auto at = [&](std::ptrdiff_t i) -> Vec2* {
        return i >= 0 && i < count ? &points[i] : isClosed ? &points[(i + count - 1) % (count - 1)] : nullptr;
    };
    const auto own = static_cast<std::ptrdiff_t>(index);
    if (index % 3 == 0) {
        for (Vec2* handle : {at(own - 1), at(own + 1)}) {
            if (handle)
                *handle = *handle + (place - old);
        }
        if (isClosed && (own == 0 || own == count - 1))
            points.front() = points.back() = place;
        return;
    }
    const std::ptrdiff_t towardsAnchor = index % 3 == 1 ? -1 : 1;
    const Vec2 anchor = points[own + towardsAnchor];
    if (Vec2* twin = at(own + 2 * towardsAnchor);
        twin && keepsSmooth && dot(normalized(*twin - anchor), normalized(anchor - old)) > 0.9999)
        *twin = anchor + normalized(anchor - place) * distance(*twin, anchor);
}

Curve smoothPathThrough(const std::vector<Vec2>& points) {
    constexpr double sharpTurn = 0.42; // The cosine of 65°.
    const std::size_t last = points.size() - 1;
    const bool isClosed = last > 2 && points.front() == points.back();
    // From a point towards its neighbour `to`.
    const auto handleOf = [&](std::size_t index, std::size_t to) {
        const bool isEnd = index == 0 || index == last;
        if (isEnd && !isClosed)
            return points[index];
        const Vec2 ahead = points[to] - points[index];
        const Vec2 behind = points[index] - points[isEnd ? (index == 0 ? last - 1 : 1) : 2 * index - to];
        if (dot(normalized(ahead), normalized(behind)) < sharpTurn)
            return points[index];
        // A long straight must not bulge for the sake of a short neighbour.
        return points[index] + normalized(ahead + behind) * (std::min(length(ahead), 2 * length(behind)) / 3);
    };
    Curve path{.points = {points[0]}, .segments = std::vector(last, minBezierSegments)};
    for (std::size_t i = 0; i < last; ++i)
        path.points.insert(path.points.end(), {handleOf(i, i + 1), handleOf(i + 1, i), points[i + 1]});
    return path;
}

void reshapeCurve(Draft& draft, const Curve& curve) {
    const WallRun& old = curve.source;
    std::vector<Vec2> chain = chainOf(curve);
    const std::size_t count = chain.size() - 1;
    std::map<Vec2, Vec2, PointOrder> destinations;
    for (std::size_t i = 0; i < old.corners.size(); ++i) {
        Vec2& place = chain[(i * count + old.walls.size() / 2) / old.walls.size()];
        // A corner that stays keeps its exact coordinates, free of the curve fit's rounding.
        place = distance(place, old.corners[i]) <= weldDistance / 2 ? old.corners[i] : place;
        destinations[old.corners[i]] = place;
    }
    std::vector<Vec2> corners = old.corners;
    sortUnique(corners);
    if (!draft.selection.detached)
        moveCorners(draft, corners, [&](Vec2 corner) { return destinations[corner]; });

    std::vector<WallId> walls;
    for (std::size_t i = 0; i < std::max(count, old.walls.size()); ++i) {
        const std::size_t model = std::min(i, old.walls.size() - 1);
        Wall wall = *draft.original().find<Wall>(old.walls[model]);
        if (i >= count) {
            draft.remove<Wall>(wall.id);
            continue;
        }
        std::tie(wall.from, wall.to) = wall.from == old.corners[model] ? std::pair(chain[i], chain[i + 1])
                                                                       : std::pair(chain[i + 1], chain[i]);
        walls.push_back(i == model ? wall.id : draft.addPiece(wall));
        if (i == model)
            draft.set(std::move(wall));
    }
    std::ranges::sort(walls);
    draft.selection.walls() = std::move(walls);
}

} // namespace carom::editor
