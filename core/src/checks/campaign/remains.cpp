#include "checks/campaign/remains.h"

namespace carom::proof {
namespace {

bool isGain(const Effect& effect) {
    return (effect.op == Op::Add || effect.op == Op::Take) && effect.amount > 0 && effect.steps == 0;
}

} // namespace

RemainsLayout::RemainsLayout(const RuleFacts& facts)
    : facts_(facts), book_(facts.book()), uses_(book_.counterNames().size()) {
    for (const Move move : allMoves) {
        if (const std::optional<CounterIndex> key = facts.keyOf(move))
            uses_[*key].mostRead = 1;
    }
    const Abroad& abroad = *facts.abroad();
    for (const RuleIndex index : facts.rulesThatMatter()) {
        const BoundRule& rule = book_.rules()[index];
        const bool isOwn = abroad.isRevisited && rule.cause == Cause::Conditions && rule.number >= 0;
        hasOwnRules_ = hasOwnRules_ || isOwn;
        for (const Threshold& condition : rule.conditions) {
            double& most = uses_[condition.counter].mostRead;
            most = std::max(most, static_cast<double>(condition.number));
            if (isOwn)
                setMember(watched_, condition.counter, true);
        }
        for (const Effect& effect : rule.effects) {
            if (effect.changesCounter()) {
                uses_[effect.counter].onlyGains &= isGain(effect);
                keepsAnything_ |= facts.isShared(effect.counter);
            }
            const bool hurts = effect.op == Op::Hurt && facts.matters(rule, effect);
            hurts_ |= hurts;
            keepsAnything_ |= hurts && effect.amount < facts.health() && abroad.keepsDamage;
        }
        if (abroad.isRevisited && !isDerived(rule))
            addSlots(rule);
    }
    // A switch that several rules turn is no pickup's.
    std::ranges::sort(slots_, {}, [](const Slot& slot) { return std::pair(slot.flag, slot.pickupOf); });
    slots_.erase(std::unique(slots_.begin(), slots_.end(),
                             [](const Slot& a, const Slot& b) { return a.flag == b.flag; }),
                 slots_.end());
    keepsAnything_ |= !slots_.empty() || hasOwnRules_;
}

/// A lock that follows from the counters is worked out anew as the player comes in.
bool RemainsLayout::isDerived(const BoundRule& rule) const {
    if (rule.cause != Cause::Conditions || rule.number >= 0)
        return false;
    const Effect& effect = rule.effects.front();
    return !effect.changesCounter() &&
           (!facts_.counter(rule.conditions.front().counter).falls ||
            facts_.thing(rule.thing).isLockedAgain) &&
           (effect.op != Op::Open || !facts_.thing(rule.thing).isClosed);
}

bool RemainsLayout::isPickup(const BoundRule& rule) const {
    const auto isPlain = [&](const Effect& effect) {
        return !facts_.matters(rule, effect) || isGain(effect) ||
               (effect.op == Op::Hide && rule.targetOf(effect) == rule.thing);
    };
    return rule.cause == Cause::Touch && rule.delay == 0 && book_[rule.thing].kind != Event::Source::Mover &&
           facts_.firesAtMostOnce(rule) && std::ranges::all_of(rule.effects, isPlain);
}

void RemainsLayout::addSlots(const BoundRule& rule) {
    std::vector<CounterIndex> gains;
    for (const Effect& effect : rule.effects) {
        if (effect.changesCounter() && facts_.matters(rule, effect))
            gains.push_back(effect.counter);
    }
    const bool isTaken = isPickup(rule) && gains.size() == 1 && !facts_.counter(gains[0]).falls;
    const auto add = [&](Switch kind, std::uint32_t index) {
        slots_.push_back({{kind, index}, isTaken ? std::optional(gains[0]) : std::nullopt});
    };
    if (rule.once != noFlag)
        add(Switch::Spent, rule.once);
    for (const Effect& effect : rule.effects) {
        const ThingIndex target = rule.targetOf(effect);
        if (target == noThing || !facts_.matters(rule, effect))
            continue;
        if (effect.op == Op::Unlock)
            add(Switch::Unlocked, target);
        else if (effect.op >= Op::Open && effect.op <= Op::Show && effect.steps == 0)
            add(switchOf(effect), target);
    }
}

Remains RemainsLayout::remainsOf(const IsOn& isOn, const Count& count) const {
    Remains remains;
    for (const auto& [flag, pickupOf] : slots_) {
        const auto [kind, index] = flag;
        if (isOn(kind, index) == (kind == Switch::Hidden && book_[index].startsHidden))
            continue;
        // Once its counter is full, it may as well lie there still.
        if (!pickupOf)
            remains.turned.push_back(flag);
        else if (static_cast<double>(count(*pickupOf)) < facts_.counter(*pickupOf).cap)
            remains.taken.push_back(flag);
    }
    if (hasOwnRules_) {
        Counts& watched = remains.watched.emplace();
        for (const CounterIndex counter : watched_) {
            if (const auto seen =
                    std::min(count(counter), static_cast<std::uint64_t>(uses_[counter].mostRead));
                seen > 0)
                watched[book_.counterNames()[counter]] = seen;
        }
    }
    return remains;
}

Remains RemainsLayout::remainsOf(const Stage& stage, const Situation& situation) const {
    const auto isOn = [&](Switch kind, std::uint32_t index) {
        if (kind == Switch::Spent)
            return std::ranges::binary_search(situation.spent, index);
        if (kind == Switch::Hidden)
            return stage.isHidden(situation, index);
        const bool isMover = book_[index].kind == Event::Source::Mover;
        return isMover && (kind == Switch::Opened ? situation.movers[book_[index].index].opened
                                                  : situation.movers[book_[index].index].unlocked);
    };
    return remainsOf(
        isOn, [&](CounterIndex counter) { return countIn(situation.keys, book_.counterNames()[counter]); });
}

Situation RemainsLayout::situationOf(const Stage& stage, const Remains& remains) const {
    Situation situation = stage.firstSituation();
    dropEnemies(situation);
    for (const auto* flags : {&remains.taken, &remains.turned}) {
        for (const auto& [kind, index] : *flags) {
            if (kind == Switch::Spent) {
                setMember<std::uint64_t>(situation.spent, index, true);
            } else if (kind == Switch::Hidden) {
                stage.setHidden(situation, index, !book_[index].startsHidden);
            } else {
                MoverState& mover = situation.movers[book_[index].index];
                (kind == Switch::Opened ? mover.opened : mover.unlocked) = true;
            }
        }
    }
    situation.begun = remains.watched.has_value();
    situation.keys = remains.watched.value_or(Counts());
    return situation;
}

Counts RemainsLayout::reduced(const Counts& counters) const {
    Counts fewest;
    for (CounterIndex counter = 0; counter < uses_.size(); ++counter) {
        const std::string& name = book_.counterNames()[counter];
        const auto& [mostRead, onlyGains] = uses_[counter];
        const std::uint64_t count = facts_.counter(counter).matters ? countIn(counters, name) : 0;
        if (const std::uint64_t kept =
                onlyGains ? std::min(count, static_cast<std::uint64_t>(mostRead)) : count;
            kept > 0)
            fewest[name] = kept;
    }
    return fewest;
}

std::map<std::string, std::int64_t> RemainsLayout::gainsOf(const Counts& before, const Count& count) const {
    std::map<std::string, std::int64_t> gains;
    for (CounterIndex counter = 0; counter < uses_.size(); ++counter) {
        const std::string& name = book_.counterNames()[counter];
        const auto capped = [&](std::uint64_t number) {
            return static_cast<std::int64_t>(
                std::min(static_cast<double>(number), facts_.counter(counter).cap));
        };
        if (const std::int64_t gain =
                facts_.isShared(counter) ? capped(count(counter)) - capped(countIn(before, name)) : 0;
            gain != 0)
            gains[name] = gain;
    }
    return gains;
}

} // namespace carom::proof
