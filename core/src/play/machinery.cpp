#include "play/machinery.h"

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

void takePrizes(const Stage& stage, Situation& situation, std::span<const Traffic::Footprint> path,
                double radius, std::vector<Event>& events) {
    // A marker on a wall counts as touched by a player that leans on the wall there.
    const double reach = bodyRadius(radius) + tolerance::overlap;
    std::vector<std::pair<double, std::uint64_t>> touched;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Sweep sweep{path[i - 1].position, path[i].position - path[i - 1].position, reach};
        const double start = path[i - 1].time;
        stage.prizeTree.forEachOver(Box::spanning(sweep.start, sweep.at(1)).grown(reach), [&](int index) {
            const Marker& marker = stage.prizes[index];
            const bool isSpent =
                (marker.gives.empty() ||
                 std::ranges::binary_search(situation.taken, static_cast<std::uint64_t>(index))) &&
                (!marker.exit || situation.finished);
            const double t = distance(sweep.start, marker.position) <= reach
                                 ? 0
                                 : timeOfImpact({{marker.position, marker.position}}, sweep);
            if (t != never && !isSpent)
                touched.emplace_back(start + (path[i].time - start) * t, index);
        });
    }
    std::ranges::sort(touched);
    for (const auto& [time, index] : touched) {
        const Marker& marker = stage.prizes[index];
        Event event{.hit = {.t = time * stepsPerSecond, .point = marker.position}, .name = marker.name};
        if (const auto place = std::ranges::lower_bound(situation.taken, index);
            !marker.gives.empty() && (place == situation.taken.end() || *place != index)) {
            situation.taken.insert(place, index);
            ++situation.keys[marker.gives];
            event.kind = Event::Kind::Take;
            events.push_back(event);
        }
        if (marker.exit && !std::exchange(situation.finished, true)) {
            event.kind = Event::Kind::Finish;
            events.push_back(event);
        }
    }
}

} // namespace carom
