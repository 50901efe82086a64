// The rules, stated once for the single game, step mode and the batch.
//
// A tick is advance(), then settle() if has_arrived(). The first two run for every game and have no
// branches, so they vectorise. settle() is ordinary code, and one tick in a hundred needs it.
#ifndef CSRC_RULES_H_
#define CSRC_RULES_H_

#include "bots.h"

// A slope is the y that the ball gains in one column. It is never flat, and chance adds up to
// SLOPE_JITTER, so no rally can repeat itself for ever.
enum { LEAST_SLOPE = 24, SERVE_SLOPES = 56, SLOPE_JITTER = 16 };

INLINE int is_move(int move) { return within(move, PONG_STAY, PONG_DOWN); }

INLINE int is_player(pong_setup setup, int side) {
    return within(setup.players[side], PONG_HUMAN, PONG_HARD) &&
           within(setup.handicaps[side], -PONG_MAX_HANDICAP, PONG_MAX_HANDICAP);
}

INLINE int is_setup(pong_setup setup) {
    return is_player(setup, PONG_LEFT) && is_player(setup, PONG_RIGHT) &&
           within(setup.points, 1, PONG_MAX_POINTS);
}

INLINE pong_racket move_racket(pong_racket racket, pong_state game, int player, int16_t move) {
    const int16_t asked = (move == PONG_DOWN) - (move == PONG_UP);
    const int16_t planned = bot_shift(racket, game.ball);
    const int16_t wanted = is_bot(player) ? planned : asked;
    const int16_t shift = only_if(racket.rest < game.live, wanted);  // Rested, in a live match.
    racket.row = clamp(racket.row + shift, TOP_RACKET_ROW, BOTTOM_RACKET_ROW);
    racket.rest = shift & 1;  // 1 after a move either way
    return racket;
}
_Static_assert(PONG_RACKET_TICKS == 2, "move_racket() rests for one tick after each row");

// However fast it is, the ball stops in front of the racket and then takes one column at a time, so
// the player sees it there.
INLINE pong_ball move_ball(pong_ball ball, int16_t run, int16_t rise) {
    const int16_t y = ball.y + only_if(ball.wait == 0, rise);
    const int16_t inside = clamp(y, -Y_LIMIT, Y_LIMIT);
    const int16_t farthest = larger(ball.depth + CELL, BOUNCE_DEPTH);
    ball.depth = smaller(ball.depth + only_if(ball.wait == 0, run), farthest);
    ball.y = inside - (y - inside);
    ball.slant = y == inside ? ball.slant : -ball.slant;
    return ball;
}

// Moves both rackets, and the ball by `run` along its flight and `rise` across it.
INLINE pong_state advance(pong_state game, pong_setup setup, int16_t left_move, int16_t right_move,
                          int16_t run, int16_t rise) {
    game.rackets[PONG_LEFT] = move_racket(game.rackets[PONG_LEFT], game, setup.players[PONG_LEFT], left_move);
    game.rackets[PONG_RIGHT] =
        move_racket(game.rackets[PONG_RIGHT], game, setup.players[PONG_RIGHT], right_move);
    game.ball = move_ball(game.ball, run, rise);
    game.ball.wait = larger(game.ball.wait - game.live, 0);
    return game;
}

// Returns whether the ball has met a racket or the goal. Cells decide, as drawn.
INLINE int has_arrived(pong_state game) {
    const int16_t row = game.ball.direction > 0 ? game.rackets[PONG_RIGHT].row : game.rackets[PONG_LEFT].row;
    const int covered = (uint16_t)(row_at(game.ball.y) - row + RACKET_REACH) <= 2 * RACKET_REACH;
    const int in_reach = (game.ball.depth >= FACE_DEPTH) & (game.ball.depth < BEHIND_DEPTH);
    return (covered & in_reach) | (game.ball.depth >= GOAL_DEPTH);
}

// Sends the ball on its way: upwards if `steepness` is below 0, else downwards.
INLINE void launch(pong_state* game, pong_setup setup, int steepness) {
    const int speed = game->ball.speed;
    const int jitter = speed * SLOPE_JITTER / CELL;
    const int aimed = smaller((LEAST_SLOPE + magnitude(steepness)) * speed / CELL, TOP_SLANT - jitter);
    const int slant = aimed + random_below(&game->random, jitter);
    game->ball.slant = steepness < 0 ? -slant : slant;
    plan_bots(game, setup);
}

INLINE void serve(pong_state* game, pong_setup setup, int direction) {
    const pong_ball ball = {
        .direction = direction, .depth = CELL / 2, .speed = SERVE_SPEED, .wait = SERVE_WAIT};
    game->ball = ball;
    game->hits = 0;
    launch(game, setup, random_below(&game->random, 2 * SERVE_SLOPES) - SERVE_SLOPES);
}

// The farther from the racket's middle, the steeper the return. Each one is a sixth faster.
INLINE void bounce(pong_state* game, pong_setup setup) {
    pong_ball* ball = &game->ball;
    const int offset = ball->y - y_at(game->rackets[receiver_of(*ball)].row);
    const int off_corner = ball->depth >= RACKET_DEPTH;  // It was drawn at the face before, so it moves on.
    ball->direction = -ball->direction;
    ball->depth = -BOUNCE_DEPTH + only_if(off_corner, CELL);
    ball->speed = smaller(ball->speed + ball->speed / 6, TOP_SPEED);
    game->hits += game->hits < INT16_MAX;
    launch(game, setup, offset / 3);
}

// Leaves the game in a state that advance() does not change.
INLINE void halt(pong_state* game) {
    game->live = 0;
    game->ball.wait = SERVE_WAIT;
    game->rackets[PONG_LEFT].rest = 0;
    game->rackets[PONG_RIGHT].rest = 0;
}

// Returns the ball, or gives the point. Returns 1 if left scored, -1 if right did, else 0.
INLINE int settle(pong_state* game, pong_setup setup) {
    int point = 0;
    if (game->ball.depth < GOAL_DEPTH) {
        bounce(game, setup);
    } else {
        const int score = ++game->rackets[1 - receiver_of(game->ball)].score;
        point = game->ball.direction;
        serve(game, setup, game->ball.direction);
        if (score >= setup.points) {
            halt(game);
        }
    }
    return point;
}

INLINE pong_state new_match(pong_setup setup, uint32_t stream) {
    const pong_racket racket = {.row = MIDDLE_ROW, .aim = MIDDLE_ROW};
    pong_state game = {.rackets = {racket, racket}, .live = 1, .random = stream};
    serve(&game, setup, random_below(&game.random, 2) ? 1 : -1);
    return game;
}

#endif  // CSRC_RULES_H_
