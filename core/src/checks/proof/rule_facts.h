#pragma once

#include "checks/moves.h"
#include "floors/floor_set.h"
#include "play/rules/rule_runner.h"

#include <carom/pace.h>

namespace carom::proof {

/// What the rules that matter do to a counter.
struct CounterFacts {
    bool matters = false;
    bool falls = false;
    /// More of it may be worse, or taking it early may be.
    bool isRisky = false;
    bool opensWays = false; ///< Something wants it that does more than end the game.
    double cap = 0;         ///< Any more makes no difference.
    bool operator==(const CounterFacts&) const = default;

    void include(const CounterFacts& other) {
        *this = {matters || other.matters, falls || other.falls, isRisky || other.isRisky,
                 opensWays || other.opensWays, std::max(cap, other.cap)};
    }
};
using SharedCounters = std::map<std::string, CounterFacts, std::less<>>;

/// What the rest of a campaign means for the proof of one level.
struct Abroad {
    SharedCounters counters;        ///< Those that the level names, and that matter once it is left.
    std::vector<std::string> given; ///< Those that it names, and that some level adds to.
    std::vector<Vec2> entrances;
    bool isRevisited = false;   ///< The player may come back,
    bool losesCounters = false; ///< and may have lost them all by then.
    bool keepsDamage = false;   ///< Some exit leads to a level that is not entered afresh.
    bool operator==(const Abroad&) const = default;
};

/// What can be told of a level's rules without its walls. Above all, which of them bear on where the player
/// can go and whether it finishes: the cone of influence of the movers, the hazards and the exits. The proof
/// leaves out all others, such as coins that only score.
class RuleFacts {
public:
    /// What the rules that matter do to a thing.
    struct ThingFacts {
        bool isTouchable = false; ///< The player sets off a rule that matters by touching or leaving it.
        bool teleports = false;   ///< One of its own rules does.
        bool isShown = false;
        bool isHiddenByOthers = false;
        bool isClosed = false; ///< By a rule, or when a time is up.
        bool isLockedAgain = false;
        bool isOnlyToggled = true; ///< No rule opens or closes it in another way.
    };

    /// All must outlive it. With `floors`, the level has their ledges among its walls.
    RuleFacts(const Level& level, Pace& pace, const FloorSet* floors = nullptr,
              const Abroad* abroad = nullptr);

    const Level& level() const { return level_; }
    const RuleBook& book() const { return book_; }
    /// Null for a level that is played alone.
    const Abroad* abroad() const { return abroad_; }
    /// Where the player comes in from other levels.
    std::span<const Vec2> entrances() const { return abroad_ ? abroad_->entrances : std::span<const Vec2>(); }
    /// Whether the counter matters in a level that may follow.
    bool isShared(CounterIndex counter) const {
        return abroad_ && abroad_->counters.contains(book_.counterNames()[counter]);
    }
    /// Whether the rule's finish only takes the player to another level.
    bool leadsOn(const BoundRule& rule) const { return abroad_ && book_[rule.thing].leadsOn; }
    /// Null for a level without.
    const FloorSet* floors() const { return floors_; }
    const FloorSet::Ledge* ledgeOf(WallId wall) const { return floors_ ? floors_->ledgeOf(wall) : nullptr; }
    /// Whether the mover is a door that rises out of the way.
    bool risesClear(const Mover& mover) const {
        return hasRisenClear(mover, 1, level_.player.value_or(Player{}).height);
    }
    double health() const { return level_.player ? level_.player->health : 1; }
    bool matters(const BoundRule& rule) const { return matters_[book_.indexOf(rule)]; }
    /// Of a rule that matters.
    bool matters(const BoundRule& rule, const Effect& effect) const;
    const std::vector<RuleIndex>& rulesThatMatter() const { return rules_; }
    const CounterFacts& counter(CounterIndex counter) const { return counters_[counter]; }
    const ThingFacts& thing(ThingIndex thing) const { return things_[thing]; }

    /// It is one of the level's own list.
    ThingIndex thingOf(const Marker& marker) const {
        return RuleBook::thingOfMarker(&marker - level_.markers.data());
    }
    ThingIndex thingOf(const Zone& zone) const { return book_.thingOfZone(&zone - level_.zones.data()); }
    ThingIndex thingOf(const Mover& mover) const { return book_.thingOfMover(&mover - level_.movers.data()); }
    bool removesPlayer(ThingIndex thing) const { return removalBy(book_, thing, health()) != nullptr; }

    bool isPlatformer() const { return level_.player && level_.player->mode == PlayerMode::Platformer; }
    /// Whether the player lacks the move until it has a key.
    bool isLocked(Move move) const;
    /// That key, if any rule knows it.
    std::optional<CounterIndex> keyOf(Move move) const;

    /// Enemies need not be, nor what only balls set off, nor scenery, which has no name and no type.
    bool isMeantToBeTouched(const Marker& marker) const;
    /// Whether the player, by itself, sets the rule off.
    static bool isPlayers(const BoundRule& rule);
    bool onlyEndsTheGame(const BoundRule& rule) const;
    bool firesAtMostOnce(const BoundRule& rule) const;
    /// Whether its walls are ever anywhere but where they were drawn.
    bool givesWay(std::size_t mover) const;
    /// Whether it can be touched elsewhere than where it was drawn.
    bool moves(ThingIndex thing) const;
    /// Some rule that matters needs a ball, a shot or an enemy.
    bool hasOutsideCauses() const { return hasOutsideCauses_; }
    /// Some rule that matters does more than count up and finish.
    bool hasRisks() const { return hasRisks_; }
    bool hasTeleporters() const { return restarts_ || !destinations_.empty(); }
    /// Where rules teleport the player to.
    const std::vector<Vec2>& destinations() const { return destinations_; }
    /// The rules and effects that set a checkpoint, if anything sends the player to one.
    const std::vector<std::pair<const BoundRule*, const Effect*>>& checkpoints() const {
        return checkpoints_;
    }

private:
    bool canFire(const BoundRule& rule) const;
    bool isGoal(const BoundRule& rule, const Effect& effect) const;
    void findCone(Pace& pace);
    void noteWhatOtherLevelsDo();
    void noteRule(const BoundRule& rule);
    void noteCounter(const BoundRule& rule, const Effect& effect);

    const Level& level_;
    const FloorSet* floors_;
    const Abroad* abroad_;
    RuleBook book_;
    std::vector<bool> matters_;
    std::vector<RuleIndex> rules_;
    std::vector<CounterFacts> counters_;
    std::vector<std::optional<double>> valueSet_; ///< By counter: the one number that it is set to, or -1.
    std::vector<ThingFacts> things_;
    std::vector<bool> hidingMatters_;
    bool restarts_ = false;
    bool hasOutsideCauses_ = false;
    bool hasRisks_ = false;
    std::vector<Vec2> destinations_;
    std::vector<std::pair<const BoundRule*, const Effect*>> checkpoints_;
};

} // namespace carom::proof
