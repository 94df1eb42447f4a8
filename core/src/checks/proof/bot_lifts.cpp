// The part of the bot that gets over ledges. Its paths cross each that a lift will open, and it waits there.

#include "checks/proof/bot.h"
#include "paths/mover_filter.h"
#include "play/stage.h"

namespace carom::proof {

/// The ledges that have a floor as high in front of their middle, within the player's width.
Bot::Cracks Bot::cracksIn(const AreaMap& map) {
    Cracks cracks;
    const FloorSet* floors = map.facts().floors();
    std::vector<Hit> hits;
    for (const Wall& wall : floors ? std::span(floors->walls()) : std::span<const Wall>()) {
        const FloorSet::Ledge& ledge = *floors->ledgeOf(wall.id);
        const Vec2 across = leftOf(normalized(wall.to - wall.from)) * (2 * map.fixed().clearance());
        hits.clear();
        if (wall.oneWay)
            Query(floors->map().world())
                .castRayAll((wall.from + wall.to) / 2 + across * tolerance::liftReach, across, hits);
        for (const Hit& hit : hits) {
            const Border& border = floors->map().borders()[hit.wall - 1];
            const FloorIndex beyond =
                dot(across, leftOf(border.segment.to - border.segment.from)) < 0 ? border.back : border.front;
            if (beyond != ledge.from && floors->mayBeHigher(beyond, ledge.from) &&
                !floors->stops(ledge.between(beyond, ledge.to),
                               [](MoverIndex /*lift*/) { return std::nullopt; }))
                cracks.emplace(wall.id, beyond);
        }
    }
    return cracks;
}

bool Bot::stridesOver(const Attempt& run, WallId wall) const {
    const auto [first, end] = cracks_.equal_range(wall);
    return std::any_of(first, end, [&](const auto& crack) {
        const FloorSet::Ledge& ledge = *map_.facts().ledgeOf(wall);
        return !staysInTheWay(run, ledge.between(crack.second, ledge.to));
    });
}

void Bot::addLedgeObstacles() {
    for (std::size_t index = 0; index < level_.walls.size(); ++index) {
        const Wall& wall = level_.walls[index];
        const FloorSet::Ledge* ledge = map_.facts().ledgeOf(wall.id);
        if (ledge && !wall.passes.has(passesPlayer) &&
            (cracks_.contains(wall.id) || (ledge->lift != noMover && map_.facts().givesWay(ledge->lift))))
            obstacles_.push_back(
                {Obstacle::Kind::Ledge, index, {{.from = wall.from, .to = wall.to, .oneWay = true}}});
    }
}

bool Bot::staysInTheWay(const Attempt& run, const FloorSet::Ledge& ledge) const {
    return map_.facts().floors()->stops(ledge, [&](MoverIndex index) -> std::optional<double> {
        const Mover& lift = level_.movers[index];
        const MoverState& state = run.game.situation().movers[index];
        const RuleBook& book = map_.facts().book();
        if (!lift.needs.empty() && !state.unlocked)
            return 0;
        if (!staysAtEnd(lift) || (state.opened && book[book.thingOfMover(index)].isTimed))
            return std::nullopt;
        return state.opened ? 1 : 0;
    });
}

bool Bot::crossesOnlyLedges(const Opening& opening) const {
    const auto isLedge = [this](std::size_t wall) { return map_.gates().walls()[wall].ledge != nullptr; };
    return !opening.stride && !opening.gates.empty() &&
           std::ranges::all_of(opening.gates, [&](GateIndex gate) {
               return std::ranges::all_of(map_.gates()[gate].walls, isLedge);
           });
}

bool Bot::strideOver(Attempt& run, const Segment& stride) {
    const Done isAway = [this] { return teleported_; };
    const auto isOver = [&] { return map_.areaIdAt(run.position()) == map_.areaIdAt(stride.to); };
    if (travel(run, stride.from, {})) {
        // It may slide along a wall beside the crack.
        const double steps = 4 * distance(stride.from, stride.to) / stride_ + 4;
        for (int taken = 0; taken < steps && !isOver() && !teleported_; ++taken) {
            advance(run, normalized(stride.to - stride.from) * stride_);
            waitAtLedge(run, isAway);
        }
        run.markPosition();
    }
    const bool hasCrossed = !teleported_ && (isOver() || travel(run, stride.to, {}));
    passing_.clear();
    return hasCrossed;
}

/// False unless the player has just run into a ledge of a lift, and that has then opened.
bool Bot::waitAtLedge(Attempt& run, const Done& isDone) {
    const auto isAtLift = [this](const Event& event) {
        const FloorSet::Ledge* ledge = map_.facts().ledgeOf(event.hit.wall);
        return event.kind == Event::Kind::Hit && event.body == playerBody && ledge && ledge->lift != noMover;
    };
    const auto hit = std::ranges::find_if(run.game.events(), isAtLift);
    if (hit == run.game.events().end())
        return false;
    const WallId wall = hit->hit.wall;
    const FloorSet& floors = *map_.facts().floors();
    const FloorSet::Ledge& ledge = *floors.ledgeOf(wall);
    if (staysInTheWay(run, ledge))
        return false;
    double patience = 1;
    for (const FloorIndex floor : {ledge.from, ledge.to}) {
        for (const MoverIndex index : floors.liftsOf(floor)) {
            const Mover& lift = level_.movers[index];
            patience += 3 * (lift.seconds + lift.wait) * stepsPerSecond;
            if (lift.when != MoverTrigger::Button)
                continue;
            std::erase(input_.buttons, lift.button);
            if ((lift.rise > 0) == (floor == ledge.from))
                input_.buttons.push_back(lift.button);
        }
    }
    for (const RuleTimer& timer : run.game.situation().timers)
        patience += static_cast<double>(std::min(timer.steps, longestWait));
    const auto isShut = [&] {
        return stageOf(run.game).movers.blocks(wall, progressesIn(run.game.situation().movers));
    };
    for (int waited = 0; waited < patience && isShut() && !isDone(); ++waited)
        advance(run, {});
    return !isShut();
}

} // namespace carom::proof
