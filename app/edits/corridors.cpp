#include "edits/corridors.h"

#include "edits/groups.h"
#include "edits/joining.h"
#include "edits/numbers.h"
#include "edits/transforming.h"

#include <carom/query.h>

#include <set>

namespace carom::editor {
namespace {

/// One of the parallel walls of a corridor, whose mouth has moved with the selection.
struct CorridorSide {
    Vec2 oldMouth;
    Vec2 along; ///< Of unit length, away from the mouth, as it was.
    /// The chain that leads from the mouth, as it is now. There is one more corner than there are walls.
    std::vector<Vec2> corners;
    std::vector<WallId> walls;
    std::size_t straight = 1;      ///< How many of the walls were in line.
    bool reachesSelection = false; ///< Its last corner is on a selected wall.

    Vec2 shift() const { return corners.front() - oldMouth; }
};

/// The other walls at one of a wall's corners. Doors do not count.
std::vector<Wall> stillWallsBeyond(const Draft& draft, WallId wall, Vec2 corner) {
    std::vector<Wall> walls = editableWallsAt(draft, corner);
    std::erase_if(walls, [&](const Wall& other) { return other.id == wall || draft.moverOf(other.id) != 0; });
    return walls;
}

/// Absent unless the draft has moved one end of the wall, along with a selected wall that it has not turned.
std::optional<CorridorSide> corridorSideAlong(const Draft& draft, WallId id) {
    const Wall* old = draft.original().find<Wall>(id);
    const Wall* wall = draft.find<Wall>(id);
    if (!old || !wall || (wall->from == old->from) == (wall->to == old->to) || draft.selection.hasWall(id) ||
        draft.moverOf(id) != 0)
        return std::nullopt;
    const Vec2 far = wall->from == old->from ? old->from : old->to;
    const Vec2 mouth = otherEnd(*wall, far);
    const Vec2 oldMouth = otherEnd(*old, far);
    const auto keepsDirection = [&](const Wall& other) {
        if (!draft.selection.hasWall(other.id))
            return false;
        const Wall& before = *draft.original().find<Wall>(other.id);
        return dot(normalized(other.to - other.from), normalized(before.to - before.from)) > 0.7;
    };
    const Vec2 along = normalized(far - oldMouth);
    if (std::abs(dot(far - mouth, along)) <= weldDistance ||
        std::ranges::none_of(stillWallsBeyond(draft, id, mouth), keepsDirection))
        return std::nullopt;
    return CorridorSide{oldMouth, along, {mouth, far}, {id}};
}

/// Follows the side for as long as no other wall branches off.
void traceSide(const Draft& draft, CorridorSide& side) {
    constexpr std::size_t mostWalls = 64;
    while (side.walls.size() < mostWalls) {
        const Vec2 corner = side.corners.back();
        const std::vector<Wall> next = stillWallsBeyond(draft, side.walls.back(), corner);
        side.reachesSelection =
            std::ranges::any_of(next, [&](const Wall& wall) { return draft.selection.hasWall(wall.id); });
        if (side.reachesSelection || next.size() != 1 || isInClosedCopy(draft, next[0].id))
            return;
        const Vec2 end = otherEnd(next[0], corner);
        if (side.straight == side.walls.size() && dot(normalized(end - corner), side.along) > 1 - 1e-9)
            ++side.straight;
        side.walls.push_back(next[0].id);
        side.corners.push_back(end);
    }
}

/// Whether a wall leaves the side's mouth in this direction.
bool mouthTurnsTowards(const Draft& draft, const CorridorSide& side, Vec2 direction) {
    const Vec2 mouth = side.corners[0];
    return std::ranges::any_of(stillWallsBeyond(draft, side.walls[0], mouth), [&](const Wall& wall) {
        return dot(normalized(otherEnd(wall, mouth) - mouth), direction) > 0.1;
    });
}

/// Moves the bodies, markers and zones that lie in the outline.
void carryContents(Draft& draft, const std::vector<Vec2>& outline, Vec2 shift) {
    const Box bounds = boundsOf(outline).grown(weldDistance);
    forEachKind([&]<typename T>() {
        if constexpr (standsAlone<T>) {
            for (const T& thing : thingsOf<T>(draft.original().level())) {
                if (!bounds.contains(thing.position) || !encloses(outline, thing.position) ||
                    !mayBeCarried(draft, thing))
                    continue;
                T moved = thing;
                moved.position = thing.position + shift;
                draft.set(std::move(moved));
            }
        }
    });
    for (const Zone& zone : draft.original().level().zones) {
        if (const Box own = boundsOf(zone.points); bounds.contains(own.min) && bounds.contains(own.max) &&
                                                   encloses(outline, own.centre()) &&
                                                   mayBeCarried(draft, zone)) {
            Zone moved = zone;
            Transform::moving({}, shift).applyTo(moved);
            draft.set(std::move(moved));
        }
    }
}

/// Straightens one corridor. It has two sides, or more if its walls are thick, in order from right to left.
class CorridorFitter {
public:
    CorridorFitter(Draft& draft, std::vector<CorridorSide> sides)
        : draft_(draft), sides_(std::move(sides)), along_(sides_[0].along), across_(leftOf(along_)),
          width_(dot(sides_.back().oldMouth - sides_.front().oldMouth, across_)) {}

