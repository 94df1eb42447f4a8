#include "window/files/importer.h"

#include "edits/merging.h"
#include "edits/prefabs.h"
#include "formats/base/files.h"
#include "formats/base/image_paths.h"
#include "window/dialogs/dialogs.h"
#include "window/files/file_settings.h"
#include "window/files/import_dialog.h"
#include "window/files/source_changes.h"

#include <QApplication>
#include <QDir>

namespace carom::editor {
namespace {

QDir artFolderOf(const Editor& editor) {
    return QDir(editor.surroundings.recoveryFolder).absoluteFilePath("art");
}

std::optional<Imported> readWithProgress(Editor& editor, const ImportSource& source, bool isPreview) {
    const QString name = QFileInfo(source.path).fileName();
    Result<Imported> read =
        resultWithProgress(&editor.window, ImportDialog::tr("Reading %1…").arg(name),
                           [&](const Progress& progress) { return readSource(source, progress, isPreview); });
    if (read)
        return std::move(*read);
    reportFailure(&editor.window, ImportDialog::tr("%1 could not be imported.").arg(name), read.error());
    return std::nullopt;
}

/// Gives the level's images their whole paths, and its art a file.
void keepImagesOf(Editor& editor, Imported& imported, const ImportSource& source) {
    makeImagesAbsolute(imported.level, source.path);
    const std::optional<ImportedArt>& art = imported.art;
    if (!art)
        return;
    artFolderOf(editor).mkpath(".");
    const QString path = artFolderOf(editor).filePath(artNameOf(art->bytes) + '.' + art->suffix);
    if (const std::optional<Error> error =
            writeAtomically(path, std::string_view(art->bytes.data(), art->bytes.size())))
        reportFailure(&editor.window, ImportDialog::tr("The map's picture could not be kept."), *error);
    else
        imported.level.notes.reference = art->referenceAt(path);
}

/// Gives the tab this source, and imports again whenever that changes.
void followSource(Editor& editor, LevelTab& tab, ImportSource source) {
    tab.source = std::move(source);
    tab.notices.withdraw("source");
    tab.sourceFile.disconnect();
    tab.sourceFile.setOrigin(tab.source.path.isEmpty() ? Origin() : Origin::of(tab.source.path));
    QObject::connect(
        &tab.sourceFile, &FileWatch::stateChanged, &tab, [&editor, &tab](FileWatch::State state) {
            if (state != FileWatch::State::Changed)
                return tab.notices.withdraw("source");
            // Without the last import, or in the middle of something, the designer is asked.
            if (&tab == &editor.tab() && !QApplication::activeModalWidget() &&
                !tab.toolbox.current().isBusy() && tab.importBaseline.level())
                return QTimer::singleShot(0, &tab, [&editor, &tab] {
                    if (&tab == &editor.tab())
                        importAgain(editor);
                });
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

} // namespace

QString baselineFileOf(const Editor& editor, const QString& levelPath) {
    return QDir(editor.surroundings.recoveryFolder)
        .absoluteFilePath(settingFor("imports/", QFileInfo(levelPath).absoluteFilePath()) + '.' +
                          QFileInfo(levelPath).suffix().toLower());
}

bool importFile(Editor& editor, const QString& path, const std::function<LevelTab&()>& newTab,
                const std::function<bool(const ImportSource&)>& importAll) {
    ImportSource source = ImportSource::fresh(editor.settings, path);
    std::optional<Imported> imported = readWithProgress(editor, source, true);
    if (!imported)
        return false;
    ImportDialog dialog(editor, source, std::move(*imported));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    source = dialog.source();
    source.rememberChoices(editor.settings);
    if (dialog.aim() == ImportDialog::Aim::Campaign)
        return importAll(source);
    imported = dialog.take();
    keepImagesOf(editor, *imported, source);
    Level& level = imported->level;
    if (dialog.aim() == ImportDialog::Aim::OpenLevel) {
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
    level.notes.source = source.link();
    Result<PreparedLevel> prepared =
        resultWithProgress(&editor.window, ImportDialog::tr("Opening %1…").arg(name),
                           [&](const Progress&) { return Result(PreparedLevel(level)); });
    if (!prepared) {
        reportFailure(&editor.window, ImportDialog::tr("%1 could not be opened.").arg(name),
                      prepared.error());
        return false;
    }
    // Untitled, so that Save never writes over the file that it came from.
    LevelTab& tab = newTab();
    tab.show(std::move(*prepared), Origin::untitled(name));
    tab.document.undoStack().resetClean();
    tab.importBaseline.start(std::move(level));
    followSource(editor, tab, std::move(source));
    return true;
}

void importAgain(Editor& editor) {
    LevelTab& tab = editor.tab();
    std::optional<Imported> imported = readWithProgress(editor, tab.source, false);
    if (!imported)
        return;
    keepImagesOf(editor, *imported, tab.source);
    Level& level = imported->level;
    editor.toolbox().choose("select");
    const Level* before = tab.importBaseline.level();
    const auto follow = [&](Draft& draft) {
        followSourceChanges(draft, before ? *before : Level(), level, tab.document.activeLayer());
    };
    const Document::Outcome outcome = tab.document.edit(ImportDialog::tr("Import Again"), follow,
                                                        thingCount(level) + thingCount(tab.document.level()));
    if (outcome == Document::Outcome::Refused)
        return;
    followSource(editor, tab, tab.source);
    if (!before)
        tab.notices.warn(
            "import",
            ImportDialog::tr(
                "There is no record of the last import, so what is new was added, and nothing was removed."));
    else
        tab.notices.inform(level.walls.empty()
                               ? imported->notes.value(0)
                               : ImportDialog::tr("Imported again. Your own changes have stayed."));
    tab.importBaseline.advance(std::move(level), outcome == Document::Outcome::Edited);
}

void recallSource(Editor& editor, LevelTab& tab, const QString& levelPath) {
    tab.importBaseline.start(baselineFileOf(editor, levelPath));
    // A level that came with its whole campaign follows the source with that.
    const std::optional<EditorNotes::Source>& link = tab.document.level().notes.source;
    followSource(editor, tab,
                 link && link->all ? ImportSource()
                                   : ImportSource::of(tab.document.level(), editor.settings, levelPath));
}

void rememberSource(Editor& editor, const QString& levelPath) {
    LevelTab& tab = editor.tab();
    if (!tab.source.path.isEmpty())
        tab.importBaseline.saveAs(baselineFileOf(editor, levelPath));
}

std::optional<Error> bringArtAlong(Editor& editor, const QString& levelPath) {
    const auto& reference = editor.document().level().notes.reference;
    const QFileInfo art(reference ? QString::fromStdString(reference->path) : QString());
    if (!art.exists() || art.absoluteDir() != artFolderOf(editor))
        return {};
    const Result<QByteArray> bytes = readFile(art.filePath());
    const Result<ArtFile> copy = bytes ? writeArtBeside(levelPath, art.suffix(), *bytes) : bytes.error();
    if (!copy)
        return copy.error();
    editor.document().edit(ImportDialog::tr("Reference Image"), [&](Draft& draft) {
        draft.settings().notes.reference->path = copy->path.toStdString();
    });
    return {};
}

} // namespace carom::editor
