#include "editor/designer.h"
#include "support/file_size_limit.h"

#include <QProcess>

using namespace carom;
using namespace carom::editor;

class RecoveryTest : public QObject {
    Q_OBJECT
    static qsizetype copiesIn(const QString& home) {
        return QDir(home + "/recovery").entryList({"*.carom"}).size();
    }

private slots:
    /// Not a test by itself: it is the editor that the next one kills.
    void drawAndWaitToBeKilled() {
        const QString home = qEnvironmentVariable("CAROM_DOOMED_HOME");
        if (home.isEmpty())
            QSKIP("Runs as a child process of workComesBackAfterAKill.");
        Designer designer(home);
        designer.drawRoom({0, 0}, {128, 128});
        designer.key(Qt::Key_L);
        designer.click({256, 0});
        designer.click({320, 0});
        QTest::qWait(120'000);
        QFAIL("Nobody killed this process.");
    }

    void workComesBackAfterAKill() {
        const QTemporaryDir home;
        QProcess doomed;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CAROM_DOOMED_HOME", home.path());
        doomed.setProcessEnvironment(environment);
        doomed.start(CAROM_EDITOR_TESTS, {"recovery_test", "drawAndWaitToBeKilled"});
        QTRY_COMPARE_WITH_TIMEOUT(copiesIn(home.path()), 1, 60'000);
        {
            // An editor that starts and ends meanwhile is offered nothing, and takes nothing.
            Designer other(home.path());
            other.window.start({});
            QVERIFY(other.window.close());
            QCOMPARE(copiesIn(home.path()), 1);
        }
        doomed.kill();
        QVERIFY(doomed.waitForFinished());
#ifdef Q_OS_UNIX
        {
            // The dead editor's lock is still there, and a full disk has no room for another.
            const FileSizeLimit fullDisk(0);
            const std::size_t found = RecoverySlot::abandoned(home.filePath("recovery")).size();
            QCOMPARE(found, 1U);
        }
#endif

        Designer designer(home.path());
        designer.expectQuestion("unsaved changes to Untitled", "Later");
        designer.window.start({});
        designer.expectQuestion("unsaved changes to Untitled", "Restore");
        designer.window.start({});
        QCOMPARE(designer.level().walls.size(), 5U);
        QVERIFY(designer.window.isWindowModified());
        QCOMPARE(copiesIn(home.path()), 1);
        designer.expectFileDialog(designer.path("a.carom"));
        designer.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(copiesIn(home.path()), 0);
    }

    void eachTabComesBackInItsFilesOrderEvenOnAFullDisk() {
#ifdef Q_OS_UNIX
        const QTemporaryDir home;
        Level level = roomLevel();
        std::ranges::reverse(level.walls);
        writeFile(home.filePath("a.carom"), QByteArray::fromStdString(levelText(level)));
        {
            Designer designer(home.path());
            designer.drawRoom({0, 0}, {64, 64});
            designer.window.start({home.filePath("a.carom")});
            designer.document().edit("", [](Draft& draft) { draft.remove<Wall>(2); });
            QTRY_COMPARE_WITH_TIMEOUT(copiesIn(home.path()), 2, 60'000);
        }
        Designer designer(home.path());
        designer.expectQuestion("unsaved changes", "Restore");
        designer.expectQuestion("unsaved changes", "Restore");
        {
            const FileSizeLimit fullDisk(0);
            designer.window.files().offerRecovered();
        }
        QCOMPARE(designer.editor.tabs().size(), 2U);
        QVERIFY(designer.window.files().open(home.filePath("a.carom")));
        designer.key(Qt::CTRL | Qt::Key_S);
        level.walls.erase(level.walls.begin() + 2);
        QCOMPARE(bytesOf(home.filePath("a.carom")).toStdString(), levelText(level));
        QCOMPARE(copiesIn(home.path()), 1);
#else
        QSKIP("Needs a limit on file size.");
#endif
    }

    void aFailedAutosaveIsRetriedAndItsWarningStaysUntilOneWorks() {
        const QTemporaryDir home;
        writeFile(home.filePath("recovery"), "A file in the folder's place.");
        Designer designer(home.path());
        const NoticeBar& notices = designer.window.noticeBar();
        designer.drawRoom({0, 0}, {64, 64});
        QTRY_VERIFY_WITH_TIMEOUT(notices.text().contains("Autosave is not working"), 60'000);
        for (const char* topic : {"a", "b", "c"})
            designer.editor.notices().warn(topic, topic);
        designer.key(Qt::Key_F5);
        QVERIFY(notices.text().contains("Autosave is not working"));
        QVERIFY(QFile::remove(home.filePath("recovery")));
        QTRY_VERIFY_WITH_TIMEOUT(!notices.text().contains("Autosave"), 60'000);
        QCOMPARE(copiesIn(home.path()), 1);
    }

    void restoredWorkDoesNotOverwriteAFileThatChangedMeanwhile() {
        const QTemporaryDir home;
        const QString file = home.filePath("a.carom");
        writeFile(file, QByteArray::fromStdString(levelText(roomLevel())));
        {
            Designer designer(home.path());
            designer.window.start({file});
            designer.document().edit("", [](Draft& draft) { draft.remove<Wall>(1); });
            QTRY_COMPARE_WITH_TIMEOUT(copiesIn(home.path()), 1, 60'000);
        }
        writeFile(file, "theirs");
        Designer designer(home.path());
        designer.expectQuestion("a.carom", "Restore");
        designer.window.start({});
        designer.expectQuestion("Another program", "Overwrite");
        designer.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(parseLevel(bytesOf(file).toStdString())->walls.size(), 3U);
    }
};

CAROM_TEST_SUITE(recovery_test, RecoveryTest)
#include "recovery_test.moc"
