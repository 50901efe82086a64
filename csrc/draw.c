// The game as 25 lines of 80 characters. In a match, only a racket is '#' and only the ball is 'O'.
#include <string.h>

#include "ascii.h"
#include "console.h"
#include "digits.h"
#include "players.h"
#include "writer.h"

enum { NET_COLUMN = PONG_COLUMNS / 2 - 1, BANNER_ROW = 17, BIG_SCORE_ROW = 3, BIG_SCORE_GAP = 5 };
enum { TITLE_ROW = 3, MENU_ROW = 11, MENU_COLUMN = 28, HINT_ROW = 19 };

static void draw_cell(pong_frame* frame, int row, int column, int ink, char character) {
    if (within(row, 0, PONG_ROWS - 1) && within(column, 0, PONG_COLUMNS - 1)) {
        frame->text[row][column] = is_printable(character) ? character : '?';
        frame->ink[row][column] = character == ' ' ? PONG_INK_PLAIN : (uint8_t)ink;
    }
}

void pong_draw_text(pong_frame* frame, int row, int column, int ink, const char* text) {
    for (; *text && column < PONG_COLUMNS; text++) {
        draw_cell(frame, row, column++, ink, *text);
    }
}

void pong_draw_centred(pong_frame* frame, int row, int ink, const char* text) {
    pong_draw_text(frame, row, (PONG_COLUMNS - (int)strlen(text)) / 2, ink, text);
}

// Draws the edge of a box in the walls' ink, and blanks its inside.
static void draw_box(pong_frame* frame, int top, int height, int width) {
    const int left = (PONG_COLUMNS - width) / 2;
    for (int row = top; row < top + height; row++) {
        const int is_edge = row == top || row == top + height - 1;
        memset(&frame->text[row][left], is_edge ? '-' : ' ', width);
        memset(&frame->ink[row][left], is_edge ? PONG_INK_WALL : PONG_INK_PLAIN, width);
        draw_cell(frame, row, left, PONG_INK_WALL, is_edge ? '+' : '|');
        draw_cell(frame, row, left + width - 1, PONG_INK_WALL, is_edge ? '+' : '|');
    }
}

void pong_draw_walls(pong_frame* frame) { draw_box(frame, 0, PONG_ROWS, PONG_COLUMNS); }

void pong_draw_banner(pong_frame* frame, const char* text) {
    const size_t width = strlen(text) + 8;
    draw_box(frame, BANNER_ROW - 1, 3, width < PONG_COLUMNS ? (int)width : PONG_COLUMNS);
    pong_draw_centred(frame, BANNER_ROW, PONG_INK_BOLD, text);
}

void pong_draw_pause(pong_frame* frame) { pong_draw_banner(frame, "Paused. P resumes, Q quits."); }

static int ink_of(int side) { return side == PONG_LEFT ? PONG_INK_LEFT : PONG_INK_RIGHT; }

// The net shares the ball's ink, so a frame in which only the ball moves needs no change of colour.
void pong_draw_play(pong_frame* frame, const pong_game* game) {
    const pong_cell ball = pong_game_ball(game);
    for (int row = 1; row < PONG_ROWS - 1; row += 2) {
        draw_cell(frame, row, NET_COLUMN, PONG_INK_PLAIN, ':');
    }
    for (int side = PONG_LEFT; side <= PONG_RIGHT; side++) {
        const int column = side == PONG_LEFT ? RACKET_COLUMN : PONG_COLUMNS - 1 - RACKET_COLUMN;
        for (int offset = -RACKET_REACH; offset <= RACKET_REACH; offset++) {
            draw_cell(frame, game->state.rackets[side].row + offset, column, ink_of(side), '#');
        }
    }
    draw_cell(frame, ball.row, ball.column, PONG_INK_PLAIN, 'O');
}

static void draw_big_score(pong_frame* frame, int side, int score) {
    const int left =
        side == PONG_LEFT ? NET_COLUMN - BIG_SCORE_GAP - 2 * NUMBER_WIDTH : NET_COLUMN + BIG_SCORE_GAP + 1;
    for (int row = 0; row < DIGIT_HEIGHT; row++) {
        for (int dot = 0; dot < NUMBER_WIDTH; dot++) {
            const char* cells = number_row(score, row) >> (NUMBER_WIDTH - 1 - dot) & 1 ? "[]" : "";
            pong_draw_text(frame, BIG_SCORE_ROW + row, left + 2 * dot, ink_of(side), cells);
        }
    }
}

static void put_score(writer* out, const pong_game* game) {
    put_number(out, game->state.rackets[PONG_LEFT].score);
    put_text(out, " : ");
    put_number(out, game->state.rackets[PONG_RIGHT].score);
}

