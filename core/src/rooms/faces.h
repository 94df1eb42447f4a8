#pragma once

#include "rooms/wall_graph.h"

namespace carom::rooms {

/// The areas into which a graph parts the plane. Edges that lead nowhere are left out.
class Faces {
public:
    static constexpr std::uint32_t outside = 0; ///< The face that has no end.
    struct Face {
        std::vector<std::vector<Vec2>> outlines; ///< As an Enclosure's.
        double area = 0;
        double perimeter = 0;
        std::uint32_t island = 0; ///< The same for faces whose outer outlines are joined.
    };
    struct Border {
        Segment segment;
        std::uint32_t left = outside; ///< On screen.
        std::uint32_t right = outside;
        WallGraph::EdgeKind kind{};
        bool frontIsRight = false;
        /// The same for solid borders that solid borders join. It is below `cornerCount`.
        std::uint32_t structure = 0;
    };

    Faces(WallGraph graph, Pace& pace);
    std::uint32_t at(Vec2 point) const;

    /// Those of an island follow each other, and come after the face that the island is in.
    std::vector<Face> faces;
    std::vector<std::uint32_t> hosts; ///< For each island, the face that it is in.
    std::vector<Border> borders;
    World world; ///< A border's id is 1 more than its index.
    Box bounds;
    std::size_t cornerCount = 0;
};

} // namespace carom::rooms
