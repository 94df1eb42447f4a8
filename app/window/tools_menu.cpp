#include "window/dialogs.h"
#include "window/menus.h"

namespace carom::editor {
namespace {

constexpr double finestGrid = 1.0 / 64;
constexpr double coarsestGrid = 65536;

void setSnapGrid(Editor& editor, double grid) {
    DrawingOptions options = editor.toolbox.options();
    options.grid = std::clamp(grid, finestGrid, coarsestGrid);
    editor.toolbox.setOptions(options);
    editor.settings.setValue("snap-grid-size", options.grid);
}

void askSnapGrid(Editor& editor) {
    const std::vector<double> size =
        askNumbers(&editor.window, QObject::tr("Snap Grid"),
                   {{QObject::tr("Size"), editor.toolbox.options().grid, {finestGrid, coarsestGrid}}});
    if (!size.empty())
        setSnapGrid(editor, size[0]);
}

void changeSegments(Toolbox& toolbox, int by) {
    toolbox.setSegments(*toolbox.current().segments() + by);
}

} // namespace

void fillToolsMenu(QMenu* menu, Editor& editor, Commands& commands) {
    Toolbox& toolbox = editor.toolbox;
    for (const auto& tool : toolbox.tools()) {
        const auto choose = [&, id = tool->identity().id] {
            toolbox.choose(id);
            editor.canvas.setFocus();
        };
        commands.add(menu, {.id = tool->identity().id,
                            .text = tool->identity().name,
                            .shortcuts = {tool->identity().shortcut},
                            .run = choose,
                            .isChecked = [&, chosen = tool.get()] { return &toolbox.current() == chosen; }});
    }
    menu->addSeparator();
    const auto hasSegments = [&] { return toolbox.current().segments() != nullptr; };
    commands.add(menu, {"more-segments",
                        QObject::tr("&More Segments"),
                        {Qt::Key_PageUp},
                        [&] { changeSegments(toolbox, 1); },
                        hasSegments,
                        {},
                        true});
    commands.add(menu, {"fewer-segments",
                        QObject::tr("&Fewer Segments"),
                        {Qt::Key_PageDown},
                        [&] { changeSegments(toolbox, -1); },
                        hasSegments,
                        {},
                        true});
    menu->addSeparator();

    const auto addOption = [&](const QString& id, const QString& text, bool DrawingOptions::*option) {
        commands.addPreference(menu, {id, text}, toolbox.options().*option, [&toolbox, option](bool on) {
            DrawingOptions options = toolbox.options();
            options.*option = on;
            toolbox.setOptions(options);
        });
    };
    addOption("snap-to-walls", QObject::tr("Snap to &Corners and Walls"), &DrawingOptions::snapsToWalls);
    addOption("snap-to-grid", QObject::tr("Snap to the &Grid"), &DrawingOptions::snapsToGrid);
    addOption("split-walls", QObject::tr("New Walls &Split Those They Meet"), &DrawingOptions::splitsWalls);
    commands.add(menu, {"halve-grid",
                        QObject::tr("&Halve the Snap Grid"),
                        {Qt::Key_BracketLeft},
                        [&] { setSnapGrid(editor, toolbox.options().grid / 2); },
                        {},
                        {},
                        true});
    commands.add(menu, {"double-grid",
                        QObject::tr("&Double the Snap Grid"),
                        {Qt::Key_BracketRight},
                        [&] { setSnapGrid(editor, toolbox.options().grid * 2); },
                        {},
                        {},
                        true});
    commands.add(menu, {"grid-size", QObject::tr("Snap Grid Si&ze…"), {}, [&] { askSnapGrid(editor); }});
    setSnapGrid(editor, editor.settings.value("snap-grid-size", toolbox.options().grid).toDouble());
}

} // namespace carom::editor