    void run() {
        const auto isSkewed = [this](const CorridorSide& side) {
            return std::abs(dot(side.shift(), across_)) > weldDistance;
        };
        if (const bool alcove = isAlcove(); alcove || leadsToAnotherSelectedRoom())
            moveWhole(alcove);
        else if (pushDoorsAhead() && std::ranges::any_of(sides_, isSkewed) && !slide())
            addDogleg();
    }

private:
    /// An end of a side, which can slide along the wall that it is joined to.
    struct Slider {
        Vec2 corner;
        double oldOffset = 0; ///< Of its side, along `across_`.
        std::optional<Vec2> railEnd;
    };

    bool movesRigidly() const {
        return std::ranges::all_of(sides_, [this](const CorridorSide& side) {
            return distance(side.shift(), sides_[0].shift()) <= weldDistance;
        });
    }

    /// Whether the sides stay abreast all the way. Those that part go round a room that stays behind.
    bool leadsToAnotherSelectedRoom() const {
        const auto follows = [this](const CorridorSide& side, const CorridorSide& other) {
            return std::ranges::all_of(side.walls, [&](WallId id) {
                const Wall* wall = draft_.original().find<Wall>(id);
                return wall && std::ranges::any_of(other.walls, [&](WallId otherId) {
                           const Wall* facing = draft_.original().find<Wall>(otherId);
                           return facing && distance(segmentOf(*facing), wall->from) <= 1.5 * width_;
                       });
            });
        };
        const CorridorSide& first = sides_.front();
        const CorridorSide& last = sides_.back();
        return movesRigidly() && std::ranges::all_of(sides_, &CorridorSide::reachesSelection) &&
               first.corners.back() != last.corners.front() && follows(first, last) && follows(last, first);
    }

    /// A dead end that opens off the selection.
    bool isAlcove() const {
        const CorridorSide& first = sides_.front();
        const CorridorSide& last = sides_.back();
        return movesRigidly() && first.corners.back() == last.corners.front() &&
               first.walls.size() == first.straight + 1 + last.straight &&
               mouthTurnsTowards(draft_, first, -across_) && mouthTurnsTowards(draft_, last, across_);
    }

    void moveWhole(bool alcove) {
        const Vec2 shift = sides_[0].shift();
        for (CorridorSide& side : sides_) {
            side.corners.back() = side.corners.back() - shift;
            for (const Vec2 corner : std::span(side.corners).subspan(1, side.walls.size() - 1))
                moves_[corner] = corner + shift;
        }
        const auto chainOf = [alcove](const CorridorSide& side) {
            return alcove ? std::vector{side.oldMouth, side.corners[side.straight]} : side.corners;
        };
        carryContents(draft_, oldOutline(chainOf), shift);
        applyMoves();
    }

    /// If the mouth has passed a corner of the straight part, such as a door's, all those go to the middle of
    /// what is left of it. False if there is no room for them.
    bool pushDoorsAhead() {
        double overrun = -Box::infinity;
        double room = Box::infinity;
        for (const CorridorSide& side : sides_) {
            overrun = std::max(overrun, dot(side.corners[0] - side.corners[1], along_));
            room = std::min(room, dot(side.corners[side.straight] - side.corners[side.straight - 1], along_));
        }
        if (overrun < 0 || overrun >= room)
            return overrun < 0;
        for (CorridorSide& side : sides_) {
            for (Vec2& corner : std::span(side.corners).subspan(1, side.straight - 1)) {
                const Vec2 old = std::exchange(corner, corner + along_ * ((overrun + room) / 2));
                moves_[old] = corner;
            }
        }
        applyMoves();
        return true;
    }

    Slider sliderAt(const CorridorSide& side, Vec2 corner, WallId wall) const {
        const std::vector<Wall> rails = stillWallsBeyond(draft_, wall, corner);
        Slider slider{corner, dot(side.oldMouth, across_)};
        if (rails.size() == 1 && !rails[0].smooth && !isInClosedCopy(draft_, rails[0].id) &&
            std::abs(dot(normalized(rails[0].to - rails[0].from), across_)) > 0.3)
            slider.railEnd = otherEnd(rails[0], corner);
        return slider;
    }

