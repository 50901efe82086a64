// One game of Pong.
//
// The engine has no I/O, clock, heap or mutable global. The caller owns all state, which is plain data:
// a copy is a snapshot. Python reads this header, batch.h and console.h as they stand, so they hold only
// types, integer constants and prototypes.
#ifndef CSRC_PONG_H_
#define CSRC_PONG_H_

#include <stdint.h>

#define PONG_COLUMNS 80
#define PONG_ROWS 25
#define PONG_TICKS_A_SECOND 60
#define PONG_RACKET_TICKS 2  // A racket takes this long to move one row.
#define PONG_DEFAULT_POINTS 21
#define PONG_MAX_POINTS 99
#define PONG_MAX_FRAMESKIP 100  // Less than the shortest rally, so a skip holds one point at most.
#define PONG_MAX_HANDICAP 256   // either way
#define PONG_VIEW_VALUES 8
#define PONG_PICTURE_SIDE 84

// What a function returns, in place of a result, for a bad argument. It has then changed nothing.
#define PONG_INVALID -2

enum { PONG_LEFT, PONG_RIGHT, PONG_NOBODY };
enum { PONG_STAY, PONG_UP, PONG_DOWN };

// The caller moves a human's racket and an agent's; keys reach only a human's. The rest are bots.
enum { PONG_HUMAN, PONG_AGENT, PONG_EASY, PONG_NORMAL, PONG_HARD };

// The greys of a picture.
enum { PONG_GREY_FIELD = 0, PONG_GREY_WALL = 90, PONG_GREY_RACKET = 180, PONG_GREY_BALL = 255 };

// What stays fixed through a match.
typedef struct {
    int16_t players[2];
    int16_t handicaps[2];  // how much farther than usual a bot may misjudge, in 256ths of a row
    int32_t points;
} pong_setup;

// Lengths are in 256ths of a cell. The ball is measured along its own flight, so that each rule is the
// same for both sides.
typedef struct {
    int16_t direction;  // -1 towards the left, 1 towards the right
    int16_t depth;      // how far past the net; negative before it
    int16_t speed;      // depth gained in a tick
    int16_t y;          // downwards from the middle row
    int16_t slant;      // y gained in a tick
    int16_t wait;       // ticks until the serve
} pong_ball;

typedef struct {
    int16_t row;   // of its middle cell
    int16_t rest;  // ticks until it can move again
    int16_t aim;   // the row that a bot heads for...
    int16_t wake;  // ...once the ball is this deep
    int16_t score;
} pong_racket;

typedef struct {
    pong_ball ball;
    pong_racket rackets[2];
    int16_t live;  // 1 until the match ends, then 0
    int16_t hits;  // in this rally
    uint32_t random;
} pong_state;

// Pickles hold these bytes. A change to the layout or its meaning needs a new version in snapshots.py.
typedef struct {
    pong_setup setup;
    pong_state state;
} pong_game;

// How agents meet a game.
typedef struct {
    int sides;      // 1 if the caller plays left, 2 if it plays both
    int frameskip;  // ticks in a step
    int pixels;     // whether an observation is a picture, not a view
} pong_format;

typedef struct {
    pong_game game;
    pong_format format;
} pong_court;

typedef struct {
    int column;
    int row;
} pong_cell;

// game.c

// Starts a match. Returns 0 or PONG_INVALID.
int pong_game_start(pong_game* game, pong_setup setup, uint32_t seed);

// Plays one tick of real time; a bot ignores its move. Returns 1 if left scored, -1 if right did, else
// 0, or PONG_INVALID.
int pong_game_tick(pong_game* game, int left_move, int right_move);

// Plays one step of step mode: a racket moves one row and the ball one column. Returns as a tick does.
int pong_game_step(pong_game* game, int left_move, int right_move);

// Returns PONG_LEFT, PONG_RIGHT or PONG_NOBODY.
int pong_game_winner(const pong_game* game);

// Returns where the ball is drawn.
pong_cell pong_game_ball(const pong_game* game);

// court.c

// Writes the PONG_VIEW_VALUES values that a side sees.
void pong_game_view(const pong_game* game, int side, float* view);

// Starts a match, and writes each side's observation. A seed below 0 goes on with the game's stream.
void pong_court_reset(pong_court* court, int64_t seed, void* observations);

// Holds two moves for a step, and writes each side's observation. Returns as a tick does.
int pong_court_step(pong_court* court, int left_move, int right_move, void* observations);

// picture.c

// Draws PONG_PICTURE_SIDE rows of as many greys, with `side` on the left.
void pong_game_picture(const pong_game* game, int side, uint8_t* pixels);

// snapshot.c

// Returns whether `count` games that come from outside are all within the ranges that the rules keep.
int pong_games_are_sound(const pong_game* games, int count);

#endif  // CSRC_PONG_H_
