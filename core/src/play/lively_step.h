#pragma once

#include "motion/crowd/pile.h"
#include "motion/traffic.h"
#include "play/enemies/pursuit.h"
#include "play/zone_watch.h"

namespace carom {

/// What a game keeps from step to step only to spare allocations, and the courses of its movers in the last
/// step.
struct Workspace {
    MoverTracks tracks;
    Traffic traffic;
    Pile pile;
    ZoneWatch zones;
    Pursuit pursuit;
    std::vector<Traffic::Tread> treads;
    std::vector<std::uint8_t> flags;
    const Traffic::Observer* observer = nullptr; ///< Is told of each leg. May be null.
};

inline Workspace& workspaceOf(Game& game) {
    return *game.workspace_;
}

/// One step of a game that is not plain, with the input that the state has.
void playLivelyStep(const Stage& stage, const World& world, Game::State& state, Workspace& workspace,
                    std::vector<Event>& events);

/// Fills in a new traveller. Returning one would copy it, at a third of the cost of a ball's whole step.
void describeBall(Traveller& traveller, const Ball& ball, BodyIndex body);
/// With the flags that the body's events stand for.
Motion motionOf(BodyIndex body, Vec2 position, Vec2 velocity, std::span<const Event> events);

} // namespace carom
