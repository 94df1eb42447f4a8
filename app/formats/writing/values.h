#pragma once

#include "formats/formats.h"

#include <carom/level.h>
#include <carom/text.h>

#include <QImage>

#include <unordered_map>

class QIODevice;

namespace carom {

/// Adds each property to the open JSON object.
void addMembers(JsonWriter& json, const Properties& properties);
/// One list for each layer, in the level's order.
std::vector<std::vector<const Wall*>> wallsByLayer(const Level& level);
std::unordered_map<WallId, const Mover*> moversByWall(const Level& level);
/// Tells `whole` of work that is the part of it from `first` to `last`.
Progress partOfProgress(const Progress& whole, double first, double last);
/// Null if `path` is empty or, with a note, if it cannot be read.
QImage wallImageAt(const std::string& path, const WriteOptions& options, QStringList& notes);
/// Gives up at the first failure, whose cause the device keeps.
void put(QIODevice& device, std::string_view bytes);

} // namespace carom
