// Where the selected things' handles are.

#include "document/arrows.h"
#include "document/picking.h"
#include "edits/movers.h"
#include "edits/types.h"
#include "looks/looks.h"
#include "shapes/curves.h"

#include <carom/types.h>

namespace carom::editor {
namespace {

/// More selected things than this get no handles, which would only hide them.
constexpr std::size_t maxThingsWithHandles = 8;

void addOwnHandles(const Document& /*document*/, const auto& /*thing*/, double /*pixel*/,
                   std::vector<Pick>& /*handles*/) {}

void addPointHandles(const Document& document, ThingRef thing, std::span<const Vec2> points,
                     std::vector<Pick>& handles) {
    constexpr std::size_t maxPoints = 2000;
    for (std::size_t index = 0;
         index < std::min(points.size(), maxPoints) && document.selection().count() == 1; ++index)
        handles.push_back({thing, Pick::Part::Point, points[index], 0, index});
}

template <typename T>
void addRuleHandles(const T& thing, std::vector<Pick>& handles) {
    const ThingRef self{kindOf<T>(), thing.id};
    for (const Arrow& arrow : arrowsOf(thing))
        handles.push_back({self, Pick::Part::Velocity, arrow.line.to, 0, arrow.index});
    std::size_t index = 0;
    forEachValue<Vec2>(thing, FieldRole::Destination, [&](const FieldInfo&, Vec2 place) {
        handles.push_back({self, Pick::Part::Destination, place, 0, index++});
    });
}

void addOwnHandles(const Document& document, const Marker& marker, double pixel, std::vector<Pick>& handles) {
    addRuleHandles(marker, handles);
    if (marker.enemy)
        addPointHandles(document, {kindOf<Marker>(), marker.id}, marker.enemyPatrol, handles);
    const ThingType* type = TypeIndex(document.level().types).find(marker.type);
    if (isTouchable(marker))
        handles.push_back(
            {{kindOf<Marker>(), marker.id},
             Pick::Part::Radius,
             marker.position - Vec2{std::max(touchRadiusOf(marker, type), 3 * pickPixels * pixel), 0}});
    if (type && type->faces)
        handles.push_back(
            {{kindOf<Marker>(), marker.id},
             Pick::Part::Facing,
             marker.position +
                 directionOf(marker.facing) * (std::max(extentOf(marker, type), 10 * pixel) + 16 * pixel)});
}

void addOwnHandles(const Document& document, const Zone& zone, double /*pixel*/, std::vector<Pick>& handles) {
    const ThingRef thing{kindOf<Zone>(), zone.id};
    addPointHandles(document, thing, zone.points, handles);
    addRuleHandles(zone, handles);
}

void addOwnHandles(const Document& document, const Floor& floor, double /*pixel*/,
                   std::vector<Pick>& handles) {
    addPointHandles(document, {kindOf<Floor>(), floor.id}, floor.points, handles);
}

/// The far position's handles: one where the mover slides to, and one beyond its tip as that is turned.
void addMoverHandles(const EditableLevel& level, const Mover& mover, double pixel,
                     std::vector<Pick>& handles) {
    if (isStill(mover) || mover.walls.empty() ||
        (mover.rise != 0 && mover.slide == Vec2{} && mover.turn == 0))
        return;
    const MoverFrame frame = frameOf(level, mover);
    const double clearance = 4 * pickPixels * pixel;
    const auto add = [&](Pick::Part part, Vec2 point) {
        handles.push_back({{kindOf<Mover>(), mover.id}, part, point});
    };
    const Placement far = placementOf(mover, 1);
    // Until it slides, the handle stands off, so that the walls and the pivot can still be dragged.
    if (mover.when != MoverTrigger::Loop)
        add(Pick::Part::Slide,
            frame.anchor + (length(mover.slide) < clearance / 2 ? Vec2{0, clearance} : mover.slide));
    const Vec2 arm = frame.tip == frame.pivot ? Vec2{clearance, 0} : frame.tip - frame.pivot;
    add(Pick::Part::Turn, frame.pivot + far.shift + far.turned(arm + normalized(arm) * clearance));
    if (mover.turn != 0)
        add(Pick::Part::Pivot, frame.pivot);
    const std::vector<Vec2> route = mover.when == MoverTrigger::Loop ? std::vector<Vec2>() : routeOf(mover);
    for (std::size_t leg = 0; leg + 1 < route.size(); ++leg) {
        const ThingRef self{kindOf<Mover>(), mover.id};
        if (leg > 0)
            handles.push_back({self, Pick::Part::Stop, frame.anchor + route[leg], 0, leg - 1});
        if (mover.when != MoverTrigger::Button && !isDoor(mover) &&
            distance(route[leg], route[leg + 1]) > 2 * clearance)
            handles.push_back(
                {self, Pick::Part::NewStop, frame.anchor + (route[leg] + route[leg + 1]) / 2, 0, leg});
    }
}

void addCurveHandles(const Curve& curve, std::vector<Pick>& handles) {
    const ThingRef wall{kindOf<Wall>(), curve.source.walls.front()};
    if (curve.form == Curve::Form::Circle)
        return handles.push_back(
            {wall, Pick::Part::Control, curve.points[0] + Vec2{radiusOf(curve), 0}, 0, 1});
    for (std::size_t index = 0; index < curve.points.size(); ++index) {
        // A handle that lies on its anchor would hide it.
        const Vec2 anchor = curve.points[curve.form == Curve::Form::Path ? (index + 1) / 3 * 3 : index];
        if (curve.form == Curve::Form::Arc || index % 3 == 0 || distance(anchor, curve.points[index]) > 1e-3)
            handles.push_back({wall, Pick::Part::Control, curve.points[index], 0, index});
    }
}

} // namespace

std::vector<Pick> thingHandles(const Document& document, double pixel) {
    std::vector<Pick> handles;
    const Selection& selection = document.selection();
    if (selection.count() <= largeSelection) {
        const std::vector<const Mover*> movers = selectedMovers(document.content(), selection);
        for (const Mover* mover :
             std::span(movers).first(movers.size() <= maxThingsWithHandles ? movers.size() : 0))
            addMoverHandles(document.content(), *mover, pixel, handles);
    }
    if (const std::optional<Curve> curve = selectedCurve(document.content(), selection))
        addCurveHandles(*curve, handles);
    if (selection.count() > maxThingsWithHandles)
        return handles;
    // Handles keep this far from the centre, so that a small thing can still be dragged.
    const double clearance = 2 * pickPixels * pixel;
    forEachSelected(document.content(), document.selection(), [&]<typename T>(const T& thing) {
        const auto add = [&](Pick::Part part, Vec2 direction, double reach) {
            const Vec2 place = thing.*memberFor<Vec2, T>(FieldRole::Place);
            handles.push_back(
                {{kindOf<T>(), thing.id}, part, place + direction * std::max(reach, clearance)});
        };
        if constexpr (std::is_same_v<T, Player>) {
            if (isBoxed(thing))
                return add(Pick::Part::Size, normalized({thing.size->x, -thing.size->y}),
                           length(*thing.size) / 2);
        }
        const auto velocity = standsAlone<T> ? memberFor<Vec2, T>(FieldRole::Velocity) : nullptr;
        const Vec2 heading =
            !velocity || thing.*velocity == Vec2{} ? Vec2{1, 0} : normalized(thing.*velocity);
        if (const auto radius = memberFor<double, T>(FieldRole::Radius))
            add(Pick::Part::Radius, velocity ? -heading : heading, thing.*radius);
        if (velocity)
            add(Pick::Part::Velocity, heading, length(thing.*velocity) * arrowSeconds);
        addOwnHandles(document, thing, pixel, handles);
    });
    return handles;
}

} // namespace carom::editor
