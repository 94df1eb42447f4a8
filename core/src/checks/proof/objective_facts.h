#pragma once

#include "checks/proof/inventory.h"

namespace carom::proof {

/// A place among the names of the keys that movers need.
using KeyIndex = int;
inline constexpr KeyIndex noKey = -1;
inline constexpr KeyIndex everyKey = -2;

/// What lets the search pass over most orders in which things can be touched: which of them can never be a
/// mistake, and which are as good as each other.
class ObjectiveFacts {
public:
    /// Objectives that each add the same amount to one counter, once, and do nothing else.
    struct Collection {
        CounterIndex counter = 0;
        std::vector<std::size_t> members;
        /// Some of them open no more than none do, so only taking all that are at hand need be tried.
        bool isAllOrNothing = true;
    };

    /// Both must outlive it.
    ObjectiveFacts(const AreaMap& map, const InventoryLayout& layout);

    const std::vector<std::string_view>& keyNames() const { return keyNames_; }
    CounterIndex counterOf(KeyIndex key) const { return keyCounters_[key]; }
    KeyIndex keyOf(const Objective& objective) const { return keyNamed(objective.gives); }
    KeyIndex keyOfMover(std::size_t mover) const { return keyNamed(map_.level().movers[mover].needs); }

    /// Whether touching it at once is never worse than touching it later, or not at all.
    bool isHarmless(std::size_t objective) const { return harmless_[objective]; }
    /// Whether more of it, sooner, is never worse.
    bool isGoodCounter(CounterIndex counter) const { return isGoodCounter_[counter]; }
    /// Whether it only hurts, in a level that lacks some of its game's ways. No search there need be
    /// complete, and a death is seldom a way on.
    bool isNeverSought(std::size_t objective) const { return neverSought_[objective]; }
    /// Whether the mover's walls, at their far end, are in some way of the player's.
    bool closesAWay(std::size_t mover) const { return closesAWay_[mover]; }
    /// Whether the objective has a gate that lies between two places worth going to. One in a corner has not.
    bool isInAWay(std::size_t objective) const { return isInAWay_[objective]; }
    /// Whether a gate that is out of the way can be in it again.
    bool mayReturn(GateIndex gate) const;
    /// Whether anything that the player does cannot be taken back.
    bool hasIrreversibleSteps() const { return hasIrreversibleSteps_; }
    /// Whether the player can always return to where it has been, if only with fewer keys.
    bool canRetrace() const { return canRetrace_; }

    const std::vector<Collection>& collections() const { return collections_; }
    /// Null if it is in none.
    const Collection* collectionOf(std::size_t objective) const {
        return collectionOf_[objective] < 0 ? nullptr : &collections_[collectionOf_[objective]];
    }
    /// The switches that are on once a member of a collection has been taken.
    const std::vector<int>& slotsOf(std::size_t objective) const { return slots_[objective]; }

private:
    KeyIndex keyNamed(std::string_view name) const;
    void findClosedWays();
    void findPickupsInWays();
    bool isGood(const BoundRule& rule, const Effect& effect) const;
    bool isGood(const BoundRule& rule) const;
    bool isFreeChoice(const BoundRule& rule) const;
    void findGoodCounters();
    bool hasOnlyGoodRules(ThingIndex thing) const;
    bool isUndoneByTouchingAgain(ThingIndex thing) const;
    void judgeTheWhole();
    void findCollections(const InventoryLayout& layout);
    template <typename Visit>
    void forEachRuleOf(ThingIndex thing, Visit visit) const;

    const AreaMap& map_;
    const RuleFacts& facts_;
    const RuleBook& book_;
    std::vector<std::string_view> keyNames_; ///< Sorted.
    std::vector<CounterIndex> keyCounters_;
    std::vector<bool> closesAWay_;
    std::vector<bool> isInAWay_;
    std::vector<bool> isGoodCounter_;
    std::vector<bool> harmless_;
    std::vector<bool> neverSought_;
    bool hasIrreversibleSteps_ = false;
    bool canRetrace_ = true;
    std::vector<Collection> collections_;
    std::vector<int> collectionOf_;
    std::vector<std::vector<int>> slots_;
};

} // namespace carom::proof
