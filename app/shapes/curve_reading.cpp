// From walls back to the curve that made them.

#include "shapes/curves.h"

#include "edits/numbers.h"

#include <carom/inspect.h>

#include <set>

namespace carom::editor {
namespace {

/// Whether the wall from corner `index` has the length of the one before, and turns from it by this much.
bool continuesArc(const WallRun& run, std::size_t index, Vec2 turn) {
    const Vec2 before = run.corners[index] - run.corners[index - 1];
    return distance(run.corners[index] + before * turn.x + leftOf(before) * turn.y, run.corners[index + 1]) <=
           weldDistance;
}

/// The cosine and the sine of the turn at a corner.
Vec2 turnAt(const WallRun& run, std::size_t index) {
    const Vec2 before = normalized(run.corners[index] - run.corners[index - 1]);
    const Vec2 after = normalized(run.corners[index + 1] - run.corners[index]);
    return {dot(before, after), dot(leftOf(before), after)};
}

/// How many walls from `first` on make one arc.
std::size_t arcLengthFrom(const WallRun& run, std::size_t first) {
    std::size_t end = first + 1;
    const Vec2 turn = end < run.walls.size() ? turnAt(run, end) : Vec2{};
    while (std::abs(turn.y) > 1e-5 && end < run.walls.size() && continuesArc(run, end, turn))
        ++end;
    return end - first;
}

/// Whether the five corners from this one are evenly spaced on one cubic: their fourth difference vanishes.
bool isCubicAt(std::span<const Vec2> corners, std::size_t first) {
    if (first + 4 >= corners.size())
        return false;
    const auto from = [&](std::size_t step) { return corners[first + step] - corners[first]; };
    return length(from(4) - from(3) * 4 + from(2) * 6 - from(1) * 4) <= weldDistance / 8;
}

/// How many walls from `first` on make one Bézier curve, or else 1.
std::size_t bezierLengthFrom(std::span<const Vec2> corners, std::size_t first) {
    std::size_t fits = 0;
    while (isCubicAt(corners, first + fits))
        ++fits;
    return fits + 3 >= minBezierSegments ? fits + 3 : 1;
}

std::array<Vec2, 2> handlesOf(std::span<const Vec2> corners) {
    const std::size_t count = corners.size() - 1;
    if (count == 1)
        return {corners.front(), corners.back()};
    // Two corners, at t and 1 - t, give two equations.
    const std::size_t step = count / 3;
    const double t = static_cast<double>(step) / static_cast<double>(count);
    const double rest = 1 - t;
    const Vec2 chord = corners.back() - corners.front();
    const Vec2 early = (corners[step] - corners.front() - chord * (t * t * t)) / (3 * t * rest);
    const Vec2 late =
        (corners[count - step] - corners.front() - chord * (rest * rest * rest)) / (3 * t * rest);
    return {corners.front() + (early * rest - late * t) / (rest - t),
            corners.front() + (late * rest - early * t) / (rest - t)};
}

WallRun stretchOfRun(const WallRun& run, std::size_t first, std::size_t count) {
    WallRun part{{run.corners[first]}};
    for (std::size_t i = first; i < first + count; ++i) {
        part.walls.push_back(run.walls[i % run.walls.size()]);
        part.corners.push_back(run.corners[i % run.walls.size() + 1]);
    }
    return part;
}

/// A closed run may have been entered in the middle of an arc or a Bézier curve.
WallRun startingAtAJoint(const WallRun& run) {
    const std::size_t count = run.walls.size();
    if (!run.isClosed() || count < 3)
        return run;
    const WallRun twice = stretchOfRun(run, 0, 2 * count);
    const std::size_t arc = arcLengthFrom(twice, 0);
    if (arc >= 3)
        return arc >= count ? run : stretchOfRun(run, arc, count);
    for (std::size_t first = 0; first < count; ++first) {
        if (const std::size_t walls = bezierLengthFrom(twice.corners, first);
            walls > 1 || arcLengthFrom(twice, first) >= 3)
            return stretchOfRun(run, (first + (walls > 1 ? walls : arcLengthFrom(twice, first))) % count,
                                count);
    }
    return run;
}

std::optional<Curve> roundCurveOf(const WallRun& run) {
    const std::vector<Vec2>& corners = run.corners;
    const std::size_t count = run.walls.size();
    if (count < 3 || arcLengthFrom(run, 0) < count)
        return std::nullopt;
    Curve curve{.segments = {static_cast<int>(count)}, .source = run};
    if (run.isClosed()) {
        Vec2 sum;
        for (const Vec2 corner : std::span(corners).first(count))
            sum = sum + (corner - corners[0]);
        curve.form = Curve::Form::Circle;
        curve.points = {corners[0] + sum / static_cast<double>(count), corners[0]};
        curve.clockwise = turnAt(run, 1).y < 0;
        return curve;
    }
    const std::optional<Vec2> centre = centreThrough(corners[0], corners[count / 2], corners[count]);
    if (!centre)
        return std::nullopt;
    const Vec2 outwards = normalized((corners[count / 2] + corners[(count + 1) / 2]) / 2 - *centre);
    curve.form = Curve::Form::Arc;
    curve.points = {corners[0], *centre + outwards * distance(*centre, corners[0]), corners[count]};
    return curve;
}

std::optional<Curve> pathOfRun(const WallRun& run) {
    Curve path{.points = {run.corners[0]}, .source = run};
    for (std::size_t first = 0; first < run.walls.size(); first += path.segments.back()) {
        const std::size_t count = bezierLengthFrom(run.corners, first);
        const auto [leaving, arriving] = handlesOf(std::span(run.corners).subspan(first, count + 1));
        path.points.insert(path.points.end(), {leaving, arriving, run.corners[first + count]});
        path.segments.push_back(static_cast<int>(count));
    }
    return path.segments.size() < run.walls.size() ? std::optional(path) : std::nullopt;
}

/// The smooth walls that lead on from this one, as far as no others branch off.
WallRun smoothRunThrough(const EditableLevel& level, const Wall& start) {
    std::vector<const Wall*> walls{&start};
    std::set<WallId> seen{start.id};
    for (std::size_t next = 0; next < walls.size() && walls.size() <= largeSelection; ++next) {
        for (const Vec2 corner : {walls[next]->from, walls[next]->to}) {
            std::vector<WallId> joined = wallsIn(level.world(), Box::around(corner, weldDistance));
            std::erase_if(joined, [&](WallId id) {
                const Wall& wall = *level.find<Wall>(id);
                return !wall.smooth || wall.layer != start.layer ||
                       (wall.from != corner && wall.to != corner);
            });
            for (const WallId id : joined) {
                if (joined.size() == 2 && seen.insert(id).second)
                    walls.push_back(level.find<Wall>(id));
            }
        }
    }
    return runsAmong(walls).front();
}

} // namespace

std::optional<Curve> selectedCurve(const EditableLevel& level, const Selection& selection) {
    const std::size_t count = selection.walls().size();
    if (count < 3 || count > largeSelection || count != selection.count())
        return std::nullopt;
    const std::vector<const Wall*> walls = selectedWalls(level, selection);
    const std::vector<WallRun> runs = runsAmong(walls);
    const bool isSmooth = std::ranges::all_of(walls, &Wall::smooth);
    // A square room is not meant as a regular polygon.
    if (runs.size() != 1 || runs[0].walls.size() != count || (!isSmooth && count < 5))
        return std::nullopt;
    const std::optional<Curve> round = roundCurveOf(runs[0]);
    return round || !isSmooth ? round : pathOfRun(startingAtAJoint(runs[0]));
}

std::vector<WallId> wallsOfCurveThrough(const EditableLevel& level, WallId wall) {
    const Wall& start = *level.find<Wall>(wall);
    if (!start.smooth || start.from == start.to)
        return {};
    const WallRun run = startingAtAJoint(smoothRunThrough(level, start));
    const auto own = static_cast<std::size_t>(std::ranges::find(run.walls, wall) - run.walls.begin());
    std::vector<WallId> walls;
    for (std::size_t first = 0; first <= own && walls.empty();) {
        const std::size_t count = arcLengthFrom(run, first);
        if (count >= 3 && own < first + count)
            walls = stretchOfRun(run, first, count).walls;
        first += count >= 3 ? count : 1;
    }
    if (walls.empty() && pathOfRun(run))
        walls = run.walls;
    std::ranges::sort(walls);
    return walls;
}

} // namespace carom::editor
