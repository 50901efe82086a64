// The pure half of a game in a terminal, which both shells share: command line to options, bytes to
// keys, keys to moves, a game to a frame, and a frame to bytes. Times are in microseconds.
#ifndef CSRC_CONSOLE_H_
#define CSRC_CONSOLE_H_

#include "pong.h"

#define PONG_LINE_BYTES 200
#define PONG_PLAIN_BYTES 2025   // a frame as lines of text
#define PONG_PAINT_BYTES 42000  // each cell with its own position and colour, and more
#define PONG_LEAST_ROWS 24      // The window's edge can stand in for the bottom wall.
#define PONG_MENU_ITEMS 5
#define PONG_KEY_FIELDS 3

#define PONG_DRAIN_LIMIT 2000000  // No wait on the way out is longer.

// options.c

enum { PONG_SHOW_MENU, PONG_PLAY, PONG_SHOW_HELP, PONG_SHOW_VERSION, PONG_REFUSE };

typedef struct {
    int request;  // one of the above
    pong_setup setup;
    int stepping, glide, seeded, frameskip;
    uint32_t seed;
    const char* policies[2];      // an agent's FILE.py:FUNCTION, within the arguments
    char error[PONG_LINE_BYTES];  // why it refuses: one line of printable ASCII
} pong_options;

// Whether FILE.py:FUNCTION and --frameskip are options.
enum { PONG_WITHOUT_AGENTS, PONG_WITH_AGENTS };

// Reads the arguments that follow the program's name.
void pong_parse_options(pong_options* options, int count, const char* const* arguments, int agents);

const char* pong_options_help(void);
const char* pong_version(void);

// menu.c

// Returns a menu item's label; and sets the options that it stands for.
const char* pong_menu_label(int item);
void pong_menu_choose(pong_options* options, int item);

// keys.c

// A key's code is its lower-case ASCII character, or one of these.
enum {
    PONG_KEY_UP = 128,
    PONG_KEY_DOWN,
    PONG_KEY_ENTER,
    PONG_KEY_INTERRUPT,  // Ctrl-C
    PONG_KEY_SUSPEND,    // Ctrl-Z
    PONG_KEY_ABORT,      // Ctrl-backslash
    PONG_KEY_AWAY        // The window lost focus.
};

// A tap is a press, or a repeat, whose release will not be reported.
enum { PONG_TAP, PONG_PRESS, PONG_REPEAT, PONG_RELEASE };

typedef struct {
    int code;
    int action;
} pong_key;

// Zero it to start.
typedef struct {
    int state;
    int64_t began, heard;  // when the sequence began, and when the last byte came
    int prefix;            // a control sequence's private marker, or its first fault
    int field, part;
    int numbers[PONG_KEY_FIELDS][PONG_KEY_FIELDS];
    int remaining, character;  // of a UTF-8 character or a mouse report
    int pasting;
    int releases;  // whether the terminal reports them
    int answers;   // to the query in pong_enter_sequence() and pong_leave_sequence()
} pong_decoder;

// Turns bytes that arrived at `now` into at most as many keys, and returns how many.
int pong_decode(pong_decoder* decoder, const uint8_t* bytes, int count, int64_t now, pong_key* keys);

// leaving.c

// Each returns how much longer to drop input: after a win, and after the leave sequence.
int64_t pong_wait_for_quiet(const pong_decoder* decoder, int64_t won, int64_t now);
int64_t pong_wait_for_answer(const pong_decoder* decoder, int64_t entered, int64_t left, int64_t now);

// controls.c

typedef struct {
    int move;     // of the latest key
    int ticks;    // for which it goes on without another
    int held;     // a bit for each racket key that is down
    int age;      // ticks since the latest key
    int streak;   // of keys that came as quickly as repeats do
    int gliding;  // whether it goes on until a key or a wall stops it
} pong_hand;

// Zero it, but for `glide`, to start.
typedef struct {
    int glide;
    pong_hand hands[2];
    int eager;    // whether a new key waits to be shown
    int64_t due;  // the time of the next tick
} pong_controls;

typedef struct {
    int left;
    int right;
} pong_moves;

// Step mode. Returns whether the key takes a step, and if so sets its moves.
int pong_key_step(const pong_game* game, pong_key key, pong_moves* moves);

// Real time. Takes any key. It heeds the racket keys, and lets go of them all at PONG_KEY_AWAY.
void pong_controls_key(pong_controls* controls, const pong_game* game, pong_key key);

// Stops each racket whose key is not known to be down, so that taps in a pause move nothing after it.
void pong_controls_pause(pong_controls* controls);

// Returns the time until the next tick; at 0, take that tick's moves.
int64_t pong_controls_wait(const pong_controls* controls, int64_t now);
pong_moves pong_controls_tick(pong_controls* controls, const pong_game* game, int64_t now);

// draw.c

enum { PONG_INK_PLAIN, PONG_INK_WALL, PONG_INK_LEFT, PONG_INK_RIGHT, PONG_INK_BOLD, PONG_INK_FIRE };

typedef struct {
    char text[PONG_ROWS][PONG_COLUMNS];
    uint8_t ink[PONG_ROWS][PONG_COLUMNS];
} pong_frame;

// The pace decides which keys the top wall names.
enum { PONG_STEP_BY_STEP, PONG_REAL_TIME };

// Each of these three starts a new frame. `extra_item`, unless NULL, is one more line for the menu.
void pong_draw_walls(pong_frame* frame);
void pong_draw_menu(pong_frame* frame, int selected, const char* extra_item);
void pong_draw_game(pong_frame* frame, const pong_game* game, int pace);

// These draw over a frame. Text is cut at the edges, and what is not printable ASCII shows as '?'.
void pong_draw_play(pong_frame* frame, const pong_game* game);  // net, rackets and ball
void pong_draw_pause(pong_frame* frame);
void pong_draw_banner(pong_frame* frame, const char* text);
void pong_draw_text(pong_frame* frame, int row, int column, int ink, const char* text);
void pong_draw_centred(pong_frame* frame, int row, int ink, const char* text);

// Writes PONG_PLAIN_BYTES bytes: each row, and a line feed after it.
void pong_frame_text(const pong_frame* frame, char* text);

// Writes a finished game's last line, of less than PONG_LINE_BYTES.
void pong_congratulate(const pong_game* game, char* line);

// paint.c

typedef struct {
    int columns, rows;  // of the window
    int colour;
    int stale;  // whether the window may differ from `shown`
    pong_frame shown;
    char bytes[PONG_PAINT_BYTES];
} pong_screen;

// Takes the values of TERM and NO_COLOR, with NULL for one that is not set.
void pong_screen_start(pong_screen* screen, const char* term, const char* no_color);

// Takes the window's size, with 0 for unknown. The next paint starts afresh.
void pong_screen_resize(pong_screen* screen, int columns, int rows);
int pong_screen_fits(const pong_screen* screen);

// Puts in `screen->bytes` what turns the window into the frame, and returns its length.
int pong_paint(pong_screen* screen, const pong_frame* frame);

const char* pong_enter_sequence(void);
const char* pong_leave_sequence(void);

#endif  // CSRC_CONSOLE_H_
