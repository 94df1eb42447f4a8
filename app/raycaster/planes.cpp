#include "raycaster/planes.h"

#include <random>

namespace carom::raycaster {
namespace {

/// Units. A plane's texture is repeated at this distance.
constexpr double planeTileSide = 128;

int horizonRowOf(const Perspective& view) {
    return view.pixelRowOf(view.eye.height, 1);
}

} // namespace

LevelPlane::LevelPlane(const Perspective& view, double height, const Texture& texture)
    : own_(height < view.eye.height ? RowRange{horizonRowOf(view), view.rows}
                                    : RowRange{0, horizonRowOf(view)}),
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
        const double squeeze = std::min(1.0, std::sqrt(2 * std::abs(view.eye.height - height) / depth));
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
    for (int row = 0; row < horizonRowOf(view); ++row) {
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
    const int ridge = std::clamp(view_.pixelRowOf(view_.eye.height + slope * length(ray), 1), top, bottom);
    std::copy(gradient_.begin() + top, gradient_.begin() + ridge, column.begin() + top);
    std::fill(column.begin() + ridge, column.begin() + bottom, fogColor);
}

} // namespace carom::raycaster
