#include "raycaster/renderer.h"

#include "raycaster/visibility.h"

#include <cassert>
#include <utility>

namespace carom::raycaster {
namespace {

/// Columns are drawn side by side in a buffer, this many at a time, and then transposed into the image's
/// rows.
constexpr int stripColumns = 16;

/// Stretches a column of texels, which repeats, over some rows. `first` is the texel at the top of the first.
template <typename Blend>
void stretch(std::span<Argb> rows, const Argb* texels, int count, double first, double step, Blend blend) {
    constexpr double one = 65536;
    const auto fixed = [&](double texel) {
        return static_cast<std::uint32_t>((texel - std::floor(texel / count) * count) * one);
    };
    const auto mask = static_cast<std::uint32_t>(count - 1);
    const std::uint32_t stride = fixed(step);
    std::uint32_t place = fixed(first + step / 2);
    for (Argb& pixel : rows) {
        pixel = blend(texels[(place >> 16U) & mask], pixel);
        place += stride;
    }
}

/// Copies `count` columns into an image whose rows are `stride` pixels apart.
inline void transpose(const Argb* strip, std::size_t rows, int count, Argb* __restrict image,
                      std::size_t stride) {
    for (std::size_t row = 0; row < rows; ++row) {
        for (int index = 0; index < count; ++index)
            image[row * stride + index] = strip[index * rows + row] | opaqueBlack;
    }
}

class ColumnRenderer {
public:
    ColumnRenderer(Scene& scene, const Perspective& view, const Texture& floor)
        : scene_(scene), view_(view), caster_(scene, view), sky_(view), floor_(view, 0, floor),
          sprites_(visibleSprites(scene, view)), decals_(visibleDecals(scene, view)) {}

    void beginStrip(int first) {
        stripSprites_.clear();
        for (const Sprite& sprite : sprites_) {
            if (std::abs(sprite.column - first - stripColumns / 2.0) <
                sprite.radius * view_.scaleAt(sprite.depth) + stripColumns)
                stripSprites_.push_back(&sprite);
        }
    }

    void draw(int x, std::span<Argb> column) {
        x_ = x;
        ray_ = view_.rayOf(x);
        column_ = column;
        const std::span<const WallSlice> slices = caster_.cast(x);
        drawGround(slices);
        auto sprite = stripSprites_.begin();
        const auto drawSpritesBeyond = [&](double depth, RowRange window) {
            for (; sprite != stripSprites_.end() && (*sprite)->depth > depth; ++sprite)
                drawSprite(**sprite, window);
        };
        for (std::size_t index = slices.size(); index-- > 0;) {
            drawSpritesBeyond(slices[index].depth, slices[index].window);
            if (index + 1 < slices.size())
                drawTopOfBlock(slices[index], slices[index + 1]);
            drawWall(slices[index]);
        }
        drawSpritesBeyond(0, {0, view_.rows});
    }

private:
    std::span<Argb> pixelsOf(RowRange rows) const {
        return column_.subspan(rows.top, std::max(rows.bottom - rows.top, 0));
    }

    /// All that no opaque wall will cover, with the zones and the shadows on it.
    void drawGround(std::span<const WallSlice> slices) {
        RowRange window{0, view_.rows};
        for (const WallSlice& slice : slices) {
            if (slice.texture->isOpaque())
                floor_.draw(column_, ray_, {slice.rows.bottom, std::exchange(window, slice.window).bottom});
        }
        floor_.draw(column_, ray_, window);
        sky_.draw(column_, ray_, window);
        for (const Decal& decal : decals_)
            drawDecal(decal);
        for (const Sprite* sprite : stripSprites_) {
            const double across = acrossOf(*sprite) * 2 - 1;
            const double reach = std::sqrt(std::max(0.8 - across * across, 0.0)) * sprite->radius;
            shadeFloor(sprite->depth - reach, sprite->depth + reach, Lighting(0.68));
        }
    }

    /// By the even-odd rule, along the ray.
    void drawDecal(const Decal& decal) {
        crossings_.clear();
        for (std::size_t index = 0; index < decal.points.size(); ++index) {
            const auto [from, to] = decal.placement(sideOf(decal.points, index));
            const double before = cross(ray_, from - view_.eye.position);
            const double after = cross(ray_, to - view_.eye.position);
            if ((before < 0) != (after < 0))
                crossings_.push_back(view_.depthOf(from + (to - from) * (before / (before - after))));
        }
        std::ranges::sort(crossings_);
        for (std::size_t index = 0; index + 1 < crossings_.size(); index += 2)
            shadeFloor(crossings_[index], crossings_[index + 1], Lighting().tinted(decal.color, 0.45));
    }

