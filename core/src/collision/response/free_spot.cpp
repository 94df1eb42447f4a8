#include "collision/response/free_spot.h"

#include "collision/response/spot_search.h"

#include <cassert>

namespace carom {
namespace {

/// Whether a body that is within the storage margin of a one-way wall rests on it, and is not on its way out.
bool standsOn(const Contact& contact, const Sweep& body) {
    if (contact.atEnd)
        return timeOfImpact(*contact.wall, body) != never;
    return dot(body.move, contact.normal) <= tolerance::roughlyParallel * length(body.move);
}

bool isRealOverlap(const Contact& contact, double radius) {
    return !contact.wall->oneWay && contact.distance < radius - tolerance::overlap;
}

/// Of the walls that the body must leave: a real overlap before any other, then the deepest.
Contact deepestOverlap(const Obstacles& walls, const Sweep& body) {
    const auto rank = [&](const Contact& contact) {
        return std::pair(!isRealOverlap(contact, body.radius), contact.distance);
    };
    const auto isDeeper = [&](const Contact& a, const Contact& b) {
        return rank(a) != rank(b) ? rank(a) < rank(b) : liesBefore(*a.wall, *b.wall);
    };
    Contact deepest;
    forEachContact(
        walls, body.start, body.radius - tolerance::lift,
        [&](const Contact& contact) {
            if ((deepest.wall && !isDeeper(contact, deepest)) || !isSolidFor(contact, body.radius))
                return;
            if (!contact.wall->oneWay || contact.distance >= body.radius - tolerance::overlap ||
                standsOn(contact, body))
                deepest = contact;
        },
        body.box);
    return deepest;
}

/// The way to the front of the wall that a centre lies on. At a corner, to the front of both walls.
Vec2 frontAt(const Obstacles& walls, Vec2 centre, const Solid& wall) {
    const Vec2 front = normalized(wall.front());
    const Solid* other = nullptr;
    forEachContact(walls, centre, tolerance::touch, [&](const Contact& contact) {
        const bool turns =
            std::abs(cross(front, normalized(contact.wall->front()))) > tolerance::sameDirection;
        if (turns && !contact.wall->oneWay && (!other || liesBefore(*contact.wall, *other)))
            other = contact.wall;
    });
    return other ? normalized(front + normalized(other->front())) : front;
}

/// Of the walls that a centre lies on, the first that has a front.
const Solid* wallUnder(const Obstacles& walls, Vec2 centre) {
    const Solid* first = nullptr;
    forEachContact(walls, centre, tolerance::touch, [&](const Contact& contact) {
        const Solid& wall = *contact.wall;
        if (!wall.oneWay && wall.along() != Vec2{} && (!first || liesBefore(wall, *first)))
            first = &wall;
    });
    return first;
}

} // namespace

FreeSpot freeSpotNear(const Obstacles& walls, const Sweep& body) {
    assert(body.radius >= tolerance::pointRadius);
    const Vec2 centre = body.start;
    const double radius = body.radius;
    const Contact deepest = deepestOverlap(walls, body);
    if (!deepest.wall)
        return {centre};
    if (!isRealOverlap(deepest, radius)) {
        // A lift, which undoes Carom's own rounding or a game's. With no room for it the body may stay.
        const double reach = deepest.distance >= radius - tolerance::overlap ? tolerance::liftReach : radius;
        return {nearestRoom(walls, centre, body.shape(), reach, *deepest.wall).value_or(centre)};
    }

    // A centre right on a wall is on neither side of it, so the search starts a hair to its front.
    const Solid* under = wallUnder(walls, centre);
    const Vec2 start = under ? centre + frontAt(walls, centre, *under) * tolerance::skin : centre;
    const double reach = body.shape().outerRadius() * reachInRadii + tolerance::liftReach;
    const std::optional<Vec2> spot = nearestRoom(walls, start, body.shape(), reach, *deepest.wall);
    return {spot.value_or(centre), !spot, deepest};
}

} // namespace carom
