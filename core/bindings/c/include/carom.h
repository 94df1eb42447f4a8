/* Carom's core for any language that can call C. It gives the same bits as the editor.
 *
 * A function returns CAROM_OK, or else a reason, and then has changed nothing.
 * Texts are UTF-8. x runs right and y runs down.
 * A list comes back through `items, capacity, count`: at most `capacity` items are written, and `*count` is
 * how many there are. `items` may be null if `capacity` is 0, and `count` may always be.
 * Any thread may call. Calls on one handle take turns.
 *
 * No struct or function here will ever change. Later releases add others, and add values to the enumerations,
 * so pass over any value or flag that you do not know.
 */
#ifndef CAROM_H
#define CAROM_H

#include "carom_tables.h"

#include <stdint.h>

#if defined(_WIN32) && defined(CAROM_LIBRARY)
#define CAROM_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define CAROM_API __attribute__((visibility("default")))
#else
#define CAROM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using): this is C */

/* Rises with each release that adds to this header. */
#define CAROM_API_VERSION 3
/* That of the library which is running. */
CAROM_API uint32_t carom_api_version(void);

/* ---- Errors and handles ---- */

typedef int32_t carom_status;
enum {
    CAROM_OK = 0,
    CAROM_BAD_HANDLE = 1,   /* It is 0, freed, or of another kind. */
    CAROM_BAD_ARGUMENT = 2, /* A null pointer, an unknown name, or a value out of range. */
    CAROM_CANNOT_READ = 3,
    CAROM_SYNTAX = 4,  /* The text is not well formed, or is cut off. */
    CAROM_INVALID = 5, /* It is well formed, but against the format's rules. */
    CAROM_NEWER_VERSION = 6,
    CAROM_OVER_LIMIT = 7,
    CAROM_DIFFERS = 8,       /* A recording no longer comes out the same. */
    CAROM_OUT_OF_MEMORY = 9, /* Free the handle: it may have been left half changed. */
    CAROM_FAILED = 10        /* Likewise, for any other cause. */
};
/* One English line on this thread's last failure. It lasts until the next one, and is never null. */
CAROM_API const char* carom_last_error(void);

/* Never 0, and never used twice. */
typedef uint64_t carom_handle;
typedef carom_handle carom_level;
typedef carom_handle carom_campaign;
typedef carom_handle carom_game;
typedef carom_handle carom_query;
typedef carom_handle carom_report;
/* In any order: a game keeps what it needs of its level, and a query of its game. */
CAROM_API carom_status carom_free(carom_handle handle);

typedef struct carom_vec2 {
    double x, y;
} carom_vec2;

/* ---- Levels ---- */

/* From the text of a .carom file. */
CAROM_API carom_status carom_level_parse(const char* text, uint32_t size, carom_level* level);
/* From such a file. The WebAssembly build does not have this. */
CAROM_API carom_status carom_level_load(const char* path, carom_level* level);

/* What a level holds. carom_tables.h has CAROM_WALLS, CAROM_MARKERS and the other lists. CAROM_LEVEL and
 * CAROM_PHYSICS have one item, and CAROM_PLAYER one or none. */
typedef int32_t carom_list;
enum {
    CAROM_NO_LIST = 0,
    /* Its keys are "properties", "cellSize", "rules", "par", and "buttons": those that do something. */
    CAROM_LEVEL = 1
};
CAROM_API carom_status carom_level_count(carom_level level, carom_list list, uint32_t* count);

enum {
    CAROM_VALUE_FLAG = 1,
    CAROM_VALUE_WHOLE = 2,
    CAROM_VALUE_NUMBER = 3,
    CAROM_VALUE_POINT = 4,
    CAROM_VALUE_TEXT = 5
};
/* Its texts end in a zero, and last until the handle that gave them is freed. */
typedef struct carom_value {
    int32_t type;
    uint32_t text_size, name_size;
    uint32_t reserved;
    int64_t whole; /* Also a flag, as 0 or 1. */
    double number; /* Also a whole number. */
    carom_vec2 point;
    const char* text;
    const char* name; /* Of a property or a key. */
} carom_value;
/* A field of one item, by its key in the file, such as "name", "enemy.speed" or "properties". Every default
 * is filled in, and every thing has an "id". A list gives a value for each part, and an absent field none.
 * "layer" is an index in CAROM_LAYERS. "rules" gives each rule's "on", and "rules[0].then" each action's
 * "do". Their other fields have keys such as "rules[0].if" and "rules[0].then[1].target". */
