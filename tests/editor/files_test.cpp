#include "editor/designer.h"
#include "formats/base/image_paths.h"
#include "formats/formats.h"
#include "support/file_size_limit.h"

#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QProgressBar>

using namespace carom;
using namespace carom::editor;

class EditorFilesTest : public QObject {
    Q_OBJECT
    static void saveAs(Designer& designer, const QString& name) {
        designer.expectFileDialog(designer.path(name));
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    }

private slots:
    void drawDragUndoPlaySaveReopen() {
        Designer designer;
        designer.drawRoom({0, 0}, {256, 192});
        designer.drawRoom({256, 0}, {448, 192});
        designer.key(Qt::Key_U);
        designer.click({64, 64});
        designer.key(Qt::Key_V);
        const std::string drawn = designer.text();
        designer.drag({256, 192}, {300, 300});
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.key(Qt::Key_F5);
        designer.hold(Qt::Key_Right, true);
        designer.play(100);
        QVERIFY(distance(designer.playtest().positionOf(playerBody), {240, 64}) < 1e-6);
        designer.key(Qt::Key_Escape);
        QVERIFY(designer.window.isWindowModified());

        designer.expectFileDialog(designer.path("two rooms é"));
        designer.key(Qt::CTRL | Qt::Key_S);
        const QString file = designer.path("two rooms é.carom");
        QCOMPARE(bytesOf(file).toStdString(), drawn);
        QCOMPARE(designer.window.windowHandle()->title(), "two rooms é.carom – Carom");
        designer.key(Qt::CTRL | Qt::Key_W);
        QVERIFY(designer.level().walls.empty());
        designer.expectFileDialog(file);
        designer.key(Qt::CTRL | Qt::Key_O);
        QCOMPARE(designer.text(), drawn);
        QCOMPARE(designer.window.files().recent(), QStringList{file});
    }

    void savingWhatWasOpenedGivesTheSameBytes() {
        Designer designer;
        Level level = roomLevel();
        std::ranges::reverse(level.walls);
        level.notes.reference = {"art/missing.png"};
        const QByteArray bytes = QByteArray::fromStdString(levelText(level));
        writeFile(designer.path("a.carom"), bytes);
        designer.window.start({designer.path("a.carom")});
        QVERIFY(designer.window.noticeBar().text().contains("missing.png"));
        designer.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(bytesOf(designer.path("a.carom")), bytes);

        QVERIFY(QDir(designer.path("")).mkdir("art"));
        saveAs(designer, "art/b.carom");
        QVERIFY(bytesOf(designer.path("art/b.carom")).contains("\"missing.png\""));
    }

    void unsavedWorkIsNeverDiscardedUnasked() {
        Designer designer;
        designer.key(Qt::Key_L);
        designer.click({0, 0});
        designer.click({64, 0});
        for (const char* command : {"close-level", "quit"}) {
            designer.expectQuestion("Save the changes", "Cancel");
            designer.run(command);
            QCOMPARE(designer.level().walls.size(), 1U);
        }
        QVERIFY(designer.window.isVisible());
        designer.expectQuestion("Save the changes", "Discard");
        designer.run("close-level");
        QVERIFY(designer.level().walls.empty());
    }

    void aFileThatFailsToOpenLosesNothing() {
        Designer designer;
        designer.drawRoom({0, 0}, {64, 64});
        writeFile(designer.path("<b>bad.carom"),
                  "{\"format\": \"carom\", \"version\": 1, \"walls\": [], \"wals\": 1}");
        designer.expectQuestion("wals", "OK");
        QVERIFY(!designer.window.files().open(designer.path("<b>bad.carom")));
        QCOMPARE(designer.level().walls.size(), 4U);
        QVERIFY(designer.document().isModified());
    }

    void aFullDiskLeavesTheOldFileWholeAndTheLevelModified() {
#ifdef Q_OS_UNIX
        Designer designer;
        saveAs(designer, "a.carom");
        const QByteArray old = bytesOf(designer.path("a.carom"));
        designer.key(Qt::Key_O);
        designer.drag({200, 200}, {300, 200});
        designer.expectQuestion("could not be saved", "OK");
        {
            const FileSizeLimit fullDisk(512);
            designer.key(Qt::CTRL | Qt::Key_S);
        }
        QCOMPARE(bytesOf(designer.path("a.carom")), old);
        QVERIFY(designer.window.isWindowModified());
#else
        QSKIP("Needs a limit on file size.");
#endif
    }

