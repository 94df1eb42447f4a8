#pragma once

// What the designer does on a campaign's map. Each is one undo step there.

#include "document/campaign/campaign_document.h"

namespace carom::editor {

/// A marker or a zone that ends its level.
struct LevelExit {
    std::size_t level = 0;
    ThingRef thing;
    Vec2 position; ///< In its level.
    std::string leadsTo;
    std::string arrivesAt;
};
std::vector<LevelExit> exitsOf(const Level& own, std::size_t level = 0);

/// With what the campaign's levels share, and the frame of `model`. It is the last in the list.
void addNewLevel(CampaignDocument& document, std::size_t model, std::optional<Vec2> position);
/// `file` is absolute.
void addLevelFile(CampaignDocument& document, const QString& file);
/// Its file stays. It is not the only level.
void removeLevel(CampaignDocument& document, std::size_t level);
/// Mends the exits that name it. Returns why that cannot be its name, or nothing.
QString renameLevel(CampaignDocument& document, std::size_t level, const QString& name);
void changeLevel(CampaignDocument& document, const QString& step, std::size_t level,
                 const std::function<void(CampaignLevel&)>& change);

/// Where a link ends: at a marker, at the level's start, or in a level that has none at a new marker.
struct Arrival {
    std::size_t level = 0;
    ThingId marker = 0;
    Vec2 position;
};
/// With no arrival, the exit ends the campaign.
void linkExit(CampaignDocument& document, const LevelExit& exit, const std::optional<Arrival>& arrival);
void linkToNewLevel(CampaignDocument& document, const LevelExit& exit, std::optional<Vec2> position);

} // namespace carom::editor
