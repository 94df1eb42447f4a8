#include "formats/doom/episode.h"

#include "formats/base/errors.h"
#include "formats/campaign/campaign_files.h"
#include "formats/reading/level_builder.h"

#include <QRegularExpression>

namespace carom::doom {
namespace {

/// Such as "E2M". Empty for a map that is named in another way.
QString episodeOf(const QString& map) {
    static const QRegularExpression pattern(R"(^E\dM(?=\d$))");
    return pattern.match(map).captured();
}

/// Empty at the end. `maps` are sorted.
QString mapAfter(const QString& map, bool isSecret, const QStringList& maps, WadGame game) {
    QString next = maps.value(maps.indexOf(map) + 1);
    if (const QString episode = episodeOf(map); !episode.isEmpty()) {
        // By episode, where its secret map leads back to.
        const QString back =
            QString(game == WadGame::Heretic ? "75554" : "46737").mid(episode[1].digitValue() - 1, 1);
        next = isSecret            ? episode + '9'
               : map.endsWith('8') ? QString()
               : map.endsWith('9') ? episode + back
                                   : next;
    } else if (game == WadGame::Doom && isSecret && (map == "MAP15" || map == "MAP31")) {
        next = map == "MAP15" ? "MAP31" : "MAP32";
    } else if (game == WadGame::Doom && (map == "MAP30" || map == "MAP31" || map == "MAP32")) {
        next = map == "MAP30" ? "" : "MAP16";
    }
    return maps.contains(next) ? next : isSecret ? mapAfter(map, false, maps, game) : QString();
}

} // namespace

Imported importEpisode(const QString& path, const QStringList& allMaps, const ReadOptions& options) {
    const QString chosen = options.map.isEmpty() ? allMaps.first() : options.map.toUpper();
    QStringList maps;
    std::ranges::copy_if(allMaps, std::back_inserter(maps),
                         [&](const QString& map) { return episodeOf(map) == episodeOf(chosen); });
    maps.sort();
    if (std::cmp_greater(maps.size(), limits::levels))
        refuse(ErrorCode::OverLimit, CAROM_TEXT("core", "There are more levels than the limit of %1."),
               limits::levels);
    Campaign campaign{(options.map.isEmpty() ? maps.first() : chosen).toStdString()};
    Imported first;
    QStringList notes;
    for (const QString& map : std::as_const(maps)) {
        const double share = 1 / static_cast<double>(maps.size());
        const double done = share * static_cast<double>(campaign.levels.size());
        ReadOptions own = options;
        own.map = map;
        own.asCampaign = false;
        own.progress = partOfProgress(options.progress, done, done + share);
        Result<Imported> read = readLevelFile(path, own);
        if (!read && read.error().code == ErrorCode::Cancelled)
            throw Refusal(read.error());
        for (Zone& zone : read ? std::span(read->level.zones) : std::span<Zone>()) {
            if (zone.exit)
                zone.leadsTo =
                    mapAfter(map, zone.name == secretExitName, maps, read->plan.game.value_or(WadGame::Doom))
                        .toStdString();
        }
        setLevel(campaign.levels.emplace_back(CampaignLevel{.name = map.toStdString(), .fresh = true}),
                 read ? Result(std::move(read->level)) : read.error());
        for (const QString& text : read ? read->notes : QStringList())
            notes << note(CAROM_TEXT("core", "%1: %2"), map, text);
        if (read && map.toStdString() == campaign.start)
            first = std::move(*read);
    }
    Imported imported = importedCampaign(std::move(campaign));
    imported.notes << notes;
    imported.choices = first.choices;
    imported.sources = first.sources;
    imported.plan = first.plan;
    imported.obstacle = imported.obstacle ? imported.obstacle : first.obstacle;
    return imported;
}

} // namespace carom::doom
