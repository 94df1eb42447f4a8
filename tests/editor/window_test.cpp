#include "editor/designer.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDockWidget>
#include <QMenuBar>
#include <QProcess>
#include <QScrollBar>
#include <QTextBrowser>
#include <QToolBar>

using namespace carom;
using namespace carom::editor;

class WindowTest : public QObject {
    Q_OBJECT
    static QList<QAction*> actionsUnder(const QWidget* menu) {
        QList<QAction*> all;
        for (QAction* action : menu->actions())
            all += action->menu() ? actionsUnder(action->menu()) : QList{action};
        return all;
    }

private slots:
    void everyCommandIsInAMenuAndNoShortcutIsTakenTwice() {
        Designer designer;
        const QList<QAction*> inMenus = actionsUnder(designer.window.menuBar());
        for (const QToolBar* bar : designer.window.findChildren<QToolBar*>()) {
            for (QAction* action : bar->actions())
                QVERIFY2(action->text().isEmpty() || (inMenus.contains(action) && !action->icon().isNull()),
                         qPrintable(action->text()));
        }
        for (QAction* action : inMenus)
            QVERIFY2(action->isSeparator() || designer.window.commands().actions().contains(action),
                     qPrintable(action->text()));
        QSet<QKeySequence> taken;
        for (const QAction* action : inMenus) {
            for (const QKeySequence& shortcut : action->shortcuts()) {
                QVERIFY2(!taken.contains(shortcut), qPrintable(shortcut.toString()));
                taken << shortcut;
            }
        }
    }

    void everyFieldAndListHasAnAccessibleName() {
        Designer designer;
        for (const QWidget* widget : designer.window.findChildren<QWidget*>()) {
            const bool isPartOfAControl = widget->parentWidget()->inherits("QAbstractSpinBox") ||
                                          widget->window() != &designer.window ||
                                          widget->inherits("QHeaderView");
            const bool takesInput = widget->inherits("QLineEdit") || widget->inherits("QComboBox") ||
                                    widget->inherits("QAbstractItemView") ||
                                    widget->inherits("QAbstractSpinBox");
            QVERIFY2(!takesInput || isPartOfAControl || !widget->accessibleName().isEmpty(),
                     widget->metaObject()->className());
        }
    }

    void theCanvasTakesTwoThirdsOfASmallScreen() {
        Designer designer;
        const QSize canvas = designer.editor.canvas().size();
        QCOMPARE(designer.window.size(), QSize(1366, 768));
        QVERIFY(canvas.width() * canvas.height() * 3 >= 1366 * 768 * 2);
    }

    void settingsAndLayoutPersist() {
        const QTemporaryDir home;
        {
            Designer designer(home.path());
            designer.key(Qt::Key_G);
            designer.key(Qt::Key_BracketRight);
            designer.window.addDockWidget(Qt::LeftDockWidgetArea,
                                          designer.window.findChild<QDockWidget*>("layers"));
            QVERIFY(designer.window.close());
        }
        Designer designer(home.path());
        auto* layers = designer.window.findChild<QDockWidget*>("layers");
        QVERIFY(designer.editor.canvas().options().occupancy);
        QCOMPARE(designer.editor.toolbox().options().grid, 32.0);
        QCOMPARE(designer.window.dockWidgetArea(layers), Qt::LeftDockWidgetArea);
        designer.run("reset-layout");
        QCOMPARE(designer.window.dockWidgetArea(layers), Qt::RightDockWidgetArea);
    }

    void aRightClickOffersWhatFitsTheThingUnderIt() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({100, 0}, {}, Qt::RightButton);
        QWidget* menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        QCOMPARE(menu->actions().front()->objectName(), "doorway");
        QCOMPARE(designer.document().selection().walls(), std::vector<WallId>{1});
        menu->close();
    }

    void f1OpensEveryPageOfTheManual() {
        Designer designer;
        designer.key(Qt::Key_F1);
        auto* manual = designer.window.findChild<QDialog*>("manual");
        QVERIFY(QTest::qWaitForWindowExposed(manual));
        QCOMPARE(manual->findChild<QTextBrowser*>()->horizontalScrollBar()->maximum(), 0);
        auto* pages = manual->findChild<QAbstractItemView*>();
        for (int row = 0; row < pages->model()->rowCount(); ++row) {
            const QModelIndex page = pages->model()->index(row, 0);
            pages->setCurrentIndex(page);
            QVERIFY2(manual->findChild<QTextBrowser*>()->toPlainText().startsWith(page.data().toString()),
                     qPrintable(page.data().toString()));
        }
    }

    void theProgramItselfStarts() {
        QProcess editor;
        editor.start(CAROM_EDITOR, {"--version"});
        QVERIFY(editor.waitForFinished());
        QVERIFY(editor.readAllStandardOutput().startsWith("carom 1."));
    }

    void tabReachesThePanelsAndOnlyWhatCanBeSeen() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({100, 0});
        QStringList stops;
        for (int press = 0; press < 40; ++press) {
            designer.key(Qt::Key_Tab);
            const QWidget* focused = QApplication::focusWidget();
            QVERIFY2(designer.window.geometry().contains(focused->mapToGlobal(QPoint(2, 2))),
                     focused->metaObject()->className());
            stops << focused->accessibleName();
        }
        QCOMPARE(stops.mid(stops.indexOf("Length"), 4), (QStringList{"Length", "Angle", "From x", "From y"}));
    }

    void theArrowKeysWalkThroughTheMenusAndNudgeNothing() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({160, 128});
        designer.key(Qt::ALT | Qt::Key_F);
        const QList<QAction*> menus = designer.window.menuBar()->actions();
        for (const auto& [key, menu] : {std::pair(Qt::Key_Right, 1), {Qt::Key_Left, 0}}) {
            QTRY_VERIFY(QApplication::activePopupWidget());
            QTest::keyClick(QApplication::activePopupWidget(), key);
            QTRY_COMPARE(QApplication::activePopupWidget(), menus[menu]->menu());
        }
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QTest::keyClick(designer.window.menuBar(), Qt::Key_Right);
        QVERIFY(!designer.document().undoStack().canUndo());
    }
};

CAROM_TEST_SUITE(window_test, WindowTest)
#include "window_test.moc"
