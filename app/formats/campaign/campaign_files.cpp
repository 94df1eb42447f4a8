#include "formats/campaign/campaign_files.h"

#include "formats/base/errors.h"
#include "formats/base/files.h"
#include "formats/base/image_paths.h"
#include "formats/format.h"
#include "formats/writing/values.h"

#include <carom/pace.h>

#include <QRegularExpression>

namespace carom {
namespace {

Result<Campaign> campaignIn(const QByteArray& bytes) {
    return parseCampaign({bytes.data(), static_cast<std::size_t>(bytes.size())});
}

/// The progress of the work on one of `count` levels.
Progress progressOfLevel(const Progress& whole, std::size_t done, std::size_t count) {
    return [=](double share) {
        return !whole || whole((static_cast<double>(done) + share) / static_cast<double>(count));
    };
}

Imported readCampaign(const QByteArray& bytes, const QString& path, const ReadOptions& options) {
    Campaign campaign = valueOrRefuse(campaignIn(bytes));
    QStringList names;
    for (const CampaignLevel& entry : campaign.levels)
        names << QString::fromStdString(entry.name);
    if (!options.map.isEmpty() && !options.asCampaign) {
        const qsizetype chosen = names.indexOf(options.map);
        if (chosen < 0)
            refuseUnknownMap(options.map, names);
        const QString file = levelPathOf(campaign.levels[chosen], path);
        ReadOptions alone = options;
        alone.map.clear();
        Imported imported = valueOrRefuse(readLevelFile(file, alone));
        keepImages(imported.level, file, path);
        return imported;
    }
    Pace pace(options.progress);
    for (std::size_t done = 0; CampaignLevel & entry : campaign.levels) {
        readCampaignLevel(entry, path, progressOfLevel(options.progress, done++, campaign.levels.size()));
        pace.report(static_cast<double>(done) / static_cast<double>(campaign.levels.size()));
    }
    Imported imported = importedCampaign(std::move(campaign));
    imported.isOwn = true;
    makeImagesRelative(imported.level, path);
    return imported;
}

/// The levels go to their files first, so that the campaign never names one that is not there. They replace
/// only the files of a campaign that is replaced.
QStringList writeCampaign(const Level& level, QIODevice& device, const WriteOptions& options) {
    const QString path = QDir(options.folder).filePath(options.name + ".campaign");
    Campaign campaign = options.campaign ? *options.campaign : Campaign{options.name.toStdString()};
    if (!options.campaign) {
        Level only = level;
        makeImagesAbsolute(only, path);
        campaign.levels.push_back(
            {.name = campaign.start, .level = std::make_shared<const Level>(std::move(only))});
    }
    const Result<Campaign> replaced = readCampaignList(path);
    for (CampaignLevel& entry : campaign.levels) {
        const std::optional<std::size_t> old = replaced ? replaced->find(entry.name) : std::nullopt;
        entry.path = old ? replaced->levels[*old].path : std::string();
    }
    QStringList notes;
    for (std::size_t done = 0; CampaignLevel & entry : campaign.levels) {
        const Progress progress = progressOfLevel(options.progress, done++, campaign.levels.size());
        if (entry.path.empty())
            entry.path = unusedLevelPath(campaign, QString::fromStdString(entry.name), path);
        if (!entry.level)
            continue;
        notes << valueOrRefuse(writeCampaignLevel(*entry.level, levelPathOf(entry, path), progress));
    }
    put(device, campaignText(campaign));
    return notes;
}

} // namespace

Result<Campaign> readCampaignList(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    Result<Campaign> campaign = bytes ? campaignIn(*bytes) : bytes.error();
    return campaign ? campaign : inFile(path, campaign.error());
}

QString levelPathOf(const CampaignLevel& entry, const QString& campaignPath) {
    return QDir::cleanPath(
        QFileInfo(campaignPath).absoluteDir().absoluteFilePath(QString::fromStdString(entry.path)));
}

void readCampaignLevel(CampaignLevel& entry, const QString& campaignPath, const Progress& progress) {
    const QString file = levelPathOf(entry, campaignPath);
    const Result<QByteArray> bytes = readFile(file);
    Result<Level> level = bytes
                              ? parseLevel({bytes->data(), static_cast<std::size_t>(bytes->size())}, progress)
                              : bytes.error();
    if (level)
        makeImagesAbsolute(*level, file);
    setLevel(entry, level ? std::move(level) : inFile(file, level.error()));
}

Result<QStringList> writeCampaignLevel(Level level, const QString& file, const Progress& progress) {
    QFileInfo(file).dir().mkpath(".");
    makeImagesRelative(level, file);
    return writeLevelFile(level, file, {.progress = progress});
}

std::string unusedLevelPath(const Campaign& campaign, const QString& name, const QString& campaignPath) {
    constexpr qsizetype longestStem = 60;
    static const QRegularExpression unsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem =
        QFileInfo(campaignPath).completeBaseName() + '/' + name.left(longestStem).replace(unsafe, "-");
    for (int number = 1;; ++number) {
        const QString path = stem + (number == 1 ? QString() : '-' + QString::number(number)) + ".carom";
        // Some file systems take capitals and small letters for the same.
        const auto hasIt = [&](const CampaignLevel& entry) {
            return path.compare(QString::fromStdString(entry.path), Qt::CaseInsensitive) == 0;
        };
        if (!QFileInfo(campaignPath).dir().exists(path) && std::ranges::none_of(campaign.levels, hasIt))
            return path.toStdString();
    }
}

Imported importedCampaign(Campaign campaign) {
    Imported imported;
    for (const CampaignLevel& entry : campaign.levels) {
        imported.choices.maps << QString::fromStdString(entry.name);
        if (entry.fault)
            imported.notes << note(CAROM_TEXT("core", "The level “%1” could not be read. %2"), entry.name,
                                   translated(*entry.fault));
        if (entry.name == campaign.start && entry.level)
            imported.level = *entry.level;
        else if (entry.name == campaign.start)
            imported.obstacle = entry.fault;
    }
    imported.campaign = std::move(campaign);
    return imported;
}

Format campaignFormat() {
    return {.name = CAROM_TEXT("core", "Carom campaign"),
            .extensions = {"campaign"},
            .read = readCampaign,
            .write = writeCampaign,
            .keepsGroups = true,
            .holdsCampaigns = true};
}

} // namespace carom
