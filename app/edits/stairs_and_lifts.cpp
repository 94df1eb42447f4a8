// The two ways from one height to another. Both take their heights from the floors round them.

#include "edits/floors.h"
#include "edits/numbers.h"

#include <carom/query.h>

#include <QObject>

namespace carom::editor {
namespace {

/// Units. How far beyond a line the floor there is looked up.
constexpr double justBeyond = 0.25;
constexpr double mostTreads = 1000;

Query stillWallsOf(const EditableLevel& level) {
    return Query(level.world(),
                 WallFilter{.accepts = [&level](WallId id) { return level.moverOf(id) == 0; }});
}

bool isWalledAt(const EditableLevel& level, Vec2 point) {
    return stillWallsOf(level).nearestWall(point, justBeyond / 2).has_value();
}

Heights heightsAt(const EditableLevel& level, Vec2 point) {
    const Floor* floor = floorAt(level, point);
    return floor ? Heights{floor->height, floor->ceiling.value_or(Box::infinity)} : Heights{};
}

/// Lays the line along the middle of the corridor that it runs in, and returns that one's width.
std::optional<double> centreInCorridor(const EditableLevel& level, Segment& line) {
    const double widest = 2.5 * usualDoorWidth(level.level());
    const Vec2 middle = (line.from + line.to) / 2;
    const Vec2 aside = leftOf(normalized(line.to - line.from));
    const Query walls = stillWallsOf(level);
    const std::optional<Hit> left = walls.castRay(middle, aside * widest);
    const std::optional<Hit> right = walls.castRay(middle, aside * -widest);
    if (!left || !right || dot(left->normal, right->normal) > -0.9999 || dot(right->normal, aside) < 0.85)
        return std::nullopt;
    const Vec2 across = right->normal;
    const double width = dot(left->point - right->point, across);
    if (width > widest || width <= weldDistance)
        return std::nullopt;
    for (Vec2* end : {&line.from, &line.to})
        *end = *end + across * (dot(right->point - *end, across) + width / 2);
    return width;
}

/// The fewest that are easy to climb, or if those would be too narrow, that can be climbed at all.
int treadCountFor(double rise, double run, double step) {
    constexpr double easyRiser = 16;
    constexpr double narrowestTread = 8;
    const auto countFor = [rise](double riser) {
        return std::clamp(std::ceil(std::abs(rise) / riser - 1e-9) - 1, 1.0, mostTreads);
    };
    const double easy = countFor(std::min(step, easyRiser));
    return static_cast<int>(run / easy >= narrowestTread ? easy : countFor(step));
}

/// The lowest and the highest floor that a body could come from.
std::pair<double, double> heightsBeside(const Draft& draft, const Floor& floor) {
    constexpr int mostSamples = 16; // Of one side.
    const EditableLevel& level = draft.original();
    std::pair range{Box::infinity, -Box::infinity};
    const double outwards = signedAreaOf(floor.points) > 0 ? justBeyond : -justBeyond;
    for (std::size_t side = 0; side < floor.points.size(); ++side) {
        const auto [from, to] = sideOf(floor.points, side);
        const double spacing = usualDoorWidth(level.level()) / 4;
        const int samples =
            static_cast<int>(std::clamp(distance(from, to) / spacing, 1.0, 1.0 * mostSamples));
        for (int i = 0; i < samples; ++i) {
            const Vec2 point = from + (to - from) * ((i + 0.5) / samples);
            const Floor* other = floorAt(level, point + leftOf(normalized(to - from)) * outwards);
            if (isWalledAt(level, point) || (other && draft.selection.has({kindOf<Floor>(), other->id})))
                continue;
            const double height = other ? other->height : 0;
            range = {std::min(range.first, height), std::max(range.second, height)};
        }
    }
    return range;
}

} // namespace

Staircase staircaseAlong(const EditableLevel& level, Segment line, double width, std::uint32_t layer) {
    if (distance(line.from, line.to) < 1)
        return {};
    width = centreInCorridor(level, line).value_or(width);
    const Vec2 along = normalized(line.to - line.from);
    const double run = distance(line.from, line.to);
    const auto heightsBeyond = [&](Vec2 end, double way) {
        return heightsAt(level, end + along * (isWalledAt(level, end) ? -way : way));
    };
    const Heights start = heightsBeyond(line.from, -justBeyond);
    const Heights end = heightsBeyond(line.to, justBeyond);
    const Player player = level.level().player.value_or(Player{});
    const double step = player.step > 0 ? player.step : usualStep;

    // Between equal heights it climbs freely, and its last tread is the top.
    const bool isFree = start.floor == end.floor;
    const int count = isFree ? static_cast<int>(std::clamp(std::round(run / 32), 1.0, mostTreads))
                             : treadCountFor(end.floor - start.floor, run, step);
    const double riser = isFree ? std::min(step, 16.0) : (end.floor - start.floor) / (count + 1);
    Staircase stairs{.from = start.floor, .to = isFree ? start.floor + count * riser : end.floor};
    const Vec2 aside = leftOf(along) * (width / 2);
    const auto edge = [&](int index) {
        return index == count ? line.to : line.from + along * (run * index / count);
    };
    for (int i = 0; i < count; ++i) {
        const double exact = start.floor + (i + 1) * riser;
        const double height = std::abs(riser) + 1 <= step && std::abs(riser) >= 2 ? std::round(exact) : exact;
        Floor& tread = stairs.treads.emplace_back(
            newFloor(level, {edge(i) + aside, edge(i + 1) + aside, edge(i + 1) - aside, edge(i) - aside},
                     height, layer));
        if (!tread.ceiling && std::max(start.ceiling, end.ceiling) < Box::infinity)
            tread.ceiling = std::round(start.ceiling + (end.ceiling - start.ceiling) * (i + 1) / (count + 1));
        // A body that is on several treads stands on the highest, under the ceiling of the lowest.
        const double spanned = std::ceil(2 * player.radius * count / run) + 1;
        if (tread.ceiling)
            tread.ceiling =
                std::max(*tread.ceiling, std::ceil(height + spanned * std::abs(riser) + player.height));
    }
    return stairs;
}

double makeFloorLift(Draft& draft) {
    constexpr double usualRise = 64;
    constexpr double usualSpeed = 64;
    const Level& level = draft.original().level();
    draft.selection = selectionOf<Floor>(std::move(draft.selection.of(kindOf<Floor>())));
    const std::vector<ThingId>& floors = draft.selection.of(kindOf<Floor>());
    if (floors.empty())
        return 0;
    double low = Box::infinity;
    double high = -Box::infinity;
    Mover lift{.name = unusedName(level.movers, QObject::tr("lift").toStdString()),
               .when = MoverTrigger::Touch,
               .wait = 2};
    for (const ThingId id : floors) {
        const auto [lowest, highest] = heightsBeside(draft, *draft.find<Floor>(id));
        std::tie(low, high) = std::pair(std::min(low, lowest), std::max(high, highest));
        // One that is made again keeps its name and what sets it going.
        for (const ThingId old : draft.original().liftsOf(id))
            lift = *draft.find<Mover>(old);
    }
    if (!(low < high)) {
        const double own = draft.find<Floor>(floors.front())->height;
        std::tie(low, high) = std::minmax({own, low == high ? low : own});
        high = low == high ? low + usualRise : high;
    }
    changeSelected<Floor>(draft, [&](Floor& floor) {
        setHeight(floor, low, level);
        setHeight(floor, high, level);
        floor.height = low;
    });
    for (const ThingId id : floors) {
        if (std::ranges::count(lift.floors, id) == 0)
            lift.floors.push_back(id);
    }
    lift.rise = high - low;
    lift.seconds = std::clamp(roundedTo(lift.rise / usualSpeed, 0.25), 0.5, 10.0);
    if (lift.id == 0)
        draft.add(std::move(lift));
    else
        draft.set(std::move(lift));
    return high - low;
}

} // namespace carom::editor
