#pragma once

#include "base/large_vector.h"

#include <array>
#include <cstdint>

namespace carom {

/// A wall's place in the grid's array of walls. Less than 2^24.
using Slot = std::uint32_t;

/// Pieces of wall are measured in ticks, 256 to a cell's edge, so that a coordinate is one byte.
inline constexpr int tickBits = 8;
inline constexpr int ticksPerCell = 1 << tickBits;

struct Ticks {
    int x = 0;
    int y = 0;
};

/// A rough copy of the part of a wall that lies in one cell. Most walls are ruled out from this copy,
/// without being read.
struct Piece {
    /// From the cell's corner, rounded down.
    struct Point {
        std::uint8_t x, y;
    };
    Point from;
    Point to;
    Slot slot;
};

/// Eight of a cell's pieces in one cache line, laid out for vector instructions.
struct alignas(64) Block {
    static constexpr unsigned lanes = 8;
    using Points = std::array<Piece::Point, lanes>;

    Points from;
    Points to;
    /// Each slot's 24 bits are kept as 16 and 8, which leaves room for the two numbers below.
    std::array<std::uint16_t, lanes> slotLow;
    std::array<std::uint8_t, lanes> slotHigh;
    /// These two are kept only in a cell's first block: all its pieces, and where its other blocks start.
    std::uint32_t count;
    std::uint32_t more;

    Slot slot(unsigned lane) const { return Slot{slotHigh[lane]} << 16U | slotLow[lane]; }
    Piece piece(unsigned lane) const { return {from[lane], to[lane], slot(lane)}; }
    void put(unsigned lane, const Piece& piece);
};
static_assert(sizeof(Block) == 64);

/// Hands out runs of consecutive blocks. A run has room up to the next power of two.
class BlockPool {
public:
    Block& operator[](std::uint32_t index) { return blocks_[index]; }
    const Block& operator[](std::uint32_t index) const { return blocks_[index]; }

    /// Changes the length of a run, which may be 0, and keeps its blocks. Returns where it now starts.
    std::uint32_t resize(std::uint32_t first, std::uint32_t length, std::uint32_t newLength);
    void reserve(std::size_t blocks) { blocks_.reserve(blocks_.size() + blocks); }
    void trim() { blocks_.shrink_to_fit(); }
    std::size_t bytes() const;

private:
    /// Block 0 stays empty. Every empty run starts there.
    LargeVector<Block> blocks_ = LargeVector<Block>(1);
    /// The starts of unused runs, by the logarithm of their room.
    std::array<std::vector<std::uint32_t>, 32> freeRuns_;
};

} // namespace carom
