#pragma once

// What sets movers going: buttons, touches, and the keys that the player takes.

#include "motion/solver.h"
#include "play/stage.h"

namespace carom {

/// Before a step. `mayRun` gets a 1 for each mover that is not locked.
void triggerMovers(const Stage& stage, Situation& situation, const Input& input,
                   std::vector<std::uint8_t>& mayRun);
/// The player has touched this wall. If it is a door that the player can open, it opens from the next step
/// on.
void touchMover(const Stage& stage, Situation& situation, WallId wall);
/// Exits are for the player or, where there is none, for the balls.
inline bool mayFinish(BodyIndex body, const Bodies& bodies) {
    return bodies.player ? body == playerBody : body >= 0;
}
/// Such a body has touched a marker or a zone, which has this `place` in Situation::taken. `event` has the
/// body, the time and the name. Only the player takes keys.
void touchSensor(const std::string& gives, bool exit, std::uint64_t place, Situation& situation, Event event,
                 std::vector<Event>& events);
/// Takes the keys, and finds the exits, among the markers that were touched along the paths.
void touchSensors(const Stage& stage, const Colliders& colliders, Game::State& state,
                  std::span<const PathSegment> paths, std::vector<Event>& events);

/// How near a body's centre must come to a marker. One on a wall counts as touched by a player that leans
/// on the wall there.
inline double markerReachOf(double radius) {
    return bodyRadius(radius) + tolerance::overlap;
}

} // namespace carom
