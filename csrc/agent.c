// One game, as an agent plays it.
#include "rules.h"
#include "view.h"

void pong_game_restart(pong_game* game) { game->state = new_match(game->setup, game->state.random); }

void pong_game_observe(const pong_game* game, float* views) {
    const view_scale scale = scale_for(game->setup);
    for (int side = PONG_LEFT; side <= PONG_RIGHT; side++) {
        int16_t values[PONG_VIEW_VALUES];
        write_view(game->state, side, values);
        scale_view(values, &scale, views + side * PONG_VIEW_VALUES);
    }
}

int pong_game_act(pong_game* game, int left_move, int right_move, int ticks, float* views) {
    if (!is_move(left_move) || !is_move(right_move)) return PONG_INVALID;

    int point = 0;
    for (int tick = 0; tick < ticks; tick++) {
        point += pong_game_tick(game, left_move, right_move);
    }
    pong_game_observe(game, views);
    return point;
}
