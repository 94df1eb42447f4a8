#include "window/panels.h"

#include "looks/ground.h"
#include "panels/explain_panel.h"
#include "window/campaign/campaign_session.h"

#include <QScrollArea>
#include <QTabBar>
#include <QUndoView>

namespace carom::editor {
namespace {

/// The docks' order.
enum Dock {
    InspectorDock,
    ExplainDock,
    ProblemsDock,
    LayersDock,
    GridDock,
    HistoryDock,
    ThingsDock,
    TypesDock,
    PrefabsDock
};

GridPanel* makeGridPanel(LevelTab& tab, Commands& commands) {
    auto* panel = new GridPanel(tab.document);
    QObject::connect(panel, &GridPanel::cellWanted, &tab, [&tab, &commands](const Box& cell) {
        if (!tab.canvas.options().occupancy)
            commands.action("occupancy")->trigger();
        tab.canvas.fit(cell.grown(cell.size().x));
    });
    return panel;
}

ProblemsPanel* makeProblemsPanel(LevelTab& tab, const ActionLookup& action) {
    auto* panel = new ProblemsPanel(tab.document, tab.checker, action);
    QObject::connect(panel, &ProblemsPanel::currentChanged, &tab, &LevelTab::changed);
    QObject::connect(panel, &ProblemsPanel::problemChosen, &tab, [&tab](std::size_t index, const Box& area) {
        tab.canvas.chooseProblem(index);
        tab.canvas.fit(area);
    });
    return panel;
}

ThingsPanel* makeThingsPanel(LevelTab& tab) {
    auto* panel = new ThingsPanel(tab.document);
    QObject::connect(panel, &ThingsPanel::thingsChosen, &tab, [&tab](const Box& area) {
        tab.toolbox.choose("select");
        const Camera& camera = tab.canvas.camera();
        if (!camera.visible().contains(area.min) || !camera.visible().contains(area.max))
            tab.canvas.lookAt(area.centre(), std::min(camera.zoom, camera.zoomToFit(area, 48)));
    });
    return panel;
}

TypesPanel* makeTypesPanel(LevelTab& tab, const ActionLookup& action) {
    auto* panel = new TypesPanel(tab.document, action);
    QObject::connect(panel, &TypesPanel::currentChanged, &tab, &LevelTab::changed);
    return panel;
}

PrefabsPanel* makePrefabsPanel(LevelTab& tab, const QSettings& settings, const ActionLookup& action) {
    auto* panel = new PrefabsPanel(tab.document, settings, action);
    QObject::connect(panel, &PrefabsPanel::prefabChosen, &tab, [&tab](std::shared_ptr<const Level> prefab) {
        tab.toolbox.context().prefab = std::move(prefab);
        tab.toolbox.choose("prefab");
        tab.canvas.setFocus();
    });
    return panel;
}

/// Beside a campaign's map, the chosen level's form has the inspector's place.
QWidget* withLevelForms(Editor& editor, QWidget* inspectors) {
    auto* stack = new QStackedWidget;
    stack->addWidget(inspectors);
    QObject::connect(&editor, &Editor::campaignOpened, stack, [stack](CampaignSession& session) {
        auto* area = new QScrollArea;
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        layout->addWidget(session.form);
        layout->addStretch();
        scrollUpAndDown(*area, page);
        stack->addWidget(area);
        QObject::connect(&session, &QObject::destroyed, area, [area] { delete area; });
    });
    QObject::connect(&editor, &Editor::changed, stack, [&editor, stack] {
        const CampaignSession* session = editor.tab().campaign.get();
        int page = stack->count() - 1;
        while (page > 0 && !(session && stack->widget(page)->isAncestorOf(session->form)))
            --page;
        stack->setCurrentIndex(page);
    });
    return stack;
}

QUndoView* makeHistoryPanel(LevelTab& tab) {
    auto* history = new QUndoView(&tab.document.undoStack());
    history->setEmptyLabel(QObject::tr("As opened"));
    history->setAccessibleName(QObject::tr("History"));
    return history;
}

} // namespace

Panels::Panels(Editor& editor, Commands& commands) : editor_(editor) {
    const ActionLookup action = [&commands](const QString& id) { return commands.action(id); };
    inspector_ = new TabStack<Inspector>(
        editor, [action](LevelTab& tab) { return new Inspector(tab.document, action); });
    layers_ = new TabStack<LayersPanel>(
        editor, [action](LevelTab& tab) { return new LayersPanel(tab.document, action); });
    grid_ =
        new TabStack<GridPanel>(editor, [&commands](LevelTab& tab) { return makeGridPanel(tab, commands); });
    problems_ = new TabStack<ProblemsPanel>(
        editor, [action](LevelTab& tab) { return makeProblemsPanel(tab, action); });
    things_ = new TabStack<ThingsPanel>(editor, makeThingsPanel);
    types_ =
        new TabStack<TypesPanel>(editor, [action](LevelTab& tab) { return makeTypesPanel(tab, action); });
    prefabs_ = new TabStack<PrefabsPanel>(
        editor, [&editor, action](LevelTab& tab) { return makePrefabsPanel(tab, editor.settings, action); });

    addDock("inspector", QObject::tr("Inspector"), withLevelForms(editor, inspector_));
    addDock("explain", QObject::tr("Explain"),
            new TabStack<ExplainPanel>(editor, [](LevelTab& tab) { return new ExplainPanel(tab.playtest); }));
    addDock("problems", QObject::tr("Problems"), problems_);
    addDock("layers", QObject::tr("Layers"), layers_);
    auto* gridArea = new QScrollArea;
    scrollUpAndDown(*gridArea, grid_);
    addDock("grid", QObject::tr("Grid"), gridArea);
    addDock("history", QObject::tr("History"), new TabStack<QUndoView>(editor, makeHistoryPanel));
    addDock("things", QObject::tr("Things"), things_);
    addDock("types", QObject::tr("Types"), types_);
    addDock("prefabs", QObject::tr("Prefabs"), prefabs_);
    prefabs_->setMinimumHeight(1);

    // The inspector and the Explain panel are tabbed together. The second is in front while the designer has
    // paused a playtest, unless there is a platformer's feel to tune.
    const auto raiseRelevant = [this, isExplaining = std::make_shared<bool>()] {
        for (const Dock dock : {ExplainDock, LayersDock, GridDock, ThingsDock, TypesDock, PrefabsDock})
            docks_[dock]->widget()->setEnabled(!editor_.tab().campaign);
        const Playtest& playtest = editor_.playtest();
        const bool explains = playtest.isInspecting() && !isSideView(editor_.document().level());
        if (std::exchange(*isExplaining, explains) != explains)
            docks_[explains ? ExplainDock : InspectorDock]->raise();
    };
    QObject::connect(&editor, &Editor::changed, inspector_, raiseRelevant);
    QObject::connect(&editor, &Editor::changed, inspector_, [this] { stowForStartPage(); });
}

/// It has no level for the docks to show.
void Panels::stowForStartPage() {
    if (editor_.tab().showsStartPage() == stowed_.has_value())
        return;
    if (const std::optional<QByteArray> layout = std::exchange(stowed_, std::nullopt)) {
        editor_.window.restoreState(*layout);
        return;
    }
    stowed_ = editor_.window.saveState();
    for (QDockWidget* dock : docks_)
        dock->hide();
}

void Panels::arrange() const {
    QMainWindow& window = editor_.window;
    for (QDockWidget* dock : docks_) {
        dock->setFloating(false);
        window.addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->show();
    }
    int width = 264;
    for (const auto& group : {std::vector{InspectorDock, ExplainDock, TypesDock, HistoryDock},
                              std::vector{ProblemsDock, ThingsDock, PrefabsDock, LayersDock, GridDock}}) {
        // The tabs' titles must fit in every language.
        QTabBar tabs;
        for (const Dock dock : group) {
            if (dock != group.front())
                window.tabifyDockWidget(docks_[group.front()], docks_[dock]);
            tabs.addTab(docks_[dock]->windowTitle());
        }
        docks_[group.front()]->raise();
        width = std::max(width, tabs.sizeHint().width());
    }
    window.resizeDocks({docks_[InspectorDock]}, {width}, Qt::Horizontal);
    window.resizeDocks({docks_[InspectorDock], docks_[ProblemsDock]},
                       {window.height() * 11 / 20, window.height() * 9 / 20}, Qt::Vertical);
}

void Panels::addDock(const QString& id, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, &editor_.window);
    dock->setObjectName(id);
    dock->setWidget(panel);
    // Behind another tab a dock is only moved out of sight, where it would still take the focus and do its
    // work.
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &QWidget::setVisible);
    QSizePolicy policy = panel->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    panel->setSizePolicy(policy);
    editor_.window.addDockWidget(Qt::RightDockWidgetArea, dock);
    docks_ << dock;
}

void Panels::raiseDockOf(const QWidget& panel) const {
    for (QDockWidget* dock : docks_) {
        if (dock->isAncestorOf(&panel)) {
            dock->show();
            dock->raise();
            dock->widget()->show();
            dock->activateWindow();
        }
    }
}

} // namespace carom::editor
