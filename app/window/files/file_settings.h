#pragma once

#include <QCryptographicHash>
#include <QString>

namespace carom::editor {

/// The key of what the settings keep about a file. Its path cannot be one, as they take slashes for groups.
inline QString settingFor(const char* group, const QString& path) {
    return group + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace carom::editor
