#pragma once

#include "checks/space/escape/depth_buffer.h"
#include "checks/space/escape/leg_tester.h"
#include "checks/space/escape/waypoints.h"

#include <carom/pace.h>

namespace carom {

/// Lazy weighted A* over the visibility graph of the waypoints, to any side of the level. A leg is tested
/// only when its turn comes. A waypoint first scans only its nearest walls for neighbours, and those reached
/// so far scan farther when no leg is left.
///
/// A search that grows long puts off the legs into dead ends, and comes back to them only when nothing else
/// is left. A maze then costs its solution. The Navigator cannot take its place: docs/algorithms.md says why.
class EscapeSearch {
public:
    using Index = Waypoints::Index;

    /// The arguments must outlive it, except `targets`: waypoints that every other tries to walk straight to.
    EscapeSearch(const Barrier& barrier, Waypoints& waypoints, std::vector<Index> targets, Pace& pace);

    struct Outcome {
        std::vector<Vec2> route;    ///< The start alone, if there is no way.
        std::vector<Index> targets; ///< The last few of its waypoints that only a far scan found.
    };
    Outcome run();

private:
    static constexpr Index exitCount = 4;

    struct Visit {
        double walked = 0;
        Index previous = 0;
        Index detours = 0; ///< How many in a row lead here.
        Index lastScan = 0;
        bool reached = false;
        bool foundFromAfar = false;
    };
    struct Leg {
        double estimate = 0;
        Index from = 0;
        Index to = 0; ///< A side of the level, or `exitCount` plus a waypoint.
        bool operator<(const Leg& other) const { return estimate > other.estimate; }
    };
    /// Work that was put off: a leg or, with `to` equal to `from`, setting out from a waypoint. The
    /// shallowest comes first, and of those the one farthest along the way, where the search has just run
    /// dry.
    struct Detour {
        Index depth = 0;
        double walked = 0;
        Index from = 0;
        Index to = 0;
        bool operator<(const Detour& other) const {
            return std::pair(other.depth, walked) < std::pair(depth, other.walked);
        }
    };
    struct Scan {
        double priority = 0;
        Index from = 0;
        std::size_t neighbours = 0;
        bool skipsHidden = false; ///< Far quicker among many walls, but it may overlook a slit.
        bool operator<(const Scan& other) const { return priority > other.priority; }
    };
    struct ScanQueue {
        std::priority_queue<Scan> waiting;
        std::size_t work = 0; ///< The walls that those before them have met.
    };

    Visit& visitOf(Index waypoint);
    bool isLong() const;
    Vec2 exitFrom(Index waypoint, Index side) const;
    void offerLeg(Index from, Index to, Vec2 end);
    void tryLeg(Index from, Index to, Index detours);
    bool goesOnRoundCorner(Index waypoint);
    void aimForHoles();
    void expand(Index waypoint);
    void scanFarther();
    std::size_t scanAround(const Scan& scan);
    std::size_t offerLegsTo(Index corner, Index from, const DepthBuffer& depths);
    Outcome outcomeAt(Index waypoint, Vec2 exit);

    const Barrier& barrier_;
    Waypoints& waypoints_;
    std::vector<Index> targets_;
    Pace& pace_;
    LegTester tester_;
    Box outside_;
    std::vector<Visit> visits_;
    std::priority_queue<Leg> legs_;
    std::priority_queue<Detour> detours_;
    ScanQueue quickScans_; ///< Those that skip what seems hidden.
    ScanQueue fullScans_;
    Index scanNumber_ = 0;
    std::size_t arrivals_ = 0;
    bool aimedForHoles_ = false;
    bool scannedFar_ = false; ///< Since the last arrival.
};

} // namespace carom
