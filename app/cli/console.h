#pragma once

#include <carom/error.h>

#include <QString>

#include <optional>

namespace carom::cli {

/// Writes to standard output. False once a write has failed, so that long work can stop; the program then
/// exits with 2 whatever the command returns.
bool print(std::string_view text);
void printLine(const QString& line);
/// Flushes standard output, and tells whether all of it arrived.
std::optional<Error> finishOutput();

/// One line on standard error.
void tell(const QString& message);

} // namespace carom::cli