    void aFileChangedOnDiskIsNoticedAndNotOverwrittenUnasked() {
        Designer designer;
        saveAs(designer, "a.carom");
        const QByteArray theirs = QByteArray::fromStdString(levelText(roomLevel()));
        writeFile(designer.path("a.carom"), theirs);
        QTRY_VERIFY(designer.window.noticeBar().isVisible());
        designer.expectQuestion("Another program has changed a.carom", "Cancel");
        designer.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(bytesOf(designer.path("a.carom")), theirs);
        QTest::mouseClick(designer.control<QPushButton>("Reload"), Qt::LeftButton);
        QVERIFY(designer.holds(roomLevel()));
    }

    void aDroppedFileOpens() {
        Designer designer;
        writeFile(designer.path("a.CAROM"), QByteArray::fromStdString(levelText(roomLevel())));
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(designer.path("a.CAROM"))});
#if QT_VERSION < QT_VERSION_CHECK(6, 12, 0)
        const QPoint place(300, 300);
#else
        const QPointF place(300, 300);
#endif
        QDragEnterEvent enter(place, Qt::CopyAction, &dropped, {}, {});
        QDropEvent drop(place, Qt::CopyAction, &dropped, {}, {});
        QApplication::sendEvent(designer.window.windowHandle(), &enter);
        QApplication::sendEvent(designer.window.windowHandle(), &drop);
        QTRY_VERIFY(designer.holds(roomLevel()));
    }

    void exportAgainIsRememberedForEachLevel() {
        const QTemporaryDir home;
        const QString table = home.filePath("walls.csv");
        {
            Designer designer(home.path());
            designer.load(roomLevel());
            designer.expectFileDialog(table);
            designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
            saveAs(designer, "a.carom");
        }
        Designer designer(home.path());
        designer.window.start({designer.path("a.carom")});
        designer.document().edit("", [](Draft& draft) { draft.remove<Wall>(1); });
        designer.key(Qt::CTRL | Qt::Key_E);
        QCOMPARE(bytesOf(table).count('\n'), 4);
        QTRY_VERIFY(designer.window.noticeBar().text().contains("1 error"));

        designer.run("export-on-save");
        designer.document().edit("", [](Draft& draft) { draft.remove<Wall>(2); });
        designer.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(bytesOf(table).count('\n'), 3);
        designer.key(Qt::CTRL | Qt::Key_Z);
        saveAs(designer, "copy.carom");
        QCOMPARE(bytesOf(table).count('\n'), 3);
    }

    void aWebPageIsExportedFromTheMenu() {
        if (!QFile::exists(":/web/carom.wasm"))
            QSKIP("This needs ./dev web");
        Designer designer;
        designer.load(roomLevel());
        designer.expectFileDialog(designer.path("room"));
        designer.run("export-page");
        QVERIFY(bytesOf(designer.path("room.html")).contains("<title>room</title>"));
    }

    void longWorkShowsProgressAndCanBeCancelled() {
        Designer designer;
        QTimer watcher;
        connect(&watcher, &QTimer::timeout, [] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (dialog && dialog->findChild<QProgressBar*>()->value() == 40)
                QTest::keyClick(dialog, Qt::Key_Escape);
        });
        watcher.start(10);
        const Result<bool> cancelled =
            resultWithProgress(&designer.window, "", [](const Progress& progress) -> Result<bool> {
                for (const QDeadlineTimer patience(20'000); !patience.hasExpired();
                     std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
                    if (!progress(0.4))
                        return true;
                }
                return false;
            });
        QVERIFY(*cancelled);
    }

    void aLongEditCanBeCancelledOrFailAndChangesNothing() {
        Designer designer;
        designer.load(roomLevel());
        QTimer watcher;
        connect(&watcher, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                QTest::keyClick(dialog, Qt::Key_Escape);
        });
        watcher.start(10);
        const auto endless = [](Draft& draft) {
            for (const QDeadlineTimer patience(20'000); !patience.hasExpired();)
                draft.remove<Wall>(draft.add(Wall{}));
            draft.remove<Wall>(1);
        };
        QCOMPARE(designer.document().edit("", endless, largeSelection + 1), Document::Outcome::Refused);
        QVERIFY(designer.holds(roomLevel()) && !designer.window.noticeBar().isVisible());
        designer.document().edit(
            "", [](Draft&) { throw std::bad_alloc(); }, largeSelection + 1);
        QCOMPARE(designer.window.noticeBar().text(), "There is not enough memory.");
    }

    void aBackgroundJobThatRunsOutOfMemoryFailsAndSaysSo() {
        QString told;
        Worker worker([&](const QString& reason) { told = reason; });
        worker.start([](const Progress&) -> Worker::Delivery { throw std::bad_alloc(); });
        QTRY_COMPARE(told, "There is not enough memory.");
        worker.start([&](const Progress&) -> Worker::Delivery { return [&] { told = "done"; }; });
        QTRY_COMPARE(told, "done");
    }

    void aFileThatComesBackIsOfferedOrForgiven() {
        Designer designer;
        QVERIFY(QDir(designer.path("")).mkdir("levels"));
        saveAs(designer, "levels/a.carom");
        const NoticeBar& notices = designer.window.noticeBar();
        QVERIFY(QFile::rename(designer.path("levels"), designer.path("away")));
        QTRY_VERIFY(notices.text().contains("no longer on the disk"));
        QVERIFY(QFile::rename(designer.path("away"), designer.path("levels")));
        QTRY_VERIFY(!notices.isVisible() && !designer.window.isWindowModified());

        QVERIFY(QDir(designer.path("levels")).removeRecursively());
        QTRY_VERIFY(notices.text().contains("no longer on the disk"));
        QVERIFY(QDir(designer.path("")).mkdir("levels"));
        writeFile(designer.path("levels/a.carom"), QByteArray::fromStdString(levelText(roomLevel())));
        QTRY_COMPARE(notices.text(), "Another program has changed a.carom.");
        QTest::mouseClick(designer.control<QPushButton>("Reload"), Qt::LeftButton);
        QVERIFY(designer.holds(roomLevel()) && !notices.isVisible());
    }

    void aLevelOpenedThroughALinkFindsItsImageBesideTheRealFile() {
        Designer designer;
        Level level = roomLevel();
        level.notes.reference = {"../plan.png"};
        const QByteArray bytes = QByteArray::fromStdString(levelText(level));
        QVERIFY(QDir(designer.path("")).mkpath("real/levels"));
        writeFile(designer.path("real/levels/a.carom"), bytes);
        writeFile(designer.path("real/plan.png"), "");
        QVERIFY(QFile::link(designer.path("real/levels/a.carom"), designer.path("link.carom")));
        QVERIFY(QFile::link(designer.path("real/levels"), designer.path("folder")));
        for (const char* path : {"link.carom", "folder/a.carom"}) {
            QVERIFY(designer.window.files().open(designer.path(path)));
            QVERIFY(QFileInfo::exists(QString::fromStdString(designer.level().notes.reference->path)));
            designer.key(Qt::CTRL | Qt::Key_S);
            QCOMPARE(bytesOf(designer.path("real/levels/a.carom")), bytes);
            designer.key(Qt::CTRL | Qt::Key_W);
        }
        level.notes.reference = {designer.path("folder/plan.png").toStdString()};
        makeImagesRelative(level, designer.path("folder/b.carom"));
        QCOMPARE(level.notes.reference->path, "plan.png");
    }

    void aLevelWhoseFileIsGoneCountsAsUnsaved() {
        Designer designer;
        saveAs(designer, "a.carom");
        QVERIFY(QFile::remove(designer.path("a.carom")));
        QTRY_VERIFY(designer.window.isWindowModified());
    }
};

CAROM_TEST_SUITE(files_test, EditorFilesTest)
#include "files_test.moc"
