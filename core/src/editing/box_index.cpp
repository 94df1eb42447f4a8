#include <carom/box_index.h>

#include <cmath>

namespace carom {
namespace {

/// Of the least power of two that is larger than the box.
int exponentFor(const Box& box) {
    return std::ilogb(std::max({box.size().x, box.size().y, 1.0})) + 1;
}

std::int64_t gridLineOf(double coordinate, int exponent) {
    constexpr double farthest = 1e15;
    return static_cast<std::int64_t>(
        std::floor(std::ldexp(std::clamp(coordinate, -farthest, farthest), -exponent)));
}

std::array<std::int64_t, 3> gridPlaceOf(std::uint64_t id, const Box& box) {
    const int exponent = exponentFor(box);
    return {gridLineOf(box.min.y, exponent), gridLineOf(box.min.x, exponent), static_cast<std::int64_t>(id)};
}

} // namespace

void BoxIndex::add(std::uint64_t id, const Box& box) {
    grids_[exponentFor(box)].emplace(gridPlaceOf(id, box), box);
}

void BoxIndex::remove(std::uint64_t id, const Box& box) {
    grids_[exponentFor(box)].erase(gridPlaceOf(id, box));
}

std::vector<std::uint64_t> BoxIndex::find(const Box& area, std::size_t most) const {
    std::vector<std::uint64_t> ids;
    for (const auto& [exponent, grid] : grids_) {
        const std::int64_t left = gridLineOf(area.min.x, exponent) - 1;
        const std::int64_t right = gridLineOf(area.max.x, exponent);
        const std::int64_t bottom = gridLineOf(area.max.y, exponent);
        auto next = grid.lower_bound({gridLineOf(area.min.y, exponent) - 1, left, 0});
        while (next != grid.end() && next->first[0] <= bottom && ids.size() < most) {
            const auto [row, column, id] = next->first;
            if (column < left || column > right)
                next = grid.lower_bound({column < left ? row : row + 1, left, 0});
            else if (area.overlaps(next++->second))
                ids.push_back(static_cast<std::uint64_t>(id));
        }
    }
    std::ranges::sort(ids);
    return ids;
}

} // namespace carom
