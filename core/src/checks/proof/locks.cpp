#include "checks/proof/locks.h"

#include <cassert>

namespace carom::proof {
namespace {

KeyIndex placeAmong(const std::vector<std::string_view>& names, std::string_view name) {
    const auto found = std::ranges::lower_bound(names, name);
    return found != names.end() && *found == name ? static_cast<KeyIndex>(found - names.begin()) : noKey;
}

} // namespace

Locks::Locks(const AreaMap& map, Model model) : map_(map), model_(model) {
    const std::vector<Mover>& movers = map.level().movers;
    for (const Mover& mover : movers) {
        if (!mover.needs.empty())
            keyNames_.emplace_back(mover.needs);
    }
    std::ranges::sort(keyNames_);
    keyNames_.erase(std::unique(keyNames_.begin(), keyNames_.end()), keyNames_.end());
    keys_.resize(keyNames_.size());
    for (const Mover& mover : movers) {
        MoverLock& lock = movers_.emplace_back(MoverLock{placeAmong(keyNames_, mover.needs)});
        lock.spends = mover.spends && lock.key != noKey && model != Model::EndlessKeys;
        if (mover.when == MoverTrigger::Touch)
            lock.how = Unlocking::ByTouch;
        else if (mover.when == MoverTrigger::Button && lock.spends)
            lock.how = Unlocking::FromAfar;
        if (lock.key != noKey) {
            keys_[lock.key].isSpent |= lock.spends;
            keys_[lock.key].isRacedFor |= lock.how != Unlocking::ByItself;
        }
    }
    const auto noteMoverAtEnd = [this](GateIndex gate) {
        if (gate == noGate || map_.gates()[gate].kind != Gate::Kind::MoverAtEnd)
            return;
        closesAWay_ = true;
        if (const KeyIndex key = movers_[map_.gates()[gate].source].key; key != noKey)
            keys_[key].closesAWay = true;
    };
    for (const AreaNode& area : map.areas()) {
        for (const Opening& opening : area.openings)
            std::ranges::for_each(opening.gates, noteMoverAtEnd);
    }
    giveSlots();
}

/// Keys that are never spent share a slot, since one is as good as many.
void Locks::giveSlots() {
    const auto addSlot = [this](KeyIndex key, int worth) {
        worthOfSlot_.emplace_back(key, worth);
        return static_cast<int>(worthOfSlot_.size()) - 1;
    };
    std::vector<int> shared(keys_.size(), noSlot);
    slotOfPickup_.assign(map_.gates().all().size(), noSlot);
    for (const Objective& objective : map_.objectives()) {
        const KeyIndex key = keyOf(objective);
        if (key != noKey && (keys_[key].isSpent || shared[key] == noSlot))
            shared[key] = addSlot(key, 1);
        slotOfObjective_.push_back(key == noKey ? noSlot : shared[key]);
        if (objective.gate != noGate && !objective.exit)
            slotOfPickup_[objective.gate] = slotOfObjective_.back();
    }
    for (std::size_t mover = 0; mover < movers_.size(); ++mover) {
        MoverLock& lock = movers_[mover];
        const bool stays =
            lock.spends || model_ == Model::Lenient || map_.level().movers[mover].when == MoverTrigger::Given;
        if (lock.key == noKey || !keys_[lock.key].isSpent || !stays)
            continue;
        lock.slot = addSlot(lock.key, lock.spends ? -1 : 0);
        latching_.push_back(mover);
        // A player that touches a key and a door in one step is quicker than a mover that spends by itself.
        if (model_ == Model::Lenient && lock.spends && lock.how == Unlocking::ByItself &&
            keys_[lock.key].isRacedFor)
            lock.how = Unlocking::FromAfar;
    }
}

KeyIndex Locks::keyOf(const Objective& objective) const {
    return placeAmong(keyNames_, objective.gives);
}

bool Locks::hasIrreversibleSteps() const {
    return closesAWay_ || std::ranges::any_of(keys_, &KeyFacts::isSpent);
}

Inventory Locks::atStart() const {
    Inventory inventory(worthOfSlot_.size(), 0);
    for (const std::size_t touched : map_.landings().front().touched)
        take(inventory, touched);
    return inventory;
}

Inventory Locks::adopt(const Game& game) {
    const Situation& situation = game.situation();
    Inventory inventory(worthOfSlot_.size(), 0);
    for (std::size_t index = 0; index < slotOfObjective_.size(); ++index) {
        const Objective& objective = map_.objectives()[index];
        if (slotOfObjective_[index] != noSlot && hasTaken(game, objective))
            inventory[slotOfObjective_[index]] = 1;
    }
    for (std::size_t mover = 0; mover < movers_.size(); ++mover) {
        MoverLock& lock = movers_[mover];
        const MoverState& state = situation.movers[mover];
        lock.hasArrived = state.progress == 1;
        if (lock.slot != noSlot)
            inventory[lock.slot] = static_cast<char>(
                lock.spends ? state.unlocked : state.outward || state.progress > 0 || state.laps != 0);
    }
    settle(inventory);
    return inventory;
}

std::vector<int> Locks::counts(const Inventory& inventory) const {
    std::vector<int> held(keys_.size());
    for (std::size_t slot = 0; slot < inventory.size(); ++slot)
        held[worthOfSlot_[slot].first] += inventory[slot] * worthOfSlot_[slot].second;
    assert(std::ranges::all_of(held, [](int count) { return count >= 0; }));
    return held;
}

std::vector<std::uint8_t> Locks::goneGates(const Inventory& inventory, const std::vector<int>& counts) const {
    std::vector<std::uint8_t> gone;
    gone.reserve(map_.gates().all().size());
    for (const Gate& gate : map_.gates().all()) {
        const int pickup = slotOfPickup_[gone.size()];
        bool isGone = gate.isPickup() &&
                      (model_ != Model::StrictWithPickups || (pickup != noSlot && inventory[pickup] != 0));
        if (gate.isMover()) {
            const MoverLock& lock = movers_[gate.source];
            const bool runs = lock.key == noKey || (lock.slot != noSlot && inventory[lock.slot] != 0) ||
                              (!lock.spends && counts[lock.key] > 0);
            isGone = gate.kind == Gate::Kind::MoverAtRest ? runs && !lock.isJammed
                                                          : !(isStrict() ? runs : lock.hasArrived);
        }
        gone.push_back(isGone ? 1 : 0);
    }
    return gone;
}

bool Locks::canUnlock(const Inventory& inventory, const std::vector<int>& counts,
                      const MoverLock& lock) const {
    return lock.slot != noSlot && inventory[lock.slot] == 0 && counts[lock.key] > 0;
}

bool Locks::changes(const Inventory& inventory, const std::vector<int>& counts, std::size_t objective) const {
    if (const Objective& door = map_.objectives()[objective]; door.kind == kindOf<Mover>())
        return movers_[door.source].how == Unlocking::ByTouch &&
               canUnlock(inventory, counts, movers_[door.source]);
    return slotOfObjective_[objective] != noSlot && inventory[slotOfObjective_[objective]] == 0;
}

bool Locks::isHarmless(std::size_t objective) const {
    const Objective& touched = map_.objectives()[objective];
    if (touched.kind == kindOf<Mover>())
        return !movers_[touched.source].spends;
    return !touched.landing && (!isStrict() || !keys_[keyOf(touched)].closesAWay);
}

void Locks::touch(Inventory& inventory, std::size_t objective) const {
    const Objective& touched = map_.objectives()[objective];
    if (touched.kind == kindOf<Mover>())
        return unlock(inventory, touched.source);
    take(inventory, objective);
    if (touched.landing) {
        for (const std::size_t there : map_.landings()[*touched.landing].touched)
            take(inventory, there);
    }
}

std::vector<std::size_t> Locks::unlockableFromAfar(const Inventory& inventory,
                                                   const std::vector<int>& counts) const {
    std::vector<std::size_t> movers;
    std::ranges::copy_if(latching_, std::back_inserter(movers), [&](std::size_t mover) {
        return movers_[mover].how == Unlocking::FromAfar && canUnlock(inventory, counts, movers_[mover]);
    });
    return movers;
}

void Locks::unlock(Inventory& inventory, std::size_t mover) const {
    assert(canUnlock(inventory, counts(inventory), movers_[mover]));
    inventory[movers_[mover].slot] = 1;
}

void Locks::take(Inventory& inventory, std::size_t objective) const {
    if (const int slot = slotOfObjective_[objective]; slot != noSlot) {
        inventory[slot] = 1;
        settle(inventory);
    }
}

/// The movers that need no touch take their keys, in the level's order, as in the game.
void Locks::settle(Inventory& inventory) const {
    std::vector<int> held = counts(inventory);
    const std::vector<int> before = held;
    for (const std::size_t mover : latching_) {
        const MoverLock& lock = movers_[mover];
        if (lock.how == Unlocking::ByItself &&
            canUnlock(inventory, model_ == Model::Lenient && !lock.spends ? before : held, lock)) {
            inventory[lock.slot] = 1;
            held[lock.key] -= lock.spends ? 1 : 0;
        }
    }
}

} // namespace carom::proof
