"""Both shells on a real pty: the menu, keys and the screen."""

import os
import re
import signal
import termios
import time

import pytest
from helpers import cells, rackets, run

from pypong import Game

KITTY = 31


@pytest.fixture
def start(launch, shell):
    def start_match(*options, **settings):
        terminal = launch(*shell, "--seed", "1", "--left", "human", *options, **settings)
        terminal.wait_until(lambda: rackets(terminal.text))
        return terminal

    return start_match


def wait_for_rackets(terminal, rows):
    terminal.wait_until(lambda: rackets(terminal.text) == rows)
    terminal.run(0.15)
    assert rackets(terminal.text) == rows


@pytest.mark.parametrize(
    ("keys", "label"), [("\r", " easy -"), ("2", " normal -"), ("z\x1b[Bkm ", " hard -"), ("4", " K/M -")]
)
def test_the_menu_starts_a_match(launch, shell, keys, label):
    terminal = launch(*shell)
    terminal.wait_for("Step by step")
    terminal.type(keys)
    terminal.wait_until(lambda: label in terminal.text[:80] and rackets(terminal.text))
    served = cells(terminal.text, "O")
    terminal.wait_until(lambda: cells(terminal.text, "O") not in ([], served))


def test_step_mode_needs_no_enter_and_shows_the_plain_frames(launch, shell):
    terminal = launch(*shell, "--seed", "1")
    terminal.wait_for("Step by step")
    terminal.type("5")
    terminal.wait_until(lambda: terminal.text == Game(1).render())
    terminal.type("aa  k")
    last_frame = run([*shell, "--seed", "1"], "aa  k").stdout.decode().splitlines()[-25:]
    terminal.wait_until(lambda: terminal.text.splitlines() == last_frame)
    assert terminal.run(0.3) == b""


def test_taps_move_a_row_in_any_case_and_layout(start):
    terminal = start()
    for keys, rows in [("A", (11, 12)), ("ь", (11, 13)), ("Ф", (10, 13)), ("\x1b[A", (10, 12))]:
        terminal.type(keys)
        wait_for_rackets(terminal, rows)


def test_junk_moves_nothing_and_a_split_arrow_is_no_a(start):
    terminal = start()
    terminal.type(b"\x1b[200~" + b"amazing quiz " * 200 + b"\x1b[201~\x1b[<0;1;1M\x1b[Maaa\xff\xfe\x1b[")
    terminal.run(0.05)
    terminal.type("A")
    wait_for_rackets(terminal, (12, 11))


def test_with_releases_each_racket_moves_until_its_own_key_comes_up(start):
    terminal = start(key_flags=KITTY)
    terminal.type("\x1b[97u\x1b[109u")
    wait_for_rackets(terminal, (2, 22))
    terminal.type("\x1b[97;1:3u\x1b[109;1:3u\x1b[122u\x1b[107u\x1b[122;1:3u")
    wait_for_rackets(terminal, (3, 2))


def test_a_terminal_without_the_release_flag_gets_taps(start):
    terminal = start(key_flags=1)
    terminal.type("\x1b[97u")
    wait_for_rackets(terminal, (11, 12))


def test_glide(start):
    terminal = start("--glide")
    terminal.type("am")
    wait_for_rackets(terminal, (2, 22))


def test_losing_focus_lets_go_and_pauses(start):
    terminal = start(key_flags=KITTY)
    terminal.type("\x1b[97u\x1b[O")
    terminal.wait_for("Paused")
    terminal.type("\x1b[I\x1b[112u")
    terminal.wait_until(lambda: "Paused" not in terminal.text)
    wait_for_rackets(terminal, (12, 12))


def test_a_pause_writes_nothing_and_ignores_racket_keys(start):
    terminal = start()
    terminal.type("з")
    terminal.wait_for("Paused")
    terminal.type("aaa")
    assert terminal.run(0.3) == b""
    terminal.type("P")
    terminal.wait_until(lambda: "Paused" not in terminal.text)
    wait_for_rackets(terminal, (12, 12))


def test_a_moving_ball_costs_only_its_own_cells(start):
    terminal = start()
    terminal.wait_until(lambda: "[]" not in terminal.text)
    assert re.fullmatch(rb"(\x1b\[\d+;\d+H[O :]+)+", terminal.run(0.5))


@pytest.mark.parametrize("is_blocking", [True, False])
def test_a_stall_does_not_fast_forward(start, is_blocking):
    terminal = start()
    os.set_blocking(terminal.program.slave, is_blocking)
    terminal.wait_until(lambda: "[]" not in terminal.text)
    termios.tcflow(terminal.program.slave, termios.TCOOFF)
    terminal.run(0.8)
    [(before, _)] = cells(terminal.text, "O")
    resumed = time.monotonic()
    termios.tcflow(terminal.program.slave, termios.TCOON)
    while not terminal.run(0.1):
        assert terminal.program.process.poll() is None
    columns = [int(column) - 1 for column in re.findall(rb";(\d+)H[ :]*O", terminal.output)]
    assert abs(columns[-1] - before) <= 3 + 25 * (time.monotonic() - resumed)


def test_a_stop_that_cannot_be_caught_resumes_paused(start):
    terminal = start()
    terminal.program.process.send_signal(signal.SIGSTOP)
    terminal.run(0.1)
    terminal.program.process.send_signal(signal.SIGCONT)
    terminal.wait_for("Paused")


def test_80x24_shows_all_but_the_bottom_wall(start):
    terminal = start("--step", size=(80, 24))
    terminal.wait_until(lambda: terminal.text.splitlines() == Game(1).render().splitlines()[:24])


@pytest.mark.parametrize("size", [(79, 40), (100, 23), (20, 3)])
def test_a_small_window_pauses_and_a_large_one_centres(start, size):
    terminal = start()
    terminal.resize(*size)
    terminal.wait_for("Need 80x24")
    assert terminal.run(0.2) == b""
    terminal.resize(100, 35)
    terminal.wait_for("Paused")
    assert terminal.text.splitlines()[5][9:13] == " +- "


def test_any_storm_of_resizes_recovers(start):
    terminal = start("--step")
    for size in [(1, 1), (200, 60), (80, 24), (3, 90), (81, 26), (500, 2)] * 3 + [(80, 25)]:
        terminal.resize(*size)
        terminal.run(0.003)
    terminal.wait_until(lambda: terminal.text == Game(1).render())


def test_no_step_is_taken_unseen(start):
    terminal = start("--step")
    terminal.resize(40, 10)
    terminal.wait_for("Need 80x24")
    terminal.type("aaa")
    terminal.run(0.3)
    terminal.resize(80, 25)
    terminal.wait_until(lambda: terminal.text == Game(1).render())


@pytest.mark.parametrize(
    ("environment", "has_colour"),
    [({}, True), ({"NO_COLOR": ""}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "vt100"}, False)],
)
def test_colour(start, environment, has_colour):
    assert bool(re.search(rb"\x1b\[[\d;]+m", start(**environment).output)) == has_colour


def test_a_keyboard_with_piped_output_gets_plain_frames(launch, shell):
    terminal = launch("sh", "-c", '"$@" --seed 1 | cat', "sh", *shell, size=(80, 60))
    terminal.wait_for("0 : 0")
    terminal.type("aq")
    assert terminal.wait_for_exit() == 0
    assert terminal.output.replace(b"\r", b"") == run([*shell, "--seed", "1"], "a").stdout
