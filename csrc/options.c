// The command line.
#include <string.h>

#include "ascii.h"
#include "console.h"
#include "players.h"
#include "writer.h"

#define PONG_VERSION "0.1.0"

enum { LONGEST_QUOTE = 24 };

// A part of an argument.
typedef struct {
    const char* start;
    size_t length;
} word;

const char* pong_version(void) { return "pypong " PONG_VERSION; }

const char* pong_options_help(void) {
    return "Pong in the terminal. With no players named, it opens a menu.\n"
           "\n"
           "keys:\n"
           "  A/Z            left racket\n"
           "  K/M, arrows    right racket (a lone player may use either pair)\n"
           "  Space          skip a step, in step mode\n"
           "  P, Q           pause, quit\n"
           "\n"
           "options:\n"
           "  --left P       who plays left: human (the default), easy, normal or hard\n"
           "  --right P      who plays right\n"
           "  --step         one key, one step; also the mode when input or output is piped\n"
           "  --points N     points to win, 1 to 99; 21 by default\n"
           "  --seed N       0 to 4294967295; random by default\n"
           "  --glide        where the terminal reports no key releases, a racket keeps\n"
           "                 moving until the opposite key stops it\n"
           "  --help, --version\n";
}

static word trimmed(const char* start, size_t length) {
    word text = {start, length};
    while (text.length > 0 && strchr(" \t\r\n", text.start[text.length - 1])) {
        text.length--;
    }
    while (text.length > 0 && strchr(" \t\r\n", text.start[0])) {
        text = (word){text.start + 1, text.length - 1};
    }
    return text;
}

static int spells(word text, const char* expected) {
    int same = text.length == strlen(expected);
    for (size_t i = 0; same && i < text.length; i++) {
        same = lower_case(text.start[i]) == expected[i];
    }
    return same;
}

// Quotes the user's text so that no byte of it can act on the terminal.
static void put_quoted(writer* out, word text) {
    put_character(out, '\'');
    for (size_t i = 0; i < text.length && i < LONGEST_QUOTE; i++) {
        const uint8_t byte = (uint8_t)text.start[i];
        const char escape[] = {'\\', 'x', "0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16], '\0'};
        const char plain[] = {(char)byte, '\0'};
        put_text(out, is_printable(byte) ? plain : escape);
    }
    put_text(out, text.length > LONGEST_QUOTE ? "...'" : "'");
}

static writer refusal(pong_options* options, const char* opening) {
    writer out = writer_on(options->error, PONG_LINE_BYTES);
    options->request = PONG_REFUSE;
    put_text(&out, opening);
    return out;
}

static void put_culprit(writer* out, word value) {
    if (value.length > 0) {
        put_text(out, ", not ");
        put_quoted(out, value);
    }
}

static uint32_t read_number(pong_options* options, const char* name, word value, uint32_t low,
                            uint32_t high) {
    uint64_t number = 0;
    int valid = value.length > 0;
    for (size_t i = 0; valid && i < value.length; i++) {
        number = number * 10 + (uint8_t)(value.start[i] - '0');
        valid = within(value.start[i], '0', '9') && number <= high;
    }
    if (!valid || number < low) {
        writer out = refusal(options, name);
        put_text(&out, " takes a whole number from ");
        put_number(&out, low);
        put_text(&out, " to ");
        put_number(&out, high);
        put_culprit(&out, value);
    }
    return (uint32_t)number;
}

// Asks for a match at once, unless something else was asked for.
static void skip_menu(pong_options* options) {
    options->request = options->request == PONG_SHOW_MENU ? PONG_PLAY : options->request;
}

static void read_player(pong_options* options, int side, word value, int agents) {
    int player = agents && memchr(value.start, ':', value.length) ? PONG_AGENT : PONG_INVALID;
    for (int named = PONG_HUMAN; named <= PONG_HARD; named++) {
        player = named != PONG_AGENT && spells(value, PLAYER_NAMES[named]) ? named : player;
    }
    options->setup.players[side] = (int16_t)player;
    options->policies[side] = player == PONG_AGENT ? value.start : NULL;
    skip_menu(options);
    if (player == PONG_INVALID) {
        writer out = refusal(options, side == PONG_LEFT ? "--left" : "--right");
        put_text(&out, " takes human, easy, normal");
        put_text(&out, agents ? ", hard or FILE.py:FUNCTION" : " or hard");
        put_culprit(&out, value);
    }
}

// Returns whether `name` is an option that takes a value.
static int read_valued(pong_options* options, word name, word value, int agents) {
    int known = 1;
    if (spells(name, "--left") || spells(name, "--right")) {
        read_player(options, spells(name, "--left") ? PONG_LEFT : PONG_RIGHT, value, agents);
    } else if (spells(name, "--points")) {
        options->setup.points = (int32_t)read_number(options, "--points", value, 1, PONG_MAX_POINTS);
    } else if (spells(name, "--seed")) {
        options->seed = read_number(options, "--seed", value, 0, UINT32_MAX);
        options->seeded = 1;
    } else if (agents && spells(name, "--frameskip")) {
        options->frameskip = (int)read_number(options, "--frameskip", value, 1, PONG_MAX_FRAMESKIP);
    } else {
        known = 0;
    }
    return known;
}

static void read_flag(pong_options* options, word flag) {
    if (spells(flag, "--step")) {
        options->stepping = 1;
        skip_menu(options);
    } else if (spells(flag, "--glide")) {
        options->glide = 1;
    } else if (spells(flag, "--help") || spells(flag, "-h")) {
        options->request = PONG_SHOW_HELP;
    } else if (spells(flag, "--version")) {
        options->request = PONG_SHOW_VERSION;
    } else {
        writer out = refusal(options, "unknown argument ");
        put_quoted(&out, flag);
        put_text(&out, "; try --help");
    }
}

void pong_parse_options(pong_options* options, int count, const char* const* arguments, int agents) {
    *options = (pong_options){.setup.points = PONG_DEFAULT_POINTS, .frameskip = 1};
    for (int i = 0; i < count && options->request != PONG_REFUSE; i++) {
        const char* argument = arguments[i];
        const char* equals = strchr(argument, '=');
        const char* value = equals ? equals + 1 : i + 1 < count ? arguments[i + 1] : "";
        const word name = trimmed(argument, strcspn(argument, "="));
        if (read_valued(options, name, trimmed(value, strlen(value)), agents)) {
            i += !equals;
        } else {
            read_flag(options, trimmed(argument, strlen(argument)));
        }
    }
}
