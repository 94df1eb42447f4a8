#include "edits/totals.h"

#include "edits/wiring.h"

namespace carom::editor {
namespace {

/// How many more things `counts` accepts after the draft's changes.
template <typename T>
std::int64_t gainOf(const Draft& draft, auto counts) {
    std::int64_t gain = 0;
    for (const ThingId id : draft.changedIds<T>()) {
        const T* old = draft.original().find<T>(id);
        const T* now = draft.find<T>(id);
        gain += (now && counts(*now) ? 1 : 0) - (old && counts(*old) ? 1 : 0);
    }
    return gain;
}

/// True if a rule that finishes the level wanted `old` of the counter, and now wants `total`.
bool retarget(Rules& rules, const std::string& counter, std::uint64_t old, std::uint64_t total) {
    bool any = false;
    for (Rule& rule : rules) {
        if (const auto wanted = rule.atLeast.find(counter);
            wanted != rule.atLeast.end() && wanted->second == old && hasAction(rule, ActionKind::Finish)) {
            wanted->second = total;
            any = true;
        }
    }
    return any;
}

void followCoins(Draft& draft, const std::string& coin) {
    const Level& level = draft.original().level();
    const std::int64_t gain = gainOf<Marker>(draft, [&](const Marker& one) { return one.gives == coin; });
    if (gain == 0)
        return;
    const std::size_t old = giversOf(level, coin);
    const auto follow = [&]<typename T>(const std::vector<T>& things) {
        for (const T& thing : things) {
            if (thing.rules.empty() || draft.find<T>(thing.id) != &thing || !isOnEditableLayer(level, thing))
                continue;
            if (T exit = thing; retarget(exit.rules, coin, old, old + gain))
                draft.set(std::move(exit));
        }
    };
    follow(level.markers);
    follow(level.zones);
}

void followObjectBalls(Draft& draft) {
    const Level& level = draft.original().level();
    const std::int64_t gain = gainOf<Ball>(draft, [](const Ball& ball) { return !ball.cue; });
    if (gain == 0 || level.rules.empty() || draft.settings().rules != level.rules)
        return;
    const std::size_t old = objectBallsOf(level);
    for (const Zone& zone : level.zones) {
        const auto pockets = std::ranges::find_if(
            zone.rules, [](const Rule& rule) { return hasAction(rule, ActionKind::Pocket); });
        if (pockets == zone.rules.end())
            continue;
        // An empty table must not be won at once.
        for (const Action& action : pockets->then)
            retarget(draft.settings().rules, action.counter, std::max<std::size_t>(1, old),
                     std::max<std::size_t>(1, old + gain));
        return;
    }
}

} // namespace

std::size_t giversOf(const Level& level, std::string_view key) {
    return std::ranges::count(level.markers, key, &Marker::gives);
}

std::size_t objectBallsOf(const Level& level) {
    return std::ranges::count(level.balls, false, &Ball::cue);
}

void followTotals(Draft& draft) {
    // A type that is renamed or removed takes its counter along, and that is no loss of coins.
    for (const ThingType& type : draft.original().level().types) {
        if (type.icon == "coin" && std::ranges::count(draft.types(), type.name, &ThingType::name) > 0)
            followCoins(draft, type.name);
    }
    followObjectBalls(draft);
}

} // namespace carom::editor
