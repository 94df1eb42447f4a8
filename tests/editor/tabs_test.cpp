#include "editor/designer.h"

#include <QTabBar>
#include <QToolButton>
#include <QTreeWidget>
#include <QUndoView>

using namespace carom;
using namespace carom::editor;

class TabsTest : public QObject {
    Q_OBJECT

    static QString saveRoom(Designer& designer, const QString& name) {
        writeFile(designer.path(name), QByteArray::fromStdString(levelText(roomLevel())));
        return designer.path(name);
    }

    static QStringList titles(Designer& designer) {
        QStringList all;
        const QTabBar* bar = designer.control<QTabBar>("Open levels");
        for (int index = 0; index < bar->count(); ++index)
            all << bar->tabText(index);
        return all;
    }

    /// Types into the search, and returns the names that it lists.
    static QStringList search(Designer& designer, const QString& words) {
        designer.key(Qt::CTRL | Qt::Key_K);
        QWidget* popup = QApplication::activePopupWidget();
        QTest::keyClicks(popup->focusWidget(), words);
        const auto* list = popup->findChild<QTreeWidget*>();
        QStringList names;
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            names << list->topLevelItem(row)->text(0);
        return names;
    }

    static void pressInSearch(Qt::Key key) {
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), key);
        QCoreApplication::processEvents();
    }

