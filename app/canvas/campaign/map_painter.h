#pragma once

#include "canvas/campaign/level_pictures.h"
#include "canvas/paint/sketch.h"
#include "document/campaign/map_edits.h"
#include "document/campaign/map_layout.h"

namespace carom::editor {

/// All that the map of a campaign shows.
struct MapScene {
    const CampaignDocument& document;
    const MapLayout& layout;
    const std::vector<LevelExit>& exits;
    const CheckReport* report = nullptr;
    std::size_t chosen = 0;
    std::optional<Segment> newLink; ///< That is being dragged.
};

/// Exits have knobs, and can be dragged from, only while their level is this wide.
inline constexpr double leastPixelsForKnobs = 48;

void paintCampaignMap(Sketch& sketch, const MapScene& scene, LevelPictures& pictures);
/// A line each on when the level opens up, with what, and what it gives.
QStringList linesOnAccess(const LevelAccess& access);

} // namespace carom::editor
