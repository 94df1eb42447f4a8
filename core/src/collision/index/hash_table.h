#pragma once

#include "collision/index/large_vector.h"

#include <bit>
#include <cstdint>
#include <span>
#include <utility>

namespace carom {

/// Maps 64-bit keys to values in one flat array, so that a look-up reads one cache line.
/// A value that tests false marks an unused entry, and cannot be stored.
template <typename Value>
class HashTable {
public:
    struct Entry {
        std::uint64_t key = 0;
        Value value{};
    };

    /// An unused entry's value if the key is absent.
    const Value& find(std::uint64_t key) const { return entries_[placeOf(key)].value; }

    /// Adds the key or changes its value.
    void set(std::uint64_t key, const Value& value) {
        if (!find(key))
            reserve(++size_);
        entries_[placeOf(key)] = {key, value};
    }

    /// The key must be present.
    void erase(std::uint64_t key) {
        // Later entries move back into the hole, so that many edits leave no tombstones to step over.
        std::size_t hole = placeOf(key);
        for (std::size_t place = (hole + 1) & mask_; entries_[place].value; place = (place + 1) & mask_) {
            if (((place - homeOf(entries_[place].key)) & mask_) >= ((place - hole) & mask_)) {
                entries_[hole] = entries_[place];
                hole = place;
            }
        }
        entries_[hole] = {};
        --size_;
    }

    void reserve(std::size_t keys) {
        const std::size_t needed = keys + keys / 2 + 1;
        if (needed <= entries_.size())
            return;
        const LargeVector<Entry> old = std::exchange(entries_, LargeVector<Entry>(std::bit_ceil(needed)));
        mask_ = entries_.size() - 1;
        shift_ = std::countl_zero(std::uint64_t{mask_});
        for (const Entry& entry : old) {
            if (entry.value)
                entries_[placeOf(entry.key)] = entry;
        }
    }

    /// The unused ones too.
    std::span<const Entry> entries() const { return entries_; }
    std::size_t size() const { return size_; }

private:
    /// The factor's halves are the steps of the R2 sequence, which spreads runs of ids, and squares of tiles,
    /// with hardly a collision.
    std::size_t homeOf(std::uint64_t key) const { return (key * 0xC13FA9A991E10DA5U) >> shift_; }
    std::size_t placeOf(std::uint64_t key) const {
        std::size_t place = homeOf(key);
        while (entries_[place].key != key && entries_[place].value)
            place = (place + 1) & mask_;
        return place;
    }

    LargeVector<Entry> entries_ = LargeVector<Entry>(2);
    std::size_t mask_ = 1;
    int shift_ = 63;
    std::size_t size_ = 0;
};

} // namespace carom
