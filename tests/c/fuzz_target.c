// Feeds any bytes to the option parser, and to the key decoder and all that stands behind it.
// libFuzzer drives this in `make fuzz`, and fuzz_driver.c does in the tests.
#include <string.h>

#include "../../csrc/ascii.h"
#include "../../csrc/console.h"
#include "check.h"

enum { MOST_BYTES = 512 };

static int check_options(const uint8_t* data, int size, int agents) {
    char text[MOST_BYTES + 1] = "";
    const char* arguments[MOST_BYTES + 1] = {text};
    int count = 1, failures = 0;
    pong_options options;
    pong_game game;
    for (int i = 0; i < size; i++) {
        text[i] = (char)data[i];
        arguments[count] = text + i + 1;
        count += data[i] == 0 && count < MOST_BYTES;
    }
    pong_parse_options(&options, count, arguments, agents);
    for (const char* character = options.error; *character; character++) {
        failures += FAILS(is_printable(*character));
    }
    failures += FAILS((options.request == PONG_REFUSE) == (options.error[0] != 0));
    failures += FAILS(options.request == PONG_REFUSE || pong_game_start(&game, options.setup, 0) == 0);
    return failures;
}

// However the bytes are split, they give the same keys.
static int check_splitting(const uint8_t* data, int size) {
    pong_decoder whole = {0}, split = {0};
    pong_key keys[MOST_BYTES], pieces[MOST_BYTES] = {{0}};
    const int count = pong_decode(&whole, data, size, 0, keys);
    int found = 0;
    for (int i = 0; i < size; i++) {
        found += pong_decode(&split, data + i, 1, 0, pieces + found);
    }
    return FAILS(found == count && !memcmp(keys, pieces, count * sizeof *keys));
}

// No way of typing gives a bad move, or more ticks than the clock allows.
static int check_controls(const uint8_t* data, int size) {
    const pong_setup setup = {.players = {PONG_HUMAN, size % 2 ? PONG_HUMAN : PONG_EASY}, .points = 1};
    pong_decoder decoder = {0};
    pong_controls controls = {.glide = size % 3 == 0};
    pong_game game;
    int64_t now = 0, ticks = 0;
    int failures = 0;
    pong_game_start(&game, setup, size);
    for (int i = 0; i < size; i++) {
        pong_key key;
        now += data[i] == 0xff ? 600000 : data[i] * 20;
        if (pong_decode(&decoder, data + i, 1, now, &key)) {
            failures +=
                FAILS(within(key.code, ' ', PONG_KEY_AWAY) && within(key.action, PONG_TAP, PONG_RELEASE));
            pong_controls_key(&controls, &game, key);
        }
        if (pong_controls_wait(&controls, now) == 0) {
            const pong_moves moves = pong_controls_tick(&controls, &game, now);
            failures += FAILS(pong_game_tick(&game, moves.left, moves.right) != PONG_INVALID);
            failures += FAILS(++ticks <= 2 + now / (1000000 / PONG_TICKS_A_SECOND));
        }
    }
    return failures;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const int count = size < MOST_BYTES ? (int)size : MOST_BYTES;
    if (check_options(data, count, 0) + check_options(data, count, 1) + check_splitting(data, count) +
        check_controls(data, count)) {
        __builtin_trap();
    }
    return 0;
}
