#pragma once

#include <carom/game.h>
#include <carom/rules.h>

namespace carom {

/// A place in one list: the level's markers, then its zones, then its movers, and then the level itself.
using ThingIndex = std::uint32_t;
using RuleIndex = std::uint32_t;
using CounterIndex = std::uint32_t;
/// A number in Situation::spent.
using OnceFlag = std::uint32_t;
inline constexpr ThingIndex noThing = ~0U;
inline constexpr OnceFlag noFlag = ~0U;

/// ActionKind, and after it what only keys and doors do.
enum class Op : std::uint8_t {
    Add,
    Set,
    Open,
    Close,
    Toggle,
    Hide,
    Show,
    Hurt,
    Checkpoint,
    Launch,
    Teleport,
    Wake,
    Finish,
    Lose,
    Pocket,
    Take,   ///< Adds 1, and is reported as a key.
    Push,   ///< Opens a door that closes by itself, unless it is locked.
    Unlock, ///< Uses up `amount` of the counter, if there is that much and the mover is locked.
    Lock,
};
static_assert(static_cast<int>(Op::Pocket) == static_cast<int>(ActionKind::Pocket));

/// An action, with numbers in place of names.
struct Effect {
    static constexpr ThingIndex ownThing = noThing - 1;

    Op op = Op::Add;
    CounterIndex counter = 0;
    double amount = 1;
    ThingIndex target = ownThing; ///< `noThing` if its link is broken. It then does nothing.
    std::uint64_t steps = 0;      ///< After which it is undone, or 0.
    std::optional<Vec2> point;    ///< A velocity or a destination.

    bool changesCounter() const {
        return op <= Op::Set || op == Op::Take || (op == Op::Unlock && amount > 0);
    }
};

struct Threshold {
    CounterIndex counter = 0;
    std::uint64_t number = 0;
    bool below = false;

    bool isMetBy(std::uint64_t count) const { return (count < number) == below; }
};

enum class Cause : std::uint8_t {
    Conditions,
    Touch,
    Leave,
    Catch,   ///< A touch of the marker's enemy, wherever that is.
    Release, ///< The end of that.
    Press,   ///< Each step in which the player hits the mover, or stands on it. Of a lift, only the first.
    Button,  ///< Each step in which the mover's button is held.
};

/// The sorts that a body belongs to, or that a rule heeds, as bits.
using Sorts = std::uint8_t;
namespace sorts {
inline constexpr Sorts player = 1;
inline constexpr Sorts cueBall = 2;
inline constexpr Sorts objectBall = 4;
inline constexpr Sorts enemy = 8;
inline constexpr Sorts hero = 16; ///< The player or, where there is none, a ball. Exits are for these.
inline constexpr Sorts ball = cueBall | objectBall;
} // namespace sorts

/// A rule of one thing.
struct BoundRule {
    ThingIndex thing = 0;
    Cause cause = Cause::Touch;
    Sorts by = sorts::player;
    int number = -1; ///< As Event::rule.
    OnceFlag once = noFlag;
    std::uint64_t delay = 0; ///< Steps.
    bool isLate = false;     ///< It acts at the end of the step.
    std::span<const Threshold> conditions;
    std::span<const Effect> effects;

    ThingIndex targetOf(const Effect& effect) const {
        return effect.target == Effect::ownThing ? thing : effect.target;
    }
};

struct RuleThing {
    Event::Source kind = Event::Source::None;
    std::uint32_t index = 0; ///< In the level's list of that kind.
    ThingId id = 0;
    std::string name;
    Vec2 place; ///< A marker's position, or the middle of a zone.
    RuleIndex firstRule = 0;
    RuleIndex endOfRules = 0;
    ThingIndex carrier = noThing;
    OnceFlag key = noFlag;   ///< That taking its key spends.
    bool isOnlyAKey = false; ///< It is gone with its key.
    bool startsHidden = false;
    bool mayHide = false; ///< It starts hidden, or some rule hides it.
    bool isTimed = false; ///< Some action on it is undone later.
    bool hasLock = false;
    bool leadsOn = false; ///< In a campaign it takes the player to another level, in place of finishing.
    int enemy = -1;       ///< Its place among the enemies, if it is one.
};

/// All the rules of a level, ready to run. Keys, exits, teleporters, restart zones, doors and locks are
/// translated into rules here, and nothing else in the game or the proof knows them. It never changes.
class RuleBook {
public:
    static constexpr CounterIndex shots = 0;

