#include "window/files/level_files.h"

#include "edits/physics_presets.h"
#include "formats/base/image_paths.h"
#include "formats/campaign/campaign_files.h"
#include "window/campaign/campaign_session.h"
#include "window/files/importer.h"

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

Result<QStringList> writeOpenLevel(QWidget& window, const Document& document, const QString& label,
                                   const QString& path, WriteOptions options) {
    return resultWithProgress(&window, label, [&](const Progress& progress) {
        Level level = options.campaign ? importedCampaign(*options.campaign).level : document.level();
        if (!options.campaign)
            document.content().fileOrder().restore(level);
        makeImagesRelative(level, path);
        options.progress = progress;
        return writeLevelFile(level, path, options);
    });
}

LevelFiles::LevelFiles(Editor& editor) : editor_(editor) {
    connect(&editor, &Editor::tabAdded, this, &LevelFiles::watch);
}

void LevelFiles::watch(LevelTab& tab) {
    connect(&tab.file, &FileWatch::stateChanged, this, [this, &tab](FileWatch::State state) {
        const QString& name = tab.file.origin().name;
        tab.document.setFileGone(state == FileWatch::State::Gone);
        if (state == FileWatch::State::AsKnown)
            tab.notices.withdraw("file");
        else if (state == FileWatch::State::Gone)
            tab.notices.warn("file", tr("%1 is no longer on the disk. Save to keep it.").arg(name));
        else
            tab.notices.warn("file", tr("Another program has changed %1.").arg(name), tr("Reload"),
                             [this, &tab] {
                                 editor_.setCurrent(tab);
                                 reload();
                             });
    });
}

QString LevelFiles::unusedName() const {
    const auto isTaken = [this](const QString& name) {
        return std::ranges::any_of(editor_.tabs(), [&](const auto& tab) {
            return tab->file.origin().name == name && !tab->showsStartPage();
        });
    };
    QString name = tr("Untitled");
    for (int number = 2; isTaken(name); ++number)
        name = tr("Untitled %1").arg(number);
    return name;
}

void LevelFiles::newLevel() {
    const Origin origin = Origin::untitled(unusedName());
    LevelTab& tab = editor_.tab().showsStartPage() ? editor_.tab() : editor_.addTab();
    tab.file.setOrigin(origin);
    tab.setShowsStartPage(false);
}

void LevelFiles::newLevel(const GameKind& kind) {
    newLevel();
    const std::vector<PhysicsPreset> presets = physicsPresets();
    const PhysicsPreset& preset = *std::ranges::find(presets, kind.preset, &PhysicsPreset::id);
    editor_.document().edit(preset.name, [&](Draft& draft) {
        applyPreset(draft, preset);
        draft.settings().notes.tile = kind.tile;
    });
    editor_.document().undoStack().clear();
    editor_.tab().setIntendedStyles(kind.styles);
    editor_.notices().tip(kind.tip);
}

void LevelFiles::showStartPage() {
    const auto shown = std::ranges::find_if(editor_.tabs(), &LevelTab::showsStartPage);
    if (shown != editor_.tabs().end())
        return editor_.setCurrent(**shown);
    if (!editor_.tab().isUnused())
        newLevel();
    editor_.playtest().stop();
    editor_.toolbox().choose("select");
    editor_.notices().withdrawAll();
    editor_.tab().setShowsStartPage(true);
}

void LevelFiles::askAndOpen() {
    if (const QString path = askFileToOpen(editor_, tr("Open a Level"), readableFilters()); !path.isEmpty())
        open(path);
}

bool LevelFiles::open(const QString& path) {
    const bool isCampaign = campaignFilter().matches(path);
    if (!isCampaign && !nativeFilter().matches(path))
        return import(path);
    for (const auto& tab : editor_.tabs()) {
        if (const auto level = tab->campaign && !tabOf(path) ? tab->campaign->levelIn(path) : std::nullopt)
            return tab->campaign->openLevel(*level) != nullptr;
    }
    if (LevelTab* tab = tabOf(path))
        editor_.setCurrent(*tab);
    else if (!(isCampaign ? openCampaign(path, Origin::of(path)) : openTab(path, Origin::of(path))))
        return false;
    remember(path);
    return true;
}

