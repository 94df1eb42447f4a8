#include "level/faults.h"

#include "level/json/shape.h"
#include "level/placed_error.h"

#include <algorithm>
#include <set>

namespace carom {

namespace {

std::optional<Error> checkLifts(const Level& level) {
    std::vector<ThingId> ids(level.floors.size());
    std::ranges::transform(level.floors, ids.begin(), &Floor::id);
    std::ranges::sort(ids);
    for (std::size_t mover = 0; mover < level.movers.size(); ++mover) {
        for (const ThingId floor : level.movers[mover].floors) {
            if (floor == 0 || !std::ranges::binary_search(ids, floor))
                return placedAt<Mover>(mover, "floors",
                                       json::invalid(CAROM_TEXT("core", "There is none with the id %1."),
                                                     {std::to_string(floor)}));
        }
    }
    return {};
}

} // namespace

std::optional<Error> checkMovers(const Level& level) {
    if (level.movers.empty())
        return {};
    std::vector<WallId> ids(level.walls.size());
    std::ranges::transform(level.walls, ids.begin(), &Wall::id);
    std::ranges::sort(ids);
    std::vector<std::size_t> owners(ids.size()); // Each wall's mover, counted from 1.
    for (std::size_t mover = 0; mover < level.movers.size(); ++mover) {
        const std::vector<WallId>& walls = level.movers[mover].walls;
        for (std::size_t i = 0; i < walls.size(); ++i) {
            const auto refusal = [&](const char* pattern, std::size_t other) {
                return placedAt<Mover>(
                    mover, ("walls[" + std::to_string(i) + ']').c_str(),
                    json::invalid(pattern, {std::to_string(walls[i]), std::to_string(other)}));
            };
            const auto found = std::ranges::lower_bound(ids, walls[i]);
            if (found == ids.end() || *found != walls[i])
                return refusal(CAROM_TEXT("core", "There is no wall %1."), 0);
            if (const std::size_t owner = std::exchange(owners[found - ids.begin()], mover + 1); owner != 0)
                return refusal(
                    CAROM_TEXT("core", "Wall %1 is in movers[%2] already, and can have only one mover."),
                    owner - 1);
        }
    }
    return checkLifts(level);
}

std::optional<Error> faultOfPlayer(const Player& player) {
    const auto refusal = [](const char* key, const char* pattern, double value, double most) {
        return placedAt<Player>(0, key, json::invalid(pattern, {numberText(value), numberText(most)}));
    };
    if (const Vec2 size = player.size.value_or(Vec2{});
        player.size && 2 * player.corner > std::min(size.x, size.y))
        return refusal(
            "corner",
            CAROM_TEXT("core", "A corner radius of %1 is too large for the box, which has room for %2."),
            player.corner, std::min(size.x, size.y) / 2);
    if (player.dash > limits::speed * player.dashSeconds)
        return refusal("dash", CAROM_TEXT("core", "The speed %1 is past the limit of %2 units a second."),
                       player.dash / player.dashSeconds, limits::speed);
    return {};
}

std::optional<Error> checkEnemyCount(std::size_t enemies) {
    if (enemies <= limits::enemies)
        return {};
    return json::overLimit(CAROM_TEXT("core", "There are more enemies than the limit of %1."),
                           {std::to_string(limits::enemies)});
}

std::optional<Error> checkPasses(const std::vector<Wall>& walls, const std::vector<Wall>& more) {
    std::set<std::string_view> names(standardPasses.begin(), standardPasses.end());
    for (const std::vector<Wall>* list : {&walls, &more}) {
        for (const Wall& wall : *list) {
            if (wall.passes.empty())
                continue;
            names.insert(wall.passes.all().begin(), wall.passes.all().end());
            if (names.size() > standardPasses.size() + limits::ownPasses)
                return json::overLimit(
                    CAROM_TEXT(
                        "core",
                        "The walls' \"passes\" have more names of the game's own than the limit of %1."),
                    {std::to_string(limits::ownPasses)});
        }
    }
    return {};
}

} // namespace carom
