#pragma once

#include <carom/error.h>

#include <QFile>

/// A file in data/. Those named after a version were saved by its release and must always open, so never
/// write them again.
inline std::string fixtureText(const QString& name) {
    QFile file(CAROM_SOURCE_DIR "/tests/level/data/" + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll().toStdString() : std::string();
}

/// A level file with these keys besides `format` and `version`.
inline std::string levelWithKeys(const std::string& keys) {
    return R"({"format": "carom", "version": 1, )" + keys + "}";
}

/// Empty if there is no error.
template <typename T>
QString errorText(const carom::Result<T>& result) {
    return result ? QString() : QString::fromStdString(describe(result.error()));
}
