#pragma once

#include <carom/floors.h>
#include <carom/simulation.h>

#include <map>
#include <memory>

namespace carom {

struct Campaign;  // In campaign.h.
struct Placement; // In geometry.h.

/// The enemy of the level's first, second… marker that has one. Applied to a body, it gives that index back.
constexpr int enemyBody(int index) {
    return -2 - index;
}
constexpr bool isEnemy(BodyIndex body) {
    return body < playerBody;
}

/// A platformer's buttons.
inline constexpr std::string_view jumpButton = "jump";
inline constexpr std::string_view downButton = "down";
inline constexpr std::string_view dashButton = "dash"; ///< Only if it has a `dash`.

/// The counter to which each shot adds 1.
inline constexpr std::string_view shotsCounter = "shots";

/// A ball is given a velocity, as by a cue or a putter.
struct Shot {
    BodyIndex ball = 0;
    Vec2 velocity;
    bool operator==(const Shot&) const = default;
};

/// What the one who plays does in a step.
struct Input {
    Vec2 move; ///< That the player wants in this step. `steer` makes one from a stick or keys.
    std::vector<std::string> buttons; ///< The names of those that are held, in any order.
    std::optional<Shot> shot;         ///< At the start of the step.
    bool operator==(const Input&) const = default;
};

/// Something that happened in a step.
struct Event {
    /// Later releases add kinds, so pass over any that you do not know.
    enum class Kind {
        Hit,     ///< The body met a wall.
        Freed,   ///< It began the step inside walls, and was moved out.
        Stuck,   ///< It overlaps walls, and there is no room for it.
        Capped,  ///< It met too many walls, and lost the rest of its move.
        Invalid, ///< Its move or one of its own numbers is not finite, so it stayed.
        Collide, ///< A ball met `other`.
        Crush,   ///< A mover had no room to push the body, and stopped short.
        Take,    ///< The player took the key of a marker or a zone.
        Finish,  ///< The run is won: by a rule, or at an exit, which is for the balls if there is no player.
        Catch,   ///< An enemy has come to touch the player, which is `other`.
        Enter,   ///< The body has come to overlap a zone.
        Leave,
        Teleport,   ///< The body has been put at `hit.point`, and the rest of its move is dropped.
        Hurt,       ///< The player has lost health.
        Die,        ///< It had none left, and has been put at its checkpoint, which is `hit.point`.
        Checkpoint, ///< It now restarts at `hit.point`.
        Lose,
        Rule,    ///< One of the designer's rules acts. What comes of that follows.
        Expire,  ///< The time of one of a rule's actions is up, and the action is undone.
        Runaway, ///< Rules set each other off without end, and were stopped at this one.
        /// The game has gone on to the level that `name` names, with the player at `hit.point`. The events
        /// before this one are of the level that it has left.
        Travel,
    };

