#include "checks/draft.h"

#include "checks/space/margins.h"

namespace carom {

Draft::Draft(const Level& level, std::span<const Problem> problems) : level_(level) {
    for (const Problem& problem : problems) {
        for (const WallId id : problem.walls)
            walls_[id] = nullptr;
    }
    for (const Wall& wall : level.walls) {
        if (const auto named = walls_.find(wall.id); named != walls_.end())
            named->second = &wall;
    }
    std::erase_if(walls_, [](const auto& named) { return !named.second; });
}

bool Draft::knows(const Problem& problem) const {
    return std::ranges::all_of(problem.walls, [&](WallId id) { return walls_.contains(id); });
}

const World& Draft::world() {
    return world_ ? *world_ : world_.emplace(level_.walls);
}

Vec2 Draft::destinationOf(Vec2 point) const {
    for (auto moved = movedEnds_.find(point); moved != movedEnds_.end(); moved = movedEnds_.find(point))
        point = moved->second;
    return point;
}

void Draft::moveEnd(WallId id, Vec2 from, Vec2 to) {
    if (destinationOf(to) == from)
        return;
    movedEnds_[from] = to;
    edit(id);
}

Vec2 Draft::split(WallId id, Vec2 point) {
    const auto isHere = [&](Vec2 corner) { return distance(corner, point) <= touchMargin; };
    for (const Vec2 end : {wall(id).from, wall(id).to}) {
        if (isHere(end))
            return end;
    }
    // Where more than two walls meet, all must get the very same corner.
    const auto known = std::ranges::find_if(newCorners_, isHere);
    const Vec2 corner = known != newCorners_.end() ? *known : newCorners_.emplace_back(point);
    if (std::vector<Vec2>& corners = splits_[id]; std::ranges::find(corners, corner) == corners.end())
        corners.push_back(corner);
    edit(id);
    return corner;
}

void Draft::closeGap(const Problem& problem) {
    if (!problem.gap)
        return;
    fix_.added.push_back({.from = split(problem.walls[0], problem.gap->first),
                          .to = split(problem.walls[1], problem.gap->second),
                          .layer = wall(problem.walls[0]).layer});
}

Fix Draft::finish() {
    for (auto& [id, wall] : changed_) {
        std::vector<Vec2>& corners = splits_[id];
        std::ranges::sort(corners, {}, [from = wall.from](Vec2 corner) { return distance(from, corner); });
        corners.push_back(destinationOf(wall.to));
        wall.from = destinationOf(wall.from);
        wall.to = corners.front();
        fix_.changed.push_back(wall);
        for (std::size_t i = 1; i < corners.size(); ++i) {
            Wall& piece = fix_.added.emplace_back(wall);
            piece.id = 0;
            piece.from = corners[i - 1];
            piece.to = corners[i];
        }
    }
    return std::move(fix_);
}

} // namespace carom
