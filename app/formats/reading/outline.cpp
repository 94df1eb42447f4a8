#include "formats/reading/outline.h"

#include "formats/errors.h"
#include "formats/reading/level_builder.h"

#include <QHashFunctions>

#include <clipper.hpp>

#include <map>
#include <numeric>

namespace carom {

namespace {

/// A power of ten, so that the decimals that a designer typed come back unchanged.
constexpr double fixedPerUnit = 1e6;

Vec2 fromFixed(FixedPoint point) {
    return Vec2{static_cast<double>(point.x), static_cast<double>(point.y)} / fixedPerUnit;
}

} // namespace

FixedPoint toFixed(Vec2 point) {
    const Vec2 scaled = withinLimits(point) * fixedPerUnit;
    return {std::llround(scaled.x), std::llround(scaled.y)};
}

std::size_t Outline::CornerHash::operator()(const Corner& corner) const {
    return qHashMulti(0, corner.direction.x, corner.direction.y, corner.point.x, corner.point.y);
}

void Outline::addEdge(FixedPoint from, FixedPoint to) {
    if (from == to)
        return;
    const std::int64_t divisor = std::gcd(to.x - from.x, to.y - from.y) * (from < to ? 1 : -1);
    const FixedPoint direction{(to.x - from.x) / divisor, (to.y - from.y) / divisor};
    addCorner({direction, from}, 1);
    addCorner({direction, to}, -1);
}

void Outline::addCorner(const Corner& corner, std::int64_t change) {
    const auto entry = corners_.try_emplace(corner).first;
    if ((entry->second += change) == 0)
        corners_.erase(entry);
    else if (corners_.size() > 2 * limits::walls)
        refuseAsTooManyWalls();
}

void Outline::addLoop(const Loop& loop, FixedPoint offset) {
    for (std::size_t i = 0; i < loop.size(); ++i)
        addEdge(loop[i] + offset, loop[(i + 1) % loop.size()] + offset);
}

void Outline::addRectangle(FixedPoint topLeft, FixedPoint bottomRight) {
    addLoop({topLeft, {bottomRight.x, topLeft.y}, bottomRight, {topLeft.x, bottomRight.y}});
}

void Outline::mergeOverlaps() {
    Box bounds;
    for (const auto& entry : corners_)
        bounds.include(fromFixed(entry.first.point));
    // Clipper's time grows with the number of edges across its sweep line, so it sweeps the long way.
    // Swapping x and y mirrors the loops, so the result is then asked for in reverse.
    const bool swapped = bounds.size().x > bounds.size().y;
    ClipperLib::Paths paths;
    for (const Loop& loop : loops()) {
        ClipperLib::Path& path = paths.emplace_back();
        for (const FixedPoint point : loop)
            path.emplace_back(swapped ? point.y : point.x, swapped ? point.x : point.y);
    }
    ClipperLib::Clipper clipper;
    clipper.ReverseSolution(swapped);
    if (!clipper.AddPaths(paths, ClipperLib::ptSubject, true))
        return;
    if (!clipper.Execute(ClipperLib::ctUnion, paths, ClipperLib::pftNonZero))
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "The tiles' collision shapes could not be merged."));

    corners_.clear();
    for (const ClipperLib::Path& path : paths) {
        Loop loop;
        for (const ClipperLib::IntPoint point : path)
            loop.push_back({swapped ? point.Y : point.X, swapped ? point.X : point.Y});
        addLoop(loop);
    }
}

std::vector<Outline::Edge> Outline::edges() const {
    // The cross product tells parallel lines apart. It may wrap around, and still does.
    const auto lineOrder = [](const std::pair<Corner, std::int64_t>& entry) {
        const auto& [direction, point] = entry.first;
        const auto product = [](std::uint64_t a, std::uint64_t b) { return a * b; };
        return std::tuple(direction, product(direction.x, point.y) - product(direction.y, point.x), point);
    };
    std::vector<std::pair<Corner, std::int64_t>> sorted(corners_.begin(), corners_.end());
    std::ranges::sort(sorted, {}, lineOrder);

    std::vector<Edge> edges;
    std::int64_t copies = 0;
    for (std::size_t i = 0; i + 1 < sorted.size(); ++i) {
        copies += sorted[i].second;
        const FixedPoint here = sorted[i].first.point;
        const FixedPoint next = sorted[i + 1].first.point;
        if (copies != 0)
            edges.push_back(copies > 0 ? Edge{here, next, copies} : Edge{next, here, -copies});
    }
    return edges;
}

std::vector<Loop> Outline::loops() const {
    std::multimap<FixedPoint, Edge> unused;
    for (const Edge& edge : edges())
        unused.emplace(edge.from, edge);
    std::vector<Loop> loops;
    while (!unused.empty()) {
        Loop& loop = loops.emplace_back();
        for (auto edge = unused.begin(); edge != unused.end();) {
            loop.push_back(edge->first);
            const FixedPoint next = edge->second.to;
            if (--edge->second.copies == 0)
                unused.erase(edge);
            edge = next == loop.front() ? unused.end() : unused.find(next);
        }
    }
    return loops;
}

std::vector<Segment> Outline::segments() const {
    std::vector<Segment> segments;
    for (const Edge& edge : edges())
        segments.push_back({fromFixed(edge.from), fromFixed(edge.to)});
    return segments;
}

} // namespace carom
