// The part of Relief::Builder that adds movers, markers and zones.

#include "checks/platformer/model/relief_builder.h"
#include "paths/mover_filter.h"

#include <numbers>

namespace carom::platformer {
namespace {

/// Degrees that a mover turns between two of the places at which it is looked at.
constexpr double turnPerSample = 10;

double radiansOf(double degrees) {
    return std::abs(degrees) * std::numbers::pi / 180;
}

double longestArmOf(const Mover& mover, std::span<const Vec2> points) {
    double arm = 0;
    for (const Vec2 point : points)
        arm = std::max(arm, distance(point, mover.pivot));
    return arm;
}

/// The progress at each of its stops, and at both ends.
std::vector<double> stopsOf(const Mover& mover) {
    std::vector<double> stops{0};
    while (stops.back() < 1)
        stops.push_back(mover.when == MoverTrigger::Loop ? 1 : routeLegOf(mover, stops.back(), true).to);
    return stops;
}

/// Whether the wall only slides along itself, as a door does, and so pushes nothing but with its end.
bool slidesAlongItself(const Mover& mover, const Wall& wall) {
    return mover.turn == 0 && mover.stops.empty() && cross(mover.slide, wall.to - wall.from) == 0;
}

} // namespace

void Relief::Builder::findThrusts() {
    for (const BoundRule& rule : book_.rules()) {
        for (const Effect& effect :
             proof::RuleFacts::isPlayers(rule) ? rule.effects : std::span<const Effect>()) {
            if (const Vec2 velocity = frame_.of(effect.point.value_or(Vec2{})); effect.op == Op::Launch)
                relief_.launches_[rule.thing].include({-velocity.y, std::abs(velocity.x)});
        }
        relief_.mostThrust_.include(relief_.launches_[rule.thing]);
    }
}

void Relief::Builder::appendSwept(const Mover& mover, std::span<const Vec2> points, double margin) {
    const bool goesRound = mover.when == MoverTrigger::Loop && mover.turn != 0;
    const double arm = longestArmOf(mover, points);
    const double bulge = mover.turn == 0 ? 0 : arm * (1 - directionOf(turnPerSample / 2).x);
    const std::vector<double> stops =
        goesRound ? std::vector{0.0, 360 / std::abs(mover.turn)} : stopsOf(mover);
    for (std::size_t leg = 0; leg + 1 < stops.size(); ++leg) {
        const double share = stops[leg + 1] - stops[leg];
        const auto parts = static_cast<int>(1 + std::abs(mover.turn) * share / turnPerSample);
        for (int part = 0; part < parts && budget_.spend(points.size()); ++part) {
            const Placement from = placementOf(mover, stops[leg] + share * part / parts);
            const Placement to = placementOf(mover, stops[leg] + share * (part + 1) / parts);
            // A tour of the points at both times that has each side of their hull.
            std::vector<Vec2> tour;
            for (std::size_t index = 0; index < points.size(); ++index) {
                const Segment side = sideOf(points, index);
                for (const Vec2 point : {from(side.from), to(side.from), to(side.to), from(side.from),
                                         from(side.to), to(side.from), from(side.to)})
                    tour.push_back(frame_.of(point));
            }
            const std::size_t before = strips_.size();
            slabs_.appendTouching(tour, margin + bulge, strips_);
            budget_.spend((strips_.size() - before) * points.size());
        }
    }
}

void Relief::Builder::addParked(const Wall& wall, const Placement& placement, Patch sort) {
    const Segment segment = frame_.of(placement(segmentOf(wall)));
    addLooseWall(segment, sort);
    for (const Cut& part : wall.oneWay ? std::span<Cut>() : std::span(cuts_)) {
        if (!part.blocked().isEmpty())
            strips_.push_back(
                {part.slab, part.blocked(), slabs_.topOf(part.slab), slabs_.bottomOf(part.slab)});
    }
    sort.kind = Kind::Blocker;
    addStrips(sort);
}

void Relief::Builder::addSwept(const Mover& mover, const Wall& wall, ThingIndex thing) {
    const Patch ride{.kind = Kind::Ride, .thing = thing, .pose = Pose::Anywhere};
    const Segment drawn = frame_.of(segmentOf(wall));
    const bool isUpright = drawn.from.x == drawn.to.x;
    if (!isUpright || !slidesAlongItself(mover, wall)) {
        appendSwept(mover, std::array{wall.from, wall.to}, 0);
        return addStrips(ride);
    }
    const double slide = frame_.of(mover.slide).y;
    const Box bounds = boundsOf(drawn);
    const Vec2 top = bounds.min;
    slabs_.appendTouching(std::array{top, top + Vec2{0, slide}}, 0, strips_);
    std::erase_if(strips_, [&](const Strip& strip) { return strip.top > top.y + std::max(slide, 0.0); });
    addStrips(ride);
    addLooseWall({top + Vec2{0, std::min(slide, 0.0)}, bounds.max + Vec2{0, std::max(slide, 0.0)}}, ride);
}

void Relief::Builder::addMover(std::size_t index, std::span<const Wall* const> walls) {
    const Mover& mover = level_.movers[index];
    const ThingIndex thing = book_.thingOfMover(index);
    const bool moves = hasMotion(mover);
    const bool isLaunching = relief_.launches_[thing].up + relief_.launches_[thing].aside > 0;
    // A rule acts at the end of the step in which the mover was hit.
    const double margin = isLaunching ? relief_.player().speed * stepSeconds + slabs_.body().radius / 2 : 0;
    double arm = 0;
    for (const Wall* wall : walls) {
        const std::array ends{wall->from, wall->to};
        arm = std::max(arm, longestArmOf(mover, ends) + slabs_.body().outerRadius());
        if (relief_.facts().givesWay(index))
            addParked(*wall, {}, {.thing = thing});
        if (moves && (mover.when == MoverTrigger::Rule || mover.when == MoverTrigger::Given))
            addParked(*wall, placementOf(mover, 1), {.thing = thing, .pose = Pose::AtEnd});
        if (moves)
            addSwept(mover, *wall, thing);
        for (const Kind kind : {Kind::Sensor, Kind::Spring}) {
            if (book_.rulesOf(thing).empty() || (kind == Kind::Spring && !isLaunching))
                continue;
            slabs_.appendTouching(std::array{frame_.of(wall->from), frame_.of(wall->to)}, margin, strips_);
            addStrips({.kind = kind, .thing = thing});
            if (moves)
                appendSwept(mover, ends, margin);
            addStrips({.kind = kind, .thing = thing, .pose = Pose::Anywhere});
        }
    }
    for (const Zone& zone : level_.zones) {
        if (zone.climb && book_[relief_.facts().thingOf(zone)].carrier == thing)
            arm = std::max(arm, longestArmOf(mover, zone.points) + slabs_.body().outerRadius());
    }
    const std::vector<double> stops = stopsOf(mover);
    for (std::size_t leg = 0; moves && mover.seconds > 0 && leg + 1 < stops.size(); ++leg) {
        const Vec2 course = mover.when == MoverTrigger::Loop
                                ? Vec2{}
                                : frame_.of(routeLegOf(mover, stops[leg], true).course());
        const double turning = radiansOf(mover.turn) * arm;
        relief_.carries_[index].include(
            {(std::abs(course.y) + turning) / mover.seconds, (std::abs(course.x) + turning) / mover.seconds});
    }
    relief_.mostThrust_.include(relief_.carries_[index]);
}

/// Whether the player can be put into them, by its start, a checkpoint or a teleporter.
bool Relief::Builder::isArrivedIn(const Strips& strips) const {
    Box bounds;
    for (const Strip& strip : strips)
        bounds.include(Box{{strip.x.left, strip.top}, {strip.x.right, strip.bottom}});
    // One that is put into a wall is pushed out of it.
    const auto isIn = [&](Vec2 place) {
        budget_.spend(1);
        return bounds.grown(slabs_.body().radius / 2).contains(frame_.of(place));
    };
    const auto isCheckpointIn = [&](const std::pair<const BoundRule*, const Effect*>& checkpoint) {
        return isIn(book_[checkpoint.first->targetOf(*checkpoint.second)].place);
    };
    return isIn(relief_.player().position) || std::ranges::any_of(relief_.facts().destinations(), isIn) ||
           std::ranges::any_of(relief_.facts().checkpoints(), isCheckpointIn);
}

void Relief::Builder::addSensor(ThingIndex thing, std::span<const Vec2> points, double radius) {
    const RuleThing& own = book_[thing];
    const proof::RuleFacts& facts = relief_.facts();
    if (!budget_.spend(points.size()))
        return;
    std::vector<Vec2> outline;
    for (const Vec2 point : points)
        outline.push_back(frame_.of(point));
    if (facts.moves(thing))
        appendSwept(level_.movers[book_[own.carrier].index], points, radius);
    else
        slabs_.appendTouching(outline, radius, strips_);
    budget_.spend(strips_.size() * points.size());
    const Strips touching = std::exchange(strips_, {});
    const auto addAs = [&](Kind kind) {
        strips_ = touching;
        addStrips({.kind = kind, .thing = thing});
    };
    addAs(Kind::Sensor);
    if (relief_.launches_[thing].up + relief_.launches_[thing].aside > 0)
        addAs(Kind::Spring);
    const Zone* zone = own.kind == Event::Source::Zone ? &level_.zones[own.index] : nullptr;
    if (zone && zone->climb)
        addAs(Kind::Ladder);
    if (const Vec2 force = zone ? frame_.of(zone->force) : Vec2{};
        force.x != 0 || force.y < 0 || (force.y != 0 && facts.moves(thing)))
        addAs(Kind::Wind);

    const Effect* removal = removalBy(book_, thing, facts.health());
    // A teleporter lets a player through that has arrived in it.
    const bool isHazard = removal && (removal->op != Op::Teleport || !isArrivedIn(touching));
    if (facts.moves(thing) || own.enemy >= 0 || (!isHazard && !facts.thing(thing).isTouchable))
        return;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        cut(sideOf(outline, index));
        for (const Cut& part : cuts_) {
            const Strip strip{part.slab, part.blocked(), slabs_.topOf(part.slab), slabs_.bottomOf(part.slab)};
            if (!strip.x.isEmpty())
                isHazard ? hazards_[part.slab].push_back(strip.x) : strips_.push_back(strip);
        }
    }
    addStrips({.kind = Kind::Blocker, .thing = thing});
}

} // namespace carom::platformer
