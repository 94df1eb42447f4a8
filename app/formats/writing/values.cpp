#include "formats/writing/values.h"

#include "formats/errors.h"

#include <QIODevice>

namespace carom {

void addMembers(JsonWriter& json, const Properties& properties) {
    for (const Property& property : properties)
        std::visit([&](const auto& value) { json.member(property.name, value); }, property.value);
}

std::vector<std::vector<const Wall*>> wallsByLayer(const Level& level) {
    std::vector<std::vector<const Wall*>> lists(level.layers.size());
    for (const Wall& wall : level.walls)
        lists[wall.layer].push_back(&wall);
    return lists;
}

void put(QIODevice& device, std::string_view bytes) {
    if (device.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        refuseAsUnwritable(device.errorString());
}

} // namespace carom
