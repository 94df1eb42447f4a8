#include "checks/platformer/sights.h"

#include "play/stage.h"

#include <set>

namespace carom::platformer {
namespace {

/// The lanes that are joined to the one with the point, by slab and left end.
std::set<std::pair<int, double>> lanesAround(const Relief& relief, Vec2 point) {
    std::set<std::pair<int, double>> found;
    std::vector<std::pair<int, Interval>> due{{relief.slabs().at(point.y), {point.x, point.x}}};
    while (!due.empty()) {
        const auto [slab, x] = due.back();
        due.pop_back();
        if (slab < 0 || slab == relief.slabs().count())
            continue;
        for (const Interval& lane : overlapping(relief.lanes(slab), x)) {
            if (found.emplace(slab, lane.left).second)
                due.insert(due.end(), {{slab - 1, lane}, {slab + 1, lane}});
        }
    }
    return found;
}

} // namespace

Sights::Sights(const proof::RuleFacts& facts, const Model* model, const Flood* flood,
               const Game::State& start)
    : facts_(facts) {
    using enum Access::Verdict;
    for (const Marker& marker : facts.level().markers) {
        if (const ThingIndex thing = facts.thingOf(marker); facts.isMeantToBeTouched(marker))
            targets.push_back({thing, {flood && flood->rulesOutTouching(thing) ? OutOfReach : Unknown}});
    }
    if (!model || !flood)
        return;
    addPieces(model->relief, *flood, model->freed(start.bodies.player.value_or(Player{}).position).position);
    for (const Move move : allMoves) {
        if (move == Move::Jump || !hasMove(facts.level(), move) || !flood->hopes().mayHave(move))
            continue;
        const Flood lacking(*model, start, {.without = move});
        for (Piece& piece : pieces) {
            if (piece.access.verdict == Unknown && lacking.isWhole() && !lacking.reaches(piece.patch))
                piece.access.needs.push_back(move);
        }
        for (Target& target : targets) {
            if (target.access.verdict == Unknown && lacking.rulesOutTouching(target.thing))
                target.access.needs.push_back(move);
        }
    }
}

void Sights::addPieces(const Relief& relief, const Flood& flood, Vec2 start) {
    const Frame& frame = relief.frame();
    const std::set<std::pair<int, double>> open = lanesAround(relief, frame.of(start));
    for (const auto& [wall, part, centres] : relief.faces()) {
        const std::size_t first = pieces.size();
        const Interval whole = centres.x;
        Interval rest = whole;
        relief.forEachPatchAt(
            centres.slab, whole, [&, wall = wall, part = part, slab = centres.slab](PatchIndex index) {
                const Patch& patch = relief.patches()[index];
                const Interval x = rest.within(patch.strip.x);
                if (patch.kind != Patch::Kind::Floor || patch.thing != noThing || x.isEmpty())
                    return;
                rest.left = x.right;
                // The inside of the ground has floors too, but nobody thinks of them as such.
                const std::span<const Interval> lanes = overlapping(relief.lanes(slab), x);
                if (!flood.reaches(index) && (lanes.empty() || !open.contains({slab, lanes.front().left})))
                    return;
                const auto pointAt = [&](double along) {
                    return along == whole.right
                               ? part.to
                               : part.from + (part.to - part.from) *
                                                 ((along - whole.left) / (whole.right - whole.left));
                };
                const bool isRuledOut = flood.isWhole() && !flood.reaches(index);
                pieces.push_back({wall,
                                  {pointAt(x.left), pointAt(x.right)},
                                  index,
                                  {isRuledOut ? Access::Verdict::OutOfReach : Access::Verdict::Unknown}});
            });
        // A slope that falls to the left has its faces from the right.
        if (part.from != part.to && frame.of(part.to - part.from).y < 0)
            std::reverse(pieces.begin() + static_cast<std::ptrdiff_t>(first), pieces.end());
    }
}

PlatformReach Sights::reach() const {
    PlatformReach reach;
    const double near = boxShapeOf(facts_.level().player.value_or(Player{})).radius / 8;
    for (const Piece* last = nullptr; const Piece& piece : pieces) {
        const bool isAlike = last && last->wall == piece.wall && last->access == piece.access;
        if (isAlike && distance(reach.floors.back().to, piece.part.from) < near)
            reach.floors.back().to = piece.part.to;
        else if (isAlike && distance(reach.floors.back().from, piece.part.to) < near)
            reach.floors.back().from = piece.part.from;
        else
            reach.floors.push_back({piece.part.from, piece.part.to, piece.access});
        last = &piece;
    }
    for (const Target& target : targets)
        reach.targets.push_back({facts_.book()[target.thing].place, target.access});
    return reach;
}

} // namespace carom::platformer
