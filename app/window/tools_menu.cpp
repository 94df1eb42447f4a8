#include "document/types.h"
#include "tools/tool_list.h"
#include "window/dialogs.h"
#include "window/menus.h"

namespace carom::editor {
namespace {

constexpr double finestGrid = 1.0 / 64;
constexpr double coarsestGrid = 65536;

void applySnapGrid(const QSettings& settings, Toolbox& toolbox) {
    DrawingOptions options = toolbox.options();
    options.grid =
        std::clamp(settings.value("snap-grid-size", options.grid).toDouble(), finestGrid, coarsestGrid);
    toolbox.setOptions(options);
}

void setSnapGrid(Editor& editor, double grid) {
    editor.settings.setValue("snap-grid-size", grid);
    for (const auto& tab : editor.tabs())
        applySnapGrid(editor.settings, tab->toolbox);
}

void askSnapGrid(Editor& editor) {
    const std::vector<double> size =
        askNumbers(&editor.window, QObject::tr("Snap Grid"),
                   {{QObject::tr("Size"), editor.toolbox().options().grid, {finestGrid, coarsestGrid}}});
    if (!size.empty())
        setSnapGrid(editor, size[0]);
}

void chooseNextType(Editor& editor) {
    const std::vector<ThingType> types = offeredTypes(editor.document().level());
    const auto current = std::ranges::find(types, editor.toolbox().context().type, &ThingType::name);
    editor.toolbox().choose("marker", (types.end() - current <= 1 ? types.front() : current[1]).name);
    editor.canvas().setFocus();
}

void changeSegments(Toolbox& toolbox, int by) {
    toolbox.setSegments(*toolbox.current().segments() + by);
}

} // namespace

void fillToolsMenu(QMenu* menu, Editor& editor, Commands& commands) {
    for (const ListedTool& listed : toolList()) {
        const Tool::Identity& tool = listed.identity;
        const auto choose = [&, id = tool.id] {
            editor.toolbox().choose(id);
            editor.canvas().setFocus();
        };
        commands.add(menu, {.id = tool.id,
                            .text = tool.name,
                            .shortcuts = {tool.shortcut},
                            .run = choose,
                            .isChecked = [&, id = tool.id] {
                                return editor.toolbox().current().identity().id == id &&
                                       editor.toolbox().context().type.empty();
                            }});
    }
    commands.add(menu, {"next-type", QObject::tr("&Place the Next Type"), {Qt::Key_X}, [&] {
                            chooseNextType(editor);
                        }});
    menu->addSeparator();
    const auto hasSegments = [&] { return editor.toolbox().current().segments() != nullptr; };
    commands.add(menu, {"more-segments",
                        QObject::tr("&More Segments"),
                        {Qt::Key_PageUp},
                        [&] { changeSegments(editor.toolbox(), 1); },
                        hasSegments,
                        {},
                        true});
    commands.add(menu, {"fewer-segments",
                        QObject::tr("&Fewer Segments"),
                        {Qt::Key_PageDown},
                        [&] { changeSegments(editor.toolbox(), -1); },
                        hasSegments,
                        {},
                        true});
    menu->addSeparator();

    const auto addOption = [&](const QString& id, const QString& text, bool DrawingOptions::*option) {
        commands.addPreference(menu, {id, text}, DrawingOptions().*option, [option](LevelTab& tab, bool on) {
            DrawingOptions options = tab.toolbox.options();
            options.*option = on;
            tab.toolbox.setOptions(options);
        });
    };
    addOption("snap-to-walls", QObject::tr("Snap to &Corners and Walls"), &DrawingOptions::snapsToWalls);
    addOption("snap-to-grid", QObject::tr("Snap to the &Grid"), &DrawingOptions::snapsToGrid);
    addOption("split-walls", QObject::tr("New Walls &Split Those They Meet"), &DrawingOptions::splitsWalls);
    commands.add(menu, {"halve-grid",
                        QObject::tr("&Halve the Snap Grid"),
                        {Qt::Key_BracketLeft},
                        [&] { setSnapGrid(editor, editor.toolbox().options().grid / 2); },
                        {},
                        {},
                        true});
    commands.add(menu, {"double-grid",
                        QObject::tr("&Double the Snap Grid"),
                        {Qt::Key_BracketRight},
                        [&] { setSnapGrid(editor, editor.toolbox().options().grid * 2); },
                        {},
                        {},
                        true});
    commands.add(menu, {"grid-size", QObject::tr("Snap Grid Si&ze…"), {}, [&] { askSnapGrid(editor); }});
    QObject::connect(&editor, &Editor::tabAdded, menu,
                     [&editor](LevelTab& tab) { applySnapGrid(editor.settings, tab.toolbox); });
}

} // namespace carom::editor
