#include "edits/physics_presets.h"
#include "edits/types.h"
#include "formats/base/image_paths.h"
#include "formats/base/translate.h"
#include "formats/formats.h"
#include "window/dialogs/dialogs.h"
#include "window/menus/menus.h"

#include <QImageReader>

namespace carom::editor {
namespace {

/// Empty if cancelled, or if it cannot be read, which the designer is told.
QString askImage(Editor& editor, const QString& title) {
    FileFilter images{QObject::tr("Images"), {}};
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        images.extensions << format;
    QString path = askFileToOpen(editor, title, {images});
    if (path.isEmpty())
        return {};
    if (QImageReader reader(path); reader.read().isNull()) {
        editor.notices().warn("image",
                              QObject::tr("%1 could not be read: %2").arg(path, reader.errorString()));
        return {};
    }
    editor.notices().withdraw("image");
    return path;
}

void askWallImage(Editor& editor) {
    const std::string path = askImage(editor, QObject::tr("Image for the Walls")).toStdString();
    if (path.empty())
        return;
    editor.document().edit(QObject::tr("Image for the Walls"), [&](Draft& draft) {
        changeSelected<Wall>(draft, [&](Wall& wall) { wall.surface = path; });
    });
}

void askReferenceImage(Editor& editor) {
    const QString path = askImage(editor, QObject::tr("Reference Image"));
    if (path.isEmpty())
        return;
    editor.document().edit(QObject::tr("Reference Image"), [&](Draft& draft) {
        // A replacement, such as for a file that has moved, keeps the place and the scale.
        auto& reference = draft.settings().notes.reference;
        reference = reference.value_or(EditorNotes::ReferenceImage{.opacity = 0.3});
        reference->path = path.toStdString();
        draft.selection = {};
    });
    editor.toolbox().choose("image");
    editor.canvas().fitLevel();
}

void addLayerCommands(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels) {
    const auto add = [&](const QString& id, const QString& text, const std::function<void(LayersPanel&)>& run,
                         const std::function<bool()>& isEnabled = {}, const QString& icon = {}) {
        commands.add(menu, {.id = id,
                            .text = text,
                            .run = [&panels, run] { run(panels.reveal(panels.layers())); },
                            .isEnabled = isEnabled,
                            .icon = icon});
    };
    const auto layerCount = [&editor] { return editor.document().level().layers.size(); };
    add("add-layer", QObject::tr("Add Layer"), &LayersPanel::addLayer);
    add(
        "remove-layer", QObject::tr("Remove Layer and Its Contents"), &LayersPanel::removeLayer,
        [=] { return layerCount() > 1; }, "remove");
    add(
        "raise-layer", QObject::tr("Move Layer Up"), [](LayersPanel& layers) { layers.moveLayer(-1); },
        [&] { return editor.document().activeLayer() > 0; });
    add(
        "lower-layer", QObject::tr("Move Layer Down"), [](LayersPanel& layers) { layers.moveLayer(1); },
        [&, layerCount] { return editor.document().activeLayer() + 1 < layerCount(); });
    add("rename-layer", QObject::tr("Rename Layer"), &LayersPanel::startRenaming);
    add("color-layer", QObject::tr("Layer Colour…"), &LayersPanel::askColor);
    add("hide-layer", QObject::tr("Show or Hide Layer"), &LayersPanel::toggleVisible);
    add("lock-layer", QObject::tr("Lock or Unlock Layer"), &LayersPanel::toggleLocked);
    add("select-layer", QObject::tr("Select the Layer's Contents"), &LayersPanel::selectContents, {},
        "select");
    add("to-layer", QObject::tr("Move the Selection to the Layer"), &LayersPanel::takeSelection,
        [&] { return !editor.document().selection().isEmpty(); });
}

void askLevelWithTypes(Editor& editor) {
    const FormatInfo own = knownFormats().front();
    const QString path =
        askFileToOpen(editor, QObject::tr("Take Types from a Level"), {{own.name, own.extensions}});
    if (path.isEmpty())
        return;
    Result<Imported> read =
        resultWithProgress(&editor.window, QObject::tr("Reading the types…"), [&](const Progress& progress) {
            return readLevelFile(path, {.progress = progress});
        });
    if (!read)
        return reportFailure(&editor.window, QObject::tr("The types could not be taken."), read.error());
    makeImagesAbsolute(read->level, path);
    const std::vector<ThingType>& types = read->level.types;
    const auto take = [&](Draft& draft) { takeTypes(draft, types); };
    if (editor.document().edit(QObject::tr("Take Types"), take, editor.document().level().markers.size()) !=
        Document::Outcome::Refused)
        editor.notices().inform(QObject::tr("%Ln type(s) taken.", nullptr, static_cast<int>(types.size())));
}

void addTypeCommands(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels) {
    const auto edit = [&] {
        panels.reveal(panels.types());
        if (const std::string& type = editor.toolbox().context().type; !type.empty())
            panels.types().chooseType(type);
    };
    const auto chooseImage = [&] {
        if (const QString path = askImage(editor, QObject::tr("The Type's Image")); !path.isEmpty())
            panels.reveal(panels.types()).setImage(path);
    };
    commands.add(menu,
                 {.id = "edit-types", .text = QObject::tr("Edit the Types"), .run = edit, .icon = "types"});
    commands.add(menu, {.id = "add-type",
                        .text = QObject::tr("Add a Type"),
                        .run = [&] { panels.reveal(panels.types()).addType(); },
                        .icon = "add-layer"});
    commands.add(menu, {.id = "remove-type",
                        .text = QObject::tr("Remove the Type"),
                        .run = [&] { panels.reveal(panels.types()).removeType(); },
                        .isEnabled = [&] { return panels.types().canRemoveType(); },
                        .icon = "remove"});
    commands.add(menu, {.id = "type-image",
                        .text = QObject::tr("Give the Type an Image…"),
                        .run = chooseImage,
                        .icon = "image"});
    commands.add(menu, {.id = "take-types",
                        .text = QObject::tr("Take Types from a Level…"),
                        .run = [&] { askLevelWithTypes(editor); },
                        .icon = "open"});
}

void playFromTheStart(Editor& editor, const InputScript& inputs) {
    const Level& level = editor.document().level();
    Recording recording{.start = {level.player, level.balls}, .inputs = inputs, .withoutEnemies = true};
    if (editor.document().campaign()) {
        const Campaign campaign = editor.document().campaignNow();
        recording.start = Game(campaign).bodies();
        recording.level = campaign.start;
    }
    editor.playtest().playBack(std::move(recording));
    editor.canvas().setFocus();
}

void showTightestJump(Editor& editor) {
    const Box arc =
        boundsOf(std::ranges::min_element(editor.checker().report()->jumps, {}, &Jump::window)->arc);
    editor.canvas().fit(arc.grown(2 * editor.document().level().player.value_or(Player{}).jump));
}

void addProblemCommands(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels) {
    const auto anyChosen = [&panels] { return panels.problems().current() != nullptr; };
    const auto fixable = [&panels, anyChosen] { return anyChosen() && panels.problems().current()->fixable; };
    commands.add(menu, {"next-problem",
                        QObject::tr("Next Problem"),
                        {Qt::Key_F8},
                        [&] { panels.reveal(panels.problems()).chooseNext(); },
                        [&] { return panels.problems().hasRows(); }});
    commands.add(menu, {"show-me",
                        QObject::tr("Show Me"),
                        {Qt::Key_F7},
                        [&] { playFromTheStart(editor, *panels.problems().playtestToShow()); },
                        [&] { return panels.problems().playtestToShow() != nullptr; }});
    commands.add(menu, {"show-solution",
                        QObject::tr("Show Me the Solution"),
                        {Qt::SHIFT | Qt::Key_F7},
                        [&] { playFromTheStart(editor, *editor.checker().report()->solution); },
                        [&] { return editor.checker().report() && editor.checker().report()->solution; }});
    commands.add(
        menu, {.id = "tightest-jump",
               .text = QObject::tr("Go to the Tightest Jump"),
               .run = [&] { showTightestJump(editor); },
               .isEnabled =
                   [&] { return editor.checker().report() && !editor.checker().report()->jumps.empty(); }});
    commands.add(menu, {.id = "fix",
                        .text = QObject::tr("Fix"),
                        .run = [&] { editor.checker().fix(panels.problems().chosen(false)); },
                        .isEnabled = fixable,
                        .textNow =
                            [&panels, fixable] {
                                return fixable()
                                           ? translated(infoOf(panels.problems().current()->kind).fixName)
                                           : QObject::tr("Fix");
                            }});
    commands.add(menu, {"fix-all",
                        QObject::tr("Fix All of This Kind"),
                        {},
                        [&] { editor.checker().fix(panels.problems().chosen(true)); },
                        fixable});
    commands.add(menu, {"dismiss",
                        QObject::tr("Dismiss"),
                        {},
                        [&] { editor.checker().dismiss(panels.problems().chosen(false)); },
                        anyChosen});
    commands.add(menu, {"dismiss-all",
                        QObject::tr("Dismiss All of This Kind"),
                        {},
                        [&] { editor.checker().dismiss(panels.problems().chosen(true)); },
                        anyChosen});
    const auto restore = [&] {
        editor.document().edit(QObject::tr("Restore Dismissed Problems"),
                               [](Draft& draft) { draft.settings().notes.dismissed.clear(); });
    };
    commands.add(menu, {"restore-dismissed", QObject::tr("Restore Dismissed Problems"), {}, restore, [&] {
                            return !editor.document().level().notes.dismissed.empty();
                        }});
}

} // namespace

void fillLevelMenu(QMenu* menu, Editor& editor, Commands& commands, const Panels& panels) {
    addLayerCommands(menu->addMenu(QObject::tr("&Layers")), editor, commands, panels);
    addTypeCommands(menu->addMenu(QObject::tr("&Types")), editor, commands, panels);
    addCharacterCommands(menu->addMenu(QObject::tr("Character")), editor, commands);
    QMenu* physics = menu->addMenu(QObject::tr("P&hysics"));
    for (const PhysicsPreset& preset : physicsPresets()) {
        commands.add(physics, {.id = preset.id,
                               .text = preset.name,
                               .run =
                                   [&editor, preset] {
                                       editor.document().edit(
                                           preset.name, [&](Draft& draft) { applyPreset(draft, preset); });
                                   },
                               .isChecked =
                                   [&editor, preset] {
                                       const Physics& now = editor.document().level().physics;
                                       return now == withPreset(now, preset);
                                   }});
    }
    commands.add(menu, {.id = "wall-image",
                        .text = QObject::tr("Give the &Walls an Image…"),
                        .run = [&] { askWallImage(editor); },
                        .isEnabled = [&] { return !editor.document().selection().walls().empty(); },
                        .icon = "image"});
    const auto addFloorImage = [&](const QString& id, const QString& text, RareText Floor::*surface) {
        const auto choose = [&editor, &commands, id, surface] {
            const std::string path = askImage(editor, commands.nameOf(id)).toStdString();
            if (!path.empty())
                editor.document().edit(commands.nameOf(id), [&](Draft& draft) {
                    changeSelected<Floor>(draft, [&](Floor& floor) { floor.*surface = path; });
                });
        };
        commands.add(menu, {.id = id,
                            .text = text,
                            .run = choose,
                            .isEnabled = whenFloorsSelected(editor),
                            .icon = "image"});
    };
    addFloorImage("floor-image", QObject::tr("Give the Floors an Image…"), &Floor::surface);
    addFloorImage("ceiling-image", QObject::tr("Give the Ceilings an Image…"), &Floor::ceilingSurface);
    menu->addSeparator();
    commands.add(menu,
                 {"reference", QObject::tr("&Reference Image…"), {}, [&] { askReferenceImage(editor); }});
    commands.add(menu,
                 {"no-reference",
                  QObject::tr("Remove the Reference &Image"),
                  {},
                  [&] {
                      editor.document().edit(QObject::tr("Remove the Reference Image"),
                                             [](Draft& draft) { draft.settings().notes.reference.reset(); });
                  },
                  [&] { return editor.document().level().notes.reference.has_value(); }});
    menu->addSeparator();
    commands.add(menu, {"fullest-cell", QObject::tr("Go to the &Fullest Cell"), {}, [&] {
                            panels.grid().jumpToFullestCell();
                        }});
    commands.add(menu, {"suggest-cell-size", QObject::tr("&Suggest a Cell Size"), {}, [&] {
                            panels.reveal(panels.grid()).suggestCellSize();
                        }});
    menu->addSeparator();
    addProblemCommands(menu->addMenu(QObject::tr("&Problems")), editor, commands, panels);
    commands.addPreference(menu, {"checks", QObject::tr("&Check After Each Edit")}, true,
                           [](LevelTab& tab, bool on) { tab.checker.setEnabled(on); });
    const auto addNote = [&](const QString& id, const QString& text, const QString& name,
                             bool EditorNotes::*flag) {
        const auto toggle = [flag](Draft& draft) {
            draft.settings().notes.*flag = !(draft.settings().notes.*flag);
        };
        commands.add(menu, {.id = id,
                            .text = text,
                            .run = [=, &editor] { editor.document().edit(name, toggle); },
                            .isChecked = [flag, &editor] { return editor.document().level().notes.*flag; }});
    };
    addNote("meant-open", QObject::tr("Meant to Be &Open"), QObject::tr("Meant to Be Open"),
            &EditorNotes::meantToBeOpen);
    addNote("incomplete", QObject::tr("The Game Has More Ways"), QObject::tr("The Game Has More Ways"),
            &EditorNotes::incomplete);
    commands.addEdit(menu,
                     {.id = "trust-guesses",
                      .text = QObject::tr("The Import Has Guessed Right"),
                      .isEnabled = [&] { return !editor.document().level().notes.guesses.empty(); }},
                     [](Draft& draft) { draft.settings().notes.guesses = {}; });
}

} // namespace carom::editor
