#include "play/rules/rule_book.h"

#include <carom/geometry.h>

#include <cmath>

namespace carom {
namespace {

std::uint64_t stepsIn(double seconds) {
    return seconds > 0 ? static_cast<std::uint64_t>(
                             std::max(1.0, std::round(std::min(seconds, limits::seconds) * stepsPerSecond)))
                       : 0;
}

Sorts sortsOf(Toucher by) {
    constexpr std::array all{sorts::player, sorts::ball, sorts::enemy, sorts::cueBall, sorts::objectBall};
    return all.at(static_cast<std::size_t>(by));
}

} // namespace

class RuleBook::Compiler {
public:
    Compiler(RuleBook& book, const Level& level) : book_(book), level_(level), targets_(level) {}

    void compile(std::span<const std::string_view> moreCounters) {
        counterOf(shotsCounter);
        for (const ThingType& type : level_.types) {
            if (!type.rules.empty())
                rulesOfTypes_.emplace(type.name, translated(type.rules));
        }
        // Stored recordings know a key by this number: the markers that are keys or exits, then all zones.
        OnceFlag keyFlag = 0;
        const auto isKeyOrExit = [](const Marker& marker) { return marker.exit || !marker.gives.empty(); };
        book_.flagCount_ = std::ranges::count_if(level_.markers, isKeyOrExit) + level_.zones.size();
        book_.things_.reserve(book_.firstMover_ + level_.movers.size() + 1);
        for (const Marker& marker : level_.markers)
            addMarker(marker, isKeyOrExit(marker) ? keyFlag++ : noFlag);
        for (const Zone& zone : level_.zones)
            addZone(zone, keyFlag++);
        for (const Mover& mover : level_.movers)
            addMover(mover);
        book_.things_.push_back({.firstRule = nextRule(), .endOfRules = nextRule()});
        addWritten(translated(level_.rules));
        indexRules();
        for (const std::string_view name : moreCounters)
            counterOf(name);
    }

private:
    RuleThing& thing() { return book_.things_.back(); }
    RuleIndex nextRule() const { return static_cast<RuleIndex>(book_.rules_.size()); }

    CounterIndex counterOf(std::string_view name) {
        const auto [entry, isNew] = counters_.try_emplace(name, static_cast<CounterIndex>(counters_.size()));
        if (isNew)
            book_.counterNames_.emplace_back(name);
        return entry->second;
    }

    ThingIndex thingOf(const std::string& link) const {
        const auto found = targets_.find(link);
        if (!found)
            return noThing;
        return found->first == kindOf<Marker>() ? thingOfMarker(found->second)
               : found->first == kindOf<Zone>() ? book_.thingOfZone(found->second)
                                                : book_.thingOfMover(found->second);
    }

    BoundRule ruleOf(Cause cause, std::vector<Threshold> conditions, std::vector<Effect> effects) {
        BoundRule rule{.cause = cause, .effects = book_.effects_.emplace_back(std::move(effects))};
        if (!conditions.empty())
            rule.conditions = book_.conditions_.emplace_back(std::move(conditions));
        return rule;
    }

    /// They belong to no thing yet. Those that fire once have the flag 0.
    std::vector<BoundRule> translated(const Rules& rules) {
        std::vector<BoundRule> bound;
        for (const Rule& rule : rules) {
            std::vector<Threshold> conditions;
            for (const auto& [name, number] : rule.atLeast)
                conditions.push_back({counterOf(name), number});
            for (const auto& [name, number] : rule.below)
                conditions.push_back({counterOf(name), number, true});
            std::vector<Effect> effects;
            for (const Action& action : rule.then)
                effects.push_back({static_cast<Op>(action.kind),
                                   action.kind <= ActionKind::Set ? counterOf(action.counter) : 0,
                                   action.amount,
                                   action.target.empty() ? Effect::ownThing : thingOf(action.target),
                                   action.kind <= ActionKind::Show ? stepsIn(action.seconds) : 0,
                                   action.kind == ActionKind::Launch ? action.velocity : action.to});
            BoundRule& made = bound.emplace_back(
                ruleOf(static_cast<Cause>(rule.on), std::move(conditions), std::move(effects)));
            made.by = sortsOf(rule.by);
            made.once = rule.once ? 0 : noFlag;
            made.delay = stepsIn(rule.after);
        }
        return bound;
    }

