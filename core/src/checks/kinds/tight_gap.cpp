#include "checks/check.h"
#include "play/stage.h"

#include <carom/pace.h>

namespace carom {
namespace {

/// In radii: how far a doorway may run through a thick wall, and the room that a wider place offers.
constexpr double deepestDoorway = 6;
constexpr double roomBeyondAFit = 1.5;
/// In radii, from corner to corner.
constexpr double largestFurniture = 9;

/// The first point out from the gap, on one side, that is `room` from every wall. It may lie off the
/// middle, since a doorway may be flush with a side wall.
std::optional<Vec2> roomBeside(const Barrier& barrier, const Gap& gap, double side, double room) {
    const SegmentTree& walls = barrier.plan().segments();
    const Vec2 across = normalized(gap.across.to - gap.across.from);
    const Vec2 outwards = leftOf(across) * (side * barrier.radius());
    const Vec2 aside = across * (room * 1.1 - gap.width() / 2);
    for (int halves = 1; halves <= 2 * deepestDoorway; ++halves) {
        const Vec2 point = gap.middle() + outwards * (halves / 2.0);
        if (walls.anyWithin(point, gap.width() * 0.45))
            break;
        for (const Vec2 place : {point, point + aside, point - aside}) {
            if (!walls.anyWithin(place, room))
                return place;
        }
    }
    return std::nullopt;
}

/// Tells the gaps beside small things that stand free, such as pillars and crates.
class Furniture {
public:
    Furniture(const Barrier& barrier, Pace& pace)
        : plan_(barrier.plan()), largest_(largestFurniture * barrier.radius()),
          shapes_(plan_.corners().size()), bounds_(plan_.corners().size()) {
        for (FloorPlan::Index wall = 0; wall < plan_.segments().size(); ++wall) {
            pace.tick();
            shapes_.join(plan_.cornersOf(wall)[0], plan_.cornersOf(wall)[1]);
        }
        for (const Gap& link : barrier.links()) {
            pace.tick();
            if (link.width() < Barrier::narrowestTightGap * barrier.radius())
                shapes_.join(shapeOf(link.fromWall), shapeOf(link.toWall));
        }
        for (FloorPlan::Index corner = 0; corner < bounds_.size(); ++corner) {
            pace.tick();
            bounds_[shapes_.rootOf(corner)].include(plan_.corners()[corner].position);
        }
    }

    bool flanks(const Gap& gap) const {
        const auto isSmall = [&](FloorPlan::Index wall) {
            return length(bounds_[shapeOf(wall)].size()) < largest_;
        };
        return shapeOf(gap.fromWall) != shapeOf(gap.toWall) && (isSmall(gap.fromWall) || isSmall(gap.toWall));
    }

private:
    FloorPlan::Index shapeOf(FloorPlan::Index wall) const { return shapes_.rootOf(plan_.cornersOf(wall)[0]); }

    const FloorPlan& plan_;
    double largest_;
    ParitySets shapes_;
    std::vector<Box> bounds_;
};

/// Keeps the two mouths of a doorway in a thick wall from counting twice.
class KnownDoorways {
public:
    bool include(const Gap& gap) const {
        return std::ranges::any_of(ways_, [&](const Segment& way) { return crossesPath(gap.across, way); });
    }
    void add(Vec2 from, Vec2 to) { ways_.push_back({from, to}); }

private:
    std::vector<Segment> ways_;
};

Message tightGapMessage(double width, double diameter, bool fits) {
    return {fits ? CAROM_TEXT("core", "A gap %1 wide only just fits the player, who is %2 wide.")
                 : CAROM_TEXT("core", "A gap %1 wide is too narrow for the player, who is %2 wide."),
            {lengthText(width, diameter), lengthText(diameter, width)}};
}

/// A doorway has room for the player on both sides, and the player can get to at least one.
void findTightGaps(const Survey& survey, Findings& findings) {
    const Barrier* barrier = survey.barrier();
    if (!barrier || barrier->tightGaps().empty())
        return;
    const double clearance = barrier->clearance();
    Region::Probe probe(*survey.region());
    const Furniture furniture(*barrier, survey.pace());
    const BoxShape shape = boxShapeOf(survey.level().player.value_or(Player{}));
    KnownDoorways known;

    for (const Gap& gap : barrier->tightGaps()) {
        survey.pace().poll();
        // A box is wider one way than the circle that stands in for it.
        const double extent =
            std::max(barrier->radius(), shape.extentAlong(normalized(gap.across.to - gap.across.from)));
        const bool fits = gap.width() >= 2 * (clearance + (extent - barrier->radius()));
        const double room = fits ? roomBeyondAFit * clearance : clearance;
        const auto before = roomBeside(*barrier, gap, 1, room);
        const auto beyond = before ? roomBeside(*barrier, gap, -1, room) : std::nullopt;
        if (!before || !beyond)
            continue;
        const int sidesReached = (probe.reaches(*before) ? 1 : 0) + (probe.reaches(*beyond) ? 1 : 0);
        if (sidesReached == 0 || (sidesReached == 2 && furniture.flanks(gap)) || known.include(gap))
            continue;
        known.add(*before, *beyond);

        Problem problem = problemAt(barrier->plan(), gap);
        problem.message =
            survey.landmarks().withPlace(tightGapMessage(gap.width(), 2 * extent, fits), problem.position);
        problem.fixable = !fits;
        if (!findings.add(std::move(problem)))
            return;
    }
}

} // namespace

const Check tightGapCheck{
    {"tight-gap", CAROM_TEXT("core", "Tight gap"), CAROM_TEXT("core", "Close the gap"), false},
    findTightGaps,
    closeGap};

} // namespace carom
