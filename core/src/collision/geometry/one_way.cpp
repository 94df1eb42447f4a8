#include "collision/geometry/one_way.h"

#include <cassert>

namespace carom {
namespace {

/// The rule for a wall on its own: the body is in front, and moves towards the back.
bool stopsAlone(const Contact& contact, const Sweep& sweep, Vec2 centre) {
    const Vec2 front = contact.wall->front();
    // A box's side can meet an end while most of the box is behind the wall.
    if (sweep.box && contact.atEnd && contact.normal.y == 0 && dot(centre - contact.point, front) <= 0)
        return false;
    // A body that runs into an end along the wall comes from the side. One that only brushes the end is on
    // its way to the face, and is stopped however flat its path is.
    const double size = length(sweep.move);
    const double miss = std::abs(cross(contact.point - sweep.start, sweep.move));
    const double breadth = sweep.box ? sweep.box->extentAlong(leftOf(normalized(sweep.move))) : sweep.radius;
    const bool runsIntoEnd = contact.atEnd && miss < (breadth - 2 * tolerance::skin) * size;
    const double sideways = runsIntoEnd ? tolerance::sameDirection * size * length(front) : 0;
    return isSolidFor(contact, sweep.radius) && dot(sweep.move, front) < -sideways;
}

/// Whether `next` goes on from the touched end of a wall, head to tail, so that the two make a tip which juts
/// out to their front, and the body touches nothing of them but that tip.
bool touchesTip(const Contact& end, const Solid& next) {
    const Solid& wall = *end.wall;
    const bool atHead = end.point == wall.head();
    if (!next.oneWay || next.along() == Vec2{} ||
        distance(end.point, atHead ? next.tail() : next.head()) > tolerance::skin)
        return false;
    const Vec2 onward = normalized(atHead ? next.head() - next.tail() : next.tail() - next.head());
    const Vec2 front = normalized(wall.front());
    const bool jutsOut = dot(onward, front) <= tolerance::sameDirection;
    const bool isBeyondNext = dot(end.normal, onward) <= tolerance::sameDirection;
    // Only a straight joint can be touched alone from behind too. There this sum is -2, and elsewhere 0 or
    // more.
    const bool isBehind = dot(end.normal, front + normalized(next.front())) < -1;
    return jutsOut && isBeyondNext && !isBehind;
}

/// At a sharp tip a body can be beside one wall and behind the other, so that neither stops it alone. Then
/// the tip does.
bool stopsAtTip(const Contact& end, const Sweep& sweep, Vec2 centre) {
    assert(end.atEnd && sweep.joints);
    if (end.wall->along() == Vec2{} || end.distance < sweep.radius - storageMargin(end.point, sweep.radius))
        return false;
    bool stops = false;
    const auto tryNext = [&](const Solid& next) {
        stops = stops || (&next != end.wall && touchesTip(end, next) &&
                          !stopsAlone(contactWith(next, centre, sweep.box), sweep, centre));
    };
    sweep.joints->forEachWallAt(end.point, std::ref(tryNext));
    return stops;
}

} // namespace

bool oneWayStops(const Solid& wall, const Sweep& sweep, double t) {
    assert(wall.oneWay && sweep.radius > 0 && t != never);
    const Vec2 centre = sweep.at(t);
    const Contact contact = contactWith(wall, centre, sweep.box);
    return stopsAlone(contact, sweep, centre) ||
           (contact.atEnd && sweep.joints && stopsAtTip(contact, sweep, centre));
}

} // namespace carom