    BoundRule& add(BoundRule rule) {
        rule.thing = static_cast<ThingIndex>(book_.things_.size() - 1);
        ++thing().endOfRules;
        return book_.rules_.emplace_back(rule);
    }
    OnceFlag newFlag() { return static_cast<OnceFlag>(book_.flagCount_++); }

    void addWritten(const std::vector<BoundRule>& rules, int number = 0) {
        for (const BoundRule& shared : rules) {
            BoundRule& rule = add(shared);
            rule.number = number++;
            rule.once = rule.once == noFlag ? noFlag : newFlag();
            if (thing().enemy >= 0 && rule.cause != Cause::Conditions)
                rule.cause = rule.cause == Cause::Touch ? Cause::Catch : Cause::Release;
        }
    }

    template <typename T>
    void addThing(const T& own, Event::Source kind, const std::vector<T>& list) {
        book_.things_.push_back({.kind = kind,
                                 .index = static_cast<std::uint32_t>(&own - list.data()),
                                 .id = own.id,
                                 .name = own.name,
                                 .firstRule = nextRule(),
                                 .endOfRules = nextRule(),
                                 .startsHidden = own.hidden,
                                 .mayHide = own.hidden});
    }

    /// What markers and zones have in common.
    template <typename T>
    void addSensorRules(const T& own, OnceFlag keyFlag) {
        if (const ThingIndex mover = own.rides.empty() ? noThing : thingOf(own.rides);
            mover >= book_.firstMover_ && thing().enemy < 0)
            thing().carrier = mover;
        thing().leadsOn = !own.leadsTo.empty();
        if (!own.gives.empty())
            add(ruleOf(Cause::Touch, {}, {{Op::Take, counterOf(own.gives)}})).once = thing().key = keyFlag;
        const auto type = rulesOfTypes_.find(own.type);
        if (type != rulesOfTypes_.end())
            addWritten(type->second);
        addWritten(translated(own.rules),
                   type == rulesOfTypes_.end() ? 0 : static_cast<int>(type->second.size()));
        if (own.exit)
            add(ruleOf(Cause::Touch, {}, {{Op::Finish}})).by = sorts::hero;
    }

    void addMarker(const Marker& marker, OnceFlag keyFlag) {
        addThing(marker, Event::Source::Marker, level_.markers);
        thing().place = marker.position;
        if (marker.enemy) {
            thing().enemy = static_cast<int>(book_.enemies_.size());
            book_.enemies_.push_back(thing().index);
        }
        addSensorRules(marker, keyFlag);
        thing().isOnlyAKey = !marker.gives.empty() && !marker.exit && !marker.enemy;
    }

    void addZone(const Zone& zone, OnceFlag keyFlag) {
        addThing(zone, Event::Source::Zone, level_.zones);
        thing().place = boundsOf(zone.points).centre();
        addSensorRules(zone, keyFlag);
        if (teleports(zone))
            add(ruleOf(Cause::Touch, {}, {{.op = Op::Teleport, .point = zone.teleport}}));
        thing().isOnlyAKey = !zone.gives.empty() && thing().endOfRules == thing().firstRule + 1 &&
                             zone.force == Vec2{} && zone.drag == 0 && !zone.climb;
    }

