// The part of MotionSolver that finds when bodies meet each other, and what each then is to the other.

#include "motion/solver.h"

namespace carom {
namespace {

/// A share of the smaller radius. Under gravity, balls that lean on each other may sink this far.
constexpr double softness = 0.04;
/// The same. Bodies that start deeper in each other than this do not meet until they have parted.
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
        grid_.areaOf(Box::spanning(chord.at(from), chord.at(to)).grown(chord.radius + tolerance::overlap));
    int burials = 0;
    // Sleepers are listed before any other body sets out.
    if (!body.asleep) {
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
        reach -= softness * std::min(a.chord.radius, b.chord.radius);

    const double speedSquared = dot(velocity, velocity);
    const double nearest = length(apart + velocity * std::min(left, closing / speedSquared));
    if (!(left > 0 && nearest < std::min(reach - tolerance::skin, length(apart) - tolerance::touch / 16)))
        return stepSeconds;
    const double miss = cross(apart, velocity);
    const double chord = std::sqrt(std::max(0.0, reach * reach * speedSquared - miss * miss));
    return from + std::max(0.0, (closing - chord) / speedSquared);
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
    const Vec2 centre = chord.at(body.chord.from);
    const Vec2 normal = normalized(body.chord.start - centre);
    const double reach = body.chord.radius + chord.radius;
    return {.shape = {{centre, centre}, bodies_[other].bounce},
            .point = centre + normal * chord.radius,
            .normal = normal,
            .gap = distance(body.chord.start, centre) - reach,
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
    const Box area = Box::around(body.chord.start, body.chord.radius + tolerance::overlap);
    forEachBodyOver(grid_.areaOf(area), index, [&](Index otherIndex) {
        const MovingBody& other = bodies_[otherIndex];
        if (!counts(other))
            return true;
        const double gap = distance(body.chord.start, other.chord.at(body.chord.from)) -
                           (body.chord.radius + other.chord.radius);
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
    const Box area = Box::spanning(sweep.start, sweep.at(1)).grown(sweep.radius);
    forEachBodyOver(grid_.areaOf(area), index, [&](Index other) {
        const BodyContact contact = contactOf(bodies_[index], other);
        const double t = timeOfImpact(contact.shape, {sweep.start, sweep.move, contact.reach});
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
