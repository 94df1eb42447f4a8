#include "motion/touches.h"

namespace carom {
namespace {

/// A body is squeezed out of a wedge at up to this many times the speed of its walls, which makes the
/// sharpest one about 6°. A sharper one has no room.
constexpr double fastestSqueeze = 10;
/// A share of a speed: far above the rounding of a velocity that was made to slide along a wall.
constexpr double speedRounding = 1e-12;
/// More than this at once are left for the next sweep to find.
constexpr std::size_t mostTouches = 12;
/// No leg is cut shorter than this for the sake of following a mover closely.
constexpr double shortestLeg = stepSeconds / 128;

} // namespace

void Touches::clear() {
    all_.clear();
    still_.reset();
    depth_ = 0;
}

void Touches::gather(const Scenery& scenery, Vec2 centre, double radius, const Obstruction& stop,
                     double speed) {
    clear();
    scenery_ = &scenery;
    centre_ = centre;
    radius_ = radius;
    time_ = stop.time;
    found_.clear();
    scenery.appendTouches(centre, radius, tolerance::touch, time_, found_);
    // A sweep past a turning wall may end early, while the body is still clear.
    if (stop.wall) {
        if (Touch first = scenery.touchOf(stop, centre, radius); first.gap < tolerance::overlap) {
            first.stopped = true;
            all_.push_back(first);
        }
    }
    for (const Touch& touch : found_) {
        depth_ = std::max(depth_, -touch.gap);
        const auto twin = std::ranges::find_if(all_, [&](const Touch& other) {
            return other.velocity == touch.velocity && other.atEnd == touch.atEnd &&
                   other.normal == touch.normal;
        });
        if (twin != all_.end())
            twin->shape.bounce = std::min(twin->shape.bounce, touch.shape.bounce);
        else if (all_.size() < mostTouches && !addsNothing(touch))
            all_.push_back(touch);
    }
    if (const auto wall = std::ranges::find_if(all_, &Touch::isStillWall); wall != all_.end()) {
        still_.emplace(*wall->drawn, centre, radius, speed * stepSeconds + radius,
                       joints_.emplace(scenery.still()));
        still_->gather(scenery.still());
    }
}

/// An end that lies on a touched face which moves alike, as at a seam, is no surface of its own.
bool Touches::addsNothing(const Touch& touch) const {
    return touch.atEnd && std::ranges::any_of(found_, [&](const Touch& face) {
               return !face.atEnd && face.velocity == touch.velocity &&
                      distance(face.shape.segment, touch.point) <= tolerance::touch;
           });
}

const Contacts* Touches::stillOnly() const {
    return still_ && std::ranges::all_of(all_, &Touch::isStillWall) ? &*still_ : nullptr;
}

bool Touches::admits(const Touch& touch, Vec2 velocity) const {
    if (touch.leaving(velocity) >= -speedRounding * (length(velocity) + length(touch.velocity)))
        return true;
    // An end may be merely brushed, as in a doorway that just fits.
    return touch.drawn && touch.atEnd && !touch.stopped &&
           timeOfImpact(touch.shape, {centre_, (velocity - touch.velocity) * stepSeconds, touch.reach}) ==
               never;
}

double Touches::clearingSpeed(const Touch& touch, Vec2 velocity) const {
    if (touch.mover == noMover)
        return 0;
    const Stroke stroke = scenery_->tracks().strokeAt(touch.mover, time_);
    if (stroke.spin() == 0)
        return 0;
    const double arm = distance(touch.velocity, stroke.drift()) / std::abs(stroke.spin());
    const bool isSlower = distance(velocity, stroke.drift()) < distance(touch.velocity, stroke.drift());
    const double swerve = stroke.swerveOf(arm, isSlower ? touch.velocity : velocity);
    // The body makes a hop too low to see, and the higher it is, the longer it lasts.
    const double height = radius_ / 1000 + tolerance::storage;
    const double least = std::min(shortestLeg, mostTurnInALeg / 4 / std::abs(stroke.spin()));
    const double lasts = std::clamp(std::sqrt(8 * height / swerve), least, stepSeconds);
    return swerve * lasts / 2;
}

std::optional<Vec2> Touches::allowed(Vec2 wanted) const {
    return nearest(wanted, false);
}

std::optional<Vec2> Touches::allowedTravel(Vec2 wanted) const {
    return nearest(wanted, true);
}

// Each touch allows a half-plane of velocities. The nearest point of them all is the wanted one, its foot on
// one edge, or where two edges cross.
std::optional<Vec2> Touches::nearest(Vec2 wanted, bool clearing) const {
    if (all_.empty())
        return wanted;
    if (const Contacts* still = stillOnly())
        return still->slide(wanted);

    const auto extraOf = [&](const Touch& touch) { return clearing ? clearingSpeed(touch, wanted) : 0; };
    const auto leastOf = [&](const Touch& touch) {
        return dot(touch.velocity, touch.normal) + extraOf(touch);
    };
    std::optional<Vec2> best;
    const auto offer = [&](Vec2 velocity, bool suitsStillWalls = false) {
        const auto suits = [&](const Touch& touch) {
            return (suitsStillWalls && touch.isStillWall()) ||
                   admits(touch, velocity - touch.normal * extraOf(touch));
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
    for (auto a = all_.begin(); a != all_.end(); ++a) {
        const Vec2 along = leftOf(a->normal);
        offer(along * dot(wanted, along) + a->normal * leastOf(*a));
        for (auto b = all_.begin(); b != a; ++b) {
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

double Touches::steadyFor(Vec2 travel) const {
    double steady = Box::infinity;
    for (const Touch& touch : all_) {
        if (touch.velocity == Vec2{})
            continue;
        const Vec2 slip = travel - touch.velocity;
        double onIt = touch.atEnd ? touch.reach / 4 / length(slip) : timeToEndOf(touch, slip, {});
        if (touch.mover != noMover) {
            const Stroke stroke = scenery_->tracks().strokeAt(touch.mover, time_);
            steady = std::min(steady, stroke.to - time_);
            onIt = std::min(onIt, mostTurnInALeg / std::abs(stroke.spin()));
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

double timeToEndOf(const Touch& face, Vec2 velocity, Vec2 acceleration) {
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
