#pragma once

#include <carom/geometry.h>

#include <vector>

namespace carom::editor {

/// What the designer has chosen. Each list is sorted and has no repeats.
struct Selection {
    std::vector<WallId> walls;
    std::vector<Vec2> corners;
    std::vector<std::size_t> balls;
    std::vector<std::size_t> markers;
    bool player = false;
    /// The walls move without the neighbours that share their corners.
    bool detached = false;

    std::size_t count() const;
    bool isEmpty() const { return count() == 0; }
    bool hasWall(WallId id) const;
    bool hasCorner(Vec2 corner) const;
    bool includes(const Selection& other) const;
    void add(const Selection& other);
    void remove(const Selection& other);
    bool operator==(const Selection&) const = default;
};

/// Sorts points by PointOrder and drops repeats.
void sortUnique(std::vector<Vec2>& points);

/// Around the selected walls and corners, and the centres of the selected bodies and markers.
Box selectionBounds(const Level& level, const Selection& selection);

} // namespace carom::editor
