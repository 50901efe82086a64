// What each kind of player is called.
#ifndef CSRC_PLAYERS_H_
#define CSRC_PLAYERS_H_

#include "pong.h"

static const char* const PLAYER_NAMES[] = {
    [PONG_HUMAN] = "human",   [PONG_AGENT] = "agent", [PONG_EASY] = "easy",
    [PONG_NORMAL] = "normal", [PONG_HARD] = "hard",
};

#endif  // CSRC_PLAYERS_H_