    /// How far the rail leads along `across_`, or 0 if there is none.
    double reachOf(const Slider& slider) const {
        return slider.railEnd ? dot(*slider.railEnd - slider.corner, across_) : 0;
    }

    /// Shifts the straight part of the corridor sideways, so that both its ends stay on their rails.
    bool slide() {
        std::vector<Slider> near;
        std::vector<Slider> far;
        for (const CorridorSide& side : sides_) {
            near.push_back(sliderAt(side, side.corners[0], side.walls[0]));
            far.push_back(sliderAt(side, side.corners[side.straight], side.walls[side.straight - 1]));
        }
        // A side that goes on long after the other has ended is the wall of a room by then.
        if (std::abs(dot(far.front().corner - far.back().corner, along_)) > 1.5 * width_)
            far.front().railEnd.reset();
        const bool endsInBend = reachOf(far.front()) * reachOf(far.back()) > 0;

        double least = -Box::infinity;
        double most = Box::infinity;
        // Some of a room's wall is kept, or the mouth would no longer divide the room from the corridor.
        const auto limit = [&](const Slider& slider, double kept) {
            const double reach = reachOf(slider);
            const double stop = dot(slider.corner, across_) - slider.oldOffset +
                                std::copysign(std::max(0.0, std::abs(reach) - kept), reach);
            most = reach >= 0 ? std::min(most, stop) : most;
            least = reach <= 0 ? std::max(least, stop) : least;
        };
        for (std::size_t i = 0; i < sides_.size(); ++i) {
            limit(near[i], width_ / 4);
            limit(far[i], endsInBend ? 0 : width_ / 4);
        }
        if (least > most + weldDistance)
            return false;

        // A bend gives way without changing any room. Otherwise the corridor stays where it was, if it can.
        const double by = std::min(std::max(endsInBend ? dot(sides_[0].shift(), across_) : 0, least), most);
        for (std::size_t i = 0; i < sides_.size(); ++i) {
            slideTo(near[i], by);
            slideTo(far[i], by);
            for (const Vec2 corner : std::span(sides_[i].corners).subspan(1, sides_[i].straight - 1))
                moves_[corner] = corner + across_ * by;
        }
        const auto straightPart = [](const CorridorSide& side) {
            return std::vector{side.oldMouth, side.corners[side.straight]};
        };
        if (by != 0)
            carryContents(draft_, oldOutline(straightPart), across_ * by);
        applyMoves();
        return true;
    }

    void slideTo(const Slider& slider, double by) {
        const double sideways = slider.oldOffset + by - dot(slider.corner, across_);
        if (!slider.railEnd || std::abs(sideways) <= weldDistance)
            return;
        const Vec2 rail = normalized(*slider.railEnd - slider.corner);
        const Vec2 place = slider.corner + rail * (sideways / dot(rail, across_));
        moves_[slider.corner] = distance(place, *slider.railEnd) <= weldDistance ? *slider.railEnd : place;
    }

    /// The longest stretch, along `along_`, in which every side is straight and has no corner.
    std::pair<double, double> longestStretch() const {
        double start = -Box::infinity;
        double end = Box::infinity;
        std::set<double> stops;
        for (const CorridorSide& side : sides_) {
            start = std::max(start, dot(side.corners[0], along_));
            end = std::min(end, dot(side.corners[side.straight], along_));
            for (const Vec2 corner : std::span(side.corners).first(side.straight + 1))
                stops.insert(dot(corner, along_));
        }
        std::pair longest(start, start);
        for (auto stop = stops.upper_bound(start); stop != stops.end() && *stop <= end; start = *stop++) {
            if (*stop - start > longest.second - longest.first)
                longest = {start, *stop};
        }
        return longest;
    }

