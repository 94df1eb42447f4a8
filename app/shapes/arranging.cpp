#include "shapes/arranging.h"

#include "edits/groups.h"
#include "edits/joining.h"
#include "edits/merging.h"
#include "edits/numbers.h"
#include "edits/riders.h"

#include <carom/level_file.h>

#include <QObject>

namespace carom::editor {
namespace {

/// Past this many shapes, none is looked for inside another.
constexpr std::size_t maxNestedShapes = 5000;

/// Moves each shape that lies within the bounds of one with walls into that one.
void gatherContents(const EditableLevel& level, std::vector<Selection>& shapes) {
    std::vector<std::pair<Box, Selection>> sized;
    for (Selection& shape : std::exchange(shapes, {}))
        sized.emplace_back(selectionBounds(level, shape), std::move(shape));
    std::ranges::stable_sort(sized, std::greater(),
                             [](const auto& shape) { return length(shape.first.size()); });
    std::vector<Box> bounds;
    for (auto& [box, shape] : sized) {
        const auto holds = [&inner = box](const Box& outer) {
            return outer != inner && outer.contains(inner.min) && outer.contains(inner.max);
        };
        if (const auto outer = std::ranges::find_if(bounds, holds); outer != bounds.end()) {
            shapes[outer - bounds.begin()].add(shape);
        } else {
            bounds.push_back(shape.walls().size() > 2 ? box : Box{});
            shapes.push_back(std::move(shape));
        }
    }
}

void transformAndJoin(Draft& draft, const std::vector<TransformedPart>& parts) {
    (draft.selection.detached ? transformParts : transformPartsAndWeld)(draft, parts);
}

Transform shiftAlong(double Vec2::*axis, double by) {
    Vec2 shift;
    shift.*axis = by;
    return Transform::moving({}, shift);
}

std::vector<Vec2> placesOf(const EditableLevel& level, const Selection& selection) {
    std::vector<Vec2> places;
    forEachKind([&]<typename T>() {
        for (const ThingId id : selection.of(kindOf<T>())) {
            if (const T* thing = level.find<T>(id); thing && !std::is_same_v<T, Player>)
                forEachValue<Vec2>(*thing, FieldRole::Place,
                                   [&](const FieldInfo&, Vec2 place) { places.push_back(place); });
        }
    });
    return places;
}

} // namespace

std::vector<Selection> separateShapes(const Draft& draft) {
    const EditableLevel& level = draft.original();
    std::vector<Selection> shapes;
    Selection loose = draft.selection;
    for (const Group* group : outermostGroups(level, loose, draft.within))
        shapes.push_back(membersOf(level, group->id));
    loose.remove(unionOf(shapes));

    std::multimap<Vec2, WallId, PointOrder> ends;
    for (const WallId id : loose.walls())
        ends.insert({{level.find<Wall>(id)->from, id}, {level.find<Wall>(id)->to, id}});
    while (!ends.empty()) {
        std::vector<WallId>& walls = shapes.emplace_back().walls();
        for (std::vector<Vec2> waiting{ends.begin()->first}; !waiting.empty();) {
            const auto end = ends.extract(waiting.back());
            if (!end) {
                waiting.pop_back();
                continue;
            }
            const Wall& wall = *level.find<Wall>(walls.emplace_back(end.mapped()));
            waiting.push_back(otherEnd(wall, end.key()));
        }
        std::ranges::sort(walls);
        walls.erase(std::unique(walls.begin(), walls.end()), walls.end());
    }
    loose.walls().clear();
    forEachSelected(level, loose,
                    [&]<typename T>(const T& thing) { shapes.push_back(selectionOf<T>({thing.id})); });
    if (shapes.size() <= maxNestedShapes)
        gatherContents(level, shapes);
    if (loose.count() == loose.corners.size() && shapes.empty()) {
        for (const Vec2 corner : loose.corners)
            shapes.push_back({.corners = {corner}});
    }
    return shapes;
}

void transformEachShape(Draft& draft, const Transform& transform) {
    std::vector<TransformedPart> parts;
    for (Selection& shape : separateShapes(draft)) {
        const Vec2 centre = selectionBounds(draft.original(), shape).centre();
        parts.push_back({std::move(shape), {centre, centre, transform.xAxis, transform.yAxis}});
    }
    transformAndJoin(draft, parts);
}

void alignShapes(Draft& draft, double Vec2::*axis, double share) {
    const auto lineOf = [&](const Selection& selection) {
        const Box bounds = selectionBounds(draft.original(), selection);
        return std::lerp(bounds.min.*axis, bounds.max.*axis, share);
    };
    const double line = lineOf(draft.selection);
    std::vector<TransformedPart> parts;
    for (const Selection& shape : separateShapes(draft))
        parts.push_back({shape, shiftAlong(axis, line - lineOf(shape))});
    if (parts.size() < 2)
        return refuse(draft, QObject::tr("Select at least two shapes that are not joined."));
    transformAndJoin(draft, parts);
}

void distributeShapes(Draft& draft, double Vec2::*axis) {
    std::vector<std::pair<Box, Selection>> shapes;
    double taken = 0;
    for (const Selection& shape : separateShapes(draft))
        taken += shapes.emplace_back(selectionBounds(draft.original(), shape), shape).first.size().*axis;
    if (shapes.size() < 3)
        return refuse(draft, QObject::tr("Select at least three shapes that are not joined."));
    std::ranges::stable_sort(shapes, {}, [axis](const auto& shape) { return shape.first.centre().*axis; });
    double next = shapes.front().first.min.*axis;
    const double gap =
        (shapes.back().first.max.*axis - next - taken) / static_cast<double>(shapes.size() - 1);
    std::vector<TransformedPart> parts;
    for (const auto& [bounds, shape] : shapes) {
        parts.push_back({shape, shiftAlong(axis, next - bounds.min.*axis)});
        next += bounds.size().*axis + gap;
    }
    parts.back().transform = {};
    transformAndJoin(draft, parts);
}

void fitSelectionTo(Draft& draft, const Box& bounds) {
    const Box old = selectionBounds(draft.original(), draft.selection);
    const auto factor = [&](double Vec2::*axis) {
        const double was = old.size().*axis;
        return was == 0 || std::abs(bounds.size().*axis - was) <= weldDistance ? 1
                                                                               : bounds.size().*axis / was;
    };
    transformAndWeld(draft, {old.min, bounds.min, {factor(&Vec2::x), 0}, {0, factor(&Vec2::y)}});
}

void repeatSelection(Draft& draft, const std::vector<Transform>& places, bool linked, std::uint32_t layer) {
    const EditableLevel& level = draft.original();
    draft.selection.corners.clear();
    selectRiders(draft);
    if (draft.selection.walls().size() * places.size() > limits::walls)
        return draft.refuse(
            {ErrorCode::OverLimit, {infoOf(kindOf<Wall>()).tooMany, {std::to_string(limits::walls)}}});
    if (linked && !places.empty())
        makePrefab(draft);
    Level part = partOf(level, draft.selection, draft.within);
    for (const ThingId id : draft.changedIds<Group>()) {
        std::erase_if(part.groups, [id](const Group& group) { return group.id == id; });
        part.groups.push_back(*draft.find<Group>(id));
    }
    std::vector<Selection> copies{draft.selection};
    std::vector<Vec2> landings;
    const bool welds = !linked && draft.selection.walls().size() * places.size() <= largeSelection;
    const std::vector<Vec2> corners = welds ? cornersOf(level, draft.selection) : std::vector<Vec2>();
    for (const Transform& place : places) {
        draft.pace().poll();
        merge(draft, part, place, layer);
        copies.push_back(draft.selection);
        std::ranges::transform(corners, std::back_inserter(landings), place);
    }
    draft.selection = unionOf(copies);
    weld(draft, landings);
}

std::optional<Transform> transformBetween(const EditableLevel& level, const Selection& source,
                                          const Selection& duplicate) {
    const std::vector<Vec2> from = placesOf(level, source);
    const std::vector<Vec2> to = placesOf(level, duplicate);
    if (from.empty() || to.empty())
        return std::nullopt;
    const Transform move = Transform::moving(boundsOf(from).centre(), boundsOf(to).centre());
    if (from.size() != to.size())
        return move;
    // The two points that best determine a turn and a stretch: the farthest, and the farthest from that line.
    const auto farthest = [&](auto measure) {
        return std::ranges::max_element(from, {}, measure) - from.begin();
    };
    const auto first = farthest([&](Vec2 place) { return distance(place, from[0]); });
    const Vec2 arm = from[first] - from[0];
    const auto second = farthest([&](Vec2 place) { return std::abs(cross(arm, place - from[0])); });
    if (arm == Vec2{})
        return move;
    const bool isFlat = std::abs(cross(normalized(arm), from[second] - from[0])) < 1e-3;
    const auto frameOf = [&](const std::vector<Vec2>& places) {
        const Vec2 xAxis = places[first] - places[0];
        return Transform{{}, places[0], xAxis, isFlat ? -leftOf(xAxis) : places[second] - places[0]};
    };
    Transform change = frameOf(from).inverse().then(frameOf(to));
    // A plain move and a quarter turn must stay exact.
    for (double* entry : {&change.xAxis.x, &change.xAxis.y, &change.yAxis.x, &change.yAxis.y})
        *entry = std::abs(*entry - std::round(*entry)) < 1e-9 ? std::round(*entry) + 0.0 : *entry;
    const bool fits =
        std::ranges::equal(from, to, [&](Vec2 a, Vec2 b) { return distance(change(a), b) < 1e-3; });
    return fits && cross(change.xAxis, change.yAxis) != 0 ? change : move;
}

} // namespace carom::editor
