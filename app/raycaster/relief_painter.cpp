#include "raycaster/column_painter.h"
#include "raycaster/patches.h"

namespace carom::raycaster {
namespace {

/// Draws each opaque patch of a column once, and then what can be seen through, from back to front.
class ReliefPainter : public ColumnPainter {
public:
    ReliefPainter(Scene& scene, const Perspective& view, const Texture& ground)
        : ColumnPainter(scene, view), caster_(scene, view), coats_(scene, ground), planes_(view) {}

private:
    using Kind = ColumnPatch::Kind;

    void drawColumn() override {
        const std::span<const ColumnPatch> patches = caster_.cast(x(), sprites());
        for (const RowRange rows : caster_.openRows()) {
            drawSky(rows);
            std::ranges::fill(pixelsOf(rows.clippedTo({view().horizonRow(), view().rows})), fogColor);
        }
        for (std::size_t index = patches.size(); index-- > 0;) {
            const ColumnPatch& patch = patches[index];
            if (patch.kind == Kind::Sprite)
                drawSprite(*patch.sprite, patch.rows);
            else if (patch.kind == Kind::Floor || patch.kind == Kind::Ceiling)
                drawPlane(patch);
            else
                drawUpright(patch);
        }
    }

    void drawPlane(const ColumnPatch& patch) {
        const FloorCoats::Look& look = coats_[patch.floor];
        const bool isFloor = patch.kind == Kind::Floor;
        const Coat coat = isFloor ? look.floor : look.ceiling;
        planes_.draw(column(), ray(), patch.rows, {patch.height, coat.texture, coat.color, look.light});
        for (const FloorShade& shade : isFloor ? floorShades() : std::span<const FloorShade>())
            drawShade(shade, patch.height, patch.rows);
        if (const std::optional<Lighting> highlight = look.highlight) {
            for (Argb& pixel : pixelsOf(patch.rows))
                pixel = (*highlight)(pixel);
        }
    }

    void drawUpright(const ColumnPatch& patch) {
        const double depth = view().scaleAt(1) / patch.scale;
        const Vec2 point = view().eye.position + ray() * depth;
        Face face{depth, -dot(point, leftOf(patch.normal)), patch.height, patch.normal};
        Lighting shade(patch.kind == Kind::BlockTop ? 1 : lightOn(patch.normal));
        Coat coat;
        if (patch.wall) {
            const Hit hit{patch.wall->wall->id, 0, point, patch.normal};
            shade = scene().highlighted(shade, hit);
            coat = patch.kind == Kind::Sill ? sillCoat() : Coat{patch.wall->texture};
            if (patch.kind != Kind::Sill || patch.wall->isMoving)
                face.along = patch.wall->alongAt(hit);
        } else {
            const FloorCoats::Look& look = coats_[patch.floor];
            coat = patch.kind == Kind::Riser ? look.riser : look.lintel;
            // Nothing is behind the clear parts of its image.
            if (!coat.texture->isOpaque())
                std::ranges::fill(pixelsOf(patch.rows), opaqueBlack);
        }
        shade = shade.fogged(view(), depth).dimmed(coats_[patch.litBy].light);
        if (patch.kind == Kind::BlockTop)
            std::ranges::fill(pixelsOf(patch.rows), shade(coat.texture->average()));
        else
            drawFace(face, coat, patch.rows, shade);
    }

    PatchCaster caster_;
    FloorCoats coats_;
    AnyPlanes planes_;
};

} // namespace

std::unique_ptr<ColumnPainter> reliefPainter(Scene& scene, const Perspective& view, const Texture& ground) {
    return std::make_unique<ReliefPainter>(scene, view, ground);
}

} // namespace carom::raycaster
