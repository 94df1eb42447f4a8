#include "raycaster/column_painter.h"

namespace carom::raycaster {
namespace {

/// Draws the ground, and then all that the column's ray has met, from back to front.
class FlatPainter : public ColumnPainter {
public:
    FlatPainter(Scene& scene, const Perspective& view, const Texture& ground)
        : ColumnPainter(scene, view), caster_(scene, view), floor_(view, 0, ground) {}

private:
    void drawColumn() override {
        const std::span<const WallSlice> slices = caster_.cast(x());
        drawGround(slices);
        auto sprite = sprites().begin();
        const auto drawSpritesBeyond = [&](double depth, RowRange window) {
            for (; sprite != sprites().end() && (*sprite)->depth > depth; ++sprite)
                drawSprite(**sprite, window);
        };
        for (std::size_t index = slices.size(); index-- > 0;) {
            const WallSlice& slice = slices[index];
            drawSpritesBeyond(slice.depth, slice.window);
            if (index + 1 < slices.size())
                drawTopOfBlock(slice, slices[index + 1]);
            drawFace({slice.depth, slice.along, 0, slice.hit.normal}, {slice.texture}, slice.rows,
                     shadeOf(slice, lightOn(slice.hit.normal)));
        }
        drawSpritesBeyond(0, {0, view().rows});
    }

    /// All that no opaque wall will cover, with the zones and the shadows on it.
    void drawGround(std::span<const WallSlice> slices) {
        RowRange window{0, view().rows};
        for (const WallSlice& slice : slices) {
            if (slice.texture->isOpaque())
                floor_.draw(column(), ray(), {slice.rows.bottom, std::exchange(window, slice.window).bottom});
        }
        floor_.draw(column(), ray(), window);
        drawSky(window);
        for (const FloorShade& shade : floorShades())
            drawShade(shade, 0, {0, view().rows});
    }

    Lighting shadeOf(const WallSlice& slice, double light) const {
        return scene().highlighted(Lighting(light), slice.hit).fogged(view(), slice.depth);
    }

    /// If the wall is the side of a block below the eye, that block's top shows as far as the next wall.
    void drawTopOfBlock(const WallSlice& side, const WallSlice& next) const {
        if (side.height < view().eye.altitude() && side.texture->isOpaque() &&
            scene().isSolidAt((side.hit.point + next.hit.point) / 2))
            std::ranges::fill(pixelsOf({view().pixelRowOf(side.height, next.depth), side.rows.top}),
                              shadeOf(side, 1)(side.texture->average()));
    }

    ColumnCaster caster_;
    const LevelPlane floor_;
};

} // namespace

std::unique_ptr<ColumnPainter> flatPainter(Scene& scene, const Perspective& view, const Texture& ground) {
    return std::make_unique<FlatPainter>(scene, view, ground);
}

} // namespace carom::raycaster
