#pragma once

#include "document/splice.h"

#include <carom/world.h>

namespace carom::editor {

/// A single value that an edit replaces. Both sides are default when it does not.
template <typename T>
struct Replacement {
    T before{};
    T after{};

    static Replacement between(const T& from, const T& to) {
        return from == to ? Replacement{} : Replacement{from, to};
    }
    bool isEmpty() const { return before == after; }
    void invert() { std::swap(before, after); }
    void applyTo(T& value) const {
        if (!isEmpty())
            value = after;
    }
};

/// An invertible change to a level whose walls are in id order. Its size follows what it changes.
struct Edit {
    std::vector<Wall> wallsBefore; ///< In id order. A wall that is only here is removed.
    std::vector<Wall> wallsAfter;  ///< In id order. A wall that is only here is added.
    Replacement<std::optional<double>> cellSize;
    Replacement<std::optional<Player>> player;
    Replacement<EditorNotes> notes;
    Splice<Ball> balls;
    Splice<Marker> markers;
    Splice<Layer> layers;
    Splice<Property> properties;

    bool isEmpty() const;
    void invert();
    void applyTo(Level& level) const;
    void applyTo(World& world) const;
    /// Whether any body could move differently afterwards.
    bool changesCollisions() const;
};

/// Null if there is none. `walls` are in id order.
const Wall* findWall(std::span<const Wall> walls, WallId id);

} // namespace carom::editor
