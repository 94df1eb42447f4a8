#include "editor/designer.h"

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

    void restoredWorkDoesNotOverwriteAFileThatChangedMeanwhile() {
        const QTemporaryDir home;
        const QString file = home.filePath("a.carom");
        writeFile(file, QByteArray::fromStdString(levelText(roomLevel())));
        {
            Designer designer(home.path());
            designer.window.start(file);
            designer.document.edit("", [](Draft& draft) { draft.removeWall(1); });
            QTRY_COMPARE_WITH_TIMEOUT(copiesIn(home.path()), 1, 60'000);
        }
        writeFile(file, "theirs");
        Designer designer(home.path());
        designer.expectQuestion("a.carom", "Restore");
        designer.window.start({});
        designer.expectQuestion("Another program", "Overwrite");
        designer.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(parseLevel(contentsOf(file).toStdString())->walls.size(), 3U);
    }
};

CAROM_TEST_SUITE(recovery_test, RecoveryTest)
#include "recovery_test.moc"