CAROM_API carom_status carom_level_field(carom_level level, carom_list list, uint32_t index, const char* key,
                                         carom_value* values, uint32_t capacity, uint32_t* count);

/* ---- Campaigns ---- */

/* From the text of a .campaign file. It has no levels until you give them to it. */
CAROM_API carom_status carom_campaign_parse(const char* text, uint32_t size, carom_campaign* campaign);
/* From such a file, with all its levels that can be read. The WebAssembly build does not have this. */
CAROM_API carom_status carom_campaign_load(const char* path, carom_campaign* campaign);
enum { CAROM_CAMPAIGN = -1 };
/* A field of the level at this index: "name", "path", "position", or "fault", which says why its file could
 * not be read. Or else one of CAROM_CAMPAIGN: "start", or the names of its "levels". */
CAROM_API carom_status carom_campaign_field(carom_campaign campaign, int32_t index, const char* key,
                                            carom_value* values, uint32_t capacity, uint32_t* count);
/* Games that were made before keep the level that they had. */
CAROM_API carom_status carom_campaign_set_level(carom_campaign campaign, uint32_t index, carom_level level);
/* Gives a new handle, or CAROM_CANNOT_READ if the campaign lacks that level. */
CAROM_API carom_status carom_campaign_level(carom_campaign campaign, uint32_t index, carom_level* level);

/* ---- Checks ---- */

/* Runs every check and the solver, on the level without its enemies. A large level can take seconds. It also
 * takes a campaign, and then proves that as one game. */
CAROM_API carom_status carom_level_check(carom_level level, carom_report* report);

enum { CAROM_VERDICT = -1 };
/* A field of the problem of this index, errors first: "kind", "severity", "message", "position", "walls",
 * "path" or, in a campaign, "level". Or else one of CAROM_VERDICT:
 *   "sealed", "finishable"  A flag, or no value if it is not known.
 *   "softlockFree"          Likewise. An exit stays within reach, whatever the player does.
 *   "proved"                It is sealed or meant to be open. If it has an exit, it is finishable too, with
 *                           no softlock.
 *   "message"               Whether the level can be finished, or why that is not known.
 *   "solution"              A text for carom_game_replay that finishes the level, or no value.
 *   "races"                 For each timed gate on its way, the seconds to spare.
 *   "races[0].spare"        The same for one, which also has a "message", a "position" and "walls".
 *   "jumps"                 For each jump of a platformer's solution, its window in steps, up to 30.
 *   "jumps[0].window"       The same for one, which also has "from", "to", a "step" and an "arc".
 *   "shots"                 For each of the fewest shots found, the degrees by which its aim may be off.
 *   "shots[0].tolerance"    The same for one, with "from", "to", a "velocity", a "step" and a "path".
 *   "floors", "targets"     For each of a platformer's floors, and each marker that it is meant to touch:
 *                           "reached", "unknown" or "out-of-reach".
 *   "floors[0].reach"       The same for one, which also has "from", "to", and the moves that it "needs".
 *   "targets[0].reach"      Likewise, with a "position".
 *   "levels"                The names of a campaign's levels, in the order in which they open up.
 *   "levels[0].name"        The same for one, with "reachable", its "stage", and the keys that it "needs"
 *                           and "gives".
 *   "problems"              How many there are. */
CAROM_API carom_status carom_report_field(carom_report report, int32_t problem, const char* key,
                                          carom_value* values, uint32_t capacity, uint32_t* count);

/* ---- Games ---- */

enum { CAROM_RECORD = 1 /* The game keeps its inputs, for carom_game_recording. */ };
/* It also takes a campaign. That game goes from level to level, and its lists are those of the level that it
 * is in. */
CAROM_API carom_status carom_game_create(carom_level level, uint32_t flags, carom_game* game);
/* Saves the game's state, as a game that can play on by itself. */
CAROM_API carom_status carom_game_copy(carom_game game, carom_game* copy);
/* Gives `game` the state of another game of the same level or campaign. Its events are cleared. */
CAROM_API carom_status carom_game_restore(carom_game game, carom_game saved);

