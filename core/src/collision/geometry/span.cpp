#include "collision/geometry/span.h"

#include "collision/geometry/tolerances.h"

namespace carom {
namespace {

constexpr Span noSpan{Box::infinity, -Box::infinity};

/// Where `start + rate * t` lies between `low` and `high`.
Span spanBetween(double start, double rate, double low, double high) {
    if (rate == 0)
        return start > low && start < high ? Span{-Box::infinity, Box::infinity} : noSpan;
    const double a = (low - start) / rate;
    const double b = (high - start) / rate;
    return {std::min(a, b), std::max(a, b)};
}

} // namespace

std::optional<Span> spanWithin(const Segment& path, const Segment& wall, double reach) {
    const Vec2 move = path.to - path.from;
    const double size = length(move);
    if (size < tolerance::shortest)
        return distance(wall, path.from) < reach ? std::optional(Span{}) : std::nullopt;

    Span all = noSpan;
    const auto include = [&all](Span part) {
        if (part.first < part.last)
            all = {std::min(all.first, part.first), std::max(all.last, part.last)};
    };
    for (const Vec2 end : {wall.from, wall.to}) {
        const double miss = cross(move, end - path.from) / size;
        const double half = std::sqrt(std::max(0.0, (reach - miss) * (reach + miss)));
        include(spanBetween(dot(move, path.from - end) / size, size, -half, half));
    }
    if (const Vec2 along = normalized(wall.to - wall.from); along != Vec2{}) {
        const Vec2 start = path.from - wall.from;
        const Span beside = spanBetween(dot(along, start), dot(along, move), 0, distance(wall.from, wall.to));
        const Span near = spanBetween(cross(along, start), cross(along, move), -reach, reach);
        include({std::max(beside.first, near.first), std::min(beside.last, near.last)});
    }
    all = {std::max(all.first, 0.0), std::min(all.last, 1.0)};
    return all.first < all.last ? std::optional(all) : std::nullopt;
}

// A rounded box is a wide box, a tall box, and a circle at each corner.
std::optional<Span> spanWithin(const Segment& path, const Segment& wall, BodyShape body, double margin) {
    if (!body.box)
        return spanWithin(path, wall, body.radius + margin);
    const Vec2 core = body.box->core;
    const double corner = body.box->corner + margin;
    Span all = noSpan;
    const auto include = [&all](Span part) {
        all = {std::min(all.first, std::max(part.first, 0.0)), std::max(all.last, std::min(part.last, 1.0))};
    };
    const auto includeBox = [&](Vec2 half, double inset) {
        const BoxPassage passage({wall.from - path.from, wall.to - path.from}, wall.to - wall.from,
                                 path.to - path.from, {.core = half}, inset);
        if (passage.happens())
            include({passage.first, passage.last});
    };
    if (corner <= 0) {
        includeBox(core, -corner);
    } else {
        includeBox(core + Vec2{corner, 0}, 0);
        includeBox(core + Vec2{0, corner}, 0);
        for (const Vec2 arm : body.box->coreCorners()) {
            if (const std::optional<Span> part = spanWithin({path.from + arm, path.to + arm}, wall, corner))
                include(*part);
        }
    }
    return all.first < all.last ? std::optional(all) : std::nullopt;
}

std::vector<Span> gapsBetween(std::vector<Span> blocked, const std::vector<double>& cuts) {
    for (const double cut : cuts)
        blocked.push_back({cut, cut});
    blocked.push_back({1, 1});
    std::ranges::sort(blocked, {}, &Span::first);
    std::vector<Span> gaps;
    double reached = 0;
    for (const Span& span : blocked) {
        if (span.first > reached)
            gaps.push_back({reached, span.first});
        reached = std::max(reached, span.last);
    }
    return gaps;
}

} // namespace carom