void LevelFiles::openExample(const Example& example) {
    // A campaign finds its levels by its path, and so keeps that until it is saved.
    Origin builtIn = Origin::of(example.path);
    builtIn.name = example.title;
    if (LevelTab* tab = tabOf(example.path))
        editor_.setCurrent(*tab);
    else if (campaignFilter().matches(example.path) ? openCampaign(example.path, builtIn)
                                                    : openTab(example.path, Origin::untitled(example.title)))
        editor_.notices().tip(example.tip, tr("Start Page"), [this] { showStartPage(); });
}

void LevelFiles::askAndImport() {
    if (const QString path = askFileToOpen(editor_, tr("Import"), readableFilters()); !path.isEmpty())
        import(path);
}

void LevelFiles::reload() {
    editor_.toolbox().finishGesture();
    const Origin origin = Origin::of(editor_.file().origin().path);
    if (editor_.document().isModified() &&
        ask(&editor_.window, tr("Reload %1?").arg(origin.name), tr("Your unsaved changes will be lost."),
            {{tr("Cancel"), QMessageBox::RejectRole}, {tr("&Reload"), QMessageBox::AcceptRole}}) !=
            QMessageBox::AcceptRole)
        return;
    if (LevelTab& map = editor_.tab(); map.campaign) {
        // Nothing is let go for a file that cannot be read.
        if (!listAt(origin.path, origin.name))
            return;
        // The notice that offers this belongs to the tab.
        QTimer::singleShot(0, this, [this, tab = QPointer(&map), path = origin.path] {
            if (tab)
                editor_.closeTab(*tab);
            open(path);
        });
    } else if (std::optional<PreparedLevel> prepared = load(origin.path, origin.name)) {
        editor_.tab().show(std::move(*prepared), origin);
        recallSource(editor_, editor_.tab(), origin.path);
    }
}

bool LevelFiles::save() {
    if (CampaignSession* session = sessionOf(editor_, editor_.tab()))
        return session->tab.file.origin().isBuiltIn() ? saveAs() : session->save();
    const Origin origin = editor_.file().origin();
    if (origin.path.isEmpty())
        return saveAs();
    if (!editor_.file().hasChangedOnDisk())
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
    CampaignSession* session = sessionOf(editor_, editor_.tab());
    if (session && (editor_.tab().campaign || editor_.file().origin().isBuiltIn()))
        return saveCampaignAs(*session);
    const Origin& origin = editor_.file().origin();
    const QString suggested = origin.path.isEmpty() ? origin.name + ".carom" : origin.path;
    const QString path = askFileToWrite(editor_, tr("Save As"), {nativeFilter()}, {suggested}).path;
    return !path.isEmpty() && !isOpenElsewhere(path) &&
           (session ? saveLevelAs(*session, path) : saveTo(path));
}

bool LevelFiles::isOpenElsewhere(const QString& path) {
    const LevelTab* other = tabOf(path);
    if (other && other != &editor_.tab())
        ask(&editor_.window, tr("%1 is open in another tab.").arg(other->file.origin().name),
            tr("Close it there first, or choose another name."), {{tr("OK"), QMessageBox::RejectRole}});
    return other && other != &editor_.tab();
}

void LevelFiles::saveAll() {
    LevelTab& current = editor_.tab();
    for (const auto& tab : editor_.tabs()) {
        if (!tab->document.isModified())
            continue;
        editor_.setCurrent(*tab);
        if (!save())
            return;
    }
    editor_.setCurrent(current);
}

bool LevelFiles::close(LevelTab& tab) {
    if (!mayDiscard(tab))
        return false;
    const std::size_t closing = tab.campaign ? 1 + tab.campaign->levelTabs().size() : 1;
    const bool wasLast = editor_.tabs().size() == closing && !tab.showsStartPage();
    editor_.closeTab(tab);
    if (wasLast)
        showStartPage();
    return true;
}

