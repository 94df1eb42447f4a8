#include "shapes/carving.h"

#include "edits/groups.h"
#include "edits/joining.h"
#include "edits/numbers.h"

#include <carom/level_file.h>

namespace carom::editor {
namespace {

Box boundsOfAll(const Rings& rings) {
    Box bounds;
    for (const Ring& ring : rings)
        bounds.include(boundsOf(ring));
    return bounds;
}

Rings groundNear(const RoomMap& rooms, Ground ground, const Rings& shape) {
    const Box window = boundsOfAll(shape).grown(1);
    Rings near;
    for (const Enclosure& enclosure : rooms.enclosures()) {
        if (enclosure.ground != ground || !enclosure.bounds.overlaps(window))
            continue;
        for (const Ring& outline : enclosure.outlines) {
            if (boundsOf(outline).overlaps(window))
                near.push_back(croppedTo(outline, window));
        }
    }
    return near;
}

/// The area that the shape is combined with. A cut that reaches the void also cuts the solids on its way,
/// while any other cut merges with them.
Rings groundToChange(const RoomMap& rooms, const Carving& carving) {
    Rings own = groundNear(rooms, carving.ground, carving.shape);
    if (carving.how != Combination::Subtract || carving.ground != Ground::Floor)
        return own;
    const Rings all =
        withoutCracks(combined(own, groundNear(rooms, Ground::Solid, carving.shape), Combination::Unite),
                      Combination::Unite);
    return combined(grownBy(carving.shape, 10 * weldDistance), all, Combination::Subtract).empty() ? own
                                                                                                   : all;
}

Vec2 middleOf(Vec2 from, Vec2 to) {
    return (from + to) / 2;
}

} // namespace

std::vector<WallId> carve(Draft& draft, const RoomMap& rooms, const Carving& carving) {
    const AreaTest shape(carving.shape);
    if (carving.shape.empty())
        return {};
    if (!limits::allows(shape.bounds().min) || !limits::allows(shape.bounds().max)) {
        draft.refuse(outOfBounds());
        return {};
    }
    const Rings outcome = combined(groundToChange(rooms, carving), carving.shape, carving.how);
    const AreaTest outline(withoutCracks(outcome, carving.how));
    const AreaTest spared(carving.spared);
    std::vector<Vec2> bends; // The new outline's corners. Some lie in a doorway or on a locked wall.
    for (const Ring& ring : outcome)
        std::ranges::copy_if(ring, std::back_inserter(bends), [&](Vec2 bend) { return shape.touches(bend); });
    BoxIndex bendIndex;
    for (std::size_t i = 0; i < bends.size(); ++i)
        bendIndex.add(i, {bends[i], bends[i]});

    std::vector<Segment> sides;
    for (const Ring& ring : carving.shape) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            draft.pace().tick();
            const Segment side{existingCorner(draft, ring[i]), existingCorner(draft, sideOf(ring, i).to)};
            std::vector<Vec2> nearBends;
            for (const std::size_t bend : bendIndex.find(boundsOf(side).grown(2 * weldDistance), SIZE_MAX))
                nearBends.push_back(bends[bend]);
            const std::vector<Vec2> joints = jointsAlong(draft, side, nearBends);
            for (std::size_t k = 0; k < joints.size(); ++k) {
                if (!spared.holdsInside(joints[k]))
                    splitWallsThrough(draft, joints[k], true);
                if (k > 0)
                    sides.push_back({joints[k - 1], joints[k]});
            }
        }
    }
    for (const Wall& wall : draft.editableWallsIn(shape.bounds().grown(weldDistance))) {
        const Vec2 middle = middleOf(wall.from, wall.to);
        if (shape.covers(middle) && !outline.touches(middle) && !spared.holdsInside(middle) &&
            draft.moverOf(wall.id) == 0)
            draft.remove<Wall>(wall.id);
    }

    // Fronts face the floor.
    const bool facesIn = (carving.ground == Ground::Floor) == (carving.how == Combination::Unite);
    std::vector<WallId> added;
    for (const Segment& side : sides) {
        const Vec2 middle = middleOf(side.from, side.to);
        if (distance(side.from, side.to) <= weldDistance || !outline.touches(middle) ||
            spared.holdsInside(middle))
            continue;
        Wall wall = carving.model(middle);
        wall.from = existingCorner(draft, facesIn ? side.to : side.from);
        wall.to = existingCorner(draft, facesIn ? side.from : side.to);
        if (!hasWallBetween(draft, wall.from, wall.to))
            added.push_back(draft.add(std::move(wall)));
    }
    unlinkReshapedCopies(draft);
    return added;
}

Ground groundUnder(const RoomMap& rooms, const Rings& shape) {
    const auto overlaps = [&](Ground ground) {
        return !combined(groundNear(rooms, ground, shape), shape, Combination::Intersect).empty();
    };
    return !overlaps(Ground::Floor) && overlaps(Ground::Solid) ? Ground::Solid : Ground::Floor;
}

std::vector<Vec2> reachingIntoRooms(const RoomMap& rooms, std::vector<Vec2> line, double width) {
    constexpr int stepsPerWidth = 8;
    for (int end = 0; end < 2 && line.front() != line.back(); ++end) {
        const Vec2 ahead = normalized(line.back() - line.end()[-2]);
        const Vec2 aside = leftOf(ahead) * (width / 2 * 0.999);
        const auto isFloor = [&](Vec2 point) {
            return rooms.groundAt(point + ahead * (width / 1000)) == Ground::Floor;
        };
        for (int step = 0; step <= 3 * stepsPerWidth; ++step) {
            const Vec2 tip = line.back() + ahead * (width * step / stepsPerWidth);
            if (!isFloor(tip))
                break;
            if (isFloor(tip + aside) && isFloor(tip - aside)) {
                // A little more, so that the end never lies just along the room's wall.
                line.back() =
                    isFloor(tip + ahead * (width / stepsPerWidth)) ? tip + ahead * (width / 16) : tip;
                break;
            }
        }
        std::ranges::reverse(line);
    }
    return line;
}

Rings roomsAtEndsOf(const EditableLevel& level, const RoomMap& map, const std::vector<Vec2>& line) {
    Rings rooms;
    for (const auto& [end, other] :
         {std::pair(line.front(), line.back()), std::pair(line.back(), line.front())}) {
        if (map.groundAt(end) != Ground::Floor)
            continue;
        if (Ring room = roomAround(level.level(), level.world(), end);
            !room.empty() && !encloses(room, other))
            rooms.push_back(std::move(room));
    }
    return rooms;
}

} // namespace carom::editor
