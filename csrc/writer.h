// Builds a string in a buffer of fixed size. What does not fit is dropped.
#ifndef CSRC_WRITER_H_
#define CSRC_WRITER_H_

#include <stdint.h>

typedef struct {
    char* bytes;
    int capacity;
    int length;
} writer;

static inline writer writer_on(char* bytes, int capacity) {
    bytes[0] = '\0';
    const writer out = {bytes, capacity, 0};
    return out;
}

static inline void put_character(writer* out, char character) {
    if (out->length + 1 < out->capacity) {
        out->bytes[out->length++] = character;
        out->bytes[out->length] = '\0';
    }
}

static inline void put_text(writer* out, const char* text) {
    for (; *text; text++) {
        put_character(out, *text);
    }
}

static inline void put_number(writer* out, uint32_t number) {
    uint32_t place = 1;
    while (number / place >= 10) {
        place *= 10;
    }
    for (; place > 0; place /= 10) {
        put_character(out, (char)('0' + number / place % 10));
    }
}

#endif  // CSRC_WRITER_H_
