#pragma once

#include <QFile>

namespace carom::testing {

/// A whole file. Empty if it cannot be read.
inline QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace carom::testing
