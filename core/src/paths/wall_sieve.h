#pragma once

#include "collision/geometry/solid.h"

#include <bit>

namespace carom {

/// A short list of walls, which rules out most of them for a leg at once. It works in floats, in a loop that
/// compilers vectorise. Its margin covers their rounding, so that it changes no result.
class WallSieve {
public:
    explicit WallSieve(std::vector<Solid> walls);

    std::span<const Solid> all() const { return walls_; }
    /// Whether `test` is true for one of the walls within `reach` of the leg. It is asked about some others.
    template <typename Test>
    bool anyNear(const Segment& leg, double reach, Test test) const {
        const Strip strip = stripAround(leg, reach);
        for (std::size_t block = 0; block < blocks_.size(); ++block) {
            for (std::uint32_t near = sift(blocks_[block], strip); near != 0; near &= near - 1) {
                if (test(walls_[block * lanes + std::countr_zero(near)]))
                    return true;
            }
        }
        return false;
    }
    template <typename Visit>
    void forEachNear(const Segment& leg, double reach, Visit visit) const {
        anyNear(leg, reach, [&](const Solid& wall) { return visit(wall), false; });
    }

private:
    static constexpr std::size_t lanes = 32;

    /// Walls, by their middles from `origin_` and their halves.
    struct Block {
        std::array<float, lanes> x, y, halfX, halfY;
        std::uint32_t used; ///< One bit a lane.
    };
    /// A rectangle at any angle.
    struct Strip {
        float wayX, wayY;    ///< Of unit length.
        float along, across; ///< Its middle.
        float halfLength, halfWidth;
    };

    Strip stripAround(const Segment& leg, double reach) const;
    /// One bit for each wall that may overlap the strip.
    static std::uint32_t sift(const Block& block, const Strip& strip);

    std::vector<Solid> walls_;
    std::vector<Block> blocks_;
    Vec2 origin_;
    double extent_ = 0; ///< The width and height of the walls' bounds, summed.
};

} // namespace carom
