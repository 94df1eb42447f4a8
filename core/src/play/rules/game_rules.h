#pragma once

#include "play/game_step.h"
#include "play/rules/rule_runner.h"

namespace carom {

/// Applies rules to a game during one step, and reports what they do.
class GameRules : private RuleHost {
public:
    /// All must outlive it.
    GameRules(const Stage& stage, Game::State& state, Workspace& workspace, std::vector<Event>& events);

    RuleRunner& runner() { return runner_; }
    /// After the bodies have moved: goes through the workspace's touches in time order, and then through the
    /// timers that are due. `walls` are the player's or, with none, the balls'. `floor` is what the player
    /// stands on, or 0.
    void finishStep(const Colliders& walls, WallId floor);
    /// As `leaveLevel` and `enterLevel` describe.
    void leave();
    void enter(const Counts& counters, const Colliders& walls);

private:
    /// A body that has been put somewhere, or stopped on its way.
    struct Cut {
        BodyIndex body = playerBody;
        double t = 0;
        enum class Kind { Launch, Teleport, Exit } kind = Kind::Launch; ///< An exit is a death or a pocket.
    };

    std::uint64_t count(CounterIndex counter) const override;
    void setCount(CounterIndex counter, std::uint64_t count) override;
    bool isOn(Switch kind, std::uint32_t index) const override;
    void turn(Switch kind, std::uint32_t index, bool on) override;
    double fullHealth() const override { return state_.bodies.player ? state_.bodies.player->health : 0; }
    double damage() const override { return situation_.damage; }
    void setDamage(double damage) override { situation_.damage = damage; }
    void startTimer(const RuleTimer& timer) override;
    void stopTimers(const std::function<bool(const RuleTimer&)>& isStopped) override;
    void perform(const BoundRule& rule, const Effect& effect, BodyIndex body) override;
    bool admits(const BoundRule& rule) override { return !wasOver_ || rule.number < 0; }
    void report(Event::Kind kind, const BoundRule& rule, BodyIndex body,
                std::optional<CounterIndex> counter) override;

    Event& addEvent(Event::Kind kind, ThingIndex thing, BodyIndex body, int rule = -1);
    void follow(const Touch& touch);
    void followArrivals(const Colliders& walls);
    void pressDoors(WallId floor);
    void expireTimers();
    // What happens to bodies, in body_actions.cpp.
    void moveBody(const BoundRule& rule, const Effect& effect, BodyIndex body);
    void launch(BodyIndex body, Vec2 velocity);
    void teleport(const BoundRule& rule, BodyIndex body, const std::optional<Vec2>& to);
    void place(BodyIndex body, Vec2 position, Cut::Kind kind);
    void restartPlayer(Vec2 position, Cut::Kind kind);
    std::optional<Vec2> restartPlace() const {
        return situation_.checkpoint ? situation_.checkpoint : stage_.start;
    }
    bool isOnItsWay(BodyIndex body) const;

    const Stage& stage_;
    const RuleBook& book_;
    Game::State& state_;
    Situation& situation_;
    Workspace& workspace_;
    std::vector<Event>& events_;
    RuleRunner runner_;
    bool wasOver_; ///< The run had ended before this step, so the designer's rules rest.
    Touch now_;    ///< The touch that is being followed. For any other cause only its time is set.
    bool isArriving_ = false;
    bool isBetweenLevels_ = false;
    std::map<BodyIndex, double> cutAt_; ///< The share of the step at which each body's path has ended.
    std::vector<Cut> arrivals_;
};

} // namespace carom
