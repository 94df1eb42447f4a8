#include "level/wall_references.h"

#include "level/json/shape.h"

#include <carom/text.h>

#include <algorithm>

namespace carom {

namespace {

Error placedAt(const char* list, std::size_t index, const char* key, Error error) {
    error.path = list + ('[' + std::to_string(index) + "].") + key;
    return error;
}

Error repeatedId(const std::vector<Wall>& walls, WallId id) {
    const auto first = std::ranges::find(walls, id, &Wall::id);
    const auto second = std::ranges::find(first + 1, walls.end(), id, &Wall::id);
    return placedAt("walls", second - walls.begin(), "id",
                    json::invalid(CAROM_TEXT("core", "The id %1 is repeated: walls[%2] has it too."),
                                  {std::to_string(id), std::to_string(first - walls.begin())}));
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
    for (std::size_t i = 0; i < level.walls.size(); ++i) {
        std::uint32_t& layer = level.walls[i].layer;
        if (layer == 0)
            continue;
        const auto listed = indices.find(names_[layer - 1]);
        if (listed == indices.end())
            return placedAt("walls", i, "layer",
                            json::invalid(CAROM_TEXT("core", "There is no layer \"%1\" in \"layers\"."),
                                          {excerpt(names_[layer - 1])}));
        layer = listed->second;
    }
    return {};
}

std::optional<Error> completeIds(std::vector<Wall>& walls) {
    std::vector<WallId> taken;
    taken.reserve(walls.size());
    for (const Wall& wall : walls) {
        if (wall.id != 0)
            taken.push_back(wall.id);
    }
    std::ranges::sort(taken);
    if (const auto repeated = std::ranges::adjacent_find(taken); repeated != taken.end())
        return repeatedId(walls, *repeated);

    WallId free = 1;
    auto nextTaken = taken.begin();
    for (Wall& wall : walls) {
        if (wall.id != 0)
            continue;
        for (; nextTaken != taken.end() && *nextTaken == free; ++nextTaken)
            ++free;
        wall.id = free++;
    }
    return {};
}

} // namespace carom
