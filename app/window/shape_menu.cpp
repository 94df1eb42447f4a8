#include "document/doors.h"
#include "document/movers.h"
#include "document/numbers.h"
#include "document/shaping.h"
#include "document/transforming.h"
#include "window/dialogs.h"
#include "window/menus.h"

namespace carom::editor {
namespace {

void transformBy(Document& document, const QString& name, const Transform& transform) {
    document.edit(name, [&](Draft& draft) { transformAndWeld(draft, transform); });
}

/// About the middle, and then by less than a grid step, so that what was on the grid stays on it.
void quarterTurn(Editor& editor, double degrees) {
    Transform turn = Transform::rotating(editor.document().selectedBounds().centre(), degrees);
    if (const DrawingOptions& options = editor.toolbox().options(); options.snapsToGrid) {
        const Vec2 origin = turn({});
        turn.pivot = {};
        turn.target = {roundedTo(origin.x, options.grid), roundedTo(origin.y, options.grid)};
    }
    transformBy(editor.document(), QObject::tr("Rotate"), turn);
}

void scale(Document& document, const QString& name, Vec2 factors) {
    transformBy(document, name, Transform::scaling(document.selectedBounds().centre(), factors));
}

void askMove(Editor& editor) {
    const auto by = askNumbers(&editor.window, QObject::tr("Move"),
                               {{QObject::tr("Right by")}, {QObject::tr("Down by")}});
    if (!by.empty())
        transformBy(editor.document(), QObject::tr("Move"), Transform::moving({}, {by[0], by[1]}));
}

void askRotation(Editor& editor) {
    const auto angle = askNumbers(&editor.window, QObject::tr("Rotate"),
                                  {{QObject::tr("Degrees anticlockwise"), 45, {-360, 360}}});
    if (!angle.empty())
        transformBy(editor.document(), QObject::tr("Rotate"),
                    Transform::rotating(editor.document().selectedBounds().centre(), angle[0]));
}

void askScale(Editor& editor) {
    const auto by = askNumbers(
        &editor.window, QObject::tr("Scale"),
        {{QObject::tr("Width times"), 1, {1e-4, 1e4}}, {QObject::tr("Height times"), 1, {1e-4, 1e4}}});
    if (!by.empty())
        scale(editor.document(), QObject::tr("Scale"), {by[0], by[1]});
}

void nudge(Editor& editor, Vec2 by) {
    editor.document().edit(QObject::tr("Nudge"), [&](Draft& draft) {
        // A detached selection is passing through, and must not pick up the corners on its way.
        (draft.selection.detached ? transformSelection : transformAndWeld)(draft, Transform::moving({}, by));
    });
}

void askDoorway(Editor& editor) {
    Document& document = editor.document();
    // The cursor says where only if it is on the one selected wall, as after a right click.
    std::optional<Vec2> place;
    const Pointer pointer = editor.toolbox().lastPointer();
    if (const Pick pick = pickAt(document, pointer.position, pointer.pixel);
        pick.selection().walls() == document.selection().walls())
        place = editor.toolbox().context().snap(pointer).point;
    const double usual = editor.settings.value("doorway-width", 48).toDouble();
    const auto width =
        askNumbers(&editor.window, QObject::tr("Cut a Doorway"), {{QObject::tr("Width"), usual, {1e-4}}});
    if (width.empty())
        return;
    editor.settings.setValue("doorway-width", width[0]);
    const auto cut = [&](Draft& draft) { cutDoorways(draft, width[0], place); };
    if (document.edit(QObject::tr("Cut a Doorway"), cut) == Document::Outcome::Unchanged)
        editor.notices().remark(QObject::tr("No selected wall is as long as %1.").arg(shown(width[0], 4)));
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
                                    [&editor] { return !editor.document().selection().isEmpty(); }});
            // In a panel the arrows are the panel's.
            action->setShortcutContext(Qt::WidgetShortcut);
            QObject::connect(&editor, &Editor::tabAdded, action,
                             [action](LevelTab& tab) { tab.canvas.addAction(action); });
        }
    }
}

