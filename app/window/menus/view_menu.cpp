#include "window/menus/menus.h"

#include <QDockWidget>

namespace carom::editor {
namespace {

void fitSelectionOrLevel(Editor& editor) {
    if (editor.document().selection().isEmpty())
        editor.canvas().fitLevel();
    else
        editor.canvas().fit(editor.document().selectedBounds().grown(32));
}

void showNeighbourTab(Editor& editor, int by) {
    const auto count = std::ssize(editor.tabs());
    editor.setCurrent(*editor.tabs()[(editor.indexOf(editor.tab()) + by + count) % count]);
}

} // namespace

void fillViewMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels) {
    const auto addMove = [&](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                             const std::function<void()>& run) {
        commands.add(menu, {.id = id, .text = text, .shortcuts = keys, .run = run, .duringGesture = true});
    };
    const auto zoomBy = [&](double factor) {
        editor.canvas().lookAt(editor.canvas().camera().visible().centre(),
                               editor.canvas().camera().zoom * factor);
    };
    addMove("fit", QObject::tr("&Fit the Selection or Level"), {Qt::Key_F},
            [&] { fitSelectionOrLevel(editor); });
    addMove("zoom-in", QObject::tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
            [zoomBy] { zoomBy(std::sqrt(2)); });
    addMove("zoom-out", QObject::tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus},
            [zoomBy] { zoomBy(std::sqrt(0.5)); });
    addMove("zoom-reset", QObject::tr("&Actual Size"), {Qt::CTRL | Qt::Key_0},
            [&] { editor.canvas().lookAt(editor.canvas().camera().visible().centre(), 1); });
    menu->addSeparator();

    const auto addOption = [&](Command command, bool ViewOptions::*option) {
        commands.addPreference(menu, std::move(command), ViewOptions().*option,
                               [option](LevelTab& tab, bool on) {
                                   ViewOptions options = tab.canvas.options();
                                   options.*option = on;
                                   tab.canvas.setOptions(options);
                               });
    };
    addOption({"occupancy", QObject::tr("O&ccupancy Overlay"), {Qt::Key_G}}, &ViewOptions::occupancy);
    addOption({"reach", QObject::tr("&Reach Overlay"), {Qt::SHIFT | Qt::Key_G}}, &ViewOptions::reach);
    addOption({"sight", QObject::tr("&Sight Overlay"), {Qt::Key_F3}}, &ViewOptions::sight);
    addOption({"jump-arc", QObject::tr("&Jump Arc at the Cursor"), {Qt::SHIFT | Qt::Key_J}},
              &ViewOptions::jumpArc);
    addOption({"solution-marks", QObject::tr("Jumps and Shots of the Solution"), {Qt::CTRL | Qt::Key_F7}},
              &ViewOptions::solution);
    addOption({"camera-frame", QObject::tr("Camera Frame")}, &ViewOptions::cameraFrame);
    addOption({"links", QObject::tr("All Lin&ks")}, &ViewOptions::links);
    addOption({"problem-marks", QObject::tr("Problem &Marks")}, &ViewOptions::problems);
    addOption({"snap-grid", QObject::tr("Snap &Grid")}, &ViewOptions::snapGrid);
    addOption({"light-canvas", QObject::tr("&Light Canvas")}, &ViewOptions::lightCanvas);
    addOption({"clean-view", QObject::tr("Clean View"), {Qt::Key_F4}}, &ViewOptions::clean);
    addOption({"follow", QObject::tr("Follow the &Player")}, &ViewOptions::followsPlayer);
    commands.add(menu, {.id = "both-views",
                        .text = QObject::tr("First Person &Beside the Plan"),
                        .shortcuts = {Qt::SHIFT | Qt::Key_F6},
                        .run = [&] { editor.tab().views.setShowsBoth(!editor.tab().views.showsBoth()); },
                        .isChecked = [&] { return editor.tab().views.showsBoth(); }});
    menu->addSeparator();

    int key = Qt::Key_1;
    for (QDockWidget* dock : panels.docks()) {
        const auto focus = [&panels, dock] {
            panels.reveal(*dock->widget());
            const QList<QWidget*> controls = dock->widget()->findChildren<QWidget*>();
            const auto first = std::ranges::find_if(controls, [](const QWidget* control) {
                return control->isVisible() && control->isEnabled() &&
                       (control->focusPolicy() & Qt::TabFocus);
            });
            (first != controls.end() ? *first : dock->widget())->setFocus(Qt::TabFocusReason);
        };
        commands.add(menu, {"show-" + dock->objectName(),
                            dock->windowTitle(),
                            {Qt::CTRL | static_cast<Qt::Key>(key++)},
                            focus});
    }
    commands.add(menu,
                 {"reset-layout", QObject::tr("Reset the &Window's Layout"), {}, [&] { panels.arrange(); }});

    menu->addSeparator();
    const auto severalTabs = [&] { return editor.tabs().size() > 1; };
    commands.add(menu, {"next-tab",
                        QObject::tr("&Next Level"),
                        {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown},
                        [&] { showNeighbourTab(editor, 1); },
                        severalTabs});
    commands.add(menu, {"previous-tab",
                        QObject::tr("Pre&vious Level"),
                        {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp},
                        [&] { showNeighbourTab(editor, -1); },
                        severalTabs});
}

} // namespace carom::editor
