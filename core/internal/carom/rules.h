#pragma once

// What the editor, the formats and the checks need to know of rules as they are written.

#include <carom/types.h>

#include <set>

namespace carom {

/// The kind of thing that has a rule. A type counts as a marker, and the level has none.
using RuleOwner = std::optional<ThingKind>;

/// Whether an action of this kind can name, or be about, a thing of that kind.
bool canTarget(ActionKind action, ThingKind target);
/// Why a file could not hold these rules, if it could not. It does not look for their targets. The error's
/// path begins with "rules".
std::optional<Error> faultOf(const Rules& rules, RuleOwner owner);

/// Counts rules and their counters against the limits.
class RuleTally {
public:
    /// The types, and all that is added, must outlive it.
    explicit RuleTally(std::span<const ThingType> types);
    void add(const Rules& rules, std::string_view type = {});
    template <typename T>
    void add(const T& thing) {
        if constexpr (mayBeTyped<T>)
            add(thing.rules, thing.type);
        else
            add(thing.rules);
    }
    std::optional<Error> fault() const;

private:
    TypeIndex types_;
    std::size_t rules_ = 0;
    std::set<std::string_view> counters_;
};

/// The rules that the designer has written for a thing: its type's, and then its own. Event::rule is a place
/// in this list.
template <typename T>
Rules rulesOf(const T& thing, const TypeIndex& types) {
    Rules all;
    if constexpr (mayBeTyped<T>) {
        if (const ThingType* type = types.find(thing.type))
            all = type->rules;
    }
    all.insert(all.end(), thing.rules.begin(), thing.rules.end());
    return all;
}

/// Calls `visit(rules, owner, path)` for each list of rules in a level, const or not, that is not empty. The
/// path is that of its owner in the file, such as "zones[3].".
template <typename Visit>
void forEachRuleList(auto& level, Visit visit) {
    const auto visitAll = [&](auto things, std::string_view key, RuleOwner owner) {
        for (std::size_t index = 0; index < things.size(); ++index) {
            if (!things[index].rules.empty())
                visit(things[index].rules, owner, std::string(key) + '[' + std::to_string(index) + "].");
        }
    };
    visitAll(std::span(level.types), "types", kindOf<Marker>());
    forEachKind([&]<typename T>() {
        if constexpr (mayHaveRules<T>)
            visitAll(thingsOf<T>(level), infoOf(kindOf<T>()).key, kindOf<T>());
    });
    if (!level.rules.empty())
        visit(level.rules, RuleOwner(), std::string());
}

/// The markers, zones and movers that links can name.
class LinkTargets {
public:
    explicit LinkTargets(const Level& level);
    /// Its place in the level's list of that kind. Absent if the link is broken.
    std::optional<std::pair<ThingKind, std::size_t>> find(std::string_view link) const;

private:
    std::vector<std::tuple<ThingKind, ThingId, std::size_t>> sorted_;
};

/// Whether a link names something that the level lacks, as it does once that has been deleted.
bool hasBrokenLinks(const Level& level);
/// Makes `missingTarget` of each such target, and clears such a `rides`. Saving does this to what it writes.
void markBrokenLinks(Level& level);

/// As in a level file, on one line. For formats and bindings that keep rules as one text.
std::string rulesText(const Rules& rules);
/// Reads that. An empty text is no rules.
Result<Rules> parseRules(std::string_view text);

} // namespace carom
