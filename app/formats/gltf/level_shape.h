#pragma once

#include "formats/gltf/trapezoids.h"
#include "raycaster/relief.h"

#include <unordered_map>

namespace carom {

/// An upright rectangle, which faces the left of its line.
struct UprightFace {
    Segment line;
    raycaster::WallHeights heights;
};

/// A level's planes and faces at their heights, as the first-person view has them, with its movers at rest.
class LevelShape {
public:
    struct OfFloor {
        std::vector<FloorQuad> area; ///< Where no later floor counts.
        /// A lift's reach down so far that they leave no gap wherever it is.
        std::vector<UprightFace> risers;
        std::vector<UprightFace> lintels;
    };

    /// The level must outlive it. `ground` is where there is ground at 0, unless a floor is there.
    LevelShape(const Level& level, std::vector<FloorQuad> ground, Pace& pace);

    /// `noFloor` gives the ground.
    const OfFloor& of(FloorIndex floor) const { return floors_[floor + 1]; }
    /// One for each part that has other heights.
    std::vector<UprightFace> facesOf(const Wall& wall) const;
    raycaster::FloorBeside floorAt(Vec2 point) const { return beside(map_.floorAt(point)); }
    /// That of the highest floor that a circle overlaps.
    double heightUnder(Vec2 centre, double radius) const;
    const std::vector<const Mover*>& liftsOf(FloorIndex floor) const { return lifts_[floor + 1]; }

private:
    /// From an index of the map's.
    raycaster::FloorBeside beside(FloorIndex mapped) const;
    bool fillsOpening(const Wall& wall) const;
    void addFaces(const Border& border, const World& world);
    void addRiser(const Segment& line, const raycaster::FloorBeside& front,
                  const raycaster::FloorBeside& back);

    const Level& level_;
    FloorIndex groundPieces_ = 0; ///< They come first in the map.
    FloorMap map_;
    std::unordered_map<WallId, const Wall*> walls_;
    std::vector<WallId> moving_; ///< Sorted.
    std::vector<OfFloor> floors_;
    std::vector<std::vector<const Mover*>> lifts_;
};

} // namespace carom
