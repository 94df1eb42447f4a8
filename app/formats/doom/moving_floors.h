#pragma once

#include "formats/doom/sectors.h"
#include "formats/doom/specials.h"

namespace carom::doom {

/// What becomes of the floors that lines move. A mover has one far end, so a floor that can be sent to
/// several heights becomes a lift that passes them all.
class MovingFloors {
public:
    struct Motion {
        double rest = 0;
        Mover mover; ///< It has yet to get its floors and its id.
    };

    /// The arguments must outlive it.
    MovingFloors(const DoomMap& map, const Sectors& sectors, Pace& pace)
        : map_(map), sectors_(sectors), pace_(pace) {}

    /// Of a line that moves floors.
    void note(const Linedef& line, const LineAction& action);
    /// Call it after the last line.
    void settle();

    /// Null for a sector that stands still.
    const Motion* motionOf(SectorIndex sector) const;
    /// The sectors whose movers the line sets going, or gives their key.
    std::vector<SectorIndex> movedBy(const Linedef& line) const;

private:
    /// What the lines that are alike do to one sector.
    struct Order {
        FloorMove move;
        std::optional<double> height;                       ///< Where the move does not tell.
        const std::vector<const Linedef*>* lines = nullptr; ///< Null if a boss's death or a script gives it.
    };

    void noteStairs(SectorIndex first, const Order& order);
    void noteDonut(SectorIndex pillar, const Order& order);
    /// Of the orders. With `afterOthers`, each neighbour may be wherever its own orders take it.
    std::set<double> targetsOf(SectorIndex sector, bool afterOthers) const;
    std::optional<Motion> motionFor(SectorIndex sector, const std::set<double>& targets) const;
    bool isWorkedFromAfar(SectorIndex sector) const;

    const DoomMap& map_;
    const Sectors& sectors_;
    Pace& pace_;
    std::map<std::tuple<LineAction::Kind, int, FloorMove, int>, std::vector<const Linedef*>> alike_;
    std::map<SectorIndex, std::vector<Order>> orders_;
    std::map<SectorIndex, std::set<double>> firstTargets_;
    std::map<SectorIndex, Motion> motions_;
    std::multimap<const Linedef*, SectorIndex> moved_;
};

} // namespace carom::doom
