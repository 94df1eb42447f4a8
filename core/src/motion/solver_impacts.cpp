// The part of MotionSolver in which balls strike each other.
//
// Blows that fall at one instant are solved together, so that a symmetric scene stays symmetric. The method
// is that of generalized reflections (Smith and others, 2012): all touching pairs that close on each other
// bounce at once, then those that this has set closing, and so on. A blow thus passes along a row as in
// Newton's cradle.

#include "motion/solver.h"

namespace carom {
namespace {

/// Dead balls that touch would share a blow among themselves in ever smaller parts, without end. From this
/// many collisions in a step on, a ball passes on whole what is left.
constexpr int mostDeadCollisions = 48;
// What is left of a larger impact comes back through the queue.
constexpr int mostRounds = 64;
constexpr std::size_t mostStruck = 256;
/// Units a second. Balls that close more slowly sink less than the skin in a step.
constexpr double slowestBlow = tolerance::skin * stepsPerSecond;

} // namespace

void MotionSolver::collideBalls(Index first, Index second, double time) {
    struck_.clear();
    neighbours_.clear();
    joinImpact(first, time);
    joinImpact(second, time);
    const Blow met(bodies_[first], bodies_[second]);
    const bool leans = met.closing() < leaningSpeed(setup_->physics) && setup_->physics.gravity != Vec2{};
    neighbours_.emplace_back(first, second);
    if (leans || !findBlows(time, true))
        blows_.assign(1, met);
    keepSlowBallsToChords();
    int rounds = 0;
    do
        strike(leans);
    while (++rounds < mostRounds && neighbours_.size() > 1 && findBlows(time, false));

    // Until all have gone on, none must predict a collision with another's old leg.
    for (const Index index : struck_)
        ++bodies_[index].leg;
    std::ranges::sort(struck_, [this](Index a, Index b) { return precedes(a, b); });
    for (const Index index : struck_) {
        bodies_[index].inImpact = false;
        startLeg(index, {.time = time});
    }
}

void MotionSolver::joinImpact(Index index, double time) {
    MovingBody& ball = bodies_[index];
    assert(ball.isBall() && !ball.held && !ball.inImpact);
    advanceTo(index, time);
    ball.inImpact = true;
    ball.guided = false;
    ball.elasticSpeed = 0;
    struck_.push_back(index);
}

/// Where forces would soon undo a blow, the two chords would meet again at once. So such balls keep to their
/// chords for the rest of the step.
void MotionSolver::keepSlowBallsToChords() {
    for (Blow& blow : blows_)
        blow.before = blow.closing();
    for (const Blow& blow : blows_) {
        const double swerve =
            distance(blow.a->acceleration, blow.b->acceleration) * (stepSeconds - blow.a->chord.from) / 2;
        const bool isSlow = blow.before <= swerve || blow.before < leaningSpeed(setup_->physics);
        if (!isSlow || blow.a->correction != Vec2{} || blow.b->correction != Vec2{})
            continue;
        for (MovingBody* ball : {blow.a, blow.b}) {
            ball->velocity = ball->chord.velocity;
            ball->straight = true;
        }
    }
    for (const Index index : struck_)
        bodies_[index].correction = {};
}

/// Fills `blows_` with the touching pairs that close on each other, and that are joined to the struck balls
/// through such pairs. False if there are none.
bool MotionSolver::findBlows(double time, bool isFirstRound) {
    const auto velocityOf = [time](const MovingBody& ball) {
        return ball.velocity + ball.acceleration * (time - ball.chord.from);
    };
    const double slowest = std::max(leaningSpeed(setup_->physics), slowestBlow);
    const auto addNeighbours = [this](Index index) {
        findTouching(index, [](const MovingBody& other) {
            return other.isBall() && !other.held && !other.inImpact && other.correction == Vec2{};
        });
        for (const Index other : touching_)
            neighbours_.emplace_back(index, other);
    };
    if (isFirstRound)
        std::ranges::for_each(struck_, addNeighbours);
    blows_.clear();
    // The list grows as it is read.
    for (std::size_t i = 0; i < neighbours_.size(); ++i) { // NOLINT(modernize-loop-convert)
        const auto [struck, other] = neighbours_[i];
        MovingBody& a = bodies_[struck];
        MovingBody& b = bodies_[other];
        const Vec2 normal = normalized(a.chord.start - b.chord.at(time));
        const double chordsClose = isFirstRound ? dot(b.chord.velocity - a.chord.velocity, normal) : 0;
        if (std::max(dot(velocityOf(b) - a.velocity, normal), chordsClose) <= slowest ||
            (!b.inImpact && struck_.size() == mostStruck))
            continue;
        if (!b.inImpact) {
            joinImpact(other, time);
            addNeighbours(other);
        }
        blows_.push_back(precedes(struck, other) ? Blow(a, b) : Blow(b, a));
    }
    std::ranges::sort(blows_, [this](const Blow& p, const Blow& q) {
        const auto indexOf = [this](const MovingBody* ball) {
            return static_cast<Index>(ball - bodies_.data());
        };
        return p.a != q.a ? precedes(indexOf(p.a), indexOf(q.a)) : precedes(indexOf(p.b), indexOf(q.b));
    });
    return !blows_.empty();
}

/// Of all the balls that strike at once, the lowest bounce applies, as among walls.
void MotionSolver::strike(bool leans) {
    double bounce = leans ? 0 : 1;
    bool passesOn = false;
    for (const Blow& blow : blows_) {
        bounce = std::min({bounce, blow.a->bounce, blow.b->bounce});
        passesOn |= std::max(++blow.a->collisions, ++blow.b->collisions) > mostDeadCollisions;
        if (!leans && blow.closing() > slowestBlow) {
            const Blow told = blow.a->body < blow.b->body ? blow : Blow(*blow.b, *blow.a);
            report(Event::Kind::Collide, *told.a,
                   {0, 0, told.a->chord.start - told.normal * told.a->chord.radius, told.normal},
                   told.b->body);
        }
    }
    applyBlows(blows_, passesOn && setup_->physics.gravity == Vec2{} ? 1 : bounce);
}

} // namespace carom
