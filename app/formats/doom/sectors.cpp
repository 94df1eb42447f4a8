#include "formats/doom/sectors.h"

#include "formats/merging/outline.h"

#include <clipper.hpp>

namespace carom::doom {

Sectors::Sectors(const DoomMap& map) : map_(map), lines_(map.sectors.size()) {
    for (SectorIndex sector = 0; sector < count(); ++sector) {
        if (map.sectors[sector].tag != 0)
            tagged_[map.sectors[sector].tag].push_back(sector);
    }
    for (const Linedef& line : map.lines) {
        for (const int side : {line.frontSide, line.backSide}) {
            if (side >= 0 && (lines_[ofSide(side)].empty() || lines_[ofSide(side)].back() != &line))
                lines_[ofSide(side)].push_back(&line);
        }
    }
}

SectorIndex Sectors::ofSide(int side) const {
    const int sector = side < std::ssize(map_.sectorOfSide) ? map_.sectorOfSide[side] : -1;
    if (sector < 0 || sector >= std::ssize(map_.sectors))
        refuse(ErrorCode::Invalid, CAROM_TEXT("core", "Sidedef %1 is missing, or names a sector that is."),
               side);
    return sector;
}

std::span<const SectorIndex> Sectors::tagged(int tag) const {
    const auto found = tagged_.find(tag);
    return found == tagged_.end() ? std::span<const SectorIndex>() : found->second;
}

std::vector<SectorIndex> Sectors::neighboursOf(SectorIndex sector) const {
    std::vector<SectorIndex> found;
    std::set<SectorIndex> seen{sector};
    for (const Linedef* line : lines_[sector]) {
        for (const int side : {line->frontSide, line->backSide}) {
            if (side >= 0 && seen.insert(ofSide(side)).second)
                found.push_back(ofSide(side));
        }
    }
    return found;
}

bool Sectors::holds(SectorIndex sector, Vec2 point) const {
    bool isInside = false;
    for (const Linedef* line : lines_[sector]) {
        const bool isInner =
            line->frontSide >= 0 && line->backSide >= 0 && ofSide(line->frontSide) == ofSide(line->backSide);
        if (!isInner && (line->from.y > point.y) != (line->to.y > point.y))
            isInside ^= (cross(line->to - line->from, point - line->from) > 0) == (line->to.y > line->from.y);
    }
    return isInside;
}

std::vector<Polygon> Sectors::loopsOf(std::span<const SectorIndex> sectors) const {
    Outline outline;
    for (const SectorIndex sector : sectors) {
        for (const Linedef* line : lines_[sector]) {
            if (line->frontSide >= 0 && ofSide(line->frontSide) == sector)
                outline.addEdge(toFixed(line->from), toFixed(line->to));
            if (line->backSide >= 0 && ofSide(line->backSide) == sector)
                outline.addEdge(toFixed(line->to), toFixed(line->from));
        }
    }
    std::vector<Polygon> loops;
    for (const Loop& loop : outline.loops()) {
        if (loop.size() >= 3)
            std::ranges::transform(loop, std::back_inserter(loops.emplace_back()), fromFixed);
    }
    return loops;
}

double areaWithin(const Polygon& loop) {
    return doubleAreaOf(loop) / 2;
}

std::vector<Polygon> polygonsWithin(const std::vector<Polygon>& loops, double margin) {
    constexpr double scale = 16;
    ClipperLib::ClipperOffset offset;
    for (const Polygon& loop : loops) {
        ClipperLib::Path path;
        for (const Vec2 point : loop)
            path.emplace_back(std::llround(point.x * scale), std::llround(point.y * scale));
        offset.AddPath(path, ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
    }
    ClipperLib::PolyTree tree;
    offset.Execute(tree, -margin * scale);
    const auto polygonOf = [](const ClipperLib::PolyNode& node) {
        Polygon polygon;
        for (const ClipperLib::IntPoint& point : node.Contour)
            polygon.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / scale);
        return polygon;
    };
    std::vector<Polygon> polygons;
    for (const ClipperLib::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
        if (node->IsHole())
            continue;
        Polygon& polygon = polygons.emplace_back(polygonOf(*node));
        for (const ClipperLib::PolyNode* child : node->Childs) {
            Polygon hole = polygonOf(*child);
            const auto seam = std::ranges::min_element(
                polygon, {}, [&](Vec2 point) { return distance(point, hole.front()); });
            hole.insert(hole.begin(), *seam);
            hole.push_back(hole[1]);
            polygon.insert(seam, hole.begin(), hole.end());
        }
    }
    return polygons;
}

} // namespace carom::doom
