#pragma once

// Casts, overlaps and moves among some of a world's walls.

#include <carom/world.h>

#include <algorithm>
#include <functional>

namespace carom {

/// Which walls count. The default keeps them all.
struct WallFilter {
    std::vector<WallId> ignored;         ///< For a few walls, in any order.
    std::function<bool(WallId)> accepts; ///< If set, only the walls for which it is true count.

    bool keeps(WallId id) const {
        return std::ranges::find(ignored, id) == ignored.end() && (!accepts || accepts(id));
    }
};

} // namespace carom