    void shadeFloor(double nearDepth, double farDepth, Lighting shade) const {
        const auto rowAt = [&](double depth) {
            return view_.pixelRowOf(0, std::max(depth, view_.nearest()));
        };
        for (Argb& pixel : pixelsOf({rowAt(farDepth), rowAt(nearDepth)}))
            pixel = shade(pixel);
    }

    Lighting shadeOf(const WallSlice& slice, double light) const {
        return scene_.highlighted(Lighting(light), slice.hit).fogged(view_, slice.depth);
    }

    void drawWall(const WallSlice& slice) const {
        constexpr Vec2 toLight{0.45, 0.893};
        const Vec2 normal = slice.hit.normal;
        const Lighting shade = shadeOf(slice, 0.72 + 0.12 * dot(normal, toLight) + 0.14 * std::abs(normal.y));
        const double pixels = wallTextureHeight * view_.scaleAt(slice.depth);
        // A wall that is seen at a slant is squeezed, and would shimmer.
        const double slant = std::abs(dot(normal, ray_));
        const Texture::Mip& mip = slice.texture->mipFor(pixels * std::min(1.0, 0.3 + 1.5 * slant));
        const Argb* texels = mip.column(static_cast<std::int64_t>(
            std::floor(slice.along / (wallTextureHeight * slice.texture->aspect()) * mip.width)));
        const double step = mip.height / pixels;
        const double first = (slice.rows.top - view_.rowOf(0, slice.depth)) * step;
        if (slice.texture->isOpaque())
            stretch(pixelsOf(slice.rows), texels, mip.height, first, step,
                    [shade](Argb texel, Argb /*below*/) { return shade(texel); });
        else
            stretch(pixelsOf(slice.rows), texels, mip.height, first, step,
                    [shade](Argb texel, Argb below) { return shade.over(texel, below); });
    }

    /// If the wall is the side of a block below the eye, that block's top shows as far as the next wall.
    void drawTopOfBlock(const WallSlice& side, const WallSlice& next) const {
        if (side.height < view_.eye.height && side.texture->isOpaque() &&
            scene_.isSolidAt((side.hit.point + next.hit.point) / 2))
            std::ranges::fill(pixelsOf({view_.pixelRowOf(side.height, next.depth), side.rows.top}),
                              shadeOf(side, 1)(side.texture->average()));
    }

    /// From 0 at its left edge to 1 at its right.
    double acrossOf(const Sprite& sprite) const {
        return 0.5 + (x_ + 0.5 - sprite.column) / (2 * sprite.radius * view_.scaleAt(sprite.depth));
    }

    void drawSprite(const Sprite& sprite, RowRange window) const {
        const double across = acrossOf(sprite);
        const RowRange rows = view_.rowsOf(sprite.foot, sprite.head, sprite.depth).clippedTo(window);
        if (across < 0 || across >= 1 || rows.isEmpty())
            return;
        const double pixels = (sprite.head - sprite.foot) * view_.scaleAt(sprite.depth);
        const Texture::Mip& mip = sprite.texture->mipFor(pixels);
        const double step = mip.height / pixels;
        stretch(pixelsOf(rows), mip.column(static_cast<std::int64_t>(across * mip.width)), mip.height,
                (rows.top - view_.rowOf(sprite.head, sprite.depth)) * step, step,
                [shade = Lighting().fogged(view_, sprite.depth)](Argb texel, Argb below) {
                    return texel == 0 ? below : shade.over(texel, below);
                });
    }

    Scene& scene_;
    const Perspective& view_;
    ColumnCaster caster_;
    const Sky sky_;
    const LevelPlane floor_;
    const std::vector<Sprite> sprites_;
    const std::vector<Decal> decals_;
    std::vector<const Sprite*> stripSprites_; ///< Those that reach into this strip.

    int x_ = 0;
    Vec2 ray_;
    std::span<Argb> column_;
    std::vector<double> crossings_;
};

} // namespace

void Renderer::draw(Scene& scene, const Perspective& view, std::span<Argb> pixels) const {
    const auto rows = static_cast<std::size_t>(view.rows);
    const int columns = view.columns;
    assert(pixels.size() == rows * columns);
    ColumnRenderer renderer(scene, view, floor_);
    std::vector<Argb> strip(stripColumns * rows);
    for (int first = 0; first < columns; first += stripColumns) {
        const int count = std::min(stripColumns, columns - first);
        renderer.beginStrip(first);
        for (int index = 0; index < count; ++index)
            renderer.draw(first + index, std::span(strip).subspan(index * rows, rows));
        if (count == stripColumns) // As a constant, it unrolls the inner loop.
            transpose(strip.data(), rows, stripColumns, &pixels[first], columns);
        else
            transpose(strip.data(), rows, count, &pixels[first], columns);
    }
}

} // namespace carom::raycaster
