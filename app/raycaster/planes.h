#pragma once

// What lies between the walls. Each is made for one frame, and draws any rows of any column.

#include "raycaster/lighting.h"

namespace carom::raycaster {

/// A textured, level plane: a floor if it is below the eye, or else a ceiling. All of one row is equally far
/// off, so its mipmap and its fog are worked out once.
class LevelPlane {
public:
    /// The texture is square, and must outlive it.
    LevelPlane(const Perspective& view, double height, const Texture& texture);

    /// Draws those of the rows that are on its side of the horizon.
    void draw(std::span<Argb> column, Vec2 ray, RowRange rows) const;

private:
    struct Row {
        const Argb* texels = nullptr;
        float depth = 0; ///< In sides of the texture.
        float side = 0;  ///< Texels.
        std::uint32_t mask = 0;
        Lighting shade;
    };

    RowRange own_;
    Vec2 origin_; ///< The eye's place on the texture, in its sides.
    std::vector<Row> rows_;
};

/// The same for any number of planes, each at a height and in a light of its own. It costs a pixel more, and
/// a plane nothing.
class AnyPlanes {
public:
    struct Plane {
        double height = 0;
        const Texture* texture = nullptr;
        Argb color = 0; ///< That a grey texture darkens, or 0.
        double light = 1;
    };

    /// The view must outlive it.
    explicit AnyPlanes(const Perspective& view);

    void draw(std::span<Argb> column, Vec2 ray, RowRange rows, const Plane& plane);

private:
    void locate(RowRange rows, Vec2 ray, float gap, const Texture::Mip& mip, double aspect);

    const Perspective& view_;
    std::vector<float> depths_;     ///< By row, for each unit between the eye and the plane.
    std::vector<float> footprints_; ///< The same for the units that a pixel covers.
    std::vector<std::uint32_t> texelOfRow_;
    std::vector<std::int32_t> shadeOfRow_;
    std::span<const Lighting> shades_; ///< By light, and then by depth.
};

/// The floor of a level that has none of its own.
Texture flagstoneTexture();

/// A gradient, and hills on the horizon that show which way the eye turns.
class Sky {
public:
    /// The view must outlive it.
    explicit Sky(const Perspective& view);

    /// Draws those of the rows that are above the horizon.
    void draw(std::span<Argb> column, Vec2 ray, RowRange rows) const;

private:
    const Perspective& view_;
    std::vector<Argb> gradient_;
};

} // namespace carom::raycaster
