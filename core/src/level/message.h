#pragma once

#include <carom/error.h>

/// Marks a Message's pattern for Qt Linguist without needing Qt. The context is always "core".
#define CAROM_TEXT(context, text) text

#include <array>

namespace carom {

/// Fills %1 to %9 in one pass, so that a user's text in an argument is never read as a pattern.
std::string fillPattern(std::string_view pattern, const std::vector<std::string>& arguments);
/// Names a line of input that is not a file.
inline constexpr const char* linePattern = CAROM_TEXT("core", "line %1");
/// The file, line and path in front of `cause`, as far as they are known.
std::string withPlace(const Error& error, const std::string& cause, std::string_view lineText = linePattern);
/// The shortest digits that read back to the same double, whatever the locale.
std::string numberText(double value);
/// The same with no allocation. The text lies in `digits`.
using Digits = std::array<char, 32>;
std::string_view spell(double value, Digits& digits);

Error cancellation();
Error fileTooLarge();
Error cannotRead(const std::string& reason);

} // namespace carom
