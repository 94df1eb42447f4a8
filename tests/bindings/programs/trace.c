/* As traceOf in same_bits_test.cpp. A failed call leaves a result that differs. */

#include <carom.h>

#include <inttypes.h>
#include <stdio.h>

enum { MOST = 4096 };

static void add(double number) {
    const union {
        double number;
        uint64_t bits;
    } both = {number};
    printf("%" PRIx64 " ", both.bits);
}

static void traceStep(carom_game game, carom_query walls, int step) {
    static carom_event events[MOST];
    static carom_body bodies[MOST];
    static carom_mover movers[MOST];
    const carom_vec2 way = {(step / 20 * 7 % 5) - 2, (step / 20 * 3 % 5) - 2};
    carom_vec2 move = {0, 0};
    uint32_t eventCount = 0, bodyCount = 0, moverCount = 0;
    carom_game_steer(game, way.x, way.y, &move);
    carom_game_hold(game, "go", step % 60 < 30);
    carom_game_hold(game, "jump", step % 60 < 30);
    if (step % 50 == 10)
        carom_game_shoot(game, 0, way.x * 150, way.y * 150);
    carom_game_step(game, move.x, move.y);
    carom_game_events(game, events, MOST, &eventCount);
    carom_game_bodies(game, bodies, MOST, &bodyCount);
    carom_game_movers(game, movers, MOST, &moverCount);
    for (uint32_t i = 0; i < eventCount; ++i) {
        add(events[i].kind);
        add(events[i].hit.t);
        add(events[i].hit.normal.x);
        add(events[i].hit.point.y);
    }
    for (uint32_t i = 0; i < bodyCount; ++i) {
        add(bodies[i].position.x);
        add(bodies[i].position.y);
    }
    for (uint32_t i = 0; i < moverCount; ++i)
        add(movers[i].progress);

    const carom_vec2 first = bodies[0].position, last = bodies[bodyCount - 1].position;
    const carom_sweep sweep = {first, {way.x * 300, way.y * 300}, 3};
    const carom_ball ball = {first, {way.x * 900, way.y * 900}, 3, 1, 1};
    carom_hit hit = {0};
    carom_motion motion = {{0, 0}};
    carom_path path = {0};
    carom_cast(walls, &sweep, 1, &hit);
    add(hit.t);
    carom_slide(walls, &sweep, 1, &motion);
    add(motion.position.x);
    carom_bounce(walls, &ball, 1, 0.5, &motion);
    add(motion.position.y);
    if (step % 60 == 0) {
        carom_find_path(walls, first.x, first.y, last.x, last.y, 3, NULL, 0, &path);
        add(path.length);
    }
    putchar('\n');
}

int main(int argc, char** argv) {
    for (int i = 1; i < argc; ++i) {
        carom_level level = 0;
        carom_game game = 0;
        carom_query walls = 0;
        if (carom_level_load(argv[i], &level) || carom_game_create(level, 0, &game) ||
            carom_query_create(level, NULL, NULL, 0, &walls))
            return 1;
        for (int step = 0; step < 240; ++step)
            traceStep(game, walls, step);
    }
    return 0;
}
