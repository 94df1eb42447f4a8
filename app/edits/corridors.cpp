#include "edits/corridors.h"

#include "edits/corridor_sides.h"
#include "edits/groups.h"
#include "edits/joining.h"
#include "edits/numbers.h"
#include "edits/transforming.h"

#include <set>

namespace carom::editor {
namespace {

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

/// Straightens one corridor.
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
        const std::vector<Wall> rails = solidWallsBeyond(draft_, wall, corner);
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

} // namespace

void keepCorridorsStraight(Draft& draft) {
    forEachLeavingCorridor(
        draft, [&](std::vector<CorridorSide> sides) { CorridorFitter(draft, std::move(sides)).run(); });
}

} // namespace carom::editor
