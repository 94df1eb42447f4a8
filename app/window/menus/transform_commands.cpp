#include "edits/numbers.h"
#include "shapes/arranging.h"
#include "window/dialogs/live_form.h"
#include "window/menus/menus.h"

namespace carom::editor {
namespace {

void applyTransform(const Editor& editor, Draft& draft, const Transform& transform) {
    const bool each = editor.toolbox().options().transformsEach && !transform.onlyMoves();
    (each ? transformEachShape : transformAndWeld)(draft, transform);
}

void transformBy(Editor& editor, const QString& name, const Transform& transform) {
    editor.document().edit(name, [&](Draft& draft) { applyTransform(editor, draft, transform); });
}

/// About the middle, and then by less than a grid step, so that what was on the grid stays on it.
void quarterTurn(Editor& editor, double degrees) {
    Transform turn = Transform::rotating(editor.document().pivot(), degrees);
    if (const DrawingOptions& options = editor.toolbox().options();
        options.snapsToGrid && !editor.document().hasOwnPivot()) {
        const Vec2 origin = turn({});
        turn.pivot = {};
        turn.target = {roundedTo(origin.x, options.grid), roundedTo(origin.y, options.grid)};
    }
    transformBy(editor, QObject::tr("Rotate"), turn);
}

/// `transformFor` gets the pivot and the typed numbers.
void askTransform(Editor& editor, const QString& name, std::vector<LiveForm::Entry> entries,
                  Transform (*transformFor)(Vec2, const std::vector<double>&)) {
    new LiveForm(editor, name, std::move(entries),
                 [&editor, transformFor,
                  pivot = editor.document().pivot()](Draft& draft, const std::vector<double>& values) {
                     applyTransform(editor, draft, transformFor(pivot, values));
                 });
}

void askMove(Editor& editor) {
    askTransform(editor, QObject::tr("Move"), {{QObject::tr("Right by")}, {QObject::tr("Down by")}},
                 [](Vec2 /*pivot*/, const std::vector<double>& by) {
                     return Transform::moving({}, {by[0], by[1]});
                 });
}

void askRotation(Editor& editor) {
    askTransform(
        editor, QObject::tr("Rotate"), {{QObject::tr("Degrees anticlockwise"), 45, {-360, 360}}},
        [](Vec2 pivot, const std::vector<double>& angle) { return Transform::rotating(pivot, angle[0]); });
}

void askScale(Editor& editor) {
    askTransform(
        editor, QObject::tr("Scale"),
        {{QObject::tr("Width times"), 1, {1e-4, 1e4}}, {QObject::tr("Height times"), 1, {1e-4, 1e4}}},
        [](Vec2 pivot, const std::vector<double>& by) {
            return Transform::scaling(pivot, {by[0], by[1]});
        });
}

void nudge(Editor& editor, Vec2 by) {
    editor.document().editInRun(QObject::tr("Nudge"), [&](Draft& draft) {
        // A detached selection is passing through, and must not pick up the corners on its way.
        (draft.selection.detached ? transformSelection : transformAndWeld)(draft, Transform::moving({}, by));
    });
}

void addNudges(QMenu* menu, Editor& editor, Commands& commands) {
    struct Way {
        Qt::Key key;
        Vec2 along;
        QString byStep;
        QString byUnit;
    };
    const std::array<Way, 4> ways{
        {{Qt::Key_Left, {-1, 0}, QObject::tr("Left by a Grid Step"), QObject::tr("Left by One Unit")},
         {Qt::Key_Right, {1, 0}, QObject::tr("Right by a Grid Step"), QObject::tr("Right by One Unit")},
         {Qt::Key_Up, {0, -1}, QObject::tr("Up by a Grid Step"), QObject::tr("Up by One Unit")},
         {Qt::Key_Down, {0, 1}, QObject::tr("Down by a Grid Step"), QObject::tr("Down by One Unit")}}};
    for (const bool fine : {false, true}) {
        for (const Way& way : ways) {
            QAction* action =
                commands.add(menu, {QString("nudge-%1-%2").arg(way.key).arg(fine),
                                    fine ? way.byUnit : way.byStep,
                                    {fine ? Qt::SHIFT | way.key : QKeyCombination(way.key)},
                                    [&editor, fine, along = way.along] {
                                        nudge(editor, along * (fine ? 1 : editor.toolbox().options().grid));
                                    },
                                    whenSelected(editor)});
            // In a panel the arrows are the panel's.
            action->setShortcutContext(Qt::WidgetShortcut);
            QObject::connect(&editor, &Editor::tabAdded, action,
                             [action](LevelTab& tab) { tab.canvas.addAction(action); });
        }
    }
}

} // namespace

void addTransformCommands(QMenu* menu, Editor& editor, Commands& commands) {
    const auto any = whenSelected(editor);
    commands.add(menu,
                 {"move", QObject::tr("&Move By…"), {Qt::CTRL | Qt::Key_M}, [&] { askMove(editor); }, any});
    commands.add(
        menu,
        {"rotate", QObject::tr("&Rotate By…"), {Qt::CTRL | Qt::Key_R}, [&] { askRotation(editor); }, any});
    commands.add(
        menu, {"scale", QObject::tr("Sca&le By…"), {Qt::CTRL | Qt::Key_T}, [&] { askScale(editor); }, any});
    commands.add(menu, {"turn-left",
                        QObject::tr("Rotate 90° &Anticlockwise"),
                        {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
                        [&] { quarterTurn(editor, 90); },
                        any});
    commands.add(menu, {"turn-right",
                        QObject::tr("Rotate 90° Clock&wise"),
                        {Qt::SHIFT | Qt::Key_R},
                        [&] { quarterTurn(editor, -90); },
                        any});
    const auto mirror = [&editor](Vec2 factors) {
        return [&editor, factors] {
            transformBy(editor, QObject::tr("Mirror"),
                        Transform::scaling(editor.document().pivot(), factors));
        };
    };
    commands.add(
        menu,
        {"mirror-x", QObject::tr("Mirror &Horizontally"), {Qt::SHIFT | Qt::Key_H}, mirror({-1, 1}), any});
    commands.add(
        menu, {"mirror-y", QObject::tr("Mirror &Vertically"), {Qt::SHIFT | Qt::Key_V}, mirror({1, -1}), any});
    addNudges(menu->addMenu(QObject::tr("&Nudge")), editor, commands);
    commands.addPreference(menu, {"transform-each", QObject::tr("Each Shape About Its Own Centre")}, false,
                           [](LevelTab& tab, bool on) {
                               tab.toolbox.changeOptions(
                                   [on](DrawingOptions& options) { options.transformsEach = on; });
                           });
    commands.add(menu, {"pivot",
                        QObject::tr("Put the Pivot at the Cursor"),
                        {Qt::CTRL | Qt::Key_Period},
                        [&] {
                            editor.document().setPivot(
                                editor.toolbox().context().snap(editor.toolbox().lastPointer()).point);
                        },
                        any});
}

} // namespace carom::editor
