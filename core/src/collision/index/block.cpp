#include "collision/index/block.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace carom {

void Block::put(unsigned lane, const Piece& piece) {
    assert(lane < lanes && piece.slot < 1U << 24U);
    from[lane] = piece.from;
    to[lane] = piece.to;
    slotLow[lane] = static_cast<std::uint16_t>(piece.slot);
    slotHigh[lane] = static_cast<std::uint8_t>(piece.slot >> 16U);
}

std::uint32_t BlockPool::resize(std::uint32_t first, std::uint32_t length, std::uint32_t newLength) {
    assert((first == 0) == (length == 0) && first + length <= blocks_.size());
    const std::uint32_t room = length == 0 ? 0 : std::bit_ceil(length);
    const std::uint32_t newRoom = newLength == 0 ? 0 : std::bit_ceil(newLength);
    if (room == newRoom)
        return first;
    if (room > 0)
        freeRuns_[std::countr_zero(room)].push_back(first);
    if (newRoom == 0)
        return 0;
    auto newFirst = static_cast<std::uint32_t>(blocks_.size());
    if (std::vector<std::uint32_t>& runs = freeRuns_[std::countr_zero(newRoom)]; runs.empty()) {
        blocks_.resize(blocks_.size() + newRoom);
    } else {
        newFirst = runs.back();
        runs.pop_back();
    }
    std::copy_n(&blocks_[first], std::min(length, newLength), &blocks_[newFirst]);
    return newFirst;
}

std::size_t BlockPool::bytes() const {
    std::size_t total = blocks_.capacity() * sizeof(Block);
    for (const std::vector<std::uint32_t>& runs : freeRuns_)
        total += runs.capacity() * sizeof(std::uint32_t);
    return total;
}

} // namespace carom
