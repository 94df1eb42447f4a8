// The ways in which the designer changes a running playtest.

#include "playtest/playtest.h"

#include "document/campaign/campaign_document.h"
#include "edits/sharing.h"

#include <carom/continuing.h>
#include <carom/fields.h>
#include <carom/level_file.h>

#include <algorithm>

namespace carom::editor {
namespace {

/// `live` begins with a ball for each of `before`, and is made to begin with one for each of `after`. Both
/// are in id order. A ball whose start has not changed flies on.
void followBalls(const std::vector<Ball>& before, const std::vector<Ball>& after, std::vector<Ball>& live) {
    std::vector<Ball> balls = after;
    for (Ball& ball : balls) {
        if (const Ball* old = findById<Ball>(before, ball.id); old && playsAlike(*old, ball))
            ball = live[old - before.data()];
    }
    // The thrown ones are numbered again, as the level may have taken their ids.
    for (Ball thrown : std::span(live).subspan(before.size())) {
        thrown.id = 0;
        balls.push_back(thrown);
    }
    live = std::move(balls);
}

/// Whether making a game of the level takes no more than a few milliseconds.
bool isQuickToFollow(const Level& level, bool isInCampaign) {
    // In the time that one wall takes. Only floors and campaigns need a world of their own.
    constexpr std::size_t thingCost = 4;
    constexpr std::size_t floorCost = 25;
    constexpr std::size_t most = 20'000;
    return (isInCampaign || !level.floors.empty() ? level.walls.size() : 0) +
               floorCost * level.floors.size() +
               thingCost * (level.markers.size() + level.zones.size() + level.movers.size()) <=
           most;
}

/// Absent if the campaign has lost the game's level.
std::optional<Game> following(Game game, const Campaign& campaign) {
    return game.follow(campaign) ? std::optional(std::move(game)) : std::nullopt;
}

} // namespace

bool Playtest::throwBall(const Ball& ball) {
    catchUp();
    if (active_) {
        amend([&] {
            // Balls thrown in a future that was rewound are gone.
            run_.starts.balls.resize(now().balls.size());
            if (run_.game.addBall(ball) != 0)
                run_.starts.balls.push_back(now().balls.back());
            chosen_ = static_cast<BodyIndex>(now().balls.size()) - 1;
        });
    }
    return active_;
}

std::optional<Ball> Playtest::restingBallAt(Vec2 point, double reach) const {
    const bool hasCue = std::ranges::any_of(now().balls, &Ball::cue);
    const auto isThere = [&](const Ball& ball) {
        return ball.velocity == Vec2{} && ball.cue == hasCue &&
               game().isInPlay(static_cast<BodyIndex>(&ball - now().balls.data())) &&
               distance(ball.position, point) <= std::max(ball.radius, reach);
    };
    const auto found = std::ranges::find_if(now().balls, isThere);
    const bool isOver = game().situation().finished || game().situation().lost;
    return active_ && !isPlayingBack() && !isOver && found != now().balls.end() ? std::optional(*found)
                                                                                : std::nullopt;
}

void Playtest::shoot(const Ball& ball) {
    catchUp();
    const auto found = std::ranges::find(now().balls, ball.id, &Ball::id);
    if (!active_ || found == now().balls.end() || length(ball.velocity) > limits::speed)
        return;
    chosen_ = static_cast<BodyIndex>(found - now().balls.begin());
    shot_ = Shot{chosen_, ball.velocity};
    setPaused(false);
}

void Playtest::setMode(PlayerMode mode) {
    catchUp();
    if (active_ && now().player && now().player->mode != mode) {
        amend([&] {
            run_.game.player()->mode = mode;
            followButtons();
            placeGhost();
        });
    }
}

void Playtest::setGhostShown(bool shown) {
    ghostShown_ = shown;
    if (active_) {
        placeGhost();
        announce();
    }
}

std::vector<BodyIndex> Playtest::strays() const {
    if (!active_ || document_.level().walls.empty())
        return {};
    std::vector<BodyIndex> outside = bodies();
    std::erase_if(outside, [this](BodyIndex body) {
        Box home = document_.extent();
        if (game().campaign() && document_.campaign())
            home.include(document_.campaign()->atlas().frameOf(game().level()));
        home.include(body == playerBody ? run_.starts.player->position : run_.starts.balls[body].position);
        return home.grown(radiusOf(body)).contains(positionOf(body));
    });
    return outside;
}

void Playtest::sendBack(const std::vector<BodyIndex>& chosen) {
    amend([&] {
        for (const BodyIndex body : chosen) {
            if (body == playerBody) {
                Game::State state = game().state();
                state.bodies.player->position = run_.starts.player->position;
                state.situation.footing = {};
                run_.game.restore(std::move(state));
                placeGhost();
            } else {
                Ball& ball = run_.game.balls()[body];
                ball.position = run_.starts.balls[body].position;
                ball.velocity = run_.starts.balls[body].velocity;
            }
        }
    });
}

/// A change that changes nothing leaves the later steps, and the run, unbroken.
void Playtest::amend(const std::function<void()>& change) {
    const Bodies before = now();
    change();
    if (now() != before) {
        // A recording that begins here knows nothing of how the balls have rested.
        run_.game.setBodies(now());
        discardSetAside();
        run_.history.truncate(step());
        run_.history.amend(game().state());
    }
    announce();
}

void Playtest::placeGhost() {
    // A platformer has no other mode, and in a campaign the ghost would go its own way.
    run_.ghost =
        ghostShown_ && !game().campaign() && now().player.value_or(Player{}).mode != PlayerMode::Platformer
            ? std::optional(Ghost(game()))
            : std::nullopt;
}

void Playtest::follow(const Change& change) {
    if (change.cause == Change::Cause::Opening) {
        stop();
        setSpeed(1);
    }
    selected_ = selected_ || change.cause == Change::Cause::Selecting;
    if (active_ && change.level)
        followButtons();
    if (active_ && run_.revision != document_.playRevision())
        followEdit();
}

void Playtest::followEdit() {
    shot_.reset();
    if (setAside_ && setAside_->revision == document_.playRevision()) {
        replaceRun(*std::exchange(setAside_, std::nullopt));
        if (run_.ghost.has_value() != ghostShown_)
            placeGhost();
        followButtons();
        return announce();
    }
    // The earlier steps happened in another level, and could not be played again in this one.
    History past = std::exchange(run_.history, History());
    if (!setAside_)
        setAside_.emplace(run_).history = std::move(past);
    run_.revision = document_.playRevision();
    isQuickToFollow(document_.level(), game().campaign() != nullptr) ? followAtOnce() : followInBackground();
}

void Playtest::followAtOnce() {
    worker_.cancel();
    playOn(game().campaign() ? following(game(), document_.campaignNow())
                             : continuedIn(document_.newGame(), game()));
}

/// The document's world may change meanwhile, so the game gets one of its own.
void Playtest::followInBackground() {
    const CampaignDocument* campaign = game().campaign() ? document_.campaign() : nullptr;
    worker_.start([this, game = game(), level = document_.snapshot(),
                   others = campaign ? campaign->campaign() : Campaign(),
                   own = campaign ? campaign->indexOf(document_)
                                  : std::nullopt](const Progress& /*progress*/) mutable -> Worker::Delivery {
        if (own)
            others.levels[*own].level = std::make_shared<const Level>(level.copy());
        return [this, followed = game.campaign()
                                     ? following(game, others)
                                     : continuedIn(Game(level.copy()), game)]() { playOn(followed); };
    });
    run_.history = History(game().state());
    run_.before.reset();
    announce();
}

void Playtest::catchUp() {
    if (isBehind())
        followAtOnce();
}

/// The game has followed the level.
void Playtest::playOn(std::optional<Game> followed) {
    if (!followed)
        return stop();
    std::swap(run_.game, *followed);
    if (run_.ghost)
        run_.ghost->followEdit(game());
    worker_.dispose(std::make_shared<Game>(std::move(*followed)));
    followStarts();
    run_.history = History(game().state());
    run_.before.reset();
    run_.revision = document_.playRevision();
    shot_.reset();
    followButtons();
    announce();
}

void Playtest::followButtons() {
    const Level& level = document_.level();
    steering_.setButtons(keysFor(buttonsOf(now().player, level.movers), level.notes));
    steering_.setClimbs(hasLadders(level));
}

/// A body whose start is edited begins again from there.
void Playtest::followStarts() {
    const Level& level = document_.level();
    Bodies& seen = run_.levelStarts;
    if (level.player && now().player && !(seen.player && playsAlike(*seen.player, *level.player))) {
        const Player before = seen.player.value_or(*now().player);
        followPlayer(before, *level.player, *run_.game.player());
        followPlayer(before, *level.player, *run_.starts.player);
        if (before.position != level.player->position && game().situation().checkpoint) {
            chosenStart_.reset();
            run_.game.setCheckpoint(level.player->position);
        }
        placeGhost();
    }
    if (usesLevelBalls_ && seen.balls != level.balls) {
        Bodies live = now();
        followBalls(seen.balls, level.balls, live.balls);
        followBalls(seen.balls, level.balls, run_.starts.balls);
        run_.game.setBodies(std::move(live));
    }
    seen = {level.player, level.balls};
}

} // namespace carom::editor
