// Runs the rules on a block of games.
#ifndef CSRC_LANES_H_
#define CSRC_LANES_H_

#include <string.h>

#include "batch.h"
#include "rules.h"

// Where the loader can choose between builds of a function, x86-64 gets a second one for AVX2.
#if defined(__x86_64__) && defined(__GLIBC__)
#define WIDEST_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define WIDEST_VECTORS
#endif

_Static_assert(sizeof(pong_block) <= 64 * PONG_LANES, "a game takes 64 bytes at most");

INLINE pong_racket load_racket(const pong_block* block, int side, int lane) {
    const pong_racket racket = {block->row[side][lane], block->rest[side][lane], block->aim[side][lane],
                                block->wake[side][lane], block->score[side][lane]};
    return racket;
}

INLINE pong_state load_lane(const pong_block* block, int lane) {
    const pong_state game = {{block->direction[lane], block->depth[lane], block->speed[lane], block->y[lane],
                              block->slant[lane], block->wait[lane]},
                             {load_racket(block, PONG_LEFT, lane), load_racket(block, PONG_RIGHT, lane)},
                             block->live[lane],
                             block->hits[lane],
                             block->random[lane]};
    return game;
}

INLINE void store_racket(pong_block* block, int side, int lane, pong_racket racket) {
    block->row[side][lane] = racket.row;
    block->rest[side][lane] = racket.rest;
    block->aim[side][lane] = racket.aim;
    block->wake[side][lane] = racket.wake;
    block->score[side][lane] = racket.score;
}

INLINE void store_lane(pong_block* block, int lane, pong_state game) {
    block->direction[lane] = game.ball.direction;
    block->depth[lane] = game.ball.depth;
    block->speed[lane] = game.ball.speed;
    block->y[lane] = game.ball.y;
    block->slant[lane] = game.ball.slant;
    block->wait[lane] = game.ball.wait;
    store_racket(block, PONG_LEFT, lane, game.rackets[PONG_LEFT]);
    store_racket(block, PONG_RIGHT, lane, game.rackets[PONG_RIGHT]);
    block->live[lane] = game.live;
    block->hits[lane] = game.hits;
    block->random[lane] = game.random;
}

// A set of lanes is a number with one bit for each.
INLINE uint64_t lane_bit(int lane) { return (uint64_t)1 << lane; }
INLINE int first_lane(uint64_t lanes) { return __builtin_ctzll(lanes); }
INLINE uint64_t other_lanes(uint64_t lanes) { return lanes & (lanes - 1); }

// Returns the lanes whose flag is 1. One multiplication gathers eight flags into the top byte.
INLINE uint64_t lanes_set_in(const uint8_t* flags) {
    uint64_t lanes = 0;
    for (int lane = 0; lane < PONG_LANES; lane += 8) {
        uint64_t eight_flags;
        memcpy(&eight_flags, flags + lane, sizeof eight_flags);
        lanes |= eight_flags * 0x0102040810204080u >> 56 << lane;
    }
    return lanes;
}

INLINE uint64_t advance_lanes_of(pong_block* restrict block, int left_player, int right_player) {
    const pong_setup setup = {.players = {left_player, right_player}};
    uint8_t arrived[PONG_LANES];
    for (int lane = 0; lane < PONG_LANES; lane++) {
        pong_state game = load_lane(block, lane);
        game = advance(game, setup, block->move[PONG_LEFT][lane], block->move[PONG_RIGHT][lane],
                       game.ball.speed, game.ball.slant);
        store_lane(block, lane, game);
        arrived[lane] = has_arrived(game);
    }
    return lanes_set_in(arrived);
}

// Plays the first half of a tick in every lane. Returns the lanes that need settle(). All bots move alike,
// so there are four pairings, and constants give each a loop with only the work that it needs.
INLINE uint64_t advance_lanes(pong_block* restrict block, pong_setup setup) {
    const int right_is_bot = is_bot(setup.players[PONG_RIGHT]);
    uint64_t lanes;
    if (is_bot(setup.players[PONG_LEFT])) {
        lanes = right_is_bot ? advance_lanes_of(block, PONG_EASY, PONG_EASY)
                             : advance_lanes_of(block, PONG_EASY, PONG_HUMAN);
    } else {
        lanes = right_is_bot ? advance_lanes_of(block, PONG_HUMAN, PONG_EASY)
                             : advance_lanes_of(block, PONG_HUMAN, PONG_HUMAN);
    }
    return lanes;
}

#endif  // CSRC_LANES_H_
