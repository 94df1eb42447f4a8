#include "bench/engines/detour.h"

#include <carom/geometry.h>

#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>

namespace carom::bench {
namespace {

constexpr float cellHeight = 8;
constexpr int agentCells = 7;
constexpr int climbCells = 1;
constexpr int mostPolygons = 2048;

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

std::array<float, 3> placeOf(Vec2 point, float height = 0) {
    return {static_cast<float>(point.x), height, static_cast<float>(point.y)};
}

void rasterize(rcContext& context, std::span<const Wall> walls, const Box& floor, rcHeightfield& field) {
    const auto addQuad = [&](const std::array<std::array<float, 3>, 4>& corners, unsigned char area) {
        for (const std::size_t first : {1, 2})
            rcRasterizeTriangle(&context, corners[0].data(), corners[first].data(), corners[first + 1].data(),
                                area, field, climbCells);
    };
    addQuad({placeOf(floor.min), placeOf({floor.min.x, floor.max.y}), placeOf(floor.max),
             placeOf({floor.max.x, floor.min.y})},
            RC_WALKABLE_AREA);
    for (const Wall& wall : walls)
        addQuad({placeOf(wall.from), placeOf(wall.to), placeOf(wall.to, 128), placeOf(wall.from, 128)},
                RC_NULL_AREA);
}

} // namespace

struct DetourMesh::Parts {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    std::array<float, 3> reach{};
    std::array<dtPolyRef, mostPolygons> corridor{};
    std::array<float, std::size_t{3} * mostPolygons> points{};
};

DetourMesh::DetourMesh(std::span<const Wall> walls, double radius, double cellSize)
    : parts_(std::make_unique<Parts>()) {
    const Box floor = boundsOf(walls);
    const std::array low = placeOf(floor.min, -cellHeight);
    const std::array high = placeOf(floor.max, 256);
    const auto cell = static_cast<float>(cellSize);
    int width = 0;
    int depth = 0;
    rcCalcGridSize(low.data(), high.data(), cell, &width, &depth);

    rcContext context(false);
    const Owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    rcCreateHeightfield(&context, *field, width, depth, low.data(), high.data(), cell, cellHeight);
    rasterize(context, walls, floor, *field);
    rcFilterWalkableLowHeightSpans(&context, agentCells, *field);
    const Owned<rcCompactHeightfield> compact(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    rcBuildCompactHeightfield(&context, agentCells, climbCells, *field, *compact);
    rcErodeWalkableArea(&context, static_cast<int>(std::ceil(radius / cellSize)), *compact);
    rcBuildDistanceField(&context, *compact);
    rcBuildRegions(&context, *compact, 0, 8 * 8, 20 * 20);
    const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    rcBuildContours(&context, *compact, 1.3F, 40, *contours);
    const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons);
    std::fill_n(polygons->flags, polygons->npolys, 1);

    // A flat floor needs no detail mesh.
    dtNavMeshCreateParams description{.verts = polygons->verts,
                                      .vertCount = polygons->nverts,
                                      .polys = polygons->polys,
                                      .polyFlags = polygons->flags,
                                      .polyAreas = polygons->areas,
                                      .polyCount = polygons->npolys,
                                      .nvp = polygons->nvp,
                                      .walkableHeight = agentCells * cellHeight,
                                      .walkableRadius = static_cast<float>(radius),
                                      .walkableClimb = climbCells * cellHeight,
                                      .cs = cell,
                                      .ch = cellHeight,
                                      .buildBvTree = true};
    std::ranges::copy(polygons->bmin, description.bmin);
    std::ranges::copy(polygons->bmax, description.bmax);
    unsigned char* data = nullptr;
    int size = 0;
    dtCreateNavMeshData(&description, &data, &size);
    parts_->mesh.init(data, size, DT_TILE_FREE_DATA);
    parts_->query.init(&parts_->mesh, 4 * mostPolygons);
    parts_->reach = placeOf({radius, radius}, 4 * cellHeight);
}

DetourMesh::~DetourMesh() = default;

std::vector<Vec2> DetourMesh::find(Vec2 start, Vec2 goal) {
    auto& [mesh, query, filter, reach, corridor, points] = *parts_;
    std::array<dtPolyRef, 2> polygons{};
    std::array ends{placeOf(start), placeOf(goal)};
    for (const std::size_t end : {0, 1})
        query.findNearestPoly(std::array(ends[end]).data(), reach.data(), &filter, &polygons[end],
                              ends[end].data());
    int count = 0;
    query.findPath(polygons[0], polygons[1], ends[0].data(), ends[1].data(), &filter, corridor.data(), &count,
                   mostPolygons);
    if (count == 0 || corridor[count - 1] != polygons[1])
        return {};
    query.findStraightPath(ends[0].data(), ends[1].data(), corridor.data(), count, points.data(), nullptr,
                           nullptr, &count, mostPolygons);
    std::vector<Vec2> way(count);
    for (std::size_t index = 0; index < way.size(); ++index)
        way[index] = {points[3 * index], points[3 * index + 2]};
    return way;
}

} // namespace carom::bench
