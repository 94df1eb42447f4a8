// The part of CampaignDocument that knows what the levels' files hold.

#include "document/campaign/campaign_document.h"
#include "document/file_watch.h"
#include "formats/campaign/campaign_files.h"

#include <QDeadlineTimer>

namespace carom::editor {

bool CampaignDocument::isReading() const {
    return std::ranges::any_of(list_.levels,
                               [this](const CampaignLevel& entry) { return !files_.at(entry.path).stamp; });
}

void CampaignDocument::catchUp() {
    if (!isReading() && !pause_.isActive() && !follower_.isBusy())
        return;
    for (const CampaignLevel& entry : list_.levels) {
        if (!files_[entry.path].stamp)
            files_[entry.path] = read(entry, path_, {});
    }
    followDocuments();
}

CampaignDocument::LevelFile CampaignDocument::read(CampaignLevel entry, const QString& campaignPath,
                                                   const Progress& progress) {
    LevelFile file{.stamp = Origin::of(levelPathOf(entry, campaignPath)).stamp};
    readCampaignLevel(entry, campaignPath, progress);
    if (entry.level)
        file.take(*entry.level);
    file.saved = file.level;
    file.fault = entry.fault;
    return file;
}

QString CampaignDocument::stampOf(const std::string& path) const {
    return Origin::of(levelPathOf({.path = path}, path_)).stamp;
}

/// Those that are open or unsaved are left alone. Each job ends after a moment, so that the map fills.
void CampaignDocument::readChangedFiles() {
    std::vector<std::pair<std::string, std::optional<QString>>> known;
    for (const CampaignLevel& entry : list_.levels) {
        if (const LevelFile& file = files_[entry.path]; !file.document && !file.isUnsaved())
            known.emplace_back(entry.path, file.stamp);
    }
    std::ranges::stable_sort(known, {}, [](const auto& file) { return file.second.has_value(); });
    reader_.start([this, known, campaignPath = path_](const Progress& progress) -> Worker::Delivery {
        const QDeadlineTimer moment(200);
        std::vector<std::pair<std::size_t, LevelFile>> found;
        for (std::size_t index = 0;
             index < known.size() && progress(0) && (found.empty() || !moment.hasExpired()); ++index) {
            const CampaignLevel entry{.path = known[index].first};
            if (known[index].second != Origin::of(levelPathOf(entry, campaignPath)).stamp)
                found.emplace_back(index, read(entry, campaignPath, progress));
        }
        return [this, known, found] {
            for (const auto& [index, fresh] : found) {
                if (LevelFile& file = files_[known[index].first];
                    !file.document && !file.isUnsaved() && file.stamp == known[index].second)
                    file = fresh;
            }
            if (found.empty())
                return;
            publish();
            readChangedFiles();
        };
    });
}

std::vector<CampaignDocument::Unsaved> CampaignDocument::unsavedLevels() const {
    std::vector<Unsaved> unsaved;
    for (const auto& [path, file] : files_) {
        if (file.level && file.isUnsaved() && indexOf(path))
            unsaved.push_back(copyOf(path));
    }
    return unsaved;
}

bool CampaignDocument::isUnsaved(const std::string& path) const {
    return files_.at(path).isUnsaved();
}

bool CampaignDocument::hasChangedOnDisk(const std::string& path) const {
    const QString stamp = stampOf(path);
    return !stamp.isEmpty() && stamp != files_.at(path).stamp;
}

void CampaignDocument::markSaved(const Unsaved& level) {
    LevelFile& file = files_[level.path];
    file.saved = level.level;
    file.stamp = stampOf(level.path);
    if (file.document)
        file.document->undoStack().setClean();
    showModified();
}

void CampaignDocument::markSaved(const Campaign& list) {
    savedText_ = campaignText(list);
    showModified();
    emit changed();
}

} // namespace carom::editor
