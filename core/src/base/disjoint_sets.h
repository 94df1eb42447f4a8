#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace carom {

/// A union-find in which each set is known by its lowest member, whatever the order of the joins.
class DisjointSets {
public:
    void reset(std::size_t members) {
        parents_.resize(members);
        std::iota(parents_.begin(), parents_.end(), 0);
    }
    std::uint32_t lowestOf(std::uint32_t member) {
        while (parents_[member] != member)
            member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    void join(std::uint32_t a, std::uint32_t b) {
        const auto [low, high] = std::minmax({lowestOf(a), lowestOf(b)});
        parents_[high] = low;
    }

private:
    std::vector<std::uint32_t> parents_;
};

} // namespace carom
