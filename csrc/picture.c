// The game as an image of greys, for agents that learn from pixels.
#include <string.h>

#include "digits.h"

enum {
    SIDE = PONG_PICTURE_SIDE,
    ROW_PIXELS = 3,
    LEFT_MARGIN = (SIDE - PONG_COLUMNS) / 2,
    TOP_MARGIN = SIDE - PONG_ROWS * ROW_PIXELS,
    SCORE_TOP = 2,
    SCORE_LEFT = 28,
};

INLINE void fill(uint8_t* pixels, int left, int top, int width, int height, int grey) {
    for (int y = top; y < top + height; y++) {
        memset(pixels + y * SIDE + left, grey, width);
    }
}

// Fills cells two pixels wide, as one would be lost in a strided convolution.
INLINE void fill_cells(uint8_t* pixels, int left, int top_row, int rows, int grey) {
    fill(pixels, LEFT_MARGIN + left, TOP_MARGIN + top_row * ROW_PIXELS, 2, rows * ROW_PIXELS, grey);
}

static void fill_racket(uint8_t* pixels, int left, pong_racket racket) {
    fill_cells(pixels, left, racket.row - RACKET_REACH, 2 * RACKET_REACH + 1, PONG_GREY_RACKET);
}

static void fill_number(uint8_t* pixels, int left, int number) {
    for (int row = 0; row < DIGIT_HEIGHT; row++) {
        // One multiplication spreads a row's dots over as many bytes.
        const uint64_t dots = number_row(number, row) * 0x8040201008040201u >> 6 & 0x0101010101010101u;
        const uint64_t greys = dots * PONG_GREY_WALL;
        memcpy(pixels + (SCORE_TOP + row) * SIDE + left, &greys, sizeof greys);
    }
}

void pong_game_picture(const pong_game* game, int side, uint8_t* pixels) {
    const pong_racket own = game->state.rackets[side != PONG_LEFT];
    const pong_racket other = game->state.rackets[side == PONG_LEFT];
    const pong_cell ball = pong_game_ball(game);
    const int column = side == PONG_LEFT ? ball.column : PONG_COLUMNS - 1 - ball.column;
    memset(pixels, PONG_GREY_FIELD, SIDE * SIDE);
    memset(pixels + TOP_MARGIN * SIDE, PONG_GREY_WALL, ROW_PIXELS * SIDE);
    memset(pixels + (SIDE - ROW_PIXELS) * SIDE, PONG_GREY_WALL, ROW_PIXELS * SIDE);
    fill_number(pixels, SCORE_LEFT, own.score);
    fill_number(pixels, SIDE - SCORE_LEFT - NUMBER_WIDTH, other.score);
    // Each thing's second pixel lies away from a racket's face, so that nothing overlaps at a hit.
    fill_racket(pixels, RACKET_COLUMN - 1, own);
    fill_racket(pixels, PONG_COLUMNS - 1 - RACKET_COLUMN, other);
    fill_cells(pixels, column - (column >= PONG_COLUMNS / 2), ball.row, 1, PONG_GREY_BALL);
}
