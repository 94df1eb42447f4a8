#include "paths/wall_sieve.h"

namespace carom {

WallSieve::WallSieve(std::vector<Solid> walls)
    : walls_(std::move(walls)), blocks_((walls_.size() + lanes - 1) / lanes) {
    if (walls_.empty())
        return;
    Box bounds;
    for (const Solid& wall : walls_)
        bounds.include(boundsOf(wall.segment));
    origin_ = bounds.centre();
    extent_ = bounds.size().x + bounds.size().y;
    for (std::size_t index = 0; index < walls_.size(); ++index) {
        const Vec2 half = walls_[index].along() / 2;
        const Vec2 middle = walls_[index].segment.from - origin_ + half;
        Block& block = blocks_[index / lanes];
        const std::size_t lane = index % lanes;
        block.x[lane] = static_cast<float>(middle.x);
        block.y[lane] = static_cast<float>(middle.y);
        block.halfX[lane] = static_cast<float>(half.x);
        block.halfY[lane] = static_cast<float>(half.y);
        block.used |= 1U << lane;
    }
}

WallSieve::Strip WallSieve::stripAround(const Segment& leg, double reach) const {
    const Vec2 half = (leg.to - leg.from) / 2;
    const Vec2 middle = leg.from - origin_ + half;
    const double size = length(half);
    const Vec2 way = size > tolerance::shortest ? half / size : Vec2{1, 0};
    const double largest = extent_ + std::abs(middle.x) + std::abs(middle.y) + size + reach;
    const double width = reach + 4 * tolerance::floatShare * largest + tolerance::skin;
    return {static_cast<float>(way.x),
            static_cast<float>(way.y),
            static_cast<float>(dot(way, middle)),
            static_cast<float>(cross(way, middle)),
            static_cast<float>(size + width),
            static_cast<float>(width)};
}

std::uint32_t WallSieve::sift(const Block& block, const Strip& strip) {
    // Older vector instructions cannot shift each lane by its own count.
    static constexpr auto bits = [] {
        std::array<std::uint32_t, lanes> all{};
        for (std::size_t lane = 0; lane < lanes; ++lane)
            all[lane] = 1U << lane;
        return all;
    }();
    std::uint32_t near = 0;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const auto gapOn = [&](float x, float y, float middle) {
            return std::abs(x * block.x[lane] + y * block.y[lane] - middle) -
                   std::abs(x * block.halfX[lane] + y * block.halfY[lane]);
        };
        const auto isLevel =
            static_cast<std::uint32_t>(gapOn(strip.wayX, strip.wayY, strip.along) <= strip.halfLength);
        const auto isInLine =
            static_cast<std::uint32_t>(gapOn(-strip.wayY, strip.wayX, strip.across) <= strip.halfWidth);
        near |= bits[lane] & (0U - (isLevel & isInLine));
    }
    return near & block.used;
}

} // namespace carom
