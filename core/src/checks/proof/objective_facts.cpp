#include "checks/proof/objective_facts.h"

namespace carom::proof {

ObjectiveFacts::ObjectiveFacts(const AreaMap& map, const InventoryLayout& layout)
    : map_(map), facts_(map.facts()), book_(facts_.book()), closesAWay_(map.level().movers.size()) {
    std::map<std::string_view, CounterIndex> keys;
    for (const BoundRule& rule : book_.rules()) {
        if (!rule.effects.empty() && rule.effects.front().op == Op::Unlock)
            keys.emplace(book_.counterNames()[rule.effects.front().counter], rule.effects.front().counter);
    }
    for (const auto& [name, counter] : keys) {
        keyNames_.push_back(name);
        keyCounters_.push_back(counter);
    }
    findPickupsInWays();
    findClosedWays();
    findGoodCounters();
    for (const Objective& objective : map.objectives()) {
        harmless_.push_back(hasOnlyGoodRules(objective.thing));
        const auto onlyHurts = [](const BoundRule& rule) {
            return std::ranges::all_of(rule.effects,
                                       [](const Effect& effect) { return effect.op == Op::Hurt; });
        };
        neverSought_.push_back(map.level().notes.incomplete &&
                               std::ranges::all_of(book_.rulesOf(objective.thing), onlyHurts));
    }
    judgeTheWhole();
    findCollections(layout);
}

/// Those that matter, and that the player sets off by coming to it.
template <typename Visit>
void ObjectiveFacts::forEachRuleOf(ThingIndex thing, Visit visit) const {
    for (const BoundRule& rule : book_.rulesOf(thing)) {
        if (facts_.matters(rule) && RuleFacts::isPlayers(rule) && rule.cause != Cause::Conditions &&
            rule.cause != Cause::Button)
            visit(rule);
    }
}

KeyIndex ObjectiveFacts::keyNamed(std::string_view name) const {
    const auto found = std::ranges::lower_bound(keyNames_, name);
    return found != keyNames_.end() && *found == name ? static_cast<KeyIndex>(found - keyNames_.begin())
                                                      : noKey;
}

void ObjectiveFacts::findClosedWays() {
    const auto isAside = [this](GateIndex gate) {
        return gate != noGate && map_.gates()[gate].isPickup() && !isInAWay_[map_.objectiveOf(gate)];
    };
    // A gap between a mover's two places is never there.
    const auto note = [&](const std::vector<Condition>& conditions, GateIndex own) {
        for (const auto& [first, second] : conditions) {
            for (const auto& [gate, other] : {std::pair(first, second), std::pair(second, first)}) {
                if (gate != noGate && map_.gates()[gate].kind == Gate::Kind::MoverAtEnd &&
                    other != gate - 1 && own != gate - 1 && !isAside(other))
                    closesAWay_[map_.gates()[gate].source] = true;
            }
        }
    };
    for (const AreaNode& area : map_.areas()) {
        for (const Opening& opening : area.openings)
            note(opening.conditions, noGate);
        std::set<std::size_t> alwaysAtHand;
        for (const Approach& approach : area.approaches) {
            if (approach.conditions.empty())
                alwaysAtHand.insert(approach.objective);
        }
        for (const Approach& approach : area.approaches) {
            if (!alwaysAtHand.contains(approach.objective))
                note(approach.conditions, map_.objectives()[approach.objective].gate);
        }
    }
}

void ObjectiveFacts::findPickupsInWays() {
    std::vector<bool> isLanding(map_.areas().size());
    for (const Landing& landing : map_.landings()) {
        if (landing.area < std::ssize(isLanding))
            isLanding[landing.area] = true;
    }
    std::vector<int> sides(map_.objectives().size());
    for (std::size_t index = 0; index < isLanding.size(); ++index) {
        const AreaNode& area = map_.areas()[index];
        std::map<GateIndex, std::size_t> openingsAt;
        for (const Opening& opening : area.openings) {
            for (const GateIndex gate : std::set(opening.gates.begin(), opening.gates.end()))
                ++openingsAt[gate];
        }
        for (const auto& [gate, openings] : openingsAt) {
            if (!map_.gates()[gate].isPickup())
                continue;
            const std::size_t objective = map_.objectiveOf(gate);
            const auto isOwn = [objective](const Approach& approach) {
                return approach.objective == objective;
            };
            if (isLanding[index] || openings < area.openings.size() ||
                !std::ranges::all_of(area.approaches, isOwn))
                ++sides[objective];
        }
    }
    for (const int count : sides)
        isInAWay_.push_back(count > 1);
}

bool ObjectiveFacts::mayReturn(GateIndex index) const {
    const Gate& gate = map_.gates()[index];
    if (!gate.isMover())
        return gate.isPickup() && isInAWay_[map_.objectiveOf(index)] && !harmless_[map_.objectiveOf(index)];
    const RuleFacts::ThingFacts& mover = facts_.thing(book_.thingOfMover(gate.source));
    const KeyIndex key = keyOfMover(gate.source);
    return gate.kind == Gate::Kind::MoverAtEnd || mover.isClosed || mover.isShown ||
           (mover.isLockedAgain && facts_.counter(counterOf(key)).falls);
}

bool ObjectiveFacts::isGood(const BoundRule& rule, const Effect& effect) const {
    if (!facts_.matters(rule, effect))
        return true;
    const ThingIndex target = rule.targetOf(effect);
    const RuleFacts::ThingFacts& thing = facts_.thing(target);
    if (effect.steps > 0)
        return false;
    switch (effect.op) {
    case Op::Add:
    case Op::Take:
        return effect.amount >= 0 && isGoodCounter_[effect.counter] &&
               (!facts_.counter(effect.counter).falls || facts_.firesAtMostOnce(rule));
    case Op::Set:
        return isGoodCounter_[effect.counter];
    case Op::Open:
        return !thing.isClosed && !closesAWay_[book_[target].index];
    case Op::Unlock:
        // A mover that takes its key by itself leaves the player no choice.
        return (effect.amount == 0 || rule.cause == Cause::Conditions) && !closesAWay_[book_[target].index];
    case Op::Hide: {
        // A thing that has gone no longer does what it would have done later.
        bool isSpent =
            target == rule.thing || (book_[target].kind == Event::Source::Mover && !thing.isTouchable);
        forEachRuleOf(target, [&](const BoundRule& other) {
            isSpent = isSpent && (other.conditions.empty() || &other == &rule);
        });
        return isSpent && !thing.isShown;
    }
    default:
        return (effect.op == Op::Finish && !facts_.leadsOn(rule)) || effect.op == Op::Lock ||
               effect.op == Op::Push;
    }
}

bool ObjectiveFacts::isGood(const BoundRule& rule) const {
    // Otherwise each touch would start its clock again, and so seem to do something.
    const bool waitsOnce = rule.delay == 0 || rule.cause == Cause::Conditions || facts_.firesAtMostOnce(rule);
    return waitsOnce &&
           std::ranges::all_of(rule.effects, [&](const Effect& effect) { return isGood(rule, effect); });
}

/// Whether the player can always keep clear of the rule, and loses nothing else by that.
bool ObjectiveFacts::isFreeChoice(const BoundRule& rule) const {
    if (rule.cause == Cause::Press || rule.cause == Cause::Button)
        return true;
    int rules = 0;
    forEachRuleOf(rule.thing, [&rules](const BoundRule& /*other*/) { ++rules; });
    const std::optional<std::size_t> objective = map_.objectiveOfThing(rule.thing);
    return rule.cause == Cause::Touch && rules == 1 && objective && !isInAWay_[*objective] &&
           !facts_.moves(rule.thing);
}

/// A greatest fixed point: each counter is taken to be good, until it sets off a rule that is not.
void ObjectiveFacts::findGoodCounters() {
    constexpr int mostRounds = 64;
    for (CounterIndex counter = 0; counter < book_.counterNames().size(); ++counter)
        isGoodCounter_.push_back(!facts_.counter(counter).isRisky);
    for (int round = 0; round < mostRounds; ++round) {
        const std::vector<bool> before = isGoodCounter_;
        for (const RuleIndex index : facts_.rulesThatMatter()) {
            const BoundRule& rule = book_.rules()[index];
            const bool isGoodRule = rule.conditions.empty() || isGood(rule) || isFreeChoice(rule);
            for (const Threshold& condition : rule.conditions) {
                // How often a rule of the level fires depends on when its counter falls.
                if (!isGoodRule || (rule.cause == Cause::Conditions && rule.number >= 0 &&
                                    facts_.counter(condition.counter).falls))
                    isGoodCounter_[condition.counter] = false;
            }
        }
        if (isGoodCounter_ == before)
            return;
    }
    isGoodCounter_.assign(isGoodCounter_.size(), false);
}

bool ObjectiveFacts::hasOnlyGoodRules(ThingIndex thing) const {
    bool isGoodSoFar = true;
    forEachRuleOf(thing, [&](const BoundRule& rule) {
        isGoodSoFar = isGoodSoFar && rule.cause != Cause::Leave && isGood(rule) &&
                      (rule.conditions.empty() || !book_[thing].isOnlyAKey);
    });
    return isGoodSoFar;
}

/// Such as a lever. What only ends the run leaves nothing to be undone.
bool ObjectiveFacts::isUndoneByTouchingAgain(ThingIndex thing) const {
    bool isSo = !book_[thing].mayHide && !book_[thing].isOnlyAKey && !facts_.moves(thing);
    forEachRuleOf(thing, [&](const BoundRule& rule) {
        const auto toggles = [&](const Effect& effect) {
            return !facts_.matters(rule, effect) || effect.op == Op::Lose || effect.op == Op::Finish ||
                   (effect.op == Op::Toggle && facts_.thing(rule.targetOf(effect)).isOnlyToggled);
        };
        isSo = isSo && rule.cause == Cause::Touch && rule.conditions.empty() && rule.once == noFlag &&
               rule.delay == 0 && std::ranges::all_of(rule.effects, toggles);
    });
    return isSo;
}

void ObjectiveFacts::judgeTheWhole() {
    for (std::size_t index = 0; index < harmless_.size(); ++index)
        hasIrreversibleSteps_ |=
            !harmless_[index] && !isUndoneByTouchingAgain(map_.objectives()[index].thing);
    for (const RuleIndex index : facts_.rulesThatMatter()) {
        const BoundRule& rule = book_.rules()[index];
        for (const Effect& effect : rule.effects) {
            if (!facts_.matters(rule, effect))
                continue;
            // The player has been at its start, and at a checkpoint that it has touched.
            const bool onlyGoesBack = effect.op == Op::Lose || effect.op == Op::Finish ||
                                      effect.op == Op::Unlock ||
                                      (effect.op == Op::Teleport && !effect.point) ||
                                      (effect.op == Op::Hurt && effect.amount >= facts_.health()) ||
                                      (effect.op == Op::Checkpoint && rule.targetOf(effect) == rule.thing);
            const bool isAlwaysTheSame =
                rule.number < 0 || (rule.conditions.empty() && rule.cause == Cause::Touch);
            canRetrace_ &= (rule.delay == 0 || isGood(rule)) &&
                           (isGood(rule, effect) || (onlyGoesBack && isAlwaysTheSame));
            hasIrreversibleSteps_ |= (effect.changesCounter() && facts_.counter(effect.counter).falls) ||
                                     (rule.cause == Cause::Conditions && !isGood(rule));
        }
    }
    canRetrace_ = canRetrace_ && std::ranges::count(closesAWay_, true) == 0 &&
                  std::ranges::none_of(map_.gates().walls(), &GateWall::oneWay);
}

void ObjectiveFacts::findCollections(const InventoryLayout& layout) {
    collectionOf_.assign(harmless_.size(), -1);
    slots_.resize(harmless_.size());
    std::map<std::pair<CounterIndex, double>, int> known;
    std::vector<double> supply(book_.counterNames().size());
    for (std::size_t index = 0; index < harmless_.size(); ++index) {
        const ThingIndex thing = map_.objectives()[index].thing;
        bool isPlain = (harmless_[index] || !isInAWay_[index]) && book_[thing].kind != Event::Source::Mover &&
                       !book_[thing].startsHidden && !facts_.thing(thing).isHiddenByOthers &&
                       !facts_.moves(thing);
        std::vector<const Effect*> gains;
        forEachRuleOf(thing, [&](const BoundRule& rule) {
            isPlain = isPlain && rule.cause == Cause::Touch && rule.delay == 0 && rule.conditions.empty() &&
                      facts_.firesAtMostOnce(rule);
            if (rule.once != noFlag)
                slots_[index].push_back(layout.slotOf(Switch::Spent, rule.once));
            for (const Effect& effect : rule.effects) {
                if (effect.op == Op::Hide && rule.targetOf(effect) == thing)
                    slots_[index].push_back(layout.slotOf(Switch::Hidden, thing));
                else if (facts_.matters(rule, effect))
                    gains.push_back(&effect);
            }
        });
        if (!isPlain || gains.size() != 1 || gains[0]->amount <= 0 || gains[0]->steps > 0 ||
            (gains[0]->op != Op::Add && gains[0]->op != Op::Take))
            continue;
        const auto [entry, isNew] =
            known.try_emplace({gains[0]->counter, gains[0]->amount}, static_cast<int>(known.size()));
        if (isNew)
            collections_.push_back({gains[0]->counter});
        collections_[collectionOf_[index] = entry->second].members.push_back(index);
        supply[gains[0]->counter] += gains[0]->amount;
    }
    // Where other rules add to it too, no number is known to take them all.
    std::vector<bool> hasMiddleThreshold(supply.size());
    for (const RuleIndex index : facts_.rulesThatMatter()) {
        const BoundRule& rule = book_.rules()[index];
        const std::optional<std::size_t> objective = map_.objectiveOfThing(rule.thing);
        for (const Effect& effect : rule.effects) {
            if (effect.changesCounter() && !(objective && collectionOf(*objective)))
                supply[effect.counter] = Box::infinity;
        }
    }
    for (const RuleIndex index : facts_.rulesThatMatter()) {
        const BoundRule& rule = book_.rules()[index];
        for (const Threshold& condition : rule.conditions) {
            if (!facts_.onlyEndsTheGame(rule) &&
                static_cast<double>(condition.number) < supply[condition.counter])
                hasMiddleThreshold[condition.counter] = true;
        }
    }
    // In a campaign the player may bring some along, and may want them later.
    for (CounterIndex counter = 0; facts_.abroad() && counter < supply.size(); ++counter)
        hasMiddleThreshold[counter] = facts_.counter(counter).opensWays;
    for (Collection& collection : collections_)
        collection.isAllOrNothing = !hasMiddleThreshold[collection.counter] &&
                                    std::ranges::all_of(collection.members, [this](std::size_t member) {
                                        return isHarmless(member);
                                    });
}

} // namespace carom::proof
