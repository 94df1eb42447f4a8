#pragma once

#include "checks/platformer/search/trial.h"
#include "checks/proof/rule_facts.h"

namespace carom::platformer {

/// Folds a number into a hash.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t number) {
    hash = (hash ^ number) * 0x9E3779B97F4A7C15U + 1;
    return hash ^ hash >> 29;
}

/// How far the rules have come, as far as that bears on where the player can go.
struct Standing {
    std::uint64_t stage =
        0; ///< A hash of what may open new ways all over the level, such as keys and switches.
    std::uint64_t detail = 0; ///< One of the rest, such as health and platforms that have crumbled.
    int gains = 0;            ///< Of keys, open doors and the like.
};

/// Reads states of the game for a search.
class Ledger {
public:
    /// Both must outlive it. Movers count where they come within `reach` of the player.
    Ledger(const proof::RuleFacts& facts, const Stage& stage, double reach);

    Standing standingOf(const TrialState& state);

    /// How the movers near the player, and the timers, stand.
    struct Phase {
        std::uint64_t hash = 0;
        std::uint64_t period = 0; ///< The steps for which waiting may bring something new.
    };
    /// Times that are so many steps apart are told apart.
    Phase phaseOf(const TrialState& state, double grain) const;

    /// Whether the player would get on by setting the rule off now.
    bool helps(const BoundRule& rule, const TrialState& state) const;
    /// Holds all places of the thing.
    const Box& boundsOf(ThingIndex thing) const { return bounds_[thing]; }
    double reach() const { return reach_; }
    const proof::RuleFacts& facts() const { return facts_; }
    std::uint64_t countOf(CounterIndex counter, const TrialState& state) const;
    bool isHidden(ThingIndex thing, const TrialState& state) const;

private:
    bool changes(const BoundRule& rule, const Effect& effect, const TrialState& state) const;
    double capOf(CounterIndex counter) const;
    /// Whether it matters all over the level that the thing is hidden, or only where it is.
    bool isHiddenFromAfar(ThingIndex thing) const;

    const proof::RuleFacts& facts_;
    const RuleBook& book_;
    double reach_;
    std::vector<Box> bounds_; ///< By thing.
    BoxTree movers_;          ///< With all that they carry.
    std::vector<CounterIndex> counters_;
    std::vector<bool> flagMatters_;
    std::shared_ptr<const Situation> read_; ///< The last one, of which `lasting_` is.
    Standing lasting_;
};

} // namespace carom::platformer
