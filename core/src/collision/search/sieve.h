#pragma once

// A sieve rules walls out, and ranks the rest, from a block's rough pieces, so that few walls are read and
// tested exactly. It may pass a wall that is not hit, or rank it too early, and never the reverse, so its
// rounding cannot change a result. Lengths are in ticks.

#include "collision/index/block.h"
#include "collision/index/cell.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <limits>

namespace carom {

/// Ticks. A rounded end is up to 0.71 from the true one.
inline constexpr double endRounding = 0.75;

/// A sweep that lies in two cells by two at most.
struct ShortPath {
    Vec2 start;
    Vec2 move;
    double reach = 0; ///< The radius, and room for rounding.

    /// False for a larger one, for one so far out that sums of its ticks would overflow an int, and for NaN.
    bool isValid() const {
        return std::max(std::abs(move.x), std::abs(move.y)) + 2 * reach < ticksPerCell - 3 &&
               std::abs(start.x + move.x) + std::abs(start.y + move.y) < 1 << 29;
    }
};

/// Any sweep. From its start, the u axis runs along it and the v axis across.
struct LongPath {
    float directionX = 0;
    float directionY = 0;
    float reach = 0;
};

/// Which pieces of one cell a ray may cross: those with an end on each side of it, and one ahead of its
/// start. Its numbers are dot products of the ends with the ray's axes, in steps.
struct RayRule {
    static constexpr double stepsPerTick = 16384;

    /// From where the cell's corner lies along and across the ray.
    RayRule(double cornerU, double cornerV)
        : leastU(bounded(-cornerU - slack)), leastV(bounded(-cornerV - slack)),
          mostV(bounded(-cornerV + slack)) {}
    static Ticks axisOf(Vec2 direction) {
        return {static_cast<int>(direction.x * stepsPerTick), static_cast<int>(direction.y * stepsPerTick)};
    }

    int leastU;
    int leastV;
    int mostV;

private:
    /// An end is off by half a tick in x and in y, and the axes' rounding adds 1/32.
    static constexpr double slack = 1.125 * stepsPerTick;
    static int bounded(double steps) { return static_cast<int>(std::min(std::max(steps, -1e9), 1e9)); }
};

/// How far a sweep can go, at least, before it touches a piece, and which piece that is.
///
/// It is the bits of a float that is not negative, which sort as the float does. The lowest six are replaced
/// by a tag: the piece's place among the ranks. So one minimum finds both the nearest distance and its piece.
using Rank = std::uint32_t;
inline constexpr Rank tagMask = 63;
inline constexpr Rank untouched = std::numeric_limits<Rank>::max();
/// A ranking has a row of eight ranks for each of this many blocks.
inline constexpr unsigned rankedBlocks = (tagMask + 1) / Block::lanes;

/// The sieve for any processor: it tests the box round each piece.
/// Only the first `count` lanes of a block are in use.
struct ScalarSieve {
    class Ray {
    public:
        explicit Ray(Vec2 direction) : axis_(RayRule::axisOf(direction)) {}

        unsigned pass(const Block& block, unsigned count, const RayRule& rule) const {
            const auto along = [this](Piece::Point end) { return end.x * axis_.x + end.y * axis_.y; };
            const auto across = [this](Piece::Point end) { return end.y * axis_.x - end.x * axis_.y; };
            unsigned lanes = 0;
            for (unsigned lane = 0; lane < std::min(count, Block::lanes); ++lane) {
                const int from = across(block.from[lane]);
                const int to = across(block.to[lane]);
                if (std::max(from, to) > rule.leastV && std::min(from, to) < rule.mostV &&
                    std::max(along(block.from[lane]), along(block.to[lane])) > rule.leastU)
                    lanes |= 1U << lane;
            }
            return lanes;
        }

    private:
        Ticks axis_;
    };

    class Short {
    public:
        explicit Short(const ShortPath& path) {
            assert(path.isValid());
            const auto roundedDown = [](double ticks) { return static_cast<int>(quickFloor(ticks)); };
            const Box box = Box::spanning(path.start, path.start + path.move);
            const auto margin = static_cast<int>(path.reach);
            low_ = {roundedDown(box.min.x) - margin, roundedDown(box.min.y) - margin};
            high_ = {roundedDown(box.max.x) + margin, roundedDown(box.max.y) + margin};
        }

        /// The cells that the sweep may touch lie from the first to the last.
        Cell firstCell() const { return {low_.x >> tickBits, low_.y >> tickBits}; }
        Cell lastCell() const { return {high_.x >> tickBits, high_.y >> tickBits}; }

        /// One bit for each lane that the sweep may touch. The block's cell is `column` and `row` on from the
        /// first.
        unsigned pass(const Block& block, unsigned count, int column, int row) const {
            // Twice the gap between two stretches of an axis, from their middles and their lengths.
            const auto gap = [](int from, int to, int low, int high) {
                return std::abs(from + to - low - high) - std::abs(to - from) - (high - low);
            };
            const Ticks corner{(firstCell().x + column) * ticksPerCell, (firstCell().y + row) * ticksPerCell};
            unsigned passed = 0;
            for (unsigned lane = 0; lane < std::min(count, Block::lanes); ++lane) {
                const Piece piece = block.piece(lane);
                const int gapX = gap(piece.from.x, piece.to.x, low_.x - corner.x, high_.x - corner.x);
                const int gapY = gap(piece.from.y, piece.to.y, low_.y - corner.y, high_.y - corner.y);
                passed |= static_cast<unsigned>(std::max(gapX, gapY) <= 0) << lane;
            }
            return passed;
        }

    private:
        Ticks low_; ///< The corners of the box round the sweep.
        Ticks high_;
    };

    /// Keeps a ranking, which must be cleared before its first use.
    class Long {
    public:
        /// Ranks, and the corners of cells, are measured in steps.
        static constexpr float stepsPerTick = 1;

        explicit Long(const LongPath& path) : path_(path) {}

        void clear() { ranks_.fill(untouched); }

        /// Ranks a block's pieces, in a row that is clear.
        void rank(unsigned row, const Block& block, unsigned count, float cornerU, float cornerV) {
            assert(row < rankedBlocks);
            const auto turned = [&](float x, float y) {
                return std::pair(x * path_.directionX + y * path_.directionY + cornerU,
                                 y * path_.directionX - x * path_.directionY + cornerV);
            };
            for (unsigned lane = 0; lane < Block::lanes; ++lane) {
                const auto [fromU, fromV] = turned(block.from[lane].x, block.from[lane].y);
                const auto [toU, toV] = turned(block.to[lane].x, block.to[lane].y);
                // How far the piece lies to one side, to the other, or behind the start.
                const float gap =
                    std::max({std::min(fromV, toV), -std::max(fromV, toV), -std::max(fromU, toU)});
                const auto entry = std::bit_cast<Rank>(std::max(0.0F, std::min(fromU, toU) - path_.reach));
                const Rank tag = row * Block::lanes + lane;
                ranks_[tag] = lane < count && gap <= path_.reach ? (entry & ~tagMask) | tag : untouched;
            }
        }

        /// `untouched` if no piece may be touched.
        Rank least() const { return leastFrom(0); }
        /// The least rank that is no less than `floor`.
        Rank leastFrom(Rank floor) const {
            Rank found = untouched;
            for (const Rank rank : ranks_)
                found = std::min(found, rank < floor ? untouched : rank);
            return found;
        }

    private:
        LongPath path_;
        std::array<Rank, tagMask + 1> ranks_;
    };
};

} // namespace carom
