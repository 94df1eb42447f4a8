#include "document/doors.h"
#include "edits/floors.h"
#include "edits/in_place.h"
#include "edits/movers.h"
#include "edits/numbers.h"
#include "looks/ground.h"
#include "shapes/combining.h"
#include "shapes/doorways.h"
#include "shapes/rounding.h"
#include "window/dialogs/live_form.h"
#include "window/menus/menus.h"

namespace carom::editor {
namespace {

void askDoorway(Editor& editor) {
    Document& document = editor.document();
    // The cursor says where only if it is on the one selected wall, as after a right click.
    std::optional<Vec2> place;
    const Pointer pointer = editor.toolbox().lastPointer();
    if (const Pick pick = pickAt(document, pointer.position, pointer.pixel);
        pick.selection().walls() == document.selection().walls())
        place = editor.toolbox().context().snap(pointer).point;
    const auto cut = [&document, place](Draft& draft, const std::vector<double>& width) {
        cutDoorways(draft, *document.rooms().mapFor(draft), width[0], place);
        if (draft.changedIds<Wall>().empty())
            refuse(draft, QObject::tr("No selected wall is as long as %1.").arg(formatted(width[0], 4)));
    };
    new LiveForm(editor, QObject::tr("Cut a Doorway"),
                 {{.label = QObject::tr("Width"), .value = 48, .range = {1e-4}, .setting = "doorway-width"}},
                 cut);
}

void addAreaCommands(QMenu* menu, Editor& editor, Commands& commands) {
    const auto walls = whenWallsSelected(editor);
    const auto addCombination = [&](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                                    Combination how) {
        commands.addEdit(
            menu, {id, text, keys, {}, walls}, [how](Draft& draft) { combineSelected(draft, how); },
            QObject::tr("These shapes are as that would leave them."));
    };
    addCombination("unite", QObject::tr("Unite"), {Qt::CTRL | Qt::Key_U}, Combination::Unite);
    addCombination("subtract", QObject::tr("Subtract"), {Qt::CTRL | Qt::SHIFT | Qt::Key_U},
                   Combination::Subtract);
    addCombination("intersect", QObject::tr("Intersect"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I},
                   Combination::Intersect);
    menu->addSeparator();

    const auto addAsking = [&](Command command, const QString& label, double least,
                               const std::function<void(Draft&, double)>& editing) {
        command.run = [&editor, &commands, id = command.id, label, least, editing] {
            new LiveForm(
                editor, commands.nameOf(id),
                {{.label = label, .value = 16, .range = {least, widestWidth}, .setting = id + "-size"}},
                [editing](Draft& draft, const std::vector<double>& values) { editing(draft, values[0]); });
        };
        commands.add(menu, std::move(command));
    };
    const auto corners = [&editor, walls] {
        return walls() || !editor.document().selection().corners.empty();
    };
    addAsking({"round", QObject::tr("Round Corners…"), {Qt::CTRL | Qt::Key_B}, {}, corners},
              QObject::tr("Radius"), narrowestWidth,
              [](Draft& draft, double radius) { cutCorners(draft, CornerCut::Round, radius); });
    addAsking({"bevel", QObject::tr("Bevel Corners…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B}, {}, corners},
              QObject::tr("Distance"), narrowestWidth,
              [](Draft& draft, double size) { cutCorners(draft, CornerCut::Bevel, size); });
    addAsking({"thicken", QObject::tr("Thicken…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T}, {}, walls},
              QObject::tr("Thickness"), narrowestWidth, [&editor](Draft& draft, double thickness) {
                  thickenSelected(draft, *editor.document().rooms().mapFor(draft), thickness);
              });
    addAsking({"offset", QObject::tr("Offset the Outline…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F}, {}, walls},
              QObject::tr("Outwards by"), -widestWidth, offsetSelected);
    menu->addSeparator();
}

void addMoverCommands(QMenu* menu, Editor& editor, Commands& commands) {
    const auto add = [&](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                         const Document::Editing& editing, const std::function<bool()>& isEnabled = {}) {
        const auto make = [&editor, &commands, id, editing] {
            editor.toolbox().choose("select");
            editor.document().edit(commands.nameOf(id), editing);
        };
        commands.add(menu, {id, text, keys, make, isEnabled ? isEnabled : whenWallsSelected(editor)});
    };
    const auto mover = [](MoverModel model) { return [model](Draft& draft) { makeMover(draft, model); }; };
    const auto door = [](DoorModel model) { return [model](Draft& draft) { makeDoor(draft, model); }; };
    const auto letting = [](const Names& passes, double sillShare) {
        return [passes, sillShare](Draft& draft) {
            changeSelected<Wall>(draft, [&](Wall& wall) {
                wall.passes = passes;
                wall.sill = std::min(wall.height, Wall().height) * sillShare;
            });
        };
    };
    add("make-fence", QObject::tr("Make a Fence"), {},
        letting({std::string(passesBall), std::string(passesSight)}, 0));
    add("make-window", QObject::tr("Make a Window"), {}, letting({std::string(passesSight)}, 0.25));
    add("make-door", QObject::tr("Make a Sliding Door"), {}, door(DoorModel::Sliding));
    add("make-swing-door", QObject::tr("Make a Swinging Door"), {}, door(DoorModel::Swinging));
    add("make-rising-door", QObject::tr("Make a Rising Door"), {}, door(DoorModel::Rising),
        [&editor] { return whenWallsSelected(editor)() && !isSideView(editor.document().level()); });
    const auto hasParts = [&editor] { return whenWallsSelected(editor)() || whenFloorsSelected(editor)(); };
    const auto makeLift = [](Draft& draft) {
        if (draft.selection.of(kindOf<Floor>()).empty())
            makeMover(draft, MoverModel::Lift);
        else
            makeFloorLift(draft);
    };
    add("make-lift", QObject::tr("Make a Lift"), {Qt::SHIFT | Qt::Key_M}, makeLift, hasParts);
    add("make-flipper", QObject::tr("Make a Flipper"), {Qt::SHIFT | Qt::Key_L}, mover(MoverModel::Flipper));
    add("make-spinner", QObject::tr("Make a Spinner"), {Qt::SHIFT | Qt::Key_O}, mover(MoverModel::Spinner));
    const auto mayMove = [&editor, hasParts] {
        return hasParts() && !editor.document().level().movers.empty();
    };
    commands.addEdit(
        menu,
        {.id = "add-stop", .text = QObject::tr("Add a Stop"), .isEnabled = mayMove, .icon = "add-layer"},
        addStop, QObject::tr("Select a wall of a lift first."));
    commands.addEdit(menu, {"make-still", QObject::tr("Make Still"), {}, {}, mayMove}, makeStill);
}

} // namespace

void fillShapeMenu(QMenu* menu, Editor& editor, Commands& commands) {
    const auto walls = whenWallsSelected(editor);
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
    const auto flip = [](Draft& draft) {
        changeSelected<Wall>(draft, [](Wall& wall) { std::swap(wall.from, wall.to); });
    };

    addAreaCommands(menu, editor, commands);
    commands.addEdit(menu, {"split", QObject::tr("&Split in Half"), {Qt::Key_K}, {}, walls}, splitInHalf);
    commands.add(menu, {"doorway",
                        QObject::tr("&Cut a Doorway…"),
                        {Qt::SHIFT | Qt::Key_K},
                        [&] { askDoorway(editor); },
                        walls});
    commands.add(menu, {"dissolve", QObject::tr("D&issolve Corners"), {Qt::Key_J}, dissolve, joints});
    commands.add(menu, {"detach", QObject::tr("&Detach"), {Qt::Key_Y}, detach, walls, [&] {
                            return editor.document().selection().detached;
                        }});
    commands.addEdit(menu, {"flip", QObject::tr("&Flip Direction"), {Qt::SHIFT | Qt::Key_F}, {}, walls},
                     flip);
    const auto toTop = [](Draft& draft) {
        std::vector<ThingId>& floors = draft.selection.of(kindOf<Floor>());
        floors = bringToTop(draft, floors);
    };
    commands.addEdit(
        menu,
        {"floor-to-top", QObject::tr("Lay the Floor over the Others"), {}, {}, whenFloorsSelected(editor)},
        toTop);
    menu->addSeparator();
    addMoverCommands(menu, editor, commands);
}

} // namespace carom::editor
