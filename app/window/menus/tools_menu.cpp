#include "edits/numbers.h"
#include "edits/types.h"
#include "looks/ground.h"
#include "tools/tool_list.h"
#include "window/dialogs/dialogs.h"
#include "window/menus/menus.h"

namespace carom::editor {
namespace {

constexpr double finestGrid = 1.0 / 64;
constexpr double coarsestGrid = 65536;

void applySnapGrid(Toolbox& toolbox, double grid) {
    toolbox.changeOptions(
        [grid](DrawingOptions& options) { options.grid = std::clamp(grid, finestGrid, coarsestGrid); });
}

/// A level of tiles has a snap grid of its own. The others share one, which is kept in the settings.
void setSnapGrid(Editor& editor, double grid) {
    if (editor.document().level().notes.tile)
        return applySnapGrid(editor.toolbox(), grid);
    editor.settings.setValue("snap-grid-size", grid);
    for (const auto& tab : editor.tabs()) {
        if (!tab->document.level().notes.tile)
            applySnapGrid(tab->toolbox, grid);
    }
}

void snapToTiles(const QSettings& settings, LevelTab& tab) {
    const auto apply = [&settings, &tab] {
        applySnapGrid(tab.toolbox, tab.document.level().notes.tile.value_or(
                                       settings.value("snap-grid-size", DrawingOptions().grid).toDouble()));
    };
    apply();
    QObject::connect(
        &tab.document, &Document::changed, &tab, [&tab, apply, seen = std::optional<double>()]() mutable {
            if (const auto tile = tab.document.level().notes.tile; std::exchange(seen, tile) != tile)
                apply();
        });
}

/// All tabs have the same mode.
void addBrushModes(QMenu* menu, Editor& editor, Commands& commands) {
    const auto chosen = std::make_shared<BrushMode>(DrawingOptions().brush);
    const auto apply = [chosen](LevelTab& tab) {
        tab.toolbox.changeOptions([&](DrawingOptions& options) { options.brush = *chosen; });
    };
    QObject::connect(&editor, &Editor::tabAdded, menu, apply);
    const auto add = [&](const QString& id, const QString& text, BrushMode mode) {
        const auto choose = [&editor, chosen, apply, mode] {
            *chosen = mode;
            for (const auto& tab : editor.tabs())
                apply(*tab);
        };
        commands.add(menu, {.id = id, .text = text, .run = choose, .isChecked = [&editor, mode] {
                                return editor.toolbox().options().brush == mode;
                            }});
    };
    menu->addSeparator();
    add("brush-paint", QObject::tr("Tile by Tile"), BrushMode::Paint);
    add("brush-rectangle", QObject::tr("Rectangle"), BrushMode::Rectangle);
    add("brush-fill", QObject::tr("Fill"), BrushMode::Fill);
}

void askSnapGrid(Editor& editor) {
    if (const std::optional<double> size =
            askNumber(&editor.window, QObject::tr("Snap Grid"), QObject::tr("Size"),
                      editor.toolbox().options().grid, {finestGrid, coarsestGrid}))
        setSnapGrid(editor, *size);
}

void chooseNextType(Editor& editor) {
    const std::vector<ThingType> types = paletteTypes(editor.document().level());
    const auto current = std::ranges::find(types, editor.toolbox().context().type, &ThingType::name);
    editor.toolbox().choose("marker", (types.end() - current <= 1 ? types.front() : current[1]).name);
    editor.canvas().setFocus();
}

/// Its height or width if it has one, by half a grid step, and else its segments.
void changeToolNumber(Toolbox& toolbox, int by) {
    if (const double* height = toolbox.current().height()) {
        toolbox.setHeight(*height + by * toolbox.options().grid / 2);
    } else if (const double* width = toolbox.current().width()) {
        const double step = toolbox.options().grid / 2;
        toolbox.setWidth(std::max(std::min(*width, step), *width + by * step));
    } else {
        toolbox.setSegments(*toolbox.current().segments() + by);
    }
}

/// Upright, through the middle of the selection, or else of the level or the view.
void toggleMirror(Editor& editor) {
    const Document& document = editor.document();
    const Box around = !document.selection().isEmpty()   ? document.selectedBounds()
                       : !document.level().walls.empty() ? boundsOf(document.level().walls)
                                                         : Box();
    const double x = around.isEmpty() ? roundedTo(editor.canvas().camera().visible().centre().x,
                                                  editor.toolbox().options().grid)
                                      : around.centre().x;
    editor.toolbox().changeOptions([x](DrawingOptions& options) {
        options.mirror = options.mirror ? std::nullopt : std::optional(Segment{{x, 0}, {x, 1}});
    });
}

void addOverlapChoices(QMenu* menu, Editor& editor, Commands& commands) {
    const auto choose = [&editor](std::optional<Combination> overlap) {
        editor.toolbox().changeOptions([overlap](DrawingOptions& options) { options.overlap = overlap; });
    };
    const auto add = [&](const QString& id, const QString& text, const QString& icon,
                         std::optional<Combination> overlap) {
        commands.add(
            menu, {.id = id,
                   .text = text,
                   .run = [=] { choose(overlap); },
                   .isChecked = [&editor, overlap] { return editor.toolbox().options().overlap == overlap; },
                   .duringGesture = true,
                   .icon = icon});
    };
    add("overlap-keep", QObject::tr("Overlap"), "overlap", std::nullopt);
    add("overlap-unite", QObject::tr("Unite"), "unite", Combination::Unite);
    add("overlap-cut", QObject::tr("Cut Away"), "subtract", Combination::Subtract);
    const auto next = [&editor, choose] {
        const std::optional<Combination> now = editor.toolbox().options().overlap;
        choose(!now                        ? std::optional(Combination::Unite)
               : now == Combination::Unite ? std::optional(Combination::Subtract)
                                           : std::nullopt);
    };
    commands.add(menu, {.id = "overlap-next",
                        .text = QObject::tr("The Next of These"),
                        .shortcuts = {Qt::SHIFT | Qt::Key_U},
                        .run = next,
                        .isEnabled = [&editor] { return editor.toolbox().current().drawsAreas(); },
                        .duringGesture = true});
}

} // namespace

void fillToolsMenu(QMenu* menu, Editor& editor, Commands& commands) {
    // One list would be taller than a small screen.
    QMenu* walls = menu->addMenu(QObject::tr("Walls and Rooms"));
    QMenu* tiles = menu->addMenu(QObject::tr("Tiles"));
    QMenu* doors = menu->addMenu(QObject::tr("Doors and Zones"));
    QMenu* floors = menu->addMenu(QObject::tr("Floors and Stairs"));
    QMenu* things = menu->addMenu(QObject::tr("Bodies and Markers"));
    QMenu* ready = menu->addMenu(QObject::tr("Ready-made Things"));
    const QMap<QString, QMenu*> homes{{"ready-made", ready}, {"floors", floors},  {"wall", walls},
                                      {"room", walls},       {"corridor", walls}, {"arc", walls},
                                      {"door", doors},       {"zone", doors},     {"player", things},
                                      {"ball", things},      {"marker", things}};
    for (const ListedTool& listed : toolList()) {
        const Tool::Identity& tool = listed.identity;
        const auto choose = [&, id = tool.id] {
            editor.toolbox().choose(id);
            editor.canvas().setFocus();
        };
        QAction* action =
            commands.add(listed.make == makeBrushTool ? tiles : homes.value(listed.family, menu),
                         {.id = tool.id,
                          .text = tool.name,
                          .shortcuts = tool.shortcut.isEmpty() ? QList<QKeySequence>() : QList{tool.shortcut},
                          .run = choose,
                          // The keys round WASD are hit by mistake.
                          .isEnabled =
                              [&, needsFloors = listed.family == "floors" || tool.id == "rising-door"] {
                                  return !editor.tab().views.eyes.holdsMouse() &&
                                         !(needsFloors && isSideView(editor.document().level()));
                              },
                          .isChecked =
                              [&, id = tool.id] {
                                  return editor.toolbox().current().identity().id == id &&
                                         editor.toolbox().context().type.empty();
                              }});
        if (!listed.icon.isNull())
            action->setIcon(listed.icon);
    }
    addBrushModes(tiles, editor, commands);
    commands.add(things, {"next-type", QObject::tr("&Place the Next Type"), {Qt::Key_X}, [&] {
                              chooseNextType(editor);
                          }});
    menu->addSeparator();
    const auto hasNumber = [&] {
        return editor.toolbox().current().segments() || editor.toolbox().current().width() ||
               editor.toolbox().current().height();
    };
    commands.add(menu, {"more-segments",
                        QObject::tr("&More Segments or Width"),
                        {Qt::Key_PageUp},
                        [&] { changeToolNumber(editor.toolbox(), 1); },
                        hasNumber,
                        {},
                        true});
    commands.add(menu, {"fewer-segments",
                        QObject::tr("&Fewer Segments or Less Width"),
                        {Qt::Key_PageDown},
                        [&] { changeToolNumber(editor.toolbox(), -1); },
                        hasNumber,
                        {},
                        true});
    addOverlapChoices(menu->addMenu(QObject::tr("New Rooms")), editor, commands);
    commands.add(menu, {.id = "live-mirror",
                        .text = QObject::tr("Live Mirror"),
                        .shortcuts = {Qt::SHIFT | Qt::Key_Y},
                        .run = [&] { toggleMirror(editor); },
                        .isChecked = [&] { return editor.toolbox().options().mirror.has_value(); }});
    menu->addSeparator();

    const auto addOption = [&](const QString& id, const QString& text, bool DrawingOptions::*option) {
        commands.addPreference(menu, {id, text}, DrawingOptions().*option, [option](LevelTab& tab, bool on) {
            tab.toolbox.changeOptions([&](DrawingOptions& options) { options.*option = on; });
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
                     [&editor](LevelTab& tab) { snapToTiles(editor.settings, tab); });
}

} // namespace carom::editor
