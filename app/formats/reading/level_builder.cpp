#include "formats/reading/level_builder.h"

#include "formats/errors.h"

#include <carom/level_file.h>

#include <unordered_set>

namespace carom {

Vec2 withinLimits(Vec2 point) {
    if (!limits::allows(point))
        refuse(ErrorCode::OverLimit, CAROM_TEXT("core", "The point (%1, %2) lies beyond the limit of ±%3."),
               point.x, point.y, limits::coordinate);
    return {point.x + 0.0, point.y + 0.0}; // Mirroring leaves negative zeros, which this clears.
}

bool isChosen(const QStringList& names, const std::string& layer) {
    return names.isEmpty() || names.contains(QString::fromStdString(layer));
}

std::string layerNameFrom(std::string_view name) {
    return name.empty() ? Level().layers.front().name : std::string(name);
}

std::uint32_t LevelBuilder::addLayer(const Layer& layer) {
    const auto [entry, isNew] =
        layerByName_.emplace(layer.name, static_cast<std::uint32_t>(level().layers.size()));
    if (isNew)
        level().layers.push_back(layer);
    return entry->second;
}

void LevelBuilder::addWall(const Wall& wall) {
    spend(sizeof(Vec2));
    if (wall.id == 0 && wall.from == wall.to) {
        count(CAROM_TEXT("core", "Segments dropped because they have no length: %1."));
        return;
    }
    if (level().walls.size() == limits::walls)
        refuseAsTooManyWalls();
    Wall& added = level().walls.emplace_back(wall);
    added.from = withinLimits(wall.from);
    added.to = withinLimits(wall.to);
}

void LevelBuilder::addMarker(Marker marker) {
    spend(sizeof(Marker) + marker.name.size());
    spendOn(marker.properties, 1);
    marker.position = withinLimits(marker.position);
    level().markers.push_back(std::move(marker));
}

void LevelBuilder::addBall(const Ball& ball) {
    if (level().balls.size() == limits::balls)
        refuse(ErrorCode::OverLimit,
               CAROM_TEXT("core", "The level would have more balls than the limit of %1."), limits::balls);
    level().balls.emplace_back(ball).position = withinLimits(ball.position);
}

void LevelBuilder::setPlayer(const Player& player) {
    level().player.emplace(player).position = withinLimits(player.position);
}

void LevelBuilder::spend(std::size_t bytes) {
    if (bytes > limits::fileBytes - spent_)
        refuseAsUnpackingTooFar();
    spent_ += bytes;
}

void LevelBuilder::spendOn(const Properties& properties, std::size_t copies) {
    constexpr std::size_t punctuation = 16; // Bytes, with a short value, in a level file.
    for (const Property& property : properties) {
        const auto* text = std::get_if<std::string>(&property.value);
        spend(copies * (punctuation + property.name.size() + (text ? text->size() : 0)));
    }
}

void LevelBuilder::count(const char* pattern) {
    ++counts_[pattern];
}

/// An id that the file gave stays with the first wall that claims it.
void LevelBuilder::assignIds() {
    std::unordered_set<WallId> taken;
    for (Wall& wall : level().walls) {
        if (wall.id != 0 && !taken.insert(wall.id).second)
            wall.id = 0;
    }
    completeIds(level().walls);
}

Imported LevelBuilder::finish() {
    if (level().layers.empty())
        level().layers = Level().layers;
    assignIds();
    for (const auto& [pattern, cases] : counts_)
        addNote(note(pattern.data(), cases));
    return std::move(imported_);
}

} // namespace carom
