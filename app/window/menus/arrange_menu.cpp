#include "edits/numbers.h"
#include "shapes/arranging.h"
#include "window/dialogs/live_form.h"
#include "window/menus/menus.h"

namespace carom::editor {
namespace {

using EntryKind = LiveForm::Entry::Kind;
constexpr double maxInARow = 1000;

LiveForm::Entry linkedEntry() {
    return {QObject::tr("Linked"), 1, {0, 1}, EntryKind::Flag, "array-linked"};
}

/// Leaves a gap as wide as the selection, in whole grid steps.
Vec2 usualSpacing(const Editor& editor) {
    const double grid = editor.toolbox().options().grid;
    const Vec2 size = editor.document().selectedBounds().size();
    const auto spacing = [grid](double extent) { return std::max(2 * grid, roundedTo(2 * extent, grid)); };
    return {spacing(size.x), spacing(size.y)};
}

void askArray(Editor& editor, const QString& name, std::vector<LiveForm::Entry> entries,
              const std::function<std::vector<Transform>(const std::vector<double>&)>& placesFor) {
    editor.toolbox().choose("select");
    entries.push_back(linkedEntry());
    new LiveForm(editor, name, std::move(entries),
                 [layer = editor.document().activeLayer(), placesFor](Draft& draft,
                                                                      const std::vector<double>& values) {
                     repeatSelection(draft, placesFor(values), values.back() != 0, layer);
                 });
}

void askGrid(Editor& editor, const QString& name) {
    const Vec2 spacing = usualSpacing(editor);
    askArray(editor, name,
             {{QObject::tr("Columns"), 3, {1, maxInARow}, EntryKind::Count},
              {QObject::tr("Rows"), 1, {1, maxInARow}, EntryKind::Count},
              {QObject::tr("Right by"), spacing.x},
              {QObject::tr("Down by"), spacing.y}},
             [](const std::vector<double>& values) {
                 std::vector<Transform> places;
                 const auto columns = static_cast<int>(values[0]);
                 for (int cell = 1; cell < columns * static_cast<int>(values[1]); ++cell) {
                     const auto [row, column] = std::pair(cell / columns, cell % columns);
                     places.push_back(Transform::moving({}, {column * values[2], row * values[3]}));
                 }
                 return places;
             });
}

void askLine(Editor& editor, const QString& name) {
    askArray(editor, name,
             {{QObject::tr("Count"), 3, {1, maxInARow}, EntryKind::Count},
              {QObject::tr("Spacing"), usualSpacing(editor).x},
              {QObject::tr("Angle"), 0, {-360, 360}}},
             [](const std::vector<double>& values) {
                 std::vector<Transform> places;
                 for (int i = 1; i < values[0]; ++i)
                     places.push_back(Transform::moving({}, directionOf(values[2]) * (i * values[1])));
                 return places;
             });
}

/// About the pivot, or without one about the middle of the room that the selection is in.
void askRing(Editor& editor, const QString& name) {
    const Document& document = editor.document();
    const Box own = document.selectedBounds();
    const Box room = boundsOf(roomAround(document.level(), document.world(), own.min - Vec2{0.5, 0.25}));
    const Vec2 centre = document.hasOwnPivot() ? document.pivot()
                        : !room.isEmpty()      ? room.centre()
                                               : own.centre() + Vec2{0, usualSpacing(editor).y};
    askArray(editor, name,
             {{QObject::tr("Count"), 6, {1, maxInARow}, EntryKind::Count},
              {QObject::tr("Degrees"), 360, {-360, 360}},
              {QObject::tr("%1 x").arg(QObject::tr("Centre")), centre.x},
              {QObject::tr("%1 y").arg(QObject::tr("Centre")), centre.y}},
             [](const std::vector<double>& values) {
                 // Short of a whole turn, the last copy stands at the end.
                 const double gaps = std::abs(values[1]) == 360 ? values[0] : values[0] - 1;
                 std::vector<Transform> places;
                 for (int i = 1; i < values[0]; ++i)
                     places.push_back(Transform::rotating({values[2], values[3]}, values[1] * i / gaps));
                 return places;
             });
}

void addAlignments(QMenu* menu, Editor& editor, Commands& commands) {
    const auto add = [&](const QString& id, const QString& text, const Document::Editing& editing) {
        commands.addEdit(menu,
                         {id, text, {}, {}, [&editor] { return editor.document().selection().count() > 1; }},
                         editing);
    };
    const auto align = [](double Vec2::*axis, double share) {
        return [=](Draft& draft) { alignShapes(draft, axis, share); };
    };
    add("align-left", QObject::tr("Align the Left Edges"), align(&Vec2::x, 0));
    add("align-centres", QObject::tr("Align in a Column"), align(&Vec2::x, 0.5));
    add("align-right", QObject::tr("Align the Right Edges"), align(&Vec2::x, 1));
    menu->addSeparator();
    add("align-top", QObject::tr("Align the Top Edges"), align(&Vec2::y, 0));
    add("align-middles", QObject::tr("Align in a Row"), align(&Vec2::y, 0.5));
    add("align-bottom", QObject::tr("Align the Bottom Edges"), align(&Vec2::y, 1));
    menu->addSeparator();
    add("distribute-x", QObject::tr("Distribute from Left to Right"),
        [](Draft& draft) { distributeShapes(draft, &Vec2::x); });
    add("distribute-y", QObject::tr("Distribute from Top to Bottom"),
        [](Draft& draft) { distributeShapes(draft, &Vec2::y); });
}

} // namespace

void fillArrangeMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels) {
    addGroupCommands(menu, editor, commands, panels);
    menu->addSeparator();
    const auto addArray = [&](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                              void (*ask)(Editor&, const QString&)) {
        commands.add(menu,
                     {id, text, keys, [&editor, &commands, id, ask] { ask(editor, commands.nameOf(id)); },
                      whenThingsSelected(editor)});
    };
    addArray("array", QObject::tr("Repeat in a Grid…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D}, askGrid);
    addArray("array-line", QObject::tr("Repeat Along a Line…"), {}, askLine);
    addArray("array-ring", QObject::tr("Repeat Round a Point…"), {}, askRing);
    addAlignments(menu->addMenu(QObject::tr("Align and Distribute")), editor, commands);
    menu->addSeparator();
    addTransformCommands(menu, editor, commands);
}

} // namespace carom::editor
