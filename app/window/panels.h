#pragma once

#include "panels/forms/inspector.h"
#include "panels/grid_panel.h"
#include "panels/layers_panel.h"
#include "panels/prefabs_panel.h"
#include "panels/problems_panel.h"
#include "panels/things_panel.h"
#include "panels/types_panel.h"
#include "window/commands.h"
#include "window/tab_stack.h"

#include <QDockWidget>

namespace carom::editor {

/// The docked panels. Each open level has its own of each, and the docks show the current level's.
class Panels {
public:
    Panels(Editor& editor, Commands& commands);
    /// The panels use the levels, which are destroyed before the window would delete them.
    ~Panels() { qDeleteAll(docks_); }
    Panels(const Panels&) = delete;
    Panels& operator=(const Panels&) = delete;

    const QList<QDockWidget*>& docks() const { return docks_; }
    /// Puts the docks where a first start has them.
    void arrange() const;
    /// For QMainWindow::restoreState. It has the docks even while the start page hides them.
    QByteArray layout() const { return stowed_.value_or(editor_.window.saveState()); }
    /// Brings a panel to the front, opening it if need be.
    template <typename Panel>
    Panel& reveal(Panel& panel) const {
        raiseDockOf(panel);
        return panel;
    }

    Inspector& inspector() const { return inspector_->current(); }
    LayersPanel& layers() const { return layers_->current(); }
    GridPanel& grid() const { return grid_->current(); }
    ProblemsPanel& problems() const { return problems_->current(); }
    ThingsPanel& things() const { return things_->current(); }
    PrefabsPanel& prefabs() const { return prefabs_->current(); }
    TypesPanel& types() const { return types_->current(); }

private:
    void addDock(const QString& id, const QString& title, QWidget* panel);
    void stowForStartPage();
    void raiseDockOf(const QWidget& panel) const;

    Editor& editor_;
    TabStack<Inspector>* inspector_;
    TabStack<LayersPanel>* layers_;
    TabStack<GridPanel>* grid_;
    TabStack<ProblemsPanel>* problems_;
    TabStack<ThingsPanel>* things_;
    TabStack<TypesPanel>* types_;
    TabStack<PrefabsPanel>* prefabs_;
    QList<QDockWidget*> docks_;
    std::optional<QByteArray> stowed_; ///< The layout to come back to after the start page.
};

} // namespace carom::editor
