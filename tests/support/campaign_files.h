#pragma once

#include "support/campaigns.h"

#include <carom/level_file.h>

#include <QDir>

namespace carom::generated {

/// A key lies in the west room, whose edge is open to the east room. The exit there, behind the key's door,
/// leads to the tower, which ends it.
inline Campaign threeRooms() {
    const Player walker{.radius = 12};
    Campaign campaign;
    addLevel(campaign, "west", tiled({"#######", "#k    #", "#  @   ", "#     #", "#######"}, walker),
             Vec2{});
    addLevel(campaign, "east", tiled({"#######", "#  ####", "    DE#", "#  ####", "#######"}, walker),
             Vec2{224, 0});
    addLevel(campaign, "tower", tiled({"#######", "#     #", "#@   E#", "#     #", "#######"}, walker));
    editLevel(campaign, "east", [](Level& level) { level.markers.back().leadsTo = "tower"; });
    return campaign;
}

/// Writes `game.campaign` and its levels into the folder, and returns its path.
inline QString written(const Campaign& campaign, const QDir& folder) {
    const auto write = [&](const std::string& name, const std::string& text) {
        QFile file(folder.filePath(QString::fromStdString(name)));
        if (!file.open(QIODevice::WriteOnly) || file.write(text.c_str()) != std::ssize(text))
            qFatal("%s cannot be written", name.c_str());
    };
    for (const CampaignLevel& entry : campaign.levels)
        write(entry.path, levelText(*entry.level));
    write("game.campaign", campaignText(campaign));
    return folder.filePath("game.campaign");
}

} // namespace carom::generated
