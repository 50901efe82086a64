// Bytes from a terminal to key events: plain text, UTF-8, and the kitty keyboard protocol.
//
// Every other sequence is read to its end and dropped. The decoder keeps its place between calls, so a
// sequence may arrive in pieces.
#include <string.h>

#include "ascii.h"
#include "console.h"

enum {
    IN_TEXT,
    IN_CHARACTER,
    IN_ESCAPE,
    IN_CONTROL_SEQUENCE,
    IN_SHIFT,
    BEFORE_STRING,
    IN_STRING,
    IN_FIXED_TAIL
};
enum { CTRL_C = 0x03, CTRL_Z = 0x1a, ESCAPE = 0x1b, CTRL_BACKSLASH = 0x1c };
enum { KITTY_CTRL = 4, KITTY_COMMANDS = 2 | 4 | 8 | 16 | 32, KITTY_REPORTS_RELEASES = 2 };
enum {
    KEYPAD_0 = 57399,
    KEYPAD_ENTER = 57414,
    KEYPAD_UP = 57419,
    KEYPAD_DOWN = 57420,
    LAST_CHARACTER = 0x10ffff
};
enum { PASTE_BEGINS = 200, PASTE_ENDS = 201, CYRILLIC_CAPITAL_A = 0x410, CYRILLIC_LETTERS = 32 };

enum {
    ALT_TIME = 50000,        // A letter that follows Esc later than this is a key of its own.
    SEQUENCE_TIME = 500000,  // A sequence that is not whole by then never will be.
    PASTE_TIME = 1000000,    // Nor will a paste, after such a silence.
};

static const pong_key NO_KEY = {0, PONG_TAP};

// Returns a character's key code, or 0.
static int code_of(int character) {
    // The key that bears each Russian letter, in the alphabet's order.
    static const char RUSSIAN_KEYS[] = "f,dult;pbqrkvyjghcnea[wxio]sm'.z";
    int code = 0;
    if (is_printable(character)) {
        code = lower_case(character);
    } else if (within(character, CYRILLIC_CAPITAL_A, CYRILLIC_CAPITAL_A + 2 * CYRILLIC_LETTERS - 1)) {
        code = RUSSIAN_KEYS[(character - CYRILLIC_CAPITAL_A) % CYRILLIC_LETTERS];
    } else if (character == '\r' || character == '\n' || character == KEYPAD_ENTER) {
        code = PONG_KEY_ENTER;
    } else if (within(character, KEYPAD_0, KEYPAD_0 + 9)) {
        code = '0' + character - KEYPAD_0;
    } else if (character == KEYPAD_UP || character == KEYPAD_DOWN) {
        code = character == KEYPAD_UP ? PONG_KEY_UP : PONG_KEY_DOWN;
    }
    return code;
}

static int arrow_code(int final) { return final == 'A' ? PONG_KEY_UP : final == 'B' ? PONG_KEY_DOWN : 0; }

static int code_with_ctrl(int code) {
    return code == 'c'    ? PONG_KEY_INTERRUPT
           : code == 'z'  ? PONG_KEY_SUSPEND
           : code == '\\' ? PONG_KEY_ABORT
                          : 0;
}

// Applies the second field of a key's sequence, "modifiers:event". A release counts whatever else is down.
static pong_key modified_key(const pong_decoder* decoder, int code) {
    const int commands = decoder->numbers[1][0] > 0 ? (decoder->numbers[1][0] - 1) & KITTY_COMMANDS : 0;
    const int event = decoder->numbers[1][1] > 0 ? decoder->numbers[1][1] : PONG_PRESS;
    pong_key key = NO_KEY;
    if (event == PONG_RELEASE) {
        key = (pong_key){decoder->releases ? code : 0, PONG_RELEASE};
    } else if (event < PONG_RELEASE && commands == 0) {
        key = (pong_key){code, decoder->releases ? event : PONG_TAP};
    } else if (event == PONG_PRESS && commands == KITTY_CTRL) {
        key.code = code_with_ctrl(code);
    }
    return key;
}

static void skip_bytes(pong_decoder* decoder, int count) {
    decoder->state = IN_FIXED_TAIL;
    decoder->remaining = count;
}

