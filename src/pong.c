// Pong for the terminal. Build it with: cc src/pong.c
//
// Read it from main(), below. The rules are in csrc/rules.h.
#define _DEFAULT_SOURCE  // POSIX and SIGWINCH, under -std=c11 too

#include <stdio.h>

#include "../csrc/controls.c"
#include "../csrc/draw.c"
#include "../csrc/game.c"
#include "../csrc/keys.c"
#include "../csrc/options.c"
#include "../csrc/paint.c"
#include "terminal.c"

enum { STATUS_OK, STATUS_FAILED, STATUS_BAD_USAGE };

typedef struct {
    terminal term;
    pong_options options;
    pong_game game;
    pong_controls controls;
    int paused;
    int quit;
} shell;

static void play(shell* pong);
static void choose_from_menu(shell* pong);
static void play_match(shell* pong);
static void play_step_by_step(shell* pong);
static void play_in_real_time(shell* pong);
static void obey_key(shell* pong, pong_key key);
static void show_game(shell* pong);
static int is_on(const shell* pong);
static int is_press_of(pong_key key, int code);

int main(int argc, char** argv) {
    shell pong = {0};
    int status = STATUS_OK;
    pong_parse_options(&pong.options, argc - 1, (const char* const*)argv + 1, 0);
    if (pong.options.request == PONG_REFUSE) {
        fprintf(stderr, "pong: %s\n", pong.options.error);
        status = STATUS_BAD_USAGE;
    } else if (pong.options.request == PONG_SHOW_HELP) {
        terminal_print(&pong.term, "usage: pong [options]\n\n");
        terminal_print(&pong.term, pong_options_help());
    } else if (pong.options.request == PONG_SHOW_VERSION) {
        terminal_print(&pong.term, pong_version());
        terminal_print(&pong.term, "\n");
    } else {
        play(&pong);
    }
    if (pong.term.write_error && pong.term.write_error != EPIPE) {
        fprintf(stderr, "pong: %s\n", strerror(pong.term.write_error));
        status = STATUS_FAILED;
    }
    return status;
}

static void play(shell* pong) {
    char result[PONG_LINE_BYTES] = "";
    terminal_open(&pong->term);
    if (pong->options.request == PONG_SHOW_MENU && pong->term.has_screen) {
        choose_from_menu(pong);
    }
    if (!pong->quit && !pong->term.ended) {
        play_match(pong);
        if (pong_game_winner(&pong->game) != PONG_NOBODY) {
            pong_congratulate(&pong->game, result);
            terminal_await_quiet(&pong->term);
        }
    }
    terminal_close(&pong->term);
    if (result[0]) {
        terminal_print(&pong->term, result);
        terminal_print(&pong->term, "\n");
    }
}

static void choose_from_menu(shell* pong) {
    int selected = 0;
    while (pong->options.request == PONG_SHOW_MENU && !pong->quit && !pong->term.ended) {
        pong_frame frame;
        pong_draw_menu(&frame, selected, NULL);
        terminal_show(&pong->term, &frame);
        terminal_read(&pong->term, FOREVER);
        for (int i = 0; i < pong->term.key_count && pong->options.request == PONG_SHOW_MENU; i++) {
            const int code = pong->term.keys[i].action == PONG_RELEASE ? 0 : pong->term.keys[i].code;
            if (code == 'q' || !pong_screen_fits(&pong->term.screen)) {
                pong->quit |= code == 'q';
            } else if (code == PONG_KEY_UP || code == 'a' || code == 'k') {
                selected = (selected + PONG_MENU_ITEMS - 1) % PONG_MENU_ITEMS;
            } else if (code == PONG_KEY_DOWN || code == 'z' || code == 'm') {
                selected = (selected + 1) % PONG_MENU_ITEMS;
            } else {
                pong_menu_choose(&pong->options,
                                 code == PONG_KEY_ENTER || code == ' ' ? selected : code - '1');
            }
        }
    }
}

static void play_match(shell* pong) {
    pong_game_start(&pong->game, pong->options.setup,
                    pong->options.seeded ? pong->options.seed : random_seed());
    pong->controls.glide = pong->options.glide;
    show_game(pong);
    if (pong->options.stepping || !pong->term.has_screen) {
        play_step_by_step(pong);
    } else {
        play_in_real_time(pong);
    }
}

static void play_step_by_step(shell* pong) {
    while (is_on(pong)) {
        terminal_read(&pong->term, FOREVER);
        const int is_visible = !pong->term.has_screen || pong_screen_fits(&pong->term.screen);
        for (int i = 0; i < pong->term.key_count && is_on(pong); i++) {
            pong_moves moves;
            pong->quit = is_press_of(pong->term.keys[i], 'q');
            if (is_visible && pong_key_step(&pong->game, pong->term.keys[i], &moves)) {
                pong_game_step(&pong->game, moves.left, moves.right);
                show_game(pong);
            }
        }
        if (pong->term.has_screen) {  // The window may have changed.
            show_game(pong);
        }
    }
}

static void play_in_real_time(shell* pong) {
    while (is_on(pong)) {
        terminal_read(&pong->term, pong->paused ? FOREVER : pong_controls_wait(&pong->controls, clock_now()));
        for (int i = 0; i < pong->term.key_count; i++) {
            obey_key(pong, pong->term.keys[i]);
        }
        pong->paused |= !pong_screen_fits(&pong->term.screen);
        const int64_t now = clock_now();
        if (pong->paused) {
            pong_controls_pause(&pong->controls);
        } else if (pong_controls_wait(&pong->controls, now) == 0) {
            const pong_moves moves = pong_controls_tick(&pong->controls, &pong->game, now);
            pong_game_tick(&pong->game, moves.left, moves.right);
        }
        show_game(pong);
    }
}

static void obey_key(shell* pong, pong_key key) {
    pong_controls_key(&pong->controls, &pong->game, key);
    if (is_press_of(key, 'q')) {
        pong->quit = 1;
    } else if (is_press_of(key, 'p')) {
        pong->paused = !pong->paused;
    } else if (key.code == PONG_KEY_AWAY) {
        pong->paused = 1;
    }
}

static void show_game(shell* pong) {
    pong_frame frame;
    pong_draw_game(&frame, &pong->game);
    if (pong->paused) {
        pong_draw_pause(&frame);
    } else if (pong->term.has_screen && pong_game_winner(&pong->game) != PONG_NOBODY) {
        char line[PONG_LINE_BYTES];
        pong_congratulate(&pong->game, line);
        pong_draw_banner(&frame, line);
    }
    terminal_show(&pong->term, &frame);
}

static int is_on(const shell* pong) {
    return !pong->quit && !pong->term.ended && pong_game_winner(&pong->game) == PONG_NOBODY;
}

static int is_press_of(pong_key key, int code) {
    return key.code == code && (key.action == PONG_TAP || key.action == PONG_PRESS);
}
