#include "formats/reading/level_builder.h"

#include "formats/base/errors.h"

#include <carom/level_file.h>
#include <carom/types.h>

#include <unordered_set>

namespace carom {

namespace {

constexpr std::size_t mostNamesInANote = 8;

} // namespace

void reachInPart(Pace& pace, std::size_t part, std::size_t parts, double share) {
    constexpr std::size_t steps = 1000;
    pace.reach(part * steps + static_cast<std::size_t>(share * steps), parts * steps);
}

Vec2 withinLimits(Vec2 point) {
    if (!limits::allows(point))
        refuse(ErrorCode::OverLimit, CAROM_TEXT("core", "The point (%1, %2) lies beyond the limit of ±%3."),
               point.x, point.y, limits::coordinate);
    return {point.x + 0.0, point.y + 0.0}; // Mirroring leaves negative zeros, which this clears.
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
    const bool expected = level().walls.size() < wallCount_ && wallCount_ <= mostKept_;
    if (!expected && !expectWalls(1))
        return;
    Wall& added = level().walls.emplace_back(wall);
    added.from = withinLimits(wall.from);
    added.to = withinLimits(wall.to);
}

bool LevelBuilder::expectWalls(std::size_t count) {
    wallCount_ += count;
    if (wallCount_ > limits::walls)
        refuseAsTooManyWalls();
    if (wallCount_ > mostKept_)
        level().walls = std::vector<Wall>();
    return wallCount_ <= mostKept_;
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

void LevelBuilder::mention(const char* pattern, std::string_view name) {
    if (std::set<std::string>& names = mentions_[pattern]; names.size() <= mostNamesInANote)
        names.insert(excerpt(name));
}

/// An id that the file gave stays with the first thing that claims it.
void LevelBuilder::assignIds() {
    forEachKind([this]<typename T>() {
        std::unordered_set<ThingId> taken;
        for (T& thing : thingsOf<T>(level())) {
            if (thing.id != 0 && !taken.insert(thing.id).second)
                thing.id = 0;
        }
    });
    // Before the free ids are given out, or a mover would get another wall in place of one that is gone.
    if (pruneMovers(level()))
        addNote(note(CAROM_TEXT(
            "core", "Movers lost walls that are gone, have changed their points or had two movers.")));
    completeIds(level().walls);
    // As in a file, floors have ids only while something names one.
    if (!level().floors.empty() && ReferredIds(level()).of(kindOf<Floor>()).empty()) {
        for (Floor& floor : level().floors)
            floor.id = 0;
    }
}

void LevelBuilder::assignLayers() {
    forEachKind([this]<typename T>() {
        for (const auto& [place, name] : layerOfThing_) {
            if (place.first != kindOf<T>())
                continue;
            if (const auto layer = layerByName_.find(name); layer != layerByName_.end())
                thingsOf<T>(level())[place.second].layer = layer->second;
            else
                mention(CAROM_TEXT("core", "Missing layers, whose bodies and markers now have none: %1."),
                        name);
        }
    });
}

void LevelBuilder::fillTypedThings() {
    const TypeIndex types(level().types);
    forEachKind([&]<typename T>() {
        if constexpr (mayBeTyped<T>) {
            for (T& thing : thingsOf<T>(level())) {
                if (const ThingType* type = types.find(thing.type)) {
                    fillDefaults(thing.properties, *type);
                    spendOn(thing.properties, 1);
                }
            }
        }
    });
}

Imported LevelBuilder::finish() {
    if (level().layers.empty())
        level().layers = Level().layers;
    assignIds();
    assignLayers();
    fillTypedThings();
    if (std::optional<Error> fault = checkPasses(level().walls))
        throw Refusal(*fault);
    if (std::optional<Error> fault =
            checkEnemyCount(std::ranges::count(level().markers, true, &Marker::enemy)))
        throw Refusal(*fault);
    for (const auto& [pattern, cases] : counts_)
        addNote(note(pattern.data(), cases));
    for (const auto& [pattern, names] : mentions_) {
        QStringList shown;
        for (const std::string& name : names)
            shown << (std::cmp_less(shown.size(), mostNamesInANote) ? QString::fromStdString(name) : "…");
        addNote(note(pattern.data(), shown));
    }
    return std::move(imported_);
}

Imported buildLevel(const Progress& progress, double firstShare,
                    const std::function<void(LevelBuilder&, Pace&)>& read) {
    constexpr std::size_t mostUncounted = std::size_t{1} << 20U;
    constexpr double secondReading = 0.8; // The share at which it starts.
    {
        LevelBuilder builder(mostUncounted);
        Pace pace(progress, firstShare, secondReading);
        read(builder, pace);
        if (builder.wallCount() <= mostUncounted)
            return builder.finish();
    }
    LevelBuilder builder(limits::walls);
    Pace pace(progress, secondReading, 1);
    read(builder, pace);
    return builder.finish();
}

} // namespace carom
