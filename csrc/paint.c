// Frames to escape sequences. Only the cells that changed are sent.
#include <string.h>

#include "console.h"
#include "writer.h"

#define CSI "\033["
#define ALTERNATE_SCREEN CSI "?1049"
#define CURSOR CSI "?25"
#define FOCUS_EVENTS CSI "?1004"
#define MARKED_PASTES CSI "?2004"
#define WHOLE_FRAME CSI "?2026"
#define ON "h"
#define OFF "l"
#define PUSH_KEY_FLAGS CSI ">15u"  // kitty's protocol: releases, base layout, every key as a sequence
#define POP_KEY_FLAGS CSI "<u"
#define ASK_KEY_FLAGS CSI "?u"
#define ASK_DEVICE CSI "c"  // Terminals answer this one, which tells when they have caught up.
#define PLAIN_PEN CSI "m"
#define CLEAR CSI "H" CSI "2J"

static const char SHORT_GAP[] = "     ";

// The key flags belong to the alternate screen, so they are pushed after it and popped before it.
const char* pong_enter_sequence(void) {
    return ALTERNATE_SCREEN ON CURSOR OFF FOCUS_EVENTS ON MARKED_PASTES ON PUSH_KEY_FLAGS ASK_KEY_FLAGS
        ASK_DEVICE;
}

// The field is cleared first, or tmux would spill it onto the main screen after a resize.
const char* pong_leave_sequence(void) {
    return WHOLE_FRAME OFF PLAIN_PEN CLEAR POP_KEY_FLAGS MARKED_PASTES OFF FOCUS_EVENTS OFF CURSOR ON
        ALTERNATE_SCREEN OFF ASK_DEVICE;
}

void pong_screen_start(pong_screen* screen, const char* term, const char* no_color) {
    const int is_monochrome = !term || !term[0] || !strcmp(term, "dumb") || !strncmp(term, "vt", 2);
    screen->colour = !is_monochrome && !(no_color && no_color[0]);
    pong_screen_resize(screen, 0, 0);
}

void pong_screen_resize(pong_screen* screen, int columns, int rows) {
    screen->columns = columns > 0 ? columns : PONG_COLUMNS;
    screen->rows = rows > 0 ? rows : PONG_LEAST_ROWS;
    screen->stale = 1;
}

int pong_screen_fits(const pong_screen* screen) {
    return screen->columns >= PONG_COLUMNS && screen->rows >= PONG_LEAST_ROWS;
}

static void put_ink(writer* out, int ink) {
    static const char* const PENS[] = {
        [PONG_INK_PLAIN] = PLAIN_PEN,   [PONG_INK_WALL] = CSI "0;34m", [PONG_INK_LEFT] = CSI "0;36m",
        [PONG_INK_RIGHT] = CSI "0;35m", [PONG_INK_BOLD] = CSI "0;1m",  [PONG_INK_FIRE] = CSI "0;31m",
    };
    put_text(out, PENS[ink <= PONG_INK_FIRE ? ink : PONG_INK_PLAIN]);
}

// Moves the cursor to a cell of the frame, which is centred in the window.
static void put_position(writer* out, const pong_screen* screen, int row, int column) {
    put_text(out, CSI);
    put_number(out, 1 + row + (screen->rows > PONG_ROWS ? (screen->rows - PONG_ROWS) / 2 : 0));
    put_character(out, ';');
    put_number(out, 1 + column + (screen->columns - PONG_COLUMNS) / 2);
    put_character(out, 'H');
}

// A few spaces take fewer bytes than a move of the cursor.
static int is_short_gap(const char* cells, size_t length) {
    return length <= strlen(SHORT_GAP) && !memcmp(cells, SHORT_GAP, length);
}

// Takes the ink in the pen, and returns the ink left in it.
static int paint_row(writer* out, const pong_screen* screen, const pong_frame* frame, int row, int pen) {
    int cursor = -1;
    for (int column = 0; column < PONG_COLUMNS; column++) {
        const char character = frame->text[row][column];
        const int ink = frame->ink[row][column];
        if (character != screen->shown.text[row][column] || ink != screen->shown.ink[row][column]) {
            if (cursor >= 0 && is_short_gap(&frame->text[row][cursor], column - cursor)) {
                put_text(out, &SHORT_GAP[strlen(SHORT_GAP) - (column - cursor)]);
            } else {
                put_position(out, screen, row, column);
            }
            if (screen->colour && ink != pen && character != ' ') {
                put_ink(out, ink);
                pen = ink;
            }
            put_character(out, character);
            cursor = column + 1;
        }
    }
    return pen;
}

static void paint_changes(writer* out, pong_screen* screen, const pong_frame* frame) {
    int pen = PONG_INK_PLAIN;
    for (int row = 0; row < PONG_ROWS && row < screen->rows; row++) {
        if (memcmp(frame->text[row], screen->shown.text[row], PONG_COLUMNS) ||
            memcmp(frame->ink[row], screen->shown.ink[row], PONG_COLUMNS)) {
            pen = paint_row(out, screen, frame, row, pen);
        }
    }
    put_text(out, pen == PONG_INK_PLAIN ? "" : PLAIN_PEN);
    screen->shown = *frame;
}

static void paint_size_request(writer* out, const pong_screen* screen) {
    put_text(out, "Need 80x24, have ");
    put_number(out, screen->columns);
    put_character(out, 'x');
    put_number(out, screen->rows);
    put_text(out, screen->rows > 1 && screen->columns > 23 ? "\r\nEnlarge it, or press Q." : "");
}

int pong_paint(pong_screen* screen, const pong_frame* frame) {
    writer out = writer_on(screen->bytes, PONG_PAINT_BYTES);
    if (screen->stale) {
        put_text(&out, WHOLE_FRAME ON PLAIN_PEN CLEAR);
        memset(screen->shown.text, ' ', sizeof screen->shown.text);
        memset(screen->shown.ink, PONG_INK_PLAIN, sizeof screen->shown.ink);
    }
    if (pong_screen_fits(screen)) {
        paint_changes(&out, screen, frame);
    } else if (screen->stale) {
        paint_size_request(&out, screen);
    }
    put_text(&out, screen->stale ? WHOLE_FRAME OFF : "");
    screen->stale = 0;
    return out.length;
}
