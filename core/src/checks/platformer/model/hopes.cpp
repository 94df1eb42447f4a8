#include "checks/platformer/model/hopes.h"

#include "paths/mover_filter.h"
#include "play/stage.h"

namespace carom::platformer {

Hopes::Hopes(const proof::RuleFacts& facts, const Stage& stage, const Situation& situation, Withheld withheld)
    : facts_(facts), book_(facts.book()), situation_(situation), withheld_(std::move(withheld)),
      counters_(book_.counterNames().size()), things_(book_.things().size()), finishes_(situation.finished) {
    for (std::size_t index = 0; index < counters_.size(); ++index) {
        if (const auto found = situation.keys.find(book_.counterNames()[index]);
            found != situation.keys.end())
            counters_[index].first = counters_[index].most = static_cast<double>(found->second);
    }
    if (!facts.level().balls.empty())
        counters_[RuleBook::shots].most = Box::infinity;
    for (ThingIndex thing = 0; thing < things_.size(); ++thing) {
        things_[thing].mayBeHidden = book_[thing].mayHide && stage.isHidden(situation, thing);
        things_[thing].mayBeShown = !things_[thing].mayBeHidden;
    }
    for (const BoundRule& rule : book_.rules()) {
        // Balls and enemies may set theirs off at any time, and any mover's button can be pressed.
        if (rule.cause == Cause::Conditions || rule.cause == Cause::Button ||
            (!proof::RuleFacts::isPlayers(rule) && facts.matters(rule)))
            pending_.push_back(book_.indexOf(rule));
    }
    checkpoints_.push_back({situation.checkpoint.value_or(stage.start.value_or(Vec2{}))});
    adoptMovers();
    adoptTimers();
    for (const Stay& stay : ofBody(situation.stays, playerBody))
        touch(book_.thingOfZone(stay.zone));
    for (const Touching& touching : ofBody(situation.touchings, playerBody))
        touch(static_cast<ThingIndex>(touching.thing));
}

void Hopes::adoptMovers() {
    using enum MoverTrigger;
    for (std::size_t index = 0; index < situation_.movers.size(); ++index) {
        const Mover& mover = facts_.level().movers[index];
        const MoverState& state = situation_.movers[index];
        Thing& thing = things_[book_.thingOfMover(index)];
        thing.isUnlocked = state.unlocked || mover.needs.empty();
        if (!hasMotion(mover))
            continue;
        if (state.progress == 1 && state.opened && state.outward &&
            (mover.when == Rule || mover.when == Given))
            thing.pose = Pose::AtEnd;
        else if (state.wholeProgress() != 0 || state.outward)
            thing.pose = Pose::Anywhere;
        else
            thing.isSent = state.opened || !isDoor(mover);
    }
}

void Hopes::adoptTimers() {
    for (const RuleTimer& timer : situation_.timers) {
        const BoundRule& rule = book_.rules()[timer.rule];
        if (timer.undoes == 0) {
            for (const Effect& effect : rule.effects)
                apply(rule, effect);
            continue;
        }
        const Effect& undone = rule.effects[timer.undoes - 1];
        apply(rule, undone);
        if (undone.changesCounter())
            counters_[undone.counter].most += std::max(timer.value, 0.0);
    }
}

void Hopes::touch(ThingIndex thing) {
    if (std::exchange(things_[thing].isTouched, true))
        return;
    for (const BoundRule& rule : book_.rulesOf(thing)) {
        if (proof::RuleFacts::isPlayers(rule) && rule.cause != Cause::Conditions &&
            rule.cause != Cause::Button)
            pending_.push_back(book_.indexOf(rule));
    }
}

Pose Hopes::poseOf(ThingIndex thing) const {
    return things_[thing].isSent && things_[thing].isUnlocked ? Pose::Anywhere : things_[thing].pose;
}

bool Hopes::mayHave(Move move) const {
    const std::optional<CounterIndex> key = facts_.keyOf(move);
    return !facts_.isLocked(move) || (key && counters_[*key].most >= 1);
}

bool Hopes::allows(const BoundRule& rule) const {
    return std::ranges::all_of(rule.conditions, [this](const Threshold& condition) {
        const Counter& counter = counters_[condition.counter];
        const auto number = static_cast<double>(condition.number);
        return condition.below ? counter.first < number || counter.mayFall : counter.most >= number;
    });
}

std::vector<ThingIndex> Hopes::exits() const {
    std::vector<ThingIndex> found;
    for (const RuleIndex index : facts_.rulesThatMatter()) {
        const BoundRule& rule = book_.rules()[index];
        const bool isAtHand = rule.cause == Cause::Conditions || !proof::RuleFacts::isPlayers(rule) ||
                              (isTouched(rule.thing) && mayBeShown(rule.thing));
        if (isAtHand && allows(rule) && std::ranges::count(rule.effects, Op::Finish, &Effect::op) > 0 &&
            (found.empty() || found.back() != rule.thing))
            found.push_back(rule.thing);
    }
    return found;
}

bool Hopes::hasEffect(const BoundRule& rule) const {
    const RuleThing& thing = book_[rule.thing];
    const auto isSpent = [this](OnceFlag flag) { return std::ranges::binary_search(situation_.spent, flag); };
    return !isSpent(rule.once) && !(thing.isOnlyAKey && isSpent(thing.key)) &&
           !(withheld_ && withheld_(rule));
}

void Hopes::settle() {
    for (bool hasFired = true; std::exchange(hasFired, false);) {
        std::erase_if(pending_, [&](RuleIndex index) {
            const BoundRule& rule = book_.rules()[index];
            if (!hasEffect(rule))
                return true;
            if ((rule.cause != Cause::Conditions && !things_[rule.thing].mayBeShown) || !allows(rule))
                return false;
            for (const Effect& effect : rule.effects)
                apply(rule, effect);
            return hasFired = true;
        });
    }
    if (restarts_)
        restart();
}

void Hopes::restart() {
    restarts_ = true;
    arrivals_.insert(arrivals_.end(), checkpoints_.begin(), checkpoints_.end());
    checkpoints_.clear();
}

void Hopes::apply(const BoundRule& rule, const Effect& effect) {
    const ThingIndex target = rule.targetOf(effect);
    if (target == noThing)
        return;
    Thing& thing = things_[target];
    const bool isTimed = effect.steps > 0;
    const bool isOfPlayer = proof::RuleFacts::isPlayers(rule) && (rule.by & sorts::player) != 0;
    const bool moves =
        book_[target].kind == Event::Source::Mover && hasMotion(facts_.level().movers[book_[target].index]);
    if (effect.changesCounter()) {
        Counter& counter = counters_[effect.counter];
        const bool takes = effect.op == Op::Unlock || effect.amount < 0;
        counter.mayFall |= takes || isTimed || effect.op == Op::Set;
        if (!takes && effect.amount > 0)
            counter.most +=
                effect.op == Op::Set || facts_.firesAtMostOnce(rule) ? effect.amount : Box::infinity;
    }
    switch (effect.op) {
    case Op::Open:
    case Op::Push:
        thing.isSent |= moves && (thing.pose != Pose::AtEnd || isTimed);
        break;
    case Op::Close:
    case Op::Toggle:
        // One that is locked goes back all the same.
        thing.pose = thing.pose == Pose::AtEnd ? Pose::Anywhere : thing.pose;
        thing.isSent |= moves && (effect.op == Op::Toggle || isTimed);
        break;
    case Op::Hide:
    case Op::Show:
        thing.mayBeHidden |= effect.op == Op::Hide || isTimed;
        thing.mayBeShown |= effect.op == Op::Show || isTimed;
        break;
    case Op::Unlock:
        thing.isUnlocked = true;
        break;
    case Op::Launch:
        things_[rule.thing].launches |= isOfPlayer;
        return changes_.push_back(rule.thing);
    case Op::Checkpoint:
        return checkpoints_.push_back({book_[target].place, false, target});
    case Op::Teleport:
        if (isOfPlayer && effect.point)
            arrivals_.push_back({*effect.point, true});
        restarts_ |= isOfPlayer && !effect.point;
        return;
    case Op::Hurt:
        restarts_ |= effect.amount > 0 && facts_.matters(rule, effect);
        return;
    default:
        finishes_ |= effect.op == Op::Finish;
        return;
    }
    changes_.push_back(target);
}

} // namespace carom::platformer
