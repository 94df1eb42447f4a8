#pragma once

#include <carom/checks.h>

namespace carom {

/// Takes back each verdict that rests on one of an import's guesses. The doubt about a yes is shown at
/// `start`, in `level`.
void heedGuesses(const Names& guesses, Vec2 start, const std::string& level, CheckReport& report);

} // namespace carom
