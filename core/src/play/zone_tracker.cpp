#include "play/zone_tracker.h"

#include "play/triggers.h"

namespace carom {

bool isInZone(const Zone& zone, Vec2 centre, double radius) {
    return !zone.points.empty() && (encloses(zone.points, centre) ||
                                    distance(closestPoint(zone, centre), centre) < zoneReachOf(radius));
}

std::optional<ZoneTracker::Teleport> ZoneTracker::follow(const Stage& stage, Game::State& state,
                                                         std::vector<PathSegment>& paths,
                                                         std::vector<Event>& events) {
    const double playerRadius = state.bodies.player.value_or(Player{}).radius;
    std::optional<Teleport> teleport;
    std::size_t kept = 0;
    for (PathSegment segment : paths) {
        if ((teleport && segment.body == playerBody) || !isComputable({segment.path.from, segment.path.to}))
            continue;
        findCrossings(stage, state.situation, segment,
                      segment.body == playerBody ? playerRadius
                      : isEnemy(segment.body)    ? stage.enemies[enemyBody(segment.body)].enemyRadius
                                                 : state.bodies.balls[segment.body].radius);
        if (const std::optional<Teleport> found = report(stage, state, segment, false, events))
            teleport = found;
        paths[kept++] = segment;
    }
    paths.resize(kept);
    if (teleport) {
        paths.push_back(
            {playerBody, {teleport->destination, teleport->destination}, teleport->time, teleport->time});
        findCrossings(stage, state.situation, paths.back(), playerRadius);
        report(stage, state, paths.back(), true, events);
    }
    return teleport;
}

void ZoneTracker::findCrossings(const Stage& stage, const Situation& situation, const PathSegment& segment,
                                double radius) {
    near_.clear();
    crossings_.clear();
    for (auto stay = std::ranges::lower_bound(situation.stays, Stay{segment.body});
         stay != situation.stays.end() && stay->body == segment.body; ++stay)
        near_.push_back(stay->zone);
    for (const std::uint64_t zone : near_)
        crossZone(stage.zones[zone], {0, true, zone}, segment.path, radius);
    stage.zoneTree.forEachOver(boundsOf(segment.path).grown(bodyRadius(radius)), [&](std::uint64_t zone) {
        if (!std::ranges::binary_search(near_, zone))
            crossZone(stage.zones[zone], {0, false, zone}, segment.path, radius);
    });
    std::ranges::sort(crossings_, {}, [](const Crossing& crossing) {
        return std::tie(crossing.share, crossing.enters, crossing.zone);
    });
}

/// Near a side the body is in the zone. Between two such parts of the path it is wholly in or wholly out.
void ZoneTracker::crossZone(const Zone& zone, Crossing last, const Segment& path, double radius) {
    spans_.clear();
    const Box bounds = boundsOf(path).grown(bodyRadius(radius));
    for (std::size_t i = 0; i < zone.points.size(); ++i) {
        const Segment side = sideOf(zone.points, i);
        if (const auto span =
                bounds.overlaps(boundsOf(side)) ? spanWithin(path, side, zoneReachOf(radius)) : std::nullopt)
            spans_.push_back(*span);
    }
    std::ranges::sort(spans_, {}, &Span::first);
    const auto beIn = [&](bool inside, double share) {
        if (std::exchange(last.enters, inside) != inside)
            crossings_.push_back({share, inside, last.zone});
    };
    const auto passClear = [&](Span clear) {
        if (clear.first < clear.last)
            beIn(encloses(zone.points, path.from + (path.to - path.from) * clear.middle()), clear.first);
    };
    double reached = 0;
    for (const Span span : spans_) {
        passClear({reached, span.first});
        beIn(true, span.first);
        reached = std::max(reached, span.last);
    }
    passClear({reached, 1});
}

/// A player that is put into a zone, or starts in it, is teleported only once it has left and comes again.
std::optional<ZoneTracker::Teleport> ZoneTracker::report(const Stage& stage, Game::State& state,
                                                         PathSegment& segment, bool hasArrived,
                                                         std::vector<Event>& events) const {
    Situation& situation = state.situation;
    for (const auto& [share, enters, index] : crossings_) {
        const Zone& zone = stage.zones[index];
        const Stay stay{segment.body, index};
        const auto place = std::ranges::lower_bound(situation.stays, stay);
        enters ? situation.stays.insert(place, stay) : situation.stays.erase(place);
        const Vec2 centre = segment.path.from + (segment.path.to - segment.path.from) * share;
        Event event{.kind = enters ? Event::Kind::Enter : Event::Kind::Leave,
                    .body = segment.body,
                    .hit = {.t = segment.timeAt(share) * stepsPerSecond, .point = centre},
                    .name = zone.name,
                    .source = Event::Source::Zone,
                    .sourceId = zone.id};
        events.push_back(event);
        if (!enters || !mayFinish(segment.body, state.bodies))
            continue;
        touchSensor(zone.gives, zone.exit, stage.placeOfZone(index), situation, event, events);
        const std::optional<Vec2> start = situation.checkpoint ? situation.checkpoint : stage.start;
        const std::optional<Vec2> destination = zone.teleport || !zone.restart ? zone.teleport : start;
        if (segment.body != playerBody || !destination || hasArrived || (share == 0 && centre == start))
            continue;
        event.kind = Event::Kind::Teleport;
        event.hit.point = *destination;
        events.push_back(event);
        segment = {playerBody, {segment.path.from, centre}, segment.from, segment.timeAt(share)};
        return Teleport{segment.to, *destination, !zone.teleport};
    }
    return std::nullopt;
}

} // namespace carom
