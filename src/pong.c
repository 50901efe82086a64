// Pong for the terminal. Build it with: cc src/pong.c
//
// Read it from main(), below. The rules are in csrc/rules.h.
#define _DEFAULT_SOURCE  // POSIX and SIGWINCH, under -std=c11 too

#include <stdio.h>

#include "../csrc/controls.c"
#include "../csrc/draw.c"
#include "../csrc/game.c"
#include "../csrc/keys.c"
#include "../csrc/leaving.c"
#include "../csrc/menu.c"
#include "../csrc/options.c"
#include "../csrc/paint.c"
#include "terminal.c"

enum { STATUS_OK, STATUS_FAILED, STATUS_BAD_USAGE };

typedef struct {
    terminal term;
    pong_options options;
    pong_game game;
    pong_controls controls;
    int selected;  // in the menu
    int pace;
    int paused;
    int quit;
} shell;

static void play(shell* pong);
static void choose_from_menu(shell* pong);
static void obey_menu_key(shell* pong, int code);
static void play_match(shell* pong);
static void play_step_by_step(shell* pong);
static void play_in_real_time(shell* pong);
static void obey_match_key(shell* pong, pong_key key);
static void show_game(shell* pong);
static int is_in_menu(const shell* pong);
static int is_in_match(const shell* pong);
static int is_press_of(pong_key key, int code);

int main(int argc, char** argv) {
    shell pong = {0};
    int status = STATUS_OK;
    pong_parse_options(&pong.options, argc - 1, (const char* const*)argv + 1, PONG_WITHOUT_AGENTS);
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
    if (pong->term.has_screen) {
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
    while (is_in_menu(pong)) {
        pong_frame frame;
        pong_draw_menu(&frame, pong->selected, NULL);
        terminal_show(&pong->term, &frame);
        terminal_read(&pong->term, FOREVER);
        for (int i = 0; i < pong->term.key_count && is_in_menu(pong); i++) {
            const pong_key key = pong->term.keys[i];
            pong->quit = is_press_of(key, 'q');
            if (key.action != PONG_RELEASE && terminal_is_visible(&pong->term)) {
                obey_menu_key(pong, key.code);
            }
        }
    }
}

static void obey_menu_key(shell* pong, int code) {
    if (code == PONG_KEY_UP || code == 'a' || code == 'k') {
        pong->selected = (pong->selected + PONG_MENU_ITEMS - 1) % PONG_MENU_ITEMS;
    } else if (code == PONG_KEY_DOWN || code == 'z' || code == 'm') {
        pong->selected = (pong->selected + 1) % PONG_MENU_ITEMS;
    } else if (code == PONG_KEY_ENTER || code == ' ') {
        pong_menu_choose(&pong->options, pong->selected);
    } else if (code >= '1' && code < '1' + PONG_MENU_ITEMS) {
        pong_menu_choose(&pong->options, code - '1');
    }
}

static void play_match(shell* pong) {
    pong_game_start(&pong->game, pong->options.setup,
                    pong->options.seeded ? pong->options.seed : random_seed());
    pong->controls.glide = pong->options.glide;
    pong->pace = pong->options.stepping || !pong->term.has_screen ? PONG_STEP_BY_STEP : PONG_REAL_TIME;
    show_game(pong);
    if (pong->pace == PONG_STEP_BY_STEP) {
        play_step_by_step(pong);
    } else {
        play_in_real_time(pong);
    }
}

static void play_step_by_step(shell* pong) {
    while (is_in_match(pong)) {
        terminal_read(&pong->term, FOREVER);
        for (int i = 0; i < pong->term.key_count && is_in_match(pong); i++) {
            pong_moves moves;
            pong->quit = is_press_of(pong->term.keys[i], 'q');
            if (terminal_is_visible(&pong->term) && pong_key_step(&pong->game, pong->term.keys[i], &moves)) {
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
    while (is_in_match(pong)) {
        terminal_read(&pong->term, pong->paused ? FOREVER : pong_controls_wait(&pong->controls, clock_now()));
        for (int i = 0; i < pong->term.key_count; i++) {
            obey_match_key(pong, pong->term.keys[i]);
        }
        pong->paused |= !terminal_is_visible(&pong->term);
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

static void obey_match_key(shell* pong, pong_key key) {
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
    pong_draw_game(&frame, &pong->game, pong->pace);
    if (pong->paused) {
        pong_draw_pause(&frame);
    } else if (pong->term.has_screen && pong_game_winner(&pong->game) != PONG_NOBODY) {
        char line[PONG_LINE_BYTES];
        pong_congratulate(&pong->game, line);
        pong_draw_banner(&frame, line);
    }
    terminal_show(&pong->term, &frame);
}

static int is_in_menu(const shell* pong) {
    return !pong->quit && !pong->term.ended && pong->options.request == PONG_SHOW_MENU;
}

static int is_in_match(const shell* pong) {
    return !pong->quit && !pong->term.ended && pong_game_winner(&pong->game) == PONG_NOBODY;
}

static int is_press_of(pong_key key, int code) {
    return key.code == code && (key.action == PONG_TAP || key.action == PONG_PRESS);
}
