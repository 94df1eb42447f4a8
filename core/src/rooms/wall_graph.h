#pragma once

#include <carom/geometry.h>
#include <carom/pace.h>
#include <carom/progress.h>

namespace carom::rooms {

/// Units. Points nearer than this are one.
inline constexpr double mergeDistance = 1e-6;

/// Walls cut where they meet, so that edges touch only at their ends. No two edges have the same ends.
struct WallGraph {
    /// Where two lie on each other, the later kind counts.
    enum class EdgeKind : std::uint8_t { Doorway, Moving, Passable, Solid };
    struct Side {
        Segment segment;
        EdgeKind kind = EdgeKind::Solid;
    };
    struct Edge {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        EdgeKind kind = EdgeKind::Solid;
        bool runsBack = false; ///< Its wall runs from `to` to `from`.
    };

    /// It stays empty if the walls meet far more often than those of any real level.
    WallGraph(const std::vector<Side>& sides, Pace& pace);

    std::vector<Vec2> corners;
    std::vector<Edge> edges;
};

/// The edges at each corner, in order of their angle. A half-edge is twice its edge's index, plus 1 if it
/// runs backwards.
class RotationSystem {
public:
    RotationSystem(std::span<const Vec2> corners, std::span<const WallGraph::Edge> edges);

    /// The half-edges that leave the corner, clockwise on screen from any one of them.
    std::span<const std::uint32_t> at(std::uint32_t corner) const {
        return std::span(halfEdges_).subspan(starts_[corner], starts_[corner + 1] - starts_[corner]);
    }
    std::uint32_t tail(std::uint32_t half) const {
        return half % 2 == 0 ? edges_[half / 2].from : edges_[half / 2].to;
    }
    std::uint32_t head(std::uint32_t half) const { return tail(half ^ 1U); }
    /// Radians, clockwise on screen.
    double angleOf(std::uint32_t half) const;

private:
    std::span<const Vec2> corners_;
    std::span<const WallGraph::Edge> edges_;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> halfEdges_;
};

/// For each corner, the lowest one that edges lead to from it.
std::vector<std::uint32_t> componentsOf(std::size_t corners, std::span<const WallGraph::Edge> edges);

} // namespace carom::rooms
