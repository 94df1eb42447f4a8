#include "level/faults.h"

#include <carom/editing.h>
#include <carom/inspect.h>
#include <carom/level_file.h>
#include <carom/rules.h>
#include <carom/text.h>

namespace carom {
namespace {

LevelSettings settingsOf(const Level& level) {
    return {level.cellSize, level.layers, level.properties, level.notes,
            level.physics,  level.types,  level.rules,      level.par};
}

/// The first field whose value a file could not hold.
template <typename T>
std::optional<Error> faultOfRecord(const T& record) {
    const T& defaults = defaultsOf<T>();
    std::optional<Error> fault;
    forEachField<T>([&]<typename Type>(const FieldInfo& field, Type T::*member) {
        if constexpr (std::is_same_v<Type, double> || std::is_same_v<Type, Vec2> ||
                      std::is_same_v<Type, std::string> || isOptional<Type> ||
                      std::is_same_v<Type, RareText>) {
            if (fault || record.*member == defaults.*member)
                return;
            fault = faultOf(field, record.*member);
            if (fault && (field.role == FieldRole::Place || field.role == FieldRole::Radius))
                fault = outOfBounds();
        } else if constexpr (std::is_same_v<Type, std::vector<Vec2>>) {
            fault = fault ? fault : faultOf(field, record.*member);
        } else if constexpr (std::is_same_v<Type, Names>) {
            fault = fault || (record.*member).empty() ? fault : faultOfNames(record.*member);
        }
    });
    if constexpr (std::is_same_v<T, Group>)
        fault = fault ? fault : faultOfAxes(record);
    if constexpr (std::is_same_v<T, Player>)
        fault = fault ? fault : faultOfPlayer(record);
    if constexpr (std::is_same_v<T, ThingType>) {
        fault = fault ? fault : faultOf(record.rules, kindOf<Marker>());
    } else if constexpr (mayHaveRules<T>) {
        fault = fault ? fault : faultOf(record.rules, kindOf<T>());
        fault = fault ? fault : faultOfCarrying(record);
    }
    return fault;
}

std::optional<Error> faultOfTypes(const std::vector<ThingType>& types) {
    if (types.size() > limits::types)
        return Error{ErrorCode::OverLimit, {tooManyTypes, {std::to_string(limits::types)}}};
    std::optional<Error> fault = checkTypes(types);
    for (const ThingType& type : types) {
        if (type.fields.size() > limits::typeFields)
            return Error{ErrorCode::OverLimit, {tooManyFields, {std::to_string(limits::typeFields)}}};
        fault = fault ? fault : faultOfRecord(type);
        for (const TypeField& field : type.fields)
            fault = fault ? fault : faultOfRecord(field);
    }
    if (fault)
        fault->path.clear();
    return fault;
}

std::optional<Error> faultOfSettings(const LevelSettings& settings) {
    const auto& image = settings.notes.reference;
    if (image && !(limits::allows(image->position) && image->scale <= limits::coordinate))
        return outOfBounds();
    std::optional<Error> fault = image ? faultOfRecord(*image) : std::nullopt;
    if (!fault)
        fault = faultOfRecord(settings.physics);
    if (!fault)
        fault = faultOfTypes(settings.types);
    if (!fault)
        fault = faultOf(tileField, settings.notes.tile);
    if (!fault)
        fault = faultOf(settings.rules, std::nullopt);
    if (!fault)
        fault = faultOf({.range = {0, limits::count}}, static_cast<double>(settings.par));
    if (settings.cellSize && !fault)
        fault = faultOf({.range = {0, std::numeric_limits<double>::max(), true}}, *settings.cellSize);
    std::map<std::string_view, int> uses;
    for (const Layer& layer : settings.layers) {
        if (!fault && ++uses[layer.name] > 1)
            fault = Error{.message = {repeatedLayerName, {excerpt(layer.name)}}};
        if (!fault)
            fault = faultOfRecord(layer);
    }
    return fault;
}

std::optional<Error> faultOfPasses(const Level& level, const Edit& edit) {
    const auto& [before, after] = edit.of<Wall>();
    const auto gainsNames = [&earlier = before](const Wall& wall) {
        const Wall* old = wall.passes.empty() ? &wall : findById<Wall>(earlier, wall.id);
        return !old || old->passes != wall.passes;
    };
    if (std::ranges::none_of(after, gainsNames))
        return std::nullopt;
    std::vector<Wall> kept;
    for (const Wall& wall : level.walls) {
        if (!wall.passes.empty() && !findById<Wall>(before, wall.id))
            kept.push_back(wall);
    }
    return checkPasses(kept, after);
}

/// Only an edit that brings new rules has to count them all.
std::optional<Error> faultOfRuleCount(const Level& level, const Edit& edit) {
    bool bringsRules = !edit.settings.after.empty();
    forEachKind([&]<typename T>() {
        if constexpr (mayHaveRules<T>) {
            for (const T& thing : edit.of<T>().after) {
                const T* found = findById<T>(edit.of<T>().before, thing.id);
                const T& old = found ? *found : defaultsOf<T>();
                bringsRules = bringsRules || thing.rules != old.rules;
                if constexpr (mayBeTyped<T>)
                    bringsRules = bringsRules || thing.type != old.type;
            }
        }
    });
    if (!bringsRules)
        return std::nullopt;
    const LevelSettings* settings = edit.settings.after.empty() ? nullptr : &edit.settings.after.front();
    RuleTally tally(settings ? settings->types : level.types);
    tally.add(settings ? settings->rules : level.rules);
    forEachKind([&]<typename T>() {
        if constexpr (mayHaveRules<T>) {
            for (const T& thing : thingsOf<T>(level)) {
                if (!findById<T>(edit.of<T>().before, thing.id))
                    tally.add(thing);
            }
            for (const T& thing : edit.of<T>().after)
                tally.add(thing);
        }
    });
    return tally.fault();
}

Error noSuchLayer() {
    return {.message = {CAROM_TEXT("core", "There is no such layer.")}};
}

} // namespace

Error closedLayer(const Layer& layer) {
    return {
        .message = {
            CAROM_TEXT("core",
                       "The layer “%1” is hidden or locked. Show and unlock it in the Layers panel first."),
            {excerpt(layer.name)}}};
}

Error outOfBounds() {
    return {ErrorCode::OverLimit,
            {CAROM_TEXT("core", "Coordinates and radii must stay within ±%1."),
             {numberText(limits::coordinate)}}};
}

Draft::Draft(const EditableLevel& level, Selection selected, Progress progress)
    : selection(std::move(selected)), original_(level), pace_(std::move(progress)), lastIds_(level.lastIds_) {
}

std::vector<Wall> Draft::editableWallsIn(const Box& area) const {
    std::vector<Wall> found;
    const auto take = [&](const Wall& wall) {
        if (wall.layer < layers().size() && isEditable(layers()[wall.layer]))
            found.push_back(wall);
    };
    for (const WallId id : wallsIn(original_.world(), area)) {
        if (!hasChanged(id))
            take(*original_.find<Wall>(id));
    }
    for (const WallId id : wallsIn(changedWorld(), area))
        take(*find<Wall>(id));
    std::ranges::sort(found, {}, &Wall::id);
    return found;
}

LevelSettings& Draft::settings() {
    return settings_ ? *settings_ : settings_.emplace(settingsOf(original_.level()));
}

void Draft::removeLayer(std::uint32_t layer) {
    if (layer >= layers().size())
        return refuse(noSuchLayer());
    if (layers()[layer].locked)
        return refuse(closedLayer(layers()[layer]));
    if (layers().size() == 1)
        return;
    settings().layers.erase(settings().layers.begin() + layer);
    ++removedLayers_;
    renumberLayers([layer](std::uint32_t old) {
        return old == layer ? std::nullopt : std::optional(old > layer ? old - 1 : old);
    });
}

void Draft::swapLayers(std::uint32_t first, std::uint32_t second) {
    if (std::max(first, second) >= layers().size())
        return refuse(noSuchLayer());
    std::swap(settings().layers[first], settings().layers[second]);
    renumberLayers([=](std::uint32_t old) { return old == first ? second : old == second ? first : old; });
}

/// Things on a layer with no new index are removed.
void Draft::renumberLayers(const std::function<std::optional<std::uint32_t>(std::uint32_t)>& newIndexOf) {
    forEachKind([&]<typename T>() {
        const auto renumber = [&](ThingId id) {
            const T* thing = find<T>(id);
            if (!thing || thing->layer == noLayer || newIndexOf(thing->layer) == thing->layer)
                return;
            std::optional<T> moved;
            if (const std::optional<std::uint32_t> layer = newIndexOf(thing->layer))
                moved.emplace(*thing).layer = *layer;
            put<T>(id, std::move(moved));
        };
        std::ranges::for_each(everyId<T>(), renumber);
    });
}

void Draft::refuse(Error reason) {
    if (!refusal_)
        refusal_ = std::move(reason);
}

void Draft::settle() {
    settleMovers();
    settleGroups();
}

Result<Edit> Draft::finish() {
    Edit edit;
    if (layers().size() + removedLayers_ < original_.level().layers.size())
        refuse(noSuchLayer());
    if (settings_ && *settings_ != settingsOf(original_.level())) {
        if (std::optional<Error> fault = faultOfSettings(*settings_))
            refuse(std::move(*fault));
        edit.settings = {{settingsOf(original_.level())}, {*settings_}};
    }
    settle();
    refuseBadNesting();
    forEachKind([&]<typename T>() { std::get<Exchange<T>>(edit.things) = finishKind<T>(); });
    const auto enemiesAmong = [](const std::vector<Marker>& markers) {
        return std::ranges::count(markers, true, &Marker::enemy);
    };
    if (const auto more = enemiesAmong(edit.of<Marker>().after) - enemiesAmong(edit.of<Marker>().before);
        more > 0) {
        if (std::optional<Error> fault = checkEnemyCount(enemiesAmong(original_.level().markers) + more))
            refuse(std::move(*fault));
    }
    if (std::optional<Error> fault = faultOfPasses(original_.level(), edit))
        refuse(std::move(*fault));
    if (std::optional<Error> fault = faultOfRuleCount(original_.level(), edit))
        refuse(std::move(*fault));
    if (refusal_)
        return *refusal_;
    return edit;
}

template <typename T>
Exchange<T> Draft::finishKind() {
    Exchange<T> exchange;
    for (auto& [id, now] : std::get<Changes<T>>(changes_)) {
        const T* old = original_.find<T>(id);
        if (old && now && *old == *now)
            continue;
        if (old)
            exchange.before.push_back(*old);
        if (!now)
            continue;
        if (std::optional<Error> fault = faultOfRecord(*now))
            refuse(std::move(*fault));
        exchange.after.push_back(std::move(*now));
    }
    const KindInfo& kind = infoOf(kindOf<T>());
    if (thingsOf<T>(original_.level()).size() - exchange.before.size() + exchange.after.size() > kind.most)
        refuse({ErrorCode::OverLimit, {kind.tooMany, {std::to_string(kind.most)}}});
    return exchange;
}

/// A file may use the highest id there is. Numbering then goes on in the holes.
ThingId Draft::idAfter(ThingId id) {
    return id >= limits::wallId ? 1 : id + 1;
}

void Draft::refuseAsMissing() {
    refuse({.message = {CAROM_TEXT("core", "There is no such thing in the level.")}});
}

void Draft::requireOpenLayer(std::uint32_t layer) {
    if (!refusal_ && (layer >= layers().size() || !isEditable(layers()[layer])))
        refuse(layer < layers().size() ? closedLayer(layers()[layer]) : noSuchLayer());
}

void Draft::followInWorld(WallId id, const std::optional<Wall>& wall) {
    if (!changedWorld_)
        return;
    changedWorld_->removeWall(id);
    if (wall)
        changedWorld_->addWall(*wall);
}

const World& Draft::changedWorld() const {
    if (!changedWorld_) {
        std::vector<Wall> walls;
        for (const auto& [id, wall] : changesTo<Wall>()) {
            if (wall)
                walls.push_back({id, wall->from, wall->to});
        }
        changedWorld_.emplace(walls, original_.world().cellSize());
    }
    return *changedWorld_;
}

} // namespace carom
