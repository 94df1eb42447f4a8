// The build makes this file from the core's tables. docs/level-file.md describes the fields.

#ifndef CAROM_TABLES_H
#define CAROM_TABLES_H

/* Values of carom_list. */
enum {
    CAROM_PHYSICS = 2,
    CAROM_PLAYER = 3,
    CAROM_WALLS = 4,
    CAROM_BALLS = 5,
    CAROM_MARKERS = 6,
    CAROM_ZONES = 7,
    CAROM_MOVERS = 8,
    CAROM_LAYERS = 9,
    CAROM_TYPES = 10,
    CAROM_FLOORS = 11,
};

/* Kinds of carom_event. */
enum {
    CAROM_EVENT_HIT = 0,
    CAROM_EVENT_FREED = 1,
    CAROM_EVENT_STUCK = 2,
    CAROM_EVENT_CAPPED = 3,
    CAROM_EVENT_INVALID = 4,
    CAROM_EVENT_COLLIDE = 5,
    CAROM_EVENT_CRUSH = 6,
    CAROM_EVENT_TAKE = 7,
    CAROM_EVENT_FINISH = 8,
    CAROM_EVENT_CATCH = 9,
    CAROM_EVENT_ENTER = 10,
    CAROM_EVENT_LEAVE = 11,
    CAROM_EVENT_TELEPORT = 12,
    CAROM_EVENT_HURT = 13,
    CAROM_EVENT_DIE = 14,
    CAROM_EVENT_CHECKPOINT = 15,
    CAROM_EVENT_LOSE = 16,
    CAROM_EVENT_RULE = 17,
    CAROM_EVENT_EXPIRE = 18,
    CAROM_EVENT_RUNAWAY = 19,
    CAROM_EVENT_TRAVEL = 20,
};

#endif
