#include "edits/following.h"
#include "edits/groups.h"
#include "edits/transforming.h"

#include <carom/inspect.h>

namespace carom::editor {
namespace {

/// A point of a zone keeps its distance from a wall that it lies along.
struct WallContact {
    Vec2 normal;
    double push = 0;           ///< How far the wall has moved along that normal, at this point.
    std::optional<Vec2> shift; ///< Of a wall that has moved whole.
};

std::vector<WallContact> wallContactsOf(const Draft& draft, const std::vector<Vec2>& points,
                                        std::size_t index, double reach) {
    const Vec2 point = points[index];
    std::vector<WallContact> contacts;
    for (const WallId id : wallsIn(draft.original().world(), Box::around(point, reach))) {
        const Wall& old = *draft.original().find<Wall>(id);
        const Wall* wall = draft.find<Wall>(id);
        const Vec2 along = normalized(old.to - old.from);
        const auto liesAlong = [&](std::size_t side) {
            const auto [from, to] = sideOf(points, side);
            const auto [start, end] = std::minmax({dot(from - old.from, along), dot(to - old.from, along)});
            return std::abs(dot(normalized(to - from), along)) > 0.99 && end > weldDistance &&
                   start < distance(old.from, old.to) - weldDistance;
        };
        // A wall that was turned far round, or mirrored, takes nothing along.
        if (!wall || draft.moverOf(id) != 0 || dot(normalized(wall->to - wall->from), along) < 0.7 ||
            !(liesAlong(index) || liesAlong((index + points.size() - 1) % points.size())))
            continue;
        const Vec2 normal = leftOf(along);
        const Vec2 foot = closestPoint(segmentOf(old), point);
        const Vec2 shift = wall->from - old.from;
        const bool movesWhole = shift != Vec2{} && distance(wall->to - old.to, shift) <= weldDistance;
        const double push =
            cross(wall->from - foot, wall->to - wall->from) / cross(normal, wall->to - wall->from);
        contacts.push_back({normal, std::abs(push) > weldDistance ? push : 0,
                            movesWhole ? std::optional(shift) : std::nullopt});
    }
    return contacts;
}

/// The move that keeps the distance from the wall that has moved most, and from one across that.
Vec2 moveKeeping(const std::vector<WallContact>& contacts) {
    if (contacts.empty())
        return {};
    const WallContact first =
        std::ranges::max(contacts, {}, [](const WallContact& contact) { return std::abs(contact.push); });
    for (const WallContact& second : contacts) {
        if (const double sine = cross(first.normal, second.normal); std::abs(sine) > 0.3)
            return (leftOf(second.normal) * first.push - leftOf(first.normal) * second.push) / sine;
    }
    return first.normal * first.push;
}

double signedAreaOf(const std::vector<Vec2>& points) {
    double area = 0;
    for (std::size_t i = 0; i < points.size(); ++i)
        area += cross(points[i] - points[0], sideOf(points, i).to - points[0]) / 2;
    return area;
}

void carryZone(Draft& draft, const Zone& old, double reach) {
    Zone zone = old;
    std::vector<WallContact> all;
    for (std::size_t i = 0; i < old.points.size(); ++i) {
        const std::vector<WallContact> contacts = wallContactsOf(draft, old.points, i, reach);
        zone.points[i] = old.points[i] + moveKeeping(contacts);
        all.insert(all.end(), contacts.begin(), contacts.end());
    }
    const auto carrier =
        std::ranges::find_if(all, [](const WallContact& one) { return one.shift.has_value(); });
    const auto allows = [&](const WallContact& contact) {
        return std::abs(dot(*carrier->shift, contact.normal) - contact.push) <= 10 * weldDistance;
    };
    if (carrier != all.end() && std::ranges::all_of(all, allows)) {
        zone = old;
        Transform::moving({}, *carrier->shift).applyTo(zone);
    }
    // One that would be squashed flat, or turned inside out, stays.
    if (zone != old && signedAreaOf(zone.points) * signedAreaOf(old.points) > 0)
        draft.set(std::move(zone));
}

} // namespace

void carryZones(Draft& draft) {
    const Level& level = draft.original().level();
    if (level.zones.empty() || draft.selection.detached)
        return;
    // The player's radius: a zone that is this near to a wall leaves no way past.
    const double reach = usualDoorWidth(level) / 4 + weldDistance;
    const Box changed = oldBoundsOfChangedWalls(draft).grown(reach);
    for (const Zone& zone : level.zones) {
        if (changed.overlaps(boundsOf(zone.points)) && mayBeCarried(draft, zone))
            carryZone(draft, zone, reach);
    }
}

} // namespace carom::editor
