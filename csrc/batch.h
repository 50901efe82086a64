// Many games at once, on the rules of the single game.
#ifndef CSRC_BATCH_H_
#define CSRC_BATCH_H_

#include "pong.h"

#define PONG_LANES 64

// PONG_LANES games, with each field of pong_state as an array, so that one instruction serves many.
typedef struct {
    int16_t direction[PONG_LANES], depth[PONG_LANES], speed[PONG_LANES];
    int16_t y[PONG_LANES], slant[PONG_LANES], wait[PONG_LANES];
    int16_t row[2][PONG_LANES], rest[2][PONG_LANES], aim[2][PONG_LANES], wake[2][PONG_LANES];
    int16_t score[2][PONG_LANES];
    int16_t live[PONG_LANES], hits[PONG_LANES];
    uint32_t random[PONG_LANES];
    int16_t move[2][PONG_LANES];  // for the coming tick
    int32_t steps[PONG_LANES];    // of this episode, counted only under a limit
    uint64_t ended;               // a bit for each lane whose episode ended in the last step
} pong_block;

typedef struct {
    pong_setup setup;
    pong_format format;
    int count;           // of games
    int max_steps;       // in an episode, or 0 for no limit
    pong_block* blocks;  // enough for `count`, and zeroed at first
} pong_batch;

// Room for what a step returns, or for several steps, one slot after another. A step writes all of its
// observations. The caller zeroes the rest, as a step writes only what is not zero.
typedef struct {
    void* observations;   // [slot][game][side]
    float* rewards;       // [slot][game][side]
    uint8_t* terminated;  // [slot][game]
    uint8_t* truncated;   // [slot][game]
} pong_results;

typedef struct {
    int64_t wins[2];
    int64_t ticks, rallies, hits, longest_rally;
} pong_totals;

// batch.c

// Starts a match in each game whose byte in `chosen` is set. A seed below 0 goes on with the game's stream.
void pong_batch_reset(const pong_batch* batch, const uint8_t* chosen, const int64_t* seeds);

// Plays one step; a game that had ended starts anew instead. The actions are int64_t[game][side], at any
// alignment. Returns how many episodes ended, or PONG_INVALID.
int pong_batch_step(const pong_batch* batch, const void* actions, const pong_results* results, int slot);

// Writes every game's observations.
void pong_batch_observe(const pong_batch* batch, void* observations);

// Copies each game out, with its steps and whether it has ended; and back in.
void pong_batch_save(const pong_batch* batch, pong_game* games, int32_t* steps, uint8_t* ended);
void pong_batch_load(const pong_batch* batch, const pong_game* games, const int32_t* steps,
                     const uint8_t* ended);

// simulate.c

// Plays whole matches, on seeds that count up from `seed`, and adds them to `totals`. A side that is no
// bot stands still. Returns 0 or PONG_INVALID.
int pong_simulate(pong_setup setup, uint32_t seed, int matches, pong_totals* totals);

#endif  // CSRC_BATCH_H_
