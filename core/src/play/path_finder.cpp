#include "paths/mover_filter.h"
#include "play/stage.h"
#include "play/teleporter_search.h"

#include <carom/level_file.h>

namespace carom {
namespace {

/// About as many as a level of 300,000 loose walls has. Joined walls have fewer.
constexpr std::size_t mostPortalsInASearch = 300'000;

bool isRadius(double radius) {
    return radius >= 0 && radius <= limits::coordinate;
}

/// As teleporters and restart zones, whichever way their rules are spelled.
std::vector<Zone> zonesThatRemovePlayer(const Game& game) {
    const Stage& stage = stageOf(game);
    std::vector<Zone> found;
    for (std::size_t index = 0; index < stage.zones.size(); ++index) {
        const ThingIndex thing = stage.rules.thingOfZone(index);
        if (const Effect* removal =
                removalBy(stage.rules, thing, game.bodies().player.value_or(Player{}).health))
            found.push_back({.points = stage.zones[index].points, .teleport = removal->point});
    }
    return found;
}

} // namespace

struct PathFinder::Parts {
    Parts(const World& walls, BodyType body, WallFilter filter)
        : world(walls), isPlayer(body == BodyType::Player), navigator(body, std::move(filter)) {}

    /// Catches up with edits, and with the game's movers.
    void follow() {
        if (!game)
            return navigator.follow(gridOf(world), nullptr, {});
        const Stage& now = stageOf(*game);
        navigator.follow(gridOf(solidWorldOf(*game)), now.sharedMovers(), game->situation().movers);
        if (isPlayer && stage.get() != &now) {
            stage = now.shared_from_this();
            teleporters.setZones(zonesThatRemovePlayer(*game));
        }
    }

    const World& world;
    const Game* game = nullptr;
    bool isPlayer;
    Navigator navigator;
    std::shared_ptr<const Stage> stage; ///< Whose zones `teleporters` has.
    TeleporterSearch teleporters{navigator};
};

PathFinder::PathFinder(const World& world, std::string_view body, WallFilter filter)
    : parts_(std::make_unique<Parts>(world, bodyTypeNamed(body), std::move(filter))) {}

PathFinder::PathFinder(const Game& game, std::string_view body, WallFilter filter)
    : PathFinder(game.world(), body, std::move(filter)) {
    parts_->game = &game;
}

PathFinder::PathFinder(PathFinder&& other) noexcept = default;
PathFinder& PathFinder::operator=(PathFinder&& other) noexcept = default;
PathFinder::~PathFinder() = default;

Path PathFinder::find(Vec2 start, Vec2 goal, double radius) {
    if (!limits::allows(start) || !limits::allows(goal) || !isRadius(radius))
        return {Path::Outcome::Invalid};
    parts_->follow();
    return parts_->teleporters.find(start, goal, bodyRadius(radius), mostPortalsInASearch);
}

void PathFinder::prepare(Vec2 corner, Vec2 opposite, double radius) {
    if (!isRadius(radius))
        return;
    parts_->follow();
    parts_->navigator.routerFor(bodyRadius(radius)).prepare(Box::spanning(corner, opposite));
}

WallFilter withoutDoors(const Level& level) {
    return withoutMovers(level, isDoor);
}

} // namespace carom
