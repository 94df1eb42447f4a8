#include "checks/platformer/search/ledger.h"

#include "paths/mover_filter.h"

namespace carom::platformer {

Ledger::Ledger(const proof::RuleFacts& facts, const Stage& stage, double reach)
    : facts_(facts), book_(facts.book()), reach_(reach), bounds_(book_.things().size()),
      flagMatters_(book_.flagCount()) {
    for (ThingIndex thing = 0; thing < bounds_.size(); ++thing) {
        const RuleThing& own = book_[thing];
        bounds_[thing] = own.kind == Event::Source::Mover
                             ? stage.movers.rangeOf(static_cast<MoverIndex>(own.index))
                             : Box::around(own.place, 0);
    }
    std::vector<Box> ranges;
    for (MoverIndex mover = 0; mover < std::ssize(stage.movers.all()); ++mover)
        ranges.push_back(stage.movers.rangeOf(mover));
    for (std::size_t sensor = 0; sensor < stage.sensors.size(); ++sensor) {
        const ThingIndex thing = stage.sensors[sensor];
        bounds_[thing] = stage.sensorBoxes[sensor];
        if (book_[thing].carrier != noThing)
            ranges[book_[book_[thing].carrier].index].include(bounds_[thing]);
    }
    for (Box& range : ranges)
        range = range.isEmpty() ? Box::around({}, 0) : range;
    movers_ = BoxTree(ranges);
    for (CounterIndex counter = 0; counter < book_.counterNames().size(); ++counter) {
        if (facts.counter(counter).matters)
            counters_.push_back(counter);
    }
    for (const RuleIndex rule : facts.rulesThatMatter()) {
        if (const OnceFlag flag = book_.rules()[rule].once; flag != noFlag)
            flagMatters_[flag] = true;
    }
}

std::uint64_t Ledger::countOf(CounterIndex counter, const TrialState& state) const {
    return countIn(state.lasting->keys, book_.counterNames()[counter]);
}

bool Ledger::isHidden(ThingIndex thing, const TrialState& state) const {
    return book_[thing].kind == Event::Source::Mover
               ? state.passing->movers[book_[thing].index].hidden
               : std::ranges::binary_search(state.lasting->hidden, thing);
}

double Ledger::capOf(CounterIndex counter) const {
    // One that is spent has no cap, but something that gives without end must not fill the search.
    constexpr double mostOfOneThatFalls = 256;
    return facts_.counter(counter).falls ? mostOfOneThatFalls : facts_.counter(counter).cap;
}

bool Ledger::isHiddenFromAfar(ThingIndex thing) const {
    return facts_.thing(thing).isHiddenByOthers || (book_[thing].startsHidden && facts_.thing(thing).isShown);
}

Standing Ledger::standingOf(const TrialState& state) {
    const auto noteHidden = [this](Standing& standing, ThingIndex thing) {
        if (isHiddenFromAfar(thing)) {
            standing.stage = mixed(standing.stage, thing);
            standing.gains += book_[thing].startsHidden ? -1 : 1;
        } else if (facts_.thing(thing).isTouchable || book_[thing].kind == Event::Source::Mover) {
            standing.detail = mixed(standing.detail, thing);
        }
    };
    if (state.lasting != read_) {
        read_ = state.lasting;
        lasting_ = {.detail = std::bit_cast<std::uint64_t>(read_->damage)};
        for (const CounterIndex counter : counters_) {
            const auto count = std::min(countOf(counter, state), static_cast<std::uint64_t>(capOf(counter)));
            lasting_.stage = mixed(lasting_.stage, count);
            lasting_.gains += static_cast<int>(std::min<std::uint64_t>(count, 10'000));
        }
        for (const std::uint64_t flag : read_->spent)
            lasting_.detail = flagMatters_[flag] ? mixed(lasting_.detail, ~flag) : lasting_.detail;
        for (const std::uint64_t thing : read_->hidden)
            noteHidden(lasting_, static_cast<ThingIndex>(thing));
    }
    Standing standing = lasting_;
    for (std::size_t index = 0; const MoverState& mover : state.passing->movers) {
        if (mover.hidden)
            noteHidden(standing, book_.thingOfMover(index));
        standing.stage = mixed(standing.stage, int{mover.opened} + 2 * int{mover.unlocked});
        // More than the key that it may have cost.
        standing.gains += int{mover.opened} + 2 * int{mover.unlocked};
        ++index;
    }
    return standing;
}

Ledger::Phase Ledger::phaseOf(const TrialState& state, double grain) const {
    constexpr double longestWait = 60;
    Phase phase;
    const auto grainsIn = [grain](double seconds) {
        return static_cast<std::uint64_t>(std::clamp(seconds * stepsPerSecond / grain, 0.0, 1e15));
    };
    const auto lastsFor = [&](double seconds) {
        phase.period = std::max(
            phase.period, 1 + static_cast<std::uint64_t>(std::min(seconds, longestWait) * stepsPerSecond));
    };
    movers_.forEachOver(Box::around(state.position, reach_), [&](int index) {
        const Mover& mover = facts_.level().movers[index];
        const MoverState& now = state.passing->movers[index];
        const bool runs = (mover.when == MoverTrigger::Always || mover.when == MoverTrigger::Loop) &&
                          (now.unlocked || mover.needs.empty());
        const bool isOnItsWay = now.progress != (now.outward ? 1 : 0) || now.waiting > 0;
        if (!hasMotion(mover) || (!runs && !isOnItsWay && now.progress == 0))
            return;
        phase.hash = mixed(mixed(phase.hash, grainsIn(now.wholeProgress() * mover.seconds)),
                           2 * grainsIn(now.waiting) + int{now.outward});
        if (mover.when == MoverTrigger::Loop)
            lastsFor(mover.seconds * 360 / std::abs(mover.turn));
        else if (runs || isOnItsWay)
            lastsFor(2 * (mover.seconds + mover.wait * static_cast<double>(1 + mover.stops.size())));
    });
    for (const RuleTimer& timer : state.passing->timers) {
        if (!facts_.matters(book_.rules()[timer.rule]))
            continue;
        const double seconds = static_cast<double>(timer.steps) * stepSeconds;
        phase.hash = mixed(mixed(phase.hash, timer.rule), grainsIn(seconds));
        lastsFor(seconds + grain * stepSeconds);
    }
    return phase;
}

bool Ledger::changes(const BoundRule& rule, const Effect& effect, const TrialState& state) const {
    const ThingIndex target = rule.targetOf(effect);
    if (!facts_.matters(rule, effect) || target == noThing)
        return false;
    const MoverState* mover =
        book_[target].kind == Event::Source::Mover ? &state.passing->movers[book_[target].index] : nullptr;
    const auto count = static_cast<double>(effect.changesCounter() ? countOf(effect.counter, state) : 0);
    switch (effect.op) {
    case Op::Finish:
        return true;
    case Op::Add:
    case Op::Take:
        return effect.amount > 0 && count < capOf(effect.counter);
    case Op::Set:
        return count < effect.amount;
    case Op::Open:
    case Op::Toggle:
        return mover && !mover->opened;
    case Op::Hide:
        return target != rule.thing && !isHidden(target, state);
    case Op::Show:
        return isHidden(target, state);
    case Op::Unlock:
        return mover && !mover->unlocked;
    default:
        return false;
    }
}

bool Ledger::helps(const BoundRule& rule, const TrialState& state) const {
    const RuleThing& thing = book_[rule.thing];
    const auto isSpent = [&](OnceFlag flag) {
        return std::ranges::binary_search(state.lasting->spent, flag);
    };
    const auto holds = [&](const Threshold& condition) {
        return condition.isMetBy(countOf(condition.counter, state));
    };
    return rule.cause != Cause::Conditions && proof::RuleFacts::isPlayers(rule) && !isSpent(rule.once) &&
           !(thing.isOnlyAKey && isSpent(thing.key)) && !isHidden(rule.thing, state) &&
           std::ranges::all_of(rule.conditions, holds) &&
           std::ranges::any_of(rule.effects,
                               [&](const Effect& effect) { return changes(rule, effect, state); });
}

} // namespace carom::platformer