bool LevelFiles::mayDiscard(LevelTab& tab) {
    TextField::commitFocused();
    tab.toolbox.finishGesture();
    // A level's changes stay in its campaign.
    if (!tab.document.isModified() || (tab.document.campaign() && !tab.campaign))
        return true;
    editor_.setCurrent(tab);
    const auto answer =
        ask(&editor_.window, tr("Save the changes to “%1”?").arg(editor_.file().origin().name),
            tr("They will be lost if you do not."),
            {{tr("&Save"), QMessageBox::AcceptRole},
             {tr("&Discard"), QMessageBox::DestructiveRole},
             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && save());
}

bool LevelFiles::offerRecovered() {
    bool restored = false;
    for (RecoverySlot& slot : RecoverySlot::abandoned(editor_.surroundings.recoveryFolder)) {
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
        if (answer == QMessageBox::AcceptRole &&
            (QFileInfo::exists(slot.levelPath()) ? openTab(slot.levelPath(), origin)
                                                 : restoreCampaign(slot))) {
            editor_.tab().recovery.adopt(std::move(slot));
            editor_.document().undoStack().resetClean();
            restored = true;
        }
    }
    return restored;
}

void LevelFiles::rememberTabs() {
    editor_.settings.setValue("open-files", editor_.openFiles());
    editor_.settings.setValue("current-file", editor_.file().origin().path);
}

bool LevelFiles::reopenTabs() {
    bool reopened = false;
    for (const QString& path : editor_.settings.value("open-files").toStringList()) {
        if (QFileInfo::exists(path) && open(path))
            reopened = true;
    }
    if (LevelTab* current = tabOf(editor_.settings.value("current-file").toString()))
        editor_.setCurrent(*current);
    // After a crash they are not opened again, in case one of them was its cause.
    editor_.settings.remove("open-files");
    return reopened;
}

bool LevelFiles::import(const QString& path) {
    return importFile(
        editor_, path, [this]() -> LevelTab& { return tabToFill(); },
        [this](const ImportSource& source) { return importCampaign(source); });
}

std::optional<PreparedLevel> LevelFiles::load(const QString& path, const QString& name) {
    Result<PreparedLevel> prepared = resultWithProgress(
        &editor_.window, tr("Opening %1…").arg(name), [&](const Progress& progress) -> Result<PreparedLevel> {
            Result<Imported> read = readLevelFile(path, {.progress = progress});
            if (!read)
                return read.error();
            makeImagesAbsolute(read->level, path);
            return PreparedLevel(std::move(read->level));
        });
    if (prepared)
        return std::move(*prepared);
    reportFailure(&editor_.window, tr("%1 could not be opened.").arg(name), prepared.error());
    return std::nullopt;
}

bool LevelFiles::openTab(const QString& path, const Origin& origin) {
    std::optional<PreparedLevel> prepared = load(path, origin.name);
    if (!prepared)
        return false;
    LevelTab& tab = tabToFill();
    tab.show(std::move(*prepared), origin);
    recallSource(editor_, tab, origin.path);
    return true;
}

LevelTab& LevelFiles::tabToFill() {
    return editor_.tab().isUnused() ? editor_.tab() : editor_.addTab();
}

LevelTab* LevelFiles::tabOf(const QString& path) const {
    const auto found = std::ranges::find_if(editor_.tabs(), [file = QFileInfo(path)](const auto& tab) {
        return file.exists() && QFileInfo(tab->file.origin().path) == file;
    });
    return found == editor_.tabs().end() ? nullptr : found->get();
}

bool LevelFiles::saveTo(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const std::optional<Error> artFailure = bringArtAlong(editor_, path);
    const Result<QStringList> written =
        artFailure ? *artFailure
                   : writeOpenLevel(editor_.window, editor_.document(), tr("Saving %1…").arg(name), path);
    if (!written) {
        reportFailure(&editor_.window,
                      tr("%1 could not be saved. Your work is still here, and any earlier file is as it was.")
                          .arg(name),
                      written.error());
        return false;
    }
    editor_.file().setOrigin(Origin::of(path));
    editor_.document().undoStack().setClean();
    remember(path);
    rememberSource(editor_, path);
    editor_.tab().exporter.afterSave();
    return true;
}

void LevelFiles::remember(const QString& path) {
    QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) + recent();
    paths.removeDuplicates();
    editor_.settings.setValue("recent", paths.mid(0, mostRecentFiles));
}

} // namespace carom::editor
