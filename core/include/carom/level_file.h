#pragma once

// Saving a level, and the limits of what one can hold.

#include <carom/level.h>
#include <carom/progress.h>

namespace carom {

namespace limits {

inline constexpr double coordinate = 1e7;  ///< Units, either sign. Also a radius.
inline constexpr double speed = 6e8;       ///< Units a second.
inline constexpr double graceSeconds = 10; ///< For a late or an early press of "jump".
inline constexpr double airJumps = 1000;
inline constexpr double seconds = 1e6; ///< Of a mover or a rule.
inline constexpr double amount = 1e15; ///< Of health, or of an action.
inline constexpr std::size_t walls = 5'000'000;
inline constexpr std::size_t balls = 100'000;
inline constexpr std::size_t markers = 1'000'000;
inline constexpr std::size_t movers = 100'000;
inline constexpr std::size_t enemies = 100'000;
inline constexpr std::size_t zones = 100'000;
inline constexpr std::size_t floors = 1'000'000;
inline constexpr std::size_t groups = 100'000;
inline constexpr int groupNesting = 16; ///< Groups and prefabs, one inside the next.
inline constexpr std::size_t types = 10'000;
inline constexpr std::size_t typeFields = 200;  ///< In one type.
inline constexpr std::size_t ownPasses = 32;    ///< Names in the walls' `passes`, besides the standard four.
inline constexpr std::size_t names = 1000;      ///< In one list, such as a field's choices.
inline constexpr std::size_t rules = 1'000'000; ///< A type's count once for each of its things.
inline constexpr std::size_t counters = 10'000; ///< That rules name.
inline constexpr std::uint64_t count = (std::uint64_t{1} << 53U) - 1; ///< A counter stops rising here.
inline constexpr std::size_t levels = 10'000;                         ///< Of a campaign.
inline constexpr std::size_t stops = 1000;                            ///< Of one mover.
inline constexpr std::size_t fileBytes = std::size_t{1} << 30U;       ///< A file, and what it unpacks to.
inline constexpr int nesting = 64;
inline constexpr WallId wallId = (WallId{1} << 53U) - 1; ///< The largest that every JSON reader keeps exact.

// Of a recording. The first two keep a tiny file from asking for hours of work, and the last keeps the
// file under `fileBytes`.
inline constexpr std::uint64_t recordedSteps = 10'000'000;
inline constexpr std::uint64_t recordedBodySteps = 100'000'000; ///< Steps times bodies.
inline constexpr std::size_t waypoints = 5'000'000;
inline constexpr double coordinateInPlay = 1e16; ///< A body can fly out of an open level.

/// False for NaN too.
constexpr bool allows(Vec2 point) {
    return point.x >= -coordinate && point.x <= coordinate && point.y >= -coordinate && point.y <= coordinate;
}

} // namespace limits

/// Of the files that are written. It rises only when a stored key changes its meaning.
inline constexpr int levelVersion = 2;
/// The file's JSON Schema.
std::string levelSchema();

Result<Level> parseLevel(std::string_view text, const Progress& progress);

/// Takes the next piece of a file. Returns false to stop the writing.
using ByteSink = std::function<bool(std::string_view bytes)>;

/// Writes a `.carom` file in pieces, with walls in the level's order. False if the sink or `progress` stopped
/// it.
bool writeLevel(const Level& level, const ByteSink& sink, const Progress& progress = {});
std::string levelText(const Level& level);

/// Refuses a repeated id, and gives the lowest free ones to the walls whose id is 0.
std::optional<Error> completeIds(std::vector<Wall>& walls);
/// The same for every kind of thing, but that an id which a reference names is not free. Reading a file
/// numbers only its walls.
std::optional<Error> numberThings(Level& level);

/// Refuses a mover that names a missing wall, and a wall in two movers. Reading a file does this.
std::optional<Error> checkMovers(const Level& level);
/// Refuses a group that names a missing thing, a thing in two groups, and what checkNesting does. Reading a
/// file does this.
std::optional<Error> checkGroups(const Level& level);
/// Refuses a group or a prefab inside itself, and groups nested past the limit.
std::optional<Error> checkNesting(const std::vector<Group>& groups);
/// Refuses a rule that does not suit its thing, a link to something that the level lacks, and more rules or
/// counters than the limits. Reading a file does this.
std::optional<Error> checkRules(const Level& level);
/// Refuses more enemies than the limit.
std::optional<Error> checkEnemyCount(std::size_t enemies);
/// Refuses more names in the `passes` of both lists together than the limit.
std::optional<Error> checkPasses(const std::vector<Wall>& walls, const std::vector<Wall>& more = {});

} // namespace carom
