#pragma once

// Changing a level: a draft becomes an edit, which can be applied and inverted. Link carom::authoring.

#include <carom/box_index.h>
#include <carom/fields.h>
#include <carom/geometry.h>
#include <carom/pace.h>
#include <carom/progress.h>
#include <carom/world.h>

#include <array>
#include <map>
#include <memory>
#include <set>
#include <unordered_map>

namespace carom {

/// Some of a level's things and corners. Each list is sorted and has no repeats.
struct Selection {
    std::array<std::vector<ThingId>, kindCount> things;
    std::vector<Vec2> corners; ///< By PointOrder.
    /// The walls move without the neighbours that share their corners.
    bool detached = false;

    static Selection ofThings(ThingKind kind, std::vector<ThingId> ids);
    std::vector<ThingId>& of(ThingKind kind) { return things[static_cast<std::size_t>(kind)]; }
    const std::vector<ThingId>& of(ThingKind kind) const { return things[static_cast<std::size_t>(kind)]; }
    std::vector<WallId>& walls() { return of(kindOf<Wall>()); }
    const std::vector<WallId>& walls() const { return of(kindOf<Wall>()); }

    std::size_t count() const;
    bool isEmpty() const { return count() == 0; }
    bool has(ThingRef thing) const;
    bool hasWall(WallId id) const { return has({kindOf<Wall>(), id}); }
    bool hasCorner(Vec2 corner) const;
    bool includes(const Selection& other) const;
    void add(const Selection& other);
    void remove(const Selection& other);
    bool operator==(const Selection&) const = default;
};

/// All of a level that is not a thing.
struct LevelSettings {
    std::optional<double> cellSize;
    std::vector<Layer> layers;
    Properties properties;
    EditorNotes notes;
    Physics physics;
    std::vector<ThingType> types;
    Rules rules;
    std::uint64_t par = 0;
    bool operator==(const LevelSettings&) const = default;
};

/// What an edit does to one kind of thing. Both lists are in id order.
template <typename T>
struct Exchange {
    std::vector<T> before; ///< A thing that is only here is removed.
    std::vector<T> after;  ///< A thing that is only here is added.
};

/// An invertible change to a level. Its size follows what it changes.
struct Edit {
    PerKind<Exchange> things;
    Exchange<LevelSettings> settings; ///< One on each side, or none.

    template <typename T>
    const Exchange<T>& of() const {
        return std::get<Exchange<T>>(things);
    }
    bool isEmpty() const;
    /// Whether it can change what a running game does.
    bool affectsPlay() const;
    void invert();
    /// The level's things are in id order, and stay so.
    void applyTo(Level& level) const;
};

/// The order in which a file had its things, so that saving it again makes a small diff.
class FileOrder {
public:
    /// Takes the order from the level, which it puts into id order.
    explicit FileOrder(Level& level);
    /// Things that are new since then come last.
    void restore(Level& level) const;

private:
    std::array<std::vector<ThingId>, kindCount> ids_; ///< Empty for a kind that was in id order.
};

/// A level with its things numbered and in id order, and a world that follows its walls through every edit.
class EditableLevel {
public:
    /// No id may be repeated, as none is in a level that was read.
    explicit EditableLevel(Level level);

    const Level& level() const { return level_; }
    /// Null if there is none.
    template <typename T>
    const T* find(ThingId id) const {
        return findById<T>(thingsOf<T>(level_), id);
    }
    /// The id of the wall's mover, or 0.
    ThingId moverOf(WallId wall) const;
    /// The ids of the movers that lift the floor, in order.
    std::vector<ThingId> liftsOf(ThingId floor) const;
    /// The ids of the floors whose bounds overlap the area, in order. It stops looking when it has `most`.
    std::vector<ThingId> floorsIn(const Box& area, std::size_t most = SIZE_MAX) const {
        return floorIndex_.find(area, most);
    }
    /// The id of the innermost group that holds the thing, or 0.
    ThingId groupOf(ThingRef thing) const;
    const FileOrder& fileOrder() const { return fileOrder_; }
    const World& world() const { return *world_; }
    /// For a Game, which then plays among the walls as they are edited.
    std::shared_ptr<const World> sharedWorld() const { return world_; }

    /// The edit is from a draft of the level as it is now, or the inverse of the last one applied.
    void apply(const Edit& edit);
    /// As `apply`, for a preview: once it is undone, the ids that it used are free again.
    void tryOut(const Edit& edit);
    /// Takes a world of the same walls with another cell size, and returns the old one.
    World replaceWorld(World world) { return std::exchange(*world_, std::move(world)); }

private:
    friend class Draft;

