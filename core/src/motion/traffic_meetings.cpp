// The part of Traffic in which bodies meet each other.

#include "motion/traffic.h"

namespace carom {
namespace {

/// A share of the smaller radius. Under gravity, balls that lean on each other may sink this far.
constexpr double softness = 0.04;
/// The same. Bodies that start deeper in each other than this do not meet until they have parted.
constexpr double burial = 0.25;
/// A body that is buried in this many others is compared with no more of them.
constexpr int mostBurials = 16;
/// Dead balls that touch would share a blow among themselves in ever smaller parts, without end. From this
/// many meetings in a step on, a ball passes on whole what is left.
constexpr int mostDeadMeetings = 48;

bool areBalls(const Traveller& a, const Traveller& b) {
    return a.rank == 0 && b.rank == 0;
}

} // namespace

void Traffic::prepareGrid() {
    const auto firstFirm =
        std::ranges::partition_point(travellers, [](const Traveller& body) { return body.rank == 0; });
    const std::span bodies(rules_.physics.bodiesCollide ? travellers.begin() : firstFirm, travellers.end());
    hasFirm_ = firstFirm != travellers.end();
    meets_ = bodies.size() > 1;
    longestLeg_ = Box::infinity;
    if (!meets_)
        return;
    double widths = 0;
    double ways = 0;
    for (const Traveller& body : bodies) {
        const double width = 2 * body.chord.radius;
        const double way = (std::abs(body.velocity.x) + std::abs(body.velocity.y)) * stepSeconds;
        if (width + way < tolerance::largest) {
            widths += std::max(width, 0.0);
            ways += way / 2;
        }
    }
    const auto count = static_cast<double>(bodies.size());
    const double longest = std::max(8 * widths, ways / 16) / count;
    if (bodies.size() > 32)
        longestLeg_ = longest + tolerance::storage;
    grid_.reset(bodies.size(),
                1.02 * widths / count + std::min(3 * ways / count, longestLeg_) + tolerance::storage);
}

/// Visits each other body whose present leg's box overlaps the area, perhaps more than once, while `visit`
/// returns true.
template <typename Visit>
void Traffic::forEachBodyOver(const BodyGrid::Area& area, Index but, Visit visit) {
    grid_.forEachOver(area, [&](BodyGrid::Listing listing) {
        if (listing.leg != static_cast<std::uint16_t>(travellers[listing.body].leg))
            return BodyGrid::Next::Unlist;
        return listing.body == but || visit(listing.body) ? BodyGrid::Next::GoOn : BodyGrid::Next::Stop;
    });
}

void Traffic::foreseeMeetings(Index index) {
    const Traveller& body = travellers[index];
    if (body.rank == 0 && !rules_.physics.bodiesCollide)
        return;
    const BodyGrid::Area area = grid_.areaOf(Box::spanning(body.chord.start, body.chord.at(body.stop.time))
                                                 .grown(body.chord.radius + tolerance::overlap));
    int burials = 0;
    // Sleepers are listed before any other body sets out.
    if (!body.asleep) {
        forEachBodyOver(area, index, [&](Index otherIndex) {
            const auto [first, second] = std::minmax(index, otherIndex);
            const Traveller& a = travellers[first];
            const Traveller& b = travellers[second];
            bool isBuried = false;
            if (const double time = timeOfMeeting(a, b, isBuried); time < stepSeconds) {
                queue_.push_back({time, first, second, a.leg, b.leg});
                std::push_heap(queue_.begin(), queue_.end());
            }
            return !isBuried || ++burials < mostBurials;
        });
    }
    grid_.add(area, {index, static_cast<std::uint16_t>(body.leg)});
}

/// The end of the step if they do not meet on their present legs. As with a wall, only a path that would sink
/// more than the skin is blocked.
double Traffic::timeOfMeeting(const Traveller& a, const Traveller& b, bool& isBuried) {
    const double from = std::max(a.chord.from, b.chord.from);
    const Vec2 apart = b.chord.at(from) - a.chord.at(from);
    const Vec2 velocity = b.chord.velocity - a.chord.velocity;
    const double smaller = std::min(a.chord.radius, b.chord.radius);
    double reach = a.chord.radius + b.chord.radius;
    const double closing = -dot(apart, velocity);
    const double left = std::min(a.stop.time, b.stop.time) - from;
    // Most are clear of each other, and would stay so even if they went on closing as fast as now.
    if (dot(apart, apart) - 2 * std::max(closing * left, 0.0) >= reach * reach)
        return stepSeconds;
    const double gap = length(apart) - reach;
    if (gap < -tolerance::overlap) {
        sawOverlap_ = true;
        isBuried = gap < -burial * smaller - tolerance::overlap;
    }
    if (closing <= 0 || isBuried)
        return stepSeconds;
    if (areBalls(a, b) && closing < leaningSpeed(rules_.physics) * (reach + gap))
        reach -= softness * smaller;

    const double speedSquared = dot(velocity, velocity);
    const double nearest = length(apart + velocity * std::min(left, closing / speedSquared));
    if (!(left > 0 && nearest < std::min(reach - tolerance::skin, length(apart) - tolerance::touch / 16)))
        return stepSeconds;
    const double miss = cross(apart, velocity);
    const double chord = std::sqrt(std::max(0.0, reach * reach * speedSquared - miss * miss));
    return from + std::max(0.0, (closing - chord) / speedSquared);
}

void Traffic::meet(Index first, Index second, double time) {
    Traveller& a = travellers[first];
    Traveller& b = travellers[second];
    const bool collides = areBalls(a, b) && !a.held && !b.held;
    const bool turnsFirst = collides || regardOf(a, b) != Regard::Nothing;
    const bool turnsSecond = collides || regardOf(b, a) != Regard::Nothing;
    for (const auto& [index, turns] : {std::pair(first, turnsFirst), std::pair(second, turnsSecond)}) {
        if (turns) {
            arrive(index, time);
            travellers[index].guide = -1;
        }
    }
    if (collides) {
        collide(a, b);
        // Until it goes on too, the first must not foresee a meeting with the second's old leg.
        ++b.leg;
    }
    if (turnsFirst)
        goOn(first, {.time = time});
    if (turnsSecond)
        goOn(second, {.time = time});
}

void Traffic::collide(Traveller& a, Traveller& b) {
    const double time = a.chord.from;
    const Vec2 normal = normalized(a.chord.start - b.chord.start);
    const auto closing = [&] { return dot(b.velocity - a.velocity, normal); };
    const double kept = std::min(a.bounce, b.bounce);
    // Where forces would soon undo the blow, their chords would meet again at once. So they keep to their
    // chords for the rest of the step.
    const double swerve = distance(a.acceleration, b.acceleration) * (stepSeconds - time) / 2;
    const bool wereShoved = a.shove != Vec2{} || b.shove != Vec2{};
    const bool leans = closing() < leaningSpeed(rules_.physics);
    if (!wereShoved && (closing() <= swerve || leans)) {
        for (Traveller* ball : {&a, &b}) {
            ball->velocity = ball->chord.velocity;
            ball->straight = true;
        }
    }
    a.shove = b.shove = {};
    ++a.meetings;
    ++b.meetings;
    if (closing() <= 0)
        return;

    const bool passesOn =
        rules_.physics.gravity == Vec2{} && std::max(a.meetings, b.meetings) > mostDeadMeetings;
    const Vec2 blow = normal * (closing() * (1 + (passesOn ? 1 : leans ? 0 : kept)));
    if (!leans && closing() > tolerance::skin * stepsPerSecond) {
        const Hit hit{0, time * stepsPerSecond, a.chord.start - normal * a.chord.radius, normal};
        report(Event::Kind::Collide, a, hit, b.body);
    }
    a.velocity = a.velocity + blow * (b.mass / (a.mass + b.mass));
    b.velocity = b.velocity - blow * (a.mass / (a.mass + b.mass));
}

Traffic::Regard Traffic::regardOf(const Traveller& body, const Traveller& other) {
    if (body.held || (areBalls(body, other) && !other.held))
        return Regard::Nothing;
    if (other.held || body.rank == other.rank)
        return Regard::Obstacle;
    if (body.rank < other.rank)
        return body.pinned ? Regard::Obstacle : Regard::Pusher;
    return other.pinned ? Regard::Obstacle : Regard::Nothing;
}

Touch Traffic::touchOf(const Traveller& body, Index other) const {
    const Chord& chord = travellers[other].chord;
    const Vec2 centre = chord.at(body.chord.from);
    const Vec2 normal = normalized(body.chord.start - centre);
    const double reach = body.chord.radius + chord.radius;
    return {.shape = {{centre, centre}, travellers[other].bounce},
            .point = centre + normal * chord.radius,
            .normal = normal,
            .gap = distance(body.chord.start, centre) - reach,
            .reach = reach,
            .atEnd = true,
            .velocity = regardOf(body, travellers[other]) == Regard::Pusher ? chord.velocity : Vec2{},
            .traveller = other};
}

void Traffic::gatherBodies(Index index) {
    const Traveller& body = travellers[index];
    if (body.rank == 0 && !rules_.physics.bodiesCollide)
        return;
    nearBodies_.clear();
    int burials = 0;
    forEachBodyOver(grid_.areaOf(Box::around(body.chord.start, body.chord.radius + tolerance::overlap)),
                    index, [&](Index other) {
                        if (regardOf(body, travellers[other]) == Regard::Nothing)
                            return true;
                        const double gap = touchOf(body, other).gap;
                        if (gap < -burial * std::min(body.chord.radius, travellers[other].chord.radius) -
                                      tolerance::overlap)
                            return ++burials < mostBurials;
                        if (gap <= tolerance::skin)
                            nearBodies_.push_back(other);
                        return true;
                    });
    std::ranges::sort(nearBodies_);
    nearBodies_.erase(std::unique(nearBodies_.begin(), nearBodies_.end()), nearBodies_.end());
    for (const Index other : nearBodies_)
        touches_.add(touchOf(body, other));
}

std::optional<std::pair<Touch, double>> Traffic::castAtBodies(Index index, const Sweep& sweep) {
    std::pair<double, Index> first{never, index};
    forEachBodyOver(
        grid_.areaOf(Box::spanning(sweep.start, sweep.at(1)).grown(sweep.radius)), index, [&](Index other) {
            const Touch touch = touchOf(travellers[index], other);
            first =
                std::min(first, {timeOfImpact(touch.shape, {sweep.start, sweep.move, touch.reach}), other});
            return true;
        });
    if (first.first == never)
        return std::nullopt;
    Traveller there = travellers[index];
    there.chord.start = sweep.at(first.first);
    return std::pair(touchOf(there, first.second), first.first);
}

} // namespace carom
