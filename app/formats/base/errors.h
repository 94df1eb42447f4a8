#pragma once

#include "formats/base/translate.h"

#include <carom/level_file.h>
#include <carom/text.h>

#include <QStringList>

#include <concepts>
#include <exception>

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

/// A translated sentence, such as one on what an import or export left out.
QString note(const char* pattern, const auto&... arguments) {
    return translated(Message{pattern, {argumentText(arguments)...}});
}

/// Names the file, unless the error lies in another one.
inline Error inFile(const QString& path, Error error) {
    if (error.file.empty())
        error.file = path.toStdString();
    return error;
}

/// How a reader or writer gives up from any depth. It never leaves this library: formats.cpp turns it back
/// into a value.
struct Refusal : std::exception {
    explicit Refusal(Error cause) : error(std::move(cause)) {}
    Error error;
};

[[noreturn]] void refuse(ErrorCode code, const char* pattern, const auto&... arguments) {
    throw Refusal(failure(code, pattern, arguments...));
}

template <typename T>
T valueOrRefuse(Result<T> result) {
    if (!result)
        throw Refusal(result.error());
    return std::move(*result);
}

[[noreturn]] inline void refuseAsUnpackingTooFar() {
    refuse(ErrorCode::OverLimit, CAROM_TEXT("core", "The file unpacks to more than the limit of 1 GiB."));
}

[[noreturn]] inline void refuseAsTooManyWalls() {
    refuse(ErrorCode::OverLimit, CAROM_TEXT("core", "The level would have more walls than the limit of %1."),
           limits::walls);
}

[[noreturn]] inline void refuseAsUnwritable(const QString& cause) {
    refuse(ErrorCode::CannotWrite, CAROM_TEXT("core", "The file cannot be written: %1."), cause);
}

[[noreturn]] inline void refuseUnknownMap(const QString& name, const QStringList& maps) {
    refuse(ErrorCode::Invalid, CAROM_TEXT("core", "There is no map \"%1\". The maps are: %2."), name, maps);
}

} // namespace carom
