#pragma once

#include "formats/gltf/glb_writer.h"
#include "formats/gltf/level_shape.h"

namespace carom {

/// It makes the default player a metre wide, and the default wall four high.
inline constexpr double unitsPerMetre = 32;

GlbWriter::Point metresOf(Vec2 point, double height = 0);

/// Gathers the triangles of one node.
struct MeshBuilder {
    Vec2 origin; ///< The node's place and height.
    double originHeight = 0;
    double imageWidth = 0; ///< Units, over which its image is repeated.
    GlbWriter::Triangles triangles;

    void addPlane(std::span<const FloorQuad> area, double height, bool facesUp);
    void addFace(const UprightFace& face);
};

} // namespace carom
