#include "checks/platformer/model/slabs.h"

#include "base/fixed_list.h"
#include "collision/geometry/span.h"
#include "collision/geometry/tolerances.h"

namespace carom::platformer {

void unite(Intervals& intervals) {
    std::ranges::sort(intervals, {}, &Interval::left);
    std::size_t kept = 0;
    for (const Interval& next : intervals) {
        if (kept > 0 && next.left <= intervals[kept - 1].right)
            intervals[kept - 1] = intervals[kept - 1].hullWith(next);
        else
            intervals[kept++] = next;
    }
    intervals.resize(kept);
}

std::span<const Interval> overlapping(const Intervals& intervals, Interval range) {
    const auto first = std::ranges::upper_bound(intervals, range.left, {}, &Interval::right);
    return {first,
            std::find_if(first, intervals.end(), [&](Interval next) { return next.left >= range.right; })};
}

Intervals without(const Intervals& all, const Intervals& holes) {
    Intervals rest;
    for (Interval interval : all) {
        for (const Interval& hole : overlapping(holes, interval)) {
            if (hole.left > interval.left)
                rest.push_back({interval.left, hole.left});
            interval.left = hole.right;
        }
        if (!interval.isEmpty())
            rest.push_back(interval);
    }
    return rest;
}

Vec2 upperNormalOf(const Segment& wall) {
    const Vec2 normal = normalized(leftOf(wall.to - wall.from));
    return normal.y > 0 ? -normal : normal;
}

Slabs::Slabs(const BoxShape& body, Interval range, std::span<const Segment> walls)
    : body_(body), play_(std::max(4 * tolerance::storage, body.radius / 2000)) {
    const double thickness = thicknessFor(body);
    const double depth = body.half().y - 2 * play_;
    std::vector<double> fixed;
    for (const Segment& wall : walls) {
        if (std::abs(wall.from.y - wall.to.y) < play_ / 2)
            fixed.insert(fixed.end(), {wall.from.y - depth, wall.from.y + depth});
    }
    std::ranges::sort(fixed);
    fixed.erase(std::unique(fixed.begin(), fixed.end()), fixed.end());
    // So many would make every wall and every jump too dear.
    if (static_cast<double>(fixed.size()) > 64 + 3 * (range.right - range.left) / thickness)
        fixed.clear();
    fixed.push_back(range.right);
    edges_ = {-farAway, range.left};
    for (const double next : fixed) {
        const double from = edges_.back();
        const auto parts = static_cast<int>(std::ceil((next - from) / thickness));
        for (int part = 1; part <= parts; ++part)
            edges_.push_back(part == parts ? next : from + (next - from) * part / parts);
    }
}

int Slabs::at(double y) const {
    return static_cast<int>(std::upper_bound(edges_.begin() + 1, edges_.end() - 1, y) - edges_.begin()) - 1;
}

Interval Slabs::spanAt(double y, const Segment& wall, double margin) const {
    const Box bounds = boundsOf(wall);
    const Interval whole = Interval{bounds.min.x, bounds.max.x}.grown(body_.half().x + margin);
    // Most walls are level or upright, and most slabs meet the straight part of their outline.
    if (bounds.size().x * bounds.size().y == 0 && y > bounds.min.y - body_.core.y - std::min(margin, 0.0) &&
        y < bounds.max.y + body_.core.y + std::min(margin, 0.0))
        return whole;
    const Interval line = whole.grown(1);
    const std::optional<Span> span = spanWithin({{line.left, y}, {line.right, y}}, wall, body_, margin);
    const double width = line.right - line.left;
    return span ? Interval{line.left + width * span->first, line.left + width * span->last} : Interval{};
}

void Slabs::appendCuts(const Segment& wall, std::vector<Cut>& cuts) const {
    const Box reach = boundsOf(wall).grown(body_.half().y);
    Interval upper;
    for (int slab = at(reach.min.y); slab < count() && topOf(slab) < reach.max.y; ++slab) {
        const Interval lower = spanAt(bottomOf(slab), wall, -play_);
        if (!upper.isEmpty() || !lower.isEmpty())
            cuts.push_back({slab, upper, lower});
        upper = lower;
    }
}

void Slabs::appendTouching(std::span<const Vec2> points, double margin, Strips& strips) const {
    const Box reach = boundsOf(points).grown(body_.half().y + margin);
    for (int slab = at(reach.min.y); slab < count() && topOf(slab) < reach.max.y; ++slab) {
        Strip strip{slab, {}, std::max(topOf(slab), reach.min.y), std::min(bottomOf(slab), reach.max.y)};
        // A side's outline is convex, so it reaches farthest on the level that is nearest to one of its ends.
        for (std::size_t index = 0; index < (points.size() > 2 ? points.size() : 1); ++index) {
            const Segment side = sideOf(points, index);
            const double first = std::clamp(side.from.y, strip.top, strip.bottom);
            const double second = std::clamp(side.to.y, strip.top, strip.bottom);
            strip.x = strip.x.hullWith(spanAt(first, side, margin + play_));
            if (second != first)
                strip.x = strip.x.hullWith(spanAt(second, side, margin + play_));
        }
        if (!strip.x.isEmpty())
            strips.push_back(strip);
    }
}

void Slabs::appendLine(const Segment& line, double margin, Strips& strips) const {
    const Box bounds = boundsOf(line);
    const auto xAt = [&](double y) {
        const double share = std::clamp((y - line.from.y) / (line.to.y - line.from.y), 0.0, 1.0);
        return line.from.x + (line.to.x - line.from.x) * share;
    };
    for (int slab = at(bounds.min.y - margin); slab < count() && topOf(slab) <= bounds.max.y; ++slab) {
        Strip strip{slab,
                    {bounds.min.x, bounds.max.x},
                    std::max(topOf(slab), bounds.min.y - margin),
                    std::min(bottomOf(slab), bounds.max.y)};
        if (bounds.size().y > 0) {
            const auto [left, right] = std::minmax({xAt(topOf(slab)), xAt(bottomOf(slab) + margin)});
            strip.x = {left, right};
        }
        strip.x = strip.x.grown(margin + play_ / 2);
        strips.push_back(strip);
    }
}

Vec2 Slabs::standOff(Vec2 normal) const {
    return Vec2{normal.x == 0 ? 0 : std::copysign(body_.core.x, normal.x), -body_.core.y} +
           normal * body_.corner;
}

/// It follows the upper outline of the wall, grown by the body, from left to right.
void Slabs::appendStanding(const Segment& wall, double maxSlope, Strips& strips) const {
    constexpr int chords = 3;
    const Vec2 face = upperNormalOf(wall);
    const auto normalAt = [&](int index) { return directionOf(90 - maxSlope * index / chords); };
    FixedList<Vec2, 2 * chords + 6> outline;
    const auto add = [&](Vec2 normal, double side, bool isPastFace) {
        const Vec2 end = (wall.from.x < wall.to.x) == isPastFace ? wall.to : wall.from;
        const double lead = dot(wall.to - wall.from, normal);
        // A box that only brushes an end, as at a seam of an upright wall, does not stand on it.
        const Vec2 arm{side * std::max(body_.core.x - 3 * play_, 0.0), -body_.core.y};
        outline.append((std::abs(lead) < play_ / 2 ? end
                        : lead > 0                 ? wall.to
                                                   : wall.from) +
                       arm + normal * body_.corner);
    };
    bool isPastFace = face.x < normalAt(-chords).x;
    for (int index = -chords; index <= chords; ++index) {
        const Vec2 normal = normalAt(index);
        if (!isPastFace && face.x < normal.x) {
            for (const bool isPast : {false, true})
                add(face, face.x == 0 ? 1 : std::copysign(1.0, face.x), isPast);
            isPastFace = true;
        }
        if (index <= 0)
            add(normal, -1, isPastFace);
        if (index >= 0)
            add(normal, 1, isPastFace);
    }
    const double sag = body_.corner * (1 - directionOf(maxSlope / chords / 2).x);
    for (std::size_t index = 0; index + 1 < outline.size(); ++index) {
        if (outline[index] != outline[index + 1])
            appendLine({outline[index], outline[index + 1]}, sag, strips);
    }
}

} // namespace carom::platformer
