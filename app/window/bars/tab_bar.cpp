#include "window/bars/tab_bar.h"

#include "document/campaign/campaign_document.h"
#include "looks/icons.h"

#include <QDir>
#include <QMouseEvent>
#include <QToolButton>

namespace carom::editor {
namespace {

/// A middle click closes a tab, and a double click beside the tabs adds one.
class LevelTabBar : public QTabBar {
public:
    LevelTabBar(Editor& editor, LevelFiles& files) : editor_(editor), files_(files) {}

protected:
    void mouseReleaseEvent(QMouseEvent* event) override {
        if (const int index = tabAt(event->pos()); event->button() == Qt::MiddleButton && index >= 0)
            files_.close(*editor_.tabs()[index]);
        else
            QTabBar::mouseReleaseEvent(event);
    }
    void mouseDoubleClickEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton && tabAt(event->pos()) < 0)
            files_.newLevel();
        else
            QTabBar::mouseDoubleClickEvent(event);
    }

private:
    Editor& editor_;
    LevelFiles& files_;
};

/// With its folder, if another open file has the same name.
QString titleOfTab(const Editor& editor, const LevelTab& tab) {
    if (tab.showsStartPage())
        return QObject::tr("Start Page");
    if (const CampaignDocument* campaign = tab.document.campaign()) {
        if (const std::optional<std::size_t> level = campaign->indexOf(tab.document))
            return QString::fromStdString(campaign->atlas()[*level].name).simplified();
    }
    const Origin& origin = tab.file.origin();
    return origin.hasFile() ? fileNameAmong(origin.path, editor.openFiles()) : origin.name;
}

/// Says what waits in a tab that is not the current one.
QString iconOfTab(const Editor& editor, const LevelTab& tab) {
    const auto warns = [&](const Notice& notice) {
        return notice.source == &tab.notices && notice.kind >= Notice::Kind::Warning;
    };
    const char* own = tab.campaign ? "campaign" : "";
    if (&tab == &editor.tab())
        return own;
    return std::ranges::any_of(editor.noticeQueue.all(), warns) ? "warning"
           : tab.playtest.isActive()                            ? "pause"
                                                                : own;
}

void showTabs(QTabBar& bar, const Editor& editor) {
    const QSignalBlocker quiet(bar);
    for (int index = 0; index < bar.count(); ++index) {
        const LevelTab& tab = *editor.tabs()[index];
        const QString title = titleOfTab(editor, tab);
        const QString mark = tab.document.isModified() ? "*" : "";
        const QString icon = iconOfTab(editor, tab);
        const QString path = tab.file.origin().hasFile() ? tab.file.origin().path : QString();
        // This runs at each move of the mouse, and setting a text lays the bar out again.
        if (const QStringList look{title, mark, icon, path}; bar.tabData(index) != look) {
            bar.setTabData(index, look);
            bar.setTabText(
                index, bar.fontMetrics().elidedText(title, Qt::ElideMiddle, 220).replace('&', "&&") + mark);
            bar.setTabIcon(index, iconNamed(icon));
            bar.setTabToolTip(index, plainToolTip(path.isEmpty() ? title : QDir::toNativeSeparators(path)));
        }
    }
    bar.setCurrentIndex(editor.indexOf(editor.tab()));
}

} // namespace

QTabBar* makeTabBar(Editor& editor, LevelFiles& files) {
    auto* bar = new LevelTabBar(editor, files);
    bar->setAccessibleName(QObject::tr("Open levels"));
    bar->setAutoHide(true);
    bar->setDocumentMode(true);
    bar->setExpanding(false);
    bar->setMovable(true);
    bar->setElideMode(Qt::ElideNone);
    bar->setUsesScrollButtons(true);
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
    // Queued, since a tab that is being closed withdraws its notices.
    QObject::connect(
        &editor.noticeQueue, &NoticeQueue::changed, bar, [bar, &editor] { showTabs(*bar, editor); },
        Qt::QueuedConnection);
    QObject::connect(bar, &QTabBar::tabMoved, &editor, &Editor::moveTab);
    QObject::connect(bar, &QTabBar::currentChanged, &editor,
                     [&editor](int index) { editor.setCurrent(*editor.tabs()[index]); });
    return bar;
}

} // namespace carom::editor
