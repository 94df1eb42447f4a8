#pragma once

#include "formats/roles/cast_list.h"
#include "formats/roles/masonry.h"
#include "formats/roles/role_book.h"

namespace carom {

/// What a reader knows of its map as a whole.
struct ForeignFrame {
    Box area; ///< Empty if it has no edge.
    Vec2 cellSize{32, 32};
    /// Its shapes are lines that are kept as they were drawn. Otherwise they are solids, and its edge is
    /// likely to be a wall.
    bool isDrawing = false;
};

/// Turns what a reader finds into a level, by the roles of each thing's sources.
class Furnisher {
public:
    using Sources = std::span<const RoleBook::Id>;

    Furnisher(RoleBook& roleBook, LevelBuilder& levelBuilder, Pace& workPace)
        : book(roleBook), builder(levelBuilder), pace(workPace), masonry_(builder, pace) {}

    /// In the first reading these two only tally sources, and in the second they build.
    void add(ForeignThing thing, Sources sources);
    /// `count` cells side by side. `what` has no place.
    void addCells(const Box& cells, std::size_t count, const ForeignThing& what, Sources sources);

    RoleBook& book;
    LevelBuilder& builder;
    Pace& pace;
    ForeignFrame frame; ///< It is set before anything is added.
    std::optional<ImportedArt> art;
    bool makesUpStart = true; ///< For a map that has no player.

private:
    friend Imported importByRoles(const ReadOptions&, double, const std::function<void(Furnisher&)>&);
    /// Touching cells of one sort make one door, zone or exit.
    struct Patch {
        ForeignThing what;
        Outline outline;
    };

    Wall styleOf(const ForeignThing& thing, ImportRole role);
    void addAs(ImportRole role, ForeignThing thing);
    void endPatches();
    /// Fills in what the plan lacks.
    void finishBuilding(ImportPlan& plan);
    void fit(Imported& imported) const;

    Masonry masonry_;
    CastList cast_;
    std::map<std::tuple<ImportRole, std::string, std::string>, Patch> patches_;
    std::optional<Box> player_;
    std::vector<CastList::Door> doors_;
};

/// Calls `read` twice: to learn the file's sources, and then to build. `options` has a plan.
Imported importByRoles(const ReadOptions& options, double firstShare,
                       const std::function<void(Furnisher&)>& read);

} // namespace carom
