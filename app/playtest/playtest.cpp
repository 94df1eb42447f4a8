#include "playtest/playtest.h"

#include "document/campaign/campaign_document.h"
#include "edits/numbers.h"
#include "edits/physics_presets.h"

#include <numeric>

namespace carom::editor {
namespace {

constexpr std::size_t mostPastHits = 200;

/// A player that leans on a wall, or slides round a corner, meets it again in every step, which is no news.
bool continues(const Event& hit, std::span<const Vec2> earlierNormals) {
    return hit.body == playerBody && std::ranges::any_of(earlierNormals, [&](Vec2 normal) {
               return dot(normal, hit.hit.normal) > 0.9;
           });
}

} // namespace

Playtest::Playtest(Document& document, Clock clock)
    : document_(document), metronome_(std::move(clock)), worker_([this](const QString& reason) {
          stop();
          document_.notices().warn("playtest", reason);
      }) {
    // Much shorter than a step, so that steps come evenly.
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(4);
    connect(&timer_, &QTimer::timeout, this, &Playtest::tick);
    connect(&document, &Document::changed, this, &Playtest::follow);
    connect(&document, &Document::campaignChanged, this, [this] {
        if (!active_)
            return;
        discardSetAside();
        game().campaign() && document_.campaign() ? followAtOnce() : stop();
    });
}

void Playtest::start(std::optional<Vec2> position, Vec2 fallback) {
    const CampaignDocument* campaign = document_.campaign();
    const std::optional<std::size_t> first =
        campaign && active_ && !position ? campaign->indexOf(firstLevel_) : std::nullopt;
    if (position || !active_)
        chosenStart_ = position;
    position = chosenStart_;
    Game game = first ? Game(document_.campaignNow(), first) : document_.newPlaytest();
    if (withoutEnemies_)
        game.removeEnemies();
    std::optional<Player>& player = game.player();
    const bool isTable =
        !game.balls().empty() && (game.physics() != Physics{} || !game.situation().movers.empty());
    if (!player && (position || !isTable))
        player.emplace(newPlayerFor(document_.level())).position = fallback;
    if (player)
        player->position = position.value_or(player->position);
    if (player && (position || (!document_.level().player && !campaign)))
        game.setCheckpoint(player->position);
    script_ = {};
    usesLevelBalls_ = true;
    begin(std::move(game));
}

void Playtest::playBack(Recording recording, std::optional<Divergence> divergence) {
    Game game = document_.newPlaytest();
    rewindTo(game, recording);
    script_ = std::move(recording.inputs);
    usesLevelBalls_ = false;
    chosenStart_.reset();
    begin(std::move(game), std::move(divergence));
}

void Playtest::begin(Game game, std::optional<Divergence> divergence) {
    replaceRun({.game = std::move(game), .divergence = std::move(divergence)});
    run_.history = History(run_.game.state());
    if (const Campaign* campaign = run_.game.campaign())
        firstLevel_ = campaign->levels[run_.game.level()].path;
    if (now().player)
        heading_ = openestHeading(run_.game, now().player->position);
    steering_.releaseAll();
    settleIn();
    setPaused(false);
}

/// Freeing a large level's game takes a while, so the worker does it.
void Playtest::replaceRun(Run run) {
    worker_.cancel();
    worker_.dispose(std::make_shared<Run>(std::exchange(run_, std::move(run))));
}

void Playtest::discardSetAside() {
    if (setAside_)
        worker_.dispose(std::make_shared<Run>(std::move(*setAside_)));
    setAside_.reset();
}

/// The game has begun in this level, or has come to it.
void Playtest::settleIn() {
    run_.levelStarts = {document_.level().player, document_.level().balls};
    run_.starts = now();
    run_.before.reset();
    run_.pastHits.clear();
    run_.revision = document_.playRevision();
    discardSetAside();
    placeGhost();
    shot_.reset();
    followButtons();
    chosen_ = playerBody;
    selected_ = false;
    active_ = true;
    if (!isElsewhere())
        emit activeChanged();
}

bool Playtest::isElsewhere() const {
    return active_ && game().campaign() && document_.campaign() &&
           document_.campaign()->indexOf(document_) != game().level();
}

std::shared_ptr<Playtest::Baton> Playtest::handOver() {
    auto baton = std::make_shared<Baton>(Baton{this, std::move(run_), std::move(script_), steering_, paused_,
                                               speed_, heading_, chosenStart_, firstLevel_});
    stop();
    return baton;
}

void Playtest::takeOver(Baton baton) {
    if (baton.giver)
        baton.giver->successor_ = this;
    successor_.clear();
    replaceRun(std::move(baton.run));
    script_ = std::move(baton.script);
    steering_.holdAs(baton.steering);
    std::tie(speed_, heading_, chosenStart_, firstLevel_) =
        std::tie(baton.speed, baton.heading, baton.chosenStart, baton.firstLevel);
    usesLevelBalls_ = script_.stepCount() == 0;
    settleIn();
    setPaused(baton.paused);
}

Playtest& Playtest::latest() {
    return successor_ && !active_ ? successor_->latest() : *this;
}

void Playtest::stop() {
    if (!std::exchange(active_, false))
        return;
    timer_.stop();
    script_ = {};
    replaceRun({});
    discardSetAside();
    emit activeChanged();
    announce();
}

void Playtest::tick() {
    if (isBehind())
        metronome_.reset();
    else if (active_ && !paused_ && metronome_.run(speed_, [this] { return playStep(); }) > 0)
        announce();
}

void Playtest::setPaused(bool paused) {
    paused_ = paused;
    hasRunOut_ = false;
    metronome_.reset();
    paused ? timer_.stop() : timer_.start();
    announce();
}

void Playtest::setSpeed(double speed) {
    speed_ = std::clamp(speed, slowest, fastest);
    emit changed();
}

void Playtest::seek(std::int64_t step) {
    const History& past = history();
    step = std::clamp(step, past.first(), past.last());
    run_.pastHits.clear();
    run_.before.reset();
    past.bring(run_.game, std::max(step - 1, past.first()));
    if (step > past.first()) {
        runStep(past.stepTo(step).input);
        heading_ = past.stepTo(step).heading;
    }
    if (past.wasAmended(step))
        past.bring(run_.game, step);
    setPaused(true);
}

void Playtest::stepForward() {
    catchUp();
    if (!active_)
        return;
    if (step() < history().last()) {
        seek(step() + 1);
    } else {
        playStep();
        setPaused(true);
    }
}

std::vector<BodyIndex> Playtest::runStep(const Input& input) {
    std::vector<Vec2> earlierNormals;
    for (const Event& event : game().events()) {
        if (event.kind == Event::Kind::Hit && event.body == playerBody)
            earlierNormals.push_back(event.hit.normal);
    }
    run_.before = game().state();
    std::deque<PastHit>& hits = run_.pastHits;
    std::vector<BodyIndex> struck;
    for (const Event& event : run_.game.step(input)) {
        const bool isHit =
            event.kind == Event::Kind::Hit && !isEnemy(event.body) && !continues(event, earlierNormals);
        if (isHit || event.kind == Event::Kind::Collide) {
            hits.push_back({step(), event.hit});
            struck.push_back(event.body);
        }
    }
    while (!hits.empty() && (hits.size() > mostPastHits || step() - hits.front().step > fadeSteps))
        hits.pop_front();
    return struck;
}

/// False if the playtest has paused itself, or has left the level.
bool Playtest::playStep() {
    const Input* scripted = script_.inputOf(step() + 1);
    History::Step taken{steering_.takeInput(now().player, heading_)};
    taken.input.shot = std::exchange(shot_, std::nullopt);
    if (scripted)
        taken.input = *scripted;
    if ((scripted || !steering_.isFirstPerson()) && taken.input.move != Vec2{})
        heading_ += 0.15 * std::remainder(angleOf(taken.input.move) - heading_, 360);
    taken.heading = heading_;
    discardSetAside();
    run_.history.truncate(step());
    const std::vector<BodyIndex> struck = runStep(taken.input);
    for (const BodyIndex body : struck)
        (body == playerBody ? taken.playerHit : taken.ballHit) = true;
    taken.happenings = happeningsOf(game(), document_.content());
    run_.history.append(std::move(taken), game().state());

    const bool stopsAtHit = pausesOnHit_ && !struck.empty();
    if (stopsAtHit)
        chosen_ = struck.front();
    const bool hasSomethingToShow = stopsAtHit || (run_.divergence && run_.divergence->step == step());
    if (hasSomethingToShow || (scripted && !isPlayingBack())) {
        hasRunOut_ = !hasSomethingToShow;
        paused_ = true;
        timer_.stop();
    }
    return !paused_ && !isElsewhere();
}

Player Playtest::viewer() const {
    const Box& walls = document_.extent();
    Player player = (active_ ? now().player : document_.level().player)
                        .value_or(Player{.position = walls.isEmpty() ? Vec2{} : walls.centre()});
    if (!active_)
        player.position = viewpoint_.value_or(player.position);
    return player;
}

void Playtest::setViewpoint(std::optional<Vec2> place) {
    viewpoint_ = place;
    emit headingChanged();
}

void Playtest::turn(double degrees) {
    heading_ = std::remainder(heading_ + degrees, 360);
    emit headingChanged();
}

std::vector<BodyIndex> Playtest::bodies() const {
    std::vector<BodyIndex> all(now().balls.size() + (now().player ? 1 : 0));
    std::iota(all.begin(), all.end(), now().player ? playerBody : 0);
    std::erase_if(all, [this](BodyIndex body) { return !game().isInPlay(body); });
    return all;
}

Result<Recording> Playtest::recordRun(const Progress& progress) const {
    auto [start, inputs] = history().runUpTo(step());
    Game again = game();
    again.restore(std::move(start));
    return record(std::move(again), std::move(inputs), progress);
}

const Trace* Playtest::traceOf(BodyIndex body) const {
    trace({body});
    const auto known = traces_.find(body);
    return known == traces_.end() ? nullptr : &known->second;
}

void Playtest::trace(std::vector<BodyIndex> bodies) const {
    const std::optional<Game::State>& before = run_.before;
    std::erase_if(bodies, [&](BodyIndex body) {
        return !before || traces_.contains(body) ||
               (body == playerBody ? !before->bodies.player : body >= std::ssize(before->bodies.balls));
    });
    if (!before || bodies.empty())
        return;
    Game again = game().withBodies({});
    again.restore(*before);
    std::vector<Trace> traces = traceStep(again, game().state().input, bodies);
    for (std::size_t i = 0; i < bodies.size(); ++i)
        traces_.emplace(bodies[i], std::move(traces[i]));
}

std::optional<BodyIndex> Playtest::chosenBody() const {
    const BodyIndex first = now().player ? playerBody : 0;
    const BodyIndex last = static_cast<BodyIndex>(now().balls.size()) - 1;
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
    if (isElsewhere())
        return emit leftLevel();
    if (run_.ghost && !isBehind())
        run_.ghost->follow(game(), history());
    traces_.clear();
    focus_.reset();
    emit changed();
}

} // namespace carom::editor
