#pragma once

#include "checks/proof/rule_model.h"

namespace carom::proof {

/// Lets the game's RuleRunner act on an inventory, for one thing that the player does.
class RuleModel::Run : private RuleHost {
public:
    /// `origin` and `elapsed` say where the player was, and at most how many steps ago.
    Run(const RuleModel& model, const Inventory& inventory, int origin, double elapsed = 0);

    void begin() { runner_.begin(); }
    void fire(ThingIndex thing, Cause cause, Sorts by) { runner_.fire(thing, cause, playerBody, by); }
    void touch(std::size_t objective);
    void expire(const Pending& pending);
    void sendTo(std::size_t landing, bool dies);
    /// As `leaveLevel` does.
    Inventory leave();
    /// Lands the player wherever it has been sent.
    Consequence finish();

private:
    std::uint64_t count(CounterIndex counter) const override;
    void setCount(CounterIndex counter, std::uint64_t count) override;
    bool isOn(Switch kind, std::uint32_t index) const override;
    void turn(Switch kind, std::uint32_t index, bool on) override;
    double fullHealth() const override { return isRelaxed_ ? 1e-300 : model_.facts_.health(); }
    double damage() const override { return inventory_.damage; }
    void setDamage(double damage) override { inventory_.damage = damage; }
    void startTimer(const RuleTimer& timer) override;
    void stopTimers(const std::function<bool(const RuleTimer&)>& isStopped) override;
    void perform(const BoundRule& rule, const Effect& effect, BodyIndex body) override;
    bool meets(const Threshold& condition) const override;
    bool admits(const BoundRule& rule) override;

    void startTravel(std::size_t mover, bool outward);
    void restart(bool dies);
    void arrive(std::size_t landing);
    void leaveAll();

    const RuleModel& model_;
    const RuleBook& book_;
    const InventoryLayout& layout_;
    bool isRelaxed_;
    Consequence consequence_;
    Inventory& inventory_;
    int origin_;
    double elapsed_;
    RuleRunner runner_;
    std::map<std::size_t, bool> wasAway_; ///< Of the movers that rules have worked.
    bool isArriving_ = false;
    bool hasDied_ = false;
    bool repeats_ = false;          ///< In the relaxed model: the rule in hand can fire again and again.
    std::vector<RuleTimer> dueNow_; ///< There, too: it does not wait for timers.
};

} // namespace carom::proof
