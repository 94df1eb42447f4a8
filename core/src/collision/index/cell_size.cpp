#include "collision/index/cell_size.h"

#include "collision/index/cell.h"

#include <carom/level_file.h>

#include <bit>
#include <cassert>

namespace carom {
namespace {

constexpr double sizeWithoutWalls = 64;
/// With the walls that reach in from its neighbours, a cell then fills one block or two.
constexpr double mostMidpointsPerCell = 10;
/// A small level is cheap at any size, and a designer sees more in its overlay with several cells across.
constexpr std::size_t smallLevelWalls = 256;
constexpr double smallLevelCellsAcross = 8;
/// Cell borders that the walls may cross: an allowance for any level, and more for each wall.
constexpr double freeCrossings = 1 << 19;
constexpr double crossingsPerWall = 8;

double powerOfTwoBelow(double value) {
    int exponent = 0;
    std::frexp(value, &exponent);
    return std::ldexp(0.5, exponent);
}

/// Counts the cells that hold a wall's midpoint, by setting one bit for each cell's hash. The count is a few
/// percent short where hashes collide. It stops as soon as there are enough for none to be crowded on
/// average.
std::size_t cellsWithMidpoints(std::span<const Solid> walls, std::size_t count, double cellSize) {
    std::vector<bool> seen(std::bit_ceil(count) * 8);
    const int shift = 64 - std::countr_zero(seen.size());
    std::size_t cells = 0;
    for (const Solid& wall : walls) {
        if (wall.id == 0)
            continue;
        const Cell cell = cellHolding(boundsOf(wall.segment).centre(), cellSize);
        auto bit = seen[(cell.x * 0xC13FA9A902A6328FU + cell.y * 0x91E10DA5C79E7B1DU) >> shift];
        cells += bit ? 0 : 1;
        bit = true;
        if (static_cast<double>(cells) * mostMidpointsPerCell >= static_cast<double>(count))
            break;
    }
    return cells;
}

} // namespace

double chooseCellSize(std::span<const Solid> walls) {
    Box bounds;
    double span = 0;
    std::size_t count = 0;
    for (const Solid& wall : walls) {
        if (wall.id == 0)
            continue;
        bounds.include(boundsOf(wall.segment));
        span += spanOf(wall.segment);
        ++count;
    }
    const double across = std::max(bounds.size().x, bounds.size().y);
    if (across <= 0)
        return sizeWithoutWalls;

    // Start as if the walls were spread evenly, and shrink while they turn out to be in clusters. Cells much
    // shorter than the walls would only list each wall many times.
    const auto total = static_cast<double>(count);
    const double smallest = affordableCellSize(powerOfTwoBelow(std::max(span, across / total) / total), 0, 0);
    double size = std::max(smallest, powerOfTwoBelow(across * std::sqrt(mostMidpointsPerCell / total)));
    while (size > smallest) {
        const double crowding =
            total / static_cast<double>(cellsWithMidpoints(walls, count, size)) / mostMidpointsPerCell;
        if (crowding <= 1)
            break;
        size = std::max(smallest, size / powerOfTwoBelow(std::max(2.0, std::sqrt(crowding))));
    }
    if (count < smallLevelWalls)
        size = std::min(size, powerOfTwoBelow(across / smallLevelCellsAcross));
    return affordableCellSize(size, span, count);
}

double affordableCellSize(double wanted, double span, std::size_t walls) {
    assert(wanted > 0);
    const double least = std::max(limits::coordinate / farthestCell,
                                  span / (freeCrossings + crossingsPerWall * static_cast<double>(walls)));
    while (wanted < least)
        wanted *= 2;
    return wanted;
}

} // namespace carom
