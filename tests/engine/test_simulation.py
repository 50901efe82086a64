"""simulate, its command, and the bots that it measures."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, product

import pytest
from helpers import PLAYERS, PYPONG, run
from hypothesis import given
from hypothesis import strategies as st

from pypong import Game, simulate


def one_by_one(left, right, matches, seed, points):
    wins, ticks = {"left": 0, "right": 0}, 0
    for match in range(matches):
        game = Game((seed + match) % 2**32, points, left, right)
        while not game.winner:
            game.step()
            ticks += 1
        wins[game.winner] += 1
    return (wins["left"], wins["right"]), ticks


@pytest.mark.parametrize("workers", [1, 2, 10**6])
@pytest.mark.parametrize(("matches", "seed"), [(0, 0), (1, 7), (200, 2**32 - 100)])
def test_each_match_is_the_game_of_its_seed(workers, matches, seed):
    result = simulate("normal", "easy", matches, seed, points=2, workers=workers)
    assert (result.wins, result.ticks) == one_by_one("normal", "easy", matches, seed, 2)


@given(st.integers(0, 2**32 - 1), st.integers(0, 300), st.integers(0, 300))
def test_totals_add_up(seed, first, second):
    parts = simulate("easy", "easy", first, seed, 1) + simulate(
        "easy", "easy", second, (seed + first) % 2**32, 1
    )
    assert simulate("easy", "easy", first + second, seed, 1) == parts
    assert parts.rallies == first + second


@pytest.mark.parametrize(("left", "right"), list(product(PLAYERS, repeat=2)))
def test_every_pairing_finishes_in_minutes(left, right):
    result = simulate(left, right, 1000)
    assert sum(result.wins) == 1000
    assert result.ticks / 1000 / 60 / 60 < 11
    assert result.longest_rally < 60


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(PLAYERS)))
def test_each_bot_beats_the_one_below(weaker, stronger):
    assert simulate(stronger, weaker, 1000).wins[0] >= 900
    assert simulate(weaker, stronger, 1000).wins[1] >= 900


@pytest.mark.parametrize("player", PLAYERS)
def test_neither_side_has_an_advantage(player):
    assert 0.48 <= simulate(player, player, 20_000).wins[0] / 20_000 <= 0.52


def test_separate_games_step_safely_on_separate_threads():
    arguments = [("hard", "easy", 3, seed, 5) for seed in range(8)]
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(one_by_one, *zip(*arguments, strict=True)))
    assert results == [one_by_one(*each) for each in arguments]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("matches", -1),
        ("matches", 1e4),
        ("matches", 2**32 + 1),
        ("workers", 0),
        ("progress", 3),
        ("seed", -1),
    ],
)
def test_a_bad_argument_is_named(name, value):
    with pytest.raises((ValueError, TypeError), match=f"{name} must be"):
        simulate("easy", "easy", **{name: value})


def test_the_command_prints_what_simulate_gives():
    text = run([*PYPONG, "simulate", "Easy", "easy", "--matches", "300", "--seed", "4"]).stdout.decode()
    result = simulate("easy", "easy", 300, 4)
    assert f"left (easy)     wins {result.wins[0]} " in text
    assert f"{result.longest_rally} at most" in text
    assert "ticks a second" in text


@pytest.mark.parametrize(
    ("arguments", "culprit"),
    [
        ("easy", "right"),
        ("easy best", "'best'"),
        ("easy easy --matches 0", "matches"),
        ("easy easy --points x", "'x'"),
    ],
)
def test_the_command_refuses_in_one_line(arguments, culprit):
    result = run([*PYPONG, "simulate", *arguments.split()])
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)
    assert culprit in result.stderr.decode()


def test_the_command_shows_progress_and_ctrl_c_ends_it(launch):
    terminal = launch(*PYPONG, "simulate", "hard", "hard", "--matches", "4000000000", "--workers", "1")
    terminal.wait_for("of 4,000,000,000 matches")
    terminal.type("\x03")
    assert terminal.wait_for_exit() == -signal.SIGINT
    assert "Traceback" not in terminal.text


def test_ctrl_c_stops_the_function(launch):
    terminal = launch(
        sys.executable, "-c", "import pypong; pypong.simulate('hard', 'hard', 2**32, progress=print)"
    )
    terminal.wait_for("Totals")
    terminal.type("\x03")
    assert terminal.wait_for_exit() == -signal.SIGINT
    assert "KeyboardInterrupt" in terminal.text
