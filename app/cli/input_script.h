#pragma once

// What the player does in a simulation.

#include <carom/recording.h>

#include <QCommandLineParser>

namespace carom::cli {

/// --move, --hold and --inputs.
QList<QCommandLineOption> scriptOptions();
/// The input of each of `steps` steps, as those options ask.
Result<InputScript> scriptFrom(const QCommandLineParser& arguments, std::uint64_t steps);

} // namespace carom::cli
