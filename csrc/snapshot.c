// Checks games that were stored, so that damaged ones never reach the rules.
#include "rules.h"

static int is_sound_ball(pong_ball ball) {
    return magnitude(ball.direction) == 1 && within(ball.depth, -BOUNCE_DEPTH, GOAL_DEPTH - 1) &&
           within(ball.speed, SERVE_SPEED, TOP_SPEED) && within(ball.y, -Y_LIMIT, Y_LIMIT) &&
           within(ball.slant, -TOP_SLANT, TOP_SLANT) && within(ball.wait, 0, SERVE_WAIT);
}

static int is_sound_racket(pong_racket racket, int top_score) {
    return within(racket.row, TOP_RACKET_ROW, BOTTOM_RACKET_ROW) && within(racket.rest, 0, 1) &&
           within(racket.aim, 0, PONG_ROWS) && within(racket.score, 0, top_score);
}

static int is_sound_game(pong_setup setup, pong_state game) {
    const int is_halted = game.live == 0 && game.ball.wait > 0;
    return is_setup(setup) && (game.live == 1 || is_halted) && game.hits >= 0 && is_sound_ball(game.ball) &&
           is_sound_racket(game.rackets[PONG_LEFT], setup.points - game.live) &&
           is_sound_racket(game.rackets[PONG_RIGHT], setup.points - game.live);
}

int pong_games_are_sound(const pong_game* games, int count) {
    int sound = 1;
    for (int i = 0; i < count && sound; i++) {
        sound = is_sound_game(games[i].setup, games[i].state);
    }
    return sound;
}
