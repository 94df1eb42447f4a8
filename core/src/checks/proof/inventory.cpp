#include "checks/proof/inventory.h"

#include "play/stage.h"

namespace carom::proof {

InventoryLayout::InventoryLayout(const AreaMap& map)
    : map_(map), counters_(map.facts().book().counterNames().size(), noSlot),
      rules_(map.facts().book().rules().size(), noSlot) {
    const RuleFacts& facts = map.facts();
    const RuleBook& book = facts.book();
    const auto slotFor = [this](Switch kind, std::uint32_t index) -> int& {
        std::vector<int>& slots = switches_[static_cast<std::size_t>(kind)];
        slots.resize(std::max<std::size_t>(slots.size(), index + 1), noSlot);
        return slots[index];
    };
    const auto need = [&](Switch kind, std::uint32_t index) {
        if (int& slot = slotFor(kind, index); slot == noSlot) {
            slot = addSlot();
            first_.switches.back() = static_cast<char>(kind == Switch::Hidden && book[index].startsHidden);
        }
    };
    for (std::size_t mover = 0; mover < map.level().movers.size(); ++mover) {
        if (book[book.thingOfMover(mover)].mayHide)
            need(Switch::Hidden, book.thingOfMover(mover));
    }
    for (const RuleIndex index : facts.rulesThatMatter()) {
        const BoundRule& rule = book.rules()[index];
        if (facts.firesAtMostOnce(rule))
            rules_[index] = addSlot();
        if (rule.once != noFlag)
            slotFor(Switch::Spent, rule.once) = rules_[index];
        if (book[rule.thing].mayHide)
            need(Switch::Hidden, rule.thing);
        for (const Effect& effect : rule.effects) {
            if (effect.op == Op::Unlock)
                need(Switch::Unlocked, rule.thing);
            else if (((effect.op >= Op::Open && effect.op <= Op::Toggle) || effect.op == Op::Push) &&
                     facts.matters(rule, effect))
                need(Switch::Opened, rule.targetOf(effect));
        }
    }
    for (CounterIndex counter = 0; counter < counters_.size(); ++counter) {
        if (facts.counter(counter).matters) {
            counters_[counter] = static_cast<int>(first_.counts.size());
            first_.counts.push_back(0);
        }
    }
    firstCheckpoint_ = static_cast<int>(first_.switches.size());
    if (!facts.checkpoints().empty())
        first_.switches.resize(first_.switches.size() + map.landings().size());
}

int InventoryLayout::addSlot() {
    first_.switches.push_back(0);
    return static_cast<int>(first_.switches.size()) - 1;
}

Inventory InventoryLayout::of(const Game& game) const {
    const RuleFacts& facts = map_.facts();
    const RuleBook& book = facts.book();
    const Situation& situation = game.situation();
    Inventory inventory = first_;
    const auto set = [&](Switch kind, std::uint64_t index, bool on) {
        if (const int slot = slotOf(kind, static_cast<std::uint32_t>(index)); slot != noSlot)
            inventory.switches[slot] = static_cast<char>(on);
    };
    for (const std::uint64_t flag : situation.spent)
        set(Switch::Spent, flag, true);
    for (ThingIndex thing = 0; thing < switches_[static_cast<std::size_t>(Switch::Hidden)].size(); ++thing)
        set(Switch::Hidden, thing, stageOf(game).isHidden(situation, thing));
    for (std::size_t mover = 0; mover < situation.movers.size(); ++mover) {
        set(Switch::Opened, book.thingOfMover(mover), situation.movers[mover].opened);
        set(Switch::Unlocked, book.thingOfMover(mover), situation.movers[mover].unlocked);
    }
    for (CounterIndex counter = 0; counter < counters_.size(); ++counter) {
        if (counters_[counter] != noSlot)
            inventory.counts[counters_[counter]] = std::min(
                static_cast<double>(game.counter(book.counterNames()[counter])), facts.counter(counter).cap);
    }
    inventory.damage = situation.damage;
    inventory.checkpoint = situation.checkpoint ? map_.landingAt(*situation.checkpoint).value_or(0) : 0;
    for (const RuleTimer& timer : situation.timers) {
        if (facts.matters(book.rules()[timer.rule]))
            inventory.pending.push_back({Pending::Kind::Timer, timer.rule, timer.undoes, timer.value});
    }
    std::ranges::sort(inventory.pending);
    return inventory;
}

} // namespace carom::proof
