#pragma once

#include "checks/space/escape/sight.h"
#include "checks/space/escape/stops.h"
#include "checks/space/escape/walker.h"

namespace carom {

/// A* from stop to stop. A stop first tries only its nearest neighbours, and a leg is tested only when its
/// turn comes. When no leg is left, the stops reached so far look farther.
///
/// A search that grows long puts off what the stops' passages say is of no use, and comes back to that only
/// when nothing else is left. A maze then costs its solution, and not its dead ends.
class EscapeSearch {
public:
    using Index = Stops::Index;

    /// It refers to all but `landmarks`, which are stops that every other tries to walk straight to.
    EscapeSearch(const Barrier& barrier, Stops& stops, std::vector<Index> landmarks, Pace& pace);

    struct Outcome {
        std::vector<Vec2> route;      ///< The start alone, if there is no way.
        std::vector<Index> landmarks; ///< The last few of its stops that only a far look found.
    };
    Outcome run();

private:
    static constexpr Index exitCount = 4;

    struct Visit {
        double walked = 0;
        Index previous = 0;
        Index detours = 0; ///< How many in a row lead here.
        Index lastLook = 0;
        bool reached = false;
        bool foundFromAfar = false;
    };
    struct Stride {
        double estimate = 0;
        Index from = 0;
        Index to = 0; ///< A side of the level, or `exitCount` plus a stop.
        bool operator<(const Stride& other) const { return estimate > other.estimate; }
    };
    /// Work that was put off: a leg or, with `to` equal to `from`, setting out from a stop. The shallowest
    /// comes first, and of those the one farthest along the way, where the search has just run dry.
    struct Detour {
        Index depth = 0;
        double walked = 0;
        Index from = 0;
        Index to = 0;
        bool operator<(const Detour& other) const {
            return std::pair(other.depth, walked) < std::pair(depth, other.walked);
        }
    };
    struct Look {
        double turn = 0;
        Index from = 0;
        std::size_t neighbours = 0;
        bool skipsHidden = false; ///< Far quicker among many walls, but it may overlook a slit.
        bool operator<(const Look& other) const { return turn > other.turn; }
    };
    struct Looks {
        std::priority_queue<Look> waiting;
        std::size_t work = 0; ///< The walls that those before them have met.
    };

    Visit& visitOf(Index stop);
    bool isLong() const;
    Vec2 exitFrom(Index stop, Index side) const;
    void offerLeg(Index from, Index to, Vec2 end);
    void tryLeg(Index from, Index to, Index detours);
    bool goesOnRoundCorner(Index stop);
    void aimForHoles();
    void setOut(Index stop);
    void lookFarther();
    std::size_t lookAround(const Look& look);
    std::size_t offerLegsTo(Index corner, Index from, const Sight& sight);
    Outcome outcomeAt(Index stop, Vec2 exit);

    const Barrier& barrier_;
    Stops& stops_;
    std::vector<Index> landmarks_;
    Pace& pace_;
    Walker walker_;
    Box outside_;
    std::vector<Visit> visits_;
    std::priority_queue<Stride> legs_;
    std::priority_queue<Detour> detours_;
    Looks quickLooks_; ///< Those that skip what seems hidden.
    Looks fullLooks_;
    Index lookNumber_ = 0;
    std::size_t arrivals_ = 0;
    bool aimedForHoles_ = false;
    bool lookedFar_ = false; ///< Since the last arrival.
};

} // namespace carom
