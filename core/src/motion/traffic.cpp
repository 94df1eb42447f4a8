#include "motion/traffic.h"

#include "motion/steering/ball_steering.h"

namespace carom {
namespace {

/// As for a ball among still walls.
constexpr std::uint32_t mostLegs = 100'000;
/// A body that goes next to nowhere in this many legs in a row is jammed. Under gravity that is everyday life
/// in a pile, and must cost little.
constexpr int mostStalls = 128;
constexpr int mostStallsInAPile = 24;

} // namespace

void Traffic::run(const Rules& rules) {
    rules_ = rules;
    queue_.clear();
    guides_.clear();
    nearMovers_.clear();
    sawOverlap_ = false;
    clearings_.resize(travellers.size());
    ++runs_;
    prepareGrid();
    for (Index index = 0; index < travellers.size() && meets_; ++index) {
        if (travellers[index].asleep)
            foreseeMeetings(index);
    }
    // The balls give way to the others, and so set out after them.
    for (auto index = static_cast<Index>(travellers.size()); index-- > 0;) {
        if (!travellers[index].asleep)
            launch(index);
    }
    while (!queue_.empty()) {
        std::pop_heap(queue_.begin(), queue_.end());
        const Appointment next = queue_.back();
        queue_.pop_back();
        if (travellers[next.first].leg != next.firstLeg || travellers[next.second].leg != next.secondLeg)
            continue;
        if (next.first != next.second) {
            meet(next.first, next.second, next.time);
        } else {
            const Obstruction stop = travellers[next.first].stop;
            arrive(next.first, next.time);
            goOn(next.first, stop);
        }
    }
    for (Index index = 0; index < travellers.size(); ++index) {
        arrive(index, stepSeconds);
        if (rules_.observer)
            tellObserver(travellers[index]);
    }
    for (Index index = travellers.size(); index-- > 0 && travellers[index].kind != Traveller::Kind::Ball;) {
        if (travellers[index].kind == Traveller::Kind::Runner)
            land(index);
    }
}

const Scenery& Traffic::sceneryOf(const Traveller& body) const {
    if (body.kind == Traveller::Kind::Slider)
        return body.body == playerBody ? *rules_.playersScenery : *rules_.enemiesScenery;
    return body.kind == Traveller::Kind::Runner ? rules_.runner->scenery() : *rules_.scenery;
}

void Traffic::launch(Index index) {
    Traveller& body = travellers[index];
    if (!isComputable({body.chord.start, body.velocity, body.chord.radius})) {
        // A bad velocity is dropped, so that it spreads no further.
        body.velocity = isComputable({{}, body.velocity}) ? body.velocity : Vec2{};
        body.chord.velocity = {};
        body.held = body.restless = true;
        return report(Event::Kind::Invalid, body);
    }
    if (body.kind == Traveller::Kind::Ball && setOutInTheOpen(index))
        return schedule(index);
    body.chord.velocity = body.velocity;
    goOn(index, {.time = 0});
}

/// Most of a ball's legs touch no wall and meet none. False for any other.
bool Traffic::setOutInTheOpen(Index index) {
    Traveller& ball = travellers[index];
    const Vec2 velocity = ball.velocity;
    if (rules_.physics.gravity == Vec2{} && rules_.physics.drag == 0)
        setOut(ball, {velocity, velocity + ball.shove, {}, stepSeconds});
    else
        setOut(ball, flyFreely(ball, rules_.physics));
    const Box bounds = ball.chord.bounds();
    Box& clearing = clearings_[index];
    if (clearing.contains(bounds.min) && clearing.contains(bounds.max))
        return true;
    if (rules_.scenery->mayMeet(ball.chord)) {
        ball.velocity = velocity;
        return false;
    }
    // Among close walls a clearing is of no use, so it is not looked for in each step.
    if ((runs_ + index) % 8 == 0)
        clearing = rules_.scenery->clearingAround(
            ball.chord.start,
            2 * ball.chord.radius + 64 * distance(ball.chord.start, ball.chord.at(ball.chord.to)));
    return true;
}

void Traffic::arrive(Index index, double time) {
    Traveller& body = travellers[index];
    const double elapsed = time - body.chord.from;
    const Vec2 place = body.chord.at(time);
    if (rules_.observer)
        noteLeg(body, time);
    if ((body.body == playerBody || rules_.treadsOfAll) && rules_.treads)
        rules_.treads->push_back({body.body, {body.chord.start, place}, body.chord.from, time});
    if (body.acceleration != Vec2{}) {
        body.velocity = body.velocity + body.acceleration * elapsed;
        // Part of the way along, a chord lies off its parabola. The speed is that of the place where the ball
        // really is, or bouncing would gain or lose energy.
        const double gain = dot(body.acceleration, body.acceleration) * elapsed * (body.chord.to - time);
        const double squared = dot(body.velocity, body.velocity);
        if (body.kind == Traveller::Kind::Ball && gain > 0 && squared > gain)
            body.velocity = body.velocity * std::sqrt(1 + gain / squared);
    }
    body.flown = std::abs(place.x - body.chord.start.x) + std::abs(place.y - body.chord.start.y);
    body.chord.start = place;
    body.chord.from = time;
}

/// Starts the next leg of a body that has arrived.
void Traffic::goOn(Index index, Obstruction stop) {
    Traveller& body = travellers[index];
    const bool isPiled = rules_.physics.gravity != Vec2{} && body.meetings > 0;
    body.asleep = false;
    body.stalls = body.flown > body.chord.radius / 1000 + tolerance::skin ? 0 : body.stalls + 1;
    if (++body.leg == mostLegs)
        report(Event::Kind::Capped, body);
    if (body.leg >= mostLegs || body.stalls > (isPiled ? mostStallsInAPile : mostStalls))
        hold(body);

    if (body.kind == Traveller::Kind::Ball && !hasFirm_ && !body.held && !stop.wall && body.guide < 0 &&
        setOutInTheOpen(index)) {
        if (rules_.observer)
            tellObserver(body);
        return schedule(index);
    }

    const bool wasOnFloor = body.kind == Traveller::Kind::Runner && rules_.runner->floor();
    if (!body.held)
        gatherTouches(index, stop);
    if (!body.held && touches_.depth() > tolerance::lift) {
        leaveWalls(body);
        gatherTouches(index, stop);
    }
    while (!body.held) {
        if (const std::optional<Heading> heading = steer(body, stop)) {
            reportTouches(body, wasOnFloor);
            setOut(body, *heading);
            break;
        }
        if (makeRoom(index))
            gatherTouches(index, stop);
        else
            hold(body);
    }
    if (body.held) {
        setOut(body, {.velocity = body.velocity, .seconds = stepSeconds});
        hasFirm_ = true;
        if (stop.mover != noMover)
            stopMover(body, stop.mover, stop.time);
    }
    if (rules_.observer)
        tellObserver(body);
    findStop(body);
    if (!body.watchesMovers && rules_.scenery->hasMoversNear(body.chord.bounds())) {
        body.watchesMovers = true;
        nearMovers_.push_back(index);
    }
    schedule(index);
}

void Traffic::gatherTouches(Index index, const Obstruction& stop) {
    const Traveller& body = travellers[index];
    if (body.kind == Traveller::Kind::Runner)
        rules_.runner->stopAt(body.chord.start, stop.time);
    const double speed = length(body.velocity) + length(body.chord.velocity) + length(rules_.physics.gravity);
    touches_.gather(sceneryOf(body), body.chord.start, body.chord.radius, stop, speed);
    if (meets_ && hasFirm_)
        gatherBodies(index);
}

/// Frees a body that starts in walls, and lifts one that rounding has sunk into them.
void Traffic::leaveWalls(Traveller& body) {
    const Chord& chord = body.chord;
    const bool isLift = touches_.depth() < tolerance::overlap;
    const Box area =
        Box::around(chord.start, chord.radius * (isLift ? 1 : reachInRadii + 1) + 2 * tolerance::liftReach);
    sceneryOf(body).freezeFrame(area, chord.from, [&](const Obstacles& walls) {
        const GridJoints joints(walls);
        const FreeSpot spot = freeSpotNear(walls, {chord.start, chord.velocity, chord.radius, &joints});
        if (spot.stuck) {
            report(Event::Kind::Stuck, body);
            body.held = body.restless = true;
        } else if (spot.deepest.wall &&
                   distance(spot.position, chord.start) > storageMargin(chord.start, chord.radius)) {
            report(Event::Kind::Freed, body);
        }
        body.chord.start = spot.position;
    });
}

std::optional<Heading> Traffic::steer(Traveller& body, const Obstruction& stop) {
    if (body.kind == Traveller::Kind::Runner)
        return rules_.runner->steer(body, touches_);
    if (body.kind == Traveller::Kind::Slider) {
        // What it wants is projected afresh at each stop, so earlier walls take nothing from it.
        const std::optional<Vec2> travel = touches_.allowedTravel(body.velocity);
        if (!travel)
            return std::nullopt;
        return Heading{body.velocity, *travel, {}, touches_.steadyFor(*travel)};
    }

    // A guide knows nothing of what forces and other balls have done to the ball since it entered the lane.
    const bool wasInLane = body.guide >= 0 && guides_[body.guide].isInLane();
    const bool isUndisturbed = body.acceleration == Vec2{} && stop.mover == noMover;
    const bool isGuided = suitsLaneGuide(body, touches_);
    if (wasInLane && !isUndisturbed)
        body.guide = -1;
    if (!isGuided && !(wasInLane && isUndisturbed && touches_.all().empty())) {
        body.guide = -1;
        return steerBall(body, rules_.physics, *rules_.scenery, touches_);
    }
    if (body.guide < 0) {
        body.guide = static_cast<int>(guides_.size());
        guides_.emplace_back(rules_.scenery->still(), body.chord.radius, stepsPerSecond);
    }
    LaneGuide& guide = guides_[body.guide];
    const Response response =
        isGuided ? guide.respond(*touches_.stillOnly(), body.chord.start, body.velocity, body.flown)
                 : guide.resume(body.chord.start);
    Heading heading = followGuide(body, rules_.physics, touches_, response);
    if (guide.isInLane())
        heading.seconds = std::min(heading.seconds, guide.runLength() / length(heading.travel));
    // The guide counts a rattle's stops itself.
    if (!wasInLane && body.meetings == 0 && body.leg < 4 * mostStalls)
        body.stalls = 0;
    return heading;
}

/// For a body that cannot go on as things are, takes the mildest measure that is left. False if there is
/// none.
bool Traffic::makeRoom(Index index) {
    Traveller& body = travellers[index];
    const std::span<const Touch> touches = touches_.all();
    const auto isPeer = [&](const Touch& touch) {
        const Traveller* other = touch.traveller ? &travellers[*touch.traveller] : nullptr;
        return other && other->rank == body.rank && !other->held && !other->pinned;
    };
    if (body.rank > 0 && !body.pinned && std::ranges::any_of(touches, isPeer)) {
        ++body.rank;
        return true;
    }
    if (meets_ && !std::exchange(body.pinned, true))
        return true;
    bool stopped = false;
    for (const Touch& touch : touches) {
        const double pressing =
            dot(touch.velocity, touch.normal) + touches_.clearingSpeed(touch, body.velocity);
        if (touch.mover != noMover && pressing > tolerance::sameDirection * length(touch.velocity)) {
            stopMover(body, touch.mover, body.chord.from);
            stopped = static_cast<bool>(rules_.stopMover);
        }
    }
    return stopped;
}

void Traffic::stopMover(const Traveller& body, MoverIndex mover, double time) {
    if (rules_.scenery->tracks().strokeAt(mover, time).rate == 0)
        return;
    const Mover& stopped = rules_.scenery->movers().all()[mover];
    rules_.events->push_back({.kind = Event::Kind::Crush,
                              .body = body.body,
                              .hit = {.t = time * stepsPerSecond},
                              .name = stopped.name,
                              .source = Event::Source::Mover,
                              .sourceId = stopped.id});
    if (!rules_.stopMover)
        return;
    rules_.stopMover(mover, time);
    for (const Index index : nearMovers_) {
        Traveller& other = travellers[index];
        if (&other != &body && other.chord.bounds().overlaps(rules_.scenery->movers().rangeOf(mover))) {
            other.stop = {.time = time};
            queue_.push_back({time, index, index, other.leg, other.leg});
            std::push_heap(queue_.begin(), queue_.end());
        }
    }
}

void Traffic::hold(Traveller& body) const {
    body.held = true;
    // Or it would gather speed where it is jammed.
    if (rules_.physics.gravity != Vec2{} && body.kind != Traveller::Kind::Slider)
        body.velocity = {};
}

inline void Traffic::setOut(Traveller& body, const Heading& heading) const {
    Chord& chord = body.chord;
    body.velocity = heading.velocity;
    body.acceleration = heading.acceleration;
    chord.velocity = heading.travel;
    chord.to = heading.seconds < stepSeconds - chord.from
                   ? std::min(chord.from + heading.seconds, stepSeconds)
                   : stepSeconds;
    const double way = (std::abs(heading.travel.x) + std::abs(heading.travel.y)) * (chord.to - chord.from);
    if (way > longestLeg_)
        shortenChord(body, (chord.to - chord.from) * std::max(longestLeg_ / way, 1.0 / 64));
    body.stop.wall = nullptr;
    body.stop.mover = noMover;
    body.stop.time = chord.to;
}

void Traffic::shortenChord(Traveller& body, double seconds) {
    Chord& chord = body.chord;
    chord.velocity = chord.velocity + body.acceleration * ((seconds - (chord.to - chord.from)) / 2);
    chord.to = chord.from + seconds;
}

void Traffic::findStop(Traveller& body) const {
    const Scenery& scenery = sceneryOf(body);
    Chord& chord = body.chord;
    if (body.held) {
        // Only a mover can come to it, and stops there.
        body.stop = rules_.stopMover ? scenery.sweep(chord) : Obstruction{};
        const bool moves = body.stop.mover != noMover &&
                           scenery.tracks().strokeAt(body.stop.mover, body.stop.time).rate != 0;
        body.stop = moves ? body.stop : Obstruction{};
        return;
    }
    body.stop = scenery.sweep(chord);
    if (!body.stop.wall || body.acceleration == Vec2{} || body.stop.time == chord.from)
        return;
    // The chord has found the wall. A chord to where the parabola itself meets that wall ends on both.
    const double flown = body.stop.time - chord.from;
    const Touch wall = scenery.touchOf(body.stop, chord.at(body.stop.time), chord.radius);
    const Vec2 initial = chord.velocity - body.acceleration * ((chord.to - chord.from) / 2);
    const double way = -wall.leaving(chord.velocity) * flown;
    const double seconds = timeToCover(way, -wall.leaving(initial), -dot(body.acceleration, wall.normal));
    if (way > 0 && seconds > 0 && chord.from + seconds < chord.to) {
        shortenChord(body, seconds);
        body.stop = scenery.sweep(chord);
    }
}

inline void Traffic::schedule(Index index) {
    const Traveller& body = travellers[index];
    if (body.stop.time < stepSeconds) {
        queue_.push_back({body.stop.time, index, index, body.leg, body.leg});
        std::push_heap(queue_.begin(), queue_.end());
    }
    if (meets_)
        foreseeMeetings(index);
}

/// All stand still by now, so the runner's drop to its floor takes no time.
void Traffic::land(Index index) {
    Traveller& body = travellers[index];
    Runner& runner = *rules_.runner;
    std::optional<Touch> floor;
    if (!isComputable({body.chord.start, {}, body.chord.radius})) {
        stride_ = {body.chord.start};
        return;
    }
    if (const std::optional<Sweep> drop = runner.dropFrom(body); drop && !body.held) {
        std::optional<std::pair<Touch, double>> first = runner.scenery().cast(*drop, stepSeconds);
        if (const auto other = meets_ ? castAtBodies(index, *drop) : std::nullopt;
            other && (!first || other->second < first->second))
            first = other;
        if (first && runner.isFloor(first->first)) {
            floor = first->first;
            body.chord.start = drop->at(first->second);
            if (rules_.treads)
                rules_.treads->push_back(
                    {body.body, {drop->start, body.chord.start}, stepSeconds, stepSeconds});
        }
    }
    stride_ = runner.finish(body, body.chord.start, floor);
}

} // namespace carom
