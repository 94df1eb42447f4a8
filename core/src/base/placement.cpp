#include <carom/geometry.h>

#include <numbers>

namespace carom {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// The Taylor series of the cosine (`power` 0), or of the sine over its angle (1), up to an eighth of a turn.
/// Libraries round their own differently.
double taylorSeries(double radians, int power) {
    double sum = 1;
    for (int n = 16 + power; n > power; n -= 2)
        sum = 1 - sum * (radians * radians / (n * (n - 1)));
    return sum;
}

/// As std::remainder(degrees, 90), which is slow, for less than a whole turn. Each difference is exact.
double restOfRightAngles(double degrees) {
    double rest = std::abs(degrees);
    for (bool isOdd = false; rest > 45 || (rest == 45 && isOdd); isOdd = !isOdd)
        rest -= 90;
    return std::signbit(degrees) ? -rest : rest;
}

} // namespace

Vec2 directionOf(double degrees) {
    // The remainders are exact.
    const double turn = std::abs(degrees) < 360 ? degrees : std::fmod(degrees, 360);
    const double rest = restOfRightAngles(turn);
    const double radians = rest * radiansPerDegree;
    const double across = taylorSeries(radians, 0);
    Vec2 direction{across,
                   std::abs(rest) == 45 ? std::copysign(across, -rest) : -radians * taylorSeries(radians, 1)};
    const double quarters = (turn - rest) / 90;
    for (int left = std::isnan(quarters) ? 0 : (static_cast<int>(quarters) + 4) % 4; left > 0; --left)
        direction = leftOf(direction);
    return direction + Vec2{}; // Adding 0 turns -0 into 0.
}

RouteLeg routeLegOf(const Mover& mover, double progress, bool outward) {
    const auto legAt = [&mover](std::size_t index) {
        return Segment{index == 0 ? Vec2{} : mover.stops[index - 1],
                       index == mover.stops.size() ? mover.slide : mover.stops[index]};
    };
    RouteLeg leg{.shifts = {{}, mover.slide}};
    double whole = 0;
    for (std::size_t index = 0; index <= mover.stops.size() && !mover.stops.empty(); ++index)
        whole += distance(legAt(index).from, legAt(index).to);
    double gone = 0;
    for (std::size_t index = 0; index <= mover.stops.size() && whole > 0; ++index) {
        const double from = gone / whole;
        gone += distance(legAt(index).from, legAt(index).to);
        if (gone / whole == from)
            continue;
        leg = {from, gone / whole, legAt(index)};
        if (outward ? progress < leg.to : progress <= leg.to)
            break;
    }
    return leg;
}

Placement placementOf(const Mover& mover, double progress) {
    Vec2 shift = mover.when == MoverTrigger::Loop ? Vec2{} : mover.slide * progress;
    if (!mover.stops.empty() && mover.when != MoverTrigger::Loop) {
        const RouteLeg leg = routeLegOf(mover, progress, true);
        shift = progress == 1 ? mover.slide : leg.shifts.from + leg.course() * (progress - leg.from);
    }
    return {mover.pivot, shift, mover.turn == 0 ? Vec2{1, 0} : directionOf(mover.turn * progress)};
}

Box sweptBounds(const Mover& mover, const Segment& wall) {
    const bool loops = mover.when == MoverTrigger::Loop;
    const bool goesRound = loops ? mover.turn != 0 : std::abs(mover.turn) >= 360;
    Box bounds = boundsOf(wall);
    for (const Vec2 end : {wall.from, wall.to}) {
        const Vec2 first = end - mover.pivot;
        const Vec2 last = placementOf(mover, 1).turned(first);
        bounds.include(mover.pivot + last);
        // An arc also reaches out wherever it passes an axis.
        for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
            const bool afterFirst = mover.turn * cross(axis, first) > 0;
            const bool beforeLast = mover.turn * cross(last, axis) > 0;
            if (goesRound ||
                (std::abs(mover.turn) > 180 ? afterFirst || beforeLast : afterFirst && beforeLast))
                bounds.include(mover.pivot + axis * length(first));
        }
    }
    if (loops)
        return bounds;
    Box shifts = Box::spanning({}, mover.slide);
    shifts.include(boundsOf(mover.stops));
    return {bounds.min + shifts.min, bounds.max + shifts.max};
}

} // namespace carom
