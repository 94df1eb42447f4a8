#include "collision/response/free_spot.h"
#include "collision/response/moves.h"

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

Motion pushBodyOut(const Obstacles& walls, const Sweep& sweep, MoveLog log) {
    if (!isComputable(sweep))
        return {.position = sweep.start, .invalid = true};
    const Sweep jump{sweep.start, sweep.move, bodyRadius(sweep.radius)};
    Vec2 position = jump.at(1);
    if (log.observer)
        (*log.observer)({jump, position, 1, jump.move, jump.move});
    const auto overlapsAt = [&](Vec2 centre) {
        return nextOverlap(walls, jump, centre, tolerance::overlap, 0).wall != nullptr;
    };
    for (int pass = 0; pass < maxPushPasses; ++pass) {
        Contact contact = nextOverlap(walls, jump, position, tolerance::touch, 0);
        if (!contact.wall)
            return {.position = position, .freed = pass > 0 && overlapsAt(jump.start)};
        for (; contact.wall;
             contact = nextOverlap(walls, jump, position, tolerance::touch, contact.wall->id)) {
            const Vec2 pushed = position + contact.normal * (jump.radius - contact.distance);
            if (log.hits)
                (*log.hits)(contact.hitAt(1));
            if (log.observer) {
                (*log.observer)({{position, {}, jump.radius},
                                 pushed,
                                 0,
                                 position - jump.start,
                                 pushed - jump.start,
                                 {},
                                 contact.hitAt(1)});
            }
            position = pushed;
        }
    }
    // Ten passes need not settle in a sharp corner, though there is room.
    const bool overlaps = overlapsAt(position);
    const bool stuck = overlaps && freeSpotNear(walls, position, jump.radius).stuck;
    return {.position = position,
            .stuck = stuck,
            .capped = overlaps && !stuck,
            .freed = !overlaps && overlapsAt(jump.start)};
}

} // namespace carom
