#pragma once

#include "checks/proof/rule_facts.h"

#include <carom/atlas.h>

namespace carom::proof {

/// Where the player comes into a level.
struct Entrance {
    Vec2 point;
    std::optional<Segment> stretch; ///< Of an edge: all the places of its centre, of which the point is one.
    Vec2 inward;
    double boost = 0;      ///< The most speed that the level before can have added to a jump.
    bool isBarred = false; ///< A mover stands on that edge, and the player arrives in front of it.
    bool operator==(const Entrance&) const = default;
};

/// An exit that does not end the campaign, or an open stretch of an edge.
struct Doorway {
    std::optional<std::size_t> level; ///< Absent if it leads nowhere.
    std::size_t entrance = 0;
};

/// A level of a campaign as the proof has it: played alone, with an exit beyond each open stretch of its
/// edges.
struct Site {
    Level level;
    WallId lastOwnWall = 0;
    bool hasOwnStart = false;
    std::vector<Entrance> entrances;
    std::map<ThingIndex, Vec2> edges; ///< Those exits, each with the way out of the level.
    Abroad abroad;
    bool operator==(const Site&) const = default;
};

/// All of a campaign that the proof needs. The lists are by level.
struct Chart {
    std::vector<Site> sites;
    std::vector<std::map<ThingIndex, Doorway>> doorways;
    std::vector<SharedCounters> wanted; ///< What matters as the player comes in.
    std::vector<std::size_t> loops;     ///< The same number for levels that lead to each other.
    std::vector<Problem> problems;      ///< Levels that are missing, and exits that lead nowhere.
    std::size_t firstEntrance = 0;      ///< Of the first level.
};

Chart chartOf(const Atlas& atlas, Pace& pace);
/// Fills in `wanted`, and what each site knows of the others.
void shareCounters(const Atlas& atlas, Chart& chart, Pace& pace);

} // namespace carom::proof
