#include "checks/check.h"

namespace carom {
namespace {

/// Enemies need not be, nor what only balls set off, nor scenery, which has no name and no type.
bool isMeantToBeTouched(const Marker& marker, const proof::RuleFacts& rules) {
    const std::span<const BoundRule> own = rules.book().rulesOf(rules.thingOf(marker));
    if (!own.empty())
        return std::ranges::any_of(own, proof::RuleFacts::isPlayers);
    return !marker.enemy && !(marker.name.empty() && marker.type.empty());
}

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

    Region::Probe probe(*survey.region());
    for (const Marker& marker : survey.level().markers) {
        survey.pace().poll();
        if (isMeantToBeTouched(marker, survey.rules()) && !survey.mayTouch(marker, probe) &&
            !findings.add({.position = marker.position, .message = unreachableMessage(survey, marker)}))
            return;
    }
}

} // namespace

const Check unreachableMarkerCheck{
    {"unreachable-marker", CAROM_TEXT("core", "Unreachable marker"), nullptr, true},
    findUnreachableMarkers,
    nullptr,
    true};

} // namespace carom
