#include "window/main_window.h"

#include "panels/explain_panel.h"
#include "panels/grid_panel.h"
#include "panels/icons.h"
#include "panels/inspector.h"
#include "panels/layers_panel.h"
#include "panels/problems_panel.h"
#include "window/bars.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QTabBar>
#include <QUndoView>
#include <QVBoxLayout>

namespace carom::editor {
namespace {

/// The docks' order in Panels::docks.
enum Dock { InspectorDock, ExplainDock, ProblemsDock, LayersDock, GridDock, HistoryDock };

QString droppedFile(const QMimeData* dropped) {
    return dropped->urls().value(0).toLocalFile();
}

/// Lets a panel be squeezed without growing the window.
QWidget* scrolling(QWidget* panel) {
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace

MainWindow::MainWindow(const Surroundings& surroundings)
    : recoveryFolder_(surroundings.recoveryFolder), editor_(*this, surroundings) {
    setAcceptDrops(true);
    setWindowIcon(iconNamed("carom"));
    addPanels();
    addMenus();
    addToolBar(makeToolBar(editor_, commands_));
    addCanvas();
    fillStatusBar(editor_, commands_, panels_);
    connectParts();
    commands_.refresh();
    showTitle();

    if (!restoreGeometry(editor_.settings.value("geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 32)));
    if (!restoreState(editor_.settings.value("layout").toByteArray()))
        arrangePanels();
    editor_.canvas.setFocus();
}

MainWindow::~MainWindow() {
    // These refer to the editor's parts, which as members would otherwise go first.
    qDeleteAll(panels_.docks);
    qDeleteAll(findChildren<QToolBar*>());
    delete statusBar();
}

void MainWindow::start(const QString& path) {
    const bool isFirstStart = !editor_.settings.contains("started");
    editor_.settings.setValue("started", true);
    const bool restored = files_.offerRecovered(recoveryFolder_);
    if (restored && !path.isEmpty())
        editor_.notices.warn(tr("The restored work is open in place of %1.").arg(path), tr("Open It"),
                             [this, path] { files_.open(path); });
    else if (!path.isEmpty())
        files_.open(path);
    else if (isFirstStart && !restored)
        files_.openExample(examples().front());
}

bool MainWindow::event(QEvent* event) {
    if (event->type() != QEvent::StatusTip)
        return QMainWindow::event(event);
    if (const QString remark = static_cast<QStatusTipEvent*>(event)->tip(); !remark.isEmpty())
        editor_.notices.remark(remark);
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    editor_.canvas.setFocus();
    event->setAccepted(files_.mayDiscard());
    if (!event->isAccepted())
        return;
    editor_.playtest.stop();
    editor_.recovery.discard();
    editor_.settings.setValue("geometry", saveGeometry());
    editor_.settings.setValue("layout", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // A dialog opened during the drop would hold up the program that it came from.
    QTimer::singleShot(0, this, [this, path = droppedFile(event->mimeData())] { files_.open(path); });
}

void MainWindow::addPanels() {
    Document& document = editor_.document;
    panels_ = {new Inspector(document), new LayersPanel(document), new GridPanel(document),
               new ProblemsPanel(document, editor_.checker)};
    panels_.resetLayout = [this] { arrangePanels(); };
    auto* history = new QUndoView(&document.undoStack());
    history->setEmptyLabel(tr("As opened"));
    history->setAccessibleName(tr("History"));

    const auto dock = [this](const QString& id, const QString& title, QWidget* panel) {
        panels_.docks << new QDockWidget(title, this);
        panels_.docks.back()->setObjectName(id);
        panels_.docks.back()->setWidget(panel);
        // Behind another tab a dock is only moved out of sight, where it would still take the focus and do
        // its work.
        connect(panels_.docks.back(), &QDockWidget::visibilityChanged, panel, &QWidget::setVisible);
        QSizePolicy policy = panel->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        panel->setSizePolicy(policy);
        addDockWidget(Qt::RightDockWidgetArea, panels_.docks.back());
    };
    dock("inspector", tr("Inspector"), panels_.inspector);
    dock("explain", tr("Explain"), new ExplainPanel(editor_.playtest));
    dock("problems", tr("Problems"), panels_.problems);
    dock("layers", tr("Layers"), panels_.layers);
    dock("grid", tr("Grid"), scrolling(panels_.grid));
    dock("history", tr("History"), history);
}

void MainWindow::arrangePanels() {
    const QList<QDockWidget*>& docks = panels_.docks;
    for (QDockWidget* dock : docks) {
        dock->setFloating(false);
        addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->show();
    }
    tabifyDockWidget(docks[InspectorDock], docks[ExplainDock]);
    for (const Dock dock : {LayersDock, GridDock, HistoryDock})
        tabifyDockWidget(docks[ProblemsDock], docks[dock]);
    docks[InspectorDock]->raise();
    docks[ProblemsDock]->raise();
    // The tabs' titles must fit in every language.
    QTabBar tabs;
    for (const QDockWidget* dock : docks.mid(ProblemsDock))
        tabs.addTab(dock->windowTitle());
    resizeDocks({docks[InspectorDock]}, {std::max(264, tabs.sizeHint().width())}, Qt::Horizontal);
    resizeDocks({docks[InspectorDock], docks[ProblemsDock]}, {height() * 11 / 20, height() * 9 / 20},
                Qt::Vertical);
}

void MainWindow::addMenus() {
    QMenuBar* bar = menuBar();
    fillFileMenu(bar->addMenu(tr("&File")), editor_, commands_, files_, exporter_);
    fillEditMenu(bar->addMenu(tr("&Edit")), editor_, commands_, panels_);
    fillToolsMenu(bar->addMenu(tr("&Tools")), editor_, commands_);
    fillShapeMenu(bar->addMenu(tr("&Shape")), editor_, commands_);
    fillLevelMenu(bar->addMenu(tr("&Level")), editor_, commands_, panels_);
    fillViewMenu(bar->addMenu(tr("&View")), editor_, commands_, panels_);
    fillPlayMenu(bar->addMenu(tr("&Play")), editor_, commands_);
    fillHelpMenu(bar->addMenu(tr("&Help")), editor_, commands_);
}

void MainWindow::addCanvas() {
    auto* centre = new QWidget;
    auto* layout = new QGridLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    // Notices lie over the canvas, so that the level never jumps under the cursor.
    auto* corner = new QVBoxLayout;
    corner->setContentsMargins(10, 10, 10, 10);
    corner->addWidget(&editor_.notices);
    layout->addWidget(&editor_.canvas, 0, 0, 2, 2);
    layout->addLayout(corner, 1, 1);
    layout->addWidget(makePlayBar(editor_, commands_), 2, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    setCentralWidget(centre);
    centre->setFocusProxy(&editor_.canvas);
}

void MainWindow::connectParts() {
    ToolContext& tools = editor_.toolbox.context();
    tools.throwBall = [this](const Ball& ball) { return editor_.playtest.throwBall(ball); };
    tools.askDistance = [this](double measured) {
        const std::vector<double> real =
            askNumbers(this, tr("Scale the Reference Image"),
                       {{tr("Real distance between the points"), measured, {1e-3}}});
        return real.empty() ? std::nullopt : std::optional(real[0]);
    };

    Canvas& canvas = editor_.canvas;
    connect(&canvas, &Canvas::menuWanted, this, &MainWindow::showContextMenu);
    connect(&editor_.file, &FileWatch::originChanged, this, &MainWindow::showTitle);
    connect(&editor_.document.undoStack(), &QUndoStack::cleanChanged, &commands_, [this] { showTitle(); });
    connect(&editor_.document, &Document::refused, &editor_.notices, &NoticeBar::remark);
    connect(&files_, &LevelFiles::saved, &exporter_, &Exporter::afterSave);
    connect(panels_.grid, &GridPanel::cellWanted, &canvas, [this](const Box& cell) {
        if (!editor_.canvas.options().occupancy)
            commands_.action("occupancy")->trigger();
        editor_.canvas.fit(cell.grown(cell.size().x));
    });
    connect(panels_.problems, &ProblemsPanel::problemChosen, &canvas,
            [&canvas](std::size_t index, const Box& area) {
                canvas.chooseProblem(index);
                canvas.fit(area);
            });
    // The two share a place, and each comes forward when it is the one with something to say.
    connect(&editor_.playtest, &Playtest::activeChanged, &canvas,
            [this] { panels_.docks[editor_.playtest.isActive() ? ExplainDock : InspectorDock]->raise(); });
}

void MainWindow::showContextMenu(QPoint place) {
    const Selection& selection = editor_.document.selection();
    QStringList ids{"paste", "select-all", "", "fit", "play-here"};
    if (!selection.isEmpty())
        ids = QStringList{"inspect", "", "cut", "copy", "duplicate", "delete", ""} + ids;
    if (!selection.walls.empty())
        ids = QStringList{"doorway", "split", "detach", "flip", "select-connected", ""} + ids;
    if (!selection.corners.empty())
        ids.prepend("dissolve");
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    commands_.addTo(menu, ids);
    menu->popup(place);
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] – Carom").arg(QString(editor_.file.origin().name).replace("[*]", "[*][*]")));
    setWindowModified(editor_.document.isModified());
}

} // namespace carom::editor
