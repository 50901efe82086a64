// The standalone game's POSIX side: raw mode, signals, the clock, and bytes in and out.
// pong.c includes this file.
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "../csrc/console.h"

enum { FOREVER = -1, SECOND = 1000000, READ_BYTES = 1024, SIGNAL_COUNT = 7 };

typedef struct {
    int has_keyboard;  // whether standard input is a terminal
    int has_screen;    // whether standard output is one too
    int ended;         // whether input has run out, or output has failed
    int write_error;   // errno, if it has
    int key_count;
    pong_key keys[READ_BYTES + 1];  // from the latest terminal_read()
    struct termios found_modes;
    struct sigaction found_actions[SIGNAL_COUNT];
    int64_t entered;
    pong_decoder decoder;
    pong_screen screen;
} terminal;

static const int SIGNALS[SIGNAL_COUNT] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH, SIGCONT};

// The handler only takes notes. terminal_read() acts on them.
static volatile struct {
    sig_atomic_t fatal, suspend, resize, resume;
} caught;

static void note_signal(int number) {
    if (number == SIGWINCH) {
        caught.resize = 1;
    } else if (number == SIGCONT) {
        caught.resume = 1;
    } else if (number == SIGTSTP) {
        caught.suspend = 1;
    } else {
        caught.fatal = number;
    }
}

static int64_t clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static uint32_t random_seed(void) { return (uint32_t)clock_now() ^ (uint32_t)getpid() << 16; }

// Returns whether standard input has bytes, or standard output has room, within the time. `mask`, unless
// NULL, is the signal mask while it waits.
static int becomes_ready(int descriptor, int64_t time, const sigset_t* mask) {
    const struct timespec limit = {time / SECOND, time % SECOND * 1000};
    const int reads = descriptor == STDIN_FILENO;
    fd_set set;
    FD_ZERO(&set);
    FD_SET(descriptor, &set);
    const int ready = pselect(descriptor + 1, reads ? &set : NULL, reads ? NULL : &set, NULL,
                              time < 0 ? NULL : &limit, mask);
    return ready > 0 || (ready < 0 && errno != EINTR);  // The read or write that follows meets the error.
}

static void terminal_write(terminal* term, const char* bytes, size_t length) {
    int stopped = 0;
    while (length > 0 && !stopped) {
        const ssize_t written = write(STDOUT_FILENO, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {  // Another program left the terminal non-blocking.
            becomes_ready(STDOUT_FILENO, FOREVER, NULL);
        } else if (errno != EINTR) {
            term->write_error = errno;
            term->ended = stopped = 1;
        }
        stopped |= caught.fatal;  // A stalled link must not keep the game alive.
    }
}

static void terminal_print(terminal* term, const char* text) { terminal_write(term, text, strlen(text)); }

// Returns whether the player can see the whole field.
static int terminal_is_visible(const terminal* term) {
    return !term->has_screen || pong_screen_fits(&term->screen);
}

static void terminal_show(terminal* term, const pong_frame* frame) {
    if (term->has_screen) {
        terminal_write(term, term->screen.bytes, (size_t)pong_paint(&term->screen, frame));
    } else {
        char text[PONG_PLAIN_BYTES];
        pong_frame_text(frame, text);
        terminal_write(term, text, sizeof text);
    }
}

// Reads and decodes the input that is ready. Without a keyboard, timing means nothing and is left out.
static void take_input(terminal* term) {
    uint8_t bytes[READ_BYTES];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count > 0) {
        const int64_t now = term->has_keyboard ? clock_now() : 0;
        term->key_count = pong_decode(&term->decoder, bytes, (int)count, now, term->keys);
    } else if (count == 0 || errno != EINTR) {
        term->ended = 1;
    }
}

static void measure_window(terminal* term) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    pong_screen_resize(&term->screen, size.ws_col, size.ws_row);
}

static void set_raw_mode(const terminal* term) {
    struct termios modes = term->found_modes;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);  // Each key at once, unseen, Ctrl-V too.
    modes.c_lflag |= NOFLSH;                               // Ctrl-C must not cut a sequence in two.
    modes.c_iflag &= ~(tcflag_t)(IXON | ISTRIP);           // Ctrl-S freezes nothing; UTF-8 stays whole.
    modes.c_cc[VSUSP] = _POSIX_VDISABLE;  // Ctrl-Z is a key, so the game tidies up before the shell wakes.
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

