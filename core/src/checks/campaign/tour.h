#pragma once

#include "checks/campaign/level_prover.h"

#include <deque>

namespace carom::proof {

/// A state of a campaign, as the player comes into a level.
struct Juncture {
    std::size_t level = 0;
    std::size_t entry = 0; ///< Among those of the level that the tour has seen.
    Counts counters;       ///< Those that matter from here on.
    double damage = 0;
    /// Sorted. For each level of which something remains, the tour's number for that.
    std::vector<std::pair<std::size_t, std::size_t>> remains;

    bool operator<(const Juncture& other) const {
        return std::tie(level, entry, damage, remains, counters) <
               std::tie(other.level, other.entry, other.damage, other.remains, other.counters);
    }
};

/// What one proof of a campaign works with: its chart, its levels' provers, and the steps between junctures.
class Tour {
public:
    /// Makes the prover of a level, or finds it among those of an earlier proof.
    using Provers = std::function<LevelProver&(std::size_t level)>;
    /// All must outlive it.
    Tour(const Atlas& atlas, const Chart& chart, Provers provers, Pace& pace);

    const Atlas& atlas() const { return atlas_; }
    const Chart& chart() const { return chart_; }
    Pace& pace() const { return pace_; }
    LevelProver& proverOf(std::size_t level) const { return provers_(level); }

    Juncture start();
    Premise premiseOf(const Juncture& juncture) const;
    /// Past its limit for one level, it has no departures and is not whole.
    const Prospects& prospectsOf(const Juncture& juncture, Look look);
    /// Null if the departure ends the campaign.
    const Doorway* doorwayOf(const Juncture& juncture, const Departure& departure) const;
    /// The departure leads to a level.
    Juncture after(const Juncture& juncture, const Departure& departure);
    Juncture withEntry(Juncture juncture, const Entry& entry);

    /// Whether more of the counter is never worse in any level.
    bool isMonotone(std::string_view counter, Look look) const {
        return !harmful_[static_cast<std::size_t>(look)].contains(counter);
    }
    /// The same for two junctures that differ only in what `covers` compares.
    Juncture withoutGains(Juncture juncture, Look look);
    /// Of two such, whether the first has all that the second has.
    bool covers(const Juncture& a, const Juncture& b) const;
    /// More for a juncture that covers another.
    double wealthOf(const Juncture& juncture) const;

private:
    std::size_t numberOf(const Remains& remains);
    const Remains& remainsIn(const Juncture& juncture, std::size_t level) const;

    const Atlas& atlas_;
    const Chart& chart_;
    Provers provers_;
    Pace& pace_;
    std::vector<std::vector<Entry>> entries_;       ///< By level.
    std::vector<std::set<const Prospects*>> looks_; ///< By level: those that this proof has had.
    std::vector<std::uint64_t> work_;               ///< By level: that those have taken.
    std::deque<Remains> remains_{1};                ///< The first is of a level as it was drawn.
    std::map<Remains, std::size_t> numbers_{{{}, 0}};
    std::array<std::set<std::string, std::less<>>, 2> harmful_; ///< By look.
    const Prospects unknown_{.isWhole = false};
};

} // namespace carom::proof
