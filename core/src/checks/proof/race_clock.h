#pragma once

#include "checks/proof/rule_model.h"

namespace carom::proof {

/// Tells by how much the player is surely too late for something that is pending. It takes the shortest way
/// at the player's full speed, and allows for each mover that could push it along.
class RaceClock {
public:
    /// Both must outlive it.
    RaceClock(const AreaMap& map, Budget& budget);

    /// In steps, for getting to the target, which may lie at a gate. Not above 0 if it may be in time.
    double lateness(const Pending& pending, GateIndex gate, Box target, const RuleModel& model);

private:
    Box boundsOfOrigin(int origin) const;
    double walkTo(GateIndex gate, std::size_t origin, double allowed);
    double pushAround(const Box& area, GateIndex but) const;

    const AreaMap& map_;
    Budget& budget_;
    double stride_;              ///< Infinite where nothing is known of it.
    std::vector<Box> ranges_;    ///< By mover.
    std::vector<double> pushes_; ///< By mover: how far it can take the player.
    BoxTree movers_;
    std::map<std::pair<GateIndex, std::size_t>, double> walks_;
};

} // namespace carom::proof
