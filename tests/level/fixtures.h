#pragma once

#include <carom/error.h>

#include <QFile>

/// A file in data/. Those named after a version were saved by its release and must always open, so never
/// write them again.
inline std::string fixtureText(const QString& name) {
    QFile file(CAROM_SOURCE_DIR "/tests/level/data/" + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll().toStdString() : std::string();
}

/// A stored file of version 1, as it is saved today.
inline std::string resaved(std::string text) {
    const std::string stored = "\"version\": 1";
    return text.replace(text.find(stored), stored.size(), "\"version\": 2");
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
