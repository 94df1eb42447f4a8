#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

namespace carom {

/// A priority queue, as a tournament tree. Unlike a heap it has no branch for the processor to guess wrong.
/// The least key comes first, and of equal keys the oldest. It keeps a place for each push until `clear`.
class TournamentQueue {
public:
    TournamentQueue() { clear(); }

    void clear() {
        items_.clear();
        depth_ = 1;
        rounds_[0].assign(1, nobody);
        least_ = none;
    }
    /// All that were pushed, whether or not they have been popped.
    const std::vector<std::uint32_t>& items() const { return items_; }
    /// Infinite if it is empty.
    double leastKey() const { return std::bit_cast<double>(least_); }

    /// The key is finite, and 0 or more.
    void push(double key, std::uint32_t item) {
        std::size_t place = items_.size();
        if (place == rounds_[0].size() * players)
            grow();
        items_.push_back(item);
        const auto bits = std::bit_cast<Key>(key);
        for (std::size_t round = 0; round < depth_; ++round, place /= players) {
            Key& winner = rounds_[round][place / players][place % players];
            winner = std::min(winner, bits);
        }
        least_ = std::min(least_, bits);
    }

    /// It must not be empty.
    std::uint32_t pop() {
        std::size_t place = 0;
        for (std::size_t round = depth_; round-- > 0;)
            place = place * players + placeIn(rounds_[round][place], least_);
        const std::uint32_t item = items_[place];
        least_ = none;
        for (std::size_t round = 0; round < depth_; ++round, place /= players) {
            Match& match = rounds_[round][place / players];
            match[place % players] = least_;
            least_ = winnerOf(match);
        }
        return item;
    }

private:
    /// The bits of doubles that are not negative sort as their values do.
    using Key = std::uint64_t;
    static constexpr std::size_t players = 8;
    using Match = std::array<Key, players>;

    static constexpr auto none = std::bit_cast<Key>(std::numeric_limits<double>::infinity());
    static constexpr Match nobody{none, none, none, none, none, none, none, none};

    static Key winnerOf(const Match& match) {
        return std::min(std::min(std::min(match[0], match[1]), std::min(match[2], match[3])),
                        std::min(std::min(match[4], match[5]), std::min(match[6], match[7])));
    }
    static std::size_t placeIn(const Match& match, Key key) {
        unsigned equal = 0;
        for (std::size_t place = 0; place < players; ++place)
            equal |= static_cast<unsigned>(match[place] == key) << place;
        return static_cast<std::size_t>(std::countr_zero(equal));
    }

    /// Doubles the first round.
    void grow() {
        std::size_t matches = 2 * rounds_[0].size();
        if (std::size_t{1} << 3 * (depth_ - 1) < matches) {
            rounds_[depth_].assign(1, nobody);
            rounds_[depth_++][0][0] = least_;
        }
        for (std::size_t round = 0; matches > 1; ++round, matches /= players)
            rounds_[round].resize(matches, nobody);
    }

    std::vector<std::uint32_t> items_;
    /// The first has the items' keys, and each other the winners of the one before.
    std::array<std::vector<Match>, 12> rounds_;
    std::size_t depth_ = 0; ///< The rounds in use. The last has one match.
    Key least_ = none;
};

} // namespace carom
