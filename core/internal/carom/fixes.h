#pragma once

// What the editor does about a problem.

#include <carom/checks.h>
#include <carom/editing.h>

namespace carom {

/// What to add to the level's notes to hide this problem.
EditorNotes::Dismissal dismissalOf(const Problem& problem);

/// Mends all of `problems` that are fixable. They are of one kind, from a report on the level as it was
/// before the draft.
void fixProblems(Draft& draft, std::span<const Problem> problems);

} // namespace carom
