#include "document/teleporters.h"

#include <carom/query.h>

namespace carom::editor {

Vec2 firstDestinationOf(const Document& document, const Zone& zone) {
    const Level& level = document.level();
    const RoomMap& rooms = document.rooms().latest();
    const Query walls(document.world());
    const double radius = usualDoorWidth(level) / 4;
    const Box own = boundsOf(zone.points);
    // In a level that is not closed, the void is where the game is played.
    const bool isOpen =
        level.player ? rooms.groundAt(level.player->position) == Ground::Void : rooms.enclosures().empty();
    const auto suits = [&](Vec2 place) {
        const auto sendsOn = [&](const Zone& other) {
            return teleports(other) && boundsOf(other.points).grown(radius).contains(place);
        };
        return rooms.groundAt(place) == (isOpen ? Ground::Void : Ground::Floor) &&
               !walls.nearestWall(place, radius) && !walls.castRay(own.centre(), place - own.centre()) &&
               std::ranges::none_of(level.zones, sendsOn);
    };
    for (const double gap : {6 * radius, 3 * radius, 1.5 * radius}) {
        const Vec2 reach = own.size() / 2 + Vec2{gap, gap};
        for (const Vec2 way : {Vec2{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}) {
            if (const Vec2 place = own.centre() + Vec2{way.x * reach.x, way.y * reach.y}; suits(place))
                return place;
        }
    }
    return level.player ? level.player->position : own.centre();
}

} // namespace carom::editor
