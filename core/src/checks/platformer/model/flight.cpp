#include "checks/platformer/model/flight.h"

namespace carom::platformer {
namespace {

Strips joined(Strips a, const Strips& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

} // namespace

double Flier::Law::ageAfter(double age, double distance) const {
    const double limit = maxFall / gravity;
    const double free = std::sqrt(age * age + 2 * distance / gravity);
    if (free <= limit)
        return free;
    const double before = age < limit ? gravity * (limit * limit - age * age) / 2 : 0;
    return std::max(age, limit) + (distance - before) / maxFall;
}

void Flier::fly(const Strips& sources, const Flight& flight) {
    // A rise that slows by gravity or more takes no longer than a fall of its height. So it is one, upside
    // down.
    const auto rise = [&](Strips from, double height) {
        const double width = flight.speed * std::sqrt(2 * height / flight.gravity) + flight.lead;
        return sweep(std::move(from),
                     {-1, flight.speed, flight.gravity, Box::infinity, flight.lead, width, height});
    };
    const auto fall = [&](Strips from) {
        return sweep(std::move(from), {1, flight.speed, flight.fallGravity, flight.maxFall});
    };
    // A dash is level, but a ceiling can press it down.
    const auto spread = [&](Strips from, double width, double depth) {
        return sweep(std::move(from), {.lead = width, .width = width, .depth = depth});
    };
    const auto takeOff = [&](double lateWay) {
        const double drop =
            flight.lateSeconds *
            (std::max(flight.gravity, flight.fallGravity) * flight.lateSeconds / 2 + flight.sinking);
        return rise(lateWay > 0 ? spread(sources, lateWay, drop) : sources, flight.height);
    };
    const double lateWay = flight.speed * flight.lateSeconds;
    Strips air = fall(takeOff(lateWay));
    Strips afterDash;
    if (flight.dash > 0 && lateWay > 0)
        afterDash = takeOff(lateWay + std::min(flight.dash, flight.dashSpeed * flight.lateSeconds));
    for (int jumps = 0;; ++jumps) {
        if (flight.dash > 0)
            afterDash = fall(joined(spread(air, flight.dash, flight.dash), afterDash));
        if (jumps == flight.airJumps)
            return;
        air = fall(rise(std::move(air), flight.airJumpHeight));
        afterDash = rise(std::move(afterDash), flight.airJumpHeight);
    }
}

Strips Flier::sweep(Strips sources, const Law& law) {
    std::ranges::sort(sources, {}, [&](const Strip& strip) {
        return std::tuple(strip.slab * law.way, strip.top, strip.x.left, strip.x.right, strip.bottom);
    });
    Strips reached;
    fronts_.clear();
    auto source = sources.begin();
    for (int slab = 0; source != sources.end() || !fronts_.empty(); slab += law.way) {
        if (fronts_.empty())
            slab = source->slab;
        if (slab == slabs_.count()) {
            escape_ = escape_ || law.depth < Box::infinity ? escape_ : fronts_.front().x.middle();
            break;
        }
        next_.clear();
        for (const Front& front : fronts_)
            cross(front, slab, false, law, reached);
        while (source != sources.end() && source->slab == slab) {
            Strip from = *source;
            for (++source; source != sources.end() && source->slab == slab && source->top == from.top &&
                           source->x.left < from.x.right;
                 ++source)
                from = {slab, from.x.hullWith(source->x), from.top, std::max(from.bottom, source->bottom)};
            cross({.x = from.x,
                   .lane = from.x,
                   .limits = from.x.grown(law.width),
                   .y = law.way > 0 ? from.top : from.bottom,
                   .end = law.way > 0 ? from.bottom + law.depth : from.top - law.depth},
                  slab, true, law, reached);
        }
        joinFronts(law.speed);
    }
    return reached;
}

void Flier::cross(const Front& front, int slab, bool isSource, const Law& law, Strips& reached) {
    const double border = law.way > 0 ? slabs_.bottomOf(slab) : slabs_.topOf(slab);
    const double y = law.way > 0 ? std::min(border, front.end) : std::max(border, front.end);
    const double distance = std::abs(y - front.y);
    const double leastAge = law.way > 0 && !isSource ? law.ageAfter(front.leastAge, distance) : 0;
    for (const Interval& lane : overlapping(lanes_[slab], front.x.grown(slip_).within(front.lane))) {
        // A front that meets no lane here slides off the wall in its way, into one that is near.
        const Interval entry{std::clamp(front.x.left, lane.left, lane.right),
                             std::clamp(front.x.right, lane.left, lane.right)};
        Front next{.lane = lane,
                   .limits = front.limits.hullWith(entry),
                   .y = y,
                   .end = front.end,
                   .leastAge = leastAge};
        const auto spreadOf = [&](double from, double before, double age, double& after) {
            const double start = from == before ? age : front.leastAge;
            after = law.ageAfter(start, distance);
            return law.speed * (after - start) + (isSource || law.speed == 0 ? law.lead : 0);
        };
        const Interval free{entry.left - spreadOf(entry.left, front.x.left, front.leftAge, next.leftAge),
                            entry.right +
                                spreadOf(entry.right, front.x.right, front.rightAge, next.rightAge)};
        next.x = free.within(next.limits).within(lane);
        next.leftAge = next.x.left == lane.left ? leastAge : next.leftAge;
        next.rightAge = next.x.right == lane.right ? leastAge : next.rightAge;
        visit_(reached.emplace_back(
            Strip{slab, next.x, std::min(front.y, y), law.way > 0 ? y : slabs_.bottomOf(slab)}));
        if (y != front.end)
            next_.push_back(next);
    }
}

/// Of two edges, the younger gains at most the difference of their ages, times the speed. So an edge that is
/// as far out as either, and would have been so at rest too, stays outside both.
void Flier::joinFronts(double speed) {
    std::ranges::sort(next_, {}, [](const Front& front) { return std::pair(front.end, front.x.left); });
    fronts_.clear();
    for (const Front& front : next_) {
        if (fronts_.empty() || fronts_.back().end != front.end || fronts_.back().x.right < front.x.left ||
            fronts_.back().lane.left != front.lane.left) {
            fronts_.push_back(front);
            continue;
        }
        Front& both = fronts_.back();
        const Interval x = both.x.hullWith(front.x);
        const auto lagOf = [speed](double behind) { return speed > 0 ? behind / speed : 0; };
        both.leftAge = std::min(both.leftAge + lagOf(both.x.left - x.left),
                                front.leftAge + lagOf(front.x.left - x.left));
        both.rightAge = std::min(both.rightAge + lagOf(x.right - both.x.right),
                                 front.rightAge + lagOf(x.right - front.x.right));
        both.x = x;
        both.limits = both.limits.hullWith(front.limits);
        both.leastAge = std::min(both.leastAge, front.leastAge);
    }
}

} // namespace carom::platformer
