#pragma once

#include "formats/doom/locks.h"
#include "formats/doom/moving_floors.h"

#include <carom/world.h>

namespace carom::doom {

/// Makes a level of a map's lines and sectors. Whatever Carom cannot express is left open, so the level
/// allows at least as much walking as the map does.
class GeometryBuilder {
public:
    /// The arguments must outlive it.
    GeometryBuilder(const DoomMap& map, WadGame game, LevelBuilder& builder, Pace& pace);
    void run();

private:
    /// What opens a sector's ceiling.
    struct Door {
        std::set<std::string> keys; ///< That open it at a touch. Empty text is none.
        bool hasSwitch = false;
    };

    // Walls, doors and floors, in geometry.cpp.
    void noteAction(const Linedef& line, const LineAction& action);
    bool isDoor(SectorIndex sector) const;
    double ceilingOf(SectorIndex sector) const;
    double heightAt(const Linedef& line) const;
    void addWall(Wall wall, const char* layer, const char* color = "");
    void addLine(const Linedef& line);
    void addDoor(SectorIndex sector);
    void addFloors();

    // Zones, in triggers.cpp.
    void addZone(Zone zone, const char* layer);
    void addSectorZones();
    void addKeyZones();
    void addTrigger(const Linedef& line, const LineAction& action);
    void addSwitch(const Linedef& line, const LineAction& action);
    Polygon reachOf(const Linedef& line, const LineAction& action) const;
    std::optional<Vec2> lineDestinationOf(const Linedef& line, const LineAction& action);
    std::optional<Vec2> destinationOf(const LineAction& action);
    static std::string switchOf(int tag) { return "switch " + std::to_string(tag); }

    const DoomMap& map_;
    WadGame game_;
    LevelBuilder& builder_;
    Pace& pace_;
    Sectors sectors_;
    Locks locks_;
    MovingFloors floors_;
    std::map<SectorIndex, Door> doors_;
    std::map<const Linedef*, std::string>
        switchKeys_;           ///< That each switch of a door needs, or an empty text.
    std::set<int> switched_;   ///< The tags of doors that wait for a switch.
    std::set<int> switchTags_; ///< Of all doors that have one.
    std::map<int, std::vector<const Linedef*>> linesById_;
    std::map<std::pair<int, int>, std::optional<Vec2>> destinations_;
    std::set<SectorIndex> liftedSectors_; ///< Each has a mover, whose id is 1 more.
    World solidLines_;                    ///< Those that no shot passes.
    WallId lastWall_ = 0;
};

} // namespace carom::doom
