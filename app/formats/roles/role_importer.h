#pragma once

#include "formats/roles/entities.h"
#include "formats/roles/reading.h"
#include "formats/roles/wall_builder.h"

#include <carom/pace.h>

namespace carom {

/// Turns the tiles and objects that a reader finds into a level, by the roles of their sources. The reader
/// walks its file twice. The first time they are only counted, so that roles can be proposed.
class RoleImporter {
public:
    using TileId = std::size_t;

    /// The first reading fills the sketch.
    RoleImporter(RoleTable& roleTable, LevelBuilder& levelBuilder, Pace& workPace,
                 MapSketch* sketch = nullptr)
        : roles(roleTable), builder(levelBuilder), pace(workPace), sketch_(sketch), walls_(builder, pace) {}

    void add(ForeignThing thing, RoleTable::Sources sources);
    /// A tile as one layer uses it. It has shapes, which lie from the anchor of its cell.
    TileId defineTile(ForeignThing tile, RoleTable::Sources sources, const TileGrid& grid);
    /// A run of `count`, from the cell that has this anchor.
    void placeTiles(TileId tile, Vec2 anchor, std::size_t count);
    /// The properties of the map or of a layer, which may give the start as two numbers.
    void offerStart(const Properties& properties);
    bool hasWalls() const { return walls_.hasWalls(); }

    RoleTable& roles;
    LevelBuilder& builder;
    Pace& pace;
    ForeignFrame frame; ///< It is set before anything is added.
    std::optional<ImportedArt> art;

private:
    friend Imported importByRoles(const ReadOptions&, double, const std::function<void(RoleImporter&)>&);

    struct Tile {
        ForeignThing thing;
        std::vector<RoleTable::Id> sources;
        TileGrid grid;
        ImportRole role = ImportRole::Ignored;
        double share = 0; ///< Of the map, that one cell covers.
        WallBuilder::TileId walls = 0;
        std::size_t sort = 0; ///< In the sketch.
    };
    /// Touching tiles of one sort make one door, zone or exit.
    struct TileArea {
        ForeignThing thing;
        Outline outline;
    };

    double shareOfMap(Vec2 size) const;
    std::vector<ForeignShape> wallShapesOf(ForeignThing& thing);
    void addAs(ImportRole role, ForeignThing thing);
    void addToArea(const Tile& tile, Vec2 anchor, std::size_t count);
    void endAreas();
    /// Fills in what the plan lacks.
    void finishBuilding(ImportPlan& plan, const MapReading& reading);
    void findStart(const ImportPlan& plan, const MapReading& reading);
    /// Places the doors and the player, which need the finished walls.
    void fit(Imported& imported) const;

    MapSketch* sketch_;
    WallBuilder walls_;
    EntityList entities_;
    std::vector<Tile> tiles_;
    std::map<std::tuple<ImportRole, std::string, std::string>, TileArea> areas_; ///< By layer and type too.
    std::optional<Box> player_;
    std::optional<Vec2> namedStart_; ///< By properties: in cells or in pixels, and with y either way.
    bool isStartGuessed_ = false;
    bool keepsItsBox_ = false;
    std::vector<Entity> movers_; ///< Doors and platforms.
};

/// Calls `read` twice: to learn the file's sources, and then to build.
Imported importByRoles(const ReadOptions& options, double firstShare,
                       const std::function<void(RoleImporter&)>& read);

/// Calls `read` once.
ProjectSigns signsOf(const std::function<void(RoleImporter&)>& read);

QString noteOnMadeUpStart();

} // namespace carom
