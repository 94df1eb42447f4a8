#pragma once

// Finding what is wrong with a level. Link carom::authoring.

#include <carom/campaign.h>
#include <carom/recording.h>

#include <memory>

namespace carom {

struct Box; // In geometry.h.

enum class ProblemKind {
    Leak,
    UnreachableMarker,
    StartInWall,
    LowCeiling,
    Unfinishable,
    Softlock,
    BadValue,
    BrokenRule,
    BallTrap,
    MissingLevel,
    BrokenExit,
    UnreachableLevel,
    NotProved,
    TightJump,
    UnreachedTarget,
    UnreachableKey,
    LockBypassed,
    BlockedPatrol,
    MissingReference,
    TightGap,
    NearMiss,
    ZeroLength,
    Duplicate,
    Crossing
};

struct ProblemKindInfo {
    const char* id;      ///< As in the JSON output, such as "tight-gap".
    const char* title;   ///< Translatable, context "core", such as "Tight gap".
    const char* fixName; ///< Translatable, such as "Close the gap". Null if the kind has no fix.
    bool isError;
};
const ProblemKindInfo& infoOf(ProblemKind kind);
/// Errors first.
std::vector<ProblemKind> problemKinds();

struct Problem {
    ProblemKind kind = ProblemKind::Leak;
    std::vector<WallId> walls;
    Vec2 position;
    Message message;
    std::vector<Vec2> path;                   ///< The player's way into it, from its start.
    std::optional<std::pair<Vec2, Vec2>> gap; ///< Across the gap, for a leak, a tight gap or a near miss.
    std::optional<BodyIndex> body;            ///< Whose start is in a wall.
    bool fixable = false;
    std::vector<Message> steps; ///< What the player does on the way into a softlock.
    /// Played from the start, after Game::removeEnemies, it shows the problem, or how far the player got.
    std::shared_ptr<const InputScript> playtest;
    std::string level; ///< Of a campaign: the one that it is in. Its playtest begins in the first.
};

/// Where the player's centre can go. Immutable, so any thread may ask.
class Reach {
public:
    virtual ~Reach() = default;
    /// Row by row, 0 for each pixel of `area` whose middle the player's centre cannot reach. Empty if
    /// cancelled.
    virtual std::vector<std::uint8_t> mask(const Box& area, int columns, int rows,
                                           const Progress& progress) const = 0;
};

/// A gate that the solution gets past before it shuts.
struct Race {
    std::vector<WallId> walls;
    Vec2 position;
    double spare = 0; ///< Seconds by which the player could have come later.
    Message message;
};

/// A window is counted up to this many steps.
inline constexpr std::uint64_t widestWindow = 30;

/// A press of "jump" in a platformer's solution.
struct Jump {
    Vec2 from;                ///< The player's centre at the press,
    Vec2 to;                  ///< and where it lands, or presses again.
    std::uint64_t step = 0;   ///< Of the press, from 1.
    std::uint64_t window = 0; ///< The steps in a row in which the press may come and still succeed.
    std::vector<Vec2> arc;    ///< From `from` to `to`.
    std::string level;        ///< Of a campaign.
};

/// A shot of the solution in a game of balls.
struct AimedShot {
    Vec2 from; ///< Where the ball lies,
    Vec2 to;   ///< and where it stops, or the run ends.
    Vec2 velocity;
    std::uint64_t step = 0; ///< From 1.
    double tolerance = 0;   ///< Degrees by which the aim may be off, to either side.
    std::vector<Vec2> path; ///< Of the ball that is struck.
    std::string level;      ///< Of a campaign.
};

/// What a platformer can do besides running, in the order of the player's `locked`.
enum class Move { Jump, AirJumps, WallSlide, WallJump, Dash, Climb };
/// As the level file spells them.
inline constexpr auto moveNames =
    std::to_array<std::string_view>({"jump", "airJumps", "wallSlide", "wallJump", "dash", "climb"});
/// Translatable, in the context "core", such as "wall jump".
const char* titleOf(Move move);

/// Whether a platformer gets to a place.
struct Access {
    enum class Verdict {
        OutOfReach, ///< Even for a player that is allowed too much.
        Unknown,    ///< Nothing rules it out, and no playtest has been there.
        Reached,    ///< The real game has played it.
    };
    Verdict verdict = Verdict::Unknown;
    std::vector<Move> needs; ///< Without any one of these it is out of reach. Never the plain jump.
    bool operator==(const Access&) const = default;
};

/// As the JSON output spells each Access::Verdict.
inline constexpr auto reachNames = std::to_array<std::string_view>({"out-of-reach", "unknown", "reached"});

/// A platformer's floors and markers.
struct PlatformReach {
    /// A straight piece of still floor that the player has room to stand on.
    struct Floor {
        Vec2 from;
        Vec2 to;
        Access access;
    };
    /// A marker that is meant to be touched.
    struct Target {
        Vec2 position;
        Access access;
    };
    std::vector<Floor> floors;
    std::vector<Target> targets;
};

/// What the proof of a campaign has found of one of its levels.
struct LevelAccess {
    std::string name;
    std::optional<bool> isReachable; ///< Absent if that is not known.
    /// From 1 for those that need no key. Each later stage needs keys that the earlier ones give. 0 if no way
    /// was found.
    std::size_t stage = 0;
    std::vector<std::string> needs;     ///< The fewest keys from other levels with which a way was found.
    std::vector<std::string> gives;     ///< The keys that open ways elsewhere, and can be had here.
    std::vector<Move> unlocks;          ///< The moves that those unlock.
    std::shared_ptr<const Reach> reach; ///< As in a level's own report, from all its entrances.
};

inline constexpr std::size_t maxProblemsOfAKind = 1000;

/// The verdicts are about the level without its enemies.
struct CheckReport {
    /// What keeps a level that has a player from being called sealed or leaking.
    enum class Doubt { None, OneWayWalls, Movers, Jumps, Teleporters, Limit, Guess };

