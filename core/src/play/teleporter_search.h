#pragma once

#include "paths/navigator.h"

namespace carom {

/// Finds the player's paths among zones that move it: round those that restart it, and through teleporters
/// where that is shorter.
class TeleporterSearch {
public:
    /// The navigator must outlive the search, which sets its obstacles.
    explicit TeleporterSearch(Navigator& navigator) : navigator_(navigator) {}

    /// One that has no `teleport` restarts the player.
    void setZones(std::vector<Zone> zones);
    Path find(Vec2 start, Vec2 goal, double radius, std::size_t mostPortals);

private:
    static constexpr std::size_t noSource = ~std::size_t{0};

    /// Where a walk begins: the path's start, or where a teleporter puts the player.
    struct Source {
        Vec2 position;
        const Zone* teleporter = nullptr;
        double cost = Box::infinity; ///< Of the shortest known path from here to the goal.
        Vec2 target;                 ///< Where that path's first walk ends.
        std::size_t next = noSource; ///< Of the teleporter there.
        bool isSettled = false;
    };

    void listSources(Vec2 start);
    void placeOutlines();
    std::vector<Vec2> entrancesOf(const Zone& zone) const;
    bool isEntrance(const Zone& zone, Vec2 point) const;
    void relax(Vec2 target, std::size_t next);
    Path trace();

    Navigator& navigator_;
    std::vector<Zone> zones_;
    std::vector<std::optional<bool>> isOneWay_; ///< Each zone's outline, once it has been placed.

    // Of the present search.
    double radius_ = 0;
    std::size_t mostPortals_ = 0;
    std::size_t walks_ = 0;
    bool isPastLimit_ = false;
    std::vector<Source> sources_; ///< The first is the start.
};

} // namespace carom
