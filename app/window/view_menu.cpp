#include "window/menus.h"

#include <QDockWidget>

namespace carom::editor {
namespace {

void fitSelectionOrLevel(Editor& editor) {
    if (editor.document.selection().isEmpty())
        editor.canvas.fitLevel();
    else
        editor.canvas.fit(editor.document.selectedBounds().grown(32));
}

} // namespace

void Panels::reveal(const QWidget* panel) const {
    for (QDockWidget* dock : docks) {
        if (dock->isAncestorOf(panel)) {
            dock->show();
            dock->raise();
            dock->widget()->show();
            dock->activateWindow();
        }
    }
}

void fillViewMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels) {
    Canvas& canvas = editor.canvas;
    const auto addMove = [&](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                             const std::function<void()>& run) {
        commands.add(menu, {.id = id, .text = text, .shortcuts = keys, .run = run, .duringGesture = true});
    };
    const auto zoomBy = [&](double factor) {
        canvas.lookAt(canvas.camera().visible().centre(), canvas.camera().zoom * factor);
    };
    addMove("fit", QObject::tr("&Fit the Selection or Level"), {Qt::Key_F},
            [&] { fitSelectionOrLevel(editor); });
    addMove("zoom-in", QObject::tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
            [zoomBy] { zoomBy(std::sqrt(2)); });
    addMove("zoom-out", QObject::tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus},
            [zoomBy] { zoomBy(std::sqrt(0.5)); });
    addMove("zoom-reset", QObject::tr("&Actual Size"), {Qt::CTRL | Qt::Key_0},
            [&] { canvas.lookAt(canvas.camera().visible().centre(), 1); });
    menu->addSeparator();

    const auto addOption = [&](Command command, bool ViewOptions::*option) {
        commands.addPreference(menu, std::move(command), canvas.options().*option,
                               [&canvas, option](bool on) {
                                   ViewOptions options = canvas.options();
                                   options.*option = on;
                                   canvas.setOptions(options);
                               });
    };
    addOption({"occupancy", QObject::tr("O&ccupancy Overlay"), {Qt::Key_G}}, &ViewOptions::occupancy);
    addOption({"reach", QObject::tr("&Reach Overlay"), {Qt::SHIFT | Qt::Key_G}}, &ViewOptions::reach);
    addOption({"problem-marks", QObject::tr("Problem &Marks")}, &ViewOptions::problems);
    addOption({"snap-grid", QObject::tr("Snap &Grid")}, &ViewOptions::snapGrid);
    addOption({"light-canvas", QObject::tr("&Light Canvas")}, &ViewOptions::lightCanvas);
    addOption({"follow", QObject::tr("Follow the &Player")}, &ViewOptions::followsPlayer);
    menu->addSeparator();

    int key = Qt::Key_1;
    for (QDockWidget* dock : panels.docks) {
        const auto focus = [&panels, dock] {
            panels.reveal(dock->widget());
            dock->widget()->setFocus();
            QWidget* first = dock->widget()->nextInFocusChain();
            while (dock->isAncestorOf(first) &&
                   !(first->isVisible() && first->isEnabled() && (first->focusPolicy() & Qt::TabFocus)))
                first = first->nextInFocusChain();
            if (dock->isAncestorOf(first))
                first->setFocus(Qt::TabFocusReason);
        };
        commands.add(menu, {"show-" + dock->objectName(),
                            dock->windowTitle(),
                            {Qt::CTRL | static_cast<Qt::Key>(key++)},
                            focus});
    }
    commands.add(menu, {"reset-layout", QObject::tr("Reset the &Window's Layout"), {}, panels.resetLayout});
}

} // namespace carom::editor
