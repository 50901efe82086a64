// The field's measures, and the small sums that the rules are made of.
#ifndef CSRC_FIELD_H_
#define CSRC_FIELD_H_

#include "pong.h"

// A rule is compiled into each loop that uses it, so that the batch's loops vectorise.
#define INLINE static inline __attribute__((always_inline))

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "snapshots, lanes and pictures read bytes as numbers");

enum {
    CELL = 256,
    MIDDLE_ROW = PONG_ROWS / 2,
    RACKET_REACH = 1,  // cells above and below its middle one
    TOP_RACKET_ROW = 1 + RACKET_REACH,
    BOTTOM_RACKET_ROW = PONG_ROWS - 2 - RACKET_REACH,
    RACKET_COLUMN = 3,  // from either edge
    Y_LIMIT = (MIDDLE_ROW - 1) * CELL,

    // The depths at which the ball enters a column.
    GOAL_DEPTH = (PONG_COLUMNS / 2 - 1) * CELL,
    RACKET_DEPTH = GOAL_DEPTH - RACKET_COLUMN * CELL,
    FACE_DEPTH = RACKET_DEPTH - CELL,
    BEHIND_DEPTH = RACKET_DEPTH + CELL,
    BOUNCE_DEPTH = FACE_DEPTH + CELL / 2,

    SERVE_WAIT = PONG_TICKS_A_SECOND,
    SERVE_SPEED = 25 * CELL / PONG_TICKS_A_SECOND,
    TOP_SPEED = 4 * CELL,
    TOP_SLANT = CELL,
};

// These take and give 16 bits, which lets a vector hold twice as many games as C's own int would.
INLINE int16_t smaller(int16_t a, int16_t b) { return a < b ? a : b; }
INLINE int16_t larger(int16_t a, int16_t b) { return a > b ? a : b; }
INLINE int16_t clamp(int16_t value, int16_t low, int16_t high) { return smaller(larger(value, low), high); }
INLINE int16_t magnitude(int16_t value) { return larger(value, -value); }
INLINE int16_t only_if(int condition, int16_t value) { return value & -(condition != 0); }
INLINE int within(int value, int low, int high) { return value >= low && value <= high; }

INLINE int16_t row_at(int16_t y) { return (uint16_t)(y + MIDDLE_ROW * CELL + CELL / 2) / CELL; }
INLINE int16_t y_at(int16_t row) { return (row - MIDDLE_ROW) * CELL; }
INLINE int receiver_of(pong_ball ball) { return ball.direction > 0 ? PONG_RIGHT : PONG_LEFT; }

// Returns a number from 0 to `count` - 1. The stream is a counter through a hash, so neighbouring seeds
// give unrelated matches.
INLINE int random_below(uint32_t* stream, int count) {
    uint32_t bits = *stream += 0x9e3779b9u;
    bits = (bits ^ bits >> 16) * 0x85ebca6bu;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35u;
    return (int)((uint64_t)bits * (uint32_t)count >> 32);
}

#endif  // CSRC_FIELD_H_
