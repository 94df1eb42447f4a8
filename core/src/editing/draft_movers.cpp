// The part of Draft that keeps movers right as their walls and floors come and go.

#include <carom/editing.h>

#include <set>

namespace carom {

WallId Draft::addPiece(Wall piece) {
    const ThingId mover = moverOf(piece.id);
    const ThingId group = groupOf({kindOf<Wall>(), piece.id});
    const WallId id = add(std::move(piece));
    if (group != within)
        groupsOfPieces_.emplace(id, group);
    if (mover != 0)
        moversOfPieces_.emplace(id, mover);
    return id;
}

ThingId Draft::moverOf(WallId wall) const {
    const auto piece = moversOfPieces_.find(wall);
    return piece != moversOfPieces_.end() ? piece->second : original_.moverOf(wall);
}

void Draft::requireOpen(const Mover& mover) {
    for (const WallId id : mover.walls) {
        if (const Wall* wall = find<Wall>(id))
            requireOpen(*wall);
    }
    for (const ThingId id : mover.floors) {
        if (const Floor* floor = find<Floor>(id))
            requireOpen(*floor);
    }
}

void Draft::settleMovers() {
    std::map<WallId, ThingId> claims = moversOfPieces_;
    std::map<ThingId, std::vector<WallId>> gains; // Has each mover that may change.
    for (const auto& [wall, mover] : moversOfPieces_)
        gains[mover].push_back(wall);
    for (const auto& [id, mover] : changesTo<Mover>()) {
        gains[id];
        for (const WallId wall : mover ? mover->walls : std::vector<WallId>()) {
            if (moverOf(wall) != id) {
                claims[wall] = id;
                gains[moverOf(wall)];
            }
        }
    }
    for (const auto& [id, wall] : changesTo<Wall>()) {
        if (!wall)
            gains[moverOf(id)];
    }
    for (const auto& [id, floor] : changesTo<Floor>()) {
        for (const ThingId lift : floor ? std::vector<ThingId>() : original_.liftsOf(id))
            gains[lift];
    }

    for (const auto& [key, gained] : gains) {
        const ThingId id = key;
        if (!find<Mover>(id))
            continue;
        Mover mover = *find<Mover>(id);
        const bool hadParts = !mover.walls.empty() || !mover.floors.empty();
        mover.walls.insert(mover.walls.end(), gained.begin(), gained.end());
        std::set<WallId> seen;
        std::erase_if(mover.walls, [&](WallId wall) {
            const auto claim = claims.find(wall);
            return !find<Wall>(wall) || (claim != claims.end() && claim->second != id) ||
                   !seen.insert(wall).second;
        });
        std::erase_if(mover.floors, [&](ThingId floor) { return !find<Floor>(floor); });
        const bool isGone = hadParts && mover.walls.empty() && mover.floors.empty();
        put<Mover>(id, isGone ? std::nullopt : std::optional(std::move(mover)));
    }
}

} // namespace carom
