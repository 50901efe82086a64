// What an agent sees: eight values from -1 to 1, with its own racket on the left.
#ifndef CSRC_VIEW_H_
#define CSRC_VIEW_H_

#include "field.h"

typedef struct {
    float factors[PONG_VIEW_VALUES];
} view_scale;

INLINE void write_view(pong_state game, int side, int16_t* restrict values) {
    const int16_t away = side == PONG_LEFT ? game.ball.direction : -game.ball.direction;
    values[0] = away * game.ball.depth;
    values[1] = game.ball.y;
    values[2] = away * game.ball.speed;
    values[3] = game.ball.slant;
    values[4] = y_at(game.rackets[side].row);
    values[5] = y_at(game.rackets[1 - side].row);
    values[6] = game.rackets[side].score;
    values[7] = game.rackets[1 - side].score;
}

INLINE view_scale scale_for(pong_setup setup) {
    const float height = 1.0f / Y_LIMIT;
    const float score = 1.0f / setup.points;
    const view_scale scale = {
        {1.0f / GOAL_DEPTH, height, 1.0f / TOP_SPEED, 1.0f / TOP_SLANT, height, height, score, score}};
    return scale;
}

INLINE void scale_view(const int16_t* restrict values, const view_scale* restrict scale,
                       float* restrict view) {
#pragma GCC unroll 1  // Left whole, this loop becomes vector instructions.
    for (int i = 0; i < PONG_VIEW_VALUES; i++) {
        view[i] = values[i] * scale->factors[i];
    }
}

#endif  // CSRC_VIEW_H_
