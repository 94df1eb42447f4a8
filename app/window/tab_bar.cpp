#include "window/tab_bar.h"

#include "panels/icons.h"

#include <QDir>
#include <QToolButton>

namespace carom::editor {
namespace {

void showTabs(QTabBar& bar, const Editor& editor) {
    const QSignalBlocker quiet(bar);
    for (int index = 0; index < bar.count(); ++index) {
        const LevelTab& tab = *editor.tabs()[index];
        const Origin& origin = tab.file.origin();
        const QString title =
            QString(origin.name).replace('&', "&&") + (tab.document.isModified() ? "*" : "");
        // This runs at each move of the mouse, and setting a text lays the bar out again.
        if (bar.tabText(index) != title || bar.tabData(index) != origin.path) {
            bar.setTabText(index, title);
            bar.setTabData(index, origin.path);
            bar.setTabToolTip(index, origin.path.isEmpty()
                                         ? QString()
                                         : plainToolTip(QDir::toNativeSeparators(origin.path)));
        }
    }
    bar.setCurrentIndex(editor.indexOf(editor.tab()));
}

} // namespace

QTabBar* makeTabBar(Editor& editor, LevelFiles& files) {
    auto* bar = new QTabBar;
    bar->setAccessibleName(QObject::tr("Open levels"));
    bar->setAutoHide(true);
    bar->setDocumentMode(true);
    bar->setExpanding(false);
    bar->setMovable(true);
    bar->setElideMode(Qt::ElideMiddle);
    bar->setFocusPolicy(Qt::NoFocus);

    QObject::connect(&editor, &Editor::tabAdded, bar, [bar, &files](LevelTab& tab) {
        QToolButton* close = iconButton("close", QObject::tr("Close the level"), [&files, &tab] {
            // Closing deletes this button, so it waits until the click is over.
            QTimer::singleShot(0, &tab, [&files, &tab] { files.close(tab); });
        });
        close->setIconSize({12, 12});
        close->setFixedSize(18, 18);
        close->setFocusPolicy(Qt::NoFocus);
        const QSignalBlocker quiet(bar);
        bar->setTabButton(bar->addTab({}), QTabBar::RightSide, close);
    });
    QObject::connect(&editor, &Editor::tabClosing, bar, [bar, &editor](LevelTab& tab) {
        const QSignalBlocker quiet(bar);
        bar->removeTab(editor.indexOf(tab));
    });
    QObject::connect(&editor, &Editor::changed, bar, [bar, &editor] { showTabs(*bar, editor); });
    QObject::connect(bar, &QTabBar::tabMoved, &editor, &Editor::moveTab);
    QObject::connect(bar, &QTabBar::currentChanged, &editor,
                     [&editor](int index) { editor.setCurrent(*editor.tabs()[index]); });
    return bar;
}

} // namespace carom::editor
