#include "checks/check.h"

namespace carom {
namespace {

Message unreachableMessage(const Survey& survey, const Marker& marker) {
    if (marker.name.empty() && !marker.gives.empty())
        return {CAROM_TEXT("core", "The player cannot get to the key “%1”."), {excerpt(marker.gives)}};
    if (marker.name.empty() && marker.exit)
        return {CAROM_TEXT("core", "The player cannot reach this exit.")};
    if (marker.name.empty() && marker.type.empty())
        return survey.landmarks().withPlace({CAROM_TEXT("core", "The player cannot reach this marker.")},
                                            marker.position);
    const Message message{CAROM_TEXT("core", "The player cannot reach the marker “%1”."),
                          {excerpt(marker.name.empty() ? marker.type : marker.name)}};
    return marker.name.empty() ? survey.landmarks().withPlace(message, marker.position) : message;
}

void findUnreachableMarkers(const Survey& survey, Findings& findings) {
    if (survey.balls())
        return survey.balls()->addTo(findings, ProblemKind::UnreachableMarker);
    const Barrier* barrier = survey.barrier();
    if (!barrier || survey.level().markers.empty())
        return;
    if (!barrier->hasAllLinks())
        findings.cutShort();

    const std::shared_ptr<const Region> region = survey.regionForMarkers();
    Region::Probe probe(*region);
    Region::Probe withinWalls(*survey.region());
    // A door's key behind a one-way wall is an unreachable key.
    const auto isKey = [&](const Marker& marker) {
        return survey.prover() &&
               std::ranges::count(survey.prover()->objectives().keyNames(), marker.gives) > 0;
    };
    const auto isRuledOut = [&](const Marker& marker) {
        return (survey.platformer() && survey.platformer()->rulesOut(survey.rules().thingOf(marker))) ||
               !survey.mayTouch(marker, isKey(marker) ? withinWalls : probe);
    };
    for (const Marker& marker : survey.level().markers) {
        survey.pace().poll();
        if (survey.rules().isMeantToBeTouched(marker) && isRuledOut(marker) &&
            !findings.add(unreachableMarkerOf(survey, marker)))
            return;
    }
}

} // namespace

Problem unreachableMarkerOf(const Survey& survey, const Marker& marker) {
    return {.kind = ProblemKind::UnreachableMarker,
            .position = marker.position,
            .message = unreachableMessage(survey, marker)};
}

const Check unreachableMarkerCheck{
    {"unreachable-marker", CAROM_TEXT("core", "Unreachable marker"), nullptr, true},
    findUnreachableMarkers,
    nullptr,
    true};

} // namespace carom
