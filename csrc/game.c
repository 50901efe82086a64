// One game, in real time or step by step.
#include "rules.h"

int pong_game_start(pong_game* game, pong_setup setup, uint32_t seed) {
    if (!is_setup(setup)) return PONG_INVALID;

    *game = (pong_game){setup, new_match(setup, seed)};
    return 0;
}

static int play_tick(pong_game* game, int left_move, int right_move, int run, int rise) {
    game->state = advance(game->state, game->setup, left_move, right_move, run, rise);
    return has_arrived(game->state) ? settle(&game->state, game->setup) : 0;
}

int pong_game_tick(pong_game* game, int left_move, int right_move) {
    if (!is_move(left_move) || !is_move(right_move)) return PONG_INVALID;

    return play_tick(game, left_move, right_move, game->state.ball.speed, game->state.ball.slant);
}

int pong_game_step(pong_game* game, int left_move, int right_move) {
    if (!is_move(left_move) || !is_move(right_move)) return PONG_INVALID;

    pong_state* state = &game->state;
    if (state->live) {  // A step has no length in time, so nothing waits.
        state->ball.wait = 0;
        state->rackets[PONG_LEFT].rest = 0;
        state->rackets[PONG_RIGHT].rest = 0;
    }
    return play_tick(game, left_move, right_move, CELL, state->ball.slant * CELL / state->ball.speed);
}

int pong_game_winner(const pong_game* game) {
    const int left_has_won = game->state.rackets[PONG_LEFT].score >= game->setup.points;
    return game->state.live ? PONG_NOBODY : left_has_won ? PONG_LEFT : PONG_RIGHT;
}

pong_cell pong_game_ball(const pong_game* game) {
    const pong_ball ball = game->state.ball;
    const int column = (ball.depth + PONG_COLUMNS / 2 * CELL) / CELL;
    const pong_cell cell = {ball.direction > 0 ? column : PONG_COLUMNS - 1 - column, row_at(ball.y)};
    return cell;
}
