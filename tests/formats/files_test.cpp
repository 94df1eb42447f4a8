#include "formats/files.h"
#include "helpers.h"
#include "support/file_size_limit.h"
#include "support/suite.h"

#include <carom/level_file.h>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace carom;
using namespace carom::testing;

class FilesTest : public QObject {
    Q_OBJECT

    static QString writeRefusalOf(const Level& level, const QString& path) {
        const Result<QStringList> written = writeLevelFile(level, path);
        return written ? "no error" : QString::fromStdString(describe(written.error()));
    }

private slots:
    void aMissingFolderIsNamed() {
        const Scratch scratch;
        VERIFY_CONTAINS(writeRefusalOf({}, scratch.path("nowhere/a.carom")),
                        "a.carom: The file cannot be written");
        VERIFY_CONTAINS(refusalOf(scratch.path("nowhere/a.carom")), "a.carom: The file cannot be read");
    }

    void aReadOnlyFileStaysWhole() {
        const Scratch scratch;
        const QString path = scratch.write("a.tmx", "earlier");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
        if (QFileInfo(path).isWritable())
            QSKIP("This user may write to read-only files.");
        VERIFY_CONTAINS(writeRefusalOf({}, path), "a.tmx: The file cannot be written");
        QCOMPARE(bytesOf(path), "earlier");
    }

    void aFileOverTheLimitIsRefusedUnread() {
        const Scratch scratch;
        QVERIFY(QFile::resize(scratch.write("blocks.tsx", ""), limits::fileBytes + 1));
        const QString refusal = refusalOf(scratch.path("objects.tmx"));
        VERIFY_CONTAINS(refusal, "blocks.tsx");
        VERIFY_CONTAINS(refusal, "limit of 1 GiB");
    }

    void aPipeIsNeitherReadNorReplaced() {
#ifdef Q_OS_UNIX
        const Scratch scratch;
        QVERIFY(QFile::remove(scratch.path("crate.tx")));
        QCOMPARE(mkfifo(QFile::encodeName(scratch.path("crate.tx")), 0600), 0);
        VERIFY_CONTAINS(refusalOf(scratch.path("objects.tmx")), "not an ordinary file");
        QVERIFY(writeAtomically(scratch.path("crate.tx"), "text"));
#else
        QSKIP("Named pipes in a folder need Unix.");
#endif
    }

    /// A limit on file size fails a write as a full disk does: in the last buffer, or long before it.
    void aFullDiskLeavesTheEarlierFileWhole() {
#ifdef Q_OS_UNIX
        const Scratch scratch;
        for (const FormatInfo& format : knownFormats()) {
            for (const std::size_t walls :
                 format.writable ? std::vector<std::size_t>{1, 2000} : std::vector<std::size_t>{}) {
                const QString path = scratch.write("a." + format.extensions.first(), "earlier");
                const QString refusal = [&] {
                    const FileSizeLimit fullDisk(20);
                    return writeRefusalOf(latticeLevel(1, 8, walls), path);
                }();
                VERIFY_CONTAINS(refusal, path + ": The file cannot be written");
                QCOMPARE(bytesOf(path), "earlier");
            }
        }
#else
        QSKIP("A limit on file size needs Unix.");
#endif
    }
};

CAROM_TEST_SUITE(files_test, FilesTest)
#include "files_test.moc"
