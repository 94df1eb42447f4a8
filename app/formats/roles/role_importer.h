#pragma once

#include "formats/roles/entities.h"
#include "formats/roles/role_table.h"
#include "formats/roles/wall_builder.h"

#include <carom/pace.h>

namespace carom {

/// Turns the tiles and objects that a reader finds into a level, by the roles of their sources. The reader
/// walks its file twice. The first time they are only counted, so that roles can be proposed.
class RoleImporter {
public:
    using TileId = std::size_t;

    RoleImporter(RoleTable& roleTable, LevelBuilder& levelBuilder, Pace& workPace)
        : roles(roleTable), builder(levelBuilder), pace(workPace), walls_(builder, pace) {}

    void add(ForeignThing thing, RoleTable::Sources sources);
    /// A tile as one layer uses it. It has shapes, which lie from the anchor of its cell.
    TileId defineTile(ForeignThing tile, RoleTable::Sources sources, const TileGrid& grid);
    /// A run of `count`, from the cell that has this anchor.
    void placeTiles(TileId tile, Vec2 anchor, std::size_t count);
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
    void finishBuilding(ImportPlan& plan);
    /// Places the doors and the player, which need the finished walls.
    void fit(Imported& imported) const;

    WallBuilder walls_;
    EntityList entities_;
    std::vector<Tile> tiles_;
    std::map<std::tuple<ImportRole, std::string, std::string>, TileArea> areas_; ///< By layer and type too.
    std::optional<Box> player_;
    std::vector<Entity> doors_;
};

/// Calls `read` twice: to learn the file's sources, and then to build.
Imported importByRoles(const ReadOptions& options, double firstShare,
                       const std::function<void(RoleImporter&)>& read);

QString noteOnMadeUpStart();

} // namespace carom
