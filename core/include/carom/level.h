#pragma once

#include <carom/error.h>

#include <array>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace carom {

/// A point or a displacement in level units. x runs right and y runs down.
struct Vec2 {
    double x = 0;
    double y = 0;
    bool operator==(const Vec2&) const = default;
};

/// The game's own data. A whole number that fits is an int64_t, however the file spells it.
struct Property {
    using Value = std::variant<std::string, std::int64_t, double, bool>;
    std::string name;
    Value value;
    bool operator==(const Property&) const = default;
};
using Properties = std::vector<Property>;

/// Some names, each once. Few walls have any, so an empty list takes only a pointer's room.
class Names {
public:
    Names() = default;
    Names(const std::vector<std::string>& names);
    Names(std::initializer_list<std::string> names) : Names(std::vector(names)) {}
    Names(const Names& other) : Names(other.all()) {}
    Names(Names&& other) noexcept = default;
    Names& operator=(const Names& other) { return *this = Names(other); }
    Names& operator=(Names&& other) noexcept = default;
    ~Names() = default;

    const std::vector<std::string>& all() const;
    bool empty() const { return !names_; }
    bool has(std::string_view name) const;
    /// Puts it last if it is missing, or takes it out.
    void set(std::string_view name, bool listed = true);
    bool operator==(const Names& other) const {
        return empty() || other.empty() ? empty() == other.empty() : all() == other.all();
    }

private:
    std::unique_ptr<std::vector<std::string>> names_;
};

/// A text that few walls have, and that takes only a pointer's room while it is empty.
class RareText {
public:
    RareText() = default;
    RareText(std::string text)
        : text_(text.empty() ? nullptr : std::make_unique<std::string>(std::move(text))) {}
    RareText(const char* text) : RareText(std::string(text)) {}
    RareText(const RareText& other)
        : text_(other.text_ ? std::make_unique<std::string>(*other.text_) : nullptr) {}
    RareText(RareText&& other) noexcept = default;
    RareText& operator=(const RareText& other) { return *this = RareText(other); }
    RareText& operator=(RareText&& other) noexcept = default;
    ~RareText() = default;

    const std::string& text() const;
    bool empty() const { return !text_; }
    bool operator==(const RareText& other) const {
        return empty() || other.empty() ? empty() == other.empty() : *text_ == *other.text_;
    }

private:
    std::unique_ptr<std::string> text_;
};

/// The layer of a thing that has none, and so is always shown. A wall always has one.
inline constexpr std::uint32_t noLayer = ~0U;

/// Positive, and unique within a level.
using WallId = std::uint64_t;

struct Wall {
    WallId id = 0;
    Vec2 from;
    Vec2 to;
    double bounce = 1;       ///< 0 to 1: the share of a ball's speed into the wall that it keeps.
    bool oneWay = false;     ///< Blocks only from the front: the left of from→to as seen on screen.
    std::uint32_t layer = 0; ///< Index into Level::layers.
    Properties properties;
    double friction = 0; ///< Coulomb's coefficient, for balls.
    double kick = 0;     ///< Units a second. A ball leaves with at least this speed along the normal.
    bool smooth = false; ///< Part of a curve: a ball that runs along it keeps its speed at the joints.
    Names passes;        ///< What goes through: "player", "ball", "enemy", "sight", or the game's own names.
    double height = 128; ///< For a 3D view. It never changes a collision.
    /// For the same: a colour "#rrggbb", or the path of an image, relative to the level file.
    RareText surface;
    double sill = 0; ///< For the same: a wall that can be seen through is solid up to this height.
    bool operator==(const Wall&) const = default;
};

enum class RuleTrigger {
    Conditions, ///< Only in the level's own rules: whenever the conditions come to hold.
    Touch,
    Leave,
};

/// The bodies that a rule heeds.
enum class Toucher { Player, Ball, Enemy, CueBall, ObjectBall };

enum class ActionKind {
    Add,
    Set,
    Open, ///< Sends a mover to its far end, and keeps it there.
    Close,
    Toggle,
    Hide, ///< The thing then neither blocks nor is touched.
    Show,
    Hurt,
    Checkpoint,
    Launch,
    Teleport,
    Wake, ///< An enemy gives chase.
    Finish,
    Lose,
    Pocket, ///< Takes the ball out of play.
};

/// The target of an action whose own has been deleted, or is not chosen yet. The checks report it.
inline constexpr std::string_view missingTarget = "missing";

