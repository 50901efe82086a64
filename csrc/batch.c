// A batch of episodes for training: actions in; observations, rewards and ends out.
#include <stddef.h>

#include "lanes.h"
#include "view.h"

// Returns how many lanes hold games, in the block that begins with game `first`.
INLINE int lanes_from(const pong_batch* batch, int first) {
    return batch->count - first < PONG_LANES ? batch->count - first : PONG_LANES;
}

INLINE pong_block* block_of(const pong_batch* batch, int game) { return &batch->blocks[game / PONG_LANES]; }

INLINE void* observations_from(const pong_batch* batch, void* observations, size_t game) {
    return (uint8_t*)observations +
           game * batch->format.sides * (batch->format.pixels ? PICTURE_BYTES : VIEW_BYTES);
}

INLINE pong_results results_from(const pong_batch* batch, const pong_results* results, size_t game) {
    const pong_results rest = {observations_from(batch, results->observations, game),
                               results->rewards + game * batch->format.sides, results->terminated + game,
                               results->truncated + game};
    return rest;
}

static void begin_episode(const pong_batch* batch, pong_block* block, int lane, uint32_t stream) {
    store_lane(block, lane, new_match(batch->setup, stream));
    block->steps[lane] = 0;
    block->ended &= ~lane_bit(lane);
}

void pong_batch_reset(const pong_batch* batch, const uint8_t* chosen, const int64_t* seeds) {
    for (int game = 0; game < batch->count; game++) {
        pong_block* block = block_of(batch, game);
        const int lane = game % PONG_LANES;
        if (chosen[game]) {
            begin_episode(batch, block, lane, seeds[game] < 0 ? block->random[lane] : (uint32_t)seeds[game]);
        }
    }
}

// Gives each game its moves, and returns whether all were moves. No game changes yet.
INLINE int take_actions(const pong_batch* batch, const uint8_t* restrict actions, int sides) {
    uint64_t bits = 0;  // of all the actions
    int16_t highest = 0;
    for (int first = 0; first < batch->count; first += PONG_LANES) {
        pong_block* restrict block = block_of(batch, first);
        const int lanes = lanes_from(batch, first);
        for (int lane = 0; lane < lanes; lane++) {
            for (int side = 0; side < sides; side++) {
                uint64_t action;
                memcpy(&action, actions + (((size_t)first + lane) * sides + side) * sizeof action,
                       sizeof action);
                bits |= action;
                highest = larger(highest, (int16_t)action);
                block->move[side][lane] = (int16_t)action;
            }
        }
    }
    return bits <= INT16_MAX && highest <= PONG_DOWN;
}

// The values are first laid side by side in 16 bits, where that takes half as many shuffles.
INLINE void write_views(pong_setup setup, const pong_block* restrict block, int lanes, int side, int sides,
                        float* restrict views) {
    int16_t values[PONG_LANES][PONG_VIEW_VALUES];
    for (int lane = 0; lane < PONG_LANES; lane++) {
        write_view(load_lane(block, lane), setup, side, values[lane]);
    }
    for (int lane = 0; lane < lanes; lane++) {
        write_floats(values[lane], views + ((size_t)lane * sides + side) * PONG_VIEW_VALUES);
    }
}

static void write_pictures(const pong_batch* batch, const pong_block* block, int lanes, uint8_t* pixels) {
    for (int lane = 0; lane < lanes; lane++) {
        const pong_game game = {batch->setup, load_lane(block, lane)};
        for (int side = 0; side < batch->format.sides; side++) {
            pong_game_picture(&game, side, pixels + (lane * batch->format.sides + side) * PICTURE_BYTES);
        }
    }
}

WIDEST_VECTORS static void observe_block(const pong_batch* batch, int first, void* observations) {
    const pong_block* block = block_of(batch, first);
    const int lanes = lanes_from(batch, first);
    if (batch->format.pixels) {
        write_pictures(batch, block, lanes, observations);
    } else if (batch->format.sides == 2) {  // With constant sides, each loop vectorises.
        write_views(batch->setup, block, lanes, PONG_LEFT, 2, observations);
        write_views(batch->setup, block, lanes, PONG_RIGHT, 2, observations);
    } else {
        write_views(batch->setup, block, lanes, PONG_LEFT, 1, observations);
    }
}

