/* A dungeon in a terminal. Type w, a, s and d, and then Enter. */

#include <carom.h>

#include <stdio.h>
#include <stdlib.h>

/* A character of the picture stands for this many units, and is twice as tall as it is wide. */
enum { COLUMNS = 63, ROWS = 21, CELL_WIDTH = 16, CELL_HEIGHT = 32, STEPS_FOR_A_KEY = 8, MOST = 256 };

static void check(carom_status status) {
    if (status != CAROM_OK) {
        fprintf(stderr, "%s\n", carom_last_error());
        exit(2);
    }
}

static carom_value fieldOf(carom_level level, carom_list list, uint32_t index, const char* key) {
    carom_value value = {0};
    check(carom_level_field(level, list, index, key, &value, 1, NULL));
    return value;
}

static void plot(char picture[ROWS][COLUMNS + 1], carom_vec2 corner, carom_vec2 point, char symbol) {
    const double column = (point.x - corner.x) / CELL_WIDTH, row = (point.y - corner.y) / CELL_HEIGHT;
    if (column >= 0 && column < COLUMNS && row >= 0 && row < ROWS)
        picture[(int)row][(int)column] = symbol;
}

static void draw(carom_level level, carom_game game, carom_query walls) {
    char picture[ROWS][COLUMNS + 1] = {{0}};
    carom_body bodies[MOST];
    uint32_t bodyCount = 0, markerCount = 0;
    check(carom_game_bodies(game, bodies, MOST, &bodyCount));
    const carom_vec2 corner = {bodies[0].position.x - 0.5 * COLUMNS * CELL_WIDTH,
                               bodies[0].position.y - 0.5 * ROWS * CELL_HEIGHT};
    for (int row = 0; row < ROWS; ++row) {
        for (int column = 0; column < COLUMNS; ++column) {
            const double x = corner.x + column * CELL_WIDTH, y = corner.y + row * CELL_HEIGHT;
            uint32_t count = 0;
            check(carom_overlap_box(walls, x, y, x + CELL_WIDTH, y + CELL_HEIGHT, NULL, 0, &count));
            picture[row][column] = count > 0 ? '#' : ' ';
        }
    }
    check(carom_level_count(level, CAROM_MARKERS, &markerCount));
    for (uint32_t i = 0; i < markerCount; ++i) {
        const carom_vec2 place = fieldOf(level, CAROM_MARKERS, i, "position").point;
        int32_t taken = 0;
        check(carom_game_is_taken(game, CAROM_MARKERS, i, &taken));
        if (fieldOf(level, CAROM_MARKERS, i, "exit").whole)
            plot(picture, corner, place, '>');
        else if (fieldOf(level, CAROM_MARKERS, i, "gives").text_size > 0 && !taken)
            plot(picture, corner, place, 'k');
    }
    for (uint32_t i = 0; i < bodyCount && i < MOST; ++i) {
        const int32_t body = bodies[i].body;
        plot(picture, corner, bodies[i].position, body == CAROM_PLAYER_BODY ? '@' : body >= 0 ? 'o' : 'E');
    }
    for (int row = 0; row < ROWS; ++row)
        puts(picture[row]);
}

/* Returns the program's exit status, or -1 while the game goes on. */
static int walk(carom_level level, carom_game game, int key) {
    carom_vec2 move;
    check(carom_game_steer(game, (key == 'd') - (key == 'a'), (key == 's') - (key == 'w'), &move));
    for (int step = 0; step < STEPS_FOR_A_KEY; ++step) {
        carom_event events[MOST];
        uint32_t count = 0;
        check(carom_game_step(game, move.x, move.y));
        check(carom_game_events(game, events, MOST, &count));
        for (const carom_event* event = events; event < events + (count < MOST ? count : MOST); ++event) {
            if (event->kind == CAROM_EVENT_TAKE)
                printf("You take: %s\n", fieldOf(level, event->list, event->index, "gives").text);
            if (event->kind == CAROM_EVENT_FINISH || event->kind == CAROM_EVENT_CATCH) {
                puts(event->kind == CAROM_EVENT_FINISH ? "You are out." : "You are caught.");
                return event->kind == CAROM_EVENT_CATCH;
            }
        }
    }
    return -1;
}

int main(int argc, char** argv) {
    carom_level level = 0;
    carom_game game = 0;
    carom_query walls = 0;
    uint32_t players = 0;
    if (argc == 2) {
        check(carom_level_load(argv[1], &level));
        check(carom_level_count(level, CAROM_PLAYER, &players));
    }
    if (players == 0) {
        fputs("Usage: dungeon LEVEL.carom, which has a player\n", stderr);
        return 2;
    }
    check(carom_game_create(level, 0, &game));
    check(carom_query_create(game, "player", NULL, 0, &walls));

    int status = -1;
    for (int key = '\n'; key != EOF && status < 0; key = status < 0 ? getchar() : EOF) {
        if (key == '\n')
            draw(level, game, walls);
        else
            status = walk(level, game, key);
    }
    check(carom_free(walls));
    check(carom_free(game));
    check(carom_free(level));
    return status < 0 ? 1 : status;
}