struct Action {
    ActionKind kind = ActionKind::Add;
    std::string counter;
    double amount = 1;  ///< A whole number for a counter. Hurting by a negative one heals.
    std::string target; ///< Such as "mover:3". Empty for the rule's own thing.
    double seconds = 0; ///< After which it is undone, or 0 for never.
    Vec2 velocity;      ///< Of a launch.
    /// Absent: the player goes to its checkpoint, and a ball to where it was last shot from, or else began.
    std::optional<Vec2> to;
    bool operator==(const Action&) const = default;
};

/// A number for each of some counters.
using Counts = std::map<std::string, std::uint64_t, std::less<>>;

struct Rule {
    RuleTrigger on = RuleTrigger::Conditions;
    Toucher by = Toucher::Player;
    Counts atLeast; ///< Each counter must have reached its number,
    Counts below;   ///< and each of these must not.
    bool once = false;
    double after = 0; ///< Seconds by which its actions are put off.
    std::vector<Action> then;
    bool operator==(const Rule&) const = default;
};
using Rules = std::vector<Rule>;

enum class PlayerMode {
    Slide,      ///< Swept, so it never crosses a wall.
    PushOut,    ///< Moves, then is pushed out of what it overlaps, as in many simple games.
    Platformer, ///< Falls, runs with the x of its move, and has the buttons "jump", "down" and "dash".
};

struct Player {
    Vec2 position;
    double radius = 16;
    double speed = 240; ///< Units a second.
    PlayerMode mode = PlayerMode::Slide;
    std::uint32_t layer = noLayer; ///< Index into Level::layers, or else `noLayer`.
    std::uint64_t id = 0;          ///< Unique among its kind, or 0 until something numbers it.
    double jump = 96;              ///< The height of a platformer's full jump.
    double maxSlope = 50;          ///< Degrees. The steepest floor that a platformer stands on.

    // A platformer's body and moves. Speeds are in units a second.
    std::optional<Vec2> size; ///< Of an upright box about `position`, in place of the circle.
    double corner = 0;        ///< The radius of that box's corners. At half its width it is a capsule.
    /// Units a second squared, towards the speed that the move asks for. Absent: it has that speed at once.
    std::optional<double> accel;
    std::optional<double> brake;    ///< The same while it slows down on a floor. Absent: `accel`.
    std::optional<double> airAccel; ///< The same in the air. Absent: `accel`.
    std::optional<double> maxFall;
    double fallGravity = 1; ///< A factor on gravity while it falls.
    double coyote = 0.1;    ///< Seconds after it has left a floor in which it can still jump.
    double buffer = 0.1;    ///< Seconds before it lands in which a press of "jump" counts.
    double jumpCut = 0.5;   ///< The share of its upward speed that a jump keeps when the button is let go.
    double airJumps = 0;    ///< A whole number of further jumps before it must land.
    std::optional<double> wallSlide; ///< Its fastest fall while it presses on a wall.
    std::optional<Vec2> wallJump;    ///< Of a jump from a wall: x is its speed away, and y its height.
    double dash = 0;                 ///< How far the button "dash" takes it, once between landings.
    double dashSeconds = 0.2;
    double step = 0;     ///< The highest ledge or floor that it walks up. It counts in every mode.
    bool locked = false; ///< It lacks each move below that names a key, until it holds that key.
    std::string jumpNeeds;
    std::string airJumpsNeeds;
    std::string wallSlideNeeds;
    std::string wallJumpNeeds;
    std::string dashNeeds;
    std::string climbNeeds;
    std::optional<Vec2> screen; ///< How much of the level the game shows at once. It never changes play.
    double health = 1;
    /// Steps. The checks warn of a jump whose window is under this. It never changes play.
    double leastWindow = 3;
    double height = 56; ///< The headroom that it needs among floors, unless it is a platformer.
    bool operator==(const Player&) const = default;
};

/// An upright box with rounded corners. A capsule is one, and so is a circle.
struct RoundedBox {
    Vec2 size;
    double corner = 0; ///< The corners' radius, up to half the shorter side.
    bool operator==(const RoundedBox&) const = default;
};