private slots:
    void eachTabHasItsOwnUndoPlaytestAndView() {
        Designer designer;
        designer.drawRoom({0, 0}, {320, 256});
        designer.key(Qt::Key_F5);
        designer.key(Qt::Key_Equal);
        designer.play(10);
        const Camera view = designer.editor.canvas().camera();

        designer.key(Qt::CTRL | Qt::Key_N);
        QCOMPARE(titles(designer), (QStringList{"Untitled*", "Untitled 2"}));
        QVERIFY(designer.level().walls.empty() && !designer.playtest().isActive());
        QVERIFY(!designer.window.commands().action("undo")->isEnabled() &&
                !designer.window.isWindowModified());
        designer.resetView();
        designer.drawRoom({0, 0}, {64, 64});
        designer.drawRoom({128, 0}, {192, 64});
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.key(Qt::Key_F5);
        QCOMPARE(designer.playtest().speed(), 1.0);
        designer.key(Qt::Key_Escape);
        designer.key(Qt::Key_F);

        designer.key(Qt::CTRL | Qt::Key_Tab);
        QVERIFY(designer.hasWall({0, 0}, {320, 0}) && designer.editor.canvas().hasFocus());
        QVERIFY(designer.playtest().isPaused() && designer.playtest().step() == 20);
        QCOMPARE(designer.editor.canvas().camera().origin, view.origin);
        designer.run("show-history");
        QCOMPARE(designer.control<QUndoView>("History")->stack(), &designer.document().undoStack());
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab);
        designer.key(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(designer.level().walls.size(), 8U);
    }

    void leavingATabEndsItsGestureAndKeepsWhatWasTyped() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({160, 128});
        designer.control<QLineEdit>("Radius")->setFocus();
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.key(Qt::Key_9);
        designer.key(Qt::CTRL | Qt::Key_N);
        designer.resetView();
        designer.key(Qt::Key_L);
        designer.click({0, 0});
        designer.click({64, 0});
        QTabBar* bar = designer.control<QTabBar>("Open levels");
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(0).topLeft() + QPoint(8, 8));
        QCOMPARE(designer.level().player.value().radius, 9.0);
        QCOMPARE(designer.editor.tabs()[1]->document.undoStack().count(), 1);
    }

    void preferencesHoldInEveryTab() {
        Designer designer;
        designer.key(Qt::Key_G);
        designer.key(Qt::CTRL | Qt::Key_N);
        designer.key(Qt::Key_BracketRight);
        for (const auto& tab : designer.editor.tabs())
            QVERIFY(tab->canvas.options().occupancy && tab->toolbox.options().grid == 32);
    }

    void aFileIsOpenInOneTabAtMost() {
        Designer designer;
        const QString first = saveRoom(designer, "a&b.carom");
        QVERIFY(QFile::link(first, designer.path("link.carom")));
        designer.window.start({first, saveRoom(designer, "c.carom"), designer.path("link.carom")});
        QCOMPARE(titles(designer), (QStringList{"a&&b.carom", "c.carom"}));
        QCOMPARE(designer.editor.file().origin().path, first);

        designer.expectFileDialog(designer.path("c.carom"));
        designer.expectQuestion("already exists", "Replace");
        designer.expectQuestion("open in another tab", "OK");
        QVERIFY(!designer.window.files().saveAs());
    }

    void closingAsksAboutEachUnsavedLevel() {
        Designer designer;
        designer.window.start(
            {saveRoom(designer, "a.carom"), saveRoom(designer, "b.carom"), saveRoom(designer, "c.carom")});
        for (const int index : {0, 1})
            designer.editor.tabs()[index]->document.edit("", [](Draft& draft) { draft.remove<Wall>(1); });
        QTabBar* bar = designer.control<QTabBar>("Open levels");
        bar->moveTab(2, 0);
        QCOMPARE(titles(designer), (QStringList{"c.carom", "a.carom*", "b.carom*"}));
        QCOMPARE(designer.editor.file().origin().name, "c.carom");

        designer.expectQuestion("a.carom", "Save");
        designer.expectQuestion("b.carom", "Cancel");
        QVERIFY(!designer.window.close());
        QCOMPARE(parseLevel(bytesOf(designer.path("a.carom")).toStdString())->walls.size(), 3U);

        QTest::mouseClick(bar->tabButton(1, QTabBar::RightSide), Qt::LeftButton);
        QTRY_COMPARE(titles(designer), (QStringList{"c.carom", "b.carom*"}));
        designer.expectQuestion("b.carom", "Discard");
        designer.key(Qt::CTRL | Qt::Key_W);
        QVERIFY(!bar->isVisible() && designer.holds(roomLevel()));
        designer.key(Qt::CTRL | Qt::Key_W);
        QVERIFY(designer.editor.tabs().size() == 1 && designer.holds(blankLevel()));
    }

    void aHalfTypedValueIsSetBeforeATabClosesOrAnotherEditBegins() {
        Designer designer;
        designer.window.start({saveRoom(designer, "a.carom"), saveRoom(designer, "b.carom")});
        designer.resetView();
        designer.click({160, 128});
        const auto typeRadius = [&](Qt::Key digit) {
            designer.control<QLineEdit>("Radius")->setFocus();
            designer.key(Qt::CTRL | Qt::Key_A);
            designer.key(digit);
        };
        typeRadius(Qt::Key_9);
        designer.expectQuestion("b.carom", "Cancel");
        QVERIFY(!designer.window.files().close(designer.editor.tab()));
        typeRadius(Qt::Key_7);
        designer.document().edit(
            "", [](Draft& draft) { draft.remove<Wall>(1); }, largeSelection + 1);
        QVERIFY(designer.level().player->radius == 7 && designer.level().walls.size() == 3);
    }

    void namesakesShowTheirFoldersAndAllCanBeSavedAtOnce() {
        Designer designer;
        QVERIFY(QDir(designer.path("")).mkdir("one") && QDir(designer.path("")).mkdir("two"));
        designer.window.start({saveRoom(designer, "one/a.carom"), saveRoom(designer, "two/a.carom")});
        for (const auto& tab : designer.editor.tabs())
            tab->document.edit("", [](Draft& draft) { draft.remove<Wall>(1); });
        QCOMPARE(titles(designer), (QStringList{"one/a.carom*", "two/a.carom*"}));
        designer.run("save-all");
        QCOMPARE(titles(designer), (QStringList{"one/a.carom", "two/a.carom"}));
        QTabBar* bar = designer.control<QTabBar>("Open levels");
        QTest::mouseDClick(bar, Qt::LeftButton, {}, bar->rect().topRight() + QPoint(-4, 4));
        QTest::mouseClick(bar, Qt::MiddleButton, {}, bar->tabRect(0).topLeft() + QPoint(8, 8));
        QCOMPARE(titles(designer), (QStringList{"a.carom", "Untitled"}));
    }

    void aCopyGoesFromTabToTab() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.key(Qt::CTRL | Qt::Key_C);
        designer.key(Qt::CTRL | Qt::Key_N);
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QVERIFY(designer.holds(roomLevel()));
    }

    void warningsQueueUpAndFollowTheirLevel() {
        Designer designer;
        Notices& first = designer.editor.notices();
        first.warn("one", "<b>One</b>");
        first.remark("Old remark");
        first.inform("New remark");
        first.warn("two", "Two");
        QCOMPARE(designer.window.noticeBar().text(), "<b>One</b>\nNew remark\nTwo");
        first.warn("three", "Three");
        QCOMPARE(designer.window.noticeBar().text(), "New remark\nTwo\nThree");
        QCoreApplication::processEvents();
        QTest::mouseClick(designer.control<QToolButton>("Close"), Qt::LeftButton);
        QCOMPARE(designer.window.noticeBar().text(), "<b>One</b>\nTwo\nThree");

        first.alarm("four", "Four");
        designer.key(Qt::CTRL | Qt::Key_N);
        QCOMPARE(designer.window.noticeBar().text(), "Untitled: Four");
        QCOMPARE(designer.control<QTabBar>("Open levels")->tabIcon(0).name(), "warning");
        QVERIFY(designer.window.files().close(*designer.editor.tabs()[0]));
        QVERIFY(!designer.window.noticeBar().isVisible());
    }

    void aFewLettersFindACommandAndEnterRunsIt() {
        Designer designer;
        designer.load(roomLevel());
        QCOMPARE(search(designer, "ROOM").value(0), "Room");
        pressInSearch(Qt::Key_Return);
        QCOMPARE(designer.editor.toolbox().current().identity().id, "room");

        QCOMPARE(search(designer, "lay lock"), QStringList{"Lock or Unlock Layer"});
        pressInSearch(Qt::Key_Escape);
        QVERIFY(!designer.level().layers[0].locked);
        QCOMPARE(search(designer, "or layer").mid(0, 2),
                 (QStringList{"Show or Hide Layer", "Lock or Unlock Layer"}));
        pressInSearch(Qt::Key_Down);
        pressInSearch(Qt::Key_Return);
        QVERIFY(designer.level().layers[0].locked);

        QCOMPARE(search(designer, "or unlock layer"),
                 QStringList{"Lock or Unlock Layer"}); // And not its Undo.
        pressInSearch(Qt::Key_Escape);
        QCOMPARE(search(designer, "hero"), QStringList{"Player Start"});
        pressInSearch(Qt::Key_Escape);

        // With nothing selected it is listed, but cannot be run.
        QCOMPARE(search(designer, "mirror hor"), QStringList{"Mirror Horizontally"});
        pressInSearch(Qt::Key_Return);
        pressInSearch(Qt::Key_Escape);
        QCOMPARE(search(designer, "").size(), designer.window.commands().actions().size() - 1);
        pressInSearch(Qt::Key_Escape);
    }
};

CAROM_TEST_SUITE(tabs_test, TabsTest)
#include "tabs_test.moc"
