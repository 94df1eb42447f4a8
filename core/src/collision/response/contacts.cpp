#include "collision/response/contacts.h"

namespace carom {
namespace {

/// A ball that still runs into a wall after this many bounces on the spot slides instead.
constexpr int maxBouncesOnTheSpot = 64;

bool ranksBefore(const Contact& a, const Contact& b) {
    return a.wall->bounce != b.wall->bounce ? a.wall->bounce < b.wall->bounce : a.wall->id < b.wall->id;
}

bool isSameFace(const Contact& a, const Contact& b) {
    return a.wall == b.wall || (!a.atEnd && !b.atEnd && a.normal == b.normal);
}

bool runsInto(Vec2 velocity, const Contact& contact) {
    return dot(velocity, contact.normal) < -tolerance::parallel * length(velocity);
}

/// Turns round the part of a velocity that is not `allowed`, and keeps a share of it.
Vec2 rebound(Vec2 velocity, Vec2 allowed, double kept) {
    return allowed + (allowed - velocity) * kept;
}

} // namespace

Contacts::Contacts(const Solid& wall, Vec2 centre, double radius, double probe)
    : centre_(centre), radius_(radius), probe_(probe) {
    contacts_[0] = contactWith(wall, centre);
}

double Contacts::gather(const Obstacles& walls) {
    double nearest = radius_;
    forEachContact(walls, centre_, radius_ + tolerance::touch, [&](const Contact& contact) {
        if (!isSolidFor(contact, radius_))
            return;
        nearest = std::min(nearest, contact.distance);
        if (contact.wall != contacts_[0].wall)
            add(contact);
    });
    return radius_ - nearest;
}

/// Keeps the best ranked, and one of each face, so the set is the same in whatever order they come.
void Contacts::add(const Contact& contact) {
    const auto first = contacts_.begin() + 1;
    const auto end = contacts_.begin() + count_;
    auto place = std::find_if(first, end, [&](const Contact& other) { return isSameFace(contact, other); });
    if (place == contacts_.end())
        --place;
    if (place == end)
        ++count_;
    else if (!ranksBefore(contact, *place))
        return;
    *place = contact;
    std::rotate(std::upper_bound(first, place, contact, ranksBefore), place, place + 1);
}

/// An end that lies on another touched wall, as at a seam, is no surface of its own.
bool Contacts::isHidden(const Contact& contact) const {
    return contact.atEnd && std::ranges::any_of(all(), [&](const Contact& other) {
               return (!other.atEnd || (other.distance < contact.distance && other.point != contact.point)) &&
                      distance(other.wall->segment, contact.point) <= tolerance::touch;
           });
}

/// Asks the sweep and not the normals. By their normals, the jambs of a doorway that just fits form a wedge.
bool Contacts::allows(Vec2 direction, const Contact* except) const {
    const Sweep probe{centre_, direction * probe_, radius_};
    return std::ranges::all_of(all(), [&](const Contact& contact) {
        return &contact == except || timeOfImpact(*contact.wall, probe) == never;
    });
}

template <typename DirectionOf>
std::optional<Vec2> Contacts::bestProjection(Vec2 velocity, DirectionOf directionOf) const {
    std::optional<Vec2> best;
    double bestSpeed = -1;
    for (const Contact& contact : all()) {
        const Vec2 line = directionOf(contact);
        const double speed = dot(velocity, line);
        if (line == Vec2{} || std::abs(speed) <= bestSpeed)
            continue;
        const bool isTangent = line == leftOf(contact.normal);
        if (allows(speed < 0 ? -line : line, isTangent ? &contact : nullptr)) {
            best = line * speed;
            bestSpeed = std::abs(speed);
        }
    }
    return best;
}

Vec2 Contacts::slide(Vec2 velocity) const {
    if (allows(normalized(velocity)))
        return velocity;
    const auto tangent = [this](const Contact& c) { return isHidden(c) ? Vec2{} : leftOf(c.normal); };
    if (const std::optional<Vec2> along = bestProjection(velocity, tangent))
        return *along;
    // In the mouth of a corridor that just fits, each end's tangent leads into the wall opposite.
    const auto wallDirection = [](const Contact& c) { return normalized(c.wall->along()); };
    return bestProjection(velocity, wallDirection).value_or(Vec2{});
}

/// Of the walls that a ball runs into, the deadest decides.
double Contacts::restitution(Vec2 velocity) const {
    std::optional<double> least;
    for (const Contact& contact : all()) {
        if (runsInto(velocity, contact) && !isHidden(contact))
            least = std::min(least.value_or(1), contact.wall->bounce);
    }
    return least.value_or(contacts_[0].wall->bounce);
}

Response Contacts::bounce(Vec2 velocity) const {
    // One wall, as nearly always, needs no probing.
    if (const Contact& only = contacts_[0]; count_ == 1 && runsInto(velocity, only)) {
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

void Contacts::report(Vec2 velocity, double t, const HitSink& sink) const {
    const auto isMet = [&](const Contact& contact) {
        return runsInto(velocity, contact) && !isHidden(contact);
    };
    for (std::size_t i = 0; i < count_; ++i) {
        const bool repeats = std::ranges::any_of(all().first(i), [&](const Contact& other) {
            return distance(other.normal, contacts_[i].normal) <= tolerance::sameDirection && isMet(other);
        });
        if (!repeats && isMet(contacts_[i]))
            sink(contacts_[i].hitAt(t));
    }
}

} // namespace carom
