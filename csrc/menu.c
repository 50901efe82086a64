// The menu's items.
#include "console.h"
#include "field.h"

static const struct {
    const char* label;
    int16_t right;
    int stepping;
} MENU[PONG_MENU_ITEMS] = {
    {"One player, easy", PONG_EASY, 0}, {"One player, normal", PONG_NORMAL, 0},
    {"One player, hard", PONG_HARD, 0}, {"Two players", PONG_HUMAN, 0},
    {"Step by step", PONG_HUMAN, 1},
};

const char* pong_menu_label(int item) { return within(item, 0, PONG_MENU_ITEMS - 1) ? MENU[item].label : ""; }

void pong_menu_choose(pong_options* options, int item) {
    if (within(item, 0, PONG_MENU_ITEMS - 1)) {
        options->request = PONG_PLAY;
        options->setup.players[PONG_RIGHT] = MENU[item].right;
        options->stepping = MENU[item].stepping;
    }
}
