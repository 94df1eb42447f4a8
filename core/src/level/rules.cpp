// What rules must be like to be stored.

#include "level/faults.h"
#include "level/json/shape.h"
#include "level/placed_error.h"

#include <carom/rules.h>

namespace carom {
namespace {

Error under(const std::string& path, Error error) {
    error.path = path + error.path;
    return error;
}

Error refusalOfKey(std::string_view key, const char* pattern, std::vector<std::string> arguments = {}) {
    return under(std::string(key), json::invalid(pattern, std::move(arguments)));
}

std::string spellingOf(ActionKind kind) {
    return std::string(choiceOf(fieldsOf<Action>().front().info, kind).key);
}

std::optional<Error> faultOfTarget(const Action& action, RuleOwner owner) {
    if (action.target == missingTarget)
        return json::accepted;
    if (action.target.empty()) {
        if (owner && canTarget(action.kind, *owner))
            return json::accepted;
        return refusalOfKey("target", CAROM_TEXT("core", "The action \"%1\" needs a target here."),
                            {spellingOf(action.kind)});
    }
    const std::optional<ThingRef> target = referenceIn(action.target);
    if (!target)
        return refusalOfKey("target",
                            CAROM_TEXT("core", "\"%1\" is not a reference of the form \"marker:12\"."),
                            {excerpt(action.target)});
    if (!canTarget(action.kind, target->kind))
        return refusalOfKey("target", CAROM_TEXT("core", "The action \"%1\" does not work on %2."),
                            {spellingOf(action.kind), action.target});
    return json::accepted;
}

std::optional<Error> faultOfAction(const Action& action, RuleOwner owner) {
    std::optional<Error> fault;
    forEachField<Action>([&]<typename Type>(const FieldInfo& field, Type Action::*member) {
        if (fault)
            return;
        if (!appliesTo(field, action)) {
            if (action.*member != defaultsOf<Action>().*member)
                fault = refusalOfKey(field.key, CAROM_TEXT("core", "The action \"%1\" has no \"%2\"."),
                                     {spellingOf(action.kind), std::string(field.key)});
        } else if (field.role == FieldRole::Link) {
            fault = faultOfTarget(action, owner);
        } else if constexpr (std::is_same_v<Type, double> || std::is_same_v<Type, Vec2> || isOptional<Type>) {
            if (std::optional<Error> outOfRange = faultOf(field, action.*member))
                fault = under(std::string(field.key), std::move(*outOfRange));
        }
    });
    if (fault || action.kind > ActionKind::Set)
        return fault;
    if (action.counter.empty())
        return refusalOfKey("counter", CAROM_TEXT("core", "A counter needs a name."));
    if (!json::wholeOf(action.amount))
        return refusalOfKey("amount", CAROM_TEXT("core", "A counter holds whole numbers, and %1 is none."),
                            {numberText(action.amount)});
    return json::accepted;
}

std::optional<Error> faultOfRule(const Rule& rule, RuleOwner owner) {
    if (owner && rule.on == RuleTrigger::Conditions)
        return refusalOfKey("on", CAROM_TEXT("core", "A thing's rule needs \"on\": \"touch\" or \"leave\"."));
    if (!owner && rule.on != RuleTrigger::Conditions)
        return refusalOfKey(
            "on",
            CAROM_TEXT("core",
                       "The level cannot be touched. Its rules fire when their conditions come to hold."));
    for (const auto& [key, counts] : {std::pair("if", &rule.atLeast), std::pair("unless", &rule.below)}) {
        for (const auto& [name, number] : *counts) {
            if (name.empty())
                return refusalOfKey(key, CAROM_TEXT("core", "A counter needs a name."));
            if (std::optional<Error> fault =
                    faultOf({.range = {0, limits::count}}, static_cast<double>(number)))
                return under(key, std::move(*fault));
        }
    }
    if (std::optional<Error> fault = faultOf({.range = {0, limits::seconds}}, rule.after))
        return under("after", std::move(*fault));
    for (std::size_t index = 0; index < rule.then.size(); ++index) {
        if (std::optional<Error> fault = faultOfAction(rule.then[index], owner))
            return under("then[" + std::to_string(index) + "].", std::move(*fault));
    }
    return json::accepted;
}

/// Calls `visit(link, path)` for each link, in a level that is const or not, whose target is not there.
template <typename Visit>
void forEachBrokenLink(auto& level, Visit visit) {
    const LinkTargets targets(level);
    const auto isBroken = [&](const std::string& link) {
        return !link.empty() && link != missingTarget && !targets.find(link);
    };
    forEachRuleList(level, [&](auto& rules, RuleOwner /*owner*/, const std::string& path) {
        for (std::size_t rule = 0; rule < rules.size(); ++rule) {
            for (std::size_t action = 0; action < rules[rule].then.size(); ++action) {
                if (auto& link = rules[rule].then[action].target; isBroken(link))
                    visit(link, path + "rules[" + std::to_string(rule) + "].then[" + std::to_string(action) +
                                    "].target");
            }
        }
    });
    const auto visitRiders = [&]<typename T>() {
        const auto things = thingsOf<T>(level);
        for (std::size_t index = 0; index < things.size(); ++index) {
            if (isBroken(things[index].rides))
                visit(things[index].rides,
                      std::string(infoOf(kindOf<T>()).key) + '[' + std::to_string(index) + "].rides");
        }
    };
    visitRiders.template operator()<Marker>();
    visitRiders.template operator()<Zone>();
}

} // namespace

bool canTarget(ActionKind action, ThingKind target) {
    using enum ActionKind;
    const bool isMover = target == kindOf<Mover>();
    const bool isPlaced = target == kindOf<Marker>() || target == kindOf<Zone>();
    if (action == Open || action == Close || action == Toggle)
        return isMover;
    if (action == Hide || action == Show)
        return isMover || isPlaced;
    return action == Checkpoint ? isPlaced : action == Wake && target == kindOf<Marker>();
}

std::optional<Error> faultOf(const Rules& rules, RuleOwner owner) {
    for (std::size_t index = 0; index < rules.size(); ++index) {
        if (std::optional<Error> fault = faultOfRule(rules[index], owner))
            return under("rules[" + std::to_string(index) + "].", std::move(*fault));
    }
    return json::accepted;
}

std::optional<Error> faultOfRide(const std::string& rides) {
    if (rides.empty() || referenceIn(rides).value_or(ThingRef{}).kind == kindOf<Mover>())
        return json::accepted;
    return json::invalid(CAROM_TEXT("core", "\"%1\" is not a reference of the form \"mover:12\"."),
                         {excerpt(rides)});
}

std::optional<Error> faultOfStops(const Mover& mover) {
    if (mover.stops.size() <= limits::stops)
        return json::accepted;
    return json::overLimit(CAROM_TEXT("core", "A mover has more stops than the limit of %1."),
                           {std::to_string(limits::stops)});
}

RuleTally::RuleTally(std::span<const ThingType> types) : types_(types) {
    for (const ThingType& type : types)
        add(type.rules);
    rules_ = 0;
}

void RuleTally::add(const Rules& rules, std::string_view type) {
    const ThingType* shared = types_.find(type);
    rules_ += rules.size() + (shared ? shared->rules.size() : 0);
    for (const Rule& rule : rules) {
        if (counters_.size() > limits::counters)
            return;
        for (const Counts* counts : {&rule.atLeast, &rule.below}) {
            for (const auto& [name, number] : *counts)
                counters_.insert(name);
        }
        for (const Action& action : rule.then) {
            if (!action.counter.empty())
                counters_.insert(action.counter);
        }
    }
}

std::optional<Error> RuleTally::fault() const {
    if (rules_ > limits::rules)
        return json::overLimit(tooManyRules, {std::to_string(limits::rules)});
    if (counters_.size() > limits::counters)
        return json::overLimit(CAROM_TEXT("core", "There are more counters than the limit of %1."),
                               {std::to_string(limits::counters)});
    return json::accepted;
}

LinkTargets::LinkTargets(const Level& level) {
    forEachKind([&]<typename T>() {
        if constexpr (mayHaveRules<T>) {
            for (std::size_t index = 0; const T& thing : thingsOf<T>(level)) {
                if (thing.id != 0)
                    sorted_.emplace_back(kindOf<T>(), thing.id, index);
                ++index;
            }
        }
    });
    if (!std::ranges::is_sorted(sorted_))
        std::ranges::sort(sorted_);
}

std::optional<std::pair<ThingKind, std::size_t>> LinkTargets::find(std::string_view link) const {
    const ThingRef target = referenceIn(link).value_or(ThingRef{});
    const auto found = std::ranges::lower_bound(sorted_, std::tuple(target.kind, target.id, std::size_t{0}));
    if (found == sorted_.end() || std::get<0>(*found) != target.kind || std::get<1>(*found) != target.id)
        return std::nullopt;
    return std::pair(target.kind, std::get<2>(*found));
}

void markBrokenLinks(Level& level) {
    forEachBrokenLink(level, [](std::string& link, const std::string& path) {
        link = path.ends_with("rides") ? std::string_view() : missingTarget;
    });
}

bool hasBrokenLinks(const Level& level) {
    bool any = false;
    forEachBrokenLink(level,
                      [&any](const std::string& /*link*/, const std::string& /*path*/) { any = true; });
    return any;
}

std::optional<Error> checkRules(const Level& level) {
    RuleTally tally(level.types);
    tally.add(level.rules);
    std::optional<Error> fault;
    forEachKind([&]<typename T>() {
        if constexpr (mayHaveRules<T>) {
            for (std::size_t index = 0; index < thingsOf<T>(level).size() && !fault; ++index) {
                const T& thing = thingsOf<T>(level)[index];
                tally.add(thing);
                if (std::optional<Error> own = faultOfCarrying(thing))
                    fault = placedAt<T>(index, mayBeTyped<T> ? "rides" : "stops", std::move(*own));
            }
        }
    });
    fault = fault ? fault : tally.fault();
    if (fault)
        return fault;
    forEachRuleList(level, [&](const Rules& rules, RuleOwner owner, const std::string& path) {
        if (std::optional<Error> own = fault ? std::nullopt : faultOf(rules, owner))
            fault = under(path, std::move(*own));
    });
    forEachBrokenLink(level, [&](const std::string& link, const std::string& path) {
        if (!fault)
            fault = refusalOfKey(path, CAROM_TEXT("core", "The level has no %1."), {excerpt(link)});
    });
    return fault;
}

} // namespace carom
