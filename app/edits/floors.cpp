#include "edits/floors.h"

#include "edits/game_style.h"
#include "looks/heights.h"

#include <carom/inspect.h>
#include <carom/rooms.h>

#include <set>

namespace carom::editor {
namespace {

double areaOfFloor(std::span<const Vec2> points) {
    return std::abs(signedAreaOf(points));
}

/// The floors that a new one would hide, and those that must in turn stay on top of these.
std::vector<ThingId> floorsToKeepAbove(const EditableLevel& level, const Floor& floor) {
    const auto isOver = [](const Floor& upper, const Floor& lower) {
        const Vec2 middle = pointInside(upper.points);
        return encloses(lower.points, middle) || std::ranges::any_of(upper.points, [&](Vec2 corner) {
                   return encloses(lower.points, corner + (middle - corner) / 1000);
               });
    };
    std::set<ThingId> above;
    const Box bounds = boundsOf(floor.points);
    const double area = areaOfFloor(floor.points);
    for (const ThingId id : level.floorsIn(bounds)) {
        const Floor& other = *level.find<Floor>(id);
        if (areaOfFloor(other.points) < 0.999 * area && isOver(other, floor) &&
            (!fillsARoom(level, other) || bounds.grown(weldDistance).holds(boundsOf(other.points))))
            above.insert(id);
    }
    // Each that is added has a higher id, and so has its own turn.
    for (const ThingId id : above) {
        const Floor& lower = *level.find<Floor>(id);
        for (const ThingId other : level.floorsIn(boundsOf(lower.points))) {
            if (other > id && isOver(*level.find<Floor>(other), lower))
                above.insert(other);
        }
    }
    return {above.begin(), above.end()};
}

} // namespace

const Floor* floorAt(const EditableLevel& level, Vec2 point) {
    const Floor* top = nullptr;
    for (const ThingId id : level.floorsIn({point, point})) {
        if (const Floor* floor = level.find<Floor>(id);
            isOnVisibleLayer(level.level(), *floor) && encloses(floor->points, point))
            top = floor;
    }
    return top;
}

bool fillsARoom(const EditableLevel& level, const Floor& floor) {
    return std::ranges::all_of(floor.points, [&](Vec2 point) {
        return std::ranges::any_of(wallsIn(level.world(), Box::around(point, weldDistance)), [&](WallId id) {
            const Wall& wall = *level.find<Wall>(id);
            return std::min(distance(wall.from, point), distance(wall.to, point)) <= weldDistance;
        });
    });
}

std::vector<Vec2> floorOutlineAt(const EditableLevel& level, Vec2 point) {
    std::vector<Vec2> outline = roomAround(level.level(), level.world(), point);
    dropStraightPoints(outline, [](Vec2 /*point*/) { return true; });
    return outline.size() < 3 ? std::vector<Vec2>() : outline;
}

const Floor* floorOfRoom(const EditableLevel& level, Vec2 point, std::span<const Vec2> outline) {
    const Floor* floor = floorAt(level, point);
    return floor && (outline.empty() || areaOfFloor(floor->points) < 1.1 * areaOfFloor(outline)) ? floor
                                                                                                 : nullptr;
}

void setHeight(Floor& floor, double height, const Level& level) {
    const double enough = level.player.value_or(Player{}).height + usualStep;
    if (floor.ceiling)
        floor.ceiling = std::max(*floor.ceiling, height + std::min(*floor.ceiling - floor.height, enough));
    floor.height = height;
}

Floor newFloor(const EditableLevel& level, std::vector<Vec2> points, double height, std::uint32_t layer) {
    Floor floor{.points = std::move(points), .layer = layer};
    if (const Floor* under = floorAt(level, pointInside(floor.points));
        under && areaOfFloor(under->points) >= areaOfFloor(floor.points))
        std::tie(floor.height, floor.ceiling, floor.surface, floor.ceilingSurface, floor.light) =
            std::tie(under->height, under->ceiling, under->surface, under->ceilingSurface, under->light);
    setHeight(floor, height, level.level());
    return floor;
}

ThingId addFloor(Draft& draft, Floor floor) {
    const std::vector<ThingId> above = floorsToKeepAbove(draft.original(), floor);
    const ThingId id = draft.add(std::move(floor));
    bringToTop(draft, above);
    draft.selection = selectionOf<Floor>({id});
    return id;
}

std::vector<ThingId> bringToTop(Draft& draft, const std::vector<ThingId>& floors) {
    const auto rename = [&draft]<typename T>(const T* holder, ThingId old, ThingId id) {
        if (!holder)
            return;
        T changed = *holder;
        std::ranges::replace(changed.floors, old, id);
        draft.set(std::move(changed));
    };
    std::vector<ThingId> ids;
    for (const ThingId old : floors) {
        if (!draft.find<Floor>(old))
            continue;
        const ThingId id = ids.emplace_back(draft.add(*draft.find<Floor>(old)));
        draft.remove<Floor>(old);
        for (const ThingId lift : draft.original().liftsOf(old))
            rename(draft.find<Mover>(lift), old, id);
        rename(draft.find<Group>(draft.original().groupOf({kindOf<Floor>(), old})), old, id);
    }
    return ids;
}

void giveStepWithFloors(Draft& draft) {
    const Level& level = draft.original().level();
    if (!level.floors.empty() || !level.player || hasPlatformer(level) || draft.changedIds<Floor>().empty())
        return;
    if (const Player* old = draft.find<Player>(level.player->id);
        old && old->step == 0 && isOnEditableLayer(level, *old)) {
        Player player = *old;
        player.step = usualStep;
        draft.set(std::move(player));
    }
}

} // namespace carom::editor
