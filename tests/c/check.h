// An assertion that counts and goes on, so that one run reports all that fails.
#ifndef TESTS_C_CHECK_H_
#define TESTS_C_CHECK_H_

#include <stdio.h>

// Gives 1 for a failure, else 0.
#define FAILS(condition) report_unless(condition, #condition, __LINE__)

static inline int report_unless(int holds, const char* condition, int line) {
    if (!holds) {
        fprintf(stderr, "line %d: %s\n", line, condition);
    }
    return !holds;
}

#endif  // TESTS_C_CHECK_H_
