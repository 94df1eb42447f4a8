#include "collision/search/area_search.h"

#include "collision/search/id_collector.h"

#include <cassert>

namespace carom {
namespace {

/// The cells round a point, by their distance from it. Lengths are in level units.
class Vicinity {
public:
    Vicinity(const Grid& grid, Vec2 centre) : grid_(grid), centre_(centre) {}

    /// No wall in the square of `edge` cells each way from `first` is nearer than this.
    double gapTo(Cell first, int edge) const {
        const Vec2 corner = cornerOf(first, 1);
        return gapTo(Box{corner, corner + Vec2{1, 1} * edge});
    }
    /// The same for a box that is measured in cells.
    double gapTo(const Box& cells) const {
        const Vec2 before = cells.min * grid_.cellSize() - centre_;
        const Vec2 after = centre_ - cells.max * grid_.cellSize();
        const double gap =
            length(Vec2{std::max({before.x, after.x, 0.0}), std::max({before.y, after.y, 0.0})});
        return gap - roundingOf(gap);
    }

    /// Cells among which are all the occupied ones within `reach`.
    CellRange cellsWithin(double reach) const {
        assert(grid_.wallCount() > 0);
        const Box square = Box::around(centre_, reach + 2 * roundingOf(reach));
        return CellRange::covering(square, grid_.cellSize()).within(CellRange::covering(grid_.extent(), 1));
    }

    /// Calls `visit(slot)` for the walls of those cells in `range` that are within `reach`, which `visit` may
    /// lower.
    template <typename Visit>
    void forEachSlot(const CellRange& range, const double& reach, Visit visit) const {
        const auto isNear = [&](Cell tile) { return gapTo(tile, CellTable::tileEdge) <= reach; };
        grid_.cells().forEachIn(range, isNear, [&](Cell cell, const Block& head) {
            if (gapTo(cell, 1) <= reach)
                grid_.cells().forEachSlot(head, visit);
        });
    }

    /// The part of `range` that lies in its nearest occupied tile.
    CellRange nearestTile(const CellRange& range) const {
        Cell nearest = range.low;
        double least = Box::infinity;
        const auto measure = [&](Cell tile) {
            if (const double gap = gapTo(tile, CellTable::tileEdge); gap < least) {
                least = gap;
                nearest = tile;
            }
            return false;
        };
        grid_.cells().forEachIn(range, measure, [](Cell, const Block&) {});
        return range.within(CellTable::tileFrom(nearest));
    }

private:
    /// More than rounding can change a distance by. The first term is for a centre far outside the level.
    double roundingOf(double distance) const { return distance * 1e-12 + cellMargin * grid_.cellSize(); }

    const Grid& grid_;
    Vec2 centre_;
};

bool canSearch(const Grid& grid, Vec2 centre, double reach) {
    return grid.wallCount() > 0 && reach >= 0 && isComputable({centre});
}

} // namespace

void appendWallsInBox(const Obstacles& walls, const Box& box, std::vector<WallId>& ids) {
    const Grid& grid = walls.grid;
    const double margin = cellMargin * grid.cellSize();
    // The walls of the cells strictly between these corners are in the box, and need not be read.
    const CellRange inner = CellRange::covering(box.grown(-margin), grid.cellSize());
    IdCollector found(grid, ids);
    const CellRange outer = CellRange::covering(box.grown(margin), grid.cellSize());
    grid.cells().forEachIn(outer, [&](Cell cell, const Block& head) {
        const bool inside =
            cell.x > inner.low.x && cell.x < inner.high.x && cell.y > inner.low.y && cell.y < inner.high.y;
        grid.cells().forEachSlot(head, [&](Slot slot) {
            const Solid& wall = grid.solids()[slot];
            if ((inside || clipped(wall.segment, box)) && walls.includes(wall))
                found.add(slot);
        });
    });
    found.finish();
}

void appendSomeWallsInBox(const Obstacles& walls, const Box& box, std::size_t most,
                          std::vector<const Solid*>& found) {
    const Grid& grid = walls.grid;
    const auto take = [&](Slot slot) {
        const Solid& wall = grid.solids()[slot];
        if (found.size() <= most && std::ranges::find(found, &wall) == found.end() &&
            clipped(wall.segment, box) && walls.includes(wall))
            found.push_back(&wall);
    };
    grid.cells().forEachIn(
        CellRange::covering(box.grown(cellMargin * grid.cellSize()), grid.cellSize()),
        [&](Cell) { return found.size() <= most; },
        [&](Cell, const Block& head) { grid.cells().forEachSlot(head, take); });
}

void appendWallsInCircle(const Obstacles& walls, Vec2 centre, double radius, std::vector<WallId>& ids) {
    const Grid& grid = walls.grid;
    if (!canSearch(grid, centre, radius))
        return;
    IdCollector found(grid, ids);
    if (radius < grid.cellSize()) {
        // Most walls of its few cells lie outside it, and the sieve spares reading them.
        forEachContact(walls, centre, radius, [&](const Contact& contact) {
            found.add(static_cast<Slot>(contact.wall - grid.solids().data()));
        });
    } else {
        const Vicinity around(grid, centre);
        around.forEachSlot(around.cellsWithin(radius), radius, [&](Slot slot) {
            const Solid& wall = grid.solids()[slot];
            if (contactWith(wall, centre).distance <= radius && walls.includes(wall))
                found.add(slot);
        });
    }
    found.finish();
}

Contact nearestContact(const Obstacles& walls, Vec2 point, double within) {
    const Grid& grid = walls.grid;
    if (!canSearch(grid, point, within))
        return {};
    Contact best{.distance = within};
    const auto measure = [&](Slot slot) {
        const Solid& wall = grid.solids()[slot];
        const Contact contact = contactWith(wall, point);
        const bool winsTie = contact.distance == best.distance && (!best.wall || wall.id < best.wall->id);
        if ((contact.distance < best.distance || winsTie) && walls.includes(wall))
            best = contact;
    };

    // Ever larger squares are searched, until one holds all that could be nearer than the best so far.
    const Vicinity around(grid, point);
    const double toLevel = std::max(0.0, around.gapTo(grid.extent()));
    const CellRange level = around.cellsWithin(Box::infinity);
    for (double depth = grid.cellSize() / 4;; depth *= 3) {
        const double reach = std::min(best.distance, toLevel + depth);
        const CellRange square = around.cellsWithin(reach);
        // A square may suddenly take in a whole town. A wall from its near edge rules out most of it.
        if (!best.wall && depth > grid.cellSize())
            around.forEachSlot(around.nearestTile(square), best.distance, measure);
        around.forEachSlot(square, best.distance, measure);
        if (best.distance <= reach || square == level)
            return best;
    }
}

} // namespace carom
