#include "raycaster/column_painter.h"

namespace carom::raycaster {
namespace {

/// Stretches a column of texels, which repeats, over some rows. `first` is the texel at the top of the first.
template <typename Blend>
void stretch(std::span<Argb> rows, const Argb* texels, int count, double first, double step, Blend blend) {
    // The count is a power of two, so the places may wrap round.
    const auto fixed = [](double texel) {
        constexpr double most = 1e13;
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::clamp(texel, -most, most) * 65536));
    };
    const auto mask = static_cast<std::uint32_t>(count - 1);
    const std::uint32_t stride = fixed(step);
    std::uint32_t place = fixed(first + step / 2);
    for (Argb& pixel : rows) {
        pixel = blend(texels[(place >> 16U) & mask], pixel);
        place += stride;
    }
}

} // namespace

ColumnPainter::ColumnPainter(Scene& scene, const Perspective& view)
    : scene_(scene), view_(view), sky_(view), sprites_(visibleSprites(scene, view)),
      decals_(visibleDecals(scene, view)) {}

void ColumnPainter::beginStrip(int first, int count) {
    const std::array rays{view_.rayOf(first), view_.rayOf(first + count - 1)};
    const auto leftOfRays = [&](Vec2 point) {
        return std::ranges::count_if(rays,
                                     [&](Vec2 ray) { return cross(ray, point - view_.eye.position) < 0; });
    };
    stripSides_.clear();
    for (const Decal& decal : decals_) {
        for (std::size_t index = 0; index < decal.points.size(); ++index) {
            const Segment side = decal.placement(sideOf(decal.points, index));
            if ((leftOfRays(side.from) + leftOfRays(side.to)) % 4 != 0)
                stripSides_.emplace_back(side, &decal);
        }
    }
    stripSprites_.clear();
    for (const Sprite& sprite : sprites_) {
        if (std::abs(sprite.column - first - count / 2.0) <
            sprite.radius * view_.scaleAt(sprite.depth) + count)
            stripSprites_.push_back(&sprite);
    }
}

void ColumnPainter::draw(int x, std::span<Argb> column) {
    x_ = x;
    ray_ = view_.rayOf(x);
    column_ = column;
    columnSprites_.clear();
    floorShades_.clear();
    addZoneShades();
    for (const Sprite* sprite : stripSprites_) {
        const double across = acrossOf(*sprite) * 2 - 1;
        if (across < -1 || across >= 1)
            continue;
        columnSprites_.push_back(sprite);
        const double reach = std::sqrt(std::max(0.8 - across * across, 0.0)) * sprite->radius;
        floorShades_.push_back({sprite->depth - reach, sprite->depth + reach, Lighting(0.68)});
    }
    drawColumn();
}

/// By the even-odd rule, along the ray.
void ColumnPainter::addZoneShades() {
    for (std::size_t index = 0; index < stripSides_.size(); ++index) {
        const auto& [side, decal] = stripSides_[index];
        const double before = cross(ray_, side.from - view_.eye.position);
        const double after = cross(ray_, side.to - view_.eye.position);
        if ((before < 0) != (after < 0))
            crossings_.push_back(
                view_.depthOf(side.from + (side.to - side.from) * (before / (before - after))));
        if (index + 1 < stripSides_.size() && stripSides_[index + 1].second == decal)
            continue;
        std::ranges::sort(crossings_);
        for (std::size_t far = 1; far < crossings_.size(); far += 2) {
            if (crossings_[far] > 0)
                floorShades_.push_back(
                    {crossings_[far - 1], crossings_[far], Lighting().tinted(decal->color, 0.45)});
        }
        crossings_.clear();
    }
}

void ColumnPainter::drawShade(const FloorShade& shade, double height, RowRange window) const {
    const auto rowAt = [&](double depth) {
        return view_.pixelRowOf(height, std::max(depth, view_.nearest()));
    };
    for (Argb& pixel : pixelsOf(RowRange{rowAt(shade.farDepth), rowAt(shade.nearDepth)}.clippedTo(window)))
        pixel = shade.shade(pixel);
}

double ColumnPainter::lightOn(Vec2 normal) {
    constexpr Vec2 toLight{0.45, 0.893};
    return 0.72 + 0.12 * dot(normal, toLight) + 0.14 * std::abs(normal.y);
}

void ColumnPainter::drawFace(const Face& face, Coat coat, RowRange rows, Lighting shade) const {
    const Texture& texture = *coat.texture;
    const double pixels = wallTextureHeight * view_.scaleAt(face.depth);
    // A wall that is seen at a slant is squeezed, and would shimmer.
    const double slant = std::abs(dot(face.normal, ray_));
    const Texture::Mip& mip = texture.mipFor(pixels * std::min(1.0, 0.3 + 1.5 * slant));
    const Argb* texels = mip.column(static_cast<std::int64_t>(
        std::floor(face.along / (wallTextureHeight * texture.aspect()) * mip.width)));
    const double step = mip.height / pixels;
    const double first = (rows.top - view_.rowOf(face.base, face.depth)) * step;
    const auto blend = [&](auto each) { stretch(pixelsOf(rows), texels, mip.height, first, step, each); };
    if (coat.color != 0)
        blend([shade, color = coat.color](Argb texel, Argb /*below*/) { return shade(color, texel); });
    else if (texture.isOpaque())
        blend([shade](Argb texel, Argb /*below*/) { return shade(texel); });
    else
        blend([shade](Argb texel, Argb below) { return texel == 0 ? below : shade.over(texel, below); });
}

/// From 0 at its left edge to 1 at its right.
double ColumnPainter::acrossOf(const Sprite& sprite) const {
    return 0.5 + (x_ + 0.5 - sprite.column) / (2 * sprite.radius * view_.scaleAt(sprite.depth));
}

void ColumnPainter::drawSprite(const Sprite& sprite, RowRange window) const {
    const RowRange rows = view_.rowsOf(sprite.foot, sprite.head, sprite.depth).clippedTo(window);
    if (rows.isEmpty())
        return;
    const double pixels = (sprite.head - sprite.foot) * view_.scaleAt(sprite.depth);
    const Texture::Mip& mip = sprite.texture->mipFor(pixels);
    const double step = mip.height / pixels;
    // A thing in the dark can still be made out.
    const Lighting shade =
        Lighting().fogged(view_, sprite.depth).dimmed(0.3 + 0.7 * brightnessOf(sprite.light));
    stretch(pixelsOf(rows), mip.column(static_cast<std::int64_t>(acrossOf(sprite) * mip.width)), mip.height,
            (rows.top - view_.rowOf(sprite.head, sprite.depth)) * step, step,
            [shade](Argb texel, Argb below) { return texel == 0 ? below : shade.over(texel, below); });
}

} // namespace carom::raycaster
