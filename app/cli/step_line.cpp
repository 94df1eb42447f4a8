#include "cli/step_line.h"

#include "formats/base/settings.h"

#include <carom/recording.h>
#include <carom/text.h>

#include <cmath>

namespace carom::cli {
namespace {

/// The bodies that have an event of this kind, if there are any.
void writeFlagged(JsonWriter& out, std::string_view key, const Game& game, Event::Kind kind) {
    if (std::ranges::count(game.events(), kind, &Event::kind) == 0)
        return;
    out.key(key).beginArray();
    for (const Event& event : game.events()) {
        if (event.kind == kind)
            writeBody(out, event.body);
    }
    out.end();
}

/// The earlier kinds have keys of their own in a line, or none.
void writeEvents(JsonWriter& out, const Game& game, const RunLevel& level, std::size_t before) {
    std::vector<Event> events;
    std::ranges::copy_if(game.events(), std::back_inserter(events),
                         [](const Event& event) { return event.kind >= Event::Kind::Collide; });
    std::ranges::stable_sort(events, {}, [](const Event& event) { return event.hit.t; });
    out.key("events").beginArray();
    for (const Event& event : events) {
        writeBody(out.beginObject().member("kind", nameOf(event.kind)).key("body"), event.body);
        if (event.kind == Event::Kind::Collide || event.kind == Event::Kind::Catch)
            writeBody(out.key("other"), event.other);
        if (event.kind != Event::Kind::Collide)
            out.member("name", event.name);
        if (event.rule >= 0)
            out.member("source", level.sourceOf(event, before)).member("rule", event.rule);
        before = event.kind == Event::Kind::Travel ? game.level() : before;
        if (event.kind == Event::Kind::Die || event.kind == Event::Kind::Checkpoint ||
            event.kind == Event::Kind::Travel)
            out.member("point", event.hit.point);
        out.member("t", event.hit.t).end();
    }
    out.end();
}

/// The player's, each ball's, and then each enemy's.
void writeHits(JsonWriter& out, const Game& game) {
    std::vector<Event> hits;
    std::ranges::copy_if(game.events(), std::back_inserter(hits),
                         [](const Event& event) { return event.kind == Event::Kind::Hit; });
    std::ranges::stable_sort(hits, {}, [](const Event& event) {
        return std::pair(isEnemy(event.body), std::abs(event.body + 1));
    });
    out.key("hits").beginArray();
    for (const Event& event : hits) {
        const Hit& hit = event.hit;
        writeBody(out.beginObject().key("body"), event.body);
        out.member("wall", hit.wall)
            .member("t", hit.t)
            .member("point", hit.point)
            .member("normal", hit.normal)
            .end();
    }
    out.end();
}

/// The events, and the keys for things that the level has.
void writeSituation(JsonWriter& out, const Game& game, const RunLevel& level, std::size_t before) {
    const Situation& situation = game.situation();
    if (level.hasCounters() || !situation.keys.empty()) {
        out.key("counters").beginObject();
        for (const auto& [name, number] : situation.keys) {
            if (number > 0)
                out.member(name, number);
        }
        out.end();
    }
    if (level.hasHealth())
        out.member("health", game.health());
    if (situation.finished || situation.lost)
        out.member(situation.finished ? "finished" : "lost", true);
    writeEvents(out, game, level, before);
    if (!situation.movers.empty()) {
        out.key("movers").beginArray();
        for (const MoverState& mover : situation.movers)
            out.value(mover.progress);
        out.end();
    }
    if (!situation.enemies.empty()) {
        out.key("enemies").beginArray();
        for (const EnemyState& enemy : situation.enemies)
            out.value(enemy.position);
        out.end();
    }
    if (const std::optional<Player>& player = game.bodies().player;
        player && player->mode == PlayerMode::Platformer)
        out.member("grounded", situation.footing.grounded);
    if (game.bodies().player && game.floors())
        out.member("height", game.heightOf(playerBody));
}

} // namespace

RunLevel::RunLevel(const Imported& imported) {
    if (!imported.campaign) {
        add(imported.level);
        return;
    }
    for (const CampaignLevel& entry : imported.campaign->levels)
        entry.level ? add(*entry.level) : add({});
}

void RunLevel::add(const Level& level) {
    things_.emplace_back(level);
    const bool hasRules = ruleCountOf(level) > 0;
    const auto gives = [](const auto& thing) { return !thing.gives.empty(); };
    hasCounters_ |=
        hasRules || std::ranges::any_of(level.markers, gives) || std::ranges::any_of(level.zones, gives);
    hasHealth_ |= level.player && (hasRules || level.player->health != Player().health);
}

std::string RunLevel::sourceOf(const Event& event, std::size_t level) const {
    const ThingKind kind = event.source == Event::Source::Mover  ? kindOf<Mover>()
                           : event.source == Event::Source::Zone ? kindOf<Zone>()
                                                                 : kindOf<Marker>();
    const auto place = event.source == Event::Source::None
                           ? std::nullopt
                           : things_[level].find(referenceTo({kind, event.sourceId}));
    return place ? std::string(infoOf(kind).key) + '[' + std::to_string(place->second) + ']' : "level";
}

std::string stepLine(const Game& game, const RunLevel& level, std::size_t before) {
    const Bodies& bodies = game.bodies();
    JsonWriter out;
    out.beginObject().member("step", game.state().step);
    if (game.campaign())
        out.member("level", game.campaign()->levels[game.level()].name);
    out.member("player", bodies.player ? std::optional(bodies.player->position) : std::nullopt);
    out.key("balls").beginArray();
    for (BodyIndex body = 0; const Ball& ball : bodies.balls) {
        out.beginObject().member("position", ball.position).member("velocity", ball.velocity);
        if (!game.isInPlay(body++))
            out.member("pocketed", true);
        out.end();
    }
    writeHits(out.end(), game);
    writeFlagged(out, "stuck", game, Event::Kind::Stuck);
    writeFlagged(out, "capped", game, Event::Kind::Capped);
    writeSituation(out, game, level, before);
    return out.end().take();
}

} // namespace carom::cli
