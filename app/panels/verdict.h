#pragma once

// A report in the designer's words.

#include "document/background/checker.h"

namespace carom::editor {

/// The verdict in a word or two, and its icon's name.
struct Verdict {
    QString text;
    QString icon;
};
Verdict verdictOf(const Document& document, const Checker& checker);

/// A line each on the solution's closest races, its jumps or its shots, on a platformer's markers, and on
/// enemies.
QStringList remarksOn(const Document& document, const CheckReport& report);

} // namespace carom::editor
