#include "play/recording/milestones.h"

#include "play/stage.h"

#include <carom/text.h>

namespace carom {
namespace {

bool isShut(const MoverState& door) {
    return door.progress == 0;
}

/// Renaming a thing changes no milestone, but a key is its name.
bool isSameMilestone(const Milestone& a, const Milestone& b) {
    if (a.kind != b.kind)
        return false;
    if (a.kind == Milestone::Kind::Open)
        return a.position == b.position || (!a.name.empty() && a.name == b.name);
    return (a.kind != Milestone::Kind::Take && a.kind != Milestone::Kind::Count) ||
           (a.name == b.name && a.count == b.count);
}

/// For each kind: when it is new, and when it is missing.
constexpr std::array<std::array<const char*, 2>, milestoneKindNames.size()> milestonePatterns{{
    {CAROM_TEXT("core", "At step %1 the player takes the key “%2”, and did not in the recording."),
     CAROM_TEXT("core", "At step %1 the player does not take the key “%2”, as it did in the recording.")},
    {CAROM_TEXT("core", "At step %1 the door at [%3, %4] opens, and did not in the recording."),
     CAROM_TEXT("core", "At step %1 the door at [%3, %4] does not open, as it did in the recording.")},
    {CAROM_TEXT("core", "At step %1 the player is teleported or restarts, and did not in the recording."),
     CAROM_TEXT("core", "At step %1 the player is not teleported or restarted, as it was in the recording.")},
    {CAROM_TEXT("core", "At step %1 an enemy catches the player, and did not in the recording."),
     CAROM_TEXT("core", "At step %1 no enemy catches the player, as one did in the recording.")},
    {CAROM_TEXT("core", "At step %1 the level is finished, and was not in the recording."),
     CAROM_TEXT("core", "At step %1 the level is not finished, as it was in the recording.")},
    {CAROM_TEXT("core", "At step %1 the player is hurt, and was not in the recording."),
     CAROM_TEXT("core", "At step %1 the player is not hurt, as it was in the recording.")},
    {CAROM_TEXT("core", "At step %1 the player dies, and did not in the recording."),
     CAROM_TEXT("core", "At step %1 the player does not die, as it did in the recording.")},
    {CAROM_TEXT("core", "At step %1 the run is lost, and was not in the recording."),
     CAROM_TEXT("core", "At step %1 the run is not lost, as it was in the recording.")},
    {CAROM_TEXT("core", "At step %1 the counter “%2” becomes %5, and did not in the recording."),
     CAROM_TEXT("core", "At step %1 the counter “%2” does not become %5, as it did in the recording.")},
    {CAROM_TEXT("core", "At step %1 the game goes on to the level “%2”, and did not in the recording."),
     CAROM_TEXT("core", "At step %1 the game does not go on to the level “%2”, as it did in the recording.")},
}};

Difference differenceAt(const Milestone& milestone, bool isMissing) {
    return {milestone.step,
            playerBody,
            {milestonePatterns[static_cast<std::size_t>(milestone.kind)][isMissing ? 1 : 0],
             {std::to_string(milestone.step), excerpt(milestone.name), numberText(milestone.position.x),
              numberText(milestone.position.y), std::to_string(milestone.count)}}};
}

} // namespace

MilestoneTracker::MilestoneTracker(const Game& game) : game_(game), counters_(game.situation().keys) {
    watchDoors();
}

void MilestoneTracker::watchDoors() {
    doors_.clear();
    const std::span<const Mover> movers = stageOf(game_).movers.all();
    for (std::size_t index = 0; index < movers.size(); ++index) {
        if (isDoor(movers[index]))
            doors_.emplace_back(index, isShut(game_.situation().movers[index]));
    }
}

std::span<const Milestone> MilestoneTracker::afterStep(std::uint64_t step) {
    using enum Milestone::Kind;
    found_.clear();
    for (const Event& event : game_.events()) {
        if (event.kind == Event::Kind::Take)
            found_.push_back({step, Take, std::string(event.key)});
        else if (event.kind == Event::Kind::Teleport && event.body == playerBody)
            found_.push_back({step, Teleport, std::string(event.name)});
        else if (event.kind == Event::Kind::Catch)
            found_.push_back({step, Catch, std::string(event.name)});
        else if (event.kind == Event::Kind::Finish)
            found_.push_back({step, Finish, std::string(event.name)});
        else if (event.kind == Event::Kind::Hurt || event.kind == Event::Kind::Die)
            found_.push_back({step, event.kind == Event::Kind::Hurt ? Hurt : Die, std::string(event.name)});
        else if (event.kind == Event::Kind::Lose)
            found_.push_back({step, Lose, std::string(event.name)});
        else if (event.kind == Event::Kind::Travel)
            found_.push_back({step, Travel, std::string(event.name)});
    }
    if (hasTravelled(game_))
        watchDoors();
    // Only in a step in which one of the designer's rules has acted.
    if (std::ranges::any_of(game_.events(), [](const Event& event) { return event.rule >= 0; })) {
        for (const auto& [name, now] : game_.situation().keys)
            counters_.try_emplace(name, 0);
        for (const auto& [name, before] : counters_) {
            if (const std::uint64_t now = game_.counter(name); now != before)
                found_.push_back({step, Count, name, {}, now});
        }
        counters_ = game_.situation().keys;
    }
    const MoverSet& movers = stageOf(game_).movers;
    for (auto& [index, wasShut] : doors_) {
        if (!std::exchange(wasShut, isShut(game_.situation().movers[index])) || wasShut)
            continue;
        Box place;
        for (const WallId id : movers.all()[index].walls) {
            if (const Solid* wall = movers.grid().find(id))
                place.include(boundsOf(wall->segment));
        }
        found_.push_back({step, Open, movers.all()[index].name, place.isEmpty() ? Vec2{} : place.centre()});
    }
    std::ranges::sort(found_, {}, [](const Milestone& one) {
        return std::tie(one.kind, one.position.x, one.position.y, one.name);
    });
    return found_;
}

std::optional<Difference> differenceOf(std::span<const Milestone> found,
                                       std::span<const Milestone> recorded) {
    if (std::ranges::equal(found, recorded, isSameMilestone))
        return std::nullopt;
    std::vector<Milestone> unmatched(found.begin(), found.end());
    for (const Milestone& expected : recorded) {
        const auto match = std::ranges::find_if(
            unmatched, [&](const Milestone& one) { return isSameMilestone(one, expected); });
        if (match == unmatched.end())
            return differenceAt(expected, true);
        unmatched.erase(match);
    }
    return unmatched.empty() ? std::nullopt : std::optional(differenceAt(unmatched.front(), false));
}

} // namespace carom
