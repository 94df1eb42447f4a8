#pragma once

// Looking into a world's grid and into a move, for editors and debug views. Link carom::authoring.

#include <carom/game.h>
#include <carom/geometry.h>
#include <carom/progress.h>

#include <functional>

namespace carom {

Cell cellAt(const World& world, Vec2 point);
Box boundsOf(const World& world, Cell cell);

/// The walls that pass through `area`, in id order, each once.
std::vector<WallId> wallsIn(const World& world, const Box& area);
/// In id order.
std::vector<WallId> wallsInCell(const World& world, Cell cell);
/// The cells that list this wall.
std::vector<Cell> cellsOfWall(const World& world, WallId id);
/// Visits the occupied cells that overlap `area`, in no set order. A vast area costs no more than the whole
/// grid.
void forEachCell(const World& world, const Box& area,
                 const std::function<void(Cell, std::size_t walls)>& visit);

struct GridStats {
    std::size_t occupiedCells = 0;
    std::size_t entries = 0; ///< The sum of all cells' counts.
    std::size_t maxWallsPerCell = 0;
    Cell fullest;
    std::size_t bytes = 0; ///< All that the world holds: walls and grid.
};
GridStats statsOf(const World& world);

/// The size that a world takes when it is given none.
double automaticCellSize(std::span<const Wall> walls);

/// What sample sweeps of the level's own bodies cost at one cell size, counted and not timed.
struct CellSizeCost {
    double cellSize = 0;
    double cellsVisited = 0; ///< Mean for one sweep.
    double wallsTested = 0;  ///< Mean for one sweep.
    double cost = 0;         ///< The two together, in wall tests.
};

/// Tries powers of two around the automatic size. Cheapest first; empty without walls or when cancelled.
std::vector<CellSizeCost> compareCellSizes(const Level& level, const Progress& progress = {});

// A trace makes the same move as a step, bit for bit, with a record of all that it looked at.

/// A wall that a leg would meet if it were the only one.
struct Candidate {
    Hit hit;     ///< `t` is a share of the whole traced move.
    Vec2 centre; ///< The body's, at impact.
    Vec2 onward; ///< The rest of the move after the bounce or slide that this wall alone would give.
    std::optional<BodyIndex> other; ///< If it is a body and no wall.
};

/// One straight stretch of a move.
struct Leg {
    enum class Kind { Sweep, PushOut };
    Kind kind = Kind::Sweep;
    Vec2 from;
    Vec2 to;
    Vec2 wanted;                       ///< Where it would have ended with no walls.
    std::vector<Cell> cells;           ///< All that the whole wanted stretch sweeps, empty ones too.
    std::vector<WallId> tested;        ///< The walls of those cells, in id order, each once.
    std::vector<Candidate> candidates; ///< Earliest first: the first one is the winner.
    Vec2 velocityBefore;               ///< Units a second.
    Vec2 velocityAfter;
};

struct Trace {
    std::vector<Leg> legs; ///< The first `maxTracedLegs`.
    std::size_t legCount = 0;
    Motion motion;
};
inline constexpr std::size_t maxTracedLegs = 256;
/// A leg that sweeps more cells than this lists the first of them. Its candidates are still complete.
inline constexpr std::size_t maxTracedCells = 4096;

/// The game's next step for each of these bodies, in their order.
std::vector<Trace> traceStep(Game game, const Input& input, std::span<const BodyIndex> bodies);

} // namespace carom
