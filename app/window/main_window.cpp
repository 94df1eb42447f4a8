#include "window/main_window.h"

#include "looks/icons.h"
#include "window/bars/bars.h"
#include "window/bars/palette.h"
#include "window/bars/tab_bar.h"
#include "window/bars/things_bar.h"
#include "window/bars/tool_options.h"
#include "window/campaign/campaign_session.h"
#include "window/menus/menus.h"
#include "window/start/start_page.h"

#include <QCloseEvent>
#include <QGridLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

namespace carom::editor {
namespace {

/// Keeps the arrow keys, which go from menu to menu, from the shortcuts that nudge the selection.
class ArrowKeyMenuBar : public QMenuBar {
protected:
    bool event(QEvent* event) override {
        const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key < Qt::Key_Left || key > Qt::Key_Down)
            return QMenuBar::event(event);
        event->accept();
        return true;
    }
};

QStringList droppedFiles(const QMimeData* dropped) {
    QStringList paths;
    for (const QUrl& url : dropped->urls())
        paths << url.toLocalFile();
    paths.removeAll(QString());
    return paths;
}

} // namespace

MainWindow::MainWindow(const Environment& surroundings) : editor_(*this, surroundings) {
    setAcceptDrops(true);
    setWindowIcon(iconNamed("carom"));
    addMenus();
    addToolBar(makeToolBar(commands_));
    addToolBar(new Palette(editor_, commands_));
    addCentre();
    fillStatusBar(editor_, commands_, panels_);
    connect(&editor_, &Editor::changed, &commands_, [this] { showTitle(); });
    editor_.addTab();

    if (!restoreGeometry(editor_.settings.value("geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 32)));
    if (!restoreState(editor_.settings.value("layout").toByteArray()))
        panels_.arrange();
}

MainWindow::~MainWindow() {
    // These use members, which would be destroyed before the child widgets.
    editor_.disconnect();
    delete findChild<StartPage*>();
    qDeleteAll(findChildren<QToolBar*>());
    delete statusBar();
}

void MainWindow::start(const QStringList& paths) {
    const bool isFirstStart = !editor_.settings.contains("started");
    editor_.settings.setValue("started", true);
    const bool restored = files_.offerRecovered();
    for (const QString& path : paths)
        files_.open(path);
    LevelTab& recovered = editor_.tab();
    const bool reopened = paths.isEmpty() && files_.reopenTabs();
    if (restored && reopened)
        editor_.setCurrent(recovered);
    if (restored || reopened || !paths.isEmpty())
        return;
    isFirstStart ? files_.openExample(firstExample()) : files_.showStartPage();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    editor_.canvas().setFocus(); // Also ends the renaming of a layer.
    event->setAccepted(
        std::ranges::all_of(editor_.tabs(), [this](const auto& tab) { return files_.mayDiscard(*tab); }));
    if (!event->isAccepted())
        return;
    for (const auto& tab : editor_.tabs()) {
        tab->playtest.stop();
        tab->recovery.discard();
    }
    editor_.settings.setValue("geometry", saveGeometry());
    editor_.settings.setValue("layout", panels_.layout());
    files_.rememberTabs();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // A dialog opened during the drop would hold up the program that it came from.
    QTimer::singleShot(0, this, [this, paths = droppedFiles(event->mimeData())] {
        for (const QString& path : paths)
            files_.open(path);
    });
}

void MainWindow::addMenus() {
    auto* bar = new ArrowKeyMenuBar;
    setMenuBar(bar);
    fillFileMenu(bar->addMenu(tr("&File")), editor_, commands_, files_);
    fillEditMenu(bar->addMenu(tr("&Edit")), editor_, commands_, panels_);
    fillToolsMenu(bar->addMenu(tr("&Tools")), editor_, commands_);
    fillShapeMenu(bar->addMenu(tr("&Shape")), editor_, commands_);
    fillArrangeMenu(bar->addMenu(tr("&Arrange")), editor_, commands_, panels_);
    fillLevelMenu(bar->addMenu(tr("&Level")), editor_, commands_, panels_);
    QMenu* campaign = bar->addMenu(tr("&Campaign"));
    fillViewMenu(bar->addMenu(tr("&View")), editor_, commands_, panels_);
    fillPlayMenu(bar->addMenu(tr("&Play")), editor_, commands_);
    fillHelpMenu(bar->addMenu(tr("&Help")), editor_, commands_);
    fillCampaignMenu(campaign, editor_, commands_, files_, panels_);
}

void MainWindow::addCentre() {
    auto* centre = new QWidget;
    auto* canvases = new QStackedWidget;
    auto* playBars = new TabStack<QToolBar>(
        editor_, [this](LevelTab& tab) { return makePlayBar(tab.playtest, commands_); });
    auto* layout = new QGridLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    // Notices lie over the canvas, so that the level never jumps under the cursor.
    auto* corner = new QVBoxLayout;
    corner->setContentsMargins(10, 10, 10, 10);
    corner->addWidget(&noticeBar_);
    // The tabs lie above the bar of things, which not all of them have, so that they hold still.
    layout->addWidget(makeTabBar(editor_, files_), 0, 0, 1, 3);
    layout->addWidget(new ThingsBar(editor_, commands_), 1, 0, 3, 1);
    layout->addWidget(canvases, 1, 1, 2, 2);
    layout->addLayout(corner, 2, 2);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(10, 10, 10, 10);
    top->addWidget(makeToolOptions(editor_, commands_), 0, Qt::AlignLeft | Qt::AlignTop);
    layout->addLayout(top, 1, 1, 1, 2);
    layout->addWidget(playBars, 3, 1, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 2);
    layout->setColumnStretch(2, 3);
    setCentralWidget(centre);

    connect(&editor_, &Editor::tabAdded, canvases, [this, canvases](LevelTab& tab) {
        canvases->addWidget(&tab.views);
        connect(&tab.canvas, &Canvas::menuWanted, this, &MainWindow::showContextMenu);
    });
    connect(&editor_, &Editor::campaignOpened, canvases,
            [canvases](CampaignSession& session) { canvases->addWidget(&session.map); });
    auto* startPage = new StartPage(commands_, files_);
    canvases->addWidget(startPage);
    connect(&editor_, &Editor::changed, canvases, [this, canvases, centre, startPage] {
        LevelTab& tab = editor_.tab();
        QWidget* wanted = tab.showsStartPage() ? static_cast<QWidget*>(startPage)
                          : tab.campaign       ? static_cast<QWidget*>(&tab.campaign->map)
                                               : &tab.views;
        if (canvases->currentWidget() == wanted)
            return;
        canvases->setCurrentWidget(wanted);
        centre->setFocusProxy(wanted == &tab.views ? &tab.canvas : wanted);
        centre->setFocus();
    });
    connect(&editor_, &Editor::changed, playBars, [this, playBars, top] {
        const bool isPlaying = editor_.playtest().isActive();
        playBars->setVisible(isPlaying);
        // Under the playtest's two rows of hints.
        if (const int margin = isPlaying ? 70 : 10; top->contentsMargins().top() != margin)
            top->setContentsMargins(10, margin, 10, 10);
    });
}

void MainWindow::showContextMenu(QPoint place) {
    const Selection& selection = editor_.document().selection();
    QStringList ids{"paste", "select-all", "", "fit", "play-here"};
    if (!selection.isEmpty())
        ids = QStringList{"inspect", "select-same", "",      "cut", "copy", "duplicate", "delete", "",
                          "group",   "make-prefab", "array", ""} +
              ids;
    if (selection.walls().empty() && !selection.of(kindOf<Floor>()).empty())
        ids = QStringList{"make-lift", "make-still", "floor-to-top", ""} + ids;
    if (!selection.walls().empty())
        ids = QStringList{"doorway",
                          "round",
                          "unite",
                          "subtract",
                          "split",
                          "detach",
                          "flip",
                          "select-connected",
                          "",
                          "make-door",
                          "make-fence",
                          "make-lift",
                          "make-flipper",
                          "make-spinner",
                          "make-still",
                          ""} +
              ids;
    if (selection.count() == 1 &&
        std::ranges::any_of(exitsOf(editor_.document().level()),
                            [&](const LevelExit& exit) { return selection.has(exit.thing); }))
        ids = QStringList{"lead-on", ""} + ids;
    if (!selection.corners.empty())
        ids.prepend("dissolve");
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    commands_.addTo(menu, ids);
    menu->popup(place);
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] – Carom").arg(QString(editor_.file().origin().name).replace("[*]", "[*][*]")));
    setWindowModified(editor_.document().isModified());
}

} // namespace carom::editor
