#pragma once

#include "first_person/lighting.h"
#include "first_person/texture.h"

#include <span>

namespace carom::editor {

/// The sky and the floor of one frame.
class Landscape {
public:
    Landscape(const Lens& lens, const Texture& floor);

    /// The rows from `top` until `bottom` of the column that has this ray.
    void paint(std::span<QRgb> column, Vec2 ray, int top, int bottom) const;
    static QImage floorPattern();

private:
    struct FloorRow {
        const QRgb* texels = nullptr;
        float tiles = 0; ///< Its depth, in sides of the texture.
        float side = 0;  ///< Texels.
        std::uint32_t mask = 0;
        Lighting shade;
    };

    void paintSky(std::span<QRgb> column, Vec2 ray, int top, int bottom) const;

    const Lens& lens_;
    int firstFloorRow_;
    Vec2 origin_; ///< The eye's place on the floor's texture, in its sides.
    std::vector<QRgb> sky_;
    std::vector<FloorRow> floor_;
};

} // namespace carom::editor