    std::optional<bool> sealed;         ///< Absent with no player, or in doubt.
    std::vector<Problem> problems;      ///< Errors first, without the dismissed ones.
    std::size_t dismissed = 0;          ///< How many the designer's dismissals hid.
    std::vector<ProblemKind> cutShort;  ///< Kinds that may have more problems than are listed.
    std::shared_ptr<const Reach> reach; ///< Null with no player.
    Doubt doubt = Doubt::None;

    /// Whether the player can get to an exit. Absent with no player or no exit, or if it is not known.
    std::optional<bool> finishable;
    Message whyUnknown; ///< Why `finishable` is absent.
    /// Finishes the level when played from the start, after Game::removeEnemies.
    std::shared_ptr<const InputScript> solution;
    /// Whether an exit stays within reach whatever the player does. Absent unless the level can be finished,
    /// or if it is not known.
    std::optional<bool> softlockFree;

    /// All was proved: the level is sealed or meant to be open and, if it has an exit, it can be finished and
    /// has no softlock. Dismissing a problem does not change this.
    bool proved = false;

    /// Through only the doors, one-way walls and teleporters that the player can really use. A pixel's number
    /// is 1 more than the place among `keySets` of the keys that it needs. Null where `reach` says as much.
    std::shared_ptr<const Reach> reachByKeys;
    std::vector<std::vector<std::string>> keySets; ///< The smallest first.
    std::vector<Race> races;

    std::vector<Jump> jumps;                        ///< Of a platformer's solution.
    std::shared_ptr<const PlatformReach> platforms; ///< Null unless the player is a platformer.
    std::vector<AimedShot> shots;                   ///< Of the solution: the fewest that were found.

    std::vector<LevelAccess> levels; ///< Of a campaign, in the order in which they open up.
};

/// A translatable sentence, in the context "core". Empty for Doubt::None.
const char* reasonOf(CheckReport::Doubt doubt);

bool hasExit(const Level& level);
/// A sentence on whether the level can be finished, or on why that is not known.
Message finishingVerdictOf(const CheckReport& report);

/// Runs every check. Nothing if cancelled. The report does not refer to `level`.
std::optional<CheckReport> checkLevel(const Level& level, const Progress& progress = {});

/// Proves a campaign as one game, and checks each of its levels. It remembers what it has found, so that
/// after an edit it works only on the levels that have changed, and on what follows from those.
class CampaignChecker {
public:
    CampaignChecker();
    ~CampaignChecker();

    /// Nothing if cancelled. The verdicts are about the whole campaign.
    std::optional<CheckReport> check(const Campaign& campaign, const Progress& progress = {});

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

/// Whether some exit or rule of its levels ends it.
bool hasExit(const Campaign& campaign);

/// CheckReport::platforms, far sooner, since nothing is played: no place is `Reached`. Null if cancelled, or
/// if the player is no platformer.
std::shared_ptr<const PlatformReach> reachOfPlatformer(const Level& level, const Progress& progress = {});

/// Where the centre of a marker's enemy can go, with every mover at rest. Null if cancelled.
std::shared_ptr<const Reach> reachOfEnemy(Level level, const Marker& marker, const Progress& progress = {});

} // namespace carom
