#pragma once

#include "formats/base/errors.h"
#include "formats/base/settings.h"
#include "formats/formats.h"

#include <carom/fields.h>
#include <carom/pace.h>

#include <map>
#include <set>

namespace carom {

/// Gathers an imported level, and refuses whatever would take it past a limit.
class LevelBuilder {
public:
    /// Once there are more walls than `mostKept`, they are only counted.
    explicit LevelBuilder(std::size_t mostKept) : mostKept_(mostKept) { imported_.level.layers.clear(); }

    /// For the parts that need no checking here.
    Level& level() { return imported_.level; }
    ReadChoices& choices() { return imported_.choices; }

    /// Foreign layers that share a name become one layer, which looks like the first of them.
    std::uint32_t addLayer(const Layer& layer);
    /// A wall with no id is given one at the end, or dropped if it has no length.
    void addWall(const Wall& wall);
    /// Counts walls ahead of their adding, so that too many are refused before they are made. False if they
    /// need not be added.
    bool expectWalls(std::size_t count);
    std::size_t wallCount() const { return wallCount_; }
    /// Any thing but a wall. It goes on the first layer, unless `layer` names one that the level ends up
    /// with. A second player takes the place of the first.
    template <typename T>
    void addThing(T thing, std::optional<std::string> layer = {});
    /// Counts what the file unpacks or expands to.
    void spend(std::size_t bytes);
    /// Every wall of a shape gets its own copy of the properties, so a small file can ask for a vast level.
    void spendOn(const Properties& properties, std::size_t copies);
    /// Counts one more case for a note. `pattern` may show the count as %1.
    void count(const char* pattern);
    /// Names one more case for a note. `pattern` shows the first few names as %1.
    void mention(const char* pattern, std::string_view name);
    void addNote(const QString& text) { imported_.notes << text; }

    /// Says why the level cannot be used with these choices.
    void setObstacle(Error error) { imported_.obstacle = std::move(error); }

    Imported finish();

private:
    void assignIds();
    void assignLayers();
    void fillTypedThings();

    Imported imported_;
    std::map<std::string, std::uint32_t> layerByName_;
    std::map<std::pair<ThingKind, std::size_t>, std::string> layerOfThing_; ///< By index.
    std::map<std::string_view, std::size_t> counts_;
    std::map<std::string_view, std::set<std::string>> mentions_;
    std::size_t spent_ = 0;
    std::size_t mostKept_;
    std::size_t wallCount_ = 0; ///< Those that are expected too.
};

/// Has `read` fill a builder, taking the progress from `firstShare` to the end. A vast level is read twice:
/// first to count its walls, so that one past the limit is refused in little memory.
Imported buildLevel(const Progress& progress, double firstShare,
                    const std::function<void(LevelBuilder&, Pace&)>& read);

/// Says that `share` of one of several equal parts of the work, such as a map's layers, is done.
void reachInPart(Pace& pace, std::size_t part, std::size_t parts, double share);
/// Returns `point`, unless it lies past the limit.
Vec2 withinLimits(Vec2 point);
/// The name under which a foreign layer is imported.
std::string layerNameFrom(std::string_view name);

template <typename T>
void LevelBuilder::addThing(T thing, std::optional<std::string> layer) {
    constexpr ThingKind kind = kindOf<T>();
    spend(sizeof(T));
    if constexpr (requires { thing.name; })
        spend(thing.name.size());
    if constexpr (requires { thing.properties; })
        spendOn(thing.properties, 1);
    if constexpr (mayHaveRules<T>) {
        // A layer's rules go to each of its objects.
        for (const Rule& rule : thing.rules)
            spend(sizeof(Rule) +
                  (rule.atLeast.size() + rule.below.size() + rule.then.size()) * sizeof(Action));
    }
    forEachValue<Vec2>(thing, FieldRole::Place, [this](const FieldInfo& /*field*/, Vec2& place) {
        spend(sizeof(Vec2));
        place = withinLimits(place);
    });
    auto& list = listOf<T>(level());
    if constexpr (requires { list.size(); }) {
        if (list.size() == infoOf(kind).most)
            refuse(ErrorCode::OverLimit, infoOf(kind).tooMany, infoOf(kind).most);
        list.push_back(std::move(thing));
    } else {
        list = std::move(thing);
    }
    const std::pair place(kind, thingsOf<T>(level()).size() - 1);
    if (layer)
        layerOfThing_[place] = std::move(*layer);
    else
        layerOfThing_.erase(place);
}

} // namespace carom
