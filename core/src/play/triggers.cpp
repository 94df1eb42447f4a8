#include "play/triggers.h"

#include "collision/geometry/span.h"
#include "play/platformer.h"

namespace carom {
namespace {

/// Whether it may go now. That uses up its key, if it spends one.
bool unlock(const Mover& mover, MoverState& state, Situation& situation) {
    if (mover.needs.empty() || state.unlocked)
        return true;
    const auto key = situation.keys.find(mover.needs);
    if (key == situation.keys.end())
        return false;
    state.unlocked = mover.spends;
    if (mover.spends && --key->second == 0)
        situation.keys.erase(key);
    return true;
}

/// The share of the segment at which a body of that reach first touches the marker, with no wall between
/// their centres. The line between them is tried at steps of half the reach.
std::optional<double> firstTouchOf(const Marker& marker, const PathSegment& segment, double reach,
                                   const Colliders& colliders) {
    const Segment spot{marker.position, marker.position};
    const std::optional<Span> near = spanWithin(segment.path, spot, reach + marker.radius.value_or(0));
    if (!near)
        return std::nullopt;
    // What the body itself covers cannot be behind a wall.
    const std::optional<Span> covered = spanWithin(segment.path, spot, reach);
    const double last = covered ? covered->first : near->last;
    const Vec2 move = segment.path.to - segment.path.from;
    constexpr double mostTries = 256;
    const int tries =
        static_cast<int>(std::min(length(move) * (last - near->first) / reach, mostTries) + 1) * 2;
    for (int i = 0; i <= tries && near->first != (covered ? covered->first : -1); ++i) {
        const double share = near->first + (last - near->first) * i / tries;
        const Vec2 centre = segment.path.from + move * share;
        const Vec2 way = marker.position - centre;
        // A marker on a wall is on both of its sides.
        const auto hit = colliders.cast({centre, way}, segment.timeAt(share));
        if (!hit || (1 - hit->second) * length(way) <= tolerance::overlap)
            return share;
    }
    return covered ? std::optional(covered->first) : std::nullopt;
}

} // namespace

void triggerMovers(const Stage& stage, Situation& situation, const Input& input,
                   std::vector<std::uint8_t>& mayRun) {
    mayRun.assign(situation.movers.size(), 1);
    for (std::size_t index = 0; index < situation.movers.size(); ++index) {
        const Mover& mover = stage.movers.all()[index];
        MoverState& state = situation.movers[index];
        if (mover.when == MoverTrigger::Button)
            state.outward = holds(input, mover.button) && unlock(mover, state, situation);
        else if (mover.when == MoverTrigger::Given)
            state.outward = state.outward || unlock(mover, state, situation);
        else if (mover.when != MoverTrigger::Touch)
            mayRun[index] = unlock(mover, state, situation) ? 1 : 0;
    }
}

void touchMover(const Stage& stage, Situation& situation, WallId wall) {
    const MoverIndex index = stage.movers.ownerOf(wall);
    if (index == noMover)
        return;
    const Mover& mover = stage.movers.all()[index];
    MoverState& state = situation.movers[index];
    if (mover.when == MoverTrigger::Touch && unlock(mover, state, situation)) {
        state.outward = state.progress < 1;
        state.waiting = state.outward ? 0 : mover.wait;
    }
}

void touchSensor(const std::string& gives, bool exit, std::uint64_t place, Situation& situation, Event event,
                 std::vector<Event>& events) {
    if (const auto found = std::ranges::lower_bound(situation.taken, place);
        event.body == playerBody && !gives.empty() && (found == situation.taken.end() || *found != place)) {
        situation.taken.insert(found, place);
        ++situation.keys[gives];
        event.kind = Event::Kind::Take;
        events.emplace_back(event).key = gives;
    }
    if (exit && !std::exchange(situation.finished, true)) {
        event.kind = Event::Kind::Finish;
        events.push_back(event);
    }
}

void touchSensors(const Stage& stage, const Colliders& colliders, Game::State& state,
                  std::span<const PathSegment> paths, std::vector<Event>& events) {
    Situation& situation = state.situation;
    const Bodies& bodies = state.bodies;
    std::vector<std::tuple<double, std::uint64_t, BodyIndex>> touched;
    for (const PathSegment& segment : paths) {
        if (!mayFinish(segment.body, bodies))
            continue;
        const double reach =
            markerReachOf(bodies.player ? bodies.player->radius : bodies.balls[segment.body].radius);
        stage.sensorTree.forEachOver(boundsOf(segment.path).grown(reach), [&](int index) {
            const Marker& marker = stage.sensors[index];
            const bool isSpent =
                (marker.gives.empty() ||
                 std::ranges::binary_search(situation.taken, static_cast<std::uint64_t>(index))) &&
                (!marker.exit || situation.finished);
            if (const auto share = isSpent ? std::nullopt : firstTouchOf(marker, segment, reach, colliders))
                touched.emplace_back(segment.timeAt(*share), index, segment.body);
        });
    }
    std::ranges::sort(touched);
    for (const auto& [time, index, body] : touched) {
        const Marker& marker = stage.sensors[index];
        touchSensor(marker.gives, marker.exit, index, situation,
                    {.body = body,
                     .hit = {.t = time * stepsPerSecond, .point = marker.position},
                     .name = marker.name,
                     .source = Event::Source::Marker,
                     .sourceId = marker.id},
                    events);
    }
}

} // namespace carom
