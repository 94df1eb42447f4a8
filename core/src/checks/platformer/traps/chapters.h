#pragma once

#include "checks/platformer/search/ledger.h"

namespace carom::platformer {

/// Divides play into chapters, between which the rules have changed something for good. What is undone in
/// time starts none. Nor does a coin, but for the one that completes a count: the worst case is to have none.
class Chapters {
public:
    /// Rules of which any one starts the same chapter.
    using Trigger = std::vector<const BoundRule*>;

    /// The ledger must outlive them. The coins that the player has at the `start` are its own for good.
    Chapters(const Ledger& ledger, TrialState start);

    /// A hash.
    std::uint64_t chapterOf(const TrialState& state) const;
    /// Whether the player sets it off, and so starts a chapter, counts towards one, or ends the game.
    bool isLasting(const BoundRule& rule) const { return isLasting_[book_.indexOf(rule)]; }
    const std::vector<Trigger>& triggers() const { return triggers_; }
    /// Whether the rule would bring a new chapter nearer, were it set off now.
    bool wouldChange(const BoundRule& rule, const TrialState& state) const;
    /// Whether what has changed between the two is the rule's doing.
    bool hasFired(const BoundRule& rule, const TrialState& before, const TrialState& after) const;
    /// False for coins that are too few for their next count.
    bool mayComplete(std::span<const BoundRule* const> rules, const TrialState& state) const;
    /// Whether it has no coin that has not yet completed a count.
    bool isBare(const TrialState& state) const;
    /// The same state, with those coins back in their places.
    TrialState bared(TrialState state) const;
    /// Whether each state is as good as the bare one of its chapter. It is not if the choice of coins
    /// matters.
    bool areExact() const { return areExact_; }

private:
    struct Counter {
        bool isCoins = false;   ///< It only grows, and more is never worse.
        bool opensWays = false; ///< It is a key, or something wants it that does more than finish.
        bool isTimed = false;
        std::vector<std::uint64_t> thresholds; ///< Sorted.
    };

    void noteCounters();
    /// Of a rule that only gives coins, their counter.
    std::optional<CounterIndex> coinsOf(const BoundRule& rule) const;
    /// The count, or the switch, that the effect is on.
    double valueOf(const BoundRule& rule, const Effect& effect, const TrialState& state) const;
    bool isSpare(CounterIndex counter, const TrialState& state) const;

    const Ledger& ledger_;
    TrialState start_;
    const proof::RuleFacts& facts_;
    const RuleBook& book_;
    std::vector<Counter> counters_;
    std::vector<bool> isLasting_;    ///< By rule.
    std::vector<bool> flagCounts_;   ///< By OnceFlag.
    std::vector<bool> hidingCounts_; ///< By thing.
    std::vector<Trigger> triggers_;
    bool areExact_ = true;
};

} // namespace carom::platformer
