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

static void traceOutcomeOfRules(carom_level level, carom_game game) {
    uint64_t score = 0, shots = 0;
    uint32_t count = 0;
    carom_player player;
    carom_game_counter(game, "score", &score);
    carom_game_counter(game, "shots", &shots);
    add((double)score);
    add((double)shots);
    if (carom_game_player(game, &player) == CAROM_OK) {
        add(player.health);
        add(player.checkpoint.x);
        add(player.box.size.y);
    }
    for (carom_list list = CAROM_MARKERS; list <= CAROM_ZONES; ++list) {
        carom_level_count(level, list, &count);
        for (uint32_t i = 0; i < count; ++i) {
            carom_vec2 points[2] = {{0, 0}};
            int32_t shown = 0;
            carom_game_is_shown(game, list, i, &shown);
            carom_game_points(game, list, i, points, 2, NULL);
            add(!shown ? -1 : list == CAROM_MARKERS ? points[0].x : points[1].y);
        }
    }
    carom_game_shown_walls(game, 0, NULL, 0, &count);
    add(count);
}

static void traceStep(carom_level level, carom_game game, carom_query walls, int step) {
    static carom_event events[MOST];
    static int32_t rules[MOST];
    static carom_body bodies[MOST];
    static carom_mover movers[MOST];
    const carom_vec2 way = {(step / 20 * 7 % 5) - 2, (step / 20 * 3 % 5) - 2};
    carom_vec2 move = {0, 0};
    uint32_t eventCount = 0, bodyCount = 0, moverCount = 0;
    carom_game_steer(game, way.x, way.y, &move);
    carom_game_hold(game, "go", step % 60 < 30);
    carom_game_hold(game, "jump", step % 60 < 30);
    carom_game_hold(game, "dash", step % 45 == 20);
    if (step % 50 == 10)
        carom_game_shoot(game, 0, way.x * 150, way.y * 150);
    carom_game_step(game, move.x, move.y);
    carom_game_events(game, events, MOST, &eventCount);
    carom_game_event_rules(game, rules, MOST, NULL);
    carom_game_bodies(game, bodies, MOST, &bodyCount);
    carom_game_movers(game, movers, MOST, &moverCount);
    for (uint32_t i = 0; i < eventCount; ++i) {
        add(events[i].kind);
        add(events[i].hit.t);
        add(events[i].hit.normal.x);
        add(events[i].hit.point.y);
        add(rules[i]);
    }
    for (uint32_t i = 0; i < bodyCount; ++i) {
        add(bodies[i].position.x);
        add(bodies[i].position.y);
    }
    for (uint32_t i = 0; i < moverCount; ++i)
        add(movers[i].progress);
    traceOutcomeOfRules(level, game);

    const carom_vec2 first = bodies[0].position, last = bodies[bodyCount - 1].position;
    const carom_sweep sweep = {first, {way.x * 300, way.y * 300}, 3};
    const carom_ball ball = {first, {way.x * 900, way.y * 900}, 3, 1, 1};
    const carom_character character = {first, {way.x * 200, way.y * 200}, 0, 50};
    const carom_box box = {{6, 10}, 1};
    carom_hit hit = {0};
    carom_motion motion = {{0, 0}};
    carom_path path = {0};
    carom_game_walk_box(game, &character, &box, 4, &motion);
    add(motion.position.x);
    add(motion.position.y);
    const carom_box_sweep boxSweep = {first, sweep.move, box};
    uint32_t hitCount = 0;
    carom_cast_boxes(walls, &boxSweep, 1, &hit);
    carom_cast_box_all(walls, &boxSweep, NULL, 0, &hitCount);
    add(hit.t);
    add(hitCount);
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
        carom_game game = 0, saved = 0;
        carom_query walls = 0;
        if (carom_level_load(argv[i], &level) || carom_game_create(level, CAROM_RECORD, &game) ||
            carom_query_create(level, NULL, NULL, 0, &walls))
            return 1;
        for (int step = 0; step < 240; ++step) {
            const char* text = NULL;
            uint32_t size = 0;
            if ((step == 70 && carom_game_copy(game, &saved)) ||
                (step == 100 && carom_game_restore(game, saved)) ||
                (step == 180 &&
                 (carom_game_recording(game, &text, &size) || carom_game_replay(game, text, size))))
                return 1;
            traceStep(level, game, walls, step);
        }
    }
    return 0;
}
