#include "checks/check.h"
#include "paths/mover_filter.h"

#include <carom/paths.h>

namespace carom {
namespace {

const char* causeOf(const Path& withDoorsOpen) {
    if (withDoorsOpen)
        return CAROM_TEXT("core",
                          "The enemy %1 cannot walk on to this point of its patrol while a door is shut.");
    return withDoorsOpen.outcome == Path::Outcome::GoalInWall
               ? CAROM_TEXT("core", "The enemy %1 does not fit at this point of its patrol.")
               : CAROM_TEXT("core", "The enemy %1 has no way to this point of its patrol.");
}

void findBlockedPatrols(const Survey& survey, Findings& findings) {
    const Level& level = survey.level();
    const auto patrols = [](const Marker& marker) {
        return marker.enemy && !marker.enemyWalks && !marker.enemyPatrol.empty();
    };
    if (std::ranges::none_of(level.markers, patrols))
        return;
    // Movers that are no doors may get out of the way.
    PathFinder shut(survey.world(), passesEnemy,
                    withoutMovers(level, [](const Mover& mover) { return !isDoor(mover); }));
    PathFinder open(survey.world(), passesEnemy, withoutMovers(level, [](const Mover&) { return true; }));
    for (const Marker& marker : level.markers) {
        if (!patrols(marker))
            continue;
        // A start in a wall is a problem of another kind.
        const Vec2 start =
            freed(survey.level(), survey.world(), marker.position, marker.enemyRadius, BodyType::Enemy)
                .position;
        Vec2 reached = start;
        for (std::size_t index = 0; index <= marker.enemyPatrol.size(); ++index) {
            survey.pace().poll();
            const Vec2 goal = index < marker.enemyPatrol.size() ? marker.enemyPatrol[index] : start;
            const Path::Outcome outcome = shut.find(reached, goal, marker.enemyRadius).outcome;
            if (outcome == Path::Outcome::Found) {
                reached = goal;
            } else if (outcome == Path::Outcome::TooFar) {
                findings.cutShort();
            } else if (outcome == Path::Outcome::NoWay || outcome == Path::Outcome::GoalInWall) {
                const Path path = open.find(reached, goal, marker.enemyRadius);
                if (!findings.add(
                        {.walls = path.wall != 0 ? std::vector{path.wall} : std::vector<WallId>(),
                         .position = goal,
                         .message = {causeOf(path),
                                     {},
                                     {survey.landmarks().nameOrPlaceOf(marker.name, marker.position)}}}))
                    return;
            }
        }
    }
}

} // namespace

const Check blockedPatrolCheck{
    {"blocked-patrol", CAROM_TEXT("core", "Blocked patrol"), nullptr, false}, findBlockedPatrols, nullptr};

} // namespace carom
