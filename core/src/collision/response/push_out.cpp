#include "collision/response/push_out.h"
#include "collision/response/free_spot.h"
#include "collision/search/grid_joints.h"

namespace carom {
namespace {

constexpr int maxPushPasses = 10;

/// The wall with the lowest id above `after` that a body at `centre` is more than `depth` inside.
/// A one-way wall counts only if the jump met it from the front.
Contact nextOverlap(const Obstacles& walls, const Sweep& jump, Vec2 centre, double depth, WallId after) {
    Contact next;
    forEachContact(walls, centre, jump.radius - depth, [&](const Contact& contact) {
        const Solid& wall = *contact.wall;
        if (wall.id > after && (!next.wall || wall.id < next.wall->id) &&
            (!wall.oneWay || timeOfImpact(wall, jump) != never))
            next = contact;
    });
    return next;
}

} // namespace

Motion pushBodyOut(const Obstacles& walls, const Sweep& sweep, const PushSink& onPush) {
    if (!isComputable(sweep))
        return {.position = sweep.start, .invalid = true};
    const GridJoints joints(walls);
    const Sweep jump{sweep.start, sweep.move, bodyRadius(sweep.radius), &joints};
    Vec2 position = jump.at(1);
    const auto startedInWalls = [&] {
        return nextOverlap(walls, jump, jump.start, storageMargin(jump.start, jump.radius), 0).wall !=
               nullptr;
    };
    for (int pass = 0; pass < maxPushPasses; ++pass) {
        Contact contact = nextOverlap(walls, jump, position, tolerance::touch, 0);
        if (!contact.wall)
            return {.position = position, .freed = pass > 0 && startedInWalls()};
        for (; contact.wall;
             contact = nextOverlap(walls, jump, position, tolerance::touch, contact.wall->id)) {
            position = position + contact.normal * (jump.radius - contact.distance);
            onPush(contact.hitAt(1), position);
        }
    }
    // Ten passes need not settle in a sharp corner, though there is room.
    const bool overlaps = nextOverlap(walls, jump, position, tolerance::overlap, 0).wall != nullptr;
    const bool stuck = overlaps && freeSpotNear(walls, {position, {}, jump.radius}).stuck;
    return {.position = position,
            .stuck = stuck,
            .capped = overlaps && !stuck,
            .freed = !overlaps && startedInWalls()};
}

} // namespace carom
