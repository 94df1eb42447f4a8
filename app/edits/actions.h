#pragma once

// Keeping an action valid while the designer changes it.

#include <carom/editing.h>
#include <carom/rules.h>

namespace carom::editor {

/// Whether to offer it: it can be the target, and the action would do something to it.
bool suitsAsTarget(const EditableLevel& level, ActionKind kind, ThingRef target);
Action newAction(ActionKind kind, RuleOwner owner);
/// Drops what its kind has no use for, and fills in what that needs. It was of the kind `old`.
void settleAction(Action& action, ActionKind old, RuleOwner owner);

} // namespace carom::editor
