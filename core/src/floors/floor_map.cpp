#include "base/box_tree.h"
#include "collision/search/area_search.h"

#include <carom/floors.h>
#include <carom/pace.h>

#include <map>

namespace carom {
namespace {

/// Units. An end this near to a side lies on it.
constexpr double onSide = 1e-6;
/// How far from a side a point is taken, to find the floor there.
constexpr double besideSide = 8 * onSide;
/// A floor with more sides has a tree of them.
constexpr std::size_t mostSidesToScan = 32;

/// The same bits in either order, so that borders meet exactly.
std::optional<Vec2> commonCrossingOf(Segment a, Segment b) {
    const auto keyOf = [](const Segment& side) {
        return std::array{side.from.x, side.from.y, side.to.x, side.to.y};
    };
    for (Segment* side : {&a, &b})
        *side = std::ranges::min(*side, Segment{side->to, side->from}, {}, keyOf);
    return keyOf(a) < keyOf(b) ? crossingOf(a, b) : crossingOf(b, a);
}

BoxTree treeOfSides(std::span<const Segment> sides) {
    std::vector<Box> boxes;
    boxes.reserve(sides.size());
    for (const Segment& side : sides)
        boxes.push_back(boundsOf(side).grown(onSide));
    return BoxTree(boxes);
}

} // namespace

Hindrance hindranceOf(Heights from, Heights to, double step, double height) {
    // So that heights which are typed as 0.1 and 0.3 differ by a step of 0.2.
    constexpr double rounding = 1e-9;
    if (std::min(from.ceiling, to.ceiling) - std::max(from.floor, to.floor) < height - rounding)
        return Hindrance::TooLow;
    return to.floor - from.floor > step + rounding ? Hindrance::TooHigh : Hindrance::None;
}

class FloorMap::Parts {
public:
    Parts(std::span<const Floor> floors, Pace pace) {
        std::vector<Box> boxes;
        for (const Floor& floor : floors) {
            pace.tick();
            heights.push_back({floor.height, floor.ceiling.value_or(Box::infinity)});
            boxes.push_back(floor.points.empty() ? Box::around({}, 0) : boundsOf(floor.points));
            for (std::size_t side = 0; side < floor.points.size(); ++side)
                sides_.push_back(sideOf(floor.points, side));
            firstSides_.push_back(sides_.size());
            if (const auto index = static_cast<FloorIndex>(boxes.size()) - 1;
                floor.points.size() > mostSidesToScan)
                sideTrees_.emplace(index, treeOfSides(sidesOf(index)));
        }
        floorTree_ = BoxTree(boxes);
        const BoxTree allSides = treeOfSides(sides_);
        for (FloorIndex floor = 0; floor < std::ssize(floors); ++floor) {
            for (const Segment& side : sidesOf(floor)) {
                pace.reach(floor, floors.size());
                addBorders(floor, side, allSides, pace);
            }
        }
        std::vector<Wall> walls;
        walls.reserve(borders.size());
        for (const Border& border : borders)
            walls.push_back({walls.size() + 1, border.segment.from, border.segment.to});
        world = World(walls);
    }

    FloorIndex floorAt(Vec2 point) const {
        FloorIndex last = noFloor;
        floorTree_.forEachOver({point, point}, [&](FloorIndex floor) {
            if (floor > last && holds(floor, point))
                last = floor;
        });
        return last;
    }

    std::vector<Heights> heights;
    std::vector<Border> borders;
    World world;

private:
    std::span<const Segment> sidesOf(FloorIndex floor) const {
        return std::span(sides_).subspan(firstSides_[floor], firstSides_[floor + 1] - firstSides_[floor]);
    }

    /// By the even-odd rule.
    bool holds(FloorIndex floor, Vec2 point) const {
        const std::span<const Segment> sides = sidesOf(floor);
        bool isInside = false;
        const auto count = [&](const Segment& side) {
            isInside ^= (side.from.y > point.y) != (side.to.y > point.y) &&
                        (cross(side.to - side.from, point - side.from) > 0) == (side.to.y > side.from.y);
        };
        if (sides.size() <= mostSidesToScan)
            std::ranges::for_each(sides, count);
        else
            sideTrees_.at(floor).forEachOver({point, {Box::infinity, point.y}},
                                             [&](int side) { count(sides[side]); });
        return isInside;
    }

