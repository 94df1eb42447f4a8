// The part of Gates that knows the ledges of floors. One that a lift opens and shuts belongs to the lift's
// gates.

#include "checks/proof/gates.h"

namespace carom::proof {

std::vector<Condition> Gates::whenStopping(const FloorSet& floors, const FloorSet::Ledge& ledge) const {
    const auto stopsWith = [&](Condition inTheWay) {
        return floors.stops(ledge, [&](MoverIndex lift) -> std::optional<double> {
            for (const GateIndex gate : inTheWay) {
                if (gate != noGate && gates_[gate].source == static_cast<std::size_t>(lift))
                    return gates_[gate].kind == Gate::Kind::MoverAtEnd ? 1 : 0;
            }
            return std::nullopt;
        });
    };
    if (stopsWith({noGate, noGate}))
        return {{noGate, noGate}};
    std::vector<GateIndex> places;
    for (const FloorIndex floor : {ledge.from, ledge.to}) {
        for (const MoverIndex lift : floors.liftsOf(floor)) {
            for (GateIndex gate = gateOfMover_[lift];
                 gate != noGate && gate < std::ssize(gates_) && gates_[gate].isMover() &&
                 gates_[gate].source == static_cast<std::size_t>(lift);
                 ++gate)
                places.push_back(gate);
        }
    }
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    std::vector<Condition> found;
    std::erase_if(places, [&](GateIndex gate) {
        const bool suffices = stopsWith({gate, noGate});
        if (suffices)
            found.push_back({gate, noGate});
        return suffices;
    });
    for (const GateIndex first : places) {
        for (const GateIndex second : places) {
            if (first < second && gates_[first].source != gates_[second].source && stopsWith({first, second}))
                found.push_back({first, second});
        }
    }
    return found;
}

void Gates::addLedge(const RuleFacts& facts, std::size_t wall) {
    const Wall& drawn = facts.level().walls[wall];
    for (const auto& [first, second] : whenStopping(*facts.floors(), *facts.ledgeOf(drawn.id))) {
        if (second != noGate)
            gates_[second].walls.push_back(walls_.size());
        addWall(first == noGate ? addGate(Gate::Kind::OneWay, wall) : first, segmentOf(drawn), true);
        walls_.back().alsoGate = second;
        walls_.back().ledge = facts.ledgeOf(drawn.id);
    }
}

/// Ledges are the outline of all that is too high, so a body that gets at the end of one stands on a floor
/// from which it can walk round that end. None is porous, however many meet.
void Gates::judgeLedgeEnds(GateWall& ledge) const {
    for (const std::size_t end : {0, 1}) {
        const Vec2 point = end == 0 ? ledge.segment.from : ledge.segment.to;
        forEachNear({point, point}, tolerance::storage, [&](const GateWall& next) {
            const Vec2 joint = end == 0 ? next.segment.to : next.segment.from;
            const Vec2 onward = normalized((end == 0 ? next.segment.from : next.segment.to) - joint);
            const bool isAlwaysThere =
                gates_[next.gate].kind == Gate::Kind::OneWay || next.condition() == ledge.condition();
            const bool goesBack = next.segment == Segment{ledge.segment.to, ledge.segment.from};
            if (next.ledge && isAlwaysThere && distance(joint, point) <= tolerance::skin && !goesBack &&
                dot(onward, ledge.front()) <= tolerance::sameDirection)
                ledge.guardedEnds.at(end) = true;
        });
    }
}

} // namespace carom::proof
