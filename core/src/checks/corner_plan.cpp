#include "checks/corner_plan.h"

#include "checks/space/margins.h"

#include <algorithm>

namespace carom {

Vec2 CornerPlan::destinationOf(Vec2 point) const {
    for (auto moved = movedEnds_.find(point); moved != movedEnds_.end(); moved = movedEnds_.find(point))
        point = moved->second;
    return point;
}

void CornerPlan::moveEnd(WallId id, Vec2 from, Vec2 to) {
    if (destinationOf(to) == from)
        return;
    movedEnds_[from] = to;
    innerCorners_.try_emplace(id);
}

Vec2 CornerPlan::split(WallId id, Vec2 point) {
    const auto isHere = [&](Vec2 corner) { return distance(corner, point) <= touchMargin; };
    const Wall& wall = *draft_.find<Wall>(id);
    for (const Vec2 end : {wall.from, wall.to}) {
        if (isHere(end))
            return end;
    }
    // Where more than two walls meet, all must get the very same corner.
    const auto known = std::ranges::find_if(newCorners_, isHere);
    const Vec2 corner = known != newCorners_.end() ? *known : newCorners_.emplace_back(point);
    if (std::vector<Vec2>& corners = innerCorners_[id]; std::ranges::find(corners, corner) == corners.end())
        corners.push_back(corner);
    return corner;
}

void CornerPlan::carryOut() {
    for (auto& [id, corners] : innerCorners_) {
        Wall piece = *draft_.find<Wall>(id);
        std::ranges::sort(corners, {}, [from = piece.from](Vec2 corner) { return distance(from, corner); });
        corners.push_back(destinationOf(piece.to));
        piece.from = destinationOf(piece.from);
        piece.to = corners.front();
        draft_.set(piece);
        for (const Vec2 corner : std::span(corners).subspan(1)) {
            piece.from = std::exchange(piece.to, corner);
            draft_.addPiece(piece);
        }
    }
}

void closeGap(const Problem& problem, Draft& draft, CornerPlan& corners) {
    if (problem.gap)
        draft.add(Wall{.from = corners.split(problem.walls[0], problem.gap->first),
                       .to = corners.split(problem.walls[1], problem.gap->second),
                       .layer = draft.find<Wall>(problem.walls[0])->layer});
}

} // namespace carom
