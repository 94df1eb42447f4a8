#include "formats/gltf/meshing.h"

#include "looks/surfaces.h"

namespace carom {

GlbWriter::Point metresOf(Vec2 point, double height) {
    return {static_cast<float>(point.x / unitsPerMetre), static_cast<float>(height / unitsPerMetre),
            static_cast<float>(point.y / unitsPerMetre)};
}

void MeshBuilder::addPlane(std::span<const FloorQuad> area, double height, bool facesUp) {
    for (const FloorQuad& piece : area) {
        std::array<GlbWriter::Vertex, 4> corners{};
        std::ranges::transform(piece, corners.begin(), [&](Vec2 corner) {
            return GlbWriter::Vertex{
                metresOf(corner - origin, height - originHeight),
                {0, facesUp ? 1.0F : -1.0F, 0},
                {static_cast<float>(corner.x / imageWidth), static_cast<float>(corner.y / imageHeight)}};
        });
        if (!facesUp)
            std::ranges::reverse(corners);
        triangles.addQuad(corners);
    }
}

/// From its front, the line's end is on the left.
void MeshBuilder::addFace(const UprightFace& face) {
    const Segment& line = face.line;
    const raycaster::WallHeights& heights = face.heights;
    const Vec2 along = normalized(line.from - line.to);
    const GlbWriter::Point normal = metresOf(-leftOf(along) * unitsPerMetre);
    const double firstImage = std::floor(dot(line.to, along) / imageWidth);
    const auto corner = [&](Vec2 end, double height) {
        return GlbWriter::Vertex{metresOf(end - origin, height - originHeight),
                                 normal,
                                 {static_cast<float>(dot(end, along) / imageWidth - firstImage),
                                  static_cast<float>(1 - (height - heights.base) / imageHeight)}};
    };
    triangles.addQuad({corner(line.to, heights.foot), corner(line.from, heights.foot),
                       corner(line.from, heights.head), corner(line.to, heights.head)});
}

} // namespace carom
