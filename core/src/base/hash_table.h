#pragma once

#include "base/large_vector.h"

#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <utility>

namespace carom {

/// Maps 64-bit keys to values in one flat array. A key lies at the place that its hash gives, its home, or in
/// the first free one after that, so a look-up usually reads one cache line.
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
        assert(value);
        if (!find(key))
            reserve(++size_);
        entries_[placeOf(key)] = {key, value};
    }

    void erase(std::uint64_t key) {
        assert(find(key));
        // A look-up stops at a hole, so each later entry whose way from its home passes the hole moves into
        // it. Unlike marking the entry as erased, this leaves nothing behind to slow later look-ups.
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
    /// The top bits of the key times a factor. The factor's halves are the steps of the R2 sequence, a golden
    /// ratio for two dimensions, which spreads runs of ids, and squares of tiles, with hardly a collision.
    std::size_t homeOf(std::uint64_t key) const { return (key * 0xC13FA9A991E10DA5U) >> shift_; }
    /// Where the key is, or else the unused entry where it would go.
    std::size_t placeOf(std::uint64_t key) const {
        std::size_t place = homeOf(key);
        while (holdsAnother(entries_[place], key))
            [[unlikely]] place = (place + 1) & mask_;
        return place;
    }
    /// Whether the entry is used and its key differs. Multiplying makes the two questions one branch: apart,
    /// they would be unpredictable wherever some keys are present and some absent.
    static bool holdsAnother(const Entry& entry, std::uint64_t key) {
        return (entry.key ^ key) * static_cast<std::uint64_t>(static_cast<bool>(entry.value)) != 0;
    }

    LargeVector<Entry> entries_ = LargeVector<Entry>(2);
    std::size_t mask_ = 1;
    int shift_ = 63;
    std::size_t size_ = 0;
};

} // namespace carom