    void retireIds();
    void followMovers(const Exchange<Mover>& movers);
    void followGroups(const Exchange<Group>& groups);
    void followFloors(const Exchange<Floor>& floors);

    Level level_;
    FileOrder fileOrder_;
    std::shared_ptr<World> world_;
    std::unordered_map<WallId, ThingId> moverOfWall_;
    std::set<std::pair<ThingId, ThingId>> liftsOfFloors_; ///< A floor, and then its lift.
    BoxIndex floorIndex_;
    std::array<std::unordered_map<ThingId, ThingId>, kindCount> groupOfThing_;
    std::array<ThingId, kindCount> lastIds_{}; ///< The highest that each kind has had.
};

/// Shown and not locked.
inline bool isEditable(const Layer& layer) {
    return layer.visible && !layer.locked;
}

/// A level as it would be after the changes made so far. It copies only what is touched, and turns into an
/// Edit. Every tool and every fix goes through it, so none can pass a limit or touch a hidden or locked
/// layer: such a change makes the whole draft fail.
class Draft {
public:
    /// `level` must outlive the draft, and must not change meanwhile.
    explicit Draft(const EditableLevel& level, Selection selected = {}, Progress progress = {});

    /// The level before any of this draft's changes.
    const EditableLevel& original() const { return original_; }
    /// Null if there is none.
    template <typename T>
    const T* find(ThingId id) const {
        const auto changed = changesTo<T>().find(id);
        if (changed == changesTo<T>().end())
            return original_.find<T>(id);
        return changed->second ? &*changed->second : nullptr;
    }
    bool hasChanged(WallId id) const { return changesTo<Wall>().contains(id); }
    /// The ids of the things that it has added, set or removed, in order.
    template <typename T>
    std::vector<ThingId> changedIds() const {
        std::vector<ThingId> ids;
        for (const auto& [id, thing] : changesTo<T>())
            ids.push_back(id);
        return ids;
    }
    /// The walls on shown, unlocked layers that pass through `area`, in id order.
    std::vector<Wall> editableWallsIn(const Box& area) const;

    /// Gives the thing a new id, and returns it.
    template <typename T>
    ThingId add(T thing) {
        ThingId& id = lastIds_[static_cast<std::size_t>(kindOf<T>())];
        do
            id = idAfter(id);
        while (changesTo<T>().contains(id) || original_.find<T>(id));
        thing.id = id;
        requireOpen(thing);
        put<T>(id, std::move(thing));
        return id;
    }
    /// Adds a wall that was cut from the one whose id it still has, and so has that one's mover and group.
    WallId addPiece(Wall piece);
    /// The id of the wall's mover, or 0. A mover that this draft has set or added takes its walls, from any
    /// other that has them, only when the draft is finished. Then too a mover loses the walls and floors that
    /// are gone, and goes with its last one.
    ThingId moverOf(WallId wall) const;
    /// The id of the thing's innermost group, or 0. Groups take and lose members as movers do walls.
    ThingId groupOf(ThingRef thing) const;
    /// Brings the lists of movers and groups up to date, as finishing does.
    void settle();
    /// Makes a settled draft fail, as finishing does, if its groups do not pass checkNesting. True if so.
    bool refuseBadNesting();
    /// Replaces the thing that has its id. It may go to a hidden layer, but not to a locked
    /// one.
    template <typename T>
    void set(T thing) {
        const ThingId id = thing.id;
        if (!find<T>(id))
            return refuseAsMissing();
        requireOpen(*find<T>(id));
        if (thing.layer >= layers().size() || layers()[thing.layer].locked)
            requireOpen(thing);
        put<T>(id, std::move(thing));
    }
    /// Does nothing if there is none.
    template <typename T>
    void remove(ThingId id) {
        if (const T* thing = find<T>(id)) {
            requireOpen(*thing);
            put<T>(id, std::nullopt);
        }
    }

    const std::vector<Layer>& layers() const {
        return settings_ ? settings_->layers : original_.level().layers;
    }
    const std::vector<ThingType>& types() const {
        return settings_ ? settings_->types : original_.level().types;
    }
    /// Puts `type` in the place of the one called `name`, or adds it. Its things follow, on hidden and locked
    /// layers too: a value that was the default becomes the new default, and any other is kept, and converted
    /// where that loses nothing. A field that has taken the place of one that is gone is that one, renamed.
    /// The values of a field that is gone stay as plain properties, unless they were its default.
    void setType(const std::string& name, ThingType type);
    /// Its things stay, with no type, and keep its rules as their own, and their values as plain properties.
    void removeType(const std::string& name);

