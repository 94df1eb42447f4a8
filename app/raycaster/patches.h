#pragma once

#include "raycaster/crossings.h"

namespace carom::raycaster {

/// Some rows of a column, and what shows in them.
struct ColumnPatch {
    enum class Kind {
        Floor,
        Ceiling, ///< Or a roof, from above.
        Riser,   ///< The face of a step.
        Lintel,  ///< The face above an opening.
        Sill,
        Wall,
        BlockTop,
        ClearWall, ///< What is behind these two shows too.
        Sprite,
    };

    Kind kind = Kind::Floor;
    FloorIndex floor = noFloor; ///< Whose plane, riser or lintel it is.
    FloorIndex litBy = noFloor;
    RowRange rows;
    double height = 0; ///< Of a plane, or that from which an upright thing's texture counts.
    double scale = 0;  ///< Of an upright thing, in pixels a unit.
    Vec2 normal;
    const PlacedWall* wall = nullptr;
    const Sprite* sprite = nullptr;
};

/// For a level that is not flat. It follows a column's ray from floor to floor, and gives each row to the
/// nearest thing in it.
class PatchCaster {
public:
    /// The arguments must outlive it.
    PatchCaster(Scene& scene, const Perspective& view);

    /// Nearest first. They last until the next call. The sprites are farthest first.
    std::span<const ColumnPatch> cast(int column, std::span<const Sprite* const> sprites = {});
    /// The rows of that column in which there is nothing opaque, from the top down.
    std::span<const RowRange> openRows() const { return open_; }

private:
    int rowOf(double height, double scale) const {
        return static_cast<int>(std::clamp(horizon_ + (altitude_ - height) * scale, 0.0, rows_));
    }
    /// Whether any of the rows may be open.
    bool mayShow(RowRange rows) const {
        return !rows.isEmpty() && !open_.empty() && rows.top < open_.back().bottom &&
               rows.bottom > open_.front().top;
    }
    void add(ColumnPatch patch, bool isOpaque = true);
    void advanceTo(double scale);
    void crossBorder(const EdgeCrossing& crossing);
    void crossWall(std::size_t index, const EdgeCrossing& crossing);
    void addBlockTop(std::size_t index, ColumnPatch side, double head);

    Scene& scene_;
    const Perspective& view_;
    CrossingFinder finder_;
    PlacedWalls walls_;
    const double horizon_; ///< With the half row that rounds.
    const double altitude_;
    const double rows_;
    const double largestScale_;

    int column_ = 0;
    FloorBeside here_;
    double scale_ = 0;             ///< Of the depth that the ray has reached.
    std::size_t crossedAhead_ = 0; ///< The number of a border that was crossed with its wall, or 0.
    int clearWalls_ = 0;
    std::vector<RowRange> open_;
    std::vector<ColumnPatch> patches_;
};

} // namespace carom::raycaster
