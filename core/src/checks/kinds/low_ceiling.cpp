#include "checks/check.h"

namespace carom {
namespace {

/// A point on it, which its middle need not be.
Vec2 placeOn(const Floor& floor) {
    const Vec2 middle = boundsOf(floor.points).centre();
    return encloses(floor.points, middle) ? middle : floor.points.front();
}

void findLowCeilings(const Survey& survey, Findings& findings) {
    const FloorSet* floors = survey.rules().floors();
    if (!floors)
        return;
    const Level& level = survey.level();
    if (const std::optional<Player>& player = level.player) {
        const Heights under = floors->heightsUnder(survey.freedStart(), player->radius,
                                                   [](MoverIndex /*lift*/) { return 0.0; });
        if (hindranceOf(under, under, 0, player->height) != Hindrance::None)
            findings.add(
                {.position = player->position,
                 .message = survey.landmarks().withPlace(
                     {CAROM_TEXT("core", "The player starts with a headroom of %1, and needs %2."),
                      {lengthText(under.ceiling - under.floor, player->height), lengthText(player->height)}},
                     player->position),
                 .body = playerBody});
    }
    for (const Floor& floor : level.floors) {
        survey.pace().tick();
        if (!floor.ceiling || *floor.ceiling >= floor.height || floor.points.empty())
            continue;
        const Vec2 place = placeOn(floor);
        if (!findings.add(
                {.position = place,
                 .message = {CAROM_TEXT("core", "The floor %3 is at %1, and its ceiling is below it, at %2."),
                             {numberText(floor.height), numberText(*floor.ceiling)},
                             {survey.landmarks().nameOrPlaceOf(floor.name, place)}}}))
            return;
    }
}

} // namespace

const Check lowCeilingCheck{
    {"low-ceiling", CAROM_TEXT("core", "Low ceiling"), nullptr, true}, findLowCeilings, nullptr};

} // namespace carom
