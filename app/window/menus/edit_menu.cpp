#include "document/finding.h"
#include "edits/groups.h"
#include "edits/in_place.h"
#include "edits/merging.h"
#include "edits/numbers.h"
#include "edits/prefabs.h"
#include "edits/riders.h"
#include "formats/base/translate.h"
#include "shapes/arranging.h"
#include "window/dialogs/command_search.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/settings_dialog.h"
#include "window/menus/menus.h"

#include <carom/geometry.h>
#include <carom/level_file.h>

#include <QClipboard>
#include <QGuiApplication>

namespace carom::editor {
namespace {

/// The clipboard holds a small level file, which other editors and text editors take too.
bool copySelection(Editor& editor) {
    const Document& document = editor.document();
    Level part;
    const Result<QString> text = resultWithProgress(
        &editor.window, QObject::tr("Copying…"), [&](const Progress& progress) -> Result<QString> {
            QByteArray bytes;
            const auto keep = [&bytes](std::string_view piece) {
                return !bytes.append(piece.data(), std::ssize(piece)).isEmpty();
            };
            Selection copied = document.selection();
            copied.add(ridersOf(document.content(), copied, document.within()));
            part = partOf(document.content(), copied, document.within());
            if (!writeLevel(part, keep, progress))
                return cancellation();
            return QString::fromUtf8(bytes);
        });
    if (text)
        QGuiApplication::clipboard()->setText(*text);
    else
        reportFailure(&editor.window, QObject::tr("The selection could not be copied."), text.error());
    editor.tab().lastCopy.reset();
    if (text && (!part.markers.empty() || !part.zones.empty() || !part.movers.empty()))
        editor.tab().lastCopy.emplace(*text, std::move(part));
    return static_cast<bool>(text);
}

/// At the cursor, or in place while that is in view, or else in mid-view. Whole grid steps keep it on the
/// grid.
Vec2 pasteOffset(const Editor& editor, const Box& pasted) {
    const Box view = editor.canvas().camera().visible();
    const std::optional<Pointer>& pointer = editor.toolbox().pointer();
    if (!pointer && view.overlaps(pasted))
        return {};
    const Vec2 offset = (pointer ? pointer->position : view.centre()) - pasted.centre();
    const double grid = editor.toolbox().options().grid;
    return {roundedTo(offset.x, grid), roundedTo(offset.y, grid)};
}

void paste(Editor& editor, bool inPlace) {
    const QString text = QGuiApplication::clipboard()->text();
    const auto& lastCopy = editor.tab().lastCopy;
    const bool isFromHere = lastCopy && lastCopy->first == text;
    Result<Level> pasted = resultWithProgress(
        &editor.window, QObject::tr("Reading the clipboard…"), [&](const Progress& progress) {
            return isFromHere ? Result<Level>(lastCopy->second) : parseLevel(text.toStdString(), progress);
        });
    if (!pasted) {
        if (pasted.error().code != ErrorCode::Cancelled)
            editor.notices().remark(QObject::tr("The clipboard holds nothing that Carom can paste. %1")
                                        .arg(translated(pasted.error())));
        return;
    }
    const Vec2 offset = inPlace ? Vec2{} : pasteOffset(editor, boundsOf(*pasted));
    editor.toolbox().choose("select");
    editor.document().edit(
        QObject::tr("Paste"),
        [&](Draft& draft) {
            keepPrefabsApart(*pasted, draft.original());
            const Heirs heirs =
                merge(draft, *pasted, Transform::moving({}, offset), editor.document().activeLayer());
            if (isFromHere)
                redirectLinks(draft, heirs);
        },
        thingCount(*pasted));
}

/// A duplicate of the last duplicate is moved and turned as that one has been.
void duplicate(Editor& editor) {
    Document& document = editor.document();
    const double grid = editor.toolbox().options().grid;
    auto& [source, copy] = editor.tab().lastDuplicate;
    Selection original = document.selection();
    original.add(ridersOf(document.content(), original, document.within()));
    // Dropping it may have welded a wall away.
    const bool repeats =
        !copy.isEmpty() && copy.includes({.things = original.things}) && 2 * original.count() > copy.count();
    const Transform step = (repeats ? transformBetween(document.content(), source, original) : std::nullopt)
                               .value_or(Transform::moving({}, {grid, grid}));
    const auto add = [&](Draft& draft) {
        selectRiders(draft);
        merge(draft, partOf(draft.original(), draft.selection, draft.within), step, document.activeLayer());
    };
    if (document.edit(QObject::tr("Duplicate"), add) == Document::Outcome::Edited)
        std::tie(source, copy) = std::pair(original, document.selection());
}

/// Each press backs out of one thing.
void backOut(Editor& editor) {
    editor.canvas().setFocus();
    if (editor.toolbox().finishGesture())
        return;
    // What was clicked during a pause is let go first, so that Esc does not cost the timeline.
    const bool selectionFirst = editor.playtest().isPaused() && editor.playtest().hasNewSelection();
    if (!selectionFirst && editor.playtest().isActive())
        editor.playtest().stop();
    else if (!selectionFirst && !editor.toolbox().isSelecting())
        editor.toolbox().choose("select");
    else if (Document& document = editor.document(); document.within() != 0 && document.selection().isEmpty())
        document.enter(document.content().groupOf({kindOf<Group>(), document.within()}),
                       membersOf(document.content(), document.within()));
    else
        document.select({});
}

void addUndoAndRedo(QMenu* menu, Editor& editor, Commands& commands) {
    const auto named = [](const QString& bare, const QString& pattern, QString step) {
        return step.isEmpty() ? bare : pattern.arg(step.replace('&', "&&"));
    };
    commands.add(
        menu,
        {.id = "undo",
         .text = QObject::tr("&Undo"),
         .shortcuts = {QKeySequence::Undo},
         .run =
             [&] {
                 if (!editor.toolbox().takeBack())
                     editor.document().undoStack().undo();
             },
         .isEnabled =
             [&] { return editor.document().undoStack().canUndo() || editor.toolbox().acting().isBusy(); },
         .duringGesture = true,
         .textNow =
             [&, named] {
                 return named(QObject::tr("&Undo"), QObject::tr("&Undo %1"),
                              editor.document().undoStack().undoText());
             }});
    commands.add(menu, {.id = "redo",
                        .text = QObject::tr("&Redo"),
                        .shortcuts = {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                        .run = [&] { editor.document().undoStack().redo(); },
                        .isEnabled = [&] { return editor.document().undoStack().canRedo(); },
                        .textNow =
                            [&, named] {
                                return named(QObject::tr("&Redo"), QObject::tr("&Redo %1"),
                                             editor.document().undoStack().redoText());
                            }});
}

} // namespace

void fillEditMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels) {
    const auto hasSelection = whenSelected(editor);
    const auto canCopy = whenThingsSelected(editor);
    const auto cut = [&] {
        if (!copySelection(editor))
            return;
        editor.document().edit(QObject::tr("Cut"), [](Draft& draft) {
            draft.selection.corners.clear(); // They were not copied.
            selectRiders(draft);
            deleteSelection(draft);
        });
    };
    const auto select = [&](Selection selection) {
        editor.toolbox().choose("select");
        editor.document().select(std::move(selection));
    };
    const auto inspect = [&] { panels.reveal(panels.inspector()).focusFirstField(); };

    addUndoAndRedo(menu, editor, commands);
    menu->addSeparator();
    commands.add(menu, {"cut", QObject::tr("Cu&t"), {QKeySequence::Cut}, cut, canCopy});
    commands.add(
        menu, {"copy", QObject::tr("&Copy"), {QKeySequence::Copy}, [&] { copySelection(editor); }, canCopy});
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
    // Most Macs have no Delete key.
    commands.addEdit(
        menu, {"delete", QObject::tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, {}, hasSelection},
        deleteSelection);
    menu->addSeparator();
    commands.add(menu, {"select-all", QObject::tr("Select &All"), {QKeySequence::SelectAll}, [&, select] {
                            const Document& document = editor.document();
                            select(document.within() != 0 ? membersOf(document.content(), document.within())
                                                          : everything(document));
                        }});
    commands.add(
        menu, {"select-connected",
               QObject::tr("Select Co&nnected"),
               {Qt::CTRL | Qt::Key_L},
               [&, select] { select(connectedTo(editor.document(), editor.document().selection().walls())); },
               whenWallsSelected(editor)});
    commands.add(menu, {"select-same",
                        QObject::tr("Select the Sa&me"),
                        {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                        [&, select] { select(sameAsSelected(editor.document())); },
                        canCopy});
    commands.add(menu, {"find", QObject::tr("&Find Things…"), {Qt::CTRL | Qt::Key_F}, [&] {
                            panels.reveal(panels.things()).focusSearch();
                        }});
    commands.add(menu,
                 {"inspect", QObject::tr("Edit in the Inspect&or"), {Qt::Key_F2}, inspect, hasSelection});
    commands.add(menu, {.id = "back-out",
                        .text = QObject::tr("&End, Stop or Deselect"),
                        .shortcuts = {Qt::Key_Escape},
                        .run = [&] { backOut(editor); },
                        .duringGesture = true});
    menu->addSeparator();
    commands.add(menu, {.id = "search-commands",
                        .text = QObject::tr("Searc&h the Commands…"),
                        .shortcuts = {Qt::CTRL | Qt::Key_K},
                        .run = [&] { (new CommandSearch(editor.window, commands))->show(); },
                        .duringGesture = true});
    commands
        .add(
            menu,
            {"settings", QObject::tr("&Settings…"), {Qt::CTRL | Qt::Key_Comma}, [&] { askSettings(editor); }})
        ->setMenuRole(QAction::PreferencesRole);
}

} // namespace carom::editor