    Kind kind = Kind::Hit;
    BodyIndex body = playerBody; ///< As the bodies were during the step.
    /// The body's, which stays the same when others are removed. An enemy has its marker's.
    std::uint64_t id = 0;
    /// Its `t` is set for every kind. The rest is for Hit, Collide and Catch, whose `wall` is 0.
    Hit hit;
    BodyIndex other = playerBody;
    /// Of the mover, marker or zone, from Crush on. It lasts as long as the events do.
    std::string_view name;
    /// The kind of thing that has that name, and its id.
    enum class Source { None, Mover, Marker, Zone } source = Source::None;
    std::uint64_t sourceId = 0;
    std::string_view key; ///< Its name, for Take. For one of the level's rules, the counter that set it off.
    /// The place of the rule that caused it among its source's, whose type's come first, or with no source
    /// among the level's. -1 if no rule of the designer's did.
    int rule = -1;
    bool operator==(const Event&) const = default;
};

/// As `simulate`, recordings and the bindings spell them, in the order of Event::Kind.
inline constexpr auto eventKindNames = std::to_array<std::string_view>(
    {"hit",  "freed",      "stuck", "capped", "invalid", "collide",  "crush",
     "take", "finish",     "catch", "enter",  "leave",   "teleport", "hurt",
     "die",  "checkpoint", "lose",  "rule",   "expire",  "runaway",  "travel"});
static_assert(eventKindNames.size() == static_cast<std::size_t>(Event::Kind::Travel) + 1);

constexpr std::string_view nameOf(Event::Kind kind) {
    return eventKindNames[static_cast<std::size_t>(kind)];
}

/// Whether the event put its body at `hit.point`, so that no line should be drawn to there.
constexpr bool isJump(const Event& event) {
    return event.kind == Event::Kind::Teleport || event.kind == Event::Kind::Die ||
           event.kind == Event::Kind::Travel;
}

struct MoverState {
    double progress = 0; ///< From 0 at rest to 1 at the far position.
    double laps = 0;     ///< The progress of a looping mover's earlier rounds, less whole turns.
    double waiting = 0;  ///< Seconds for which it still stands at this end.
    bool outward = false;
    bool unlocked = false; ///< The player has the key that it needs, or has spent one on it.
    bool opened = false;   ///< A rule keeps it at its far end.
    bool hidden = false;
    /// What `placementOf` takes.
    double wholeProgress() const { return laps + progress; }
    bool operator==(const MoverState&) const = default;
};

struct EnemyState {
    Vec2 position;
    bool chasing = false;
    bool hasCaught = false; ///< It touches the player, and has reported that.
    std::uint64_t patrolStop =
        0;                ///< The point of its patrol that it is bound for. One past the last is its start.
    bool hasPlan = false; ///< The three below are for its present goal.
    std::vector<Vec2>
        way; ///< The points that it walks through next. With none it makes straight for its goal.
    double wayBeyond = 0;   ///< How far the goal is from the last of them, or 0 if it is in a straight line.
    bool isWaiting = false; ///< It has found no way along its patrol.
    Vec2 velocity;          ///< Of one that walks, while it is in the air.
    bool hasTurned = false; ///< It walks to the other side than the one that its marker faces.
    bool hidden = false;
    bool operator==(const EnemyState&) const = default;
};

/// How a platformer stands or flies.
struct Footing {
    Vec2 velocity; ///< Units a second, apart from its running: its fall, and its floor's when it left that.
    bool grounded = false;
    bool jumpHeld = false;
    bool rising = false;          ///< In a jump that letting go of the button would shorten.
    std::uint64_t lateSteps = 0;  ///< For which it may still jump, though it has left the floor.
    std::uint64_t earlySteps = 0; ///< For which a press of the button still counts, if it lands.
    // The rest keep their first values for a player that lacks the move.
    double run = 0; ///< Units a second to the right, where its run takes time to change.
    std::uint64_t airJumpsMade = 0;
    bool pushedOff = false; ///< It rises from a wall jump.
    bool facesLeft = false; ///< The way of its next dash: that of its last move.
    bool dashHeld = false;
    bool dashSpent = false;
    double dashing = 0;    ///< The seconds that are left of a dash.
    bool climbing = false; ///< It holds on to a ladder.
    bool operator==(const Footing&) const = default;
};

/// A body is in a zone.
struct Stay {
    BodyIndex body = playerBody;
    std::uint64_t zone = 0; ///< Its place in the level's list.
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
    auto operator<=>(const Stay&) const = default;
};

/// A body is at a marker, a mover or an enemy that has rules.
struct Touching {
    BodyIndex body = playerBody;
    std::uint64_t thing = 0; ///< A place in one list: the level's markers, then its zones, then its movers.
    bool bodily = false;     ///< It is at the marker's enemy, and not at the marker's place.
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
    auto operator<=>(const Touching&) const = default;
};

/// A rule that is yet to act, or one of its actions that is yet to be undone.
struct RuleTimer {
    static constexpr BodyIndex noBody = 1 << 30; ///< In place of one that has been removed.

