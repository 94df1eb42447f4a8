#include "paths/mover_filter.h"

#include <algorithm>

namespace carom {

WallFilter withoutMovers(const Level& level, const std::function<bool(const Mover&)>& isLeftOut) {
    std::vector<WallId> walls;
    for (const Mover& mover : level.movers) {
        if (isLeftOut(mover))
            walls.insert(walls.end(), mover.walls.begin(), mover.walls.end());
    }
    if (walls.empty())
        return {};
    std::ranges::sort(walls);
    return {
        .accepts = [walls = std::move(walls)](WallId id) { return !std::ranges::binary_search(walls, id); }};
}

} // namespace carom
