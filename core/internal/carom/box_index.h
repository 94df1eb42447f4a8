#pragma once

// Finding things by their bounds, while they come and go. Link carom::authoring.

#include <carom/geometry.h>

#include <array>
#include <map>
#include <vector>

namespace carom {

/// A grid for each size of box. A box is listed once, in the cell of its top left corner.
class BoxIndex {
public:
    void add(std::uint64_t id, const Box& box);
    /// The box is the one that it was added with.
    void remove(std::uint64_t id, const Box& box);
    /// The ids of those that overlap the area, in order. It stops looking when it has `most`.
    std::vector<std::uint64_t> find(const Box& area, std::size_t most) const;

private:
    using Place = std::array<std::int64_t, 3>; ///< The row, the column and the id.

    std::map<int, std::map<Place, Box>> grids_; ///< By the exponent of the cells' size.
};

} // namespace carom
