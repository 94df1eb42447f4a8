#pragma once

// A campaign's file, and those of its levels.

#include "formats/formats.h"

#include <QDir>

namespace carom {

/// Without its levels.
Result<Campaign> readCampaignList(const QString& path);
/// The absolute path of a level's file.
QString levelPathOf(const CampaignLevel& entry, const QString& campaignPath);
/// Gives the entry its level, with the paths of its images absolute, or else its fault.
void readCampaignLevel(CampaignLevel& entry, const QString& campaignPath, const Progress& progress = {});
/// Makes its folder, if need be. The paths of its images are absolute.
Result<QStringList> writeCampaignLevel(Level level, const QString& file, const Progress& progress = {});

/// A path for a new level of that name, in a folder named after the campaign. No file has it, and no level.
std::string unusedLevelPath(const Campaign& campaign, const QString& name, const QString& campaignPath);

/// The campaign with its first level, and a note on each level that could not be read.
Imported importedCampaign(Campaign campaign);

} // namespace carom