    void addMover(const Mover& mover) {
        using enum MoverTrigger;
        addThing(mover, Event::Source::Mover, level_.movers);
        thing().hasLock = !mover.needs.empty();
        std::vector<Threshold> hasKey;
        std::vector<Effect> unlock;
        if (thing().hasLock) {
            hasKey = {{counterOf(mover.needs), 1}};
            unlock = {{Op::Unlock, counterOf(mover.needs), mover.spends ? 1.0 : 0.0}};
        }
        if (mover.when == Given)
            add(ruleOf(Cause::Conditions, hasKey, {{Op::Open}})).once = newFlag();
        if (thing().hasLock && mover.spends) {
            const Cause cause = mover.when == Touch    ? Cause::Press
                                : mover.when == Button ? Cause::Button
                                                       : Cause::Conditions;
            // A door that is touched as the key is taken gets it first.
            add(ruleOf(cause, hasKey, unlock)).isLate = cause == Cause::Conditions;
        } else if (thing().hasLock) {
            add(ruleOf(Cause::Conditions, hasKey, unlock));
            if (mover.when != MoverTrigger::Rule && mover.when != Given)
                add(ruleOf(Cause::Conditions, {{hasKey[0].counter, 1, true}}, {{Op::Lock}}));
        }
        if (mover.when == Touch)
            add(ruleOf(Cause::Press, {}, {{Op::Push}}));
        addWritten(translated(mover.rules));
    }

    void indexRules() {
        for (const BoundRule& rule : book_.rules_) {
            for (const Effect& effect : rule.effects) {
                book_.sortsWith_[static_cast<std::size_t>(effect.op)] |= rule.by;
                if (const ThingIndex target = rule.targetOf(effect); target != noThing) {
                    book_.things_[target].mayHide |=
                        effect.op == Op::Hide || (effect.op == Op::Show && effect.steps > 0);
                    book_.things_[target].isTimed |= effect.steps > 0;
                }
            }
            if (rule.cause != Cause::Conditions)
                continue;
            book_.conditionRules_.push_back(book_.indexOf(rule));
            book_.conditionRulesSize_ += 1 + rule.conditions.size() + rule.effects.size();
            for (const auto& [counter, number, below] : rule.conditions)
                book_.watchers_.push_back({counter, below, number, book_.indexOf(rule)});
        }
        std::ranges::sort(book_.watchers_);
    }

    RuleBook& book_;
    const Level& level_;
    LinkTargets targets_;
    std::map<std::string_view, CounterIndex> counters_;
    std::map<std::string_view, std::vector<BoundRule>> rulesOfTypes_;
};

RuleBook::RuleBook(const Level& level, std::span<const std::string_view> counters)
    : firstZone_(static_cast<ThingIndex>(level.markers.size())),
      firstMover_(firstZone_ + static_cast<ThingIndex>(level.zones.size())) {
    Compiler(*this, level).compile(counters);
}

bool RuleBook::hasRule(ThingIndex thing, Cause cause, Sorts by) const {
    return std::ranges::any_of(
        rulesOf(thing), [=](const BoundRule& rule) { return rule.cause == cause && (rule.by & by) != 0; });
}

void RuleBook::appendWatchers(CounterIndex counter, std::uint64_t from, std::uint64_t to,
                              std::vector<RuleIndex>& found) const {
    const auto firstAbove = [&](std::uint64_t number) {
        return std::ranges::lower_bound(watchers_, Watcher{counter, to < from, number + 1});
    };
    std::transform(firstAbove(std::min(from, to)), firstAbove(std::max(from, to)), std::back_inserter(found),
                   [](const Watcher& watcher) { return watcher.rule; });
}

const Effect* removalBy(const RuleBook& book, ThingIndex thing, double health, Sorts sort) {
    const RuleThing& own = book[thing];
    if (own.kind == Event::Source::Mover || own.mayHide || own.isOnlyAKey || own.carrier != noThing)
        return nullptr;
    for (const BoundRule& rule : book.rulesOf(thing)) {
        if (rule.cause != Cause::Touch || (rule.by & sort) == 0 || rule.once != noFlag || rule.delay > 0 ||
            !rule.conditions.empty())
            continue;
        for (const Effect& effect : rule.effects) {
            if (effect.op == Op::Teleport || effect.op == Op::Lose ||
                (effect.op == Op::Hurt && effect.amount >= health))
                return &effect;
        }
    }
    return nullptr;
}

} // namespace carom
