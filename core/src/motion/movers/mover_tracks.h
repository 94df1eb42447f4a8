#pragma once

#include "motion/movers/mover_set.h"

#include <carom/game.h>

namespace carom {

/// Times within a step are in seconds from its start.
inline constexpr double stepSeconds = 1.0 / stepsPerSecond;

/// The states must outlive it.
inline FloorSet::Progresses progressesIn(std::span<const MoverState> states) {
    return [states](MoverIndex mover) { return states[mover].progress; };
}

/// A time in which a mover goes at one rate, or stands.
struct MoverInterval {
    const Mover* mover = nullptr;
    double from = 0;
    double to = stepSeconds;
    double start = 0; ///< Its progress at `from`, laps included.
    double rate = 0;  ///< Progress a second.
    Vec2 course;      ///< How far the pivot would go in a progress of 1.

    double progressAt(double time) const { return start + rate * (time - from); }
    Placement placementAt(double time) const { return placementOf(*mover, progressAt(time)); }
    /// The pivot's velocity.
    Vec2 drift() const { return course * rate; }
    /// Radians a second, anticlockwise on screen.
    double spin() const;
    /// Of a point that goes along with the mover.
    Vec2 velocityAt(Vec2 point, const Placement& now) const {
        return drift() + leftOf(point - now.shift - now.pivot) * spin();
    }
    /// The most that a point which flies straight seems to accelerate, to someone who rides the mover. The
    /// two parts are the centrifugal and the Coriolis acceleration.
    double swerveOf(double distanceToPivot, Vec2 velocity) const {
        return std::abs(spin()) * (std::abs(spin()) * distanceToPivot + 2 * distance(velocity, drift()));
    }
};

/// Where each mover is at each moment of one step.
class MoverTracks {
public:
    /// Each stands where its state says.
    void stand(std::span<const Mover> movers, std::span<const MoverState> states);
    /// Sends each on its way for a step, and leaves in `states` where that ends. A mover that goes to and fro
    /// by itself, or loops, does so only if `mayRun` has a 1 for it.
    void plan(std::span<const Mover> movers, std::span<MoverState> states,
              std::span<const std::uint8_t> mayRun);
    /// It has no room, and stands for the rest of the step. Its state is changed to match.
    void stop(MoverIndex mover, double time, MoverState& state);

    /// The one that goes on from `time`, or else the last.
    MoverInterval intervalAt(MoverIndex mover, double time) const;
    /// At the end of the step, or at its start.
    FloorSet::Progresses progresses(double time = stepSeconds) const {
        return [this, time](MoverIndex mover) { return intervalAt(mover, time).progressAt(time); };
    }
    bool movesAfter(MoverIndex mover, double time) const { return time < tracks_[mover].movesUntil; }
    bool isHidden(MoverIndex mover) const { return tracks_[mover].hidden; }
    void setHidden(MoverIndex mover, bool hidden) { tracks_[mover].hidden = hidden; }
    bool anyMoves() const { return anyMoves_; }

private:
    struct Track {
        const Mover* mover = nullptr;
        double start = 0;
        double movesUntil = 0;
        /// Its intervals follow each other, and cover the step. Most movers stand, and have none.
        std::uint32_t first = standing;
        bool hidden = false;
    };
    static constexpr std::uint32_t standing = std::numeric_limits<std::uint32_t>::max();

    void planShuttle(Track& track, MoverState& state);
    void planLoop(Track& track, MoverState& state);
    void add(Track& track, const MoverInterval& interval);

    std::vector<Track> tracks_;
    std::vector<MoverInterval> intervals_;
    bool anyMoves_ = false;
};

} // namespace carom
