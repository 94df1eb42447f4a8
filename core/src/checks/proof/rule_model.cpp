#include "checks/proof/rule_run.h"
#include "paths/mover_filter.h"
#include "play/stage.h"

namespace carom::proof {
namespace {

std::optional<Consequence> unlessIdle(Consequence consequence, const Inventory& before) {
    const bool isIdle = consequence.inventory == before && consequence.landings.empty() &&
                        !consequence.finishes && !consequence.loses && !consequence.isBeyondModel;
    return isIdle ? std::nullopt : std::optional(std::move(consequence));
}

} // namespace

RuleModel::RuleModel(const AreaMap& map, const InventoryLayout& layout, const ObjectiveFacts& objectives,
                     Kind kind)
    : map_(map), facts_(map.facts()), book_(facts_.book()), layout_(layout), objectives_(objectives),
      kind_(kind), isJammed_(map.level().movers.size()) {
    findRemoteCauses();
}

/// The map has a thing that moves only where it was drawn, and knows nothing of balls and enemies.
void RuleModel::findRemoteCauses() {
    for (const RuleIndex index : facts_.rulesThatMatter()) {
        const BoundRule& rule = book_.rules()[index];
        const std::optional<std::size_t> objective = map_.objectiveOfThing(rule.thing);
        bool isRemote = rule.cause == Cause::Button;
        if (!RuleFacts::isPlayers(rule) || (rule.cause == Cause::Conditions && rule.number >= 0))
            isRemote = kind_ == Kind::Relaxed;
        else if ((rule.cause == Cause::Touch || rule.cause == Cause::Leave) && facts_.moves(rule.thing))
            isRemote = !isStrict() || !objective || !objectives_.isHarmless(*objective);
        const auto isListed = [&](const RemoteCause& last) {
            return last.thing == rule.thing && last.cause == rule.cause && last.by == rule.by;
        };
        if (isRemote && (remoteCauses_.empty() || !isListed(remoteCauses_.back())))
            remoteCauses_.push_back({rule.thing, rule.cause, rule.by});
    }
}

RuleModel RuleModel::as(Kind kind) const {
    RuleModel other(map_, layout_, objectives_, kind);
    other.entry_ = entry_;
    return other;
}

Consequence RuleModel::atStart() const {
    const auto [entered, landing] = entry_;
    Inventory first = entered ? adopt(*entered) : layout_.first();
    if (const int shots = layout_.slotOfCounter(RuleBook::shots);
        kind_ == Kind::Relaxed && shots != InventoryLayout::noSlot && !map_.level().balls.empty())
        first.counts[shots] = limits::count;
    if (entered) {
        first.checkpoint = landing;
        return {.inventory = std::move(first),
                .landings = {landing},
                .finishes = entered->situation().finished,
                .loses = entered->situation().lost};
    }
    Run run(*this, first, static_cast<int>(map_.objectives().size()));
    run.sendTo(0, false);
    run.begin();
    return run.finish();
}

Inventory RuleModel::departed(const Inventory& inventory) const {
    Run run(*this, inventory, Pending::anywhere);
    return run.leave();
}

Inventory RuleModel::adopt(const Game& game) const {
    Inventory inventory = layout_.of(game);
    const Situation& situation = game.situation();
    for (std::size_t index = 0; index < situation.movers.size() && !isStrict(); ++index) {
        const MoverState& mover = situation.movers[index];
        if (const int pushed = layout_.slotOf(Switch::Opened, book_.thingOfMover(index));
            pushed != InventoryLayout::noSlot && map_.level().movers[index].when == MoverTrigger::Touch)
            inventory.switches[pushed] =
                static_cast<char>(mover.opened || mover.outward || mover.progress > 0);
        if (isAway(inventory, index)
                ? objectives_.closesAWay(index) && mover.progress < 1
                : hasMotion(map_.level().movers[index]) && (mover.outward || mover.wholeProgress() != 0))
            inventory.pending.push_back({Pending::Kind::Travel, index});
    }
    const auto beAt = [&](std::uint64_t thing) {
        const std::optional<std::size_t> objective = map_.objectiveOfThing(static_cast<ThingIndex>(thing));
        if (objective && (!isStrict() || &game == entry_.first) &&
            (isHeeded(*objective) || hasLeaveRules(static_cast<ThingIndex>(thing))))
            inventory.pending.push_back({Pending::Kind::Inside, *objective});
    };
    for (const Touching& touching : ofBody(situation.touchings, playerBody))
        beAt(touching.thing);
    for (const Stay& stay : ofBody(situation.stays, playerBody))
        beAt(book_.thingOfZone(stay.zone));
    std::ranges::sort(inventory.pending);
    if (std::ranges::count(game.events(), Event::Kind::Die, &Event::kind) == 0)
        return inventory;
    // It has yet to touch what lies at its checkpoint.
    Run run(*this, inventory, Pending::anywhere);
    run.sendTo(inventory.checkpoint, true);
    return run.finish().inventory;
}

/// Whether the mover leaves the place where it was drawn, by itself or as the player wants.
bool RuleModel::isAway(const Inventory& inventory, std::size_t index) const {
    const Mover& mover = map_.level().movers[index];
    const ThingIndex thing = book_.thingOfMover(index);
    return hasMotion(mover) && (!book_[thing].hasLock || layout_.isOn(inventory, Switch::Unlocked, thing)) &&
           (!staysAtEnd(mover) || layout_.isOn(inventory, Switch::Opened, thing));
}

/// Whether the player must touch the objective to get through its gate.
bool RuleModel::isHeeded(std::size_t objective) const {
    return objectives_.isInAWay(objective) && kind_ != Kind::Relaxed &&
           (kind_ == Kind::StrictWithPickups || !objectives_.isHarmless(objective));
}

bool RuleModel::hasLeaveRules(ThingIndex thing) const {
    return std::ranges::any_of(book_.rulesOf(thing), [this](const BoundRule& rule) {
        return rule.cause == Cause::Leave && facts_.matters(rule) && RuleFacts::isPlayers(rule);
    });
}

std::vector<GateState> RuleModel::gateStates(const Inventory& inventory, Budget& budget) const {
    const bool mayChange = std::ranges::any_of(inventory.pending, [this](const Pending& pending) {
        return pending.kind == Pending::Kind::Timer ||
               (pending.kind == Pending::Kind::Inside &&
                hasLeaveRules(map_.objectives()[pending.index].thing));
    });
    std::vector<GateState> states;
    states.reserve(map_.gates().all().size());
    for (const Gate& gate : map_.gates().all()) {
        const auto index = static_cast<GateIndex>(states.size());
        bool isGone = false;
        bool isHeldOpen = false;
        if (gate.isMover()) {
            const bool away = isAway(inventory, gate.source);
            isGone = layout_.isOn(inventory, Switch::Hidden, book_.thingOfMover(gate.source)) ||
                     (gate.kind == Gate::Kind::MoverAtRest ? away && !isJammed_[gate.source]
                                                           : !away || kind_ == Kind::Relaxed);
            isHeldOpen = inventory.has(Pending::Kind::Travel, gate.source);
        } else if (gate.isPickup()) {
            const std::size_t objective = map_.objectiveOf(index);
            isHeldOpen = inventory.has(Pending::Kind::Inside, objective);
            isGone = !isHeeded(objective);
            if (!isGone && !isHeldOpen) {
                budget.spend(inventory.size() / 8);
                isGone = !touch(inventory, objective);
            }
        }
        states.push_back(!isGone ? (isHeldOpen ? GateGoneForNow : GateShut)
                         : mayChange && objectives_.mayReturn(index) ? GateGoneForNow
                                                                     : GateGone);
    }
    budget.spend(states.size());
    return states;
}

std::vector<int> RuleModel::keysIn(const Inventory& inventory) const {
    std::vector<int> held;
    held.reserve(objectives_.keyNames().size());
    for (KeyIndex key = 0; key < std::ssize(objectives_.keyNames()); ++key)
        held.push_back(static_cast<int>(std::min(layout_.count(inventory, objectives_.counterOf(key)), 1e9)));
    return held;
}

bool RuleModel::mayAct(const Inventory& inventory, std::size_t objective) const {
    const ThingIndex thing = map_.objectives()[objective].thing;
    if (const ObjectiveFacts::Collection* collection = objectives_.collectionOf(objective);
        collection &&
        layout_.count(inventory, collection->counter) >= facts_.counter(collection->counter).cap)
        return false;
    const bool isRelaxed = kind_ == Kind::Relaxed;
    if (!facts_.thing(thing).isTouchable || (!isRelaxed && layout_.isOn(inventory, Switch::Hidden, thing)))
        return false;
    return std::ranges::any_of(book_.rulesOf(thing), [&](const BoundRule& rule) {
        const auto isMet = [&](const Threshold& condition) {
            return (isRelaxed && condition.below) || rule.cause == Cause::Leave ||
                   condition.isMetBy(static_cast<std::uint64_t>(layout_.count(inventory, condition.counter)));
        };
        const int fired = layout_.slotOfRule(book_.indexOf(rule));
        return facts_.matters(rule) && rule.cause != Cause::Conditions &&
               (fired == InventoryLayout::noSlot || inventory.switches[fired] == 0) &&
               (rule.cause != Cause::Press || rule.effects.front().op == Op::Push ||
                !layout_.isOn(inventory, Switch::Unlocked, thing)) &&
               std::ranges::all_of(rule.conditions, isMet);
    });
}

std::optional<Consequence> RuleModel::touch(const Inventory& inventory, std::size_t objective) const {
    if (!mayAct(inventory, objective) || inventory.has(Pending::Kind::Inside, objective))
        return std::nullopt;
    Run run(*this, inventory, static_cast<int>(objective));
    run.touch(objective);
    return unlessIdle(run.finish(), inventory);
}

std::optional<Consequence> RuleModel::setOff(const Inventory& inventory, const RemoteCause& cause) const {
    // What has not moved is touched where it was drawn, if it is the player that touches it.
    const ThingIndex mover =
        book_[cause.thing].kind == Event::Source::Mover ? cause.thing : book_[cause.thing].carrier;
    if ((cause.cause == Cause::Touch || cause.cause == Cause::Leave) &&
        (cause.by & (sorts::player | sorts::hero)) != 0 && !isAway(inventory, book_[mover].index) &&
        !inventory.has(Pending::Kind::Travel, book_[mover].index))
        return std::nullopt;
    Run run(*this, inventory, Pending::anywhere);
    run.fire(cause.thing, cause.cause, cause.by);
    return unlessIdle(run.finish(), inventory);
}

std::optional<Consequence> RuleModel::await(const Inventory& inventory, const Pending& pending) const {
    const auto comesFirst = [&](const Pending& other) {
        return other.kind == Pending::Kind::Timer && other.origin == pending.origin &&
               pending.kind == Pending::Kind::Timer &&
               std::pair(other.steps, other.index) < std::pair(pending.steps, pending.index) &&
               (isStrict() || (book_.rules()[other.index].isLate && book_.rules()[pending.index].isLate));
    };
    if (std::ranges::any_of(inventory.pending, comesFirst))
        return std::nullopt;
    // A clock that winds itself up again would make ever more states.
    constexpr double longestChain = 600 * stepsPerSecond;
    const bool isFar = pending.kind != Pending::Kind::Inside &&
                       (pending.steps > longestChain ||
                        (pending.kind == Pending::Kind::Timer &&
                         book_.rules()[pending.index].cause == Cause::Conditions && pending.undoes == 0));
    Run run(*this, inventory, isFar ? Pending::anywhere : pending.origin, isFar ? 0 : pending.steps);
    run.expire(pending);
    return run.finish();
}

} // namespace carom::proof
