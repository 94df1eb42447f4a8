#include "playtest/playtest.h"

#include <numeric>

namespace carom::editor {
namespace {

constexpr std::size_t mostPastHits = 200;

/// A player that leans on a wall, or slides round a corner, meets it again in every step, which is no news.
bool continues(const StepReport::BodyHit& hit, const StepReport& earlier) {
    return hit.body == playerBody && std::ranges::any_of(earlier.hits, [&](const StepReport::BodyHit& other) {
               return other.body == playerBody && dot(other.hit.normal, hit.hit.normal) > 0.9;
           });
}

} // namespace

Playtest::Playtest(Document& document, Clock clock) : document_(document), metronome_(std::move(clock)) {
    // Much shorter than a step, so that steps come evenly.
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(4);
    connect(&timer_, &QTimer::timeout, this, &Playtest::tick);
    connect(&document, &Document::changed, this, &Playtest::follow);
}

void Playtest::start(std::optional<Vec2> position, Vec2 fallback) {
    Bodies bodies{document_.level().player.value_or(Player{fallback}), document_.level().balls};
    bodies.player->position = position.value_or(bodies.player->position);
    script_.clear();
    usesLevelBalls_ = true;
    begin(std::move(bodies));
}

void Playtest::playBack(Recording recording) {
    script_ = std::move(recording.inputs);
    for (std::size_t i = 1; i < script_.size(); ++i)
        script_[i].steps += script_[i - 1].steps;
    usesLevelBalls_ = false;
    begin(std::move(recording.start));
}

void Playtest::begin(Bodies bodies) {
    levelStarts_ = {document_.level().player, document_.level().balls};
    starts_ = bodies;
    now_ = {std::move(bodies)};
    placeGhost();
    step_ = 0;
    history_.restart(0, now_);
    before_.reset();
    report_ = {};
    pastHits_.clear();
    steering_.releaseAll();
    chosen_ = playerBody;
    active_ = true;
    emit activeChanged();
    setPaused(false);
}

void Playtest::stop() {
    if (!std::exchange(active_, false))
        return;
    timer_.stop();
    script_.clear();
    history_.restart(0, {});
    emit activeChanged();
    announce();
}

void Playtest::tick() {
    if (active_ && !paused_ && metronome_.run(speed_, [this] { return playStep(); }) > 0)
        announce();
}

void Playtest::setPaused(bool paused) {
    paused_ = paused;
    metronome_.reset();
    paused ? timer_.stop() : timer_.start();
    announce();
}

void Playtest::setSpeed(double speed) {
    speed_ = std::clamp(speed, slowest, fastest);
    emit changed();
}

void Playtest::seek(std::int64_t step) {
    step = std::clamp(step, history_.first(), history_.last());
    pastHits_.clear();
    before_.reset();
    report_ = {};
    if (step > history_.first()) {
        step_ = step - 1;
        now_ = history_.momentAt(document_.world(), step_);
        runStep(history_.stepTo(step).move);
    }
    step_ = step;
    // A kept moment is not always the result of its step: the designer may have changed it.
    if (history_.keeps(step))
        now_ = history_.momentAt(document_.world(), step);
    setPaused(true);
}

void Playtest::stepForward() {
    if (step_ < history_.last()) {
        seek(step_ + 1);
    } else {
        playStep();
        setPaused(true);
    }
}

std::vector<BodyIndex> Playtest::runStep(Vec2 move) {
    before_ = now_.bodies;
    const StepReport earlier = std::exchange(report_, {});
    advance(document_.world(), now_, move, &report_);
    ++step_;
    std::vector<BodyIndex> struck;
    for (const StepReport::BodyHit& hit : report_.hits) {
        if (!continues(hit, earlier)) {
            pastHits_.push_back({step_, hit.hit});
            struck.push_back(hit.body);
        }
    }
    while (!pastHits_.empty() &&
           (pastHits_.size() > mostPastHits || step_ - pastHits_.front().step > fadeSteps))
        pastHits_.pop_front();
    return struck;
}

/// False if the playtest has paused itself.
bool Playtest::playStep() {
    const std::optional<Vec2> scripted = scriptedMove(step_ + 1);
    const Vec2 direction = steering_.takeDirection();
    History::Step taken{
        scripted.value_or(now_.bodies.player ? steer(*now_.bodies.player, direction) : Vec2{})};
    history_.truncate(step_);
    const std::vector<BodyIndex> struck = runStep(taken.move);
    for (const BodyIndex body : struck)
        (body == playerBody ? taken.playerHit : taken.ballHit) = true;
    history_.append(taken, now_);

    const bool stopsAtHit = pausesOnHit_ && !struck.empty();
    if (stopsAtHit)
        chosen_ = struck.front();
    if (stopsAtHit || (scripted && !isPlayingBack())) {
        paused_ = true;
        timer_.stop();
    }
    return !paused_;
}

std::optional<Vec2> Playtest::scriptedMove(std::int64_t step) const {
    const auto input =
        std::ranges::lower_bound(script_, static_cast<std::uint64_t>(step), {}, &Recording::Input::steps);
    return input == script_.end() ? std::nullopt : std::optional(input->move);
}

std::vector<BodyIndex> Playtest::bodies() const {
    std::vector<BodyIndex> all(now_.bodies.balls.size() + (now_.bodies.player ? 1 : 0));
    std::iota(all.begin(), all.end(), now_.bodies.player ? playerBody : 0);
    return all;
}

Vec2 Playtest::positionOf(BodyIndex body) const {
    return body == playerBody ? now_.bodies.player->position : now_.bodies.balls[body].position;
}

double Playtest::radiusOf(BodyIndex body) const {
    return body == playerBody ? now_.bodies.player->radius : now_.bodies.balls[body].radius;
}

Vec2 Playtest::lastMove() const {
    return step_ > history_.first() ? history_.stepTo(step_).move : Vec2{};
}

std::optional<Trace> Playtest::traceOf(BodyIndex body) const {
    if (before_ && body == playerBody && before_->player)
        return tracePlayer(document_.world(), *before_->player, lastMove());
    if (before_ && body != playerBody && body < std::ssize(before_->balls))
        return traceBall(document_.world(), before_->balls[body]);
    return std::nullopt;
}

std::optional<BodyIndex> Playtest::chosenBody() const {
    const BodyIndex first = now_.bodies.player ? playerBody : 0;
    const BodyIndex last = static_cast<BodyIndex>(now_.bodies.balls.size()) - 1;
    return active_ && first <= last ? std::optional(std::clamp(chosen_, first, last)) : std::nullopt;
}

void Playtest::chooseBody(BodyIndex body) {
    chosen_ = body;
    announce();
}

void Playtest::setFocus(std::optional<Focus> focus) {
    focus_ = focus;
    emit focusChanged();
}

void Playtest::announce() {
    focus_.reset();
    emit changed();
}

} // namespace carom::editor
