#include "edits/riders.h"

#include "edits/groups.h"
#include "edits/movers.h"

#include <carom/inspect.h>
#include <carom/types.h>

#include <set>

namespace carom::editor {
namespace {

/// Calls `visit` with each marker and zone that rides on one of the movers that these links name.
void forEachRider(const Level& level, const std::set<std::string>& carriers, auto visit) {
    const auto visitAll = [&](const auto& things) {
        for (const auto& thing : things) {
            if (!thing.rides.empty() && carriers.contains(thing.rides))
                visit(thing);
        }
    };
    if (carriers.empty())
        return;
    visitAll(level.markers);
    visitAll(level.zones);
}

} // namespace

bool canCarry(const Mover& mover) {
    return hasMotion(mover) && !isDoor(mover);
}

std::string carrierNear(const EditableLevel& level, const Box& area) {
    for (const WallId id : wallsIn(level.world(), area)) {
        if (const Mover* mover = level.find<Mover>(level.moverOf(id));
            mover && canCarry(*mover) && clipped(segmentOf(*level.find<Wall>(id)), area))
            return referenceTo({kindOf<Mover>(), mover->id});
    }
    return {};
}

bool fitsOnItsCarrier(const EditableLevel& level, const Zone& zone) {
    const Mover* mover = level.find<Mover>(referenceIn(zone.rides).value_or(ThingRef()).id);
    const auto spanOfBox = [](const Box& box) { return std::max(box.size().x, box.size().y); };
    return mover && spanOfBox(boundsOf(zone.points)) <= spanOfBox(frameOf(level, *mover).bounds);
}

Selection ridersOf(const EditableLevel& level, const Selection& selection, ThingId within) {
    std::set<std::string> carriers;
    for (const Mover* mover : selectedMovers(level, selection)) {
        if (std::ranges::all_of(mover->walls, [&](WallId wall) { return selection.hasWall(wall); }))
            carriers.insert(referenceTo({kindOf<Mover>(), mover->id}));
    }
    Selection riders;
    forEachRider(level.level(), carriers, [&]<typename T>(const T& rider) {
        if (isOnEditableLayer(level.level(), rider) &&
            closedGroupOf(level, {kindOf<T>(), rider.id}, within) == 0)
            riders.of(kindOf<T>()).push_back(rider.id);
    });
    return riders;
}

void selectRiders(Draft& draft) {
    draft.selection.add(ridersOf(draft.original(), draft.selection, draft.within));
}

void dropRiders(Draft& draft) {
    const Level& level = draft.original().level();
    const auto rides = [](const auto& thing) { return !thing.rides.empty(); };
    if (level.movers.empty() ||
        (std::ranges::none_of(level.markers, rides) && std::ranges::none_of(level.zones, rides)))
        return;
    draft.settle();
    std::set<std::string> gone;
    for (const ThingId id : draft.changedIds<Mover>()) {
        if (!draft.find<Mover>(id))
            gone.insert(referenceTo({kindOf<Mover>(), id}));
    }
    forEachRider(level, gone, [&]<typename T>(const T& old) {
        if (const T* now = draft.find<T>(old.id);
            now && now->rides == old.rides && isOnEditableLayer(level, old)) {
            T rider = *now;
            rider.rides.clear();
            draft.set(std::move(rider));
        }
    });
}

} // namespace carom::editor
