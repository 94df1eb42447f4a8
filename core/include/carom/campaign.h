#pragma once

// Many levels that are played as one game.

#include <carom/level.h>

namespace carom {

struct CampaignLevel {
    std::string name; ///< Unique within its campaign.
    std::string path; ///< Relative to the campaign's file, with forward slashes.
    /// Where its origin lies among the others. Levels whose frames then touch lead into each other.
    std::optional<Vec2> position;
    std::optional<Vec2> size; ///< Of its frame. Absent: the frame is the box round its walls.
    Vec2 corner;              ///< The top left of a frame that has a size, in the level's own coordinates.
    bool fresh = false;       ///< The player enters it in full health, and with no counters.

    std::shared_ptr<const Level> level; ///< Null until it is read, and if it cannot be.
    std::optional<Error> fault;         ///< Why it could not be read.
};

struct Campaign {
    std::string start; ///< The name of the first level.
    std::vector<CampaignLevel> levels;

    /// Its place in the list.
    std::optional<std::size_t> find(std::string_view name) const;
};

/// Reads a `.campaign` file and its levels. One that is missing or damaged has its `fault`.
Result<Campaign> loadCampaign(const std::filesystem::path& file);
/// Reads the text of a `.campaign` file, and none of its levels. Hand each to `setLevel`.
Result<Campaign> parseCampaign(std::string_view text);
/// Keeps the level, with its things numbered, or else its fault.
void setLevel(CampaignLevel& entry, Result<Level> level);
std::string campaignText(const Campaign& campaign);

} // namespace carom
