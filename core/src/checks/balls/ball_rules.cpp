#include "checks/balls/ball_rules.h"

#include "play/stage.h"

namespace carom::balls {
namespace {

/// A mover is wanted out of the way, and anything else is wanted in sight.
bool isSwitch(const RuleThing& target, Op op) {
    return target.kind == Event::Source::Mover ? op == Op::Open || op == Op::Toggle || op == Op::Hide
                                               : op == Op::Show;
}

bool isSwitched(const Game& game, ThingIndex target, Op op) {
    const Stage& stage = stageOf(game);
    if (op == Op::Hide || op == Op::Show)
        return stage.isHidden(game.situation(), target) == (op == Op::Hide);
    return game.situation().movers[stage.rules[target].index].opened;
}

} // namespace

Sorts ballsTouching(const BoundRule& rule) {
    if (rule.cause != Cause::Touch && rule.cause != Cause::Leave)
        return 0;
    return (rule.by & sorts::hero) != 0 ? sorts::ball : rule.by & sorts::ball;
}

bool heedsBalls(const RuleBook& book, ThingIndex thing) {
    return std::ranges::any_of(book.rulesOf(thing), ballsTouching);
}

bool doesToBalls(const RuleBook& book, ThingIndex thing, std::initializer_list<Op> ops) {
    return std::ranges::any_of(book.rulesOf(thing), [&](const BoundRule& rule) {
        return ballsTouching(rule) != 0 &&
               std::ranges::find_first_of(rule.effects, ops, {}, &Effect::op) != rule.effects.end();
    });
}

std::optional<Vec2> destinationOf(const BoundRule& rule, const Effect& effect) {
    return effect.op == Op::Teleport && (rule.by & sorts::ball) != 0 ? effect.point : std::nullopt;
}

Errands::Errands(const proof::RuleFacts& facts) : book_(facts.book()) {
    for (const RuleIndex index : facts.rulesThatMatter()) {
        const BoundRule& rule = book_.rules()[index];
        if (hasEffect(rule, Op::Lose))
            continue;
        if (ballsTouching(rule) != 0)
            rules_.push_back(index);
        for (const auto& [counter, number, below] : rule.conditions) {
            if (!below && number > 0 && counter != RuleBook::shots)
                wanted_[counter] = std::max(wanted_[counter], number);
        }
        for (const Effect& effect : rule.effects) {
            const ThingIndex target = rule.targetOf(effect);
            if (target != noThing && isSwitch(book_[target], effect.op) && facts.matters(rule, effect))
                switches_.emplace_back(target, effect.op);
        }
    }
    std::ranges::sort(switches_);
    switches_.erase(std::unique(switches_.begin(), switches_.end()), switches_.end());
}

std::uint64_t Errands::countOf(const Game& game, CounterIndex counter) const {
    return game.counter(book_.counterNames()[counter]);
}

double Errands::progressOf(const Game& game) const {
    double done = 0;
    for (const auto& [counter, most] : wanted_)
        done += static_cast<double>(std::min(countOf(game, counter), most)) / static_cast<double>(most);
    for (const auto& [target, op] : switches_)
        done += isSwitched(game, target, op) ? 1 : 0;
    return done / std::max(1.0, static_cast<double>(wanted_.size() + switches_.size()));
}

bool Errands::isReady(const Game& game, const BoundRule& rule) const {
    const auto holds = [&](const Threshold& condition) {
        return condition.isMetBy(countOf(game, condition.counter));
    };
    return !std::ranges::binary_search(game.situation().spent, rule.once) &&
           !stageOf(game).isGone(game.situation(), rule.thing) && std::ranges::all_of(rule.conditions, holds);
}

bool Errands::helps(const Game& game, const BoundRule& rule, const Effect& effect) const {
    if (effect.op <= Op::Set) {
        const auto wanted = wanted_.find(effect.counter);
        const std::uint64_t count = countOf(game, effect.counter);
        return wanted != wanted_.end() && count < wanted->second &&
               effect.amount > (effect.op == Op::Set ? static_cast<double>(count) : 0);
    }
    const ThingIndex target = rule.targetOf(effect);
    return std::ranges::binary_search(switches_, std::pair(target, effect.op)) &&
           !isSwitched(game, target, effect.op);
}

std::vector<ThingIndex> Errands::goalsOf(const Game& game, Sorts sort, bool finishing) const {
    std::vector<ThingIndex> goals;
    for (const RuleIndex index : rules_) {
        const BoundRule& rule = book_.rules()[index];
        const auto isWanted = [&](const Effect& effect) {
            return finishing ? effect.op == Op::Finish : helps(game, rule, effect);
        };
        if ((ballsTouching(rule) & sort) != 0 && (goals.empty() || goals.back() != rule.thing) &&
            std::ranges::any_of(rule.effects, isWanted) && isReady(game, rule))
            goals.push_back(rule.thing);
    }
    return goals;
}

} // namespace carom::balls
