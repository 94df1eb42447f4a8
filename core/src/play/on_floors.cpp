#include "play/on_floors.h"

namespace carom {

void stopRisesAtPlayer(const Stage& stage, Game::State& state, MoverTracks& tracks,
                       std::vector<Event>& events) {
    const Player& player = *state.bodies.player; // NOLINT(bugprone-unchecked-optional-access)
    const MoverSet& movers = stage.movers;
    const BoxShape shape = boxShapeOf(player);
    const auto stop = [&](MoverIndex index) {
        const Mover& mover = movers.all()[index];
        tracks.stop(index, 0, state.situation.movers[index]);
        events.push_back({.kind = Event::Kind::Crush,
                          .hit = {.point = player.position},
                          .name = mover.name,
                          .source = Event::Source::Mover,
                          .sourceId = mover.id});
    };
    movers.forEachNear(Box::around(player.position, shape.outerRadius()), [&](MoverIndex index) {
        const Mover& door = movers.all()[index];
        const auto closesOnPlayer = [&](WallId id) {
            const Solid* wall = movers.grid().find(id);
            return wall && movers.blocks(id, tracks.progresses()) &&
                   !movers.blocks(id, tracks.progresses(0)) &&
                   contactWith(*wall, player.position, BodyShape(shape).box).distance <
                       shape.radius - tolerance::overlap;
        };
        if (door.floors.empty() && door.rise != 0 && tracks.movesAfter(index, 0) &&
            std::ranges::any_of(door.walls, closesOnPlayer))
            stop(index);
    });
    if (!stage.floors)
        return;
    const FloorSet& floors = *stage.floors;
    const Heights under = floors.heightsUnder(player.position, player.radius, tracks.progresses());
    if (hindranceOf(under, under, 0, floors.headroom()) == Hindrance::None)
        return;
    std::vector<MoverIndex> lifts;
    appendLiftsUnderPlayer(floors, state, lifts);
    for (const MoverIndex lift : lifts) {
        if (riseOf(movers.all()[lift], tracks.progresses()(lift)) >
            riseOf(movers.all()[lift], tracks.progresses(0)(lift)))
            stop(lift);
    }
}

void appendLedgesInStride(const FloorSet& floors, const Game::State& state, const Colliders& walls,
                          std::vector<WallId>& ledges) {
    const Player& player = *state.bodies.player; // NOLINT(bugprone-unchecked-optional-access)
    const Sweep sweep{player.position, state.input.move, bodyRadius(player.radius)};
    if (sweep.move == Vec2{} || !isComputable(sweep))
        return;
    const FloorSet::Progresses progresses = progressesIn(state.situation.movers);
    const auto strides = [&](WallId wall, Vec2 centre) {
        const FloorSet::Ledge* ledge = floors.ledgeOf(wall);
        if (!ledge ||
            floors.stops(*ledge, floors.heightsUnder(centre, sweep.radius, progresses).floor, progresses))
            return false;
        ledges.push_back(wall);
        return true;
    };
    auto hit = walls.cast(sweep, stepSeconds);
    while (hit && strides(hit->first.shape.id, sweep.at(hit->second)))
        hit = walls.cast(sweep, stepSeconds);
    if (!hit)
        return;
    // It will slide, so only those count that it touches already.
    std::vector<BodyContact> contacts;
    walls.appendContacts(sweep.start, sweep.radius, tolerance::storage, stepSeconds, contacts);
    for (const BodyContact& contact : contacts)
        strides(contact.shape.id, sweep.start);
}

void appendLiftsUnderPlayer(const FloorSet& floors, const Game::State& state,
                            std::vector<MoverIndex>& lifts) {
    const Player& player = *state.bodies.player; // NOLINT(bugprone-unchecked-optional-access)
    const FloorSet::Progresses progresses = progressesIn(state.situation.movers);
    const auto note = [&](FloorIndex floor) {
        const std::span<const MoverIndex> own = floors.liftsOf(floor);
        if (own.empty() || floors.heightsOf(floor, progresses).floor <
                               floors.heightsUnder(player.position, player.radius, progresses).floor)
            return;
        for (const MoverIndex lift : own)
            setMember(lifts, lift, true);
    };
    floors.map().forEachUnder(player.position, player.radius, std::ref(note));
}

} // namespace carom