/* The move that the player wants in a step, for a stick or keys. A direction longer than 1 is shortened. */
CAROM_API carom_status carom_game_steer(carom_game game, double x, double y, carom_vec2* move);
/* The button stays held, or released, until this is called for it again. */
CAROM_API carom_status carom_game_hold(carom_game game, const char* button, int32_t held);
/* At the start of the next step, the ball of this index gets this velocity. A step has one shot at most. */
CAROM_API carom_status carom_game_shoot(carom_game game, int32_t ball, double x, double y);
/* Plays 1/60 s, in which the player wants this move. */
CAROM_API carom_status carom_game_step(carom_game game, double x, double y);

typedef struct carom_hit {
    uint64_t wall; /* Its id, or 0 if none was hit. */
    double t; /* The share of the move, or of the step, gone at the hit. A cast that hits nothing has 1. */
    carom_vec2 point;
    carom_vec2 normal; /* Of unit length, from the wall towards the body. */
} carom_hit;

/* A body is a ball's index, the player, or CAROM_FIRST_ENEMY less an enemy's place among the enemies. */
enum { CAROM_PLAYER_BODY = -1, CAROM_FIRST_ENEMY = -2 };
typedef struct carom_event {
    int32_t kind; /* CAROM_EVENT_HIT and so on, as Event::Kind of carom/game.h describes them. */
    int32_t body, other;
    carom_list list; /* From CAROM_EVENT_CRUSH on: the mover, marker or zone is at `index` of this list. */
    uint32_t index;
    uint32_t level; /* In a campaign, the index of the one that has that list. */
    uint64_t id;    /* The body's, which stays the same when others are removed. */
    carom_hit hit;
} carom_event;
/* Of the last step. Each body's are in time order. */
CAROM_API carom_status carom_game_events(carom_game game, carom_event* events, uint32_t capacity,
                                         uint32_t* count);
/* For each of those events, the number of the rule that caused it, or -1. The rules of its marker's or its
 * zone's type are counted first, and then the thing's own. With no thing, it is one of the level's. */
CAROM_API carom_status carom_game_event_rules(carom_game game, int32_t* rules, uint32_t capacity,
                                              uint32_t* count);

/* Flags of a body, a motion or a game. */
enum {
    CAROM_STUCK = 1,
    CAROM_CAPPED = 2,
    CAROM_FREED = 4,
    CAROM_NOT_FINITE = 8,
    CAROM_GROUNDED = 16, /* A platformer stands on a floor. */
    CAROM_CHASING = 32,
    CAROM_FINISHED = 64, /* The run is won. */
    CAROM_LOST = 128,
    CAROM_OUT_OF_PLAY = 256, /* Do not draw it: the ball is pocketed, or the enemy hidden. */
    CAROM_CLIMBING = 512,
    CAROM_DASHING = 1024,
    CAROM_BLOCKED = 2048 /* A character's run has met a wall. */
};
typedef struct carom_body {
    int32_t body;
    uint32_t flags;
    uint64_t id; /* An enemy has its marker's. */
    carom_vec2 position;
    carom_vec2 velocity; /* Of a ball, in units a second. */
    double radius;
} carom_body;
/* The player if there is one, then the balls, then the enemies. */
CAROM_API carom_status carom_game_bodies(carom_game game, carom_body* bodies, uint32_t capacity,
                                         uint32_t* count);

/* An upright box. With a corner of half its width it is a capsule, or if it is square a circle. */
typedef struct carom_box {
    carom_vec2 size;
    double corner; /* The radius of its corners. */
} carom_box;
typedef struct carom_player {
    carom_box box; /* About its position, whatever its shape. */
    double health;
    carom_vec2 checkpoint; /* Where it restarts. At first, that is its start. */
} carom_player;
/* What the player has besides a body. A game that has none refuses this. */
CAROM_API carom_status carom_game_player(carom_game game, carom_player* player);

typedef struct carom_standing {
    uint64_t steps; /* Played so far. */
    uint32_t flags;
    uint32_t reserved;
} carom_standing;
CAROM_API carom_status carom_game_standing(carom_game game, carom_standing* standing);
/* The index in its campaign of the level that it is in, or else 0. */
CAROM_API carom_status carom_game_level(carom_game game, uint32_t* index);
typedef struct carom_score {
    uint32_t level;
    uint32_t reserved;
    uint64_t shots, par;
} carom_score;
/* A line for each level of its campaign that it has been in, in that order. */
CAROM_API carom_status carom_game_score_card(carom_game game, carom_score* scores, uint32_t capacity,
                                             uint32_t* count);
