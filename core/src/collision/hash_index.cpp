#include "collision/hash_index.h"

#include <bit>
#include <utility>

namespace carom {

void HashIndex::insert(std::uint64_t key, std::uint32_t value) {
    reserve(++size_);
    entries_[placeOf(key)] = {key, value};
}

void HashIndex::erase(std::uint64_t key) {
    // Later entries move back into the hole, so that many edits leave no tombstones to step over.
    const std::size_t mask = entries_.size() - 1;
    std::size_t hole = placeOf(key);
    for (std::size_t place = after(hole); entries_[place].value != 0; place = after(place)) {
        if (((place - homeOf(entries_[place].key)) & mask) >= ((place - hole) & mask)) {
            entries_[hole] = entries_[place];
            hole = place;
        }
    }
    entries_[hole] = {};
    --size_;
}

void HashIndex::reserve(std::size_t keys) {
    const std::size_t needed = keys + keys / 2 + 1;
    if (needed <= entries_.size())
        return;
    const std::vector<Entry> old = std::exchange(entries_, std::vector<Entry>(std::bit_ceil(needed)));
    shift_ = 64 - std::countr_zero(entries_.size());
    for (const Entry& entry : old) {
        if (entry.value != 0)
            entries_[placeOf(entry.key)] = entry;
    }
}

} // namespace carom
