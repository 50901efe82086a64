// Large digits, for the score on the screen and in a picture.
#ifndef CSRC_DIGITS_H_
#define CSRC_DIGITS_H_

#include "field.h"

enum { DIGIT_WIDTH = 3, DIGIT_HEIGHT = 5, NUMBER_WIDTH = 2 * DIGIT_WIDTH + 1 };

// Each octal digit is one row of three dots, from the top.
static const uint16_t DIGIT_DOTS[] = {075557, 026227, 071747, 071717, 055711,
                                      074717, 074757, 071111, 075757, 075717};

INLINE unsigned digit_row(int digit, int row) {
    return DIGIT_DOTS[digit % 10] >> DIGIT_WIDTH * (DIGIT_HEIGHT - 1 - row) & 7;
}

// Returns one row of a number from 0 to 99, centred in NUMBER_WIDTH dots. The top bit is the leftmost.
INLINE unsigned number_row(int number, int row) {
    const unsigned ones = digit_row(number, row);
    return number < 10 ? ones << 2 : digit_row(number / 10, row) << (DIGIT_WIDTH + 1) | ones;
}

#endif  // CSRC_DIGITS_H_
