#include "window/campaign/campaign_session.h"

#include "formats/base/files.h"
#include "formats/campaign/campaign_files.h"
#include "window/files/importer.h"
#include "window/files/level_files.h"

#include <carom/pace.h>

namespace carom::editor {

CampaignSession::CampaignSession(Editor& editor, LevelTab& mapTab, Campaign list)
    : tab(mapTab), document(std::move(list), mapTab.file.origin().path, mapTab.document), editor_(editor) {
    const auto watch = [this](LevelTab& any) {
        connect(&any.playtest, &Playtest::leftLevel, this, [this, &any] {
            if (any.document.campaign() == &document)
                followPlaytest(any);
        });
    };
    for (const auto& any : editor.tabs())
        watch(*any);
    connect(&editor, &Editor::tabAdded, this, watch);
    connect(&editor, &Editor::tabClosing, this, [this](LevelTab& closing) {
        if (&closing != &tab && closing.document.campaign() == &document)
            document.detach(closing.document);
    });
    connect(&document, &CampaignDocument::changed, this, [this] {
        followList();
        tab.recovery.schedule();
        emit tab.changed();
    });
    connect(&map, &CampaignMap::openWanted, this, &CampaignSession::openLevel);
    connect(&map, &CampaignMap::chosenChanged, &tab, &LevelTab::changed);
    tab.canvas.setFocusProxy(&map);
    followList();
    form->refresh();
}

CampaignSession::~CampaignSession() {
    delete form;
    document.disconnect();
}

QString CampaignSession::fileOf(const std::string& path) const {
    return levelPathOf({.path = path}, document.path());
}

std::optional<std::size_t> CampaignSession::levelIn(const QString& file) const {
    const QFileInfo wanted(file);
    for (std::size_t level = 0; level < document.atlas().size() && !file.isEmpty(); ++level) {
        const QFileInfo own(fileOf(document.atlas()[level].path));
        if (own.fileName() == wanted.fileName() &&
            (own.filePath() == file || isSameFile(own.filePath(), file)))
            return level;
    }
    return std::nullopt;
}

std::vector<LevelTab*> CampaignSession::levelTabs() const {
    std::vector<LevelTab*> own;
    for (const auto& any : editor_.tabs()) {
        if (any && any.get() != &tab && any->document.campaign() == &document)
            own.push_back(any.get());
    }
    return own;
}

LevelTab* CampaignSession::tabOf(std::size_t level) const {
    for (LevelTab* own : levelTabs()) {
        if (document.indexOf(own->document) == document.indexOf(document.atlas()[level].path))
            return own;
    }
    return nullptr;
}

LevelTab* CampaignSession::openLevel(std::size_t level) {
    if (!document.atlas()[level].level)
        document.catchUp();
    if (const CampaignLevel& entry = document.atlas()[level]; !entry.level) {
        editor_.notices().remark(translated(entry.fault.value_or(Error{})));
        return nullptr;
    }
    LevelTab* own = tabOf(level);
    if (own) {
        editor_.setCurrent(*own);
    } else {
        own = &editor_.addTab();
        fill(*own, level);
    }
    if (own == guest_)
        guest_.clear();
    map.choose(level);
    return own;
}

void CampaignSession::fill(LevelTab& levelTab, std::size_t level) {
    const std::string path = document.atlas()[level].path;
    Origin origin = Origin::of(fileOf(path));
    origin.stamp = document.knownStampOf(path);
    const bool isUnsaved = document.isUnsaved(path);
    levelTab.show(PreparedLevel(document.copyOf(path).inFileOrder()), origin);
    if (isUnsaved)
        levelTab.document.undoStack().resetClean();
    document.attach(levelTab.document, path, origin.stamp);
    recallSource(editor_, levelTab, origin.path);
    levelTab.canvas.fitLevel();
}

/// A tab whose file joins the list becomes the campaign's, and one whose file leaves it stands alone.
void CampaignSession::followList() {
    std::set<std::string> paths;
    for (const CampaignLevel& entry : document.campaign().levels)
        paths.insert(entry.path);
    if (std::exchange(paths_, paths) == paths)
        return;
    for (const auto& any : editor_.tabs()) {
        Document& own = any->document;
        if (own.campaign() == &document && any.get() != &tab && !document.indexOf(own))
            document.detach(own);
        else if (const auto level = own.campaign() ? std::nullopt : levelIn(any->file.origin().path))
            document.attach(own, std::string(document.atlas()[*level].path), any->file.origin().stamp);
    }
}

void CampaignSession::followPlaytest(LevelTab& from) {
    const std::size_t level = from.playtest.game().level();
    const bool isInFirstPerson = from.views.isInFirstPerson();
    const std::shared_ptr<Playtest::Baton> baton = from.playtest.handOver();
    if (!document.atlas()[level].level)
        return from.notices.remark(tr("The level “%1” could not be read.")
                                       .arg(QString::fromStdString(document.atlas()[level].name)));
    LevelTab* to = tabOf(level);
    if (!to) {
        const bool isFree =
            guest_ && guest_->document.campaign() == &document && guest_->document.undoStack().count() == 0;
        to = guest_ = isFree ? guest_.data() : &editor_.addTab();
        if (isFree)
            document.detach(to->document);
        fill(*to, level);
    }
    editor_.setCurrent(*to);
    to->toolbox.choose("select");
    // A view that loses the focus lets go of the keys, so the focus moves first.
    to->views.setInFirstPerson(isInFirstPerson);
    to->playtest.takeOver(std::move(*baton));
    map.choose(level);
}

bool CampaignSession::mayOverwrite(const std::vector<CampaignDocument::Unsaved>& levels) {
    QStringList changed(document.hasUnsavedList() && tab.file.hasChangedOnDisk() ? 1 : 0,
                        tab.file.origin().name);
    for (const CampaignDocument::Unsaved& level : levels) {
        if (document.hasChangedOnDisk(level.path))
            changed << QString::fromStdString(level.path);
    }
    return changed.empty() ||
           ask(&editor_.window,
               LevelFiles::tr("Another program has changed %1.").arg(changed.mid(0, 10).join(", ")),
               LevelFiles::tr("Saving over it would lose those changes."),
               {{LevelFiles::tr("Cancel"), QMessageBox::RejectRole},
                {LevelFiles::tr("&Overwrite"), QMessageBox::DestructiveRole}}) ==
               QMessageBox::DestructiveRole;
}

/// It is an undo step, since the earlier ones know the levels by their old paths.
void CampaignSession::moveLevels(Moves moves) {
    Campaign list = document.campaign();
    for (CampaignLevel& entry : list.levels) {
        const std::string old = entry.path;
        if (moves.contains(old)) {
            entry.path = moves[old];
        } else if (entry.level && document.knownStampOf(old).isEmpty() && !QFileInfo::exists(fileOf(old)) &&
                   old.starts_with(QFileInfo(document.path()).completeBaseName().toStdString() + '/')) {
            entry.path.clear();
            // The old paths of the others stay taken.
            Campaign taken = list;
            for (const auto& [from, to] : moves)
                taken.levels.push_back({.path = from});
            entry.path = unusedLevelPath(taken, QString::fromStdString(entry.name), document.path());
            if (entry.path != old)
                moves[old] = entry.path;
        }
    }
    if (moves.empty())
        return;
    document.edit(tr("Rename a Level's File"), std::move(list), [this, moves](bool isDone) {
        for (const auto& [from, to] : moves)
            isDone ? moveLevel(from, to) : moveLevel(to, from);
    });
}

/// The level is unsaved at its new path. Its tab joins the campaign again once the list has that path.
void CampaignSession::moveLevel(const std::string& from, const std::string& to) {
    const std::optional<std::size_t> level = document.indexOf(from);
    if (!level || !document.atlas()[*level].level)
        return;
    if (LevelTab* own = tabOf(*level)) {
        document.detach(own->document);
        own->file.setOrigin(Origin::of(fileOf(to)));
        own->document.undoStack().resetClean();
    }
    document.hold(to, document.copyOf(from).inFileOrder());
}

bool CampaignSession::save(Moves moves) {
    document.catchUp();
    moveLevels(std::move(moves));
    const std::vector<CampaignDocument::Unsaved> levels = document.unsavedLevels();
    if (!mayOverwrite(levels))
        return false;
    const Campaign list = document.campaign();
    const bool savesList = document.hasUnsavedList() || !QFileInfo::exists(document.path());
    std::size_t done = 0;
    // The list comes last, so that it never names a level that is in no file.
    const Result<bool> saved = resultWithProgress(
        &editor_.window, LevelFiles::tr("Saving %1…").arg(tab.file.origin().name),
        [&](const Progress& progress) -> Result<bool> {
            for (; done < levels.size(); ++done) {
                if (!progress(static_cast<double>(done) / static_cast<double>(levels.size())))
                    return cancellation();
                if (const Result<QStringList> written =
                        writeCampaignLevel(levels[done].inFileOrder(), fileOf(levels[done].path));
                    !written)
                    return written.error();
            }
            const std::optional<Error> failure =
                savesList ? writeAtomically(document.path(), campaignText(list)) : std::nullopt;
            return failure ? Result<bool>(*failure) : true;
        });
    for (const CampaignDocument::Unsaved& level : std::span(levels).first(done)) {
        document.markSaved(level);
        if (LevelTab* own = tabOf(document.indexOf(level.path).value_or(0))) {
            own->file.setOrigin(Origin::of(fileOf(level.path)));
            own->exporter.afterSave();
        }
    }
    if (!saved) {
        reportFailure(&editor_.window,
                      tr("Not all of %1 could be saved. Your work is still here, and each file is whole.")
                          .arg(tab.file.origin().name),
                      saved.error());
        return false;
    }
    if (savesList)
        tab.file.setOrigin(Origin::of(document.path()));
    document.markSaved(list);
    tab.exporter.afterSave();
    return true;
}

CampaignSession* sessionOf(const Editor& editor, const LevelTab& tab) {
    for (const auto& any : editor.tabs()) {
        if (any->campaign && &any->campaign->document == tab.document.campaign())
            return any->campaign.get();
    }
    return nullptr;
}

} // namespace carom::editor
