#pragma once

#include <carom/error.h>

#include <QString>

namespace carom {

/// A text that the core marked with CAROM_TEXT, in the user's language.
QString translated(const char* text);
QString translated(const Message& message);
/// The file, the place and the cause.
QString translated(const Error& error);

} // namespace carom
