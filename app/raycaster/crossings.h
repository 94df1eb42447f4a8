#pragma once

#include "raycaster/visibility.h"

namespace carom::raycaster {

/// A wall, or a border between floors, as an eye sees it.
struct SeenEdge {
    WallId wall = 0;                    ///< 0 for a border.
    const PlacedWall* placed = nullptr; ///< Null until a column has need of it.
    const Border* border = nullptr;
    FloorBeside before; ///< These two are a border's.
    FloorBeside behind;
    std::optional<double> eaves; ///< Absent until a column has need of it.
    Vec2 normal;                 ///< Towards the eye.
};

/// Where a column's ray meets an edge.
struct EdgeCrossing {
    double scale = 0; ///< Pixels a unit, which fall with the depth.
    std::uint32_t edge = 0;
    bool isWall = false;

    /// The higher comes first. It puts a wall ahead of the border that it stands on.
    double rank() const { return isWall ? scale * (1 + coincident) : scale; }
    /// Scales that differ by less than this share are those of one place.
    static constexpr double coincident = 1e-4;
};

/// Lists what the rays of a view cross. Among floors a ray crosses dozens of edges, and its neighbours cross
/// the same. So those of a wedge of columns are fetched together, one band of depth at a time and only when a
/// ray gets that far, and an edge then costs a column one multiplication.
class CrossingFinder {
public:
    /// The arguments must outlive it.
    CrossingFinder(const Scene& scene, const Perspective& view);

    /// The floor on which every ray begins.
    const FloorBeside& start() const { return start_; }
    /// It is quickest from left to right.
    void beginColumn(int column);
    /// The column's crossing of this number, nearest first, or nothing if it has no more.
    std::optional<EdgeCrossing> at(std::size_t index) {
        while (index >= own_->size()) {
            if (!fetchBand())
                return std::nullopt;
        }
        return (*own_)[index];
    }
    /// The number of the border's crossing that the wall's of this number stands on.
    std::optional<std::size_t> borderUnder(std::size_t index) const;
    /// It lasts until the next call of `at` or `beginColumn`.
    SeenEdge& edgeOf(const EdgeCrossing& crossing) { return edges_[crossing.edge]; }

private:
    static constexpr int wedgeColumns = 128;

    /// An edge over some columns, along which its scale changes evenly.
    struct Stretch {
        int first = 0;
        int end = 0;
        double scale = 0; ///< At the view's first column.
        double slope = 0;
        EdgeCrossing middle;
    };

    bool fetchBand();
    void fetchWalls(const Box& box);
    /// Null if no ray crosses it in this band.
    SeenEdge* add(const Segment& segment, bool isWall);
    bool facesEye(const Segment& segment) const;

    const Scene& scene_;
    const Perspective& view_;
    Vec2 origin_;
    Vec2 ahead_;
    Vec2 right_;
    FloorBeside start_;
    std::vector<Wall> displaced_; ///< Movers' walls that have left their places in the world, in id order.

    int column_ = 0;
    int wedgeFirst_ = 0;
    int wedgeEnd_ = 0;
    double reached_ = 0;   ///< The depth up to which the wedge is fetched.
    double nearScale_ = 0; ///< Of the last band.
    double farScale_ = 0;
    std::vector<SeenEdge> edges_;
    std::array<std::vector<EdgeCrossing>, wedgeColumns> crossings_;
    const std::vector<EdgeCrossing>* own_ = nullptr;
    std::vector<Stretch> stretches_;
    std::vector<WallId> found_;
};

} // namespace carom::raycaster
