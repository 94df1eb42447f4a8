#pragma once

#include "formats/translate.h"
#include "level/message.h"

#include <QStringList>

#include <concepts>

namespace carom {

inline std::string argumentText(std::string_view text) {
    return std::string(text);
}
inline std::string argumentText(const std::same_as<QString> auto& text) {
    return text.toStdString();
}
inline std::string argumentText(const QStringList& list) {
    return list.isEmpty() ? "–" : list.join(", ").toStdString();
}
inline std::string argumentText(std::integral auto number) {
    return std::to_string(number);
}
inline std::string argumentText(double number) {
    return numberText(number);
}

Error failure(ErrorCode code, const char* pattern, const auto&... arguments) {
    return {code, {pattern, {argumentText(arguments)...}}};
}

/// A translated sentence on what an import or export left out.
QString note(const char* pattern, const auto&... arguments) {
    return translated(Message{pattern, {argumentText(arguments)...}});
}

/// Names the file, unless the error lies in another one.
inline Error inFile(const QString& path, Error error) {
    if (error.file.empty())
        error.file = path.toStdString();
    return error;
}

inline Error cancellation() {
    return failure(ErrorCode::Cancelled, CAROM_TEXT("core", "The work was cancelled."));
}

} // namespace carom
