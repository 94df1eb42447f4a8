#pragma once

// The level that every command starts from.

#include "formats/formats.h"

#include <carom/checks.h>

#include <QCommandLineParser>

namespace carom::cli {

QList<QCommandLineOption> inputOptions();

struct InputNeeds {
    bool art = false;
    bool campaign = false;    ///< As with --campaign.
    bool takesDamage = false; ///< A campaign will do though its first level cannot be read.
};
/// Reads the first operand as `inputOptions` ask, and tells what the import left out.
Result<Imported> readInput(const QCommandLineParser& arguments, InputNeeds needs = {});

// These two are of the campaign, if it is one.
CheckReport reportOf(const Imported& imported);
/// Warns if the level's cell size had to be raised.
Game gameOf(const Imported& imported);

} // namespace carom::cli
