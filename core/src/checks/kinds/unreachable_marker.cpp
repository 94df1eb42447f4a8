#include "checks/check.h"
#include "checks/space/rim.h"

#include <carom/text.h>

namespace carom {
namespace {

bool canTouch(const Barrier& barrier, Region::Probe& probe, Vec2 point, Pace& pace) {
    const double reach = barrier.clearance() + tolerance::overlap;
    if (distance(barrier.start(), point) <= reach || probe.reaches(point))
        return true;
    const std::array walls{&barrier.plan().segments()};
    return std::ranges::any_of(pointsOnRim({point, point}, reach, walls, barrier.clearance(), pace),
                               [&](Vec2 centre) {
                                   pace.tick();
                                   return probe.reaches(centre);
                               });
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
        const Message message{CAROM_TEXT("core", "The player cannot reach the marker “%1”."),
                              {excerpt(marker.name)}};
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
