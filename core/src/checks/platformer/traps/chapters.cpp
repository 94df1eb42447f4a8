#include "checks/platformer/traps/chapters.h"

namespace carom::platformer {

Chapters::Chapters(const Ledger& ledger, TrialState start)
    : ledger_(ledger), start_(std::move(start)), facts_(ledger.facts()), book_(facts_.book()),
      counters_(book_.counterNames().size()), isLasting_(book_.rules().size()),
      flagCounts_(book_.flagCount()), hidingCounts_(book_.things().size()) {
    noteCounters();
    // Things of one type share their effects.
    std::map<std::pair<std::size_t, RuleIndex>, std::size_t> places;
    std::map<const Effect*, RuleIndex> firstWithEffects;
    for (const RuleIndex index : facts_.rulesThatMatter()) {
        const BoundRule& rule = book_.rules()[index];
        const std::optional<CounterIndex> coins = coinsOf(rule);
        bool changes = rule.once != noFlag;
        bool isItsOwn = changes;
        bool ends = false;
        for (const Effect& effect : rule.effects) {
            const ThingIndex target = rule.targetOf(effect);
            if (target == noThing || !facts_.matters(rule, effect) || effect.steps > 0)
                continue;
            const bool switches = effect.op >= Op::Open && effect.op <= Op::Show;
            ends |= effect.op == Op::Finish || effect.op == Op::Lose;
            changes |= switches || effect.changesCounter();
            isItsOwn |= target == rule.thing && (switches || effect.op == Op::Unlock);
            if (switches && !coins && effect.op >= Op::Hide)
                hidingCounts_[target] = true;
            areExact_ &= !(switches && book_[target].isTimed) &&
                         !(effect.changesCounter() && counters_[effect.counter].isTimed);
        }
        if (rule.once != noFlag && !coins)
            flagCounts_[rule.once] = true;
        if (rule.cause == Cause::Conditions || !proof::RuleFacts::isPlayers(rule) ||
            (coins && !counters_[*coins].opensWays))
            continue;
        isLasting_[index] = changes || ends;
        if (!changes || ends)
            continue;
        const RuleIndex like =
            isItsOwn ? index : firstWithEffects.try_emplace(rule.effects.data(), index).first->second;
        const auto [place, isNew] =
            places.try_emplace(coins ? std::pair<std::size_t, RuleIndex>(*coins + 1, 0)
                                     : std::pair<std::size_t, RuleIndex>(0, like),
                               triggers_.size());
        if (isNew)
            triggers_.emplace_back();
        triggers_[place->second].push_back(&rule);
    }
}

void Chapters::noteCounters() {
    for (const RuleIndex index : facts_.rulesThatMatter()) {
        const BoundRule& rule = book_.rules()[index];
        for (const Threshold& condition : rule.conditions) {
            counters_[condition.counter].thresholds.push_back(condition.number);
            counters_[condition.counter].opensWays |= !facts_.onlyEndsTheGame(rule) || condition.number == 1;
        }
        for (const Effect& effect : rule.effects) {
            if (effect.changesCounter())
                counters_[effect.counter].isTimed |= effect.steps > 0;
        }
    }
    for (const Move move : allMoves) {
        if (const std::optional<CounterIndex> key = facts_.keyOf(move)) {
            counters_[*key].thresholds.push_back(1);
            counters_[*key].opensWays = true;
        }
    }
    for (CounterIndex index = 0; index < counters_.size(); ++index) {
        Counter& counter = counters_[index];
        const proof::CounterFacts& facts = facts_.counter(index);
        if (facts_.isShared(index) && std::isfinite(facts.cap)) {
            counter.thresholds.push_back(static_cast<std::uint64_t>(facts.cap));
            counter.opensWays |= facts.cap == 1;
        }
        std::ranges::sort(counter.thresholds);
        counter.thresholds.erase(std::unique(counter.thresholds.begin(), counter.thresholds.end()),
                                 counter.thresholds.end());
        counter.isCoins = facts.matters && !facts.falls && !facts.isRisky;
        areExact_ &= !counter.isCoins || !counter.opensWays || counter.thresholds.size() < 2;
    }
}

std::optional<CounterIndex> Chapters::coinsOf(const BoundRule& rule) const {
    std::optional<CounterIndex> coins;
    for (const Effect& effect : rule.effects) {
        if (!facts_.matters(rule, effect) || (effect.op == Op::Hide && effect.target == Effect::ownThing &&
                                              book_[rule.thing].kind != Event::Source::Mover))
            continue;
        if (!effect.changesCounter() || !counters_[effect.counter].isCoins ||
            rule.cause == Cause::Conditions || coins.value_or(effect.counter) != effect.counter)
            return std::nullopt;
        coins = effect.counter;
    }
    return coins;
}

std::uint64_t Chapters::chapterOf(const TrialState& state) const {
    std::uint64_t hash = 0;
    for (CounterIndex index = 0; index < counters_.size(); ++index) {
        const Counter& counter = counters_[index];
        if (!facts_.counter(index).matters || counter.isTimed || (counter.isCoins && !counter.opensWays))
            continue;
        const std::uint64_t count = ledger_.countOf(index, state);
        hash =
            mixed(hash, facts_.counter(index).falls ? count
                        : counter.isCoins
                            ? std::ranges::upper_bound(counter.thresholds, count) - counter.thresholds.begin()
                            : std::min(count, static_cast<std::uint64_t>(facts_.counter(index).cap)));
    }
    for (const std::uint64_t flag : state.lasting->spent)
        hash = flagCounts_[flag] ? mixed(hash, ~flag) : hash;
    for (const std::uint64_t thing : state.lasting->hidden)
        hash = hidingCounts_[thing] ? mixed(hash, thing) : hash;
    for (std::size_t index = 0; const MoverState& mover : state.passing->movers) {
        const ThingIndex thing = book_.thingOfMover(index++);
        hash = mixed(hash, int{mover.unlocked} + 2 * int{mover.opened && !book_[thing].isTimed} +
                               4 * int{mover.hidden && hidingCounts_[thing]});
    }
    return hash;
}

double Chapters::valueOf(const BoundRule& rule, const Effect& effect, const TrialState& state) const {
    const ThingIndex target = rule.targetOf(effect);
    if (target == noThing || !facts_.matters(rule, effect) || effect.steps > 0)
        return -1;
    if (effect.op <= Op::Set || effect.op == Op::Take)
        return static_cast<double>(ledger_.countOf(effect.counter, state));
    if (effect.op == Op::Hide || effect.op == Op::Show)
        return ledger_.isHidden(target, state) ? 1 : 0;
    if (book_[target].kind != Event::Source::Mover || (effect.op > Op::Toggle && effect.op != Op::Unlock))
        return -1;
    const MoverState& mover = state.passing->movers[book_[target].index];
    return (effect.op == Op::Unlock ? mover.unlocked : mover.opened) ? 1 : 0;
}

bool Chapters::wouldChange(const BoundRule& rule, const TrialState& state) const {
    const RuleThing& thing = book_[rule.thing];
    const auto isSpent = [&](OnceFlag flag) {
        return std::ranges::binary_search(state.lasting->spent, flag);
    };
    if (isSpent(rule.once) || (thing.isOnlyAKey && isSpent(thing.key)) ||
        (ledger_.isHidden(rule.thing, state) && !thing.isTimed))
        return false;
    if (const std::optional<CounterIndex> coins = coinsOf(rule))
        return ledger_.countOf(*coins, state) < counters_[*coins].thresholds.back();
    return rule.once != noFlag || std::ranges::any_of(rule.effects, [&](const Effect& effect) {
               const double value = valueOf(rule, effect, state);
               if (value < 0 || effect.op == Op::Toggle)
                   return value >= 0;
               if (effect.op == Op::Add || effect.op == Op::Take)
                   return effect.amount < 0 ? value > 0 : value < facts_.counter(effect.counter).cap;
               return value != (effect.op == Op::Set                              ? effect.amount
                                : effect.op == Op::Close || effect.op == Op::Show ? 0
                                                                                  : 1);
           });
}

bool Chapters::hasFired(const BoundRule& rule, const TrialState& before, const TrialState& after) const {
    if (rule.once != noFlag && !coinsOf(rule))
        return std::ranges::binary_search(after.lasting->spent, rule.once);
    if (const std::optional<CounterIndex> coins = coinsOf(rule)) {
        const std::vector<std::uint64_t>& counts = counters_[*coins].thresholds;
        return std::ranges::upper_bound(counts, ledger_.countOf(*coins, before)) !=
               std::ranges::upper_bound(counts, ledger_.countOf(*coins, after));
    }
    return std::ranges::any_of(rule.effects, [&](const Effect& effect) {
        return valueOf(rule, effect, before) != valueOf(rule, effect, after);
    });
}

bool Chapters::mayComplete(std::span<const BoundRule* const> rules, const TrialState& state) const {
    const std::optional<CounterIndex> coins = coinsOf(*rules.front());
    if (!coins)
        return true;
    const std::uint64_t count = ledger_.countOf(*coins, state);
    auto most = static_cast<double>(count);
    for (const BoundRule* rule : rules) {
        for (const Effect& effect : rule->effects) {
            if (effect.changesCounter() && effect.counter == *coins)
                most += facts_.firesAtMostOnce(*rule) ? effect.amount : Box::infinity;
        }
    }
    return most >= static_cast<double>(*std::ranges::upper_bound(counters_[*coins].thresholds, count));
}

bool Chapters::isSpare(CounterIndex counter, const TrialState& state) const {
    const Counter& own = counters_[counter];
    const std::uint64_t count = own.isCoins ? ledger_.countOf(counter, state) : 0;
    return count > ledger_.countOf(counter, start_) && (!own.opensWays || count < own.thresholds.front());
}

bool Chapters::isBare(const TrialState& state) const {
    for (CounterIndex counter = 0; counter < counters_.size(); ++counter) {
        if (isSpare(counter, state))
            return false;
    }
    return true;
}

TrialState Chapters::bared(TrialState state) const {
    if (isBare(state))
        return state;
    Situation situation = *state.lasting;
    for (const RuleIndex index : facts_.rulesThatMatter()) {
        const BoundRule& rule = book_.rules()[index];
        const std::optional<CounterIndex> coins = coinsOf(rule);
        const bool wasTaken = std::ranges::binary_search(situation.spent, rule.once) ||
                              (ledger_.isHidden(rule.thing, state) && !hidingCounts_[rule.thing]) ||
                              !facts_.firesAtMostOnce(rule);
        const bool wasGone = std::ranges::binary_search(start_.lasting->spent, rule.once) ||
                             ledger_.isHidden(rule.thing, start_);
        if (!coins || !isSpare(*coins, state) || !wasTaken || (wasGone && facts_.abroad()))
            continue;
        setMember<std::uint64_t>(situation.spent, rule.once, false);
        if (!hidingCounts_[rule.thing])
            setMember<std::uint64_t>(situation.hidden, rule.thing, false);
        const std::string& name = book_.counterNames()[*coins];
        if (situation.keys[name] = ledger_.countOf(*coins, start_); situation.keys[name] == 0)
            situation.keys.erase(name);
    }
    state.lasting = std::make_shared<const Situation>(std::move(situation));
    return state;
}

} // namespace carom::platformer
