// The part of LevelFiles that opens, makes and moves campaigns.

#include "formats/base/files.h"
#include "formats/campaign/campaign_files.h"
#include "window/campaign/campaign_session.h"
#include "window/campaign/campaign_source.h"
#include "window/files/importer.h"
#include "window/files/level_files.h"

namespace carom::editor {

FileFilter campaignFilter() {
    return {translated("Carom campaign"), {"campaign"}};
}

Result<Campaign> LevelFiles::listAt(const QString& path, const QString& name) {
    Result<Campaign> list = readCampaignList(path);
    if (!list)
        reportFailure(&editor_.window, tr("%1 could not be opened.").arg(name), list.error());
    return list;
}

bool LevelFiles::openCampaign(const QString& listPath, const Origin& origin) {
    Result<Campaign> list = listAt(listPath, origin.name);
    if (!list)
        return false;
    showCampaign(tabToFill(), std::move(*list), origin);
    return true;
}

void LevelFiles::showCampaign(LevelTab& tab, Campaign list, const Origin& origin) {
    tab.show(PreparedLevel(blankLevel()), origin);
    tab.toolbox.choose("select");
    tab.campaign = std::make_unique<CampaignSession>(editor_, tab, std::move(list));
    followSourceOf(*tab.campaign, editor_);
    emit editor_.campaignOpened(*tab.campaign);
    emit tab.changed();
}

bool LevelFiles::writeCampaignTo(const QString& path, const Imported& whole) {
    const QString name = QFileInfo(path).fileName();
    const Result<QStringList> written =
        resultWithProgress(&editor_.window, tr("Saving %1…").arg(name), [&](const Progress& progress) {
            return writeLevelFile(
                whole.level, path,
                {.progress = progress, .campaign = whole.campaign ? &*whole.campaign : nullptr});
        });
    if (!written)
        reportFailure(&editor_.window, tr("%1 could not be saved.").arg(name), written.error());
    return static_cast<bool>(written);
}

bool LevelFiles::restoreCampaign(const RecoverySlot& slot) {
    if (!openCampaign(slot.campaignPath(), slot.origin()))
        return false;
    CampaignDocument& document = editor_.tab().campaign->document;
    for (const CampaignLevel& entry : std::vector(document.campaign().levels)) {
        if (const QString copy = slot.copyPathOf(entry.path); QFileInfo::exists(copy)) {
            Result<Imported> read = readLevelFile(copy);
            if (!read) {
                reportFailure(&editor_.window,
                              tr("%1 could not be opened.").arg(QString::fromStdString(entry.name)),
                              read.error());
                continue;
            }
            document.hold(entry.path, std::move(read->level));
        }
    }
    const Result<Campaign> saved = readCampaignList(document.path());
    document.markSaved(saved ? *saved : Campaign());
    document.catchUp();
    return true;
}

CampaignSession* LevelFiles::makeCampaign() {
    LevelTab& first = editor_.tab();
    const Origin origin = first.file.origin();
    const QFileInfo file(origin.path);
    const QString name =
        origin.path.isEmpty() ? CampaignDocument::tr("Level %1").arg(1) : file.completeBaseName();
    const QString suggested =
        (origin.path.isEmpty() ? QString() : file.path() + '/') + tr("game") + ".campaign";
    const QString path = askFileToWrite(editor_, tr("Make a Campaign"), {campaignFilter()}, {suggested}).path;
    if (path.isEmpty() || isOpenElsewhere(path))
        return nullptr;
    Campaign list{name.toStdString(), {{name.toStdString()}}};
    CampaignLevel& entry = list.levels.front();
    entry.path = origin.path.isEmpty() ? unusedLevelPath({}, name, path)
                                       : QFileInfo(path).dir().relativeFilePath(origin.path).toStdString();
    if (const QString levelPath = levelPathOf(entry, path); origin.path.isEmpty()) {
        QFileInfo(levelPath).dir().mkpath(".");
        first.setShowsStartPage(false);
        if (!saveTo(levelPath))
            return nullptr;
    }
    if (const std::optional<Error> failure = writeAtomically(path, campaignText(list))) {
        reportFailure(&editor_.window, tr("%1 could not be saved.").arg(QFileInfo(path).fileName()),
                      *failure);
        return nullptr;
    }
    return open(path) ? editor_.tab().campaign.get() : nullptr;
}

bool LevelFiles::saveCampaignAs(CampaignSession& session) {
    const Origin origin = session.tab.file.origin();
    const QString suggested = origin.hasFile() ? origin.path : QFileInfo(origin.path).fileName();
    const QString path = askFileToWrite(editor_, tr("Save As"), {campaignFilter()}, {suggested}).path;
    LevelTab& map = session.tab;
    if (tabOf(path) == &map)
        return session.save();
    session.document.catchUp();
    const Campaign campaign = session.document.campaign();
    if (path.isEmpty() || isOpenElsewhere(path) || !writeCampaignTo(path, importedCampaign(campaign)))
        return false;
    Result<Campaign> list = listAt(path, QFileInfo(path).fileName());
    if (!list)
        return false;

    // The tabs stay, with their histories, and join the copy as that opens.
    std::vector<std::pair<LevelTab*, QString>> moved;
    for (LevelTab* tab : session.levelTabs()) {
        if (const std::optional<std::size_t> level = session.document.indexOf(tab->document))
            moved.emplace_back(tab, levelPathOf(list->levels.at(*level), path));
    }
    LevelTab& current = editor_.tab();
    editor_.setCurrent(map);
    map.campaign.reset();
    for (const auto& [tab, file] : moved) {
        tab->file.setOrigin(Origin::of(file));
        tab->document.undoStack().setClean();
    }
    showCampaign(map, std::move(*list), Origin::of(path));
    editor_.setCurrent(current);
    remember(path);
    return true;
}

bool LevelFiles::saveLevelAs(CampaignSession& session, const QString& path) {
    const std::optional<std::size_t> level = session.document.indexOf(editor_.document());
    const std::optional<std::size_t> owner = session.levelIn(path);
    if (!level || (owner && owner != level)) {
        editor_.notices().remark(
            CampaignDocument::tr("%1 is in the campaign already.").arg(QFileInfo(path).fileName()));
        return false;
    }
    if (owner)
        return session.save();
    return session.save({{session.document.atlas()[*level].path,
                          QFileInfo(session.document.path()).dir().relativeFilePath(path).toStdString()}});
}

bool LevelFiles::importCampaign(const ImportSource& source) {
    const QString name = QFileInfo(source.path).fileName();
    const Result<Imported> read =
        resultWithProgress(&editor_.window, tr("Opening %1…").arg(name),
                           [&](const Progress& progress) { return readAllOf(source, progress); });
    if (!read || !read->campaign) {
        reportFailure(&editor_.window, tr("%1 could not be opened.").arg(name),
                      read ? Error{} : read.error());
        return false;
    }
    const QString path = askFileToWrite(editor_, tr("Make a Campaign"), {campaignFilter()},
                                        {QFileInfo(name).completeBaseName() + ".campaign"})
                             .path;
    if (path.isEmpty() || isOpenElsewhere(path))
        return false;
    if (!writeCampaignTo(path, *read) || !open(path))
        return false;
    keepLastImport(editor_, path, *read);
    if (!read->notes.empty())
        editor_.notices().tip(read->notes.mid(0, 3).join('\n'));
    return true;
}

} // namespace carom::editor
