#pragma once

#include "play/rules/rule_book.h"

namespace carom {

/// A yes or no that rules read and write.
enum class Switch : std::uint8_t {
    Spent, ///< Of a OnceFlag. The others are of a thing.
    Hidden,
    Opened,
    Unlocked,
};

/// What rules act on: a running game, or a state of the proof's search.
class RuleHost {
public:
    virtual ~RuleHost() = default;

    virtual std::uint64_t count(CounterIndex counter) const = 0;
    virtual void setCount(CounterIndex counter, std::uint64_t count) = 0;
    virtual bool isOn(Switch kind, std::uint32_t index) const = 0;
    virtual void turn(Switch kind, std::uint32_t index, bool on) = 0;
    /// The player's whole health, or 0 if there is no player.
    virtual double fullHealth() const = 0;
    virtual double damage() const = 0;
    virtual void setDamage(double damage) = 0;
    virtual void startTimer(const RuleTimer& timer) = 0;
    virtual void stopTimers(const std::function<bool(const RuleTimer&)>& isStopped) = 0;
    /// Does what changes none of the above, such as a teleport. For Op::Hurt the player dies.
    virtual void perform(const BoundRule& rule, const Effect& effect, BodyIndex body) = 0;

    virtual bool meets(const Threshold& condition) const {
        return condition.isMetBy(count(condition.counter));
    }
    /// Asked last, of a rule that would fire.
    virtual bool admits(const BoundRule& rule) = 0;
    /// `counter` is that of a key, or the one that set a rule off.
    virtual void report(Event::Kind /*kind*/, const BoundRule& /*rule*/, BodyIndex /*body*/,
                        std::optional<CounterIndex> /*counter*/) {}
};

/// Applies rules. The game and the proof both do so with this, and with nothing else.
class RuleRunner {
public:
    /// Both must outlive it. In a game it lasts for one step.
    RuleRunner(const RuleBook& book, RuleHost& host) : book_(book), host_(host) {}

    /// Fires the rules that no body sets off and whose conditions hold now. Without `written`, only those
    /// of locks and switches, which do nothing if they have fired before.
    void begin(bool written = true);
    /// Fires the thing's rules of that cause that heed such a body, in order, unless it is gone.
    void fire(ThingIndex thing, Cause cause, BodyIndex body, Sorts sorts);
    /// Does what the timer has waited for.
    void expire(const RuleTimer& timer);
    /// For a change that no rule makes.
    void add(CounterIndex counter, double amount);
    /// Fires what comes of all counters having changed at once, from the numbers that `before` gives.
    void catchUp(const std::function<std::uint64_t(CounterIndex)>& before);

    /// Whether it is hidden, or has gone with its key.
    bool isGone(ThingIndex thing) const;
    /// Rules have set each other off without end. No more are set off.
    bool hasRunAway() const { return hasRunAway_; }

private:
    struct Due {
        RuleIndex rule = 0;
        std::optional<CounterIndex> counter;
    };

    bool holds(const BoundRule& rule) const;
    void tryRule(const BoundRule& rule, BodyIndex body, std::optional<CounterIndex> counter);
    void act(const BoundRule& rule, BodyIndex body, std::optional<CounterIndex> counter);
    void apply(const BoundRule& rule, const Effect& effect, BodyIndex body);
    void setSwitch(const BoundRule& rule, const Effect& effect, bool on);
    void undoLater(const BoundRule& rule, const Effect& effect, double value);
    void hurt(const BoundRule& rule, const Effect& effect);
    void setCount(CounterIndex counter, double count);
    void noteChanges();
    void fireDueRules();

    const RuleBook& book_;
    RuleHost& host_;
    std::vector<std::pair<CounterIndex, std::uint64_t>> changed_; ///< With the number that each had.
    std::vector<RuleIndex> watchers_;
    std::vector<Due> due_;
    std::size_t work_ = 0;
    bool hasRunAway_ = false;
};

/// The switch that an effect from Op::Open to Op::Show turns.
inline Switch switchOf(const Effect& effect) {
    return effect.op >= Op::Hide ? Switch::Hidden : Switch::Opened;
}

} // namespace carom
