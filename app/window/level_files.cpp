#include "window/level_files.h"

#include "document/merging.h"
#include "formats/formats.h"
#include "window/import_dialog.h"

#include <QFileInfo>

namespace carom::editor {
namespace {

constexpr qsizetype mostRecentFiles = 10;

FileFilter nativeFilter() {
    const FormatInfo native = knownFormats().front();
    return {native.name, native.extensions};
}

QList<FileFilter> readableFilters() {
    QList<FileFilter> filters{{LevelFiles::tr("All levels"), {}}};
    for (const FormatInfo& format : knownFormats()) {
        if (format.readable) {
            filters.front().extensions << format.extensions;
            filters.append({format.name, format.extensions});
        }
    }
    return filters;
}

} // namespace

QList<Example> examples() {
    return {{":/examples/field.carom", LevelFiles::tr("Field")},
            {":/examples/earliest-hit.carom", LevelFiles::tr("Earliest Hit")},
            {":/examples/maze.carom", LevelFiles::tr("Maze")},
            {":/examples/pinball.carom", LevelFiles::tr("Pinball")}};
}

Result<QStringList> writeOpenLevel(Editor& editor, const QString& label, const QString& path, bool overlay) {
    return resultWithProgress(&editor.window, label, [&](const Progress& progress) {
        Level level = editor.document.levelForSaving();
        makeReferenceRelative(level, path);
        return writeLevelFile(level, path, {overlay, progress});
    });
}

LevelFiles::LevelFiles(Editor& editor) : editor_(editor) {
    connect(&editor.file, &FileWatch::changedOnDisk, this, [this] {
        editor_.notices.warn(tr("Another program has changed %1.").arg(editor_.file.origin().name),
                             tr("Reload"), [this] { reload(); });
    });
    connect(&editor.file, &FileWatch::removedFromDisk, this, [this] {
        editor_.document.undoStack().resetClean();
        editor_.notices.warn(
            tr("%1 is no longer on the disk. Save to keep it.").arg(editor_.file.origin().name));
    });
    connect(&editor.recovery, &Recovery::failed, this, [this](const QString& reason) {
        editor_.notices.warn(tr("Autosave is not working, so save often. %1").arg(reason));
    });
}

void LevelFiles::newLevel() {
    if (mayDiscard())
        show(PreparedLevel(blankLevel()), Origin::untitled(tr("Untitled")));
}

void LevelFiles::askAndOpen() {
    if (const QString path = askFileToOpen(editor_, tr("Open a Level"), readableFilters()); !path.isEmpty())
        open(path);
}

bool LevelFiles::open(const QString& path) {
    if (!nativeFilter().extensions.contains(QFileInfo(path).suffix().toLower()))
        return import(path);
    if (!mayDiscard() || !load(path, Origin::of(path)))
        return false;
    remember(path);
    return true;
}

void LevelFiles::openExample(const Example& example) {
    if (mayDiscard() && load(example.path, Origin::untitled(example.title)))
        editor_.notices.inform(tr("Press F5 to play this example, and G to see the collision grid."));
}

void LevelFiles::askAndImport() {
    if (const QString path = askFileToOpen(editor_, tr("Import"), readableFilters()); !path.isEmpty())
        import(path);
}

void LevelFiles::reload() {
    editor_.toolbox.finishGesture();
    const QString path = editor_.file.origin().path;
    if (!editor_.document.isModified() ||
        ask(&editor_.window, tr("Reload %1?").arg(editor_.file.origin().name),
            tr("Your unsaved changes will be lost."),
            {{tr("Cancel"), QMessageBox::RejectRole}, {tr("&Reload"), QMessageBox::AcceptRole}}) ==
            QMessageBox::AcceptRole)
        load(path, Origin::of(path));
}

bool LevelFiles::save() {
    const Origin origin = editor_.file.origin();
    if (origin.path.isEmpty())
        return saveAs();
    if (!editor_.file.hasChangedOnDisk())
        return saveTo(origin.path);
    const auto answer = ask(&editor_.window, tr("Another program has changed %1.").arg(origin.name),
                            tr("Saving over it would lose those changes."),
                            {{tr("Save &As…"), QMessageBox::AcceptRole},
                             {tr("&Overwrite"), QMessageBox::DestructiveRole},
                             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::AcceptRole ? saveAs()
                                             : answer == QMessageBox::DestructiveRole && saveTo(origin.path);
}

bool LevelFiles::saveAs() {
    const Origin& origin = editor_.file.origin();
    const QString suggested = origin.path.isEmpty() ? origin.name + ".carom" : origin.path;
    const QString path = askFileToWrite(editor_, tr("Save As"), {nativeFilter()}, {suggested}).path;
    return !path.isEmpty() && saveTo(path);
}

bool LevelFiles::mayDiscard() {
    editor_.toolbox.finishGesture();
    if (!editor_.document.isModified())
        return true;
    const auto answer = ask(&editor_.window, tr("Save the changes to %1?").arg(editor_.file.origin().name),
                            tr("They will be lost if you do not."),
                            {{tr("&Save"), QMessageBox::AcceptRole},
                             {tr("&Discard"), QMessageBox::DestructiveRole},
                             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && save());
}

bool LevelFiles::offerRecovered(const QString& folder) {
    std::vector<RecoverySlot> copies = RecoverySlot::abandoned(folder);
    for (RecoverySlot& slot : copies) {
        const Origin origin = slot.origin();
        const auto answer =
            ask(&editor_.window, tr("Carom closed with unsaved changes to %1.").arg(origin.name),
                tr("A copy was kept on %1. Do you want it back?")
                    .arg(QLocale().toString(slot.savedAt(), QLocale::ShortFormat)),
                {{tr("&Restore"), QMessageBox::AcceptRole},
                 {tr("&Discard"), QMessageBox::DestructiveRole},
                 {tr("&Later"), QMessageBox::RejectRole}});
        if (answer == QMessageBox::DestructiveRole)
            slot.removeFiles();
        if (answer == QMessageBox::AcceptRole && load(slot.levelPath(), origin)) {
            if (&slot != &copies.back())
                editor_.notices.warn(tr("There is more unsaved work. Start another Carom to get it back."));
            editor_.recovery.adopt(std::move(slot));
            editor_.document.undoStack().resetClean();

            return true;
        }
    }
    return false;
}

bool LevelFiles::import(const QString& path) {
    std::optional<Import> import = askImport(&editor_.window, path);
    if (!import)
        return false;
    makeReferenceAbsolute(import->level, path);
    if (import->intoOpenLevel) {
        editor_.toolbox.choose("select");
        editor_.document.edit(tr("Import"), [&](Draft& draft) { merge(draft, import->level, {}); });
        editor_.canvas.fitLevel();
        return true;
    }
    if (!mayDiscard())
        return false;
    // Untitled, so that Save never writes over the file that it came from.
    const auto prepare = [&](const Progress&) { return PreparedLevel(std::move(import->level)); };
    show(resultWithProgress(&editor_.window, tr("Opening %1…").arg(import->name), prepare),
         Origin::untitled(import->name));
    editor_.document.undoStack().resetClean();
    return true;
}

bool LevelFiles::load(const QString& path, const Origin& origin) {
    Result<PreparedLevel> prepared =
        resultWithProgress(&editor_.window, tr("Opening %1…").arg(origin.name),
                           [&](const Progress& progress) -> Result<PreparedLevel> {
                               Result<Imported> read = readLevelFile(path, {.progress = progress});
                               if (!read)
                                   return read.error();
                               makeReferenceAbsolute(read->level, path);
                               return PreparedLevel(std::move(read->level));
                           });
    if (prepared)
        show(std::move(*prepared), origin);
    else
        reportFailure(&editor_.window, tr("%1 could not be opened.").arg(origin.name), prepared.error());
    return static_cast<bool>(prepared);
}

void LevelFiles::show(PreparedLevel prepared, const Origin& origin) {
    editor_.notices.hide();
    editor_.document.open(std::move(prepared));
    editor_.file.setOrigin(origin);
    const Level& level = editor_.document.level();
    if (level.notes.reference && !QFileInfo::exists(QString::fromStdString(level.notes.reference->path)))
        editor_.notices.warn(tr("The reference image %1 is missing.")
                                 .arg(QString::fromStdString(level.notes.reference->path)));
    else if (level.cellSize && *level.cellSize != editor_.document.world().cellSize())
        editor_.notices.warn(tr("The cell size is too small for this level, so a larger one is used."));
}

bool LevelFiles::saveTo(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const Result<QStringList> written = writeOpenLevel(editor_, tr("Saving %1…").arg(name), path);
    if (!written) {
        reportFailure(&editor_.window,
                      tr("%1 could not be saved. Your work is still here, and any earlier file is as it was.")
                          .arg(name),
                      written.error());
        return false;
    }
    editor_.notices.hide();
    editor_.file.setOrigin(Origin::of(path));
    editor_.document.undoStack().setClean();
    remember(path);
    emit saved();
    return true;
}

void LevelFiles::remember(const QString& path) {
    QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) + recent();
    paths.removeDuplicates();
    editor_.settings.setValue("recent", paths.mid(0, mostRecentFiles));
}

} // namespace carom::editor
