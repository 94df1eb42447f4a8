#pragma once

#include "collision/index/grid.h"

#include <cassert>
#include <vector>

namespace carom {

/// Turns slots that come in any order, and perhaps many times, into ids in order, each once. It appends them
/// to a vector, which is also all of its working memory.
///
/// A few slots are listed and then sorted. Many are instead marked in a row of bits, one for each slot of the
/// grid, which is read off in order.
class IdCollector {
public:
    IdCollector(const Grid& grid, std::vector<WallId>& ids)
        : solids_(grid.solids()), ids_(ids), first_(ids.size()), words_(solids_.size() / wordBits + 1),
          firstWord_(first_ + words_ / wordsReadForASortedSlot + 1) {}

    void add(Slot slot) {
        assert(slot < solids_.size());
        if (marks_)
            return mark(slot);
        ids_.push_back(slot);
        if (ids_.size() == firstWord_)
            startMarking();
    }

    /// Call it once, after the last `add`.
    void finish();

private:
    static constexpr std::size_t wordBits = 64;
    /// Sorting one slot takes about as long as clearing and reading this many words of bits.
    static constexpr std::size_t wordsReadForASortedSlot = 8;

    void mark(std::size_t slot) {
        WallId& word = marks_[slot / wordBits];
        marked_ += static_cast<std::uint32_t>(~word >> (slot % wordBits) & 1U);
        word |= WallId{1} << (slot % wordBits);
    }
    void startMarking();
    void listMarkedSlots();

    std::span<const Solid> solids_;
    std::vector<WallId>& ids_;
    std::size_t first_; ///< What the vector held before this place is left alone.
    std::size_t words_;
    std::size_t firstWord_;    ///< Where the list of slots must end, and the bits then follow.
    WallId* marks_ = nullptr;  ///< The bits, once there are any.
    std::uint32_t marked_ = 0; ///< How many are set.
};

} // namespace carom