struct Ball {
    Vec2 position;
    Vec2 velocity;                 ///< Units a second.
    double radius = 8;             ///< 0 is a point.
    std::uint32_t layer = noLayer; ///< Index into Level::layers, or else `noLayer`.
    std::uint64_t id = 0;          ///< Unique among its kind, or 0 until something numbers it.
    double mass = 1;
    double bounce = 1; ///< Of the two things that meet, the lower one applies.
    bool cue = false;  ///< It is the one that is struck. Any other is an object ball.
    bool operator==(const Ball&) const = default;
};

struct Marker {
    std::string name;
    Vec2 position;
    Properties properties;
    std::uint32_t layer = noLayer; ///< Index into Level::layers, or else `noLayer`.
    std::uint64_t id = 0;          ///< Unique among its kind, or 0 until something numbers it.
    std::string gives;             ///< The name of a key that the player takes, once, by touching it.
    bool exit = false;             ///< Touching it finishes the level.
    bool enemy = false;            ///< An enemy starts here, and has the values that are named after it.
    double enemyRadius = 16;
    double enemySpeed = 120; ///< Units a second.
    double enemySight = 512; ///< It gives chase once it sees the player this near.
    std::string type;        ///< The name of one of Level::types, whose fields are among its properties.
    double facing = 0;       ///< Degrees anticlockwise on screen from the right.
    std::vector<Vec2>
        enemyPatrol; ///< Until it gives chase it walks to each of these, back to its start, and again.
    /// It is touched within this, and never through a wall. Absent: see `touchRadiusOf`.
    std::optional<double> radius;
    /// The enemy falls, and walks to and fro between ledges and walls, first to the side that it faces. It
    /// neither patrols nor gives chase.
    bool enemyWalks = false;
    Rules rules;         ///< They follow its type's. An enemy's are touched where it is now.
    bool hidden = false; ///< At the start.
    std::string rides;   ///< The mover that carries it, such as "mover:3", or nothing.
    /// In a campaign, the name of the level to which it takes the player, in place of finishing.
    std::string leadsTo;
    std::string arrivesAt; ///< The name of a marker there. Empty: that level's start.
    bool operator==(const Marker&) const = default;
};

enum class MoverTrigger {
    Always, ///< There and back.
    Loop,   ///< Turns for ever, and does not slide.
    Touch,  ///< A door, which the player opens by touching it.
    Button, ///< Goes while its button is held, and then back.
    Given,  ///< Goes once the player has the key that it needs, and stays.
    Rule,   ///< Only when a rule opens or closes it.
};

/// Walls that slide and turn together, or floors that rise.
struct Mover {
    std::string name;
    std::vector<WallId> walls; ///< As drawn at rest. A wall has one mover at most.
    Vec2 slide;                ///< The whole displacement.
    Vec2 pivot;                ///< At rest. It slides along.
    double turn = 0;           ///< The whole turn, in degrees anticlockwise on screen.
    double seconds = 1;        ///< One way, at a steady rate.
    MoverTrigger when = MoverTrigger::Always;
    double wait = 0; ///< Seconds at each end, or before a door closes. A file's door that has none gets 3.
    std::string button;
    std::string needs;             ///< The key without which it stays still.
    bool spends = false;           ///< One such key is used up, and the mover then stays unlocked.
    std::uint32_t layer = noLayer; ///< Always `noLayer`: its walls have the layers.
    std::uint64_t id = 0;          ///< Unique among its kind, or 0 until something numbers it.
    Rules rules;
    bool hidden = false;     ///< At the start.
    std::vector<Vec2> stops; ///< The displacements that it goes through, in order, on its way to `slide`.
    std::vector<std::uint64_t> floors; ///< The ids of those that rise, which makes it a lift. Rises add up.
    /// Negative to sink. With no floors it is a door, which lets all through once it has risen by the
    /// player's height.
    double rise = 0;
    bool operator==(const Mover&) const = default;
};

/// A polygon that never blocks. A body is in it while the two overlap.
struct Zone {
    std::string name;
    std::vector<Vec2> points;     ///< At least three.
    std::optional<Vec2> teleport; ///< The player that enters is put here.
    bool restart = false;         ///< The player that enters is put at its start, unless it is teleported.
    std::string gives;            ///< As for a marker.
    bool exit = false;
    std::string type;
    Properties properties;
    std::uint32_t layer = noLayer; ///< Index into Level::layers, or else `noLayer`.
    std::uint64_t id = 0;          ///< Unique among its kind, or 0 until something numbers it.
    bool climb = false;            ///< A ladder: in it a platformer climbs with the y of its move.
    Rules rules;                   ///< These three are as for a marker.
    bool hidden = false;
    std::string rides;
    Vec2 force;          ///< Added to the level's gravity for a body in it.
    double drag = 0;     ///< Added to the level's.
    std::string leadsTo; ///< These two are as for a marker.
    std::string arrivesAt;
    bool operator==(const Zone&) const = default;
};

