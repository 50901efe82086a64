// ASCII's classes. Those of ctype.h would follow the locale.
#ifndef CSRC_ASCII_H_
#define CSRC_ASCII_H_

#include "field.h"

INLINE int is_printable(int character) { return within(character, ' ', '~'); }
INLINE int lower_case(int character) {
    return within(character, 'A', 'Z') ? character - 'A' + 'a' : character;
}

#endif  // CSRC_ASCII_H_
