#pragma once

#include "checks/campaign/pilot.h"

namespace carom::proof {

/// The leaks and softlocks of a campaign, and the doubts about them. Each names its level.
struct CampaignTraps {
    std::vector<Problem> problems;
    std::optional<bool> sealed = true;
};

/// Those that lie within one stay in a level, played from the campaign's start. Without `softlocks`, only
/// leaks.
CampaignTraps trapsWithinLevels(Tour& tour, const JunctureGraph& graph, Pilot& pilot, bool softlocks);
/// The steps from one level to another after which the campaign, which can be finished, no longer can.
std::vector<Problem> trapsBetweenLevels(Tour& tour, const JunctureGraph& graph, Pilot& pilot);

} // namespace carom::proof
