#include "checks/proof/rule_run.h"

namespace carom::proof {
namespace {

RuleTimer timerOf(const Pending& pending) {
    return {.rule = pending.index, .undoes = pending.undoes, .value = pending.value};
}

} // namespace

RuleModel::Run::Run(const RuleModel& model, const Inventory& inventory, int origin, double elapsed)
    : model_(model), book_(model.book_), layout_(model.layout_),
      isRelaxed_(model.kind_ == Kind::Relaxed), consequence_{inventory}, inventory_(consequence_.inventory),
      origin_(origin), elapsed_(elapsed), runner_(book_, *this) {}

void RuleModel::Run::touch(std::size_t index) {
    const Objective& objective = model_.map_.objectives()[index];
    const bool wasThere = !runner_.isGone(objective.thing);
    const Inventory before = model_.isHeeded(index) ? inventory_ : Inventory();
    for (const Cause cause : {Cause::Touch, Cause::Press})
        fire(objective.thing, cause, sorts::player | sorts::hero);
    if (isRelaxed_) {
        fire(objective.thing, Cause::Leave, sorts::player);
        consequence_.mayStay = !objective.removesPlayer || isArriving_;
    } else if (wasThere && !runner_.isGone(objective.thing) &&
               !inventory_.has(Pending::Kind::Inside, index) &&
               (model_.hasLeaveRules(objective.thing) || (model_.isHeeded(index) && inventory_ != before))) {
        inventory_.pending.push_back(
            {.kind = Pending::Kind::Inside, .index = index, .origin = static_cast<int>(index)});
    }
}

void RuleModel::Run::expire(const Pending& pending) {
    inventory_.pending.erase(std::ranges::find(inventory_.pending, pending));
    if (pending.kind == Pending::Kind::Timer)
        runner_.expire(timerOf(pending));
    else if (pending.kind == Pending::Kind::Inside)
        fire(model_.map_.objectives()[pending.index].thing, Cause::Leave, sorts::player);
}

Inventory RuleModel::Run::leave() {
    isArriving_ = true;
    leaveAll();
    for (const Pending& pending : std::vector(inventory_.pending)) {
        if (pending.kind == Pending::Kind::Timer && pending.undoes > 0 &&
            std::ranges::count(inventory_.pending, pending) > 0)
            expire(pending);
    }
    return inventory_;
}

Consequence RuleModel::Run::finish() {
    constexpr std::size_t mostRounds = 1000;
    if (isRelaxed_) {
        std::set<std::pair<std::uint64_t, std::uint64_t>> expired;
        for (std::size_t landed = 0; !dueNow_.empty() || landed < consequence_.landings.size();) {
            for (const RuleTimer& timer : std::exchange(dueNow_, {})) {
                repeats_ = layout_.slotOfRule(static_cast<RuleIndex>(timer.rule)) == InventoryLayout::noSlot;
                if (expired.emplace(timer.rule, timer.undoes).second)
                    runner_.expire(timer);
            }
            if (landed < consequence_.landings.size())
                arrive(consequence_.landings[landed++]);
        }
    } else {
        // It may die where it lands. If it comes back to the very same state, that goes on for ever.
        std::set<Inventory> deaths;
        for (bool lands = !consequence_.landings.empty();
             lands && !consequence_.finishes && !consequence_.loses; lands = hasDied_) {
            inventory_.diesForEver = hasDied_ && !deaths.insert(inventory_).second;
            consequence_.isBeyondModel |= deaths.size() > mostRounds;
            if (inventory_.diesForEver || consequence_.isBeyondModel)
                break;
            hasDied_ = false;
            arrive(consequence_.landings.front());
        }
    }
    for (const auto& [mover, wasAway] : wasAway_) {
        if (wasAway != model_.isAway(inventory_, mover))
            startTravel(mover, !wasAway);
    }
    std::ranges::sort(inventory_.pending);
    consequence_.isBeyondModel |= runner_.hasRunAway();
    return std::move(consequence_);
}

void RuleModel::Run::sendTo(std::size_t landing, bool dies) {
    if (!isRelaxed_) {
        consequence_.landings.clear();
        consequence_.mayStay = false;
    }
    if (std::ranges::count(consequence_.landings, landing) == 0)
        consequence_.landings.push_back(landing);
    hasDied_ = hasDied_ || dies;
    consequence_.dies = consequence_.dies || dies;
}

void RuleModel::Run::restart(bool dies) {
    sendTo(inventory_.checkpoint, dies);
    if (!isRelaxed_ || model_.facts_.checkpoints().empty())
        return;
    for (std::size_t landing = 0; landing < model_.map_.landings().size(); ++landing) {
        if (inventory_.switches[layout_.slotOfCheckpoint(landing)] != 0)
            sendTo(landing, dies);
    }
}

void RuleModel::Run::arrive(std::size_t landing) {
    const bool mayStay = consequence_.mayStay;
    isArriving_ = true;
    origin_ = static_cast<int>(model_.map_.objectives().size() + landing);
    elapsed_ = 0;
    leaveAll();
    for (Pending& pending : inventory_.pending)
        pending.origin = pending.origin == Pending::anywhere ? pending.origin : origin_;
    for (const std::size_t objective : model_.map_.landings()[landing].touched) {
        if (isRelaxed_ || !hasDied_)
            touch(objective);
    }
    consequence_.mayStay = mayStay;
}

void RuleModel::Run::leaveAll() {
    for (const Pending& pending : std::vector(inventory_.pending)) {
        if (pending.kind == Pending::Kind::Inside)
            expire(pending);
    }
}

std::uint64_t RuleModel::Run::count(CounterIndex counter) const {
    return static_cast<std::uint64_t>(layout_.count(inventory_, counter));
}

void RuleModel::Run::setCount(CounterIndex counter, std::uint64_t count) {
    const int slot = layout_.slotOfCounter(counter);
    if (slot == InventoryLayout::noSlot)
        return;
    double& held = inventory_.counts[slot];
    const double cap = std::min<double>(model_.facts_.counter(counter).cap, limits::count);
    const auto wanted = static_cast<double>(count);
    held = std::min(!isRelaxed_ ? wanted : wanted > held && repeats_ ? cap : std::max(held, wanted), cap);
}

bool RuleModel::Run::meets(const Threshold& condition) const {
    return (isRelaxed_ && condition.below) || condition.isMetBy(count(condition.counter));
}

bool RuleModel::Run::admits(const BoundRule& rule) {
    if (!model_.facts_.matters(rule) || (consequence_.loses && !isRelaxed_))
        return false;
    const int slot = layout_.slotOfRule(book_.indexOf(rule));
    repeats_ = slot == InventoryLayout::noSlot;
    return !isRelaxed_ || repeats_ || std::exchange(inventory_.switches[slot], 1) == 0;
}

bool RuleModel::Run::isOn(Switch kind, std::uint32_t index) const {
    // In the relaxed model a mover that is out of the way can still be touched, and `admits` knows what is
    // spent.
    if (isRelaxed_ &&
        (kind == Switch::Spent || (kind == Switch::Hidden && book_[index].kind == Event::Source::Mover)))
        return false;
    return layout_.isOn(inventory_, kind, index);
}

void RuleModel::Run::turn(Switch kind, std::uint32_t index, bool on) {
    const int slot = layout_.slotOf(kind, index);
    const bool isMover = kind != Switch::Spent && book_[index].kind == Event::Source::Mover;
    const bool helps = on == (kind != Switch::Hidden || isMover);
    if (slot == InventoryLayout::noSlot || (isRelaxed_ && !helps))
        return;
    if (isMover && model_.kind_ == Kind::Lenient)
        wasAway_.emplace(book_[index].index, model_.isAway(inventory_, book_[index].index));
    inventory_.switches[slot] = static_cast<char>(on);
}

void RuleModel::Run::startTravel(std::size_t index, bool outward) {
    const Mover& mover = model_.map_.level().movers[index];
    std::erase_if(inventory_.pending, [index](const Pending& pending) {
        return pending.kind == Pending::Kind::Travel && pending.index == index;
    });
    const bool wasNeverPushed =
        mover.when == MoverTrigger::Touch && !isOn(Switch::Opened, book_.thingOfMover(index));
    if (outward ? !model_.objectives_.closesAWay(index) : wasNeverPushed)
        return;
    // One that goes by itself may stop anywhere, and a door may have been on its way out.
    const bool stopsAnywhere = mover.when == MoverTrigger::Always || mover.when == MoverTrigger::Loop;
    const double seconds = mover.when == MoverTrigger::Touch ? 2 * mover.seconds + mover.wait : mover.seconds;
    inventory_.pending.push_back({.kind = Pending::Kind::Travel,
                                  .index = index,
                                  .origin = stopsAnywhere ? Pending::anywhere : origin_,
                                  .steps = elapsed_ + std::ceil(seconds * stepsPerSecond) + 1});
}

void RuleModel::Run::startTimer(const RuleTimer& timer) {
    constexpr std::ptrdiff_t mostAlike = 3;
    const BoundRule& rule = book_.rules()[timer.rule];
    const std::span<const Effect> effects =
        timer.undoes == 0 ? rule.effects : rule.effects.subspan(timer.undoes - 1, 1);
    const auto matters = [&](const Effect& effect) { return model_.facts_.matters(rule, effect); };
    if (std::ranges::none_of(effects, matters))
        return;
    if (isRelaxed_)
        return dueNow_.push_back(timer);
    const auto isAlike = [&](const Pending& other) {
        return other.kind == Pending::Kind::Timer && other.index == timer.rule &&
               other.undoes == timer.undoes;
    };
    const bool addsUp = std::ranges::any_of(effects, [&](const Effect& effect) {
        return matters(effect) && (effect.op == Op::Add || effect.op == Op::Toggle || effect.op == Op::Hurt);
    });
    if (!addsUp)
        std::erase_if(inventory_.pending, isAlike);
    consequence_.isBeyondModel |= std::ranges::count_if(inventory_.pending, isAlike) >= mostAlike;
    inventory_.pending.push_back(
        {Pending::Kind::Timer, timer.rule, timer.undoes, timer.value, origin_,
         origin_ == Pending::anywhere ? 0 : elapsed_ + static_cast<double>(timer.steps) + 1});
}

void RuleModel::Run::stopTimers(const std::function<bool(const RuleTimer&)>& isStopped) {
    std::erase_if(inventory_.pending, [&](const Pending& pending) {
        return pending.kind == Pending::Kind::Timer && isStopped(timerOf(pending));
    });
}

void RuleModel::Run::perform(const BoundRule& rule, const Effect& effect, BodyIndex /*body*/) {
    if (!model_.facts_.matters(rule, effect))
        return;
    if (effect.op == Op::Finish) {
        if (!consequence_.finishes)
            consequence_.exit = rule.thing;
        consequence_.finishes = consequence_.finishes || !consequence_.loses;
    } else if (effect.op == Op::Lose) {
        consequence_.loses = !isRelaxed_ && !consequence_.finishes;
    } else if (effect.op == Op::Checkpoint) {
        const std::size_t landing = model_.map_.landingAt(book_[rule.targetOf(effect)].place).value_or(0);
        if (isRelaxed_)
            inventory_.switches[layout_.slotOfCheckpoint(landing)] = 1;
        else
            inventory_.checkpoint = landing;
    } else if (effect.op == Op::Push && model_.kind_ == Kind::Lenient) {
        turn(Switch::Opened, rule.thing, true);
    } else if (effect.op == Op::Hurt) {
        restart(true);
    } else if (effect.op == Op::Teleport && !isArriving_) {
        effect.point ? sendTo(model_.map_.landingAt(*effect.point).value_or(0), false) : restart(false);
    }
}

} // namespace carom::proof
