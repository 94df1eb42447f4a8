// The part of MotionSolver that finds when bodies meet each other, and what each then is to the other.

#include "motion/solver.h"

namespace carom {
namespace {

/// A share of the smaller radius. Bodies that start deeper in each other than this do not meet until they
/// have parted.
constexpr double burial = 0.25;
/// A body that is buried in this many others is compared with no more of them.
constexpr int mostBurials = 16;
/// A leg is listed in the grid in at most so many parts.
constexpr double mostParts = 64;

bool areBalls(const MovingBody& a, const MovingBody& b) {
    return a.isBall() && b.isBall();
}

bool isBuried(const MovingBody& a, const MovingBody& b, double gap) {
    return gap < -burial * std::min(a.chord.radius, b.chord.radius) - tolerance::overlap;
}

/// Between two bodies at one time. One of them at most is a box.
double gapBetween(const Chord& a, const Chord& b, double time) {
    if (!a.box && !b.box)
        return distance(a.at(time), b.at(time)) - (a.radius + b.radius);
    const Chord& boxed = a.box ? a : b;
    const Chord& round = a.box ? b : a;
    const BoxShape both = boxed.box->grown(round.radius);
    return contactWith(round.at(time), boxed.at(time), both).distance - both.radius;
}

/// When a sweep meets a body that stands at `centre`. One of them at most is a box.
double timeOfMeeting(const Sweep& sweep, Vec2 centre, BodyShape other) {
    const Solid spot{{centre, centre}};
    if (!sweep.box && !other.box)
        return timeOfImpact(spot, {sweep.start, sweep.move, sweep.radius + other.radius});
    const BoxShape both = sweep.box ? sweep.box->grown(other.radius) : other.box->grown(sweep.radius);
    return timeOfImpact(spot, {sweep.start, sweep.move, both.radius, nullptr, &both});
}

} // namespace

/// The sizes that are chosen here depend on all the bodies, so they must change no result.
void MotionSolver::prepareGrid() {
    double count = 0;
    double widths = 0;
    double ways = 0;
    for (const MovingBody& body : bodies_) {
        const double width = 2 * body.chord.radius;
        const double way = (std::abs(body.velocity.x) + std::abs(body.velocity.y)) * stepSeconds;
        count += meetsBodies(body) ? 1 : 0;
        if (meetsBodies(body) && width + way < tolerance::largest) {
            widths += std::max(width, 0.0);
            ways += way / 2;
        }
    }
    longestPart_ = count > 32 ? std::max(8 * widths, ways / 16) / count + tolerance::storage : Box::infinity;
    grid_.reset(static_cast<std::size_t>(count),
                1.02 * widths / count + std::min(3 * ways / count, longestPart_) + tolerance::storage);
    for (Index index = 0; index < bodies_.size(); ++index) {
        if (bodies_[index].asleep && meetsBodies(bodies_[index]))
            predictCollisions(index, 0);
    }
}

/// Visits each other body whose present leg's box overlaps the area, perhaps more than once, while `visit`
/// returns true.
template <typename Visit>
void MotionSolver::forEachBodyOver(const BodyGrid::Area& area, Index but, Visit visit) {
    grid_.forEachOver(area, [&](BodyGrid::Listing listing) {
        if (listing.leg != static_cast<std::uint16_t>(bodies_[listing.body].leg))
            return BodyGrid::Next::Unlist;
        return listing.body == but || visit(listing.body) ? BodyGrid::Next::GoOn : BodyGrid::Next::Stop;
    });
}

/// Lists the part of a body's leg that begins at `from`, and queues its collisions with the parts that are
/// listed already.
void MotionSolver::predictCollisions(Index index, double from) {
    const MovingBody& body = bodies_[index];
    const Chord& chord = body.chord;
    const double speed = std::abs(chord.velocity.x) + std::abs(chord.velocity.y);
    double to = body.stop.time;
    if (speed * (to - from) > longestPart_) {
        to = std::min(to, from + std::max(longestPart_ / speed, stepSeconds / mostParts));
        if (to < body.stop.time)
            enqueue(QueuedEvent::Kind::NextPart, to, index, index);
    }
    const BodyGrid::Area area =
        grid_.areaOf(chord.shape().boundsIn(Box::spanning(chord.at(from), chord.at(to)), tolerance::overlap));
    int burials = 0;
    // These are listed before any other body sets out.
    if (!body.asleep && !body.keepsApart) {
        forEachBodyOver(area, index, [&](Index other) {
            bool buried = false;
            if (const double time = timeOfCollision(body, bodies_[other], buried); time < stepSeconds) {
                const bool isFirst = precedes(index, other);
                enqueue(QueuedEvent::Kind::Collision, time, isFirst ? index : other, isFirst ? other : index);
            }
            return !buried || ++burials < mostBurials;
        });
    }
    grid_.add(area, {index, static_cast<std::uint16_t>(body.leg)});
}

/// The end of the step if they do not meet on their present legs. As with a wall, only a path that would sink
/// more than the skin is blocked. The order of the two changes no bit.
double MotionSolver::timeOfCollision(const MovingBody& a, const MovingBody& b, bool& buried) {
    if (a.chord.box || b.chord.box)
        return a.chord.box ? timeOfBoxCollision(a, b, buried) : timeOfBoxCollision(b, a, buried);
    const double from = std::max(a.chord.from, b.chord.from);
    const Vec2 apart = b.chord.at(from) - a.chord.at(from);
    const Vec2 velocity = b.chord.velocity - a.chord.velocity;
    double reach = a.chord.radius + b.chord.radius;
    const double closing = -dot(apart, velocity);
    const double left = std::min(a.stop.time, b.stop.time) - from;
    // Most are clear of each other, and would stay so even if they went on closing as fast as now.
    if (dot(apart, apart) - 2 * std::max(closing * left, 0.0) >= reach * reach)
        return stepSeconds;
    const double gap = length(apart) - reach;
    sawOverlap_ = sawOverlap_ || gap < -tolerance::overlap;
    buried = isBuried(a, b, gap);
    if (closing <= 0 || buried)
        return stepSeconds;
    if (areBalls(a, b) && closing < leaningSpeed(setup_->physics) * (reach + gap))
        reach -= pileSoftness * std::min(a.chord.radius, b.chord.radius);

    const double speedSquared = dot(velocity, velocity);
    const double nearest = length(apart + velocity * std::min(left, closing / speedSquared));
    if (!(left > 0 && nearest < std::min(reach - tolerance::skin, length(apart) - tolerance::touch / 16)))
        return stepSeconds;
    const double miss = cross(apart, velocity);
    const double chord = std::sqrt(std::max(0.0, reach * reach * speedSquared - miss * miss));
    return from + std::max(0.0, (closing - chord) / speedSquared);
}

double MotionSolver::timeOfBoxCollision(const MovingBody& boxed, const MovingBody& round, bool& buried) {
    const double from = std::max(boxed.chord.from, round.chord.from);
    const double left = std::min(boxed.stop.time, round.stop.time) - from;
    const double gap = gapBetween(boxed.chord, round.chord, from);
    buried = isBuried(boxed, round, gap);
    if (buried || !(left > 0))
        return stepSeconds;
    const Sweep sweep{boxed.chord.at(from), (boxed.chord.velocity - round.chord.velocity) * left,
                      boxed.chord.radius, nullptr, boxed.chord.box};
    const double t = timeOfMeeting(sweep, round.chord.at(from), round.chord.radius);
    // Two that overlap may slide along each other, though rounding has them close a hair.
    if (t == never || (gap < 0 && t == 0 && length(sweep.move) < tolerance::touch))
        return stepSeconds;
    return from + left * t;
}

void MotionSolver::meet(Index first, Index second, double time) {
    MovingBody& a = bodies_[first];
    MovingBody& b = bodies_[second];
    if (areBalls(a, b) && !a.held && !b.held)
        return collideBalls(first, second, time);
    const std::array turns{std::pair(first, roleFor(a, b) != Role::Nothing),
                           std::pair(second, roleFor(b, a) != Role::Nothing)};
    for (const auto& [index, doesTurn] : turns) {
        if (doesTurn) {
            advanceTo(index, time);
            bodies_[index].guided = false;
        }
    }
    for (const auto& [index, doesTurn] : turns) {
        if (doesTurn)
            startLeg(index, {.time = time});
    }
}

MotionSolver::Role MotionSolver::roleFor(const MovingBody& body, const MovingBody& other) {
    if (body.held || (areBalls(body, other) && !other.held))
        return Role::Nothing;
    if (other.held || body.rank == other.rank)
        return Role::Obstacle;
    if (body.rank < other.rank)
        return body.pinned ? Role::Obstacle : Role::Pusher;
    return other.pinned ? Role::Obstacle : Role::Nothing;
}

BodyContact MotionSolver::contactOf(const MovingBody& body, Index other) const {
    const Chord& chord = bodies_[other].chord;
    Vec2 centre = chord.at(body.chord.from);
    Vec2 normal = normalized(body.chord.start - centre);
    double radius = chord.radius;
    if (body.chord.box) {
        normal = contactWith(centre, body.chord.start, body.chord.box->grown(radius)).normal;
    } else if (const BoxShape* box = chord.box) {
        // To a circle, a box is the circle of its corners, put where its core is nearest.
        normal = contactWith(centre, body.chord.start, box->grown(body.chord.radius)).normal;
        const Vec2 away = body.chord.start - centre;
        centre = centre + Vec2{std::clamp(away.x, -box->core.x, box->core.x),
                               std::clamp(away.y, -box->core.y, box->core.y)};
        radius = box->corner;
    }
    const double reach = body.chord.radius + radius;
    return {.shape = {{centre, centre}, bodies_[other].bounce},
            .point = centre + normal * radius,
            .normal = normal,
            .gap = gapBetween(body.chord, chord, body.chord.from),
            .reach = reach,
            .atEnd = true,
            .velocity = roleFor(body, bodies_[other]) == Role::Pusher ? chord.velocity : Vec2{},
            .body = other};
}

/// Fills `touching_`, in order, with the bodies that count and that this one touches at its stop.
void MotionSolver::findTouching(Index index, const std::function<bool(const MovingBody&)>& counts) {
    const MovingBody& body = bodies_[index];
    touching_.clear();
    int burials = 0;
    const Box area = body.chord.shape().boundsIn({body.chord.start, body.chord.start}, tolerance::overlap);
    forEachBodyOver(grid_.areaOf(area), index, [&](Index otherIndex) {
        const MovingBody& other = bodies_[otherIndex];
        if (!counts(other))
            return true;
        const double gap = gapBetween(body.chord, other.chord, body.chord.from);
        if (isBuried(body, other, gap))
            return ++burials < mostBurials;
        if (gap <= tolerance::skin)
            touching_.push_back(otherIndex);
        return true;
    });
    std::ranges::sort(touching_, [this](Index a, Index b) { return precedes(a, b); });
    touching_.erase(std::unique(touching_.begin(), touching_.end()), touching_.end());
}

std::optional<std::pair<BodyContact, double>> MotionSolver::castAtBodies(Index index, const Sweep& sweep) {
    double earliest = never;
    Index first = index;
    const Box area = sweep.shape().boundsIn(Box::spanning(sweep.start, sweep.at(1)));
    forEachBodyOver(grid_.areaOf(area), index, [&](Index other) {
        const Chord& chord = bodies_[other].chord;
        const double t = timeOfMeeting(sweep, chord.at(stepSeconds), chord.shape());
        if (t < earliest || (t == earliest && precedes(other, first))) {
            earliest = t;
            first = other;
        }
        return true;
    });
    if (earliest == never)
        return std::nullopt;
    MovingBody there = bodies_[index];
    there.chord.start = sweep.at(earliest);
    return std::pair(contactOf(there, first), earliest);
}

} // namespace carom
