#pragma once

// What sets movers going: buttons, touches, and the keys that the player takes.

#include "motion/traffic.h"
#include "play/stage.h"

namespace carom {

/// Before a step. `mayRun` gets a 1 for each mover that is not locked.
void triggerMovers(const Stage& stage, Situation& situation, const Input& input,
                   std::vector<std::uint8_t>& mayRun);
/// The player has touched this wall. If it is a door that the player can open, it opens from the next step
/// on.
void touchMover(const Stage& stage, Situation& situation, WallId wall);
/// The player has touched a marker or a zone, which has this `place` in Situation::taken. `event` has the
/// time and the name.
void takePrize(const std::string& gives, bool exit, std::uint64_t place, Situation& situation, Event event,
               std::vector<Event>& events);
/// Takes the keys, and finds the exits, among the markers that the player's circle touched along its treads.
void takePrizes(const Stage& stage, Situation& situation, std::span<const Traffic::Tread> treads,
                double radius, std::vector<Event>& events);

/// How near the player's centre must come to a marker. One on a wall counts as touched by a player that leans
/// on the wall there.
inline double markerReachOf(double radius) {
    return bodyRadius(radius) + tolerance::overlap;
}

} // namespace carom