    /// Layers may be changed and added here, but are removed and reordered only by the two functions below.
    LevelSettings& settings();
    /// Removes the layer with what is on it. The last layer stays.
    void removeLayer(std::uint32_t layer);
    /// Swaps two layers' places in the list. What is on them stays theirs.
    void swapLayers(std::uint32_t first, std::uint32_t second);

    /// Makes the draft fail. The first reason is kept.
    void refuse(Error reason);
    /// Long work reports here. It, and each change, throws WorkCancelled when the progress says to give up.
    Pace& pace() { return pace_; }
    /// Afterwards only `selection` may be used.
    Result<Edit> finish();

    /// What is selected once the edit is made.
    Selection selection;
    /// The group that new things join, unless another lists them. 0 for none.
    ThingId within = 0;
    /// Whether the editor then fits doors and hinges to the changed walls.
    bool fitsMovers = true;

private:
    /// By id. An empty value is a removed thing.
    template <typename T>
    using Changes = std::map<ThingId, std::optional<T>>;

    template <typename T>
    const Changes<T>& changesTo() const {
        return std::get<Changes<T>>(changes_);
    }
    template <typename T>
    void put(ThingId id, std::optional<T> thing) {
        pace_.tick();
        if constexpr (std::is_same_v<T, Wall>)
            followInWorld(id, thing);
        Changes<T>& changes = std::get<Changes<T>>(changes_);
        changes.insert_or_assign(changes.end(), id, std::move(thing));
    }
    static ThingId idAfter(ThingId id);
    void refuseAsMissing();
    template <typename T>
    void requireOpen(const T& thing) {
        if (thing.layer != noLayer || std::is_same_v<T, Wall>)
            requireOpenLayer(thing.layer);
    }
    void requireOpen(const Mover& mover);
    void requireOpenLayer(std::uint32_t layer);
    void followInWorld(WallId id, const std::optional<Wall>& wall);
    /// A grid of the changed walls alone, built when the first search needs it.
    const World& changedWorld() const;
    /// The ids of the level's things and then of the added ones, including any that were removed.
    template <typename T>
    std::vector<ThingId> everyId() const {
        std::vector<ThingId> ids;
        for (const T& thing : thingsOf<T>(original_.level()))
            ids.push_back(thing.id);
        for (const auto& [id, thing] : changesTo<T>()) {
            if (!original_.find<T>(id))
                ids.push_back(id);
        }
        return ids;
    }
    void renumberLayers(const std::function<std::optional<std::uint32_t>(std::uint32_t)>& newIndexOf);
    void settleMovers();
    void settleGroups();
    void retype(const ThingType& old, const ThingType& type);
    void renameKey(const std::string& old, const std::string& name);
    template <typename T>
    Exchange<T> finishKind();

    const EditableLevel& original_;
    Pace pace_;
    std::array<ThingId, kindCount> lastIds_;
    PerKind<Changes> changes_;
    std::map<WallId, ThingId> moversOfPieces_;
    std::map<WallId, ThingId> groupsOfPieces_;
    std::optional<LevelSettings> settings_;
    std::size_t removedLayers_ = 0;
    mutable std::optional<World> changedWorld_;
    std::optional<Error> refusal_;
};

/// Why a change to something on this layer is refused.
Error closedLayer(const Layer& layer);
/// Why a point is refused that limits::allows does not.
Error outOfBounds();

/// Makes the thing one of this type, with the defaults that it lacks, and a marker takes the type's role.
/// What it had only from its `old` type, which may be null, goes.
void giveType(Marker& marker, const ThingType& type, const ThingType* old = nullptr);
void giveType(Zone& zone, const ThingType& type, const ThingType* old = nullptr);
/// The value as the field would hold it, such as 3 for "3". Absent if the field cannot.
std::optional<Property::Value> convertedFor(const TypeField& field, const Property::Value& value);

// When two walls may become one. Dissolving, welding and the fixes all ask here.

/// The first setting in which two walls differ, or null. Ids and ends are not settings; the layer is, and so
/// is the front of one-way walls, which is the same if they run `sameWay`.
const FieldInfo* differingSetting(const Wall& a, const Wall& b, bool sameWay);
/// Whether nothing is lost by taking `wall` away where it lies on `keeper`.
bool addsNothingTo(Wall wall, const Wall& keeper);

} // namespace carom
