#include "collision/response/contacts.h"

#include <cassert>

namespace carom {
namespace {

/// A ball that still runs into a wall after this many bounces on the spot slides instead.
constexpr int maxBouncesOnTheSpot = 64;

bool ranksBefore(const Contact& a, const Contact& b) {
    return a.wall->bounce != b.wall->bounce ? a.wall->bounce < b.wall->bounce : liesBefore(*a.wall, *b.wall);
}

bool isSameFace(const Contact& a, const Contact& b) {
    return a.wall == b.wall || (!a.atEnd && !b.atEnd && !a.atCorner && !b.atCorner && a.normal == b.normal);
}

bool runsInto(Vec2 velocity, const Contact& contact) {
    return dot(velocity, contact.normal) < -tolerance::parallel * length(velocity);
}

/// Turns round the part of a velocity that is not `allowed`, and keeps a share of it.
Vec2 rebound(Vec2 velocity, Vec2 allowed, double kept) {
    return allowed + (allowed - velocity) * kept;
}

} // namespace

WallContacts::WallContacts(Vec2 centre, BodyShape body, double probe, const Joints& joints)
    : centre_(centre), body_(body), probe_(probe), joints_(&joints) {
    assert(body.radius >= tolerance::pointRadius);
}

void WallContacts::lead(const Contact& contact) {
    assert(contacts_.empty());
    contacts_.insert(contacts_.begin(), contact);
    hasLead_ = true;
}

/// Puts a contact in its place by rank. It replaces a worse one of the same face or, when the list is full,
/// the worst of all.
void WallContacts::add(const Contact& contact) {
    if (hasLead_ && contact.wall == contacts_[0].wall)
        return;
    Contact* const first = contacts_.begin() + (hasLead_ ? 1 : 0);
    Contact* const twin = std::find_if(first, contacts_.end(),
                                       [&](const Contact& other) { return isSameFace(contact, other); });
    if (twin != contacts_.end()) {
        if (!ranksBefore(contact, *twin))
            return;
        contacts_.erase(twin);
    }
    contacts_.insert(std::upper_bound(first, contacts_.end(), contact, ranksBefore), contact);
}

/// An end that lies on another touched wall, as at a seam, is no surface of its own.
bool WallContacts::isHidden(const Contact& contact) const {
    return contact.atEnd && std::ranges::any_of(all(), [&](const Contact& other) {
               return (!other.atEnd || (other.distance < contact.distance && other.point != contact.point)) &&
                      distance(other.wall->segment, contact.point) <= tolerance::touch;
           });
}

/// Whether a trial move that way meets none of the walls. Their normals alone cannot tell: by those, the
/// jambs of a doorway that just fits form a wedge.
bool WallContacts::allows(Vec2 direction, const Contact* except) const {
    const Sweep probe{centre_, direction * probe_, body_.radius, joints_, body_.box};
    return std::ranges::all_of(all(), [&](const Contact& contact) {
        return &contact == except || timeOfImpact(*contact.wall, probe) == never;
    });
}

/// Projects a velocity on one line for each contact, and gives the fastest result that the walls allow.
template <typename DirectionOf>
std::optional<Vec2> WallContacts::bestProjection(Vec2 velocity, DirectionOf directionOf) const {
    std::optional<Vec2> best;
    double bestSpeed = -1;
    for (const Contact& contact : all()) {
        const Vec2 line = directionOf(contact);
        const double speed = dot(velocity, line);
        if (line == Vec2{} || std::abs(speed) <= bestSpeed)
            continue;
        // A wall cannot block its own tangent, though rounding might say so.
        const bool isTangent = line == leftOf(contact.normal);
        if (allows(speed < 0 ? -line : line, isTangent ? &contact : nullptr)) {
            best = line * speed;
            bestSpeed = std::abs(speed);
        }
    }
    return best;
}

Vec2 WallContacts::slide(Vec2 velocity) const {
    if (allows(normalized(velocity)))
        return velocity;
    const auto tangent = [this](const Contact& c) { return isHidden(c) ? Vec2{} : leftOf(c.normal); };
    if (const std::optional<Vec2> along = bestProjection(velocity, tangent))
        return *along;
    // Failing that, try along the walls themselves. In the mouth of a corridor that just fits, each end's
    // tangent leads into the wall opposite.
    const auto wallDirection = [](const Contact& c) { return normalized(c.wall->along()); };
    return bestProjection(velocity, wallDirection).value_or(Vec2{});
}

double WallContacts::restitution(Vec2 velocity) const {
    std::optional<double> least;
    for (const Contact& contact : all()) {
        if (runsInto(velocity, contact) && !isHidden(contact))
            least = std::min(least.value_or(1), contact.wall->bounce);
    }
    return least.value_or(contacts_[0].wall->bounce);
}

Response WallContacts::bounce(Vec2 velocity) const {
    // One wall, as nearly always, needs no probing.
    if (const Contact& only = contacts_[0]; contacts_.size() == 1 && runsInto(velocity, only)) {
        const Vec2 along = leftOf(only.normal) * dot(velocity, leftOf(only.normal));
        const Vec2 onward = rebound(velocity, along, only.wall->bounce);
        return {onward, onward, only.wall->bounce == 1};
    }
    Response response{velocity, slide(velocity)};
    for (int i = 0; i < maxBouncesOnTheSpot && response.travel != response.velocity; ++i) {
        const Response before = response;
        const double kept = restitution(before.velocity);
        response.velocity = rebound(before.velocity, before.travel, kept);
        response.travel = slide(response.velocity);
        response.elastic = before.elastic && kept == 1;
        // The ball is held if bouncing left it blocked, and with the same way open as before.
        const bool held =
            response.travel != response.velocity &&
            distance(response.travel, before.travel) <= tolerance::sameDirection * length(response.velocity);
        // Between parallel walls the bouncing never ends, and any loss in it is total.
        if (held && response.elastic && restitution(response.velocity) == 1)
            return before;
        if (held)
            return {response.travel, response.travel, false};
    }
    return response;
}

} // namespace carom
