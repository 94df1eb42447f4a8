#pragma once

#include <carom/level.h>

#include <cmath>

namespace carom::generated {

/// Square floors under the sky, in rows from the origin, that make gentle hills in steps of 8 units.
inline std::vector<Floor> hills(std::size_t count, double side) {
    const auto across = static_cast<std::size_t>(std::ceil(std::sqrt(count)));
    std::vector<Floor> floors;
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t row = index / across;
        const double x = static_cast<double>(index % across) * side;
        const double y = static_cast<double>(row) * side;
        floors.push_back({.points = {{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}},
                          .height = 8 * std::round(3 * std::sin(x / side / 5) + 3 * std::cos(y / side / 7)),
                          .id = index + 1});
    }
    return floors;
}

} // namespace carom::generated
