#include "play/rules/rule_runner.h"

namespace carom {

void RuleRunner::begin(bool written) {
    for (const RuleIndex index : book_.conditionRules()) {
        const BoundRule& rule = book_.rules()[index];
        if ((written || rule.number < 0) && holds(rule))
            due_.push_back({index});
    }
    fireDueRules();
}

void RuleRunner::fire(ThingIndex thing, Cause cause, BodyIndex body, Sorts sorts) {
    if (isGone(thing))
        return;
    for (const BoundRule& rule : book_.rulesOf(thing)) {
        if (rule.cause == cause && (rule.by & sorts) != 0) {
            tryRule(rule, body, std::nullopt);
            fireDueRules();
        }
    }
}

void RuleRunner::expire(const RuleTimer& timer) {
    const BoundRule& rule = book_.rules()[timer.rule];
    if (timer.undoes == 0) {
        act(rule, timer.body, std::nullopt);
        return fireDueRules();
    }
    const Effect& effect = rule.effects[timer.undoes - 1];
    host_.report(Event::Kind::Expire, rule, timer.body, std::nullopt);
    if (effect.op == Op::Add)
        setCount(effect.counter, static_cast<double>(host_.count(effect.counter)) + timer.value);
    else if (effect.op == Op::Set)
        setCount(effect.counter, timer.value);
    else if (rule.targetOf(effect) != noThing)
        host_.turn(switchOf(effect), rule.targetOf(effect), timer.value != 0);
    noteChanges();
    fireDueRules();
}

void RuleRunner::add(CounterIndex counter, double amount) {
    setCount(counter, static_cast<double>(host_.count(counter)) + amount);
    noteChanges();
    fireDueRules();
}

void RuleRunner::catchUp(const std::function<std::uint64_t(CounterIndex)>& before) {
    for (CounterIndex counter = 0; counter < book_.counterNames().size(); ++counter)
        changed_.emplace_back(counter, before(counter));
    noteChanges();
    fireDueRules();
}

bool RuleRunner::isGone(ThingIndex thing) const {
    const RuleThing& own = book_[thing];
    return (own.mayHide && host_.isOn(Switch::Hidden, thing)) ||
           (own.isOnlyAKey && host_.isOn(Switch::Spent, own.key));
}

bool RuleRunner::holds(const BoundRule& rule) const {
    return (rule.once == noFlag || !host_.isOn(Switch::Spent, rule.once)) &&
           std::ranges::all_of(rule.conditions, [this](const Threshold& one) { return host_.meets(one); });
}

void RuleRunner::tryRule(const BoundRule& rule, BodyIndex body, std::optional<CounterIndex> counter) {
    if (!holds(rule) || !host_.admits(rule))
        return;
    if (rule.once != noFlag)
        host_.turn(Switch::Spent, rule.once, true);
    if (rule.delay > 0 || rule.isLate)
        host_.startTimer({.steps = rule.delay, .rule = book_.indexOf(rule), .body = body});
    else
        act(rule, body, counter);
}

void RuleRunner::act(const BoundRule& rule, BodyIndex body, std::optional<CounterIndex> counter) {
    if (rule.number >= 0)
        host_.report(Event::Kind::Rule, rule, body, counter);
    for (const Effect& effect : rule.effects) {
        if (rule.targetOf(effect) != noThing)
            apply(rule, effect, body);
    }
    noteChanges();
}

void RuleRunner::apply(const BoundRule& rule, const Effect& effect, BodyIndex body) {
    const ThingIndex target = rule.targetOf(effect);
    const auto before = static_cast<double>(effect.changesCounter() ? host_.count(effect.counter) : 0);
    switch (effect.op) {
    case Op::Take:
        host_.report(Event::Kind::Take, rule, body, effect.counter);
        [[fallthrough]];
    case Op::Add:
        setCount(effect.counter, before + effect.amount);
        return undoLater(rule, effect, std::min(-effect.amount, before));
    case Op::Set:
        setCount(effect.counter, effect.amount);
        return undoLater(rule, effect, before);
    case Op::Open:
    case Op::Hide:
        return setSwitch(rule, effect, true);
    case Op::Close:
    case Op::Show:
        return setSwitch(rule, effect, false);
    case Op::Toggle:
        return setSwitch(rule, effect, !host_.isOn(Switch::Opened, target));
    case Op::Hurt:
        return hurt(rule, effect);
    case Op::Unlock:
        if (before < effect.amount || host_.isOn(Switch::Unlocked, target))
            return;
        if (effect.amount > 0)
            setCount(effect.counter, before - effect.amount);
        return host_.turn(Switch::Unlocked, target, true);
    case Op::Lock:
        return host_.turn(Switch::Unlocked, target, false);
    case Op::Push:
        if (book_[target].hasLock && !host_.isOn(Switch::Unlocked, target))
            return;
        [[fallthrough]];
    default:
        return host_.perform(rule, effect, body);
    }
}

/// The latest action on a switch decides, so a plate that is touched again starts its time again.
void RuleRunner::setSwitch(const BoundRule& rule, const Effect& effect, bool on) {
    const ThingIndex target = rule.targetOf(effect);
    const Event::Source kind = book_[target].kind;
    if (kind == Event::Source::None || (switchOf(effect) == Switch::Opened && kind != Event::Source::Mover))
        return;
    if (book_[target].isTimed) {
        host_.stopTimers([&](const RuleTimer& timer) {
            const BoundRule& other = book_.rules()[timer.rule];
            const Effect* undone = timer.undoes == 0 ? nullptr : &other.effects[timer.undoes - 1];
            return undone && undone->op > Op::Set && switchOf(*undone) == switchOf(effect) &&
                   other.targetOf(*undone) == target;
        });
    }
    host_.turn(switchOf(effect), target, on);
    undoLater(rule, effect, on ? 0 : 1);
}

void RuleRunner::undoLater(const BoundRule& rule, const Effect& effect, double value) {
    if (effect.steps == 0)
        return;
    RuleTimer timer{effect.steps, book_.indexOf(rule),
                    static_cast<std::uint64_t>(&effect - rule.effects.data()) + 1, value};
    // A counter that is set again while its time runs goes back to what it was at first.
    if (effect.op == Op::Set) {
        host_.stopTimers([&](const RuleTimer& earlier) {
            const BoundRule& other = book_.rules()[earlier.rule];
            const Effect* undone = earlier.undoes == 0 ? nullptr : &other.effects[earlier.undoes - 1];
            const bool isSame = undone && undone->op == Op::Set && undone->counter == effect.counter;
            timer.value = isSame ? earlier.value : timer.value;
            return isSame;
        });
    }
    host_.startTimer(timer);
}

void RuleRunner::hurt(const BoundRule& rule, const Effect& effect) {
    const double health = host_.fullHealth();
    if (health <= 0)
        return;
    const double damage = std::max(0.0, host_.damage() + effect.amount);
    if (effect.amount > 0)
        host_.report(Event::Kind::Hurt, rule, playerBody, std::nullopt);
    // So that ten tenths are one.
    const bool dies = effect.amount > 0 && damage >= health * (1 - 1e-12);
    host_.setDamage(dies ? 0 : damage);
    if (dies)
        host_.perform(rule, effect, playerBody);
}

void RuleRunner::setCount(CounterIndex counter, double count) {
    changed_.emplace_back(counter, host_.count(counter));
    host_.setCount(counter,
                   count > 0 ? static_cast<std::uint64_t>(std::min<double>(count, limits::count)) : 0);
}

/// Queues the rules whose conditions have come to hold by all that one rule has done.
void RuleRunner::noteChanges() {
    std::ranges::stable_sort(changed_, {}, &std::pair<CounterIndex, std::uint64_t>::first);
    const auto earlier = std::ssize(due_);
    for (std::size_t index = 0; index < changed_.size() && !hasRunAway_; ++index) {
        const auto [counter, before] = changed_[index];
        if (index > 0 && changed_[index - 1].first == counter)
            continue;
        watchers_.clear();
        book_.appendWatchers(counter, before, host_.count(counter), watchers_);
        for (const RuleIndex rule : watchers_) {
            work_ += book_.rules()[rule].conditions.size();
            if (holds(book_.rules()[rule]))
                due_.push_back({rule, counter});
        }
    }
    changed_.clear();
    std::ranges::stable_sort(due_.begin() + earlier, due_.end(), {}, &Due::rule);
    due_.erase(std::unique(due_.begin() + earlier, due_.end(), [](Due a, Due b) { return a.rule == b.rule; }),
               due_.end());
}

void RuleRunner::fireDueRules() {
    // Far more than any chain that ends has use for.
    const std::size_t mostWork = 10'000 + 8 * book_.conditionRulesSize();
    for (std::size_t next = 0; next < due_.size() && !hasRunAway_; ++next) {
        const auto [index, counter] = due_[next];
        const BoundRule& rule = book_.rules()[index];
        work_ += 1 + rule.conditions.size() + rule.effects.size();
        hasRunAway_ = work_ > mostWork;
        if (hasRunAway_)
            host_.report(Event::Kind::Runaway, rule, playerBody, counter);
        else
            tryRule(rule, playerBody, counter);
    }
    due_.clear();
    work_ = 0;
}

} // namespace carom
