#include "document/merging.h"
#include "document/numbers.h"
#include "document/shaping.h"
#include "formats/translate.h"
#include "panels/inspector.h"
#include "window/menus.h"
#include "window/settings_dialog.h"

#include <carom/geometry.h>
#include <carom/level_file.h>

#include <QClipboard>
#include <QGuiApplication>

namespace carom::editor {
namespace {

/// The clipboard holds a small level file, which other editors and text editors take too.
void copySelection(const Document& document) {
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(levelText(partOf(document.level(), document.selection()))));
}

/// At the cursor, or in place while that is in view, or else in mid-view. Whole grid steps keep it on the
/// grid.
Vec2 pasteOffset(const Editor& editor, const Box& pasted) {
    const Box view = editor.canvas.camera().visible();
    const std::optional<Pointer>& pointer = editor.toolbox.pointer();
    if (!pointer && view.overlaps(pasted))
        return {};
    const Vec2 offset = (pointer ? pointer->position : view.centre()) - pasted.centre();
    const double grid = editor.toolbox.options().grid;
    return {roundedTo(offset.x, grid), roundedTo(offset.y, grid)};
}

void paste(Editor& editor, bool inPlace) {
    const Result<Level> pasted = parseLevel(QGuiApplication::clipboard()->text().toStdString());
    if (!pasted) {
        editor.notices.remark(QObject::tr("The clipboard holds nothing that Carom can paste. %1")
                                  .arg(translated(pasted.error())));
        return;
    }
    const Vec2 offset = inPlace ? Vec2{} : pasteOffset(editor, boundsOf(*pasted));
    editor.toolbox.choose("select");
    editor.document.edit(QObject::tr("Paste"), [&](Draft& draft) { merge(draft, *pasted, offset); });
}

void duplicate(Editor& editor) {
    const double grid = editor.toolbox.options().grid;
    editor.document.edit(QObject::tr("Duplicate"), [&](Draft& draft) {
        merge(draft, partOf(draft.original(), draft.selection), {grid, grid});
    });
}

/// Each press backs out of one thing.
void backOut(Editor& editor) {
    editor.canvas.setFocus();
    if (editor.toolbox.finishGesture())
        return;
    if (editor.playtest.isActive())
        editor.playtest.stop();
    else if (!editor.toolbox.isSelecting())
        editor.toolbox.choose("select");
    else
        editor.document.select({});
}

void addUndoAndRedo(QMenu* menu, Editor& editor, Commands& commands) {
    QUndoStack& stack = editor.document.undoStack();
    QAction* undo =
        commands.add(menu, {.id = "undo",
                            .text = QObject::tr("&Undo"),
                            .shortcuts = {QKeySequence::Undo},
                            .run =
                                [&] {
                                    if (!editor.toolbox.takeBack())
                                        stack.undo();
                                },
                            .isEnabled = [&] { return stack.canUndo() || editor.toolbox.current().isBusy(); },
                            .duringGesture = true});
    QAction* redo = commands.add(menu, {"redo",
                                        QObject::tr("&Redo"),
                                        {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                                        [&] { stack.redo(); },
                                        [&] { return stack.canRedo(); }});
    // Only the menu names the step.
    for (QAction* action : {undo, redo})
        action->setIconText(action->iconText());
    QObject::connect(&stack, &QUndoStack::undoTextChanged, undo, [undo](const QString& step) {
        undo->setText(step.isEmpty() ? QObject::tr("&Undo") : QObject::tr("&Undo %1").arg(step));
    });
    QObject::connect(&stack, &QUndoStack::redoTextChanged, redo, [redo](const QString& step) {
        redo->setText(step.isEmpty() ? QObject::tr("&Redo") : QObject::tr("&Redo %1").arg(step));
    });
}

} // namespace

void fillEditMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels) {
    Document& document = editor.document;
    const auto hasSelection = [&] { return !document.selection().isEmpty(); };
    const auto canCopy = [&] { return document.selection().count() > document.selection().corners.size(); };
    const auto cut = [&] {
        copySelection(document);
        document.edit(QObject::tr("Cut"), [](Draft& draft) {
            draft.selection.corners.clear(); // They were not copied.
            deleteSelection(draft);
        });
    };
    const auto select = [&](Selection selection) {
        editor.toolbox.choose("select");
        document.select(std::move(selection));
    };
    const auto inspect = [&] {
        panels.reveal(panels.inspector);
        panels.inspector->focusFirstField();
    };

    addUndoAndRedo(menu, editor, commands);
    menu->addSeparator();
    commands.add(menu, {"cut", QObject::tr("Cu&t"), {QKeySequence::Cut}, cut, canCopy});
    commands.add(
        menu,
        {"copy", QObject::tr("&Copy"), {QKeySequence::Copy}, [&] { copySelection(document); }, canCopy});
    commands.add(menu,
                 {"paste", QObject::tr("&Paste"), {QKeySequence::Paste}, [&] { paste(editor, false); }});
    commands.add(menu,
                 {"paste-in-place", QObject::tr("Paste in P&lace"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}, [&] {
                      paste(editor, true);
                  }});
    commands.add(menu, {"duplicate",
                        QObject::tr("Dupl&icate"),
                        {Qt::CTRL | Qt::Key_D},
                        [&] { duplicate(editor); },
                        canCopy});
    commands.add(menu, {"delete",
                        QObject::tr("&Delete"),
                        {Qt::Key_Delete},
                        [&] { document.edit(QObject::tr("Delete"), deleteSelection); },
                        hasSelection});
    menu->addSeparator();
    commands.add(menu, {"select-all", QObject::tr("Select &All"), {QKeySequence::SelectAll}, [&, select] {
                            select(everything(document));
                        }});
    commands.add(menu, {"select-connected",
                        QObject::tr("Select Co&nnected"),
                        {Qt::CTRL | Qt::Key_L},
                        [&, select] { select(connectedTo(document, document.selection().walls)); },
                        [&] { return !document.selection().walls.empty(); }});
    commands.add(menu,
                 {"inspect", QObject::tr("Edit in the Inspect&or"), {Qt::Key_F2}, inspect, hasSelection});
    commands.add(menu, {.id = "back-out",
                        .text = QObject::tr("&End, Stop or Deselect"),
                        .shortcuts = {Qt::Key_Escape},
                        .run = [&] { backOut(editor); },
                        .duringGesture = true});
    menu->addSeparator();
    commands
        .add(
            menu,
            {"settings", QObject::tr("&Settings…"), {Qt::CTRL | Qt::Key_Comma}, [&] { askSettings(editor); }})
        ->setMenuRole(QAction::PreferencesRole);
}

} // namespace carom::editor
