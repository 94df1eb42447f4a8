#pragma once

#include "rooms/wall_graph.h"

#include <carom/pace.h>
#include <carom/world.h>

namespace carom::rooms {

/// The planar subdivision of a wall graph: its faces, and the borders between them. Dangling edges are left
/// out.
class Subdivision {
public:
    static constexpr std::uint32_t outside = 0; ///< The unbounded face.
    struct Face {
        std::vector<std::vector<Vec2>> outlines; ///< As an Enclosure's.
        double area = 0;
        double perimeter = 0;
        std::uint32_t island = 0; ///< The connected component of its outer outline.
    };
    struct Border {
        Segment segment;
        std::uint32_t left = outside; ///< On screen.
        std::uint32_t right = outside;
        WallGraph::EdgeKind kind{};
        bool frontIsRight = false;
        /// Its connected component among the solid borders alone. It is below `cornerCount`.
        std::uint32_t structure = 0;
    };

    Subdivision(WallGraph graph, Pace& pace);
    std::uint32_t at(Vec2 point) const;

    /// Those of an island follow each other, and come after the face that the island is in.
    std::vector<Face> faces;
    std::vector<std::uint32_t> parentFaces; ///< For each island, the face that encloses it.
    std::vector<Border> borders;
    World world; ///< A border's id is 1 more than its index.
    Box bounds;
    std::size_t cornerCount = 0;
};

} // namespace carom::rooms
