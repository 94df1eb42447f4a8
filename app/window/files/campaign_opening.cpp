// The part of LevelFiles that opens and makes campaigns.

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

bool LevelFiles::openCampaign(const QString& listPath, const Origin& origin) {
    Result<Campaign> list = readCampaignList(listPath);
    if (!list) {
        reportFailure(&editor_.window, tr("%1 could not be opened.").arg(origin.name), list.error());
        return false;
    }
    LevelTab& tab = tabToFill();
    tab.show(PreparedLevel(blankLevel()), origin);
    tab.toolbox.choose("select");
    tab.campaign = std::make_unique<CampaignSession>(editor_, tab, std::move(*list));
    followSourceOf(*tab.campaign, editor_);
    emit editor_.campaignOpened(*tab.campaign);
    emit tab.changed();
    return true;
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
    const Result<QStringList> written = resultWithProgress(
        &editor_.window, tr("Saving %1…").arg(QFileInfo(path).fileName()), [&](const Progress& progress) {
            return writeLevelFile(read->level, path, {.progress = progress, .campaign = &*read->campaign});
        });
    if (!written)
        reportFailure(&editor_.window, tr("%1 could not be saved.").arg(QFileInfo(path).fileName()),
                      written.error());
    if (!written || !open(path))
        return false;
    keepLastImport(editor_, path, *read);
    if (!read->notes.empty())
        editor_.notices().tip(read->notes.mid(0, 3).join('\n'));
    return true;
}

} // namespace carom::editor