    std::uint64_t steps = 0;  ///< That are left.
    std::uint64_t rule = 0;   ///< The game's own number for it.
    std::uint64_t undoes = 0; ///< The action, counted from 1, or 0.
    double value = 0;         ///< That undoing it needs, such as a counter's old number.
    BodyIndex body = playerBody;
    bool operator==(const RuleTimer&) const = default;
};

/// How a ball starts again when a rule sends it back.
struct Lie {
    Vec2 position;
    Vec2 velocity;
    bool operator==(const Lie&) const = default;
};

/// All that has become of the level itself. The lists are in the level's order.
struct Situation {
    std::vector<MoverState> movers;
    std::vector<EnemyState> enemies;
    Footing footing;
    std::vector<std::uint64_t> spent; ///< Sorted. The game's own numbers for the rules that fire only once.
    Counts keys;                      ///< Every counter that is above 0. Keys are counters.
    bool finished = false;
    std::vector<Stay> stays;        ///< Sorted.
    std::optional<Vec2> checkpoint; ///< Where the player restarts. Absent: at the level's start.
    bool withoutEnemies = false;    ///< The level's enemies are left out, so `enemies` is empty.
    bool lost = false;
    double damage = 0;                 ///< The health that the player lacks.
    bool begun = false;                ///< The level's rules that hold at the start have fired.
    std::vector<std::uint64_t> hidden; ///< Sorted. Markers and zones, numbered as in Touching.
    std::vector<Touching> touchings;   ///< Sorted.
    std::vector<RuleTimer> timers;
    std::vector<BodyIndex> pocketed; ///< Sorted.
    std::vector<Lie> lies;           ///< By ball. Empty unless some rule sends a ball back.
    bool operator==(const Situation&) const = default;
};

/// What lets balls rest at no cost, and piles stand firm. A game has no need to look inside.
struct SolverCache {
    /// Where a ball has stayed for some steps.
    struct Rest {
        Vec2 place;
        double radius = 0;
        int calmSteps = 0;
        bool operator==(const Rest&) const = default;
    };
    /// How hard a ball pressed on a wall or, if `wall` is 0, on another ball.
    struct Impulse {
        std::uint32_t ball = 0;
        std::uint32_t other = 0;
        WallId wall = 0;
        double impulse = 0;
        double friction = 0; ///< The impulse along the contact.
        bool operator==(const Impulse&) const = default;
    };

    std::vector<Rest> rests;       ///< By ball.
    std::vector<Impulse> impulses; ///< Of the last step, from which the next starts.
    bool mayOverlap = true;
    bool operator==(const SolverCache&) const = default;
};

/// A circle or an upright box that walks and falls under a game's own controller.
struct Character {
    Vec2 position;
    /// Units a second. The part across gravity is its run, which follows the floor, and the rest is its fall.
    /// To jump, give it a fall that is upwards.
    Vec2 velocity;
    double radius = 16;
    double maxSlope = 50;          ///< Degrees.
    bool drops = false;            ///< It falls through one-way floors.
    std::optional<RoundedBox> box; ///< In place of the circle.
    double step = 0;               ///< The highest ledge that it walks up.
};

/// Where a character is after a step.
struct Stride {
    Vec2 position;
    Vec2 velocity;            ///< With gravity added. On a floor it has no fall.
    std::optional<Hit> floor; ///< That it stands on.
    Vec2 carry;               ///< The floor's own velocity there. `position` has had it already.
    bool crushed = false;     ///< A mover left it no room, and it stayed where it last had some.
    bool blocked = false;     ///< Its run has met a wall.
};

/// A level of a campaign that the player has been in.
struct Visit {
    /// How it was left.
    struct Kept {
        Bodies bodies;
        Situation situation;
        bool operator==(const Kept&) const = default;
    };

