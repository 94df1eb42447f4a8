#include "first_person/landscape.h"

#include <QRandomGenerator>

namespace carom::editor {
namespace {

/// Units. The floor's pattern has two flagstones each way.
constexpr double floorSide = 128;
constexpr QRgb zenith = 0xff101827;
constexpr QRgb dusk = 0xff8b8fa3;

} // namespace

Landscape::Landscape(const Lens& lens, const Texture& floor)
    : lens_(lens), firstFloorRow_(lens.pixelRowOf(lens.eye.height, 1)), floor_(lens.size.height()) {
    // Whole sides keep the places of all that is in sight positive, so that they round the same way.
    const auto onTexture = [&](double units) {
        return std::fmod(units / floorSide, 1) +
               std::min(std::ceil(2 * lens.farthest() / floorSide), 4096.0) + 1;
    };
    origin_ = {onTexture(lens.eye.position.x), onTexture(lens.eye.position.y)};
    for (int row = 0; row < firstFloorRow_; ++row) {
        const double slope = (lens.horizon() - row) / lens.scaleAt(1);
        sky_.push_back(Lighting().tinted(zenith, slope / (slope + 0.16))(dusk));
    }
    for (int row = firstFloorRow_; row < lens.size.height(); ++row) {
        const double depth = std::min({lens.floorDepthOf(row), lens.farthest(), 2000 * floorSide});
        // Far off, a row covers much more floor than a column. This is between the two.
        const Texture::Mip& mip = floor.mipFor(floorSide * lens.scaleAt(depth) *
                                               std::min(1.0, std::sqrt(2 * lens.eye.height / depth)));
        floor_[row] = {mip.texels.data(), static_cast<float>(depth / floorSide),
                       static_cast<float>(mip.height), static_cast<std::uint32_t>(mip.height - 1),
                       Lighting().hazed(lens, depth)};
    }
}

void Landscape::paint(std::span<QRgb> column, Vec2 ray, int top, int bottom) const {
    if (top < std::min(bottom, firstFloorRow_))
        paintSky(column, ray, top, std::min(bottom, firstFloorRow_));
    const auto [x, y, dx, dy] = std::array{static_cast<float>(origin_.x), static_cast<float>(origin_.y),
                                           static_cast<float>(ray.x), static_cast<float>(ray.y)};
    for (int row = std::max(top, firstFloorRow_); row < bottom; ++row) {
        const FloorRow& floor = floor_[row];
        const auto u =
            static_cast<std::uint32_t>(static_cast<std::int32_t>((x + dx * floor.tiles) * floor.side));
        const auto v =
            static_cast<std::uint32_t>(static_cast<std::int32_t>((y + dy * floor.tiles) * floor.side));
        column[row] = floor.shade(floor.texels[(u & floor.mask) * (floor.mask + 1) + (v & floor.mask)]);
    }
}

/// Hills on the horizon show which way the eye turns.
void Landscape::paintSky(std::span<QRgb> column, Vec2 ray, int top, int bottom) const {
    const double angle = std::atan2(ray.y, ray.x);
    const double slope =
        0.05 + 0.022 * std::sin(3 * angle) + 0.013 * std::sin(8 * angle + 1) + 0.005 * std::sin(23 * angle);
    const int ridge = std::clamp(lens_.pixelRowOf(lens_.eye.height + slope * length(ray), 1), top, bottom);
    std::copy(sky_.begin() + top, sky_.begin() + ridge, column.begin() + top);
    std::fill(column.begin() + ridge, column.begin() + bottom, hazeColor);
}

QImage Landscape::floorPattern() {
    constexpr int side = 256;
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    QRandomGenerator random(1);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int fromJoint = std::min((x + 1) % (side / 2), (y + 1) % (side / 2));
            const int stone = (x < side / 2) == (y < side / 2) ? 78 : 68;
            const int grey = (fromJoint < 2 ? 40 : fromJoint < 4 ? stone + 10 : stone) + random.bounded(4);
            image.setPixel(x, y, qRgb(grey, grey + 3, grey + 9));
        }
    }
    return image;
}

} // namespace carom::editor
