#include "level/layer_mentions.h"

#include "level/faults.h"
#include "level/json/shape.h"
#include "level/placed_error.h"

#include <carom/text.h>

namespace carom {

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
                            json::invalid(repeatedLayerName, {excerpt(level.layers[i].name)}));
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

} // namespace carom