    std::size_t level = 0;   ///< Its place in the campaign's list.
    std::uint64_t shots = 0; ///< That were played in it.
    std::shared_ptr<const Kept> kept;
    bool operator==(const Visit& other) const {
        return level == other.level && shots == other.shots && (kept == other.kept || *kept == *other.kept);
    }
};

/// How far a game has come through its campaign.
struct Journey {
    std::size_t level = 0;         ///< That it is in.
    std::uint64_t shotsBefore = 0; ///< The counter of shots when it came there.
    std::vector<Visit> visits;     ///< The levels that it has left, in the order in which it first did.
    bool operator==(const Journey&) const = default;
};

/// A line of a score card.
struct Score {
    std::size_t level = 0;
    std::uint64_t shots = 0;
    std::uint64_t par = 0;
    bool operator==(const Score&) const = default;
};

class Stage;
struct Itinerary;
struct Workspace;

/// A level being played: its world, and all that changes. The editor's playtest, recordings and carom-cli run
/// this very class. A copy plays on by itself, on any thread.
class Game {
public:
    /// All that changes in play.
    struct State {
        std::uint64_t step = 0; ///< How many have been played.
        Bodies bodies;
        Input input;                  ///< Of the last step.
        std::uint64_t lastBallId = 0; ///< The highest so far: the id of a removed ball is not given again.
        Situation situation;
        SolverCache cache;
        Journey journey;
        bool operator==(const State&) const = default;
    };

    explicit Game(const Level& level);
    /// For an editor, which has the level's walls in a world already.
    Game(const Level& level, std::shared_ptr<const World> world);
    /// In its first level, or in the one at that place of its list. It goes from level to level by itself,
    /// and all that it tells is of the one that it is in.
    explicit Game(const Campaign& campaign, std::optional<std::size_t> level = {});
    Game(const Game& other);
    Game(Game&& other) noexcept;
    Game& operator=(Game other) noexcept;
    ~Game();

    /// Plays 1/60 s. Each body's events are in time order, and all last until the next step.
    /// Once its lists have grown, a step of balls and a sliding player among still walls allocates nothing.
    std::span<const Event> step(const Input& input = {});
    std::span<const Event> events() const { return events_; }

    /// Null for a level that is played alone.
    const Campaign* campaign() const;
    /// The place in the campaign's list of the level that it is in.
    std::size_t level() const { return state_.journey.level; }
    /// For each level of the campaign that it has been in, in that order.
    std::vector<Score> scoreCard() const;

    /// It has the movers' walls as they were drawn, at rest, and not the borders of floors.
    const World& world() const { return *world_; }
    const Physics& physics() const;
    const Bodies& bodies() const { return state_.bodies; }
    const Situation& situation() const { return state_.situation; }
    /// The body must exist.
    Vec2 positionOf(BodyIndex body) const;
    /// For a box, half its shorter side.
    double radiusOf(BodyIndex body) const;
    /// The height of its feet: that of the highest floor that it overlaps. The body must exist.
    double heightOf(BodyIndex body) const;
    /// Null if the level has none, or is a platformer's.
    const FloorMap* floors() const;
    /// Of one of those, with its lifts where they are now.
    Heights heightsOf(FloorIndex floor) const;
    /// How far a wall's mover has taken it up.
    double riseOf(WallId wall) const;
    /// Whether the wall is a mover's.
    bool isMoving(WallId wall) const;
    /// Where a wall is now, from where it was drawn.
    Placement placementOf(WallId wall) const;
    /// The same for a marker or a zone, which a mover may carry.
    Placement placementOf(const Marker& marker) const;
    Placement placementOf(const Zone& zone) const;
    /// Whether the key of the marker with this id has been taken.
    bool isTaken(std::uint64_t marker) const;
    bool isZoneTaken(std::uint64_t zone) const;
    /// Whether to draw it: not while it is hidden, nor once its key is taken if that was all that it did. An
    /// enemy is drawn where `situation()` has it instead.
    bool isShown(const Marker& marker) const;
    bool isShown(const Zone& zone) const;
    /// Not while its mover is hidden.
    bool isWallShown(WallId wall) const;
    /// False for a ball that is pocketed, and an enemy that is hidden. The body must exist.
    bool isInPlay(BodyIndex body) const;
    std::uint64_t counter(std::string_view name) const;
    /// What is left of the player's. 0 if there is no player.
    double health() const;
    bool isHeld(std::string_view button) const;

