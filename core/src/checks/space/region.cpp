// Scan conversion. Each border and each wall marks where it begins to matter on each row, and one pass
// along the rows adds the marks up. No flood is involved, so a door need not be as wide as a pixel.

#include "checks/space/region.h"

#include "checks/cancellable.h"

namespace carom {
namespace {

/// The x range of the points on row `y` within `reach` of the wall, as a box. It may be empty.
Box coveredOnRow(const Segment& wall, Vec2 sideways, double reach, double y) {
    Box covered;
    for (const Vec2 end : {wall.from, wall.to}) {
        const double squared = reach * reach - (y - end.y) * (y - end.y);
        if (squared > 0)
            covered.include(Box::around(end, std::sqrt(squared)));
    }
    for (const Vec2 shift : {sideways, -sideways}) {
        if (const auto x = crossingOfRow({wall.from + shift, wall.to + shift}, y))
            covered.include(Vec2{*x, y});
    }
    return covered;
}

} // namespace

struct Region::Raster {
    Box area;
    int columns = 0;
    int rows = 0;
    Vec2 pixel{area.size().x / columns, area.size().y / rows};

    /// How many of `count` pixels have their middle before `pixels`.
    static int before(double pixels, int count) {
        return static_cast<int>(std::min<double>(count, std::max(0.0, pixels + 0.5)));
    }
    int rowsAbove(double y) const { return before((y - area.min.y) / pixel.y, rows); }
    double yOf(int row) const { return area.min.y + (row + 0.5) * pixel.y; }

    /// Each row has a spare slot at its end, for marks right of the area.
    std::size_t slot(int row, int column) const {
        return static_cast<std::size_t>(row) * (columns + 1) + column;
    }
    std::size_t slotAfter(int row, double x) const {
        return slot(row, before((x - area.min.x) / pixel.x, columns));
    }

    /// Calls `mark(index, firstRow, endRow)` with the rows within `reach` of each segment in `within`.
    template <typename Mark>
    void scan(const SegmentTree& tree, const Box& within, double reach, Mark mark) const {
        const double spread = reach + touchMargin;
        const auto enters = [&](const Box& box, const Trapezoid*) { return box.overlaps(within); };
        tree.any(enters, [&](SegmentTree::Index index) {
            const Box box = boundsOf(tree[index]);
            if (box.overlaps(within))
                mark(index, rowsAbove(box.min.y - spread), rowsAbove(box.max.y + spread));
            return false;
        });
    }
};

std::uint8_t Region::labelOf(AreaId id) const {
    const auto found = labels_.find(id);
    return found == labels_.end() ? 0 : found->second;
}

std::vector<AreaId> Region::idChanges(const Raster& raster, Pace& pace) const {
    const SegmentTree& borders = areas_->borders();
    std::vector<AreaId> changes(raster.slot(raster.rows, 0));
    const Box areaAndLeft{{-Box::infinity, raster.area.min.y}, raster.area.max};
    raster.scan(borders, areaAndLeft, 0, [&](SegmentTree::Index edge, int firstRow, int endRow) {
        for (int row = firstRow; row < endRow; ++row) {
            pace.tick();
            if (const auto x = crossingOfRow(borders[edge], raster.yOf(row)))
                changes[raster.slotAfter(row, *x)] ^= areas_->ofBorder(edge);
        }
    });
    return changes;
}

std::vector<int> Region::coverChanges(const Raster& raster, Pace& pace) const {
    std::vector<int> changes(raster.slot(raster.rows, 0));
    const Box within = raster.area.grown(clearance_);
    raster.scan(*walls_, within, clearance_, [&](SegmentTree::Index index, int firstRow, int endRow) {
        const Segment& wall = (*walls_)[index];
        const Vec2 sideways = leftOf(normalized(wall.to - wall.from)) * clearance_;
        for (int row = firstRow; row < endRow; ++row) {
            pace.tick();
            const Box covered = coveredOnRow(wall, sideways, clearance_, raster.yOf(row));
            if (covered.isEmpty())
                continue;
            ++changes[raster.slotAfter(row, covered.min.x)];
            --changes[raster.slotAfter(row, covered.max.x)];
        }
    });
    return changes;
}

std::vector<std::uint8_t> Region::mask(const Box& area, int columns, int rows,
                                       const Progress& progress) const {
    if (columns <= 0 || rows <= 0)
        return {};
    Pace pace(progress);
    return unlessCancelled([&] { return pixelsOf({area, columns, rows}, pace); });
}

std::vector<std::uint8_t> Region::pixelsOf(const Raster& raster, Pace& pace) const {
    pace.report(0);
    const std::vector<AreaId> ids = idChanges(raster, pace);
    pace.report(0.5);
    const std::vector<int> covers = coverChanges(raster, pace);

    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(raster.columns) * raster.rows);
    auto pixel = pixels.begin();
    for (int row = 0; row < raster.rows; ++row) {
        AreaId id = 0;
        std::uint8_t label = labelOf(id);
        int cover = 0;
        for (std::size_t slot = raster.slot(row, 0); slot < raster.slot(row, raster.columns); ++slot) {
            if (ids[slot] != 0)
                label = labelOf(id ^= ids[slot]);
            cover += covers[slot];
            *pixel++ = cover == 0 ? label : 0;
        }
    }
    return pixels;
}

} // namespace carom
