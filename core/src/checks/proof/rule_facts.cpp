#include "checks/proof/rule_facts.h"

#include "paths/mover_filter.h"

#include <carom/geometry.h>

namespace carom::proof {
namespace {

bool involvesEnemy(const BoundRule& rule) {
    return rule.cause == Cause::Catch || rule.cause == Cause::Release ||
           (rule.by == sorts::enemy && rule.cause != Cause::Conditions);
}

bool movesPlatformer(const Zone& zone) {
    return zone.climb || zone.force != Vec2{};
}

/// Another level may give them.
std::vector<std::string_view> keysOfMoves(const Level& level, const Abroad* abroad) {
    std::vector<std::string_view> keys;
    for (const Move move : allMoves) {
        if (abroad && level.player && level.player->locked && !keyNameOf(*level.player, move).empty())
            keys.emplace_back(keyNameOf(*level.player, move));
    }
    return keys;
}

} // namespace

RuleFacts::RuleFacts(const Level& level, Pace& pace, const FloorSet* floors, const Abroad* abroad)
    : level_(level), floors_(floors), abroad_(abroad), book_(level, keysOfMoves(level, abroad)),
      matters_(book_.rules().size()), counters_(book_.counterNames().size()), valueSet_(counters_.size()),
      things_(book_.things().size()), hidingMatters_(things_.size()) {
    findCone(pace);
    std::ranges::sort(rules_);
    for (const RuleIndex rule : rules_) {
        pace.tick();
        noteRule(book_.rules()[rule]);
    }
    if (abroad)
        noteWhatOtherLevelsDo();
    for (CounterFacts& counter : counters_)
        counter.cap = counter.falls ? Box::infinity : counter.cap;
    // A door that stands open when its key is spent elsewhere can still be raced through.
    for (const RuleIndex index : std::vector(rules_)) {
        const BoundRule& lock = book_.rules()[index];
        for (const BoundRule& push : lock.number < 0 && lock.effects.front().op == Op::Lock
                                         ? book_.rulesOf(lock.thing)
                                         : std::span<const BoundRule>()) {
            if (push.cause == Cause::Press && counters_[lock.conditions.front().counter].falls) {
                matters_[rules_.emplace_back(book_.indexOf(push))] = true;
                things_[push.thing].isTouchable = true;
            }
        }
    }
    hasOutsideCauses_ = hasOutsideCauses_ || (counters_[RuleBook::shots].matters && !level.balls.empty());
}

bool RuleFacts::isPlayers(const BoundRule& rule) {
    return rule.cause == Cause::Conditions ||
           (!involvesEnemy(rule) && (rule.by & (sorts::player | sorts::hero)) != 0);
}

bool RuleFacts::isMeantToBeTouched(const Marker& marker) const {
    const std::span<const BoundRule> own = book_.rulesOf(thingOf(marker));
    if (!own.empty())
        return std::ranges::any_of(own, isPlayers);
    return !marker.enemy && !(marker.name.empty() && marker.type.empty());
}

bool RuleFacts::isLocked(Move move) const {
    return isPlatformer() && level_.player && level_.player->locked &&
           !keyNameOf(*level_.player, move).empty();
}

std::optional<CounterIndex> RuleFacts::keyOf(Move move) const {
    if (!level_.player || !isLocked(move))
        return std::nullopt;
    const std::vector<std::string>& names = book_.counterNames();
    const auto name = std::ranges::find(names, keyNameOf(*level_.player, move));
    return name == names.end() ? std::nullopt
                               : std::optional(static_cast<CounterIndex>(name - names.begin()));
}

bool RuleFacts::canFire(const BoundRule& rule) const {
    return isPlayers(rule) || (rule.by & sorts::ball) == 0 || !level_.balls.empty();
}

/// Whether it bears on the player by itself. The harm that enemies do is no part of any verdict.
bool RuleFacts::isGoal(const BoundRule& rule, const Effect& effect) const {
    const ThingIndex target = rule.targetOf(effect);
    if (target == noThing)
        return false;
    const bool isMover = book_[target].kind == Event::Source::Mover;
    switch (effect.op) {
    case Op::Finish:
        return true;
    case Op::Lose:
    case Op::Hurt:
        return !involvesEnemy(rule);
    case Op::Teleport:
        return isPlayers(rule) && (rule.by & sorts::player) != 0;
    case Op::Launch:
        return isPlatformer() && isPlayers(rule) && (rule.by & sorts::player) != 0;
    case Op::Checkpoint:
        return restarts_;
    case Op::Hide:
    case Op::Show:
        return isMover || (isPlatformer() && book_[target].kind == Event::Source::Zone &&
                           movesPlatformer(level_.zones[book_[target].index]));
    case Op::Open:
    case Op::Close:
    case Op::Toggle:
        return isMover && hasMotion(level_.movers[book_[target].index]);
    default:
        return effect.op == Op::Unlock || effect.op == Op::Lock;
    }
}

bool RuleFacts::matters(const BoundRule& rule, const Effect& effect) const {
    if (effect.op <= Op::Set || effect.op == Op::Take)
        return counters_[effect.counter].matters;
    const ThingIndex target = rule.targetOf(effect);
    return isGoal(rule, effect) || effect.op == Op::Push ||
           ((effect.op == Op::Hide || effect.op == Op::Show) && target != noThing && hidingMatters_[target]);
}

void RuleFacts::findCone(Pace& pace) {
    std::vector<std::vector<RuleIndex>> writers(counters_.size());
    std::multimap<ThingIndex, RuleIndex> hiders;
    const auto forEachEffect = [&](auto visit) {
        for (const BoundRule& rule : book_.rules()) {
            for (const Effect& effect : canFire(rule) ? rule.effects : std::span<const Effect>()) {
                pace.tick();
                visit(rule, effect);
            }
        }
    };
    forEachEffect([&](const BoundRule& rule, const Effect& effect) {
        if (effect.changesCounter())
            writers[effect.counter].push_back(book_.indexOf(rule));
        if (effect.op == Op::Hide || effect.op == Op::Show)
            hiders.emplace(rule.targetOf(effect), book_.indexOf(rule));
        if (effect.op == Op::Take && book_[rule.thing].isOnlyAKey)
            hiders.emplace(rule.thing, book_.indexOf(rule));
        restarts_ =
            restarts_ ||
            (((effect.op == Op::Hurt && effect.amount > 0) || (effect.op == Op::Teleport && !effect.point)) &&
             isGoal(rule, effect));
    });
    const auto include = [this](RuleIndex rule) {
        if (!matters_[rule])
            rules_.push_back(rule);
        matters_[rule] = true;
    };
    forEachEffect([&](const BoundRule& rule, const Effect& effect) {
        if (isGoal(rule, effect))
            include(book_.indexOf(rule));
    });
    for (std::size_t move = 0; move < moveNames.size(); ++move) {
        if (const std::optional<CounterIndex> key = keyOf(static_cast<Move>(move))) {
            counters_[*key].include({.matters = true, .opensWays = true, .cap = 1});
            std::ranges::for_each(writers[*key], include);
        }
    }
    for (CounterIndex counter = 0; counter < counters_.size(); ++counter) {
        if (isShared(counter)) {
            counters_[counter].include(abroad_->counters.find(book_.counterNames()[counter])->second);
            std::ranges::for_each(writers[counter], include);
        }
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
    for (std::size_t next = 0; next < rules_.size(); ++next) {
        const BoundRule& rule = book_.rules()[rules_[next]];
        for (const Threshold& condition : rule.conditions) {
            if (!std::exchange(counters_[condition.counter].matters, true))
                std::ranges::for_each(writers[condition.counter], include);
        }
        if (hidingMatters_[rule.thing])
            continue;
        hidingMatters_[rule.thing] = true;
        for (auto [hider, end] = hiders.equal_range(rule.thing); hider != end; ++hider)
            include(hider->second);
    }
}

/// They may have brought a counter to any number before it is set here.
void RuleFacts::noteWhatOtherLevelsDo() {
    for (CounterIndex index = 0; index < counters_.size(); ++index) {
        CounterFacts& counter = counters_[index];
        const bool isLowered = valueSet_[index].value_or(-1) >= 0 && valueSet_[index] < counter.cap;
        counter.isRisky = counter.isRisky || isLowered;
        counter.falls = counter.falls || isLowered || (counter.matters && abroad_->losesCounters);
    }
}

bool RuleFacts::onlyEndsTheGame(const BoundRule& rule) const {
    return !leadsOn(rule) && std::ranges::all_of(rule.effects, [&](const Effect& effect) {
        return effect.op == Op::Finish || !matters(rule, effect);
    });
}

void RuleFacts::noteRule(const BoundRule& rule) {
    const bool isTouch =
        rule.cause == Cause::Touch || rule.cause == Cause::Leave || rule.cause == Cause::Press;
    things_[rule.thing].isTouchable |= isTouch && isPlayers(rule);
    hasOutsideCauses_ = hasOutsideCauses_ || !isPlayers(rule);
    for (const Threshold& condition : rule.conditions) {
        CounterFacts& counter = counters_[condition.counter];
        counter.cap = std::max(counter.cap, static_cast<double>(condition.number));
        counter.opensWays |= !onlyEndsTheGame(rule);
        counter.isRisky |= condition.below && rule.number >= 0;
        hasRisks_ = hasRisks_ || condition.below;
    }
    for (const Effect& effect : rule.effects) {
        if (!matters(rule, effect))
            continue;
        const ThingIndex target = rule.targetOf(effect);
        ThingFacts& thing = things_[target];
        const bool isTimed = effect.steps > 0;
        const bool isGain = (effect.op == Op::Add && effect.amount > 0) || effect.op == Op::Take ||
                            effect.op == Op::Finish || (effect.op == Op::Hide && target == rule.thing);
        hasRisks_ = hasRisks_ || !isGain || isTimed;
        if (effect.changesCounter())
            noteCounter(rule, effect);
        thing.isShown |= effect.op == Op::Show || (effect.op == Op::Hide && isTimed);
        thing.isHiddenByOthers |= effect.op == Op::Hide && target != rule.thing;
        thing.isClosed |=
            effect.op == Op::Close || effect.op == Op::Toggle || (effect.op == Op::Open && isTimed);
        thing.isLockedAgain |= effect.op == Op::Lock;
        thing.isOnlyToggled &= effect.op != Op::Open && effect.op != Op::Close && !isTimed;
        things_[rule.thing].teleports |= effect.op == Op::Teleport;
        if (effect.op == Op::Teleport && effect.point)
            destinations_.push_back(*effect.point);
        if (effect.op == Op::Checkpoint)
            checkpoints_.emplace_back(&rule, &effect);
    }
}

void RuleFacts::noteCounter(const BoundRule& rule, const Effect& effect) {
    CounterFacts& counter = counters_[effect.counter];
    // A flag, which is only ever set to one number, never falls.
    const double value = effect.op == Op::Set ? std::max(effect.amount, 0.0) : -1;
    std::optional<double>& earlier = valueSet_[effect.counter];
    const bool isReset = effect.steps > 0 || earlier.value_or(value) != value;
    earlier = value;
    const bool takes = effect.op == Op::Unlock || (effect.op == Op::Add && effect.amount < 0);
    const bool isPaidFor =
        rule.delay == 0 && std::ranges::any_of(rule.conditions, [&](const Threshold& price) {
            return price.counter == effect.counter && !price.below &&
                   static_cast<double>(price.number) >= std::abs(effect.amount);
        });
    counter.falls = counter.falls || isReset || takes;
    counter.isRisky = counter.isRisky || isReset || (takes && !isPaidFor);
}

bool RuleFacts::firesAtMostOnce(const BoundRule& rule) const {
    const auto removesItsThing = [&](const BoundRule& other) {
        const auto hidesIt = [&](const Effect& effect) {
            return effect.op == Op::Hide && other.targetOf(effect) == rule.thing;
        };
        const bool alwaysFiresToo = other.cause == rule.cause && other.by == rule.by &&
                                    other.conditions.empty() && other.once == noFlag;
        return (&other == &rule || alwaysFiresToo) && other.delay == 0 &&
               std::ranges::any_of(other.effects, hidesIt);
    };
    const RuleThing& thing = book_[rule.thing];
    return rule.once != noFlag ||
           (thing.isOnlyAKey && rule.cause == Cause::Touch && rule.by == sorts::player) ||
           (thing.mayHide && !things_[rule.thing].isShown &&
            std::ranges::any_of(book_.rulesOf(rule.thing), removesItsThing));
}

bool RuleFacts::givesWay(std::size_t mover) const {
    return hasMotion(level_.movers[mover]) || book_[book_.thingOfMover(mover)].mayHide;
}

bool RuleFacts::moves(ThingIndex thing) const {
    const ThingIndex mover = book_[thing].kind == Event::Source::Mover ? thing : book_[thing].carrier;
    return mover != noThing && hasMotion(level_.movers[book_[mover].index]);
}

} // namespace carom::proof