    /// As World::castCircle, with the movers where they are now. A radius of 0 casts a ray. It goes through
    /// the walls that let `body` pass, if that is one of `standardPasses`.
    std::optional<Hit> cast(Vec2 start, Vec2 move, double radius = 0, std::string_view body = {}) const;
    std::optional<Hit> castBox(Vec2 start, Vec2 move, const RoundedBox& box,
                               std::string_view body = {}) const;
    // These two take a game's own body through the step that was just played, by the rules of the player and
    // the balls. Movers push, carry and strike it, but do not stop for it, and it meets no other body.
    Stride walk(const Character& character, std::vector<Hit>* hits = nullptr) const;
    /// Motion::stuck also tells of a mover that left it no room.
    Motion fly(const Ball& ball, std::vector<Hit>* hits = nullptr) const;

    const State& state() const { return state_; }
    /// Goes back, or forward, to a state of a game of the same level or campaign. The events are cleared.
    void restore(State state);
    /// Plays on in a level that was edited, whose walls the shared world has. Things are known by
    /// their ids, and keep their state. The player and the balls stay as they are.
    void follow(const Level& level);
    /// The same for a campaign, whose levels are known by their names, or else by their files. False if it
    /// has lost the one that the game is in, and the game is then as it was.
    bool follow(const Campaign& campaign);

    /// Plays on without the level's enemies, as the checks do. A state from before brings them back.
    void removeEnemies();
    /// The player restarts here from now on.
    void setCheckpoint(Vec2 place) { state_.situation.checkpoint = place; }

    /// Between steps the player may be changed, added or removed, and a ball changed but for its id.
    std::optional<Player>& player() { return state_.bodies.player; }
    std::span<Ball> balls() { return state_.bodies.balls; }
    /// Null if there is none.
    Ball* findBall(std::uint64_t id);
    /// Gives the ball a new id and returns it, or 0 if there are as many balls as a level may have.
    std::uint64_t addBall(Ball ball);
    /// False if there is none. The others keep their order.
    bool removeBall(std::uint64_t id);
    /// Replaces the player and the balls. Balls whose id is 0 get new ones.
    void setBodies(Bodies bodies);
    /// A copy that has those bodies in place of its own, to try out what they would do.
    Game withBodies(Bodies bodies) const;

private:
    friend const Stage& stageOf(const Game& game);
    friend Workspace& workspaceOf(Game& game);
    /// A copy of `other` in that state.
    Game(const Game& other, State state);
    void followStage(const Stage& old);
    // Of a campaign, in campaign_game.cpp.
    friend Game::State firstStateOf(Game& game, std::size_t level);
    void moveTo(std::size_t level);
    void takeExit();
    void crossEdge(Vec2 from);
    void travel(std::size_t level, std::optional<Vec2> position, std::optional<Vec2> inward);

    std::shared_ptr<const World> world_;
    std::shared_ptr<const Stage> stage_;
    std::shared_ptr<const Itinerary> itinerary_; ///< Null for a level that is played alone.
    State state_;
    std::vector<Event> events_;
    std::unique_ptr<Workspace> workspace_;
};

/// Whether the last step took it to another level, or back into the same.
bool hasTravelled(const Game& game);

/// Whether they would move alike. Ids and layers do not count.
bool playsAlike(const Bodies& a, const Bodies& b);

/// The names of the buttons that do something for a level's player and movers, each once.
std::vector<std::string> buttonsOf(const std::optional<Player>& player, std::span<const Mover> movers);

} // namespace carom
