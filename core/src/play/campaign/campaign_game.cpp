// The part of Game that goes from level to level.

#include "play/campaign/itinerary.h"
#include "play/campaign/travel.h"
#include "play/platformer.h"

namespace carom {
namespace {

/// From the nearest point of the frame.
Vec2 offsetFrom(const Box& frame, Vec2 point) {
    return point -
           Vec2{std::clamp(point.x, frame.min.x, frame.max.x), std::clamp(point.y, frame.min.y, frame.max.y)};
}

std::uint64_t shotsSinceArrival(const Game& game) {
    const std::uint64_t shots = game.counter(shotsCounter);
    return shots - std::min(shots, game.state().journey.shotsBefore);
}

/// The place in `now` of a level of `before`.
std::optional<std::size_t> successorIn(const Atlas& now, const CampaignLevel& before) {
    if (const std::optional<std::size_t> named = now.find(before.name))
        return named;
    const std::vector<CampaignLevel>& levels = now.campaign().levels;
    const auto found = std::ranges::find(levels, before.path, &CampaignLevel::path);
    return found == levels.end() || before.path.empty() ? std::nullopt
                                                        : std::optional<std::size_t>(found - levels.begin());
}

} // namespace

Game::Game(const Campaign& campaign, std::optional<std::size_t> level) {
    const auto atlas =
        std::make_shared<const Atlas>(campaign.levels.empty() ? Campaign{.levels = {{}}} : campaign);
    itinerary_ =
        std::make_shared<const Itinerary>(Itinerary{atlas, decltype(Itinerary::venues)(atlas->size())});
    firstStateOf(*this, level.value_or(atlas->start()));
}

Game::State firstStateOf(Game& game, std::size_t level) {
    game.moveTo(level);
    game.restore({.situation = game.stage_->firstSituation(), .journey = {level}});
    game.setBodies(game.itinerary_->venues[level]->bodies);
    return game.state();
}

bool hasTravelled(const Game& game) {
    return game.campaign() && std::ranges::count(game.events(), Event::Kind::Travel, &Event::kind) > 0;
}

const Campaign* Game::campaign() const {
    return itinerary_ ? &itinerary_->atlas->campaign() : nullptr;
}

std::vector<Score> Game::scoreCard() const {
    std::vector<Score> card;
    if (!itinerary_)
        return card;
    for (const Visit& visit : state_.journey.visits)
        card.push_back({visit.level, visit.shots});
    const auto own = std::ranges::find(card, level(), &Score::level);
    (own == card.end() ? card.emplace_back(Score{level()}) : *own).shots += shotsSinceArrival(*this);
    for (Score& score : card) {
        if (const std::shared_ptr<const Level>& played = (*itinerary_->atlas)[score.level].level)
            score.par = played->par;
    }
    return card;
}

/// Only the world and the stage, and not the rest of the state.
void Game::moveTo(std::size_t level) {
    if (!itinerary_->venues[level]) {
        Itinerary more = *itinerary_;
        more.venues[level] = std::make_shared<const Venue>(more.atlas->played(level));
        itinerary_ = std::make_shared<const Itinerary>(std::move(more));
    }
    world_ = itinerary_->venues[level]->world;
    stage_ = itinerary_->venues[level]->stage;
    state_.journey.level = level;
    const LegObserver* observer = workspace_ ? workspace_->observer : nullptr;
    workspace_ = std::make_unique<Workspace>();
    workspace_->observer = observer;
}

/// An exit that leads nowhere does nothing.
void Game::takeExit() {
    const auto finish = std::ranges::find(events_, Event::Kind::Finish, &Event::kind);
    if (finish == events_.end() || !stage_->rules[workspace_->endedBy].leadsOn)
        return;
    events_.erase(finish);
    state_.situation.finished = false;
    const Atlas& atlas = *itinerary_->atlas;
    const Level& own = *atlas[level()].level;
    const RuleThing& exit = stage_->rules[workspace_->endedBy];
    const auto destinationOf = [&](const auto& thing) {
        return atlas.destinationOf(thing.leadsTo, thing.arrivesAt);
    };
    if (const Result<Destination> to = exit.kind == Event::Source::Marker
                                           ? destinationOf(own.markers[exit.index])
                                           : destinationOf(own.zones[exit.index]))
        travel(to->level, to->position, std::nullopt);
}

/// A player that a door has kept outside the frame stays in this level until it walks away.
void Game::crossEdge(Vec2 from) {
    const Atlas& atlas = *itinerary_->atlas;
    if (atlas.neighboursOf(level()).empty() || !player() || state_.situation.lost)
        return;
    const Vec2 position = positionOf(playerBody);
    const Box& frame = atlas.frameOf(level());
    const Vec2 out = offsetFrom(frame, position);
    const auto isNoWalk = [](const Event& event) {
        return event.body == playerBody && (isJump(event) || event.kind == Event::Kind::Freed);
    };
    if (out == Vec2{} || length(out) <= length(offsetFrom(frame, from)) ||
        std::ranges::any_of(events_, isNoWalk))
        return;
    for (const std::size_t neighbour : atlas.neighboursOf(level())) {
        if (const Vec2 there = position + atlas.shift(level(), neighbour);
            atlas.frameOf(neighbour).grown(tolerance::storage).contains(there) && atlas.playerOf(neighbour))
            return travel(neighbour, there, out);
    }
}

/// `inward` is how far the player has come over an edge.
void Game::travel(std::size_t level, std::optional<Vec2> position, std::optional<Vec2> inward) {
    leaveLevel(*stage_, state_, *workspace_, events_);
    if (state_.situation.finished || state_.situation.lost)
        return;
    const bool isFresh = (*itinerary_->atlas)[level].fresh;
    Traveller traveller{isFresh ? Counts() : state_.situation.keys, isFresh ? 0 : state_.situation.damage,
                        position, inward ? state_.situation.footing : freshFooting(state_.situation.footing)};
    const bool withoutEnemies = state_.situation.withoutEnemies;
    std::vector<Visit>& visits = state_.journey.visits;
    const auto old = std::ranges::find(visits, this->level(), &Visit::level);
    Visit& left = old == visits.end() ? visits.emplace_back(Visit{this->level()}) : *old;
    left.shots += shotsSinceArrival(*this);
    left.kept = std::make_shared<const Visit::Kept>(
        Visit::Kept{std::move(state_.bodies), std::move(state_.situation)});

    moveTo(level);
    const auto known = std::ranges::find(visits, level, &Visit::level);
    state_.situation = known == visits.end() ? stage_->firstSituation() : known->kept->situation;
    setBodies(known == visits.end() ? itinerary_->venues[level]->bodies : known->kept->bodies);
    if (withoutEnemies)
        removeEnemies();
    workspace_->tracks.stand(stage_->movers.all(), state_.situation.movers);
    if (const std::optional<Player>& own = player(); own && position && inward) {
        // The level that it comes from knew nothing of a door on the edge.
        const Vec2 way =
            *inward + normalized(*inward) * (boxShapeOf(*own).extentAlong(normalized(*inward)) + 1);
        if (const std::optional<Hit> door = castBox(*position - way, way, roundedBoxOf(*own), passesPlayer);
            door && isMoving(door->wall))
            traveller.position = *position - way * (1 - door->t);
    }
    events_.push_back({.kind = Event::Kind::Travel,
                       .hit = {.t = 1, .point = traveller.position.value_or(Vec2{})},
                       .name = (*itinerary_->atlas)[level].name});
    enterLevel(*stage_, solidWorldOf(*this), traveller, state_, *workspace_, events_);
    state_.journey.shotsBefore = counter(shotsCounter);
    for (Event& event : events_) {
        if (event.body == RuleTimer::noBody)
            event.body = playerBody;
        if (event.body == playerBody && event.id == 0 && player())
            event.id = player().value_or(Player{}).id;
    }
}

bool Game::follow(const Campaign& campaign) {
    const std::shared_ptr<const Itinerary> before = itinerary_;
    const auto atlas = std::make_shared<const Atlas>(campaign);
    const auto successorOf = [&](std::size_t old) {
        const std::optional<std::size_t> found = successorIn(*atlas, (*before->atlas)[old]);
        return found && (*atlas)[*found].level ? found : std::nullopt;
    };
    const std::optional<std::size_t> here = before ? successorOf(level()) : std::nullopt;
    if (!here)
        return false;
    Itinerary now{atlas, decltype(Itinerary::venues)(atlas->size())};
    for (std::size_t old = 0; old < before->venues.size(); ++old) {
        if (const auto level = before->venues[old] ? successorOf(old) : std::nullopt;
            level && atlas->playsAs(*level, *before->atlas, old))
            now.venues[*level] = before->venues[old];
    }
    std::erase_if(state_.journey.visits, [&](const Visit& visit) {
        return !successorOf(visit.level) || !before->venues[visit.level];
    });
    for (Visit& visit : state_.journey.visits) {
        const Venue& old = *before->venues[visit.level];
        visit.level = successorOf(visit.level).value_or(0);
        std::shared_ptr<const Venue>& venue = now.venues[visit.level];
        if (venue.get() == &old)
            continue;
        venue = std::make_shared<const Venue>(atlas->played(visit.level));
        visit.kept = std::make_shared<const Visit::Kept>(
            Visit::Kept{{venue->bodies.player, visit.kept->bodies.balls},
                        venue->stage->carriedOver(visit.kept->situation, *old.stage)});
    }
    const std::shared_ptr<const Stage> old = stage_;
    itinerary_ = std::make_shared<const Itinerary>(std::move(now));
    moveTo(*here);
    followStage(*old);
    return true;
}

} // namespace carom
