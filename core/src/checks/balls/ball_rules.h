#pragma once

// What a level's rules mean for its balls, where there is no player.

#include "checks/proof/rule_facts.h"

namespace carom::balls {

inline bool hasEffect(const BoundRule& rule, Op op) {
    return std::ranges::count(rule.effects, op, &Effect::op) > 0;
}
/// The sorts of ball that set the rule off by touching or leaving its thing. 0 for any other rule.
Sorts ballsTouching(const BoundRule& rule);
/// Whether a ball sets off some rule of the thing.
bool heedsBalls(const RuleBook& book, ThingIndex thing);
/// Whether one of those rules has one of these effects.
bool doesToBalls(const RuleBook& book, ThingIndex thing, std::initializer_list<Op> ops);
/// Where the effect puts a ball, if it names a place.
std::optional<Vec2> destinationOf(const BoundRule& rule, const Effect& effect);
/// A hole, a pocket, a drain or water: no ball stays in it.
inline bool takesBalls(const RuleBook& book, ThingIndex thing) {
    return doesToBalls(book, thing, {Op::Finish, Op::Lose, Op::Pocket, Op::Teleport});
}

/// The counters and switches that lie between the start and the finish.
class Errands {
public:
    /// The facts must outlive it.
    explicit Errands(const proof::RuleFacts& facts);

    /// The share of them that is done, from 0 to 1.
    double progressOf(const Game& game) const;
    /// The things at which a ball of this sort would now finish the level or, if not `finishing`, get on.
    std::vector<ThingIndex> goalsOf(const Game& game, Sorts sort, bool finishing) const;
    /// How many rules, counters and switches each of those two looks at.
    std::size_t size() const { return rules_.size() + wanted_.size() + switches_.size(); }

private:
    bool isReady(const Game& game, const BoundRule& rule) const;
    bool helps(const Game& game, const BoundRule& rule, const Effect& effect) const;
    std::uint64_t countOf(const Game& game, CounterIndex counter) const;

    const RuleBook& book_;
    std::vector<RuleIndex> rules_;                 ///< Those that matter, and that a ball sets off.
    std::map<CounterIndex, std::uint64_t> wanted_; ///< The most that a rule asks for.
    std::vector<std::pair<ThingIndex, Op>> switches_;
};

} // namespace carom::balls
