#include "formats/base/files.h"
#include "helpers.h"
#include "support/file_size_limit.h"
#include "support/suite.h"

#include <carom/level_file.h>

#ifdef Q_OS_UNIX
#include <grp.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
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

    void aSavedFileKeepsItsOwnerGroupAndPermissions() {
#ifdef Q_OS_UNIX
        const Scratch scratch;
        const QByteArray path = QFile::encodeName(scratch.write("team/a.carom", "earlier"));
        constexpr uid_t owner = 4001;
        constexpr uid_t teammate = 4002;
        const gid_t team = getegid() + 4003;
        if (chown(path, owner, team) != 0)
            QSKIP("Only the administrator can give a file away.");
        QCOMPARE(chmod(path, 0460), 0);
        const auto access = [&path] {
            struct stat status {};
            stat(path, &status);
            return std::vector<unsigned>{status.st_uid, status.st_gid, status.st_mode & 07777U};
        };
        QVERIFY(!writeAtomically(path, "by the administrator"));
        QCOMPARE(access(), (std::vector<unsigned>{owner, team, 0460}));

        QVERIFY(chmod(QFile::encodeName(scratch.path("")), 0755) == 0 &&
                chmod(QFile::encodeName(scratch.path("team")), 0777) == 0 && chmod(path, 0660) == 0);
        const pid_t child = fork();
        if (child == 0)
            _exit(setgroups(1, &team) == 0 && setuid(teammate) == 0 && !writeAtomically(path, "later") ? 0
                                                                                                       : 1);
        int status = -1;
        QVERIFY(waitpid(child, &status, 0) == child && status == 0);
        QCOMPARE(access(), (std::vector<unsigned>{teammate, team, 0660}));
#else
        QSKIP("Owners and groups need Unix.");
#endif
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
        for (const FormatInfo& format : writableFormats()) {
            for (const std::size_t walls : {1, 2000}) {
                const QString path = scratch.write("a." + format.extensions.first(), "earlier");
                const QString refusal = [&] {
                    const FileSizeLimit fullDisk(20);
                    return writeRefusalOf(latticeLevel(1, 8, walls), path);
                }();
                // A campaign's levels are written first.
                VERIFY_CONTAINS(refusal, (path.endsWith(".campaign") ? scratch.path("a/a.carom") : path) +
                                             ": The file cannot be written");
                QCOMPARE(bytesOf(path), "earlier");
            }
        }
        const QString path = scratch.write("block", "earlier");
        const bool failed = [&] {
            const FileSizeLimit fullDisk(20);
            return writeAtomically(path, std::string(100'000, 'x')).has_value();
        }();
        QVERIFY(failed && bytesOf(path) == "earlier");
#else
        QSKIP("A limit on file size needs Unix.");
#endif
    }
};

CAROM_TEST_SUITE(files_test, FilesTest)
#include "files_test.moc"
