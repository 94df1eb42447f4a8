#pragma once

#include <cstdint>
#include <vector>

namespace carom {

/// Maps 64-bit keys to positive numbers in one flat array, so that a look-up reads one cache line.
class HashIndex {
public:
    /// 0 if the key is absent.
    std::uint32_t find(std::uint64_t key) const { return entries_[placeOf(key)].value; }
    /// The key must be absent.
    void insert(std::uint64_t key, std::uint32_t value);
    /// The key must be present.
    void erase(std::uint64_t key);
    void reserve(std::size_t keys);

    std::size_t size() const { return size_; }
    std::size_t bytes() const { return entries_.capacity() * sizeof(Entry); }

private:
    struct Entry {
        std::uint64_t key = 0;
        std::uint32_t value = 0;
    };

    /// Fibonacci hashing spreads runs of ids, and rows of tiles, with hardly a collision.
    std::size_t homeOf(std::uint64_t key) const { return (key * 0x9E3779B97F4A7C15U) >> shift_; }
    std::size_t after(std::size_t place) const { return (place + 1) & (entries_.size() - 1); }
    std::size_t placeOf(std::uint64_t key) const {
        std::size_t place = homeOf(key);
        while (entries_[place].key != key && entries_[place].value != 0)
            place = after(place);
        return place;
    }

    std::vector<Entry> entries_ = std::vector<Entry>(2);
    unsigned shift_ = 63;
    std::size_t size_ = 0;
};

} // namespace carom
