// Plays whole matches for every pairing, singly and in a batch, and checks that each lane equals its single
// game at every tick. Prints a hash of all that happened.
#include <string.h>

#include "../../csrc/batch.h"
#include "../../csrc/field.h"
#include "check.h"

enum { GAMES = PONG_LANES + 3, POINTS = 3 };

typedef struct {
    pong_block blocks[2];
    pong_batch batch;
    pong_game games[GAMES];
    uint32_t stream;
    uint32_t hash;
    int failures;
} trial;

static void add_to_hash(trial* test, const void* data, size_t size) {
    const uint8_t* bytes = (const uint8_t*)data;
    for (size_t i = 0; i < size; i++) {
        test->hash = (test->hash ^ bytes[i]) * 16777619u;
    }
}

static void start_games(trial* test, pong_setup setup) {
    const pong_batch batch = {setup, {.sides = 2, .frameskip = 1}, GAMES, 0, test->blocks};
    uint8_t chosen[GAMES];
    int64_t seeds[GAMES];
    for (int i = 0; i < GAMES; i++) {
        chosen[i] = 1;
        seeds[i] = test->stream + i;
        pong_game_start(&test->games[i], setup, (uint32_t)seeds[i]);
    }
    test->batch = batch;
    pong_batch_reset(&test->batch, chosen, seeds);
}

// Returns how many of the single games are still on.
static int compare_tick(trial* test) {
    int64_t actions[GAMES][2];
    float views[GAMES][2][PONG_VIEW_VALUES], rewards[GAMES][2] = {{0}}, view[PONG_VIEW_VALUES];
    uint8_t terminated[GAMES] = {0}, truncated[GAMES] = {0}, ended[GAMES];
    const pong_results results = {views, rewards[0], terminated, truncated};
    pong_game lanes[GAMES];
    int32_t steps[GAMES];
    int live = 0;
    for (int i = 0; i < 2 * GAMES; i++) {
        actions[i / 2][i % 2] = random_below(&test->stream, 3);
    }
    pong_batch_step(&test->batch, actions[0], &results, 0);
    pong_batch_save(&test->batch, lanes, steps, ended);
    for (int i = 0; i < GAMES; i++) {
        pong_game* game = &test->games[i];
        if (game->state.live) {
            const int point = pong_game_tick(game, (int)actions[i][0], (int)actions[i][1]);
            pong_game_view(game, PONG_RIGHT, view);
            test->failures += FAILS(!memcmp(game, &lanes[i], sizeof *game) && pong_games_are_sound(game, 1));
            test->failures += FAILS(!memcmp(view, views[i][PONG_RIGHT], sizeof view));
            test->failures += FAILS(rewards[i][PONG_LEFT] == point && terminated[i] == !game->state.live);
            add_to_hash(test, &game->state, sizeof game->state);
            live += game->state.live;
        }
    }
    return live;
}

static void hash_other_paths(trial* test, pong_setup setup) {
    uint8_t pixels[PONG_PICTURE_SIDE * PONG_PICTURE_SIDE];
    pong_totals totals = {0};
    pong_game game;
    pong_game_start(&game, setup, test->stream);
    while (game.state.live) {
        pong_game_step(&game, PONG_STAY, random_below(&test->stream, 3));
        pong_game_picture(&game, game.state.hits % 2, pixels);
        add_to_hash(test, &game.state, sizeof game.state);
    }
    pong_simulate(setup, test->stream, GAMES, &totals);
    add_to_hash(test, pixels, sizeof pixels);
    add_to_hash(test, &totals, sizeof totals);
}

int main(void) {
    static const int16_t PLAYERS[] = {PONG_HUMAN, PONG_EASY, PONG_NORMAL, PONG_HARD};
    trial test = {0};
    for (int pairing = 0; pairing < 16; pairing++) {
        const pong_setup setup = {.players = {PLAYERS[pairing / 4], PLAYERS[pairing % 4]}, .points = POINTS};
        int live = GAMES;
        start_games(&test, setup);
        while (live > 0 && !test.failures) {
            live = compare_tick(&test);
        }
        hash_other_paths(&test, setup);
    }
    printf("%08x\n", (unsigned)test.hash);
    return test.failures > 0;
}
