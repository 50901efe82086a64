// One game, as agents play it.
#include "rules.h"
#include "view.h"

void pong_game_view(const pong_game* game, int side, float* view) {
    int16_t values[PONG_VIEW_VALUES];
    write_view(game->state, game->setup, side != PONG_LEFT, values);
    write_floats(values, view);
}

static void observe_court(const pong_court* court, void* observations) {
    for (int side = 0; side < court->format.sides; side++) {
        if (court->format.pixels) {
            pong_game_picture(&court->game, side, (uint8_t*)observations + side * PICTURE_BYTES);
        } else {
            pong_game_view(&court->game, side, (float*)observations + side * PONG_VIEW_VALUES);
        }
    }
}

void pong_court_reset(pong_court* court, int64_t seed, void* observations) {
    court->game.state = new_match(court->game.setup, seed < 0 ? court->game.state.random : (uint32_t)seed);
    observe_court(court, observations);
}

int pong_court_step(pong_court* court, int left_move, int right_move, void* observations) {
    if (!is_move(left_move) || !is_move(right_move)) return PONG_INVALID;

    int point = 0;
    for (int tick = 0; tick < court->format.frameskip; tick++) {
        point += pong_game_tick(&court->game, left_move, right_move);
    }
    observe_court(court, observations);
    return point;
}
