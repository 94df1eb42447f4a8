#pragma once

// What a step tells of its bodies, besides where they end.

#include "motion/moving_body.h"

namespace carom {

using EventSink = std::function<void(const Event&)>;

/// A straight piece of a body's path.
struct PathSegment {
    BodyIndex body = playerBody;
    Segment path;
    double from = 0; ///< Seconds into the step.
    double to = 0;

    double timeAt(double share) const { return from + (to - from) * share; }
};

/// One leg, as a trace shows it. Velocities are in units a second.
struct LegRecord {
    enum class Kind {
        Sweep,
        Jump, ///< In push-out mode, heedless of walls.
        Push, ///< The wall `met` pushed the body out.
    };
    Kind kind = Kind::Sweep;
    Sweep wanted; ///< Up to the end of the step.
    Vec2 end;
    double left = 1; ///< The share of the step that was still to go at its start.
    Vec2 velocityBefore;
    Vec2 velocityAfter;
    std::optional<Hit> met; ///< What ended it: a wall, or else the body `other`.
    std::optional<BodyIndex> other;
};

using LegObserver = std::function<void(BodyIndex, const LegRecord&)>;

/// Sets the flag that an event of this kind stands for, if there is one.
inline void flag(Motion& motion, Event::Kind kind) {
    motion.stuck |= kind == Event::Kind::Stuck;
    motion.capped |= kind == Event::Kind::Capped;
    motion.freed |= kind == Event::Kind::Freed;
    motion.invalid |= kind == Event::Kind::Invalid;
}

} // namespace carom
