#include "document/enemies.h"

#include "document/campaign/campaign_document.h"

namespace carom::editor {

const Marker* selectedEnemy(const Document& document) {
    const std::vector<ThingId>& ids = document.selection().of(kindOf<Marker>());
    const Marker* marker = ids.size() == 1 && document.selection().count() == 1
                               ? document.content().find<Marker>(ids[0])
                               : nullptr;
    return marker && marker->enemy ? marker : nullptr;
}

bool hasEnemies(const Document& document) {
    const auto hasAny = [](const Level& level) { return std::ranges::any_of(level.markers, &Marker::enemy); };
    const CampaignDocument* campaign = document.campaign();
    if (!campaign || !campaign->isMap(document))
        return hasAny(document.level());
    return std::ranges::any_of(campaign->campaign().levels, [&](const CampaignLevel& entry) {
        return entry.level && hasAny(*entry.level);
    });
}

Vec2 positionOfEnemy(const Level& level, const Game& game, const Marker& marker) {
    const auto index = std::count_if(level.markers.data(), &marker, std::mem_fn(&Marker::enemy));
    const std::vector<EnemyState>& enemies = game.situation().enemies;
    return index < std::ssize(enemies) ? enemies[index].position : marker.position;
}

std::vector<Vec2> patrolPointsOf(const Marker& marker) {
    std::vector<Vec2> points{marker.position};
    points.insert(points.end(), marker.enemyPatrol.begin(), marker.enemyPatrol.end());
    return points;
}

} // namespace carom::editor
