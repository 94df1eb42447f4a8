// Where walls overlap, the longer one stays and the other yields. No two walls yield to each other, so
// mending any set of these problems together never opens a hole.

#include "checks/check.h"

namespace carom {
namespace {

/// The stretch of `wall` that `keeper` lies on, in the wall's direction. It reaches an end of the wall.
std::optional<Segment> overlapOf(const Segment& wall, const Segment& keeper) {
    const bool sameWay = dot(wall.to - wall.from, keeper.to - keeper.from) > 0;
    const auto isOn = [](const Segment& segment, Vec2 point) {
        return distance(segment, point) <= touchMargin;
    };
    const bool coversFrom = isOn(keeper, wall.from);
    const bool coversTo = isOn(keeper, wall.to);
    const Segment shared{coversFrom ? wall.from : (sameWay ? keeper.from : keeper.to),
                         coversTo ? wall.to : (sameWay ? keeper.to : keeper.from)};
    const bool overlaps = (coversFrom || coversTo) && isOn(wall, shared.from) && isOn(wall, shared.to) &&
                          distance(shared.from, shared.to) > 10 * touchMargin;
    return overlaps ? std::optional(shared) : std::nullopt;
}

bool yieldsTo(const Wall& wall, const Wall& keeper) {
    const auto rankOf = [](const Wall& of) {
        return std::tuple(-distance(of.from, of.to), of.oneWay, of.properties.empty(), of.id);
    };
    const bool blocksAsMuch =
        !keeper.oneWay || (wall.oneWay && dot(wall.to - wall.from, keeper.to - keeper.from) > 0);
    return blocksAsMuch && rankOf(keeper) < rankOf(wall);
}

struct Overlap {
    const Wall* keeper = nullptr;
    Segment shared;

    std::pair<double, WallId> rank() const { return {-distance(shared.from, shared.to), keeper->id}; }
};

/// The longest overlap from each end of the wall: none, one or two in all.
std::vector<Overlap> overlapsOf(const Survey& survey, FloorPlan::Index index) {
    const FloorPlan& plan = survey.plan();
    const Segment& wall = plan.segments()[index];
    std::array<Overlap, 2> longest;
    plan.segments().forEachMeeting(wall, [&](FloorPlan::Index other) {
        survey.pace().tick();
        const auto shared = other == index ? std::nullopt : overlapOf(wall, plan.segments()[other]);
        if (!shared || !yieldsTo(plan.wall(index), plan.wall(other)) ||
            !survey.moveAlike(plan.wall(index).id, plan.wall(other).id))
            return;
        const Overlap overlap{&plan.wall(other), *shared};
        Overlap& best = longest[shared->from == wall.from ? 0 : 1];
        if (!best.keeper || overlap.rank() < best.rank())
            best = overlap;
    });
    std::vector<Overlap> overlaps;
    for (const Overlap& overlap : longest) {
        if (overlap.keeper && (overlaps.empty() || overlaps.front().shared != wall))
            overlaps.push_back(overlap);
    }
    return overlaps;
}

void findDuplicates(const Survey& survey, Findings& findings) {
    for (FloorPlan::Index index = 0; index < survey.plan().segments().size(); ++index) {
        const std::vector<Overlap> overlaps = overlapsOf(survey, index);
        if (overlaps.empty())
            continue;
        const Wall& wall = survey.plan().wall(index);
        const auto [from, to] = overlaps.front().shared;
        Problem problem{.walls = {wall.id}, .position = (from + to) * 0.5, .fixable = true};
        for (const auto& [keeper, shared] : overlaps) {
            problem.walls.push_back(keeper->id);
            // Only the designer knows which of two differing walls is the right one.
            if (!addsNothingTo(wall, *keeper))
                problem.fixable = false;
        }
        problem.message = {
            CAROM_TEXT("core", "Wall %1 lies on wall %2 for a length of %3."),
            {std::to_string(wall.id), std::to_string(problem.walls[1]), lengthText(distance(from, to))}};
        problem.message = survey.landmarks().withPlace(problem.message, problem.position);
        if (!findings.add(std::move(problem)))
            return;
    }
}

void removeOverlap(const Problem& problem, Draft& draft, CornerPlan& /*corners*/) {
    const Wall& wall = *draft.original().find<Wall>(problem.walls[0]);
    Wall rest = wall;
    for (const WallId keeper : std::span(problem.walls).subspan(1)) {
        const auto shared = overlapOf(segmentOf(wall), segmentOf(*draft.original().find<Wall>(keeper)));
        if (shared && shared->from == wall.from)
            rest.from = shared->to;
        else if (shared)
            rest.to = shared->from;
    }
    if (dot(rest.to - rest.from, normalized(wall.to - wall.from)) > touchMargin)
        draft.set(rest);
    else
        draft.remove<Wall>(wall.id);
}

} // namespace

const Check duplicateCheck{
    {"duplicate", CAROM_TEXT("core", "Overlapping walls"), CAROM_TEXT("core", "Remove the overlap"), false},
    findDuplicates,
    removeOverlap};

} // namespace carom
