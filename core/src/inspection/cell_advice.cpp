#include "collision/search/search.h"
#include "collision/search/walk.h"

#include <carom/inspect.h>
#include <carom/simulation.h>

#include <random>

namespace carom {
namespace {

constexpr int sampleSweeps = 1000;
constexpr int sizesEachWay = 3;
/// Visiting a cell takes about as long as the sieve does over one full block.
constexpr double wallTestsPerCell = Block::lanes;

/// One step of each body in turn, from random places beside the walls.
std::vector<Sweep> sampleSweepsOf(const Level& level, double spread) {
    std::vector<Ball> bodies = level.balls;
    if (level.player || bodies.empty()) {
        const Player player = level.player.value_or(Player{});
        bodies.insert(
            bodies.begin(),
            {{}, {player.speed, 0}, std::max(roundedBoxOf(player).size.x, roundedBoxOf(player).size.y) / 2});
    }
    std::mt19937 random;
    const auto share = [&] { return static_cast<double>(random()) / std::mt19937::max(); };
    const auto offset = [&] { return Vec2{share() * 2 - 1, share() * 2 - 1}; };
    std::vector<Sweep> sweeps;
    for (std::size_t i = 0; i < sampleSweeps; ++i) {
        const Ball& body = bodies[i % bodies.size()];
        const Wall& wall = level.walls[random() % level.walls.size()];
        const Vec2 onWall = wall.from + (wall.to - wall.from) * share();
        sweeps.push_back({onWall + offset() * spread,
                          normalized(offset()) * (length(body.velocity) / stepsPerSecond),
                          bodyRadius(body.radius)});
    }
    return sweeps;
}

CellSizeCost costOf(const Grid& grid, std::span<const Sweep> sweeps) {
    double cells = 0;
    double walls = 0;
    for (const Sweep& sweep : sweeps) {
        CellWalk(grid, sweep)
            .run(
                earliestImpact(grid, sweep).t,
                [&](Cell, const Block& head) {
                    ++cells;
                    walls += head.count;
                },
                [] {});
    }
    const auto count = static_cast<double>(sweeps.size());
    return {grid.cellSize(), cells / count, walls / count, (cells * wallTestsPerCell + walls) / count};
}

} // namespace

std::vector<CellSizeCost> compareCellSizes(const Level& level, const Progress& progress) {
    if (level.walls.empty())
        return {};
    const double automatic = automaticCellSize(level.walls);
    const std::vector<Sweep> sweeps = sampleSweepsOf(level, automatic);
    std::vector<CellSizeCost> costs;
    for (int i = 0; i <= 2 * sizesEachWay; ++i) {
        if (progress && !progress(i / (2.0 * sizesEachWay + 1)))
            return {};
        const double size = std::ldexp(automatic, sizesEachWay - i);
        const Grid grid(level.walls, size);
        if (grid.cellSize() != size)
            break;
        costs.push_back(costOf(grid, sweeps));
        // Past the best size the cost only grows, and so does the memory.
        if (size < automatic && costs.back().cost > 2 * std::ranges::min(costs, {}, &CellSizeCost::cost).cost)
            break;
    }
    std::ranges::stable_sort(costs, {}, &CellSizeCost::cost);
    return costs;
}

} // namespace carom