static void enter(terminal* term) {
    const struct sigaction action = {.sa_handler = note_signal};
    tcdrain(STDIN_FILENO);  // A job in the background stops here, until it has the terminal.
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(SIGNALS[i], &action, &term->found_actions[i]);
    }
    tcgetattr(STDIN_FILENO, &term->found_modes);
    set_raw_mode(term);
    term->decoder = (pong_decoder){0};
    term->entered = clock_now();
    if (term->has_screen) {
        terminal_print(term, pong_enter_sequence());
        measure_window(term);
    }
}

// Drops input until the terminal has caught up with the leave sequence.
static void await_last_answer(terminal* term) {
    const int64_t left = clock_now();
    int64_t time = pong_wait_for_answer(&term->decoder, term->entered, left, left);
    while (time > 0 && !term->ended) {
        if (becomes_ready(STDIN_FILENO, time, NULL)) {
            take_input(term);
        }
        time = pong_wait_for_answer(&term->decoder, term->entered, left, clock_now());
    }
    term->key_count = 0;
}

// Puts the terminal back as it was found. After a fatal signal, the program then dies of it.
static void leave(terminal* term) {
    const int64_t deadline = clock_now() + PONG_DRAIN_LIMIT;
    int has_room = 0;
    for (int64_t now = clock_now(); term->has_screen && !has_room && now < deadline; now = clock_now()) {
        has_room = becomes_ready(STDOUT_FILENO, deadline - now, NULL);
    }
    if (has_room) {
        terminal_print(term, pong_leave_sequence());
        await_last_answer(term);
    }
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &term->found_modes);
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(SIGNALS[i], &term->found_actions[i], NULL);
    }
    if (caught.fatal) {
        signal(caught.fatal, SIG_DFL);
        raise(caught.fatal);
    }
}

static void terminal_open(terminal* term) {
    term->has_keyboard = isatty(STDIN_FILENO);
    term->has_screen = term->has_keyboard && isatty(STDOUT_FILENO);
    pong_screen_start(&term->screen, getenv("TERM"), getenv("NO_COLOR"));
    signal(SIGPIPE, SIG_IGN);
    if (term->has_keyboard) {
        enter(term);
    }
}

static void terminal_close(terminal* term) {
    if (term->has_keyboard) {
        leave(term);
    }
}

// Does what the terminal driver does for a control key that reaches the game as a key: it signals the
// whole job.
static void obey_signals(terminal* term) {
    int suspends_job = 0;
    for (int i = 0; i < term->key_count; i++) {
        const int code = term->keys[i].code;
        suspends_job |= code == PONG_KEY_SUSPEND;
        if (code == PONG_KEY_INTERRUPT || code == PONG_KEY_ABORT) {
            kill(0, code == PONG_KEY_INTERRUPT ? SIGINT : SIGQUIT);
        }
    }
    if (caught.fatal || caught.suspend || suspends_job) {
        caught.suspend = 0;
        leave(term);
        kill(suspends_job ? 0 : getpid(), SIGTSTP);
        enter(term);
        caught.resume = 1;
    }
    if (caught.resize || caught.resume) {
        const int resumed = caught.resume;
        caught.resize = caught.resume = 0;
        measure_window(term);
        if (resumed) {  // After a SIGSTOP, which cannot be caught, the shell has set its own modes.
            set_raw_mode(term);
            term->keys[term->key_count++] = (pong_key){PONG_KEY_AWAY, PONG_TAP};
        }
    }
}

// Waits for input, a signal or the end of `time`, and leaves what was typed in `term->keys`. Signals are
// held back between the look at the notes and the wait, so none slips through unseen.
static void terminal_read(terminal* term, int64_t time) {
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    const int has_notes = caught.fatal || caught.suspend || caught.resize || caught.resume;
    const int has_input = !has_notes && becomes_ready(STDIN_FILENO, time, &usual);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    term->key_count = 0;
    if (has_input) {
        take_input(term);
    }
    if (term->has_keyboard) {
        obey_signals(term);
    }
}

// Drops the keys that players are still hitting when a match ends.
static void terminal_await_quiet(terminal* term) {
    const int64_t won = clock_now();
    int64_t time = pong_wait_for_quiet(&term->decoder, won, won);
    while (time > 0 && term->has_keyboard && !term->ended) {
        terminal_read(term, time);
        time = pong_wait_for_quiet(&term->decoder, won, clock_now());
    }
}
