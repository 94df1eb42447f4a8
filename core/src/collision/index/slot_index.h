#pragma once

#include "base/hash_table.h"
#include "collision/index/block.h"

#include <carom/level.h>

#include <cassert>

namespace carom {

inline constexpr Slot noSlot = ~Slot{0};

/// Finds a wall's slot from its id. Most levels number their walls from 1 with few gaps, so the low ids index
/// an array, which is far smaller than a hash table and is filled in order.
class SlotIndex {
public:
    explicit SlotIndex(std::size_t expectedWalls) : low_(2 * expectedWalls) {}

    /// `noSlot` for an unknown id.
    Slot find(WallId id) const { return (id < low_.size() ? low_[id] : high_.find(id)) - 1; }

    void set(WallId id, Slot slot) {
        if (id < low_.size())
            low_[id] = slot + 1;
        else
            high_.set(id, slot + 1);
    }

    void erase(WallId id) {
        assert(find(id) != noSlot);
        if (id < low_.size())
            low_[id] = 0;
        else
            high_.erase(id);
    }

    std::size_t bytes() const { return low_.capacity() * sizeof(Slot) + high_.entries().size_bytes(); }

private:
    // Both hold one more than the slot. An absent id then reads as 0, and taking 1 off wraps to `noSlot`.
    LargeVector<Slot> low_;
    HashTable<Slot> high_;
};

} // namespace carom
