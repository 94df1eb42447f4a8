#pragma once

#include "checks/platformer/model/relief.h"

namespace carom::platformer {

/// All that the rules may come to allow, once some things may have been touched. It only ever grows: nothing
/// is spent, and what has opened counts as both open and shut.
class Hopes {
public:
    /// Says which rules are never to fire.
    using Withheld = std::function<bool(const BoundRule&)>;
    struct Arrival {
        Vec2 position;
        bool keepsSpeed = false;
        ThingIndex checkpoint = noThing;
    };

    /// The facts and the stage must outlive it. `withheld` may be empty.
    Hopes(const proof::RuleFacts& facts, const Stage& stage, const Situation& situation, Withheld withheld);

    void touch(ThingIndex thing);
    /// Fires each rule that may fire by now.
    void settle();

    bool isTouched(ThingIndex thing) const { return things_[thing].isTouched; }
    bool mayBeShown(ThingIndex thing) const { return things_[thing].mayBeShown; }
    bool mayBeHidden(ThingIndex thing) const { return things_[thing].mayBeHidden; }
    bool mayLaunch(ThingIndex thing) const { return things_[thing].launches; }
    Pose poseOf(ThingIndex thing) const;
    bool mayHave(Move move) const;
    bool mayFinish() const { return finishes_; }
    /// The things whose rules may finish the level, or would if they were not withheld.
    std::vector<ThingIndex> exits() const;
    bool mayRestart() const { return restarts_; }
    /// The most that the counter can come to.
    double mostOf(CounterIndex counter) const { return counters_[counter].most; }
    /// Whether its conditions may hold.
    bool allows(const BoundRule& rule) const;
    /// Where the player may be put. The list only grows.
    const std::vector<Arrival>& arrivals() const { return arrivals_; }
    /// The things of which any of the above may have changed since the last call.
    std::vector<ThingIndex> takeChanges() { return std::exchange(changes_, {}); }

private:
    struct Counter {
        double first = 0;
        double most = 0;
        bool mayFall = false;
    };
    struct Thing {
        bool isTouched = false;
        bool mayBeShown = false;
        bool mayBeHidden = false;
        bool launches = false;
        bool isUnlocked = false;
        bool isSent = false; ///< A mover leaves its place, unless it is locked.
        Pose pose = Pose::AtRest;
    };

    void adoptMovers();
    void adoptTimers();
    bool hasEffect(const BoundRule& rule) const;
    void apply(const BoundRule& rule, const Effect& effect);
    void restart();

    const proof::RuleFacts& facts_;
    const RuleBook& book_;
    const Situation& situation_;
    Withheld withheld_;
    std::vector<Counter> counters_;
    std::vector<Thing> things_;
    std::vector<RuleIndex> pending_;
    std::vector<Arrival> arrivals_;
    std::vector<Arrival> checkpoints_; ///< That no death has led to yet.
    std::vector<ThingIndex> changes_;
    bool finishes_ = false;
    bool restarts_ = false;
};

} // namespace carom::platformer
