#include "motion/manifold.h"

namespace carom {
namespace {

/// A body is squeezed out of a wedge at up to this many times the speed of its walls, which makes the
/// sharpest one about 6°. A sharper one has no room.
constexpr double fastestSqueeze = 10;
/// A share of a speed: far above the rounding of a velocity that was made to slide along a wall.
constexpr double speedRounding = 1e-12;
/// More than this at once are left for the next sweep to find.
constexpr std::size_t mostWalls = 12;
/// No leg is cut shorter than this for the sake of following a mover closely.
constexpr double shortestLeg = stepSeconds / 128;

/// Walls for which this is equal are one surface to the body, as at a seam or a corner.
auto surfaceOf(const BodyContact& wall) {
    return std::tie(wall.atEnd, wall.normal.x, wall.normal.y, wall.velocity.x, wall.velocity.y,
                    wall.atCorner);
}

/// The surface of two walls is as dead, rough and smooth as either. A kicker laid along a wall kicks, but not
/// where it ends at a corner. A mover's wall stands for both before a still one, so that a door is touched.
BodyContact merged(const BodyContact& a, const BodyContact& b) {
    const bool isFirst =
        a.isStillWall() != b.isStillWall() ? b.isStillWall() : liesBefore(*a.drawn, *b.drawn);
    BodyContact both = isFirst ? a : b;
    if (a.mover == b.mover)
        both.shape.id = std::min<WallId>(a.shape.id, b.shape.id);
    both.shape.bounce = std::min(a.shape.bounce, b.shape.bounce);
    const auto [leastKick, mostKick] = std::minmax(a.material.kick, b.material.kick);
    both.material = {std::max(a.material.friction, b.material.friction), a.atEnd ? leastKick : mostKick,
                     a.material.smooth || b.material.smooth};
    both.stopped = a.stopped || b.stopped;
    return both;
}

} // namespace

void Manifold::clear() {
    all_.clear();
    still_.reset();
    depth_ = 0;
}

void Manifold::gather(const Colliders& colliders, Vec2 centre, BodyShape body, const FirstHit& stop,
                      double speed) {
    const double radius = body.radius;
    assert(radius >= tolerance::pointRadius && stop.time >= 0 && stop.time <= stepSeconds);
    clear();
    colliders_ = &colliders;
    centre_ = centre;
    body_ = body;
    time_ = stop.time;
    WallContacts& still =
        still_.emplace(centre, body, speed * stepSeconds + radius, joints_.emplace(colliders.still()));
    // A sweep past a turning wall may end early, while the body is still clear.
    if (stop.wall) {
        if (BodyContact first = colliders.contactOf(stop, centre, body); first.gap < tolerance::overlap) {
            first.stopped = true;
            all_.append(first);
            if (first.isStillWall())
                still.lead(contactWith(*stop.wall, centre, body.box));
        }
    }
    const auto take = [&](const Contact& wall) {
        if (!isSolidFor(wall, radius))
            return;
        depth_ = std::max(depth_, radius - wall.distance);
        if (wall.wall != stop.wall) {
            still.add(wall);
            addWall(colliders.contactOf(wall, radius));
        }
    };
    forEachContact(colliders.still(), centre, radius + tolerance::touch, take, body.box);
    if (colliders.hasMovers()) {
        colliders.forEachMoverContact(centre, body, tolerance::touch, time_, false,
                                      [this](const BodyContact& wall) {
                                          depth_ = std::max(depth_, -wall.gap);
                                          addWall(wall);
                                      });
    }
    if (all_.size() > 1)
        dropSeams();
    if (still.all().empty())
        still_.reset();
}

/// The list is sorted by surface, so it is the same in whatever order the walls are found.
void Manifold::addWall(const BodyContact& wall) {
    BodyContact* const place = std::ranges::lower_bound(all_, surfaceOf(wall), {}, surfaceOf);
    if (place != all_.end() && surfaceOf(*place) == surfaceOf(wall))
        *place = merged(*place, wall);
    else
        all_.insert(place, wall);
    if (all_.size() > mostWalls)
        all_.erase(all_.end() - 1);
}

/// An end that lies on another touched wall which moves alike, as at a seam, is no surface of its own.
void Manifold::dropSeams() {
    for (BodyContact* end = all_.end(); end != all_.begin() && (--end)->atEnd;) {
        const auto covers = [end](const BodyContact& face) {
            return (!face.atEnd || (face.gap < end->gap && face.point != end->point)) &&
                   face.velocity == end->velocity &&
                   distance(face.shape.segment, end->point) <= tolerance::touch;
        };
        if (BodyContact* const face = std::ranges::find_if(all_, covers); face != all_.end()) {
            face->stopped = face->stopped || end->stopped;
            all_.erase(end);
        }
    }
}

const WallContacts* Manifold::stillOnly() const {
    return still_ && std::ranges::all_of(all_, &BodyContact::isStillWall) ? &*still_ : nullptr;
}

bool Manifold::admits(const BodyContact& contact, Vec2 velocity) const {
    if (contact.leaving(velocity) >= -speedRounding * (length(velocity) + length(contact.velocity)))
        return true;
    // An end may be merely brushed, as in a doorway that just fits.
    return contact.drawn && (contact.atEnd || contact.atCorner) && !contact.stopped &&
           timeOfImpact(contact.shape, {centre_, (velocity - contact.velocity) * stepSeconds, contact.reach,
                                        nullptr, body_.box}) == never;
}

double Manifold::clearingSpeed(const BodyContact& contact, Vec2 velocity) const {
    if (contact.mover == noMover)
        return 0;
    const MoverInterval interval = colliders_->tracks().intervalAt(contact.mover, time_);
    if (interval.spin() == 0)
        return 0;
    const double arm = distance(contact.velocity, interval.drift()) / std::abs(interval.spin());
    const bool isSlower = distance(velocity, interval.drift()) < distance(contact.velocity, interval.drift());
    const double swerve = interval.swerveOf(arm, isSlower ? contact.velocity : velocity);
    // The body makes a hop too low to see, and the higher it is, the longer it lasts.
    const double height = body_.radius / 1000 + tolerance::storage;
    const double least = std::min(shortestLeg, mostTurnInALeg / 4 / std::abs(interval.spin()));
    const double lasts = std::clamp(std::sqrt(8 * height / swerve), least, stepSeconds);
    return swerve * lasts / 2;
}

std::optional<Vec2> Manifold::allowed(Vec2 wanted) const {
    return nearest(wanted, false);
}

std::optional<Vec2> Manifold::allowedTravel(Vec2 wanted) const {
    return nearest(wanted, true);
}

// Each touch allows a half-plane of velocities. The nearest point of them all is the wanted one, its foot on
// one edge, or where two edges cross.
std::optional<Vec2> Manifold::nearest(Vec2 wanted, bool clearing) const {
    if (all_.empty())
        return wanted;
    if (const WallContacts* still = stillOnly())
        return still->slide(wanted);

    const auto extraOf = [&](const BodyContact& contact) {
        return clearing ? clearingSpeed(contact, wanted) : 0;
    };
    const auto leastOf = [&](const BodyContact& contact) {
        return dot(contact.velocity, contact.normal) + extraOf(contact);
    };
    std::optional<Vec2> best;
    const auto offer = [&](Vec2 velocity, bool suitsStillWalls = false) {
        const auto suits = [&](const BodyContact& contact) {
            return (suitsStillWalls && contact.isStillWall()) ||
                   admits(contact, velocity - contact.normal * extraOf(contact));
        };
        if ((!best || distance(velocity, wanted) < distance(*best, wanted)) &&
            std::ranges::all_of(all_, suits))
            best = velocity;
    };
    offer(wanted);
    if (best)
        return best;
    if (still_)
        offer(still_->slide(wanted), true);
    for (const BodyContact* a = all_.begin(); a != all_.end(); ++a) {
        const Vec2 along = leftOf(a->normal);
        offer(along * dot(wanted, along) + a->normal * leastOf(*a));
        for (const BodyContact* b = all_.begin(); b != a; ++b) {
            const double sine = cross(a->normal, b->normal);
            const Vec2 corner = leftOf(b->normal) * leastOf(*a) - along * leastOf(*b);
            const double fastest =
                std::max(length(a->velocity) + extraOf(*a), length(b->velocity) + extraOf(*b));
            if (sine != 0 && length(corner) <= std::abs(sine) * fastestSqueeze * fastest)
                offer(corner / sine);
        }
    }
    return best;
}

double Manifold::steadyFor(Vec2 travel) const {
    double steady = Box::infinity;
    for (const BodyContact& contact : all_) {
        if (contact.velocity == Vec2{})
            continue;
        const Vec2 slip = travel - contact.velocity;
        double onIt =
            contact.atEnd || body_.box ? contact.reach / 4 / length(slip) : timeToEndOf(contact, slip, {});
        if (contact.mover != noMover) {
            const MoverInterval interval = colliders_->tracks().intervalAt(contact.mover, time_);
            steady = std::min(steady, interval.to - time_);
            onIt = std::min(onIt, mostTurnInALeg / std::abs(interval.spin()));
        }
        steady = std::min(steady, std::max(onIt, shortestLeg));
    }
    return steady;
}

double timeToCover(double way, double speed, double gain) {
    const double squared = speed * speed + 2 * gain * way;
    const double root = std::sqrt(std::max(squared, 0.0));
    if (squared < 0 || (speed <= 0 && gain <= 0))
        return Box::infinity;
    return speed > 0 ? 2 * way / (speed + root) : (root - speed) / gain;
}

double timeToEndOf(const BodyContact& face, Vec2 velocity, Vec2 acceleration) {
    double time = Box::infinity;
    for (const double side : {1.0, -1.0}) {
        const Vec2 way = normalized(face.shape.along()) * side;
        const Vec2 end = side > 0 ? face.shape.segment.to : face.shape.segment.from;
        // A hair past it, so that the next leg does not start on the same face.
        time = std::min(time, timeToCover(std::max(dot(end - face.point, way), 0.0) + tolerance::skin,
                                          dot(velocity, way), dot(acceleration, way)));
    }
    return time;
}

} // namespace carom
