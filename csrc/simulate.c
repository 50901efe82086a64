// Whole matches at full speed. One block of games plays, and a lane that finishes takes the next seed.
#include "lanes.h"

typedef struct {
    pong_block block;
    pong_setup setup;
    uint32_t next_seed;
    int waiting;  // matches not yet begun
    int playing;
} tournament;

INLINE pong_state next_match(tournament* event) {
    event->waiting--;
    event->playing++;
    return new_match(event->setup, event->next_seed++);
}

INLINE void settle_and_count(tournament* event, int lane, pong_totals* totals) {
    pong_state game = load_lane(&event->block, lane);
    const int hits = game.hits;
    const int point = settle(&game, event->setup);
    if (point != 0) {
        totals->rallies++;
        totals->hits += hits;
        totals->longest_rally = hits > totals->longest_rally ? hits : totals->longest_rally;
    }
    if (!game.live) {
        totals->wins[point > 0 ? PONG_LEFT : PONG_RIGHT]++;
        event->playing--;
        game = event->waiting > 0 ? next_match(event) : game;
    }
    store_lane(&event->block, lane, game);
}

WIDEST_VECTORS static void play_out(tournament* restrict event, pong_totals* restrict totals) {
    while (event->playing > 0) {
        totals->ticks += event->playing;
        for (uint64_t lanes = advance_lanes(&event->block, event->setup); lanes; lanes = other_lanes(lanes)) {
            settle_and_count(event, first_lane(lanes), totals);
        }
    }
}

int pong_simulate(pong_setup setup, uint32_t seed, int matches, pong_totals* totals) {
    if (!is_setup(setup)) return PONG_INVALID;

    tournament event = {.setup = setup, .next_seed = seed, .waiting = matches};
    for (int lane = 0; lane < PONG_LANES && event.waiting > 0; lane++) {
        store_lane(&event.block, lane, next_match(&event));
    }
    play_out(&event, totals);
    return 0;
}