/// A polygon at a height. Of floors that overlap, the later one counts. Elsewhere the height is 0, and there
/// is no ceiling. A platformer does not heed them.
struct Floor {
    std::string name;
    std::vector<Vec2> points; ///< At least three.
    double height = 0;
    std::optional<double> ceiling; ///< From the same zero as `height`. Absent: the sky.
    RareText surface;              ///< These two are as for a wall.
    RareText ceilingSurface;
    double light = 1; ///< From 0 to 1, for a 3D view.
    Properties properties;
    std::uint32_t layer = noLayer; ///< Index into Level::layers, or else `noLayer`.
    std::uint64_t id = 0;          ///< Unique among its kind, or 0 until something numbers it.
    bool operator==(const Floor&) const = default;
};

/// Things that the editor handles as one. They are in the level's lists like any others, so a game can ignore
/// groups. A thing is in one group at most, and a mover goes with its walls.
struct Group {
    /// Groups that share this name are linked copies, whose members match place by place in the lists below.
    /// Empty for a plain group.
    std::string prefab;
    Vec2 origin;      ///< Of a copy: where the prefab's origin is.
    Vec2 xAxis{1, 0}; ///< What has become of one of the prefab's units to the right.
    Vec2 yAxis{0, 1};
    std::vector<WallId> walls;
    std::vector<std::uint64_t> balls;
    std::vector<std::uint64_t> markers;
    std::vector<std::uint64_t> zones;
    std::vector<std::uint64_t> groups;
    std::uint32_t layer = noLayer; ///< Always `noLayer`: its members have the layers.
    std::uint64_t id = 0;          ///< Unique among its kind, or 0 until something numbers it.
    std::vector<std::uint64_t> floors;
    bool operator==(const Group&) const = default;
};

enum class ValueKind {
    Number,
    Text,
    Flag,
    Choice,    ///< A text from a list.
    Color,     ///< "#rrggbb".
    Reference, ///< Such as "marker:12", with the thing's id. Empty for none.
};

/// A property that each thing of a type has.
struct TypeField {
    std::string name; ///< Unique within its type.
    ValueKind kind = ValueKind::Text;
    Property::Value initial; ///< Its default.
    double least = std::numeric_limits<double>::lowest();
    double most = std::numeric_limits<double>::max();
    Names choices;
    bool operator==(const TypeField&) const = default;
};

/// What the editor makes of a marker that it places. A game needs only the marker's own members.
enum class TypeRole { None, Key, Exit, Enemy };

/// A sort of marker or zone that the designer has defined.
struct ThingType {
    std::string name;  ///< Unique within a level.
    std::string color; ///< "#rrggbb", or empty for the editor's default.
    std::string icon;  ///< The name of one of the editor's.
    std::string image; ///< In place of the icon. Relative to the level file, with forward slashes.
    double size = 24;  ///< Units across.
    bool faces = false;
    TypeRole role = TypeRole::None;
    double speed = 120; ///< Of an enemy.
    double sight = 512;
    std::vector<TypeField> fields;
    Rules rules; ///< Each of its things has them.
    bool operator==(const ThingType&) const = default;
};

struct Physics {
    Vec2 gravity;               ///< Units a second squared, on balls and on a platformer.
    double drag = 0;            ///< The speed that a ball loses each second, down to rest.
    bool bodiesCollide = false; ///< Balls meet each other, the player and enemies.
    double fastestShot = 0;     ///< Units a second. A faster shot is slowed to this, unless it is 0.
    bool operator==(const Physics&) const = default;
};

/// Layers group things for the designer and the game. They never change a collision.
struct Layer {
    std::string name;  ///< Unique within a level.
    std::string color; ///< "#rrggbb", or empty for the editor's default.
    bool visible = true;
    bool locked = false;
    bool operator==(const Layer&) const = default;
};

