#pragma once

// The level that every command starts from.

#include "formats/formats.h"

#include <carom/game.h>

#include <QCommandLineParser>

namespace carom::cli {

QList<QCommandLineOption> inputOptions();

/// Reads the first operand as `inputOptions` ask, and tells what the import left out.
Result<Imported> readInput(const QCommandLineParser& arguments, bool wantsArt = false);

/// Warns if the level's cell size had to be raised.
Game gameOf(const Level& level);

} // namespace carom::cli
