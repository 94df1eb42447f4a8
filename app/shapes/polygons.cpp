#include "shapes/polygons.h"

#include "edits/numbers.h"
#include "edits/things.h"

#include <carom/query.h>

#include <clipper.hpp>

namespace carom::editor {
namespace {

constexpr double stepsPerUnit = 0x1p30;
/// In distances. A corner that would reach farther out is cut off.
constexpr double longestMitre = 4;

ClipperLib::Path pathOf(std::span<const Vec2> points) {
    ClipperLib::Path path;
    for (const Vec2 point : points)
        path.emplace_back(std::llround(point.x * stepsPerUnit), std::llround(point.y * stepsPerUnit));
    return path;
}

ClipperLib::Paths pathsOf(const Rings& rings) {
    ClipperLib::Paths paths;
    for (const Ring& ring : rings)
        paths.push_back(pathOf(ring));
    return paths;
}

Rings ringsOf(ClipperLib::Paths paths) {
    // Without this, rounding leaves spikes and doubled corners.
    ClipperLib::CleanPolygons(paths, 16);
    Rings rings;
    for (const ClipperLib::Path& path : paths) {
        if (path.size() < 3)
            continue;
        Ring& ring = rings.emplace_back();
        for (const ClipperLib::IntPoint& point : path)
            ring.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / stepsPerUnit);
    }
    return rings;
}

World worldOfRings(const Rings& rings) {
    std::vector<Wall> sides;
    for (const Ring& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i)
            sides.push_back({sides.size() + 1, ring[i], sideOf(ring, i).to});
    }
    return World(sides);
}

} // namespace

Ring orientedClockwise(Ring ring) {
    if (!ClipperLib::Orientation(pathOf(ring)))
        std::ranges::reverse(ring);
    return ring;
}

Rings combined(const Rings& first, const Rings& second, Combination how) {
    ClipperLib::Clipper clipper;
    clipper.AddPaths(pathsOf(first), ClipperLib::ptSubject, true);
    clipper.AddPaths(pathsOf(second), ClipperLib::ptClip, true);
    ClipperLib::Paths result;
    clipper.Execute(how == Combination::Unite      ? ClipperLib::ctUnion
                    : how == Combination::Subtract ? ClipperLib::ctDifference
                                                   : ClipperLib::ctIntersection,
                    result, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
    return ringsOf(std::move(result));
}

Rings grownBy(const Rings& area, double distance) {
    ClipperLib::ClipperOffset offset(longestMitre);
    offset.AddPaths(pathsOf(area), ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
    ClipperLib::Paths result;
    offset.Execute(result, distance * stepsPerUnit);
    return ringsOf(std::move(result));
}

Rings withoutCracks(const Rings& area, Combination how) {
    const double crack = (how == Combination::Unite ? 1 : -1) * weldDistance / 8;
    return grownBy(grownBy(area, crack), -crack);
}

Rings bandAlong(const std::vector<std::vector<Vec2>>& chains, double width) {
    ClipperLib::ClipperOffset offset(longestMitre);
    for (const std::vector<Vec2>& chain : chains)
        offset.AddPath(pathOf(chain), ClipperLib::jtMiter,
                       chain.size() > 3 && chain.front() == chain.back() ? ClipperLib::etClosedLine
                                                                         : ClipperLib::etOpenButt);
    ClipperLib::Paths result;
    offset.Execute(result, width / 2 * stepsPerUnit);
    return ringsOf(std::move(result));
}

Ring croppedTo(Ring ring, const Box& box) {
    // Sutherland and Hodgman's method, which unlike Clipper's costs next to nothing for what lies outside.
    const auto keep = [&ring](double Vec2::*axis, double edge, double inwards) {
        const Ring whole = std::exchange(ring, {});
        for (std::size_t i = 0; i < whole.size(); ++i) {
            const auto [from, to] = sideOf(whole, i);
            const double before = (from.*axis - edge) * inwards;
            const double after = (to.*axis - edge) * inwards;
            if (before >= 0)
                ring.push_back(from);
            if ((before < 0) != (after < 0))
                ring.emplace_back(from + (to - from) * (before / (before - after))).*axis = edge;
        }
    };
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        keep(axis, box.min.*axis, 1);
        keep(axis, box.max.*axis, -1);
    }
    return ring;
}

AreaTest::AreaTest(const Rings& area) : sides_(worldOfRings(area)) {
    for (const Ring& ring : area)
        bounds_.include(boundsOf(ring));
}

bool AreaTest::touches(Vec2 point) const {
    return Query(sides_).nearestWall(point, weldDistance).has_value();
}

bool AreaTest::encloses(Vec2 point) const {
    if (!bounds_.contains(point))
        return false;
    std::vector<Hit> hits;
    // At a slant that runs through no corner of a drawn level.
    Query(sides_).castRayAll(point, Vec2{1, 0.0123456789} * (bounds_.max.x - point.x + 1), hits);
    return hits.size() % 2 == 1;
}

} // namespace carom::editor
