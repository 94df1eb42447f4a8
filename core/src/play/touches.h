#pragma once

// Where bodies come to touch zones, markers, movers and enemies, and where they leave them.

#include "collision/geometry/span.h"
#include "motion/step_output.h"
#include "play/stage.h"

namespace carom {

/// How near a body's centre must come to a zone. One that only leans on a wall is not in a zone behind that.
inline double zoneReachOf(double radius) {
    return bodyRadius(radius) - tolerance::overlap;
}
/// The same for a marker. One on a wall counts as touched by a player that leans on the wall there.
inline double markerReachOf(double radius) {
    return bodyRadius(radius) + tolerance::overlap;
}
/// Whether a body with its centre there is in the zone.
bool isInZone(const Zone& zone, Vec2 centre, double radius);

struct Touch {
    double t = 0; ///< The share of the step that has gone.
    BodyIndex body = playerBody;
    ThingIndex thing = noThing;
    bool enters = true;      ///< Or else it leaves.
    bool bodily = false;     ///< As in Touching.
    bool isOnPath = false;   ///< It is of a zone or a marker, and so has the members below.
    bool startsPath = false; ///< The body was there already when it set out.
    Vec2 centre;             ///< The body's.
    Vec2 justBeyond;         ///< A hair farther along, where rounding cannot take the touch back.
    Vec2 velocity;
};

/// Finds the touches of zones and markers along the bodies' paths. What it keeps only spares work.
class TouchFinder {
public:
    /// Appends them, in time order for each body. `walls` hide markers.
    void append(const Stage& stage, const Game::State& state, const Colliders& walls,
                std::span<PathSegment> paths, std::vector<Touch>& touches);
    /// Those of a body that has just been put where it is.
    void appendArrival(const Stage& stage, const Game::State& state, const Colliders& walls, BodyIndex body,
                       double time, std::vector<Touch>& touches);
    /// Whether the segment is known to be far from every zone and marker.
    bool isInTheClear(const PathSegment& segment, double radius) const {
        const std::size_t slot = slotOf(segment.body);
        if (slot >= neighbourhoods_.size())
            return false;
        const Neighbourhood& own = neighbourhoods_[slot];
        return radius == own.radius && own.clear.contains(segment.path.from) &&
               own.clear.contains(segment.path.to);
    }
    /// Call it when the stage changes.
    void forget() { neighbourhoods_.clear(); }

private:
    /// The sensors round where a body has lately been, as in a Verlet list.
    struct Neighbourhood {
        Box area;
        std::vector<int> sensors; ///< All that overlap the area.
        Box clear;                ///< Where the centre of a body of this radius is far from them all.
        double radius = 0;
    };
    class Walk;

    static std::size_t slotOf(BodyIndex body) { return body >= 0 ? 2 * body + 1 : 2 * (playerBody - body); }
    void findNear(const Stage& stage, const PathSegment& segment, double radius);

    std::vector<Neighbourhood> neighbourhoods_; ///< By `slotOf`.
    std::vector<ThingIndex> inside_;            ///< Sorted. What the body in hand is in by now.
    std::vector<ThingIndex> near_;
    std::vector<Span> spans_;
};

/// Appends the touches of movers and enemies that a step's events tell of, and the ends of those that have
/// not gone on. `floor` is what the player stands on, or 0.
void appendContactTouches(const Stage& stage, const Game::State& state, std::span<const Event> events,
                          WallId floor, std::vector<Touch>& touches);
/// Appends the end of each touch that the body has.
void appendLeavingAll(const Stage& stage, const Game::State& state, BodyIndex body, double time,
                      std::vector<Touch>& touches);

} // namespace carom