    /// Two right-angled bends. The part before them goes with the selection.
    void addDogleg() {
        const auto [start, end] = longestStretch();
        const double slack = end - start - width_;
        if (slack <= weldDistance || !movesRigidly())
            return;
        const double by = dot(sides_[0].shift(), across_);
        const double firstBend = start + (slack < width_ / 2 ? slack / 2 : roundedTo(slack / 2, width_ / 4));
        // The side on the inside of the first bend turns first.
        const Vec2 inner = (by > 0 ? sides_.front() : sides_.back()).oldMouth;
        const auto oldBendOf = [&](const CorridorSide& side) {
            const double place = firstBend + std::abs(dot(side.oldMouth - inner, across_));
            return side.oldMouth + along_ * (place - dot(side.oldMouth, along_));
        };
        carryContents(draft_, oldOutline([&](const CorridorSide& side) {
                          return std::vector{side.oldMouth, oldBendOf(side)};
                      }),
                      across_ * by);
        for (const CorridorSide& side : sides_) {
            std::size_t index = 0;
            for (; dot(side.corners[index + 1], along_) < firstBend; ++index)
                moves_[side.corners[index + 1]] = side.corners[index + 1] + across_ * by;
            std::array bends{oldBendOf(side) + across_ * by, oldBendOf(side)};
            if (draft_.find<Wall>(side.walls[index])->from != side.corners[index])
                std::ranges::reverse(bends);
            splitWall(draft_, splitWall(draft_, side.walls[index], bends[0]), bends[1]);
        }
        applyMoves();
    }

    /// Out along the first side and back along the last. `pointsOf` gives each from its mouth.
    std::vector<Vec2>
    oldOutline(const std::function<std::vector<Vec2>(const CorridorSide&)>& pointsOf) const {
        std::vector<Vec2> outline = pointsOf(sides_.front());
        std::ranges::reverse_copy(pointsOf(sides_.back()), std::back_inserter(outline));
        outline.front() = sides_.front().oldMouth;
        outline.back() = sides_.back().oldMouth;
        return outline;
    }

    void applyMoves() {
        std::erase_if(moves_, [](const auto& move) { return move.first == move.second; });
        std::vector<Vec2> corners;
        for (const auto& [corner, place] : moves_)
            corners.push_back(corner);
        moveCorners(draft_, corners, [this](Vec2 corner) { return moves_.at(corner); });
        // A dogleg that has come back into line leaves nothing behind.
        for (const auto& [corner, place] : moves_) {
            for (const Wall& wall : editableWallsAt(draft_, place)) {
                if (wall.from == wall.to)
                    draft_.remove<Wall>(wall.id);
            }
        }
        moves_.clear();
    }

    Draft& draft_;
    std::vector<CorridorSide> sides_;
    Vec2 along_;
    Vec2 across_;
    double width_;
    std::map<Vec2, Vec2, PointOrder> moves_;
};

/// For each side that faces another across a corridor, the one to its left.
std::map<WallId, WallId> leftNeighbours(const Draft& draft, const std::map<WallId, CorridorSide>& sides) {
    const EditableLevel& level = draft.original();
    const double widest = std::max(256.0, 4 * usualDoorWidth(level.level()));
    std::map<WallId, WallId> neighbours;
    for (const auto& [id, side] : sides) {
        const WallFilter others{{id}, [&level](WallId wall) { return level.moverOf(wall) == 0; }};
        for (const double left : {1, -1}) {
            const Vec2 across = leftOf(side.along) * left;
            const std::optional<Hit> hit =
                Query(level.world(), others).castRay((side.oldMouth + side.corners[1]) / 2, across * widest);
            const auto other = hit ? sides.find(hit->wall) : sides.end();
            // Where both mouths turn into the gap, it is closed, or is the outside between two rooms.
            if (other != sides.end() && dot(side.along, other->second.along) > 1 - 1e-9 &&
                !(mouthTurnsTowards(draft, side, across) && mouthTurnsTowards(draft, other->second, -across)))
                neighbours.insert(left > 0 ? std::pair(id, other->first) : std::pair(other->first, id));
        }
    }
    return neighbours;
}

} // namespace

void keepCorridorsStraight(Draft& draft) {
    std::map<WallId, CorridorSide> sides;
    for (const WallId id : draft.changedIds<Wall>()) {
        if (std::optional<CorridorSide> side = corridorSideAlong(draft, id))
            sides.emplace(id, std::move(*side));
    }
    const std::map<WallId, WallId> neighbours = leftNeighbours(draft, sides);
    std::set<WallId> toTheLeft;
    for (const auto& [right, left] : neighbours)
        toTheLeft.insert(left);
    for (const auto& [first, second] : neighbours) {
        if (toTheLeft.contains(first))
            continue;
        draft.pace().tick();
        // Each side is read again, as fitting an earlier corridor may have straightened this one too.
        std::vector<CorridorSide> corridor;
        for (WallId id = first; id != 0; id = neighbours.contains(id) ? neighbours.at(id) : 0) {
            if (std::optional<CorridorSide> side = corridorSideAlong(draft, id))
                traceSide(draft, corridor.emplace_back(std::move(*side)));
        }
        if (corridor.size() > 1)
            CorridorFitter(draft, std::move(corridor)).run();
    }
}

} // namespace carom::editor