// Names a side's keys, or the bot that plays it, in its corner of the top wall.
static void draw_player(pong_frame* frame, int side, int player) {
    char label[PONG_COLUMNS];
    writer out = writer_on(label, sizeof label);
    put_text(&out, " ");
    put_text(&out, player != PONG_HUMAN ? PLAYER_NAMES[player] : side == PONG_LEFT ? "A/Z" : "K/M");
    put_text(&out, " ");
    pong_draw_text(frame, 0, side == PONG_LEFT ? 2 : PONG_COLUMNS - 2 - out.length, ink_of(side), label);
}

static void draw_top_wall(pong_frame* frame, const pong_game* game, int pace) {
    char score[PONG_COLUMNS];
    writer out = writer_on(score, sizeof score);
    put_text(&out, " ");
    put_score(&out, game);
    put_text(&out, " ");
    pong_draw_text(frame, 0, NET_COLUMN - (int)strcspn(score, ":"), PONG_INK_BOLD, score);
    pong_draw_text(frame, 0, 17, PONG_INK_PLAIN, pace == PONG_REAL_TIME ? " P pauses " : " Space skips ");
    pong_draw_text(frame, 0, 53, PONG_INK_PLAIN, " Q quits ");
    draw_player(frame, PONG_LEFT, game->setup.players[PONG_LEFT]);
    draw_player(frame, PONG_RIGHT, game->setup.players[PONG_RIGHT]);
}

void pong_draw_game(pong_frame* frame, const pong_game* game, int pace) {
    pong_draw_walls(frame);
    draw_top_wall(frame, game, pace);
    if (game->state.ball.wait > 0) {
        draw_big_score(frame, PONG_LEFT, game->state.rackets[PONG_LEFT].score);
        draw_big_score(frame, PONG_RIGHT, game->state.rackets[PONG_RIGHT].score);
    }
    pong_draw_play(frame, game);
}

static void draw_menu_item(pong_frame* frame, int item, int selected, const char* label) {
    char line[PONG_COLUMNS];
    writer out = writer_on(line, sizeof line);
    put_text(&out, item == selected ? "> " : "  ");
    put_number(&out, item + 1);
    put_text(&out, "  ");
    put_text(&out, label);
    pong_draw_text(frame, MENU_ROW + item, MENU_COLUMN, item == selected ? PONG_INK_LEFT : PONG_INK_PLAIN,
                   line);
}

void pong_draw_menu(pong_frame* frame, int selected, const char* extra_item) {
    static const char* const TITLE[DIGIT_HEIGHT] = {
        "[][][]    [][][]    []    []    [][][][]",  //
        "[]  []    []  []    [][]  []    []      ",  //
        "[][][]    []  []    []  [][]    []  [][]",  //
        "[]        []  []    []    []    []    []",  //
        "[]        [][][]    []    []    [][][][]",
    };
    pong_draw_walls(frame);
    for (int row = 0; row < DIGIT_HEIGHT; row++) {
        pong_draw_centred(frame, TITLE_ROW + row, PONG_INK_RIGHT, TITLE[row]);
    }
    for (int item = 0; item < PONG_MENU_ITEMS; item++) {
        draw_menu_item(frame, item, selected, pong_menu_label(item));
    }
    if (extra_item) {
        draw_menu_item(frame, PONG_MENU_ITEMS, selected, extra_item);
    }
    pong_draw_centred(frame, HINT_ROW, PONG_INK_PLAIN,
                      "Press a number, or choose with the arrows and Enter.");
    pong_draw_centred(frame, HINT_ROW + 2, PONG_INK_PLAIN, "Left racket A/Z    Right racket K/M    Q quits");
}

void pong_frame_text(const pong_frame* frame, char* text) {
    for (int row = 0; row < PONG_ROWS; row++) {
        memcpy(text + row * (PONG_COLUMNS + 1), frame->text[row], PONG_COLUMNS);
        text[row * (PONG_COLUMNS + 1) + PONG_COLUMNS] = '\n';
    }
}

void pong_congratulate(const pong_game* game, char* line) {
    const int side = pong_game_winner(game) == PONG_LEFT ? PONG_LEFT : PONG_RIGHT;
    writer out = writer_on(line, PONG_LINE_BYTES);
    put_text(&out, side == PONG_LEFT ? "Congratulations, left player" : "Congratulations, right player");
    if (game->setup.players[side] != PONG_HUMAN) {
        put_text(&out, " (");
        put_text(&out, PLAYER_NAMES[game->setup.players[side]]);
        put_text(&out, ")");
    }
    put_text(&out, "! Final score ");
    put_score(&out, game);
}