/* The name of each key that the player has, and how many as `whole`. */
CAROM_API carom_status carom_game_keys(carom_game game, carom_value* keys, uint32_t capacity,
                                       uint32_t* count);
/* The same for every counter that is above 0. They are the keys, and "shots". */
CAROM_API carom_status carom_game_counters(carom_game game, carom_value* counters, uint32_t capacity,
                                           uint32_t* count);
/* One of them, or 0. */
CAROM_API carom_status carom_game_counter(carom_game game, const char* name, uint64_t* number);
/* Whether the key of the item of CAROM_MARKERS or CAROM_ZONES is gone. */
CAROM_API carom_status carom_game_is_taken(carom_game game, carom_list list, uint32_t index, int32_t* taken);
/* Whether to draw that item, or one of CAROM_MOVERS. An enemy is among the bodies instead. */
CAROM_API carom_status carom_game_is_shown(carom_game game, carom_list list, uint32_t index, int32_t* shown);
/* Where a marker is now, or the points of a zone. A mover may carry them. */
CAROM_API carom_status carom_game_points(carom_game game, carom_list list, uint32_t index, carom_vec2* points,
                                         uint32_t capacity, uint32_t* count);

/* Of a body's feet: that of the highest floor that it overlaps, or 0 outside all floors. */
CAROM_API carom_status carom_game_height(carom_game game, int32_t body, double* height);
/* Of the item of CAROM_FLOORS, with its lifts where they are now. */
CAROM_API carom_status carom_game_floor_height(carom_game game, uint32_t floor, double* height);

/* Its walls are turned about the pivot, and then shifted. */
typedef struct carom_mover {
    double progress; /* From 0 at rest to 1 at the far position. */
    carom_vec2 pivot, shift;
    carom_vec2 heading; /* What has become of one unit to the right. */
} carom_mover;
/* In the order of CAROM_MOVERS. */
CAROM_API carom_status carom_game_movers(carom_game game, carom_mover* movers, uint32_t capacity,
                                         uint32_t* count);

typedef struct carom_segment {
    uint64_t wall;
    carom_vec2 from, to;
} carom_segment;
/* Where the walls are now, in the order of CAROM_WALLS. */
CAROM_API carom_status carom_game_walls(carom_game game, int32_t movingOnly, carom_segment* walls,
                                        uint32_t capacity, uint32_t* count);
/* The same, without those of hidden movers. */
CAROM_API carom_status carom_game_shown_walls(carom_game game, int32_t movingOnly, carom_segment* walls,
                                              uint32_t capacity, uint32_t* count);

typedef struct carom_ball {
    carom_vec2 position, velocity;
    double radius;
    double mass;   /* Above 0. Usually 1. */
    double bounce; /* From 0 to 1. */
} carom_ball;
/* A recording cannot hold what these three do, so a game that records refuses them. `id` may be null. */
CAROM_API carom_status carom_game_add_ball(carom_game game, const carom_ball* ball, uint64_t* id);
CAROM_API carom_status carom_game_remove_ball(carom_game game, uint64_t id);
/* Puts the player, or a ball, there. */
CAROM_API carom_status carom_game_place(carom_game game, int32_t body, double x, double y);

/* The run so far, as a file that the editor replays. The text lasts until this is called again. */
CAROM_API carom_status carom_game_recording(carom_game game, const char** text, uint32_t* size);
/* Plays such a file in place of the game's own run, and so also loads a game that was saved to disk. */
CAROM_API carom_status carom_game_replay(carom_game game, const char* text, uint32_t size);

typedef struct carom_motion {
    carom_vec2 position;
    carom_vec2 velocity; /* After a slide, what the walls last touched leave of the move. */
    carom_hit hit;       /* The first. */
    uint32_t flags;
    uint32_t reserved;
} carom_motion;
typedef struct carom_character {
    carom_vec2 position;
    carom_vec2 velocity; /* The part across gravity is its run, and the rest is its fall. */
    double radius;
    double max_slope; /* Degrees, below 90. */
    int32_t drops;    /* It falls through one-way floors. */
    uint32_t reserved;
} carom_character;
/* These two take a body of your own through the step that was just played, among gravity and the movers. For
 * a character the hit is the floor that it stands on. */
CAROM_API carom_status carom_game_walk(carom_game game, const carom_character* character,
                                       carom_motion* motion);
CAROM_API carom_status carom_game_fly(carom_game game, const carom_ball* ball, carom_motion* motion);
/* As carom_game_walk, for a character that walks up ledges as high as `step`. Unless `box` is null, it takes
 * the place of the circle. */