/// What the editor keeps in a level for the designer. A game can ignore all of it.
struct EditorNotes {
    struct ReferenceImage {
        std::string path; ///< Relative to the level file, with forward slashes.
        Vec2 position;    ///< Of the top left corner.
        double scale = 1; ///< Level units for each pixel.
        double opacity = 0.5;
        bool operator==(const ReferenceImage&) const = default;
    };
    /// A problem that the designer has accepted.
    struct Dismissal {
        std::string kind;
        std::vector<WallId> walls;
        Vec2 position;
        bool operator==(const Dismissal&) const = default;
    };
    /// The key that holds a button in the playtest.
    struct Control {
        std::string button;
        std::string key; ///< In English, such as "Space" or "Z".
        bool operator==(const Control&) const = default;
    };
    /// The file of another program from which the level was imported, and how.
    struct Source {
        std::string path;    ///< Relative to the level file, with forward slashes.
        std::string map;     ///< Of a file that has several.
        std::string choices; ///< The text of a file of import choices.
        bool all = false;    ///< It was imported with the others, as a campaign.
        bool operator==(const Source&) const = default;
    };

    std::optional<ReferenceImage> reference;
    bool meantToBeOpen = false; ///< A leak is then no problem.
    std::vector<Dismissal> dismissed;
    std::vector<Control> controls; ///< Those that the designer has chosen.
    /// The real game has ways that the level lacks, so no check claims that there is no way.
    bool incomplete = false;
    std::optional<double> tile; ///< Units across, in a level that is painted or imported in tiles.
    /// What an import was not sure of, out of "walls", "physics", "start" and "moves". No verdict rests on
    /// these.
    Names guesses;
    std::optional<Source> source;
    bool operator==(const EditorNotes&) const = default;
};

struct Level {
    std::optional<double> cellSize; ///< Absent: chosen from the walls.
    std::optional<Player> player;
    std::vector<Ball> balls;
    std::vector<Marker> markers;
    std::vector<Layer> layers = {Layer{"Walls"}}; ///< Never empty.
    std::vector<Wall> walls;
    Properties properties;
    EditorNotes notes;
    Physics physics;
    std::vector<Mover> movers;
    std::vector<Zone> zones;
    std::vector<ThingType> types;
    std::vector<Group> groups;
    Rules rules;
    std::uint64_t par = 0; ///< The shots that a good player needs, or 0.
    std::vector<Floor> floors;
    bool operator==(const Level&) const = default;
};

// The names in Wall::passes that a Game heeds.
inline constexpr std::string_view passesPlayer = "player";
inline constexpr std::string_view passesBall = "ball";
inline constexpr std::string_view passesEnemy = "enemy";
inline constexpr std::string_view passesSight = "sight";
inline constexpr std::array standardPasses{passesPlayer, passesBall, passesEnemy, passesSight};

/// Whether the player is a box or a capsule of its `size`, and not a circle of its `radius`.
inline bool isBoxed(const Player& player) {
    return player.mode == PlayerMode::Platformer && player.size;
}

/// The player's body in either case.
inline RoundedBox roundedBoxOf(const Player& player) {
    return isBoxed(player) ? RoundedBox{*player.size, player.corner}
                           : RoundedBox{{2 * player.radius, 2 * player.radius}, player.radius};
}

/// A mover that the player opens, by a touch, a switch or a rule.
inline bool isDoor(const Mover& mover) {
    return mover.when == MoverTrigger::Touch || mover.when == MoverTrigger::Given ||
           mover.when == MoverTrigger::Rule;
}

/// How far the mover has taken its floors and walls up. One that turns for ever does not rise.
inline double riseOf(const Mover& mover, double progress) {
    return mover.when == MoverTrigger::Loop ? 0 : mover.rise * progress;
}

/// False for a wall's surface that is a colour, or empty.
inline bool isImage(std::string_view surface) {
    return !surface.empty() && surface[0] != '#';
}

/// Whether the player that enters it is put somewhere else.
inline bool teleports(const Zone& zone) {
    return zone.teleport || zone.restart;
}

/// The marker's own radius, or else half its type's size, or 0 if `type` is null.
inline double touchRadiusOf(const Marker& marker, const ThingType* type) {
    return marker.radius.value_or(type ? type->size / 2 : 0);
}
/// The same, with the type looked up in the level.
double touchRadiusOf(const Level& level, const Marker& marker);

/// Reads a `.carom` file.
Result<Level> loadLevel(const std::filesystem::path& file);
/// Reads the text of a `.carom` file, for a game that keeps its levels in an archive.
Result<Level> parseLevel(std::string_view text);

} // namespace carom
