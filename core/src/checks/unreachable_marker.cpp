#include "checks/check.h"

#include <numbers>

namespace carom {
namespace {

/// The angles at which a circle about the origin may pass into or out of `clearance` from the wall.
void addBoundaryAngles(const Segment& wall, double radius, double clearance, std::vector<double>& angles) {
    const auto addPair = [&](Vec2 axis, double cosine) {
        if (std::abs(cosine) > 1)
            return;
        for (const double turn : {std::acos(cosine), -std::acos(cosine)})
            angles.push_back(std::remainder(std::atan2(axis.y, axis.x) + turn, 2 * std::numbers::pi));
    };
    for (const Vec2 end : {wall.from, wall.to}) {
        if (const double away = length(end); away > 0)
            addPair(end, (away * away + (radius - clearance) * (radius + clearance)) / (2 * away * radius));
    }
    const Vec2 normal = leftOf(normalized(wall.to - wall.from));
    for (const double side : {clearance, -clearance})
        addPair(normal, (dot(normal, wall.from) + side) / radius);
}

/// Whether the player's circle can touch `point`. Unless it does at the start, it first does so with its
/// centre on a circle about the point, and the walls cut that circle into arcs: one test decides each.
bool canTouch(const Barrier& barrier, Region::Probe& probe, Vec2 point, Pace& pace) {
    const double clearance = barrier.clearance();
    const double radius = clearance + tolerance::overlap;
    if (distance(barrier.start(), point) <= radius || probe.reaches(point))
        return true;

    const SegmentTree& walls = barrier.plan().segments();
    std::vector<double> angles{-std::numbers::pi, std::numbers::pi};
    walls.forEachNear({point, point}, radius + clearance, [&](SegmentTree::Index wall) {
        pace.tick();
        addBoundaryAngles({walls[wall].from - point, walls[wall].to - point}, radius, clearance, angles);
    });
    std::ranges::sort(angles, [&](double a, double b) {
        pace.tick();
        return a < b;
    });
    const auto reachesBetween = [&](double first, double second) {
        pace.tick();
        const double middle = (first + second) / 2;
        return probe.reaches(point + Vec2{std::cos(middle), std::sin(middle)} * radius);
    };
    return std::ranges::adjacent_find(angles, reachesBetween) != angles.end();
}

void findUnreachableMarkers(const Survey& survey, Findings& findings) {
    const Barrier* barrier = survey.barrier();
    if (!barrier || survey.level().markers.empty())
        return;
    if (!barrier->hasAllLinks())
        findings.cutShort();

    Region::Probe probe(*survey.region());
    for (const Marker& marker : survey.level().markers) {
        survey.pace().poll();
        if (canTouch(*barrier, probe, marker.position, survey.pace()))
            continue;
        const Message message{CAROM_TEXT("core", "The player cannot reach the marker “%1”."), {marker.name}};
        if (!findings.add({.position = marker.position, .message = message}))
            return;
    }
}

} // namespace

const Check unreachableMarkerCheck{
    {"unreachable-marker", CAROM_TEXT("core", "Unreachable marker"), nullptr, true},
    findUnreachableMarkers,
    nullptr};

} // namespace carom
