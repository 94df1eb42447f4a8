#include "level/references.h"

#include "level/json/shape.h"

#include <carom/fields.h>
#include <carom/level_file.h>
#include <carom/text.h>
#include <carom/types.h>

#include <algorithm>
#include <set>

namespace carom {

namespace {

Error placedAt(std::string_view list, std::optional<std::size_t> index, const char* key, Error error) {
    error.path = std::string(list) + (index ? '[' + std::to_string(*index) + "]." : ".") + key;
    return error;
}

template <typename T>
Error placedAt(std::size_t index, const char* key, Error error) {
    const KindInfo& kind = infoOf(kindOf<T>());
    return placedAt(kind.key, kind.most > 1 ? std::optional(index) : std::nullopt, key, std::move(error));
}

/// Sorted, and without 0.
template <typename T>
Result<std::vector<ThingId>> takenIds(std::span<const T> things) {
    std::vector<ThingId> taken;
    taken.reserve(things.size());
    for (const T& thing : things) {
        if (thing.id != 0)
            taken.push_back(thing.id);
    }
    std::ranges::sort(taken);
    const auto repeated = std::ranges::adjacent_find(taken);
    if (repeated == taken.end())
        return taken;
    const auto first = std::ranges::find(things, *repeated, &T::id);
    const auto second = std::ranges::find(first + 1, things.end(), *repeated, &T::id);
    return placedAt<T>(second - things.begin(), "id",
                       json::invalid(CAROM_TEXT("core", "The id %1 is repeated: %3[%2] has it too."),
                                     {std::to_string(*repeated), std::to_string(first - things.begin()),
                                      std::string(infoOf(kindOf<T>()).key)}));
}

/// As in a file that Carom has saved. Seeing that takes no memory, of which a large level has none to spare.
template <typename T>
bool hasRisingIds(std::span<const T> things) {
    return (things.empty() || things.front().id != 0) &&
           std::ranges::adjacent_find(things, std::greater_equal(), &T::id) == things.end();
}

/// `reserved` is sorted.
template <typename T>
std::optional<Error> giveFreeIds(std::span<T> things, std::span<const ThingId> reserved = {}) {
    if (hasRisingIds<T>(things))
        return {};
    const Result<std::vector<ThingId>> taken = takenIds<T>(things);
    if (!taken)
        return taken.error();
    ThingId free = 1;
    auto nextTaken = taken->begin();
    for (T& thing : things) {
        if (thing.id != 0)
            continue;
        for (;; ++free) {
            if (nextTaken != taken->end() && *nextTaken == free)
                ++nextTaken;
            else if (!std::ranges::binary_search(reserved, free))
                break;
        }
        thing.id = free++;
    }
    return {};
}

} // namespace

std::uint32_t LayerMentions::numberOf(std::string_view name) {
    auto known = numbers_.find(name);
    if (known == numbers_.end()) {
        known = numbers_.emplace(name, static_cast<std::uint32_t>(names_.size() + 1)).first;
        names_.emplace_back(known->first);
    }
    return known->second;
}

std::optional<Error> LayerMentions::resolve(Level& level) const {
    if (level.layers.empty()) {
        level.layers = Level{}.layers;
        for (const std::string_view name : names_) {
            if (name != level.layers.front().name)
                level.layers.push_back({std::string(name)});
        }
    }
    std::map<std::string_view, std::uint32_t> indices;
    for (std::uint32_t i = 0; i < level.layers.size(); ++i) {
        if (!indices.emplace(level.layers[i].name, i).second)
            return placedAt("layers", i, "name",
                            json::invalid(CAROM_TEXT("core", "The layer name \"%1\" is repeated."),
                                          {excerpt(level.layers[i].name)}));
    }
    std::optional<Error> error;
    forEachKind([&]<typename T>() {
        const std::span<T> things = thingsOf<T>(level);
        for (std::size_t i = 0; i < things.size() && !error; ++i) {
            std::uint32_t& layer = things[i].layer;
            if (layer == defaultsOf<T>().layer)
                continue;
            if (const auto listed = indices.find(names_[layer - 1]); listed != indices.end())
                layer = listed->second;
            else
                error =
                    placedAt<T>(i, "layer",
                                json::invalid(CAROM_TEXT("core", "There is no layer \"%1\" in \"layers\"."),
                                              {excerpt(names_[layer - 1])}));
        }
    });
    return error;
}

std::optional<Error> checkIds(const Level& level) {
    std::optional<Error> error;
    forEachKind([&]<typename T>() {
        if (hasRisingIds<T>(thingsOf<T>(level)))
            return;
        if (const auto taken = takenIds<T>(thingsOf<T>(level)); !taken && !error)
            error = taken.error();
    });
    return error;
}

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

std::optional<Error> completeIds(std::vector<Wall>& walls) {
    return giveFreeIds<Wall>(walls);
}

std::optional<Error> numberThings(Level& level) {
    std::optional<Error> error;
    const ReferredIds referred(level);
    forEachKind([&]<typename T>() {
        error = error ? error : giveFreeIds<T>(thingsOf<T>(level), referred.of(kindOf<T>()));
    });
    return error;
}

} // namespace carom
