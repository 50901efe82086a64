// A short fuzzing run that is the same every time: random bytes, mixed with pieces of real input.
// Prints how many inputs it tried.
#include <stdio.h>
#include <string.h>

#include "../../csrc/field.h"

enum { INPUTS = 60000, MOST_PIECES = 24, LONGEST_PIECE = 16 };

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);

// A line feed stands for the end of an argument.
static const char* const PIECES[] = {
    "\033",
    "\033[",
    "\033[?15u",
    "\033[200~",
    "\033[201~",
    "\033[97",
    "\033[1092::",
    "\033O",
    "\033]",
    "\033[M",
    ";",
    ":",
    ";1:3",
    ";5",
    "u",
    "A",
    "a",
    "z",
    "k",
    "\xd1\x84",
    "\xff",
    "9",
    "4294967295",
    "--left\n",
    "--right=",
    "--seed\n",
    "--points=",
    "--step\n",
    "hard\n",
    "x.py:f\n",
    "--frameskip\n",
    "\n",
};

int main(void) {
    const int kinds = sizeof PIECES / sizeof *PIECES;
    uint32_t stream = 1;
    for (int input = 0; input < INPUTS; input++) {
        uint8_t data[MOST_PIECES * LONGEST_PIECE];
        size_t size = 0;
        for (int left = random_below(&stream, MOST_PIECES); left > 0; left--) {
            const char noise[] = {(char)random_below(&stream, 256), 0};
            const char* piece = random_below(&stream, 6) ? PIECES[random_below(&stream, kinds)] : noise;
            for (; *piece; piece++) {
                data[size++] = *piece == '\n' ? 0 : (uint8_t)*piece;
            }
        }
        LLVMFuzzerTestOneInput(data, size);
    }
    printf("%d\n", INPUTS);
    return 0;
}
