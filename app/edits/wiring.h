#pragma once

// Giving things rules, and keeping the links between them.

#include "edits/things.h"

#include <map>
#include <set>

namespace carom::editor {

Rule onTouch(std::vector<Action> actions, Toucher by = Toucher::Player);
/// Balls in a game of balls, and else the player.
Toucher usualToucherOf(const Level& level);
bool hasAction(const Rule& rule, ActionKind kind);
/// The counters that they look at or change.
std::set<std::string> countersIn(const Rules& rules);
/// All the counters of the level's rules and keys.
std::set<std::string> countersIn(const Level& level);
/// Gives the level these rules, but for any about a counter that its own rules are about already.
void adoptLevelRules(Draft& draft, const Rules& rules);

/// A door that opened when it was touched is now left to the rule that opens it.
void followAction(Draft& draft, const Action& action);
/// Makes touching `source` do to `target` what suits the two, or makes a mover carry the other. Both are
/// markers, zones or movers. It selects the one that has changed.
void wire(Draft& draft, ThingRef source, ThingRef target);

/// For links to things that are gone, those that take their places.
using Heirs = std::map<std::string, std::string>;
/// Mends the links of the level's editable things, of its types and of its own rules.
void redirectLinks(Draft& draft, const Heirs& heirs);

} // namespace carom::editor
