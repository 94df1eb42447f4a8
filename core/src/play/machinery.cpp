#include "play/machinery.h"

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

void takePrize(const std::string& gives, bool exit, std::uint64_t place, Situation& situation, Event event,
               std::vector<Event>& events) {
    if (const auto found = std::ranges::lower_bound(situation.taken, place);
        event.body == playerBody && !gives.empty() && (found == situation.taken.end() || *found != place)) {
        situation.taken.insert(found, place);
        ++situation.keys[gives];
        event.kind = Event::Kind::Take;
        events.push_back(event);
    }
    if (exit && !std::exchange(situation.finished, true)) {
        event.kind = Event::Kind::Finish;
        events.push_back(event);
    }
}

void takePrizes(const Stage& stage, Game::State& state, std::span<const Traffic::Tread> treads,
                std::vector<Event>& events) {
    Situation& situation = state.situation;
    const Bodies& bodies = state.bodies;
    std::vector<std::tuple<double, std::uint64_t, BodyIndex>> touched;
    for (const Traffic::Tread& tread : treads) {
        if (!mayFinish(tread.body, bodies))
            continue;
        const double reach =
            markerReachOf(bodies.player ? bodies.player->radius : bodies.balls[tread.body].radius);
        stage.prizeTree.forEachOver(boundsOf(tread.path).grown(reach), [&](int index) {
            const Marker& marker = stage.prizes[index];
            const bool isSpent =
                (marker.gives.empty() ||
                 std::ranges::binary_search(situation.taken, static_cast<std::uint64_t>(index))) &&
                (!marker.exit || situation.finished);
            if (const auto span = spanWithin(tread.path, {marker.position, marker.position}, reach);
                span && !isSpent)
                touched.emplace_back(tread.timeAt(span->first), index, tread.body);
        });
    }
    std::ranges::sort(touched);
    for (const auto& [time, index, body] : touched) {
        const Marker& marker = stage.prizes[index];
        takePrize(marker.gives, marker.exit, index, situation,
                  {.body = body,
                   .hit = {.t = time * stepsPerSecond, .point = marker.position},
                   .name = marker.name,
                   .source = Event::Source::Marker,
                   .sourceId = marker.id},
                  events);
    }
}

} // namespace carom
