#pragma once

#include "formats/roles/map_sketch.h"

namespace carom {

/// A map's sketch with the roles that its sources have now, and how well that works as a level.
class MapReading {
public:
    /// Both must outlive it.
    MapReading(const MapSketch& sketch, const RoleTable& roles);

    /// High if things stand on the solids and not in them, and the start is joined to them.
    double merit() const;
    /// Above 0 if it looks like a side view.
    double sideView() const;
    bool isFree(Vec2 point) const;
    /// For a map that names no start: a thing of which there is only one, or in a side view the first ground
    /// on the left.
    std::optional<Vec2> likelyStart(bool isSideView) const;

private:
    using Cell = MapSketch::Cell;
    enum class Fill : std::uint8_t { Free, Ledge, Solid };
    /// Something that moves or is touched, and so is not meant to be in a wall.
    struct Actor {
        Box bounds;
        double weight = 1;
        bool isStart = false;
        bool isLone = false; ///< It is the only one of its sort, and nothing says what it is.
    };

    void findActors();
    void flood();
    Fill fillAt(int column, int row) const;
    Fill fillAt(Vec2 point) const;
    /// Whether something solid lies just beyond the side of its bounds that faces this way.
    bool leansOn(const Actor& actor, Vec2 way) const;
    double shareOfActors(const std::function<bool(const Actor&)>& which) const;
    /// A point that marks feet lies on the ground itself.
    Vec2 heartOf(const Actor& actor) const;
    double signOfSurfaces() const;
    double signOfScenery() const;

    const MapSketch& sketch_;
    const RoleTable& roles_;
    std::vector<Fill> fills_;
    std::vector<bool> isReached_;
    std::vector<Cell> reached_; ///< From the start, or else the largest free region.
    std::vector<Actor> actors_;
};

/// Mends the walls that names have proposed, by trying other readings. Returns what this map alone says.
ProjectSigns proposeWalls(const MapSketch& sketch, RoleTable& roles, const ProjectSigns& others);
/// For a side view: makes walls of the things of a class that says nothing, if all are flat and some hang in
/// the air.
void proposeLedges(const MapSketch& sketch, RoleTable& roles);

} // namespace carom