CAROM_API carom_status carom_game_walk_box(carom_game game, const carom_character* character,
                                           const carom_box* box, double step, carom_motion* motion);

/* ---- Casts, overlaps, moves and paths ---- */

/* Among the walls of a level as they were drawn, or of a game as they are at each call. It leaves out those
 * that let `body` pass, such as "player" or "sight", and the ignored ones. Both may be null. It may copy the
 * walls, so keep it. In a game it also leaves out the movers that are hidden, and goes along from
 * level to level. */
CAROM_API carom_status carom_query_create(carom_handle levelOrGame, const char* body, const uint64_t* ignored,
                                          uint32_t ignoredCount, carom_query* query);

/* A circle whose centre goes from `start` to `start + move`. A radius of 0 is a ray. */
typedef struct carom_sweep {
    carom_vec2 start, move;
    double radius;
} carom_sweep;
/* Each of these four gives `count` results. One call for many is quicker than many calls. */
CAROM_API carom_status carom_cast(carom_query query, const carom_sweep* sweeps, uint32_t count,
                                  carom_hit* hits);
CAROM_API carom_status carom_slide(carom_query query, const carom_sweep* sweeps, uint32_t count,
                                   carom_motion* motions);
/* Jumps to the end of the sweep, and is pushed out of the walls there. */
CAROM_API carom_status carom_push_out(carom_query query, const carom_sweep* sweeps, uint32_t count,
                                      carom_motion* motions);
CAROM_API carom_status carom_bounce(carom_query query, const carom_ball* balls, uint32_t count,
                                    double seconds, carom_motion* motions);

/* The hit on each wall along the sweep, earliest first. */
CAROM_API carom_status carom_cast_all(carom_query query, const carom_sweep* sweep, carom_hit* hits,
                                      uint32_t capacity, uint32_t* count);
/* As carom_cast and carom_cast_all, for an upright box. */
typedef struct carom_box_sweep {
    carom_vec2 start, move; /* Of its centre. */
    carom_box box;
} carom_box_sweep;
CAROM_API carom_status carom_cast_boxes(carom_query query, const carom_box_sweep* sweeps, uint32_t count,
                                        carom_hit* hits);
CAROM_API carom_status carom_cast_box_all(carom_query query, const carom_box_sweep* sweep, carom_hit* hits,
                                          uint32_t capacity, uint32_t* count);
/* Ids, in order. */
CAROM_API carom_status carom_overlap_circle(carom_query query, double x, double y, double radius,
                                            uint64_t* walls, uint32_t capacity, uint32_t* count);
CAROM_API carom_status carom_overlap_box(carom_query query, double left, double top, double right,
                                         double bottom, uint64_t* walls, uint32_t capacity, uint32_t* count);
/* Its `t` is the distance. */
CAROM_API carom_status carom_nearest_wall(carom_query query, double x, double y, double within,
                                          carom_hit* nearest);

enum {
    CAROM_PATH_FOUND = 0,
    CAROM_PATH_NO_WAY = 1,
    CAROM_PATH_START_IN_WALL = 2,
    CAROM_PATH_GOAL_IN_WALL = 3,
    CAROM_PATH_TOO_FAR = 4,     /* The search passed its limit, so there may be a way. */
    CAROM_PATH_INVALID = 5,     /* A point or the radius is outside a level's limits. */
    CAROM_PATH_GOAL_IN_ZONE = 6 /* It is in a zone that would restart or teleport the player. */
};
typedef struct carom_path {
    int32_t outcome;
    uint32_t count; /* Of its points, the start and the goal included. */
    double length;
    uint64_t wall; /* That the start or the goal is in. */
} carom_path;
/* A short way for a circle. That of a query for "player" goes round restart zones, and through teleporters
 * where that is shorter. At most `capacity` points are written. */
CAROM_API carom_status carom_find_path(carom_query query, double fromX, double fromY, double toX, double toY,
                                       double radius, carom_vec2* points, uint32_t capacity,
                                       carom_path* path);
/* The places among the points of the query's last path that a teleporter leads to. The segment that ends at
 * such a point is not walked. */
CAROM_API carom_status carom_path_jumps(carom_query query, uint32_t* jumps, uint32_t capacity,
                                        uint32_t* count);

/* NOLINTEND(modernize-use-using) */

#ifdef __cplusplus
}
#endif

#endif
