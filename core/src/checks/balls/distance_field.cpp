#include "checks/balls/distance_field.h"

#include "checks/space/barrier.h"

#include <numbers>
#include <numeric>

namespace carom::balls {
namespace {

constexpr double mostCells = 200'000;
constexpr double shunnedLength = 12;

Vec2 transposed(Vec2 point) {
    return {point.y, point.x};
}

} // namespace

DistanceField::DistanceField(const Box& area, double radius) {
    const Vec2 size = area.size();
    size_ = std::max({radius, std::sqrt(size.x * size.y / mostCells), (size.x + size.y) / mostCells, 1e-3});
    // The odd share keeps the cells' middles off walls that were drawn on a grid.
    area_ = area.grown(2.43 * size_);
    columns_ = static_cast<int>(area_.size().x / size_) + 2;
    rows_ = static_cast<int>(area_.size().y / size_) + 2;
    cells_.resize(cellOf(0, rows_));
    distances_.assign(cells_.size(), std::numeric_limits<float>::infinity());
}

Vec2 DistanceField::centreOf(std::size_t cell) const {
    const std::size_t row = cell / columns_;
    return area_.min + Vec2{static_cast<double>(cell % columns_), static_cast<double>(row)} * size_;
}

void DistanceField::block(const Segment& wall, bool oneWay, proof::Budget& budget) {
    const Segment own{wall.from - area_.min, wall.to - area_.min};
    const Vec2 front = leftOf(wall.to - wall.from);
    // Cuts the ways along each row that the wall crosses, and then the same with rows and columns swapped.
    for (const bool swapped : {false, true}) {
        const Segment line = swapped ? Segment{transposed(own.from), transposed(own.to)} : own;
        const auto [length, lines] = swapped ? std::pair(rows_, columns_) : std::pair(columns_, rows_);
        const double facing = !oneWay ? 0 : swapped ? front.y : front.x;
        const Box bounds = boundsOf(line);
        for (int row = indexBefore(bounds.min.y, lines); row <= indexBefore(bounds.max.y, lines); ++row) {
            budget.spend(1);
            const std::optional<double> crossing = crossingOfRow(line, row * size_);
            if (!crossing)
                continue;
            const int before = indexBefore(*crossing, length - 1);
            if (facing <= 0)
                cells_[swapped ? cellOf(row, before) : cellOf(before, row)] |= swapped ? down : right;
            if (facing >= 0)
                cells_[swapped ? cellOf(row, before + 1) : cellOf(before + 1, row)] |= swapped ? up : left;
        }
    }
}

std::vector<std::size_t> DistanceField::cellsIn(std::span<const Vec2> polygon, proof::Budget& budget) const {
    if (polygon.empty())
        return {};
    const Box bounds = boundsOf(polygon);
    const std::size_t first = cellAt(bounds.min);
    const std::size_t width = cellAt({bounds.max.x, bounds.min.y}) - first + 1;
    std::vector<std::size_t> cells;
    for (std::size_t start = first; start <= cellAt(bounds.max); start += columns_) {
        if (!budget.spend(1 + width * polygon.size() / 16))
            break;
        for (std::size_t cell = start; cell < start + width; ++cell) {
            if (encloses(polygon, centreOf(cell)))
                cells.push_back(cell);
        }
    }
    if (cells.empty())
        cells.push_back(cellAt(bounds.centre()));
    return cells;
}

void DistanceField::shun(std::span<const Vec2> polygon, proof::Budget& budget) {
    for (const std::size_t cell : cellsIn(polygon, budget))
        cells_[cell] |= shunned;
}

void DistanceField::link(std::span<const Vec2> polygon, Vec2 destination, proof::Budget& budget) {
    for (const std::size_t cell : cellsIn(polygon, budget))
        links_.emplace_back(cellAt(destination), cell);
}

void DistanceField::addGoal(std::span<const Vec2> polygon, proof::Budget& budget) {
    for (const std::size_t cell : cellsIn(polygon, budget))
        distances_[cell] = 0;
}

/// Whether the cell can be left for its neighbour. A slanted step needs both ways round.
bool DistanceField::leads(int column, int row, int across, int along) const {
    const std::uint8_t sideways = across > 0 ? right : across < 0 ? left : 0;
    const std::uint8_t lengthways = along > 0 ? down : along < 0 ? up : 0;
    return (cells_[cellOf(column, row)] & (sideways | lengthways)) == 0 &&
           (cells_[cellOf(column + across, row)] & lengthways) == 0 &&
           (cells_[cellOf(column, row + along)] & sideways) == 0;
}

void DistanceField::spread(proof::Budget& budget) {
    using Entry = std::pair<float, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](std::size_t cell, double far, std::size_t next) {
        if (static_cast<float>(far) < distances_[cell]) {
            open.emplace(distances_[cell] = static_cast<float>(far), cell);
            next_[cell] = static_cast<std::uint32_t>(next);
        }
    };
    std::ranges::sort(links_);
    next_.resize(cells_.size());
    std::iota(next_.begin(), next_.end(), 0);
    budget.spend(cells_.size());
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        if (distances_[cell] == 0)
            open.emplace(0, cell);
    }
    while (!open.empty() && budget.spend(2)) {
        const auto [far, cell] = open.top();
        open.pop();
        if (far > distances_[cell])
            continue;
        const auto column = static_cast<int>(cell % columns_);
        const auto row = static_cast<int>(cell / columns_);
        const double stride = (cells_[cell] & shunned) != 0 ? shunnedLength * size_ : size_;
        for (int y = std::max(row - 1, 0); y <= std::min(row + 1, rows_ - 1); ++y) {
            for (int x = std::max(column - 1, 0); x <= std::min(column + 1, columns_ - 1); ++x) {
                if (leads(x, y, column - x, row - y))
                    offer(cellOf(x, y), far + (x == column || y == row ? 1 : std::numbers::sqrt2) * stride,
                          cell);
            }
        }
        for (auto link = std::ranges::lower_bound(links_, std::pair(cell, std::size_t{0}));
             link != links_.end() && link->first == cell; ++link)
            offer(link->second, far + size_, link->second);
    }
}

std::vector<Vec2> DistanceField::wayFrom(Vec2 point) const {
    std::vector<Vec2> way;
    for (std::size_t cell = cellAt(point); next_[cell] != cell;)
        way.push_back(centreOf(cell = next_[cell]));
    return way;
}

} // namespace carom::balls
