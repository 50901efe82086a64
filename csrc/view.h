// What an agent sees: eight values from -1 to 1, with its own racket on the left.
#ifndef CSRC_VIEW_H_
#define CSRC_VIEW_H_

#include <string.h>

#include "field.h"

enum { PICTURE_BYTES = PONG_PICTURE_SIDE * PONG_PICTURE_SIDE, VIEW_BYTES = PONG_VIEW_VALUES * sizeof(float) };

// Returns the whole factor that best stretches values of up to `limit` over 16 bits.
INLINE int16_t stretch(int limit) { return INT16_MAX / limit; }

// Writes the view in 32768ths.
INLINE void write_view(pong_state game, pong_setup setup, int side, int16_t* restrict values) {
    const int16_t away = side == PONG_LEFT ? game.ball.direction : -game.ball.direction;
    values[0] = away * game.ball.depth * stretch(GOAL_DEPTH);
    values[1] = game.ball.y * stretch(Y_LIMIT);
    values[2] = away * game.ball.speed * stretch(TOP_SPEED);
    values[3] = game.ball.slant * stretch(TOP_SLANT);
    values[4] = y_at(game.rackets[side].row) * stretch(Y_LIMIT);
    values[5] = y_at(game.rackets[1 - side].row) * stretch(Y_LIMIT);
    values[6] = game.rackets[side].score * stretch(setup.points);
    values[7] = game.rackets[1 - side].score * stretch(setup.points);
}

// Sets each float to its value / 32768, exactly, at twice the speed of a conversion: near 384.0, whose
// bits are 0x43c00000, a float's last bit is worth one 32768th.
INLINE void write_floats(const int16_t* restrict values, float* restrict floats) {
#pragma GCC unroll 1  // Left whole, this loop becomes vector instructions.
    for (int i = 0; i < PONG_VIEW_VALUES; i++) {
        const int32_t bits = 0x43c00000 + values[i];
        float shifted;
        memcpy(&shifted, &bits, sizeof shifted);
        floats[i] = shifted - 384.0f;
    }
}

#endif  // CSRC_VIEW_H_
