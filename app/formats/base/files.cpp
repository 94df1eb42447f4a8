#include "formats/base/files.h"

#include "formats/base/errors.h"

#include <carom/level_file.h>

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <tuple>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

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

/// A save makes a new file, which would belong to whoever saves it. This gives it the old one's owner, group
/// and permissions, each as far as the system allows.
void keepAccess([[maybe_unused]] const QString& path, [[maybe_unused]] const QSaveFile& file) {
#ifdef Q_OS_UNIX
    const QByteArray name = QFile::encodeName(path);
    struct stat old {};
    if (stat(name, &old) != 0)
        return;
    // Only the administrator may give a file away, but any member of a group may give a file to that group.
    if (fchown(file.handle(), old.st_uid, old.st_gid) != 0)
        std::ignore = fchown(file.handle(), static_cast<uid_t>(-1), old.st_gid);
    fchmod(file.handle(), old.st_mode & ~S_IFMT);
#endif
#ifdef Q_OS_LINUX
    const char* const accessList = "system.posix_acl_access";
    QByteArray list(XATTR_SIZE_MAX, Qt::Uninitialized);
    if (const ssize_t size = getxattr(name, accessList, list.data(), list.size()); size > 0)
        fsetxattr(file.handle(), accessList, list.constData(), size, 0);
    else
        fremovexattr(file.handle(), accessList); // The folder may have given the new file one.
#endif
}

/// A large write that fills the disk halfway is only short, and sets no error. Writing the rest does.
class WholeSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0)
                return -1;
            done += written;
        }
        return size;
    }
};

} // namespace

bool isSameFile(const QString& path, const QString& other) {
    return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(other);
}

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
    WholeSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(path, file);
    keepAccess(path, file);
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

Result<ArtFile> writeArtBeside(const QString& levelPath, const QString& suffix, const QByteArray& bytes,
                               const QString& word) {
    const QFileInfo level(levelPath);
    const QString stem = level.absoluteDir().filePath(level.completeBaseName() + '-' + word);
    for (int number = 1;; ++number) {
        const QString path = stem + (number > 1 ? '-' + QString::number(number) : QString()) + '.' + suffix;
        if (const QFileInfo taken(path); taken.exists() || taken.isSymLink()) {
            if (const Result<QByteArray> old = taken.size() == bytes.size() ? readFile(path) : QByteArray();
                old && *old == bytes)
                return ArtFile{path, false};
            continue;
        }
        QFile file(path);
        if (!file.open(QIODevice::NewOnly))
            return cannotWrite(path, file);
        file.close();
        const std::optional<Error> error =
            writeAtomically(path, std::string_view(bytes.data(), bytes.size()));
        if (!error)
            return ArtFile{path, true};
        file.remove();
        return *error;
    }
}

} // namespace carom
