// How long to drop input on the way out, so that none lands on the shell's prompt.
#include "console.h"

enum {
    QUIET_TIME = 300000,
    ANSWER_TIME = 1000000,  // A terminal that has not answered by then is taken to answer nothing.
};

static int64_t later(int64_t one, int64_t other) { return one > other ? one : other; }

static int64_t time_left(int64_t start, int64_t wanted_end, int64_t now) {
    const int64_t limit = start + PONG_DRAIN_LIMIT;
    return later((wanted_end < limit ? wanted_end : limit) - now, 0);
}

int64_t pong_wait_for_quiet(const pong_decoder* decoder, int64_t won, int64_t now) {
    return time_left(won, later(decoder->heard, won) + QUIET_TIME, now);
}

// A terminal answers in order, so nothing that it sent for the game can follow its second answer.
int64_t pong_wait_for_answer(const pong_decoder* decoder, int64_t entered, int64_t left, int64_t now) {
    const int64_t end = decoder->answers > 0 ? INT64_MAX : later(entered + ANSWER_TIME, left + QUIET_TIME);
    return decoder->answers < 2 ? time_left(left, end, now) : 0;
}
