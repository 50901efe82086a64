// Sends a ball at a racket: at every speed, on every row, against every racket position, on both sides.
// Prints how many it sent.
#include <stdlib.h>

#include "../../csrc/field.h"
#include "check.h"

typedef int (*pace)(pong_game*, int, int);

static pong_game shot(int direction, int speed, int row, int racket_row, int slant) {
    const pong_setup setup = {.points = PONG_DEFAULT_POINTS};
    const int depth = FACE_DEPTH - CELL - (speed * 7 + row) % speed;
    const pong_ball ball = {direction, depth, speed, y_at(row), slant, 0};
    pong_game game;
    pong_game_start(&game, setup, speed);
    game.state.ball = ball;
    game.state.rackets[receiver_of(ball)].row = racket_row;
    return game;
}

// Follows the ball, as it is drawn, until it has scored or is well on its way back.
static int follow(pong_game game, pace play, int racket_row) {
    const pong_ball start = game.state.ball;
    const int face = start.direction > 0 ? PONG_COLUMNS - 2 - RACKET_COLUMN : RACKET_COLUMN + 1;
    int failures = 0, point = 0, seen_at_face = 0;
    for (int tick = 0; tick < 16 && point == 0; tick++) {
        point = play(&game, PONG_STAY, PONG_STAY);
        const pong_cell cell = pong_game_ball(&game);
        const int covered = point == 0 && abs(cell.row - racket_row) <= RACKET_REACH;
        seen_at_face |= cell.column == face;
        failures += FAILS(within(cell.row, 1, PONG_ROWS - 2) && within(cell.column, 1, PONG_COLUMNS - 2));
        failures += FAILS(!(covered && cell.column == face + start.direction));
        failures += FAILS(!(covered && cell.column == face) || game.state.hits == 1);
    }
    failures += FAILS(seen_at_face);
    failures += FAILS(point == 0 ? game.state.hits == 1 : point == start.direction);
    failures += FAILS(point != 0 || game.state.ball.direction == -start.direction);
    failures +=
        FAILS(start.slant != 0 || (point == 0) == (abs(row_at(start.y) - racket_row) <= RACKET_REACH));
    return failures;
}

static int follow_each_way(int speed, int row, int racket_row) {
    const int slant = (speed * 31 + row * 17 + racket_row) % (2 * TOP_SLANT + 1) - TOP_SLANT;
    const int gentle = clamp(slant, -speed, speed);  // No step moves the ball more than a row.
    int failures = 0;
    for (int direction = -1; direction <= 1; direction += 2) {
        failures += follow(shot(direction, speed, row, racket_row, 0), pong_game_tick, racket_row);
        failures += follow(shot(direction, speed, row, racket_row, slant), pong_game_tick, racket_row);
        failures += follow(shot(direction, speed, row, racket_row, gentle), pong_game_step, racket_row);
    }
    return failures;
}

int main(void) {
    int failures = 0, cases = 0;
    for (int speed = SERVE_SPEED; speed <= TOP_SPEED && !failures; speed++) {
        for (int row = 1; row <= PONG_ROWS - 2; row++) {
            for (int racket_row = TOP_RACKET_ROW; racket_row <= BOTTOM_RACKET_ROW; racket_row++) {
                failures += follow_each_way(speed, row, racket_row);
                cases++;
            }
        }
    }
    printf("%d\n", cases);
    return failures > 0;
}