    /// Cuts the side where others meet it. A piece is a border of the later one of the floors beside it.
    void addBorders(FloorIndex floor, const Segment& side, const BoxTree& allSides, Pace& pace) {
        const double size = distance(side.from, side.to);
        if (!(size > onSide))
            return;
        const Vec2 along = (side.to - side.from) / size;
        cuts_.clear();
        const auto cutAt = [&](Vec2 point) {
            if (const double way = dot(point - side.from, along); way > onSide && way < size - onSide)
                cuts_.push_back({way, point.x, point.y});
        };
        allSides.forEachOver(boundsOf(side), [&](int index) {
            pace.tick();
            const Segment& other = sides_[index];
            bool meetsAtEnd = false;
            for (const Vec2 end : {other.from, other.to}) {
                if (std::abs(cross(along, end - side.from)) <= onSide) {
                    cutAt(end);
                    meetsAtEnd = true;
                }
            }
            if (const std::optional<Vec2> point = meetsAtEnd ? std::nullopt : commonCrossingOf(side, other))
                cutAt(*point);
        });
        std::ranges::sort(cuts_);
        cuts_.push_back({size, side.to.x, side.to.y});
        const std::size_t first = borders.size();
        Vec2 from = side.from;
        for (double reached = 0; const auto& [way, x, y] : cuts_) {
            if (way - reached <= onSide)
                continue;
            const Vec2 to{x, y};
            const Vec2 middle = side.from + along * ((std::exchange(reached, way) + way) / 2);
            const Border piece{{std::exchange(from, to), to},
                               floorAt(middle + leftOf(along) * besideSide),
                               floorAt(middle - leftOf(along) * besideSide)};
            if (piece.front == piece.back || std::max(piece.front, piece.back) != floor)
                continue;
            if (Border* last = borders.size() > first ? &borders.back() : nullptr;
                last && last->segment.to == piece.segment.from && last->front == piece.front &&
                last->back == piece.back)
                last->segment.to = to;
            else
                borders.push_back(piece);
        }
    }

    std::vector<Segment> sides_;
    std::vector<std::size_t> firstSides_{0}; ///< By floor, and one more.
    std::map<FloorIndex, BoxTree> sideTrees_;
    BoxTree floorTree_;
    std::vector<std::array<double, 3>> cuts_; ///< The way along a side, and the point.
};

FloorMap::FloorMap(std::span<const Floor> floors, const Progress& progress)
    : parts_(std::make_unique<const Parts>(floors, Pace(progress))) {}

FloorMap::FloorMap(FloorMap&& other) noexcept = default;
FloorMap& FloorMap::operator=(FloorMap&& other) noexcept = default;
FloorMap::~FloorMap() = default;

FloorIndex FloorMap::floorAt(Vec2 point) const {
    return parts_->floorAt(point);
}

Heights FloorMap::heightsOf(FloorIndex floor) const {
    return floor == noFloor ? Heights{} : parts_->heights[floor];
}

void FloorMap::forEachUnder(Vec2 centre, double radius, const std::function<void(FloorIndex)>& visit) const {
    bool isOnBorder = false;
    // One that only leans on a ledge is not on it.
    const double reach = radius - tolerance::overlap;
    if (reach > 0) {
        forEachContact(Obstacles(gridOf(parts_->world)), centre, reach, [&](const Contact& contact) {
            if (contact.distance >= reach)
                return;
            const Border& border = parts_->borders[contact.wall->id - 1];
            visit(border.front);
            visit(border.back);
            isOnBorder = true;
        });
    }
    if (!isOnBorder)
        visit(floorAt(centre));
}

std::span<const Border> FloorMap::borders() const {
    return parts_->borders;
}

const World& FloorMap::world() const {
    return parts_->world;
}

} // namespace carom
