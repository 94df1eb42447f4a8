#pragma once

// What the checks say of a platformer's jumps and markers, and of a ball's shots.

#include "formats/formats.h"

#include <carom/checks.h>
#include <carom/text.h>

namespace carom::cli {

/// To two decimals, for text that people read.
double coarse(double number);

/// The members "jumps", "targets", "shots" and "aims", where they apply.
void writePlay(JsonWriter& out, const Level& level, const CheckReport& report);
/// The tightest jump, or the shots beside the par.
void printSolution(const Imported& imported, const CheckReport& report);
/// How many markers were reached, and each that needs a move or is in doubt.
void printTargets(const Level& level, const CheckReport& report);
/// Of a campaign. It writes nothing for a level alone.
JsonWriter& writeLevelName(JsonWriter& out, const std::string& level);

} // namespace carom::cli
