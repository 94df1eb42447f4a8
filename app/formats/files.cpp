#include "formats/files.h"

#include "formats/errors.h"

#include <carom/level_file.h>

#include <QFileInfo>
#include <QSaveFile>

namespace carom {

namespace {

Error cannotWrite(const QString& path, const QFileDevice& file) {
    return inFile(path, failure(ErrorCode::CannotWrite, CAROM_TEXT("core", "The file cannot be written: %1."),
                                file.errorString()));
}

/// A folder, a device or a pipe, which could be endless or never answer.
Error notAFile(ErrorCode code, const QString& path) {
    return inFile(path, failure(code, CAROM_TEXT("core", "This is not an ordinary file.")));
}

} // namespace

Result<QByteArray> readFile(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return notAFile(ErrorCode::CannotRead, path);
    if (info.size() > static_cast<qint64>(limits::fileBytes))
        return inFile(path, fileTooLarge());
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly))
        bytes = file.read(info.size());
    if (file.error() != QFileDevice::NoError)
        return inFile(path, cannotRead(file.errorString().toStdString()));
    return bytes;
}

std::optional<Error> writeAtomically(const QString& path,
                                     const std::function<std::optional<Error>(QIODevice&)>& write) {
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return notAFile(ErrorCode::CannotWrite, path);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(path, file);
    const std::optional<Error> error = write(file);
    // commit() overlooks a failure to write the last buffer in some versions of Qt.
    if (file.error() != QFileDevice::NoError || !file.flush())
        return cannotWrite(path, file);
    if (error)
        return inFile(path, *error);
    if (!file.commit())
        return cannotWrite(path, file);
    return {};
}

std::optional<Error> writeAtomically(const QString& path, std::string_view bytes) {
    return writeAtomically(path, [bytes](QIODevice& file) {
        file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        return std::optional<Error>();
    });
}

} // namespace carom
