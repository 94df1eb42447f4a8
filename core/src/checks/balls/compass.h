#pragma once

#include "checks/balls/ball_reach.h"
#include "checks/balls/ball_rules.h"
#include "checks/balls/distance_field.h"

namespace carom::balls {

/// Where the balls of one sort should go next.
struct Bearing {
    std::vector<Vec2> goals;
    DistanceField field;

    /// Where no way leads to a goal, it is more than any way's length.
    double distanceFrom(Vec2 point) const;
};

/// How near a game is to its finish. Less is better.
struct Prospect {
    double undone = 0;   ///< Of the errands. It is -1 once a ball has an open way to a hole.
    double distance = 0; ///< From the nearest goal, of the ball that is best placed.

    bool operator<(const Prospect& other) const {
        return std::pair(undone, distance) < std::pair(other.undone, other.distance);
    }
};

/// A ball that has somewhere to go.
struct Lead {
    BodyIndex ball = 0;
    const Bearing* bearing = nullptr;
    double distance = 0;
    bool finishes = false;
};

/// Tells a search which way to go: to a hole if a way is open, and else to the nearest thing that helps.
class Compass {
public:
    /// All must outlive it. With a `goal`, that place is the only one.
    Compass(const Survey& survey, const BallReach& reach, const Errands& errands, proof::Budget& budget,
            std::optional<Vec2> goal = {});

    /// The best placed first.
    std::vector<Lead> leadsOf(const Game& game);
    Prospect prospectOf(const Game& game);

private:
    /// Null if there is no goal.
    const Bearing* bearingOf(const Game& game, Sorts sort, bool finishing);
    Bearing& addBearing(std::vector<ThingIndex> goals, std::vector<std::size_t> shut);
    void addZone(const Zone& zone);
    std::vector<Segment> wallsOf(const Mover& mover) const;

    const Survey& survey_;
    const Errands& errands_;
    proof::Budget& budget_;
    std::optional<Vec2> goal_;
    double radius_;
    DistanceField ground_; ///< With all that never changes.
    /// By their goals, and the movers that stand in the way.
    std::map<std::pair<std::vector<ThingIndex>, std::vector<std::size_t>>, Bearing> bearings_;
};

} // namespace carom::balls
