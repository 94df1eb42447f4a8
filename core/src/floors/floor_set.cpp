#include "floors/floor_set.h"

#include "collision/geometry/tolerances.h"
#include "collision/index/grid.h"

#include <carom/level_file.h>
#include <carom/query.h>

#include <unordered_map>

namespace carom {
namespace {

/// As a share of a body's height.
constexpr double eyeLevel = 0.75;

Hindrance hindranceBetween(const FloorSet::Ledge& ledge, Heights from, Heights to) {
    return hindranceOf(from, to, ledge.step, ledge.headroom);
}

/// The start of the longest run of ids that no wall has.
WallId firstFreeIdIn(const Grid& grid) {
    std::vector<WallId> ids{0, limits::wallId + 1};
    for (const Solid& wall : grid.solids())
        ids.push_back(wall.id);
    std::ranges::sort(ids);
    std::size_t best = 0;
    for (std::size_t index = 1; index + 1 < ids.size(); ++index)
        best = ids[index + 1] - ids[index] > ids[best + 1] - ids[best] ? index : best;
    return ids[best] + 1;
}

/// The parts of a border that lie on no wall which holds every body anyway.
std::vector<Segment> barePartsOf(const Segment& border, const World& world,
                                 const std::vector<WallId>& moving) {
    const Grid& grid = gridOf(world);
    const Vec2 along = normalized(border.to - border.from);
    const auto wayTo = [&](Vec2 point) { return dot(point - border.from, along); };
    std::vector<WallId> near;
    const Box box = boundsOf(border).grown(tolerance::pointRadius);
    Query(world).overlapBox(box.min, box.max, near);
    std::vector<Segment> covers;
    for (const WallId id : near) {
        const Solid& wall = *grid.find(id);
        const auto isInLine = [&](Vec2 end) {
            return std::abs(cross(along, end - border.from)) <= tolerance::pointRadius;
        };
        const auto lets = [&](BodyType body) { return grid.lets(id, body); };
        if (isInLine(wall.tail()) && isInLine(wall.head()) && !wall.oneWay &&
            !std::ranges::binary_search(moving, id) &&
            std::ranges::none_of(std::array{BodyType::Player, BodyType::Enemy, BodyType::Ball}, lets)) {
            const auto [first, last] =
                std::minmax({wall.tail(), wall.head()}, [&](Vec2 a, Vec2 b) { return wayTo(a) < wayTo(b); });
            covers.push_back({first, last});
        }
    }
    std::ranges::sort(covers, {}, [&](const Segment& cover) { return wayTo(cover.from); });
    covers.push_back({border.to, border.to});
    std::vector<Segment> bare;
    for (Vec2 reached = border.from; const Segment& cover : covers) {
        const Vec2 end = std::ranges::min(cover.from, border.to, {}, wayTo);
        if (wayTo(end) - wayTo(reached) > tolerance::pointRadius)
            bare.push_back({reached, end});
        reached = std::ranges::max(reached, cover.to, {}, wayTo);
    }
    return bare;
}

} // namespace

FloorSet::FloorSet(const Level& level, const World& world)
    : map_(level.floors), step_(level.player.value_or(Player{}).step),
      headroom_(level.player.value_or(Player{}).height) {
    std::unordered_map<std::uint64_t, FloorIndex> floorOfId;
    for (FloorIndex floor = 0; floor < std::ssize(level.floors); ++floor)
        floorOfId.emplace(level.floors[floor].id, floor);
    std::vector<std::pair<FloorIndex, MoverIndex>> lifts;
    std::vector<WallId> moving;
    for (const Mover& mover : level.movers) {
        for (const std::uint64_t id : mover.floors) {
            if (const auto floor = floorOfId.find(id); floor != floorOfId.end())
                lifts.emplace_back(floor->second, rises_.size());
        }
        rises_.push_back(riseOf(mover, 1));
        moving.insert(moving.end(), mover.walls.begin(), mover.walls.end());
    }
    std::ranges::sort(moving);
    std::ranges::sort(lifts);
    lifts.erase(std::unique(lifts.begin(), lifts.end()), lifts.end());
    for (const auto& [floor, lift] : lifts) {
        lifted_.push_back(floor);
        lifters_.push_back(lift);
    }
    firstId_ = firstFreeIdIn(gridOf(world));
    for (const Border& border : map_.borders())
        addLedges(border, world, moving, !level.balls.empty());
}

void FloorSet::addLedges(const Border& border, const World& world, const std::vector<WallId>& moving,
                         bool hasBalls) {
    const bool isStill = liftsOf(border.front).empty() && liftsOf(border.back).empty();
    std::optional<std::vector<Segment>> parts;
    for (const bool isForBalls : {false, true}) {
        for (const bool isReversed : {false, true}) {
            const Ledge ledge{isReversed ? border.back : border.front,
                              isReversed ? border.front : border.back, isForBalls ? 0 : step_,
                              isForBalls ? tolerance::storage : headroom_};
            const bool isTwoWay = isStill && hindranceBetween(ledge, map_.heightsOf(ledge.from),
                                                              map_.heightsOf(ledge.to)) == Hindrance::TooLow;
            if ((isForBalls && !hasBalls) || (isTwoWay && isReversed) || !mayStop(ledge))
                continue;
            if (!parts)
                parts = barePartsOf(border.segment, world, moving);
            for (const Segment& part : *parts)
                add(isReversed ? Segment{part.to, part.from} : part, ledge, !isTwoWay, isForBalls);
        }
    }
}

void FloorSet::add(const Segment& segment, Ledge ledge, bool oneWay, bool isForBalls) {
    // To press on a lift is to touch it, so its sides are its own even if they always block.
    if (!liftsOf(ledge.to).empty())
        ledge.lift = liftsOf(ledge.to).front();
    else if (!stops(ledge, [](MoverIndex /*lift*/) { return std::nullopt; }))
        ledge.lift = liftsOf(ledge.from).front();
    Wall& wall = walls_.emplace_back(
        Wall{.id = firstId_ + walls_.size(), .from = segment.from, .to = segment.to, .oneWay = oneWay});
    for (const std::string_view body : standardPasses)
        wall.passes.set(body, body == passesSight || (body == passesBall) != isForBalls);
    ledges_.push_back(ledge);
}

std::vector<Mover> FloorSet::withLedges(std::vector<Mover> movers) const {
    for (std::size_t index = 0; index < ledges_.size(); ++index) {
        if (ledges_[index].lift != noMover)
            movers[ledges_[index].lift].walls.push_back(firstId_ + index);
    }
    return movers;
}

std::span<const MoverIndex> FloorSet::liftsOf(FloorIndex floor) const {
    const auto [first, end] = std::equal_range(lifted_.begin(), lifted_.end(), floor);
    return std::span(lifters_).subspan(first - lifted_.begin(), end - first);
}

Heights FloorSet::heightsOf(FloorIndex floor, const Progresses& progresses) const {
    Heights heights = map_.heightsOf(floor);
    for (const MoverIndex lift : liftsOf(floor))
        heights.floor += rises_[lift] * progresses(lift);
    return heights;
}

std::pair<Heights, Heights> FloorSet::rangeOf(FloorIndex floor, const KnownProgresses& progresses) const {
    return {heightsOf(floor,
                      [&](MoverIndex lift) { return progresses(lift).value_or(rises_[lift] < 0 ? 1 : 0); }),
            heightsOf(floor,
                      [&](MoverIndex lift) { return progresses(lift).value_or(rises_[lift] < 0 ? 0 : 1); })};
}

Heights FloorSet::heightsUnder(Vec2 centre, double radius, const Progresses& progresses) const {
    Heights under{-Box::infinity};
    const auto include = [&](FloorIndex floor) {
        const Heights own = heightsOf(floor, progresses);
        under = {std::max(under.floor, own.floor), std::min(under.ceiling, own.ceiling)};
    };
    map_.forEachUnder(centre, radius, std::ref(include));
    return under;
}

bool FloorSet::stops(const Ledge& ledge, const KnownProgresses& progresses) const {
    // Floors that have the same lifts keep their difference.
    const bool riseAlike = std::ranges::equal(liftsOf(ledge.from), liftsOf(ledge.to));
    const auto [lowFrom, highFrom] = rangeOf(ledge.from, progresses);
    const Heights lowTo = rangeOf(ledge.to, progresses).first;
    return hindranceBetween(ledge, lowFrom, lowTo) == Hindrance::TooLow ||
           hindranceBetween(ledge, {riseAlike ? lowFrom.floor : highFrom.floor}, {lowTo.floor}) ==
               Hindrance::TooHigh;
}

bool FloorSet::mayBeHigher(FloorIndex floor, FloorIndex other) const {
    const auto anywhere = [](MoverIndex /*lift*/) { return std::nullopt; };
    return rangeOf(floor, anywhere).second.floor > rangeOf(other, anywhere).first.floor;
}

bool FloorSet::mayStop(const Ledge& ledge) const {
    const auto anywhere = [](MoverIndex /*lift*/) { return std::nullopt; };
    const bool riseAlike = std::ranges::equal(liftsOf(ledge.from), liftsOf(ledge.to));
    const auto [lowFrom, highFrom] = rangeOf(ledge.from, anywhere);
    const Heights highTo = rangeOf(ledge.to, anywhere).second;
    return hindranceBetween(ledge, highFrom, highTo) != Hindrance::None ||
           (!riseAlike && hindranceBetween(ledge, lowFrom, highTo) != Hindrance::None);
}

bool FloorSet::stops(const Ledge& ledge, double feet, const Progresses& progresses) const {
    const Heights from = heightsOf(ledge.from, progresses);
    return hindranceBetween(ledge, {std::max(feet, from.floor), from.ceiling},
                            heightsOf(ledge.to, progresses)) != Hindrance::None;
}

bool FloorSet::hides(Vec2 from, double fromRadius, Vec2 to, double toRadius,
                     const Progresses& progresses) const {
    std::vector<Hit> hits;
    Query(map_.world()).castRayAll(from, to - from, hits);
    if (hits.empty())
        return false;
    const double eye = heightsUnder(from, fromRadius, progresses).floor + eyeLevel * headroom_;
    const double otherEye = heightsUnder(to, toRadius, progresses).floor + eyeLevel * headroom_;
    return std::ranges::any_of(hits, [&](const Hit& hit) {
        const Border& border = map_.borders()[hit.wall - 1];
        const double height = eye + (otherEye - eye) * hit.t;
        return std::ranges::any_of(std::array{border.front, border.back}, [&](FloorIndex floor) {
            const Heights own = heightsOf(floor, progresses);
            return height < own.floor || height > own.ceiling;
        });
    });
}

} // namespace carom
