#pragma once

#include <carom/error.h>

#include <QByteArray>
#include <QString>

#include <functional>
#include <optional>

class QIODevice;

namespace carom {

/// A whole file. One past the size limit is refused unread.
Result<QByteArray> readFile(const QString& path);

/// Whether both exist, and are one.
bool isSameFile(const QString& path, const QString& other);

/// Replaces the file only if `write` returns no error and every byte reached the disk. It keeps its
/// permissions and group, and its owner where the system allows that.
std::optional<Error> writeAtomically(const QString& path,
                                     const std::function<std::optional<Error>(QIODevice&)>& write);
std::optional<Error> writeAtomically(const QString& path, std::string_view bytes);

/// An import's picture, in the file beside its level.
struct ArtFile {
    QString path;
    bool isNew = false; ///< False if a file with these very bytes was there.
};
/// Writes `NAME-WORD.SUFFIX`, or else `NAME-WORD-2.SUFFIX` and so on. The user has not named it, so it
/// replaces no file.
Result<ArtFile> writeArtBeside(const QString& levelPath, const QString& suffix, const QByteArray& bytes,
                               const QString& word = "art");

} // namespace carom