    /// It also knows the counters that are named, though no rule may use them.
    explicit RuleBook(const Level& level, std::span<const std::string_view> counters = {});
    RuleBook(const RuleBook&) = delete;
    RuleBook& operator=(const RuleBook&) = delete;
    ~RuleBook() = default;

    std::span<const RuleThing> things() const { return things_; }
    const RuleThing& operator[](ThingIndex thing) const { return things_[thing]; }
    static ThingIndex thingOfMarker(std::size_t marker) { return static_cast<ThingIndex>(marker); }
    ThingIndex thingOfZone(std::size_t zone) const { return firstZone_ + static_cast<ThingIndex>(zone); }
    ThingIndex thingOfMover(std::size_t mover) const { return firstMover_ + static_cast<ThingIndex>(mover); }
    ThingIndex thingOfEnemy(std::size_t enemy) const { return enemies_[enemy]; }

    std::span<const BoundRule> rules() const { return rules_; }
    std::span<const BoundRule> rulesOf(ThingIndex thing) const {
        return rules().subspan(things_[thing].firstRule,
                               things_[thing].endOfRules - things_[thing].firstRule);
    }
    RuleIndex indexOf(const BoundRule& rule) const { return static_cast<RuleIndex>(&rule - rules_.data()); }
    bool hasRule(ThingIndex thing, Cause cause, Sorts by) const;
    std::size_t flagCount() const { return flagCount_; }
    const std::vector<std::string>& counterNames() const { return counterNames_; }

    /// Those that no body sets off, in order.
    const std::vector<RuleIndex>& conditionRules() const { return conditionRules_; }
    /// Appends those of them that have a condition which this change of a counter has made true.
    void appendWatchers(CounterIndex counter, std::uint64_t from, std::uint64_t to,
                        std::vector<RuleIndex>& found) const;
    /// How many conditions and effects they have together.
    std::size_t conditionRulesSize() const { return conditionRulesSize_; }

    /// The sorts of body for which some rule has this effect.
    Sorts sortsWith(Op op) const { return sortsWith_[static_cast<std::size_t>(op)]; }

private:
    class Compiler;
    struct Watcher {
        CounterIndex counter = 0;
        bool below = false;
        std::uint64_t number = 0;
        RuleIndex rule = 0;
        // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
        auto operator<=>(const Watcher&) const = default;
    };

    std::vector<RuleThing> things_;
    ThingIndex firstZone_;
    ThingIndex firstMover_;
    std::vector<ThingIndex> enemies_;
    std::vector<BoundRule> rules_;
    std::vector<std::vector<Threshold>> conditions_; ///< The rules point into these two.
    std::vector<std::vector<Effect>> effects_;
    std::size_t flagCount_ = 0;
    std::vector<std::string> counterNames_;
    std::vector<RuleIndex> conditionRules_;
    std::vector<Watcher> watchers_; ///< Sorted.
    std::size_t conditionRulesSize_ = 0;
    std::array<Sorts, static_cast<std::size_t>(Op::Lock) + 1> sortsWith_{};
};

/// The effect with which the zone or marker surely puts a body of this sort and health somewhere else, or
/// ends its run, each time that it comes. Null if there is none. Paths and the proof go round such a thing.
const Effect* removalBy(const RuleBook& book, ThingIndex thing, double health, Sorts sort = sorts::player);

} // namespace carom
