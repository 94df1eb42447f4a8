#pragma once

#include "motion/movers/mover_set.h"

#include <carom/game.h>

namespace carom {

/// What a game needs of its level, apart from the world and the bodies. It never changes.
class Stage : public std::enable_shared_from_this<Stage> {
public:
    Stage(const Level& level, const World& world);

    Physics physics;
    MoverSet movers;
    std::vector<Marker>
        sensors; ///< The markers that do something when touched. Each has its `radius` filled in.
    BoxTree sensorTree;
    std::vector<Marker> enemies;
    std::vector<Zone> zones;
    BoxTree zoneTree;
    std::optional<Vec2> start; ///< The player's.

    std::shared_ptr<const MoverSet> sharedMovers() const { return {shared_from_this(), &movers}; }
    /// In Situation::taken, where the sensors come first.
    std::uint64_t placeOfZone(std::size_t zone) const { return sensors.size() + zone; }
    Situation firstSituation() const;
    /// What becomes here of a situation on another stage. Things are known by their ids.
    Situation carriedOver(const Situation& situation, const Stage& from) const;
};

inline void dropEnemies(Situation& situation) {
    situation.withoutEnemies = true;
    situation.enemies.clear();
    std::erase_if(situation.stays, [](const Stay& stay) { return isEnemy(stay.body); });
}

inline bool isSensor(const Marker& marker) {
    return marker.exit || !marker.gives.empty();
}

inline bool holds(const Input& input, std::string_view button) {
    return std::ranges::find(input.buttons, button) != input.buttons.end();
}

inline const Stage& stageOf(const Game& game) {
    return *game.stage_;
}

} // namespace carom
