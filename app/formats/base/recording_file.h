#pragma once

#include <carom/recording.h>

#include <QString>

namespace carom {

Result<Recording> readRecordingFile(const QString& path);
/// Plays the inputs from where the game stands, and saves that.
std::optional<Error> recordToFile(const Game& game, const InputScript& inputs, const QString& path);

} // namespace carom