static pong_key finish_sequence(pong_decoder* decoder, int final) {
    const int first = decoder->numbers[0][0];
    const int bare = first == 0 && decoder->field == 0;
    pong_key key = NO_KEY;
    decoder->state = IN_TEXT;
    if (decoder->prefix != 0) {
        const int is_answer = decoder->prefix == '?' && !decoder->pasting;
        decoder->releases = is_answer && final == 'u' ? first & KITTY_REPORTS_RELEASES : decoder->releases;
        decoder->answers += is_answer && final == 'c' && decoder->answers < 2;
    } else if (final == 'u') {  // A letter of another script counts as its place on a US keyboard.
        key = modified_key(decoder, code_of(first) ? code_of(first) : code_of(decoder->numbers[0][2]));
    } else if (arrow_code(final) && first <= 1) {
        key = modified_key(decoder, arrow_code(final));
    } else if (final == '~' && (first == PASTE_BEGINS || first == PASTE_ENDS)) {
        decoder->pasting = first == PASTE_BEGINS;
    } else if (bare && final == 'O') {
        key.code = PONG_KEY_AWAY;
    } else if (bare && (final == 'M' || final == '[')) {  // An old mouse report; the Linux console's F1-F5.
        skip_bytes(decoder, final == 'M' ? 3 : 1);
    }
    return key;
}

static pong_key read_sequence(pong_decoder* decoder, int byte) {
    pong_key key = NO_KEY;
    if (byte >= '@') {
        key = finish_sequence(decoder, byte);
    } else if (within(byte, '0', '9')) {
        int* number = &decoder->numbers[decoder->field][decoder->part];
        *number = *number > LAST_CHARACTER ? *number : *number * 10 + byte - '0';
    } else if (byte == ';') {
        decoder->field += decoder->field < PONG_KEY_FIELDS - 1;
        decoder->part = 0;
    } else if (byte == ':') {
        decoder->part += decoder->part < PONG_KEY_FIELDS - 1;
    } else {
        decoder->prefix = decoder->prefix == 0 ? byte : '!';
    }
    return key;
}

static pong_key read_text(pong_decoder* decoder, int byte) {
    const int is_ctrl = byte == CTRL_C || byte == CTRL_Z || byte == CTRL_BACKSLASH;
    const int begins_pair =
        within(byte, 0xc2, 0xdf);  // Russian letters take two bytes. No longer one is a key.
    decoder->state = begins_pair ? IN_CHARACTER : IN_TEXT;
    decoder->character = byte & 0x1f;
    const pong_key key = {is_ctrl ? code_with_ctrl(lower_case(byte + '@')) : code_of(byte), PONG_TAP};
    return key;
}

static pong_key read_escape(pong_decoder* decoder, int byte, int64_t now) {
    pong_key key = NO_KEY;
    if (byte == '[') {
        decoder->state = IN_CONTROL_SEQUENCE;
        decoder->prefix = decoder->field = decoder->part = 0;
        memset(decoder->numbers, 0, sizeof decoder->numbers);
    } else if (byte == 'O') {
        decoder->state = IN_SHIFT;
    } else if (now - decoder->began > ALT_TIME) {
        key = read_text(decoder, byte);
    } else if (strchr("]PX^_", byte)) {
        decoder->state = BEFORE_STRING;
    } else if (within(byte, '!', '/') || byte >= 0xc2) {  // A character set's name, or Alt with a letter.
        skip_bytes(decoder, 1);
    } else {
        decoder->state = IN_TEXT;
    }
    return key;
}

static pong_key read_byte(pong_decoder* decoder, int byte, int64_t now) {
    const int state = decoder->state;
    pong_key key = NO_KEY;
    if (byte == ESCAPE) {
        decoder->state = IN_ESCAPE;
        decoder->began = now;
    } else if (state == IN_CHARACTER && within(byte, 0x80, 0xbf)) {
        decoder->state = IN_TEXT;
        key.code = code_of(decoder->character << 6 | (byte & 0x3f));
    } else if (state == IN_TEXT || state == IN_CHARACTER || byte < ' ') {  // A control ends any sequence.
        decoder->began = now;
        key = read_text(decoder, byte);
    } else if (state == IN_ESCAPE) {
        key = read_escape(decoder, byte, now);
    } else if (state == IN_CONTROL_SEQUENCE) {
        key = read_sequence(decoder, byte);
    } else if (state == IN_SHIFT && byte >= '@') {
        decoder->state = IN_TEXT;
        key.code = arrow_code(byte);
    } else if (state == BEFORE_STRING) {
        decoder->state = IN_STRING;
    } else if (state == IN_FIXED_TAIL) {
        decoder->state = --decoder->remaining > 0 ? IN_FIXED_TAIL : IN_TEXT;
    }
    return key;
}

int pong_decode(pong_decoder* decoder, const uint8_t* bytes, int count, int64_t now, pong_key* keys) {
    int found = 0;
    const int64_t patience = decoder->state == BEFORE_STRING ? ALT_TIME : SEQUENCE_TIME;  // It may be Alt-].
    decoder->state = now - decoder->began > patience ? IN_TEXT : decoder->state;
    decoder->pasting = decoder->pasting && now - decoder->heard <= PASTE_TIME;
    decoder->heard = now;
    for (int i = 0; i < count; i++) {
        const pong_key key = read_byte(decoder, bytes[i], now);
        if (key.code != 0 && !decoder->pasting) {
            keys[found++] = key;
        }
    }
    return found;
}
