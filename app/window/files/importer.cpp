#include "window/files/importer.h"

#include "edits/merging.h"
#include "edits/prefabs.h"
#include "formats/base/files.h"
#include "formats/base/image_paths.h"
#include "window/dialogs/dialogs.h"
#include "window/files/import_dialog.h"

#include <QCryptographicHash>
#include <QDir>

namespace carom::editor {
namespace {

QDir artFolderOf(const Editor& editor) {
    return QDir(editor.surroundings.recoveryFolder).absoluteFilePath("art");
}

std::optional<Imported> readWithProgress(Editor& editor, const ImportSource& source) {
    const QString name = QFileInfo(source.path).fileName();
    Result<Imported> read =
        resultWithProgress(&editor.window, ImportDialog::tr("Reading %1…").arg(name),
                           [&](const Progress& progress) { return readSource(source, progress); });
    if (read)
        return std::move(*read);
    reportFailure(&editor.window, ImportDialog::tr("%1 could not be imported.").arg(name), read.error());
    return std::nullopt;
}

/// Gives the level's images their whole paths, and notes its layers in `source`.
void settle(Editor& editor, Imported& imported, ImportSource& source) {
    makeImagesAbsolute(imported.level, source.path);
    source.layers.clear();
    for (const Layer& layer : imported.level.layers)
        source.layers << QString::fromStdString(layer.name);
    if (!imported.art)
        return;
    artFolderOf(editor).mkpath(".");
    const QString name = QCryptographicHash::hash(imported.art->bytes, QCryptographicHash::Sha1).toHex();
    if (const std::optional<Error> error = keepArt(imported, artFolderOf(editor).filePath(name))) {
        imported.level.notes.reference.reset();
        reportFailure(&editor.window, ImportDialog::tr("The map's picture could not be kept."), *error);
    }
}

void removeFromLayers(Draft& draft, const QStringList& names) {
    const Level& level = draft.original().level();
    forEachKind([&]<typename T>() {
        for (const T& thing : thingsOf<T>(level)) {
            if (!gathersOthers<T> && !std::is_same_v<T, Player> && thing.layer != noLayer &&
                names.contains(QString::fromStdString(level.layers[thing.layer].name)))
                draft.remove<T>(thing.id);
        }
    });
}

} // namespace

bool importFile(Editor& editor, const QString& path, const std::function<LevelTab&()>& newTab) {
    ImportSource source = ImportSource::fresh(editor.settings, path);
    std::optional<Imported> imported = readWithProgress(editor, source);
    if (!imported)
        return false;
    ImportDialog dialog(editor, source, std::move(*imported));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    source = dialog.source();
    source.rememberChoices(editor.settings);
    imported = dialog.take();
    settle(editor, *imported, source);
    Level& level = imported->level;
    if (dialog.addsToOpenLevel()) {
        editor.toolbox().choose("select");
        const auto add = [&](Draft& draft) {
            keepPrefabsApart(level, draft.original());
            merge(draft, level, {}, editor.document().activeLayer());
            if (level.notes.reference && !draft.original().level().notes.reference)
                draft.settings().notes.reference = level.notes.reference;
        };
        if (editor.document().edit(ImportDialog::tr("Import"), add, thingCount(level)) ==
            Document::Outcome::Refused)
            return false;
        editor.canvas().fitLevel();
        return true;
    }
    const QStringList& maps = imported->choices.maps;
    source.map = source.map.isEmpty() ? maps.value(0) : source.map;
    const QString name = maps.size() > 1 ? source.map : QFileInfo(path).completeBaseName();
    Result<PreparedLevel> prepared =
        resultWithProgress(&editor.window, ImportDialog::tr("Opening %1…").arg(name),
                           [&](const Progress&) { return Result(PreparedLevel(std::move(level))); });
    if (!prepared) {
        reportFailure(&editor.window, ImportDialog::tr("%1 could not be opened.").arg(name),
                      prepared.error());
        return false;
    }
    // Untitled, so that Save never writes over the file that it came from.
    LevelTab& tab = newTab();
    tab.show(std::move(*prepared), Origin::untitled(name));
    tab.document.undoStack().resetClean();
    followSource(editor, tab, std::move(source));
    return true;
}

void importAgain(Editor& editor) {
    ImportSource source = editor.tab().source;
    std::optional<Imported> imported = readWithProgress(editor, source);
    if (!imported)
        return;
    const QStringList earlierLayers = source.layers;
    settle(editor, *imported, source);
    Level& level = imported->level;
    const auto replace = [&](Draft& draft) {
        removeFromLayers(draft, earlierLayers);
        keepPrefabsApart(level, draft.original());
        merge(draft, level, {}, editor.document().activeLayer());
        // The designer's speed and jump stay.
        if (std::optional<Player> player = draft.original().level().player; player && level.player) {
            player->position = level.player->position;
            draft.set(*player);
        }
        if (level.notes.reference)
            draft.settings().notes.reference = level.notes.reference;
        draft.selection = {};
    };
    editor.toolbox().choose("select");
    if (editor.document().edit(ImportDialog::tr("Import Again"), replace,
                               thingCount(level) + thingCount(editor.document().level())) ==
        Document::Outcome::Refused)
        return;
    followSource(editor, editor.tab(), std::move(source));
    editor.notices().inform(level.walls.empty() ? imported->notes.value(0)
                                                : ImportDialog::tr("Imported again, with the same choices."));
}

void followSource(Editor& editor, LevelTab& tab, ImportSource source) {
    tab.source = std::move(source);
    tab.notices.withdraw("source");
    tab.sourceFile.disconnect();
    tab.sourceFile.setOrigin(tab.source.path.isEmpty() ? Origin() : Origin::of(tab.source.path));
    QObject::connect(
        &tab.sourceFile, &FileWatch::stateChanged, &tab, [&editor, &tab](FileWatch::State state) {
            if (state != FileWatch::State::Changed)
                return tab.notices.withdraw("source");
            tab.notices.warn("source",
                             ImportDialog::tr("%1, from which this level was imported, has changed.")
                                 .arg(tab.sourceFile.origin().name),
                             ImportDialog::tr("Import Again"), [&editor, &tab] {
                                 editor.setCurrent(tab);
                                 importAgain(editor);
                             });
        });
    emit tab.changed();
}

std::optional<Error> bringArtAlong(Editor& editor, const QString& levelPath) {
    const auto& reference = editor.document().level().notes.reference;
    const QFileInfo art(reference ? QString::fromStdString(reference->path) : QString());
    if (!art.exists() || art.absoluteDir() != artFolderOf(editor))
        return {};
    const QFileInfo level(levelPath);
    const QString path = level.absoluteDir().filePath(level.completeBaseName() + "-art." + art.suffix());
    const Result<QByteArray> bytes = readFile(art.filePath());
    if (std::optional<Error> error = bytes ? writeAtomically(path, bytes->toStdString()) : bytes.error())
        return error;
    editor.document().edit(ImportDialog::tr("Reference Image"), [&](Draft& draft) {
        draft.settings().notes.reference->path = path.toStdString();
    });
    return {};
}

} // namespace carom::editor
