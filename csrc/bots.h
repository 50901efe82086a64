// The bots. They move a racket as a player does, and err as one does: they react late and misjudge.
#ifndef CSRC_BOTS_H_
#define CSRC_BOTS_H_

#include "field.h"

typedef struct {
    int reaction;   // ticks before it answers a shot
    int doubt;      // how far it may misjudge a serve
    int fluster;    // how much farther, once the ball is twice as fast
    int recentres;  // whether it goes back to the middle between shots
} bot_skill;

static const bot_skill BOT_SKILLS[] = {
    [PONG_EASY] = {.reaction = 45, .doubt = 900, .fluster = 1400, .recentres = 0},
    [PONG_NORMAL] = {.reaction = 28, .doubt = 540, .fluster = 180, .recentres = 1},
    [PONG_HARD] = {.reaction = 15, .doubt = 330, .fluster = 110, .recentres = 1},
};

INLINE int is_bot(int player) { return player >= PONG_EASY; }

// Returns the way that a bot moves now: -1 up, 1 down or 0.
INLINE int16_t bot_shift(pong_racket racket, pong_ball ball) {
    const int16_t towards_aim = clamp(racket.aim - racket.row, -1, 1);
    return only_if(ball.depth >= racket.wake, towards_aim);
}

// Returns the y at which the ball will reach the racket's face. Its path between two walls is a
// straight line, folded.
INLINE int landing_y(pong_ball ball) {
    const int ticks = (FACE_DEPTH - ball.depth + ball.speed - 1) / ball.speed;
    const int unfolded = magnitude(ball.y + Y_LIMIT + ticks * ball.slant % (4 * Y_LIMIT));
    return Y_LIMIT - magnitude(unfolded % (4 * Y_LIMIT) - 2 * Y_LIMIT);
}

// Sets both bots' plans for the shot that has just begun.
INLINE void plan_bots(pong_state* game, pong_setup setup) {
    const int receiver = receiver_of(game->ball);
    pong_racket* receiving = &game->rackets[receiver];
    pong_racket* waiting = &game->rackets[1 - receiver];
    if (is_bot(setup.players[receiver])) {
        const bot_skill skill = BOT_SKILLS[setup.players[receiver]];
        const int fluster = skill.fluster * (game->ball.speed - SERVE_SPEED) / SERVE_SPEED;
        const int doubt = skill.doubt + fluster + setup.handicaps[receiver];
        const int too_low = random_below(&game->random, doubt);
        const int too_high = random_below(&game->random, doubt);
        const int wake = game->ball.depth + skill.reaction * game->ball.speed;
        receiving->aim = row_at(clamp(landing_y(game->ball) + too_low - too_high, -Y_LIMIT, Y_LIMIT));
        receiving->wake = wake < GOAL_DEPTH ? wake : GOAL_DEPTH;
    }
    waiting->aim = BOT_SKILLS[setup.players[1 - receiver]].recentres ? MIDDLE_ROW : waiting->row;
    waiting->wake = -GOAL_DEPTH;
}

#endif  // CSRC_BOTS_H_
