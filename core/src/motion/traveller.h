#pragma once

#include "motion/scenery.h"

namespace carom {

/// A body on its way through one step, leg by leg.
struct Traveller {
    enum class Kind : std::uint8_t {
        Ball,
        Slider, ///< A player or an enemy that wants one velocity, and slides along what it meets.
        Runner, ///< A platformer.
    };

    Chord chord;      ///< The present leg, as far as it was planned. Under a force it stands for a parabola.
    Obstruction stop; ///< Where that leg ends.
    Vec2 velocity;    ///< At the leg's start. A slider's is the one that it wants.
    Vec2 acceleration;
    Vec2 shove;       ///< Added to a ball's travel, to part it from those that it overlaps.
    double flown = 0; ///< About the length of its last leg.
    double mass = 1;
    double bounce = 1;
    BodyIndex body = 0;
    std::uint32_t leg = 0; ///< Counts its legs, and so tells what was foreseen for an earlier one.
    int stalls = 0;        ///< Legs in a row that went next to nowhere.
    int strikes = 0;       ///< By things that came towards it.
    int meetings = 0;      ///< With other balls.
    int rank = 0;          ///< It gives way to a body of a higher one. Balls have 0.
    int guide = -1;        ///< Its place among the step's lane guides.
    Kind kind = Kind::Ball;
    bool asleep = false;
    bool held = false;     ///< It stays where it is for the rest of the step, and all else stops at it.
    bool pinned = false;   ///< It has no room to give way to other bodies.
    bool straight = false; ///< Its velocity has all of this step's forces in it already.
    bool watchesMovers = false;
    bool restless = false; ///< It has touched something that moves, or may move, by itself.
};

/// How a body goes on from a stop.
struct Heading {
    Vec2 velocity;
    Vec2 travel; ///< Along the chord.
    Vec2 acceleration;
    double seconds = 0; ///< For which this holds.
};

/// Units a second. Under gravity, bodies that close on each other more slowly lean, and do not strike.
inline double leaningSpeed(const Physics& physics) {
    return 2 * length(physics.gravity) * stepSeconds;
}

} // namespace carom
