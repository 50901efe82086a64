// Keys to racket moves, and the pace of real time.
//
// Where the terminal reports releases, a racket moves while its key is down. Elsewhere a held key is a
// train of taps, which ends for good when any other key is pressed.
#include "console.h"
#include "field.h"

enum {
    TICK_TIME = 1000000 / PONG_TICKS_A_SECOND,
    REPEAT_GAP = 6,     // ticks; keyboards repeat faster than this
    REPEAT_STREAK = 2,  // A finger can tap that fast once, but hardly twice in a row.
    MOST_OWED = REPEAT_GAP + PONG_RACKET_TICKS,
    RACKET_KEY_COUNT = 6,
    UP_KEYS = 0x15,  // Every other bit, as RACKET_KEYS alternates.
    DOWN_KEYS = 0x2a,
};

static const struct {
    int code, side, move;
} RACKET_KEYS[RACKET_KEY_COUNT] = {
    {'a', PONG_LEFT, PONG_UP},    {'z', PONG_LEFT, PONG_DOWN},        {'k', PONG_RIGHT, PONG_UP},
    {'m', PONG_RIGHT, PONG_DOWN}, {PONG_KEY_UP, PONG_RIGHT, PONG_UP}, {PONG_KEY_DOWN, PONG_RIGHT, PONG_DOWN},
};

typedef struct {
    int side;  // PONG_NOBODY if the key moves no racket
    int move;
    int bit;
} racket_key;

// A lone human has every racket key.
static racket_key meaning_of(const pong_game* game, int code) {
    racket_key meaning = {PONG_NOBODY, PONG_STAY, 0};
    for (int i = 0; i < RACKET_KEY_COUNT; i++) {
        const int owner = RACKET_KEYS[i].side;
        const int side = game->setup.players[owner] == PONG_HUMAN ? owner : 1 - owner;
        if (RACKET_KEYS[i].code == code && game->setup.players[side] == PONG_HUMAN) {
            meaning = (racket_key){side, RACKET_KEYS[i].move, 1 << i};
        }
    }
    return meaning;
}

int pong_key_step(const pong_game* game, pong_key key, pong_moves* moves) {
    const racket_key meaning = meaning_of(game, key.code);
    moves->left = meaning.side == PONG_LEFT ? meaning.move : PONG_STAY;
    moves->right = meaning.side == PONG_RIGHT ? meaning.move : PONG_STAY;
    return key.action != PONG_RELEASE && (meaning.side != PONG_NOBODY || key.code == ' ');
}

static int current_move(const pong_hand* hand) {
    return hand->held || hand->ticks > 0 || hand->gliding ? hand->move : PONG_STAY;
}

// Even the briefest press is worth one row.
static void press(pong_hand* hand, racket_key key) {
    if (!(hand->held & key.bit)) {
        *hand = (pong_hand){.move = key.move, .ticks = PONG_RACKET_TICKS, .held = hand->held | key.bit};
    }
}

static void release(pong_hand* hand, racket_key key) {
    hand->held &= ~key.bit;
    if (hand->held && !(hand->held & (hand->move == PONG_UP ? UP_KEYS : DOWN_KEYS))) {
        hand->move = hand->move == PONG_UP ? PONG_DOWN : PONG_UP;
    }
}

// A tap is worth one row. A repeat also carries the racket until the next one is overdue. Taps that come
// in the same tick say nothing of their rhythm.
static void tap(pong_hand* hand, int move) {
    const int is_quick = move == hand->move && hand->age <= REPEAT_GAP;
    const int streak = is_quick ? smaller(hand->streak + (hand->age > 0), REPEAT_STREAK) : 0;
    const int owed = (move == hand->move ? hand->ticks : 0) + PONG_RACKET_TICKS;
    const int until_overdue = streak == REPEAT_STREAK ? hand->age + PONG_RACKET_TICKS : 0;
    const int ticks = smaller(larger(owed, until_overdue), MOST_OWED);
    *hand = (pong_hand){.move = move, .ticks = ticks, .streak = streak};
}

static void glide(pong_hand* hand, int move) {
    const int brakes = hand->gliding && move != hand->move;
    *hand = (pong_hand){.move = move, .gliding = !brakes};
}

void pong_controls_key(pong_controls* controls, const pong_game* game, pong_key key) {
    const racket_key meaning = meaning_of(game, key.code);
    if (key.code == PONG_KEY_AWAY) {
        controls->hands[PONG_LEFT].held = controls->hands[PONG_RIGHT].held = 0;
    } else if (meaning.side != PONG_NOBODY) {
        pong_hand* hand = &controls->hands[meaning.side];
        pong_hand* other = &controls->hands[1 - meaning.side];
        const int before = current_move(hand);
        if (key.action == PONG_RELEASE) {
            release(hand, meaning);
        } else if (key.action != PONG_TAP) {
            press(hand, meaning);
        } else if (controls->glide) {
            glide(hand, meaning.move);
        } else {
            tap(hand, meaning.move);
            // This key has cut the other player's repeats short, though their key may still be down.
            other->gliding |= other->streak == REPEAT_STREAK && other->ticks > 0;
        }
        controls->eager |= current_move(hand) != before && current_move(hand) != PONG_STAY;
    }
}

void pong_controls_pause(pong_controls* controls) {
    for (int side = PONG_LEFT; side <= PONG_RIGHT; side++) {
        controls->hands[side].ticks = controls->hands[side].gliding = 0;
    }
}

// A new key may borrow the next tick, to be seen at once. The tick after it keeps its own time, so no
// way of typing speeds the game up.
int64_t pong_controls_wait(const pong_controls* controls, int64_t now) {
    const int64_t start = controls->due - (controls->eager ? TICK_TIME : 0);
    return start > now ? start - now : 0;
}

static int take_move(pong_hand* hand, pong_racket racket) {
    const int at_wall = racket.row == (hand->move == PONG_UP ? TOP_RACKET_ROW : BOTTOM_RACKET_ROW);
    const int move = current_move(hand);
    hand->gliding = hand->gliding && !at_wall;
    hand->ticks -= hand->ticks > 0;
    hand->age += hand->age <= REPEAT_GAP;
    return move;
}

// Time lost in a stall stays lost: catching up would rush the ball past a player.
pong_moves pong_controls_tick(pong_controls* controls, const pong_game* game, int64_t now) {
    controls->due = (now - controls->due >= TICK_TIME ? now : controls->due) + TICK_TIME;
    controls->eager = 0;
    const pong_moves moves = {take_move(&controls->hands[PONG_LEFT], game->state.rackets[PONG_LEFT]),
                              take_move(&controls->hands[PONG_RIGHT], game->state.rackets[PONG_RIGHT])};
    return moves;
}
