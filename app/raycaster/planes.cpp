#include "raycaster/planes.h"

#include <bit>
#include <random>

namespace carom::raycaster {
namespace {

constexpr int planeLights = 32;
constexpr int planeDepths = 1024;

std::vector<Lighting> planeShades() {
    std::vector<Lighting> shades;
    for (int light = 0; light <= planeLights; ++light) {
        for (int depth = 0; depth <= planeDepths; ++depth)
            shades.push_back(Lighting().fogged(1.0 * depth / planeDepths).dimmed(1.0 * light / planeLights));
    }
    return shades;
}

} // namespace

LevelPlane::LevelPlane(const Perspective& view, double height, const Texture& texture)
    : own_(height < view.eye.altitude() ? RowRange{view.horizonRow(), view.rows}
                                        : RowRange{0, view.horizonRow()}),
      rows_(view.rows) {
    // Whole sides keep the places of all that is in sight positive, so that they round the same way.
    const auto onTexture = [&](double units) {
        return std::fmod(units / planeTileSide, 1) +
               std::min(std::ceil(2 * view.farthest() / planeTileSide), 4096.0) + 1;
    };
    origin_ = {onTexture(view.eye.position.x), onTexture(view.eye.position.y)};
    for (int row = own_.top; row < own_.bottom; ++row) {
        const double depth = std::min({view.depthOfRow(row, height), view.farthest(), 2000 * planeTileSide});
        // Far off, a row covers much more of the plane than a column. This is between the two.
        const double squeeze = std::min(1.0, std::sqrt(2 * std::abs(view.eye.altitude() - height) / depth));
        const Texture::Mip& mip = texture.mipFor(planeTileSide * view.scaleAt(depth) * squeeze);
        rows_[row] = {mip.texels.data(), static_cast<float>(depth / planeTileSide),
                      static_cast<float>(mip.height), static_cast<std::uint32_t>(mip.height - 1),
                      Lighting().fogged(view, depth)};
    }
}

void LevelPlane::draw(std::span<Argb> column, Vec2 ray, RowRange rows) const {
    const auto [x, y, dx, dy] = std::array{static_cast<float>(origin_.x), static_cast<float>(origin_.y),
                                           static_cast<float>(ray.x), static_cast<float>(ray.y)};
    const auto [top, bottom] = rows.clippedTo(own_);
    for (int index = top; index < bottom; ++index) {
        const Row& row = rows_[index];
        const auto u = static_cast<std::uint32_t>(static_cast<std::int32_t>((x + dx * row.depth) * row.side));
        const auto v = static_cast<std::uint32_t>(static_cast<std::int32_t>((y + dy * row.depth) * row.side));
        column[index] = row.shade(row.texels[(u & row.mask) * (row.mask + 1) + (v & row.mask)]);
    }
}

AnyPlanes::AnyPlanes(const Perspective& view) : view_(view), texelOfRow_(view.rows), shadeOfRow_(view.rows) {
    static const std::vector<Lighting> shades = planeShades();
    shades_ = shades;
    for (int row = 0; row < view.rows; ++row) {
        const double depth = view.depthOfRow(row, view.eye.altitude() - 1);
        const double squeeze = std::min(1.0, std::sqrt(2 / depth));
        depths_.push_back(static_cast<float>(depth));
        footprints_.push_back(static_cast<float>(1 / (view.scaleAt(depth) * squeeze)));
    }
}

void AnyPlanes::draw(std::span<Argb> column, Vec2 ray, RowRange rows, const Plane& plane) {
    const auto gap = static_cast<float>(std::abs(view_.eye.altitude() - plane.height));
    const std::span<const Texture::Mip> mips = plane.texture->mips();
    const float toTexels = gap * static_cast<float>(mips[0].height * (2 / 1.4 / planeTileSide));
    const auto mipAt = [&, last = static_cast<int>(mips.size()) - 1](int row) {
        const auto exponent =
            static_cast<int>(std::bit_cast<std::uint32_t>(footprints_[row] * toTexels) >> 23U);
        return std::clamp(exponent - 127, 0, last);
    };
    const Lighting* shades =
        &shades_[static_cast<std::size_t>(plane.light * planeLights + 0.499) * (planeDepths + 1)];
    for (int top = rows.top; top < rows.bottom;) {
        // The mipmap changes only one way along the rows, so the end of its run is found by halving.
        const int mip = mipAt(top);
        int bottom = rows.bottom;
        if (mipAt(bottom - 1) != mip) {
            for (int within = top; bottom - within > 1;) {
                const int middle = (within + bottom) / 2;
                (mipAt(middle) == mip ? within : bottom) = middle;
            }
        }
        locate({top, bottom}, ray, gap, mips[mip], plane.texture->aspect());
        const Argb* texels = mips[mip].texels.data();
        if (const Argb color = plane.color; color != 0) {
            for (int row = top; row < bottom; ++row)
                column[row] = shades[shadeOfRow_[row]](color, texels[texelOfRow_[row]]);
        } else {
            for (int row = top; row < bottom; ++row)
                column[row] = shades[shadeOfRow_[row]](texels[texelOfRow_[row]]);
        }
        top = bottom;
    }
}

/// Apart from the look-ups, this runs on several rows at once.
void AnyPlanes::locate(RowRange rows, Vec2 ray, float gap, const Texture::Mip& mip, double aspect) {
    // Places count in 65536ths of the texture, and only their lowest 16 bits matter.
    constexpr double density = 65536 / planeTileSide;
    constexpr double narrowest = 1.0 / 128;
    const double densityAcross = density / std::max(aspect, narrowest);
    const auto u =
        static_cast<std::uint32_t>(static_cast<std::int64_t>(view_.eye.position.x * densityAcross));
    const auto v = static_cast<std::uint32_t>(static_cast<std::int64_t>(view_.eye.position.y * density));
    const auto du = static_cast<float>(ray.x * densityAcross);
    const auto dv = static_cast<float>(ray.y * density);
    const auto farthest = static_cast<float>(view_.farthest());
    const float toShades = planeDepths / farthest;
    const auto heightBits = static_cast<unsigned>(std::countr_zero(static_cast<unsigned>(mip.height)));
    const auto widthBits = static_cast<unsigned>(std::countr_zero(static_cast<unsigned>(mip.width)));
    const float* __restrict depths = depths_.data();
    std::uint32_t* __restrict texels = texelOfRow_.data();
    std::int32_t* __restrict shades = shadeOfRow_.data();
    for (int row = rows.top; row < rows.bottom; ++row) {
        // Positive floats are ordered as their bits are, and choosing between those needs no branch.
        const auto depth = std::bit_cast<float>(
            std::min(std::bit_cast<std::int32_t>(depths[row] * gap), std::bit_cast<std::int32_t>(farthest)));
        const std::uint32_t x = (u + static_cast<std::int32_t>(du * depth)) & 0xffffU;
        const std::uint32_t y = (v + static_cast<std::int32_t>(dv * depth)) & 0xffffU;
        texels[row] = x >> (16 - widthBits) << heightBits | y >> (16 - heightBits);
        shades[row] = static_cast<std::int32_t>(depth * toShades);
    }
}

Texture flagstoneTexture() {
    constexpr int side = 256;
    std::vector<Argb> pixels;
    std::minstd_rand random;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int fromJoint = std::min((x + 1) % (side / 2), (y + 1) % (side / 2));
            const Argb stone = (x < side / 2) == (y < side / 2) ? 78 : 68;
            const Argb grey = fromJoint < 2 ? 40 : fromJoint < 4 ? stone + 10 : stone;
            pixels.push_back(0xff000309 + 0x010101 * (grey + static_cast<Argb>(random() % 4)));
        }
    }
    return {pixels, side, 1};
}

Sky::Sky(const Perspective& view) : view_(view) {
    constexpr Argb zenith = 0xff101827;
    constexpr Argb dusk = 0xff8b8fa3;
    for (int row = 0; row < view.horizonRow(); ++row) {
        const double slope = (view.horizon() - row) / view.scaleAt(1);
        gradient_.push_back(Lighting().tinted(zenith, slope / (slope + 0.16))(dusk));
    }
}

void Sky::draw(std::span<Argb> column, Vec2 ray, RowRange rows) const {
    const auto [top, bottom] = rows.clippedTo({0, static_cast<int>(gradient_.size())});
    if (top >= bottom)
        return;
    const double angle = std::atan2(ray.y, ray.x);
    const double slope =
        0.05 + 0.022 * std::sin(3 * angle) + 0.013 * std::sin(8 * angle + 1) + 0.005 * std::sin(23 * angle);
    const int ridge =
        std::clamp(view_.pixelRowOf(view_.eye.altitude() + slope * length(ray), 1), top, bottom);
    std::copy(gradient_.begin() + top, gradient_.begin() + ridge, column.begin() + top);
    std::fill(column.begin() + ridge, column.begin() + bottom, fogColor);
}

} // namespace carom::raycaster
