#pragma once

#include "document/edit.h"
#include "document/selection.h"

#include <QString>

#include <map>

namespace carom::editor {

/// A level as it would be after the changes made so far. It copies only what is touched, and turns into an
/// Edit.
class Draft {
public:
    Draft(const Level& level, const World& world, Selection selected, WallId firstFreeId);

    /// The level before any of this draft's changes.
    const Level& original() const { return level_; }

    /// Null if there is none.
    const Wall* wall(WallId id) const;
    /// The walls on shown, unlocked layers that pass through `area`, in id order.
    std::vector<Wall> editableWallsIn(const Box& area) const;
    /// Of those, the ones that end at `corner`.
    std::vector<Wall> editableWallsAt(Vec2 corner) const;
    bool hasChanged(WallId id) const { return walls_.contains(id); }

    /// Gives the wall a new id, and returns it.
    WallId addWall(Wall wall);
    void setWall(Wall wall);
    void removeWall(WallId id);

    std::vector<Ball>& balls() { return touched(balls_, level_.balls); }
    std::vector<Marker>& markers() { return touched(markers_, level_.markers); }
    std::vector<Layer>& layers() { return touched(layers_, level_.layers); }
    Properties& properties() { return touched(properties_, level_.properties); }
    EditorNotes& notes() { return touched(notes_, level_.notes); }

    std::optional<double> cellSize;
    std::optional<Player> player;
    /// What is selected once the edit is made.
    Selection selection;

    /// The limit that the draft breaks, in words, or nothing.
    QString brokenLimit() const;
    /// Uses the draft up, but for `selection`.
    Edit takeEdit();

private:
    template <typename T>
    static T& touched(std::optional<T>& copy, const T& source) {
        return copy ? *copy : copy.emplace(source);
    }

    /// A grid of the changed walls alone, built when the first search needs it.
    const World& changedWorld() const;

    const Level& level_;
    const World& world_;
    WallId nextId_;
    std::map<WallId, std::optional<Wall>> walls_; ///< An empty value is a removed wall.
    mutable std::optional<World> changedWorld_;
    std::optional<std::vector<Ball>> balls_;
    std::optional<std::vector<Marker>> markers_;
    std::optional<std::vector<Layer>> layers_;
    std::optional<Properties> properties_;
    std::optional<EditorNotes> notes_;
};

/// Names the limit on coordinates.
QString outOfRangeText();

/// Shown and not locked.
inline bool isEditable(const Layer& layer) {
    return layer.visible && !layer.locked;
}

} // namespace carom::editor
