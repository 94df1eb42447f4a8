#include "formats/merging/outline.h"

#include "formats/base/errors.h"
#include "formats/reading/level_builder.h"

#include <clipper.hpp>

#include <numeric>

namespace carom {

FixedPoint toFixed(Vec2 point) {
    const Vec2 scaled = withinLimits(point) * fixedPerUnit;
    return {std::llround(scaled.x), std::llround(scaled.y)};
}

Vec2 fromFixed(FixedPoint point) {
    return Vec2{static_cast<double>(point.x), static_cast<double>(point.y)} / fixedPerUnit;
}

FixedLine::FixedLine(FixedPoint a, FixedPoint b) : direction{a.x == b.x ? 0 : 1, a.y == b.y ? 0 : 1} {
    if (a.x != b.x && a.y != b.y) {
        const std::int64_t divisor = std::gcd(b.x - a.x, b.y - a.y) * (a < b ? 1 : -1);
        direction = {(b.x - a.x) / divisor, (b.y - a.y) / divisor};
    }
    const auto product = [](std::uint64_t first, std::uint64_t second) { return first * second; };
    offset = product(direction.x, a.y) - product(direction.y, a.x);
}

void Outline::addEdge(FixedPoint from, FixedPoint to) {
    if (from == to)
        return;
    const FixedLine line(from, to);
    corners_.push_back({line, from, 1});
    corners_.push_back({line, to, -1});
}

void Outline::addLoop(std::span<const FixedPoint> loop) {
    for (std::size_t i = 0; i < loop.size(); ++i)
        addEdge(loop[i], loop[i + 1 < loop.size() ? i + 1 : 0]);
}

void Outline::add(const Outline& other) {
    corners_.insert(corners_.end(), other.corners_.begin(), other.corners_.end());
}

void Outline::mergeOverlaps() {
    Box bounds;
    for (const Corner& corner : corners_)
        bounds.include(fromFixed(corner.point));
    // Clipper's time grows with the number of edges across its sweep line, so it sweeps the long way.
    // Swapping x and y mirrors the loops, so the result is then asked for in reverse.
    const bool swapped = bounds.size().x > bounds.size().y;
    ClipperLib::Paths paths;
    for (const Loop& loop : loops()) {
        ClipperLib::Path& path = paths.emplace_back();
        path.reserve(loop.size());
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
    Loop loop;
    for (const ClipperLib::Path& path : paths) {
        loop.clear();
        for (const ClipperLib::IntPoint point : path)
            loop.push_back({swapped ? point.Y : point.X, swapped ? point.X : point.Y});
        addLoop(loop);
    }
}

std::vector<Outline::Edge> Outline::edges() {
    std::ranges::sort(corners_, [](const Corner& a, const Corner& b) {
        return a.line == b.line ? a.point < b.point : a.line < b.line;
    });
    std::vector<Edge> edges;
    FixedPoint start;
    std::int64_t copies = 0;
    for (auto corner = corners_.begin(); corner != corners_.end();) {
        const Corner& here = *corner;
        std::int64_t change = 0;
        for (; corner != corners_.end() && corner->point == here.point && corner->line == here.line; ++corner)
            change += corner->change;
        if (change == 0)
            continue;
        if (copies != 0)
            edges.push_back(copies > 0 ? Edge{start, here.point, copies} : Edge{here.point, start, -copies});
        start = here.point;
        copies += change;
    }
    return edges;
}

std::vector<Loop> Outline::loops() {
    std::vector<Edge> all = edges();
    std::ranges::stable_sort(all, {}, &Edge::from);
    // As many edges leave each point as reach it, so a walk can end only where it began.
    const auto unusedFrom = [&all](FixedPoint point) {
        return std::find_if(std::ranges::lower_bound(all, point, {}, &Edge::from), all.end(),
                            [](const Edge& edge) { return edge.copies > 0; });
    };
    std::vector<Loop> loops;
    for (auto first = all.begin(); first != all.end(); ++first) {
        while (first->copies > 0) {
            Loop& loop = loops.emplace_back();
            for (auto edge = first; edge != all.end();) {
                loop.push_back(edge->from);
                --edge->copies;
                edge = edge->to == loop.front() ? all.end() : unusedFrom(edge->to);
            }
        }
    }
    return loops;
}

double doubleAreaOf(std::span<const Vec2> points) {
    double area = 0;
    for (std::size_t i = 2; i < points.size(); ++i)
        area += cross(points[i - 1] - points[0], points[i] - points[0]);
    return area;
}

} // namespace carom
