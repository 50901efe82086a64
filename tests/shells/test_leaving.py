"""Every way out of both shells, and of the quest, leaves the terminal as it was found."""

import os
import shlex
import signal
import termios
import time

import pytest
from helpers import PYPONG, SHELLS, assert_restored, rackets

KITTY = 31
GAMES = {name: [*command, "--left", "human"] for name, command in SHELLS.items()} | {
    "quest": [*PYPONG, "quest"]
}


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.mark.parametrize(
    ("keys", "status"),
    [
        ("q", 0),
        ("Й", 0),
        ("\x1b[113u", 0),
        ("\x03", -signal.SIGINT),
        ("\x1b[1089::99;5u", -signal.SIGINT),
        ("\x1c", -signal.SIGQUIT),
        ("\x1b[92;5u", -signal.SIGQUIT),
    ],
)
def test_leaving_by_key(launch, game, keys, status):
    terminal = launch(*game, key_flags=KITTY)
    terminal.wait_for("Q quit")
    terminal.type(keys)
    assert terminal.wait_for_exit() == status
    assert_restored(terminal)
    assert terminal.text.strip() == ""


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT, signal.SIGINT])
def test_leaving_by_signal(launch, game, number):
    terminal = launch(*game, key_flags=KITTY)
    terminal.wait_for("Q quit")
    terminal.program.process.send_signal(number)
    assert terminal.wait_for_exit() == -number
    assert_restored(terminal)


@pytest.mark.parametrize("seconds", [0, 0.001, 0.002, 0.02, 0.03, 0.04, 0.06])
def test_signals_at_any_moment_of_starting_and_leaving(launch, shell, seconds):
    terminal = launch(*shell, key_flags=KITTY)
    time.sleep(seconds)
    for _ in range(5):
        terminal.program.process.terminate()
        terminal.run(0.001)
    assert terminal.wait_for_exit() == -signal.SIGTERM
    assert_restored(terminal)


@pytest.mark.parametrize("screen", ["menu", "small"])
def test_q_works_on_every_screen(launch, shell, screen):
    terminal = launch(*shell, size=(80, 25) if screen == "menu" else (30, 5))
    terminal.wait_for("Two players" if screen == "menu" else "Need 80x24")
    terminal.type("q")
    assert terminal.wait_for_exit() == 0
    assert_restored(terminal)


def test_over_a_slow_link_no_release_or_answer_reaches_the_prompt(launch, game):
    terminal = launch(*game, key_flags=KITTY)
    terminal.delay = 0.6
    terminal.wait_for("Q quit")
    terminal.type("\x1b[113u")
    terminal.run(0.4)
    terminal.type("\x1b[113;1:3u")
    assert terminal.wait_for_exit() == 0
    assert_restored(terminal)


def test_a_terminal_that_answers_nothing_delays_no_start_and_blocks_no_exit(launch, shell):
    terminal = launch(*shell)
    terminal.is_mute = True
    terminal.wait_for("Two players")
    terminal.type("q")
    assert terminal.wait_for_exit() == 0
    assert_restored(terminal)


def test_a_win_stays_visible_and_late_keys_are_dropped(launch, shell):
    terminal = launch(*shell, "--step", "--points", "1", "--seed", "1")
    terminal.wait_for("0 : 0")
    terminal.type(" " * 45)
    terminal.wait_for("Congratulations")
    last_key, end = time.monotonic(), time.monotonic() + 0.5
    while time.monotonic() < min(end, last_key + 0.2):  # If this test itself stalls, that is a quiet.
        terminal.type("k")
        last_key = time.monotonic()
        terminal.run(0.025)
    assert terminal.wait_for_exit() == 0
    assert_restored(terminal)
    assert terminal.text.strip() == "Congratulations, left player! Final score 1 : 0"


def test_a_key_held_for_ever_does_not_keep_a_won_game_open(launch, shell):
    terminal = launch(*shell, "--step", "--points", "1")
    terminal.wait_for("0 : 0")
    terminal.wait_until(lambda: terminal.type(" ") or terminal.program.process.poll() is not None)
    assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("start", ["exec", 'trap "" HUP;'], ids=["signalled", "not signalled"])
def test_a_vanished_terminal_ends_the_game(launch, game, start, tmp_path):
    terminal = launch("sh", "-c", f'{start} "$@" 2>{tmp_path}/errors; exit', "sh", *game)
    terminal.wait_for("Q quit")
    terminal.program.hang_up()
    assert terminal.program.process.wait(20) in (0, 1, -signal.SIGHUP, 128 + signal.SIGHUP)
    assert "Traceback" not in (tmp_path / "errors").read_text()


def test_a_signal_ends_a_game_whose_output_is_stuck(launch, shell):
    terminal = launch(*shell, "--left", "hard")
    terminal.wait_until(lambda: rackets(terminal.text) and "[]" not in terminal.text)
    termios.tcflow(terminal.program.slave, termios.TCOOFF)
    time.sleep(0.3)
    terminal.program.process.terminate()
    assert terminal.program.process.wait(20) == -signal.SIGTERM
    assert termios.tcgetattr(terminal.program.slave) == terminal.program.found_modes


@pytest.mark.parametrize("stop", ["\x1a", "\x1b[122;5u", signal.SIGTSTP])
def test_ctrl_z_and_fg(launch, shell, stop):
    terminal = launch("bash", "--norc", "--noediting", key_flags=KITTY, PS1="ready>", HISTFILE=os.devnull)
    terminal.type(shlex.join([*shell, "--left", "human"]) + "\n")
    terminal.wait_for("Q quit")
    if stop == signal.SIGTSTP:
        os.killpg(os.tcgetpgrp(terminal.program.master), stop)
    else:
        terminal.type(stop)
    terminal.wait_until(lambda: "Stopped" in terminal.text and terminal.text.strip().endswith("ready>"))
    assert_restored(terminal)

    terminal.type("bg; sleep 0.2; fg; echo status $?\n")
    terminal.wait_for("Paused")
    terminal.type("\x1b[112u\x1b[97u")
    terminal.wait_until(lambda: rackets(terminal.text) == (2, 12))
    terminal.type("q")
    terminal.wait_for("status 0")
    assert_restored(terminal)