void addMoverCommands(QMenu* menu, Editor& editor, Commands& commands) {
    const auto add = [&](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                         const Document::Editing& editing) {
        const auto make = [&editor, &commands, id, editing] {
            editor.toolbox().choose("select");
            editor.document().edit(commands.nameOf(*commands.action(id)), editing);
        };
        commands.add(menu, {id, text, keys, make,
                            [&editor] { return !editor.document().selection().walls().empty(); }});
    };
    const auto mover = [](MoverModel model) { return [model](Draft& draft) { makeMover(draft, model); }; };
    const auto door = [](DoorModel model) { return [model](Draft& draft) { makeDoor(draft, model); }; };
    const auto letting = [](const Names& passes) {
        return [passes](Draft& draft) {
            changeSelected<Wall>(draft, [&](Wall& wall) { wall.passes = passes; });
        };
    };
    add("make-fence", QObject::tr("Make a Fence"), {},
        letting({std::string(passesBall), std::string(passesSight)}));
    add("make-window", QObject::tr("Make a Window"), {}, letting({std::string(passesSight)}));
    add("make-door", QObject::tr("Make a Sliding Door"), {}, door(DoorModel::Sliding));
    add("make-swing-door", QObject::tr("Make a Swinging Door"), {}, door(DoorModel::Swinging));
    add("make-lift", QObject::tr("Make a Lift"), {Qt::SHIFT | Qt::Key_M}, mover(MoverModel::Lift));
    add("make-flipper", QObject::tr("Make a Flipper"), {Qt::SHIFT | Qt::Key_L}, mover(MoverModel::Flipper));
    add("make-spinner", QObject::tr("Make a Spinner"), {Qt::SHIFT | Qt::Key_O}, mover(MoverModel::Spinner));
    commands.add(menu, {"make-still",
                        QObject::tr("Make Still"),
                        {},
                        [&] { editor.document().edit(QObject::tr("Make Still"), makeStill); },
                        [&] {
                            return !editor.document().selection().walls().empty() &&
                                   !editor.document().level().movers.empty();
                        }});
}

} // namespace

void fillShapeMenu(QMenu* menu, Editor& editor, Commands& commands) {
    const auto any = [&] { return !editor.document().selection().isEmpty(); };
    const auto walls = [&] { return !editor.document().selection().walls().empty(); };
    const auto joints = [&] {
        return !editor.document().selection().corners.empty() ||
               editor.document().selection().walls().size() > 1;
    };
    const auto dissolve = [&] {
        const std::size_t before = editor.document().level().walls.size();
        if (editor.document().edit(QObject::tr("Dissolve Corners"), dissolveCorners) ==
            Document::Outcome::Unchanged)
            editor.notices().remark(
                QObject::tr("A corner can be dissolved only where exactly two walls meet."));
        if (const auto fewer = static_cast<int>(before - editor.document().level().walls.size()); fewer > 1)
            editor.notices().inform(QObject::tr("The level has %Ln wall(s) fewer.", nullptr, fewer));
    };
    const auto detach = [&] {
        Selection selection = editor.document().selection();
        selection.detached = !selection.detached;
        editor.document().select(std::move(selection));
    };
    const auto flip = [&] {
        editor.document().edit(QObject::tr("Flip Direction"), [](Draft& draft) {
            changeSelected<Wall>(draft, [](Wall& wall) { std::swap(wall.from, wall.to); });
        });
    };

    commands.add(menu, {"split",
                        QObject::tr("&Split in Half"),
                        {Qt::Key_K},
                        [&] { editor.document().edit(QObject::tr("Split"), splitInHalf); },
                        walls});
    commands.add(menu, {"doorway",
                        QObject::tr("&Cut a Doorway…"),
                        {Qt::SHIFT | Qt::Key_K},
                        [&] { askDoorway(editor); },
                        walls});
    commands.add(menu, {"dissolve", QObject::tr("D&issolve Corners"), {Qt::Key_J}, dissolve, joints});
    commands.add(menu, {"detach", QObject::tr("&Detach"), {Qt::Key_Y}, detach, walls, [&] {
                            return editor.document().selection().detached;
                        }});
    commands.add(menu, {"flip", QObject::tr("&Flip Direction"), {Qt::SHIFT | Qt::Key_F}, flip, walls});
    menu->addSeparator();
    addMoverCommands(menu, editor, commands);
    menu->addSeparator();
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
    commands.add(menu, {"mirror-x",
                        QObject::tr("Mirror &Horizontally"),
                        {Qt::SHIFT | Qt::Key_H},
                        [&] {
                            scale(editor.document(), QObject::tr("Mirror"), {-1, 1});
                        },
                        any});
    commands.add(menu, {"mirror-y",
                        QObject::tr("Mirror &Vertically"),
                        {Qt::SHIFT | Qt::Key_V},
                        [&] {
                            scale(editor.document(), QObject::tr("Mirror"), {1, -1});
                        },
                        any});
    addNudges(menu->addMenu(QObject::tr("&Nudge")), editor, commands);
}

} // namespace carom::editor
