#include "formats/doom/moving_floors.h"

namespace carom::doom {
namespace {

/// Units a second, as in the game.
constexpr double liftSpeed = 140;
constexpr double floorSpeed = 70;
/// A lift whose line is no farther away starts at a touch.
constexpr double nearLift = 128;

} // namespace

void MovingFloors::note(const Linedef& line, const LineAction& action) {
    const bool isOwn = action.tag == 0;
    if (isOwn && line.backSide < 0)
        return;
    const std::array behind{isOwn ? sectors_.ofSide(line.backSide) : 0};
    std::vector<const Linedef*>& lines = alike_[{action.kind, action.tag, action.move, behind[0]}];
    lines.push_back(&line);
    if (lines.size() > 1)
        return;
    const Order order{.move = action.move, .lines = &lines};
    for (const SectorIndex sector :
         isOwn ? std::span<const SectorIndex>(behind) : sectors_.tagged(action.tag)) {
        pace_.tick();
        if (action.kind == LineAction::Kind::Stairs)
            noteStairs(sector, order);
        else if (action.kind == LineAction::Kind::Donut)
            noteDonut(sector, order);
        else
            orders_[sector].push_back(order);
    }
}

/// Each step leads to the next through the front of a line, to a floor of the same texture.
void MovingFloors::noteStairs(SectorIndex first, const Order& order) {
    std::set<SectorIndex> seen{first};
    double height = sectors_[first].floor;
    for (std::optional<SectorIndex> step = first; step;) {
        height += order.move.amount;
        orders_[*step].push_back(
            {order.move, order.move.amount == 0 ? std::nullopt : std::optional(height), order.lines});
        const SectorIndex last = *std::exchange(step, std::nullopt);
        for (const Linedef* line : sectors_.linesOf(last)) {
            pace_.tick();
            if (step || line->backSide < 0 || line->frontSide < 0 || sectors_.ofSide(line->frontSide) != last)
                continue;
            if (const SectorIndex next = sectors_.ofSide(line->backSide);
                sectors_[next].floorTexture == sectors_[first].floorTexture && seen.insert(next).second)
                step = next;
        }
    }
}

/// The pillar and the ring round it both go to the floor outside that.
void MovingFloors::noteDonut(SectorIndex pillar, const Order& order) {
    const std::vector<SectorIndex> rings = sectors_.neighboursOf(pillar);
    for (const SectorIndex outside : rings.empty() ? rings : sectors_.neighboursOf(rings.front())) {
        if (outside == pillar)
            continue;
        for (const SectorIndex sector : {pillar, rings.front()})
            orders_[sector].push_back({{FloorMove::Target::Own}, sectors_[outside].floor, order.lines});
        return;
    }
}

std::set<double> MovingFloors::targetsOf(SectorIndex sector, bool afterOthers) const {
    using enum FloorMove::Target;
    const Sector& own = sectors_[sector];
    std::set<double> floors;
    double ceiling = own.ceiling;
    for (const SectorIndex other : sectors_.neighboursOf(sector)) {
        floors.insert(sectors_[other].floor);
        if (const auto moved = firstTargets_.find(other); afterOthers && moved != firstTargets_.end())
            floors.insert(moved->second.begin(), moved->second.end());
        ceiling = std::min(ceiling, sectors_[other].ceiling);
    }
    if (floors.empty())
        floors = {own.floor};
    const auto above = floors.upper_bound(own.floor);
    const auto below = floors.lower_bound(own.floor);
    std::set<double> targets;
    for (const auto& [move, height, lines] : orders_.at(sector)) {
        const double lowest = std::min(*floors.begin(), own.floor);
        if (move.target == Unknown && !height)
            targets.insert({lowest, std::max(*floors.rbegin(), own.floor)});
        const double base = move.target == Lowest                                 ? lowest
                            : move.target == Highest                              ? *floors.rbegin()
                            : move.target == NextLower && below != floors.begin() ? *std::prev(below)
                            : move.target == NextHigher && above != floors.end()  ? *above
                            : move.target == LowestCeiling                        ? ceiling
                                                                                  : own.floor;
        targets.insert(height.value_or(base + move.amount));
        // Several lines raise it again and again.
        if (move.target == NextHigher && lines && lines->size() > 1 && above != floors.end() && afterOthers)
            targets.insert(
                *std::next(above, std::min(std::ssize(*lines), std::distance(above, floors.end())) - 1));
    }
    return targets;
}

bool MovingFloors::isWorkedFromAfar(SectorIndex sector) const {
    Box near;
    for (const Linedef* line : sectors_.linesOf(sector))
        near.include(Box::spanning(line->from, line->to).grown(nearLift));
    return std::ranges::none_of(orders_.at(sector), [&](const Order& order) {
        return !order.lines || std::ranges::any_of(*order.lines, [&](const Linedef* line) {
            return near.overlaps(Box::spanning(line->from, line->to));
        });
    });
}

std::optional<MovingFloors::Motion> MovingFloors::motionFor(SectorIndex sector,
                                                            const std::set<double>& targets) const {
    const double rest = sectors_[sector].floor;
    const double low = std::min(*targets.begin(), rest);
    const double high = std::max(*targets.rbegin(), rest);
    if (low == high)
        return std::nullopt;
    const bool isLift = targets.size() > 1 || std::ranges::any_of(orders_.at(sector), [](const Order& order) {
                            return order.move.returns || !order.lines;
                        });
    Motion motion{rest,
                  {.name = (isLift ? "lift " : "floor ") + std::to_string(sector),
                   .seconds = std::max(0.25, (high - low) / (isLift ? liftSpeed : floorSpeed)),
                   .when = isLift ? MoverTrigger::Touch : MoverTrigger::Rule,
                   .wait = isLift ? 3.0 : 0.0,
                   .rise = low < rest ? low - rest : high - rest}};
    if (low < rest && high > rest) {
        motion.rest = low;
        motion.mover.when = MoverTrigger::Always;
        motion.mover.rise = high - low;
    }
    if (isLift && isWorkedFromAfar(sector))
        motion.mover.needs = "lift " + std::to_string(sectors_[sector].tag);
    return motion;
}

void MovingFloors::settle() {
    for (SectorIndex sector = 0; sector < sectors_.count(); ++sector) {
        const Sector& own = sectors_[sector];
        // A script can move any sector that has a tag.
        if (own.tag == 666 || own.tag == 667)
            orders_[sector].push_back(
                {{own.tag == 666 ? FloorMove::Target::Lowest : FloorMove::Target::NextHigher}});
        else if (map_.hasScripts && own.tag != 0 && !orders_.contains(sector))
            orders_[sector].emplace_back();
    }
    for (const auto& [sector, orders] : orders_)
        firstTargets_[sector] = targetsOf(sector, false);
    for (const auto& [sector, first] : firstTargets_) {
        pace_.tick();
        std::optional<Motion> motion = motionFor(sector, first);
        // One that would go nowhere must wait for a neighbour, and a lift follows its neighbours.
        if (!motion || motion->mover.when != MoverTrigger::Rule)
            motion = motionFor(sector, targetsOf(sector, true));
        if (!motion)
            continue;
        for (const Order& order : orders_[sector]) {
            for (const Linedef* line :
                 order.lines ? std::span(*order.lines) : std::span<const Linedef* const>()) {
                if (motion->mover.when == MoverTrigger::Rule || !motion->mover.needs.empty())
                    moved_.emplace(line, sector);
            }
        }
        motions_.emplace(sector, std::move(*motion));
    }
}

const MovingFloors::Motion* MovingFloors::motionOf(SectorIndex sector) const {
    const auto found = motions_.find(sector);
    return found == motions_.end() ? nullptr : &found->second;
}

std::vector<SectorIndex> MovingFloors::movedBy(const Linedef& line) const {
    std::vector<SectorIndex> sectors;
    for (auto [entry, end] = moved_.equal_range(&line); entry != end; ++entry)
        sectors.push_back(entry->second);
    return sectors;
}

} // namespace carom::doom