void pong_batch_observe(const pong_batch* batch, void* observations) {
    for (int first = 0; first < batch->count; first += PONG_LANES) {
        observe_block(batch, first, observations_from(batch, observations, first));
    }
}

INLINE void settle_and_reward(const pong_batch* batch, pong_block* block, int lane,
                              const pong_results* results) {
    pong_state game = load_lane(block, lane);
    const int point = settle(&game, batch->setup);
    store_lane(block, lane, game);
    results->rewards[lane * batch->format.sides] += point;
    if (batch->format.sides == 2) {
        results->rewards[lane * 2 + PONG_RIGHT] -= point;
    }
    if (!game.live) {
        results->terminated[lane] = 1;
        block->ended |= lane_bit(lane);
    }
}

// Halts the games that have ended, so that they sit this step out with their streams untouched.
static void halt_lanes(pong_block* block, uint64_t lanes) {
    for (; lanes; lanes = other_lanes(lanes)) {
        pong_state game = load_lane(block, first_lane(lanes));
        halt(&game);
        store_lane(block, first_lane(lanes), game);
    }
}

INLINE void count_step(const pong_batch* batch, pong_block* restrict block, int lanes, uint64_t resting,
                       uint8_t* truncated) {
    uint8_t out_of_time[PONG_LANES];
    for (int lane = 0; lane < PONG_LANES; lane++) {
        block->steps[lane] += lane < lanes && block->steps[lane] < batch->max_steps;
        out_of_time[lane] = block->steps[lane] >= batch->max_steps;
    }
    for (uint64_t late = lanes_set_in(out_of_time) & ~resting; late; late = other_lanes(late)) {
        truncated[first_lane(late)] = 1;
        block->ended |= lane_bit(first_lane(late));
    }
}

// Returns how many episodes ended.
INLINE int step_block(const pong_batch* batch, int first, pong_results results) {
    pong_block* block = block_of(batch, first);
    const uint64_t resting = block->ended;
    halt_lanes(block, resting);
    for (int tick = 0; tick < batch->format.frameskip; tick++) {
        for (uint64_t lanes = advance_lanes(block, batch->setup); lanes; lanes = other_lanes(lanes)) {
            settle_and_reward(batch, block, first_lane(lanes), &results);
        }
    }
    if (batch->max_steps > 0) {
        count_step(batch, block, lanes_from(batch, first), resting, results.truncated);
    }
    for (uint64_t lanes = resting; lanes; lanes = other_lanes(lanes)) {
        begin_episode(batch, block, first_lane(lanes), block->random[first_lane(lanes)]);
    }
    observe_block(batch, first, results.observations);
    return block->ended ? __builtin_popcountll(block->ended) : 0;
}

WIDEST_VECTORS static int step_blocks(const pong_batch* batch, const void* actions, pong_results results) {
    if (!(batch->format.sides == 2 ? take_actions(batch, actions, 2) : take_actions(batch, actions, 1)))
        return PONG_INVALID;

    int ended = 0;
    for (int first = 0; first < batch->count; first += PONG_LANES) {
        ended += step_block(batch, first, results_from(batch, &results, first));
    }
    return ended;
}

int pong_batch_step(const pong_batch* batch, const void* actions, const pong_results* results, int slot) {
    return step_blocks(batch, actions, results_from(batch, results, (size_t)slot * batch->count));
}

void pong_batch_save(const pong_batch* batch, pong_game* games, int32_t* steps, uint8_t* ended) {
    for (int game = 0; game < batch->count; game++) {
        const pong_block* block = block_of(batch, game);
        const int lane = game % PONG_LANES;
        games[game] = (pong_game){batch->setup, load_lane(block, lane)};
        steps[game] = block->steps[lane];
        ended[game] = (block->ended & lane_bit(lane)) != 0;
    }
}

void pong_batch_load(const pong_batch* batch, const pong_game* games, const int32_t* steps,
                     const uint8_t* ended) {
    for (int game = 0; game < batch->count; game++) {
        pong_block* block = block_of(batch, game);
        const int lane = game % PONG_LANES;
        store_lane(block, lane, games[game].state);
        block->steps[lane] = steps[game];
        block->ended = (block->ended & ~lane_bit(lane)) | (ended[game] ? lane_bit(lane) : 0);
    }
}
