#pragma once

#include "collision/geometry/span.h"
#include "motion/solver.h"
#include "play/stage.h"

namespace carom {

/// How near a body's centre must come to a zone. One that only leans on a wall is not in a zone behind that.
inline double zoneReachOf(double radius) {
    return bodyRadius(radius) - tolerance::overlap;
}
/// Whether a body with its centre there is in the zone.
bool isInZone(const Zone& zone, Vec2 centre, double radius);

/// Finds where the bodies enter and leave zones along their paths, and does what the zones do to the player.
class ZoneTracker {
public:
    struct Teleport {
        double time = 0;
        Vec2 destination;
        bool restarts = false;
    };

    /// The bodies have the radii of `state`. If the player is teleported, its paths end there, and one more
    /// stands at the destination.
    std::optional<Teleport> follow(const Stage& stage, Game::State& state, std::vector<PathSegment>& paths,
                                   std::vector<Event>& events);

private:
    struct Crossing {
        double share = 0;
        bool enters = false;
        std::uint64_t zone = 0;
    };

    void findCrossings(const Stage& stage, const Situation& situation, const PathSegment& segment,
                       double radius);
    void crossZone(const Zone& zone, Crossing last, const Segment& path, double radius);
    std::optional<Teleport> report(const Stage& stage, Game::State& state, PathSegment& segment,
                                   bool hasArrived, std::vector<Event>& events) const;

    // Kept only to spare allocations.
    std::vector<Crossing> crossings_;
    std::vector<std::uint64_t> near_;
    std::vector<Span> spans_;
};

} // namespace carom
