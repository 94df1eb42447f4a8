#include "edits/wiring.h"

#include "edits/door_keys.h"
#include "edits/game_style.h"
#include "edits/movers.h"
#include "edits/riders.h"
#include "edits/totals.h"
#include "edits/types.h"

#include <carom/rules.h>

namespace carom::editor {
namespace {

/// Calls `change` on a marker, a zone or a mover.
void changeRuled(Draft& draft, ThingRef ref, auto change) {
    forEachKind([&]<typename T>() {
        if constexpr (mayHaveRules<T>) {
            if (const T* old = ref.kind == kindOf<T>() ? draft.find<T>(ref.id) : nullptr) {
                T thing = *old;
                change(thing);
                if (thing != *old)
                    draft.set(std::move(thing));
            }
        }
    });
}

template <typename T>
const T* findAs(const Draft& draft, ThingRef ref) {
    return ref.kind == kindOf<T>() ? draft.find<T>(ref.id) : nullptr;
}

void selectRuled(Draft& draft, ThingRef ref) {
    const Mover* mover = findAs<Mover>(draft, ref);
    draft.selection = mover ? partsOf(*mover) : Selection::ofThings(ref.kind, {ref.id});
}

std::vector<ActionKind> wireInto(const Draft& /*draft*/, Mover& mover) {
    if (mover.hidden)
        return {ActionKind::Show};
    if (!hasMotion(mover) || mover.when == MoverTrigger::Loop)
        return {ActionKind::Hide};
    if (mover.when != MoverTrigger::Always)
        return {ActionKind::Open};
    mover.when = MoverTrigger::Rule;
    return {ActionKind::Toggle};
}

/// A danger goes away, and anything else appears.
template <typename T>
std::vector<ActionKind> wireInto(const Draft& draft, T& thing) {
    if constexpr (std::is_same_v<T, Marker>) {
        if (thing.enemy)
            return thing.hidden ? std::vector{ActionKind::Show, ActionKind::Wake}
                                : std::vector{ActionKind::Wake};
    }
    const Rules rules = rulesOf(thing, TypeIndex(draft.types()));
    const auto does = [&](ActionKind kind) {
        return std::ranges::any_of(rules, [kind](const Rule& rule) { return hasAction(rule, kind); });
    };
    bool isDanger = does(ActionKind::Hurt) || does(ActionKind::Lose) || does(ActionKind::Teleport);
    if constexpr (std::is_same_v<T, Zone>)
        isDanger = isDanger || thing.restart;
    if (!thing.hidden && does(ActionKind::Checkpoint))
        return {ActionKind::Checkpoint};
    if (!thing.hidden && isDanger)
        return {ActionKind::Hide};
    thing.hidden = true;
    return {ActionKind::Show};
}

/// An action whose target is gone, or was never chosen, and that could have this one.
Action* looseEndIn(const Draft& draft, Rules& rules, ThingRef target) {
    for (Rule& rule : rules) {
        for (Action& action : rule.then) {
            const ThingRef old = referenceIn(action.target).value_or(ThingRef());
            const bool isThere =
                findAs<Marker>(draft, old) || findAs<Zone>(draft, old) || findAs<Mover>(draft, old);
            if (!action.target.empty() && !isThere && canTarget(action.kind, target.kind))
                return &action;
        }
    }
    return nullptr;
}

/// Joins a rule of the same trigger, and lasts as long as an action of its kind there.
void addAction(Rules& rules, Rule trigger, Action action) {
    auto rule = std::ranges::find_if(rules, [&](Rule own) {
        own.then.clear();
        return own == trigger;
    });
    if (rule == rules.end())
        rule = rules.insert(rule, std::move(trigger));
    if (const auto alike = std::ranges::find(rule->then, action.kind, &Action::kind);
        alike != rule->then.end())
        action.seconds = alike->seconds;
    if (std::ranges::count(rule->then, action) == 0)
        rule->then.push_back(std::move(action));
}

/// From a key or a coin to an exit, which then wants all of them.
bool wireToExit(Draft& draft, ThingRef source, ThingRef target) {
    const Marker* giver = findAs<Marker>(draft, source);
    if (!giver || giver->gives.empty())
        return false;
    const std::string key = giver->gives;
    bool isExit = false;
    changeRuled(draft, target, [&]<typename T>(T& thing) {
        if constexpr (mayBeTyped<T>) {
            if (std::exchange(thing.exit, false))
                thing.rules.push_back(onTouch({{ActionKind::Finish}}));
        }
        for (Rule& rule : thing.rules) {
            if (hasAction(rule, ActionKind::Finish)) {
                rule.atLeast[key] = giversOf(draft.original().level(), key);
                isExit = true;
            }
        }
    });
    return isExit;
}

/// From a key to a door that opens at a touch, which then needs it.
bool wireToLock(Draft& draft, ThingRef source, ThingRef target) {
    const Marker* giver = findAs<Marker>(draft, source);
    const Mover* door = findAs<Mover>(draft, target);
    if (!giver || giver->gives.empty() || !door || door->when != MoverTrigger::Touch || door->hidden)
        return false;
    const ThingType* type = TypeIndex(draft.types()).find(giver->type);
    lockDoor(draft, Mover(*door), giver->gives, type && type->icon == "switch");
    return true;
}

bool wireToRider(Draft& draft, ThingRef source, ThingRef target) {
    const Mover* mover = findAs<Mover>(draft, source);
    const Marker* marker = findAs<Marker>(draft, target);
    if (!mover || !canCarry(*mover) || target.kind == kindOf<Mover>() || (marker && marker->enemy))
        return false;
    changeRuled(draft, target, [&]<typename T>(T& thing) {
        if constexpr (mayBeTyped<T>)
            thing.rides = referenceTo(source);
    });
    return true;
}

} // namespace

Rule onTouch(std::vector<Action> actions, Toucher by) {
    return {.on = RuleTrigger::Touch, .by = by, .then = std::move(actions)};
}

Toucher usualToucherOf(const Level& level) {
    return !level.player && (!level.balls.empty() || stylesOf(level) == tableGames) ? Toucher::Ball
                                                                                    : Toucher::Player;
}

bool hasAction(const Rule& rule, ActionKind kind) {
    return std::ranges::count(rule.then, kind, &Action::kind) > 0;
}

std::set<std::string> countersIn(const Rules& rules) {
    std::set<std::string> names;
    for (const Rule& rule : rules) {
        for (const Counts* counts : {&rule.atLeast, &rule.below}) {
            for (const auto& [name, number] : *counts)
                names.insert(name);
        }
        for (const Action& action : rule.then)
            names.insert(action.counter);
    }
    names.erase("");
    return names;
}

std::set<std::string> countersIn(const Level& level) {
    std::set<std::string> names;
    forEachRuleList(level, [&](const Rules& rules, RuleOwner /*owner*/, const std::string& /*path*/) {
        names.merge(countersIn(rules));
    });
    for (const Marker& marker : level.markers)
        names.insert(marker.gives);
    for (const Zone& zone : level.zones)
        names.insert(zone.gives);
    names.erase("");
    return names;
}

void adoptLevelRules(Draft& draft, const Rules& rules) {
    if (rules.empty())
        return;
    Rules& own = draft.settings().rules;
    const std::set<std::string> known = countersIn(own);
    const auto isKnown = [&](const std::string& name) { return known.contains(name); };
    const Rules had = own;
    for (const Rule& rule : rules) {
        if (std::ranges::none_of(countersIn(Rules{rule}), isKnown) && std::ranges::count(had, rule) == 0)
            own.push_back(rule);
    }
}

void followAction(Draft& draft, const Action& action) {
    const Mover* door = findAs<Mover>(draft, referenceIn(action.target).value_or(ThingRef()));
    const bool moves = action.kind == ActionKind::Open || action.kind == ActionKind::Toggle;
    if (moves && door && door->when == MoverTrigger::Touch)
        changeMover(draft, Mover(*door), [](Mover& mover) { mover.when = MoverTrigger::Rule; });
}

void wire(Draft& draft, ThingRef source, ThingRef target) {
    if (wireToExit(draft, source, target) || wireToLock(draft, source, target) ||
        wireToRider(draft, source, target))
        return selectRuled(draft, target);
    Rule trigger = onTouch({}, usualToucherOf(draft.original().level()));
    std::vector<Action> actions;
    changeRuled(draft, source, [&](auto& thing) {
        if (Action* loose = looseEndIn(draft, thing.rules, target)) {
            loose->target = referenceTo(target);
            actions = {*loose};
        }
    });
    if (actions.empty()) {
        changeRuled(draft, target, [&](auto& thing) {
            for (const ActionKind kind : wireInto(draft, thing))
                actions.push_back({.kind = kind, .target = referenceTo(target)});
        });
        changeRuled(draft, source, [&]<typename T>(T& thing) {
            if constexpr (mayBeTyped<T>)
                trigger.once = !thing.gives.empty();
            for (const Action& action : actions)
                addAction(thing.rules, trigger, action);
            if constexpr (std::is_same_v<T, Marker>)
                keepTouchable(thing);
        });
    }
    for (const Action& action : actions)
        followAction(draft, action);
    selectRuled(draft, source);
}

void redirectLinks(Draft& draft, const Heirs& heirs) {
    if (heirs.empty())
        return;
    const Level& level = draft.original().level();
    const auto redirect = [&](std::string& link) { link = heirs.contains(link) ? heirs.at(link) : link; };
    const auto isOpen = [&]<typename T>(const T& thing) {
        if constexpr (std::is_same_v<T, Mover>)
            return thing.walls.empty() ||
                   isOnEditableLayer(level, *draft.original().find<Wall>(thing.walls[0]));
        else
            return isOnEditableLayer(level, thing);
    };
    forEachKind([&]<typename T>() {
        if constexpr (mayHaveRules<T>) {
            for (const T& thing : thingsOf<T>(level)) {
                if (isOpen(thing))
                    changeRuled(draft, {kindOf<T>(), thing.id},
                                [&](auto& now) { forEachLink(now, redirect); });
            }
        }
    });
    forEachLink(draft.settings().rules, redirect);
    for (ThingType& type : draft.settings().types)
        forEachLink(type, redirect);
}

} // namespace carom::editor
