#pragma once

#include <carom/text.h>

class QIODevice;

namespace carom {

/// Adds each property to the open JSON object.
void addMembers(JsonWriter& json, const Properties& properties);
/// One list for each layer, in the level's order.
std::vector<std::vector<const Wall*>> wallsByLayer(const Level& level);
/// Gives up at the first failure, whose cause the device keeps.
void put(QIODevice& device, std::string_view bytes);

} // namespace carom
