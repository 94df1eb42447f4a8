#pragma once

// Rules walls out, and ranks the rest, from a block's rough pieces. A sieve may pass a wall that is not hit,
// or rank it too early, and never the reverse, so its rounding cannot change a result. Lengths are in ticks.

#include "collision/index/block.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace carom {

/// A sweep that stays within two cells each way.
struct ShortPath {
    Ticks move;
    float reach = 0; ///< The radius, and room for rounding.
};

/// Any sweep. The u axis runs along it and the v axis across.
struct LongPath {
    float directionX = 0;
    float directionY = 0;
    float reach = 0;
};

/// How far a sweep can go, at least, before it touches a piece. It holds the bits of a float, which sort as
/// the float does. The lowest give way to a tag, its index in Ranks, so that the least rank says whose it is.
using Rank = std::int32_t;
inline constexpr Rank tagMask = 63;
inline constexpr Rank untouched = std::numeric_limits<Rank>::max();
using Ranks = std::array<Rank, tagMask + 1>;

/// The sieve for any processor: it tests the box round each piece.
/// Only the first `count` lanes of a block are in use.
struct ScalarSieve {
    class Short {
    public:
        explicit Short(const ShortPath& path) : path_(path) {}

        /// One bit for each lane that the sweep may touch. `ends` is the sum of its start and its end, each
        /// taken from the cell's corner.
        unsigned pass(const Block& block, unsigned count, Ticks ends) const {
            const auto gap = [](int from, int to, int sum, int move) {
                return std::abs(from + to - sum) - std::abs(to - from) - std::abs(move);
            };
            unsigned passed = 0;
            for (unsigned lane = 0; lane < std::min(count, Block::lanes); ++lane) {
                const Piece piece = block.piece(lane);
                const int widest = std::max(gap(piece.from.x, piece.to.x, ends.x, path_.move.x),
                                            gap(piece.from.y, piece.to.y, ends.y, path_.move.y));
                passed |= static_cast<unsigned>(static_cast<float>(widest) <= 2 * path_.reach) << lane;
            }
            return passed;
        }

    private:
        ShortPath path_;
    };

    class Long {
    public:
        explicit Long(const LongPath& path) : path_(path) {}

        /// Fills the block's eight ranks. The cell's corner is taken from the sweep's start.
        void rank(const Block& block, unsigned count, float cornerU, float cornerV, Ranks& ranks,
                  Rank firstTag) const {
            const auto turned = [&](float x, float y) {
                return std::pair(x * path_.directionX + y * path_.directionY + cornerU,
                                 y * path_.directionX - x * path_.directionY + cornerV);
            };
            for (unsigned lane = 0; lane < Block::lanes; ++lane) {
                const auto [fromU, fromV] = turned(block.from[lane].x, block.from[lane].y);
                const auto [toU, toV] = turned(block.to[lane].x, block.to[lane].y);
                const float gap =
                    std::max({std::min(fromV, toV), -std::max(fromV, toV), -std::max(fromU, toU)});
                const Rank entry = std::max(0, std::bit_cast<Rank>(std::min(fromU, toU) - path_.reach));
                const Rank tag = firstTag + static_cast<Rank>(lane);
                ranks[tag] = lane < count && gap <= path_.reach ? (entry & ~tagMask) | tag : untouched;
            }
        }

    private:
        LongPath path_;
    };

    /// The least rank that is no less than `floor`.
    static Rank least(const Ranks& ranks, Rank floor) {
        Rank found = untouched;
        for (const Rank rank : ranks)
            found = std::min(found, rank < floor ? untouched : rank);
        return found;
    }
};

} // namespace carom
