#pragma once

#include <cstdint>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

namespace carom {

/// Union-find over a graph whose edges are odd or even, which tells when an edge closes an odd cycle.
class ParitySets {
public:
    using Index = std::uint32_t;
    enum class Joined { Sets, EvenCycle, OddCycle };

    explicit ParitySets(std::size_t count) : parent_(count), odd_(count), rank_(count) {
        std::iota(parent_.begin(), parent_.end(), 0);
    }

    Index rootOf(Index node) const { return climb(node).first; }

    /// Of the way from `a` to `b`. Nothing if there is none.
    std::optional<bool> isOddBetween(Index a, Index b) const {
        const auto [rootA, oddA] = climb(a);
        const auto [rootB, oddB] = climb(b);
        return rootA == rootB ? std::optional(oddA != oddB) : std::nullopt;
    }

    Joined join(Index a, Index b, bool odd = false) {
        auto [rootA, oddA] = climb(a);
        auto [rootB, oddB] = climb(b);
        const bool oddBetween = (oddA != oddB) != odd;
        if (rootA == rootB)
            return oddBetween ? Joined::OddCycle : Joined::EvenCycle;
        if (rank_[rootA] < rank_[rootB])
            std::swap(rootA, rootB);
        if (rank_[rootA] == rank_[rootB])
            ++rank_[rootA];
        parent_[rootB] = rootA;
        odd_[rootB] = oddBetween;
        return Joined::Sets;
    }

private:
    std::pair<Index, bool> climb(Index node) const {
        bool odd = false;
        for (; parent_[node] != node; node = parent_[node])
            odd = odd != odd_[node];
        return {node, odd};
    }

    std::vector<Index> parent_;
    std::vector<bool> odd_; ///< Of the way to the parent.
    std::vector<std::uint8_t> rank_;
};

} // namespace carom
