"""Game: the rules as a caller sees them."""

import copy
import pickle
import re
import sys
from decimal import Decimal
from itertools import pairwise

import numpy as np
import pytest
from helpers import PLAYERS, cells, rackets, run
from hypothesis import given
from hypothesis import strategies as st

from pypong import Game, Move

seeds = st.integers(0, 2**32 - 1)
players = st.sampled_from(PLAYERS)
holds = st.lists(st.tuples(st.sampled_from(Move), st.sampled_from(Move), st.integers(1, 60)), max_size=30)


def ticks_of(game, held_moves):
    for left, right, ticks in held_moves:
        for _ in range(ticks):
            yield game.step(left, right)


def play_out(game):
    while not game.winner:
        game.step()
    return game


@given(seeds, players, players, holds)
def test_every_frame_shows_the_game_whole(seed, left, right, held_moves):
    game = Game(seed, 3, left, right)
    for _ in ticks_of(game, held_moves):
        frame = game.render()
        assert re.fullmatch(r"([ -~]{80}\n){24}[ -~]{80}", frame)
        assert cells(frame, "O") == [game.ball]
        assert rackets(frame) == game.rackets
        assert " {} : {} ".format(*game.score) in frame[:80]


@given(seeds, holds)
def test_each_side_sees_the_mirror_of_the_other(seed, held_moves):
    game = Game(seed, 2, right="easy")
    for _ in ticks_of(game, held_moves):
        left, right = game.observe("left"), game.observe("right")
        assert np.abs(left).max() <= 1
        assert list(right) == list(left[[0, 1, 2, 3, 5, 4, 7, 6]] * [-1, 1, -1, 1, 1, 1, 1, 1])
        assert left[4] == (game.rackets[0] - 12) * 11 / 128
        assert abs(left[0] * 128 / 3 + 39.5 - game.ball[0]) <= 0.5


def test_a_racket_moves_at_once_and_then_30_rows_a_second():
    game = Game(1)
    rows = [game.step(Move.UP, Move.DOWN) or game.rackets for _ in range(22)]
    assert rows[:4] == [(11, 13), (11, 13), (10, 14), (10, 14)]
    assert rows[-1] == (2, 22)


def test_the_serve_waits_a_second_and_then_flies_25_columns_a_second():
    game = Game(1)
    columns = [game.step() or game.ball[0] for _ in range(120)]
    assert len(set(columns[:60])) == 1
    assert abs(columns[-1] - columns[0]) == 25


@given(seeds)
def test_the_serve_goes_to_the_loser_and_rackets_stay(seed):
    game = Game(seed)
    list(ticks_of(game, [(Move.UP, Move.DOWN, 6)]))
    while not (point := game.step()):
        pass
    assert game.rackets == (9, 15)
    assert game.ball in [(39, 12), (40, 12)]
    assert game.score == ((1, 0) if point == 1 else (0, 1))
    assert np.sign(game.observe("left")[2]) == point


def test_each_hit_speeds_the_ball_up_and_its_place_sets_the_angle():
    slopes = {-1: [], 0: [], 1: []}
    for seed in range(20):
        game = Game(seed, 1, "hard", "hard")
        speeds = [game.observe("left")[2]]
        while not game.step():
            speed, slant = game.observe("left")[2:4]
            if speed != speeds[-1]:
                speeds.append(speed)
                if len(speeds) < 6:  # Later, the slant reaches its limit.
                    slopes[game.ball[1] - game.rackets[int(speed < 0)]].append(slant / abs(speed))
        assert all(a * b < 0 and abs(b) > abs(a) for a, b in pairwise(speeds[:14]))
    assert max(slopes[-1]) < 0 < min(slopes[1])
    assert np.abs(slopes[0]).mean() < np.abs(slopes[-1] + slopes[1]).min()
    assert 0 not in slopes[0]


def test_a_bot_ignores_its_move():
    pushed, alone = Game(5, left="easy", right="hard"), Game(5, left="easy", right="hard")
    for _ in range(2000):
        assert pushed.step(Move.UP, Move.DOWN) == alone.step()
    assert pushed.render() == alone.render()


def test_a_finished_game_stays_as_it_is():
    game = play_out(Game(2, right="hard"))
    before = pickle.dumps(game)
    assert (game.winner, game.score[1]) == ("right", 21)
    assert not any(ticks_of(game, [(Move.UP, Move.DOWN, 500)]))
    assert pickle.dumps(game) == before


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_goes_on_identically_and_independently(clone):
    game = Game(3, 5, "normal", "normal")
    list(ticks_of(game, [(0, 0, 700)]))
    twin, frame = clone(game), game.render()
    play_out(twin)
    assert game.render() == frame
    assert pickle.dumps(play_out(game)) == pickle.dumps(twin)


@given(st.integers(0, 51), st.integers(0, 255))
def test_a_damaged_pickle_is_refused_or_plays_safely(place, byte):
    version, record = Game(1, 2, "easy", "hard").__getstate__()["cdata"]
    game = Game()
    try:
        game.__setstate__({"cdata": (version, record[:place] + bytes([byte]) + record[place + 1 :])})
    except ValueError as error:
        assert "damaged" in str(error)
    else:
        assert len(cells(play_out(game).render(), "O")) == 1


def test_a_pickle_of_a_later_version_says_so():
    with pytest.raises(ValueError, match="version 1, not 2"):
        Game().__setstate__({"cdata": (2, b"")})


@pytest.mark.parametrize("move", [3, -1, 2**32, 2**70, 1.0, np.float32(1.5), Decimal(1), "1", None, [1]])
def test_a_bad_move_is_named_and_changes_nothing(move):
    game = Game(1)
    before = pickle.dumps(game)
    with pytest.raises((ValueError, TypeError), match="right must be"):
        game.step(Move.UP, move)
    assert pickle.dumps(game) == before


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        *[("seed", value, ValueError) for value in (-1, 2**32)],
        *[("seed", value, TypeError) for value in (1.0, "1", True)],
        *[("points", value, ValueError) for value in (0, 100, 10**30)],
        ("left", "expert", ValueError),
        ("right", None, TypeError),
    ],
)
def test_a_bad_argument_is_named(name, value, error):
    with pytest.raises(error, match=f"{name} must be"):
        Game(**{name: value})


def test_names_take_any_case_and_spacing():
    assert Game(1, left=" HARD ").render() == Game(1, left="hard").render()
    assert list(Game(1).observe("Right")) == list(Game(1).observe("right"))


def test_unseeded_games_differ():
    assert len({pickle.dumps(Game()) for _ in range(10)}) == 10


def test_the_way_to_the_first_frame_loads_nothing_heavy():
    code = "import sys, pypong, pypong.commands.play; pypong.Game().render(); print(*sys.modules)"
    loaded = set(run([sys.executable, "-c", code]).stdout.decode().split())
    assert "_pypong" in loaded
    assert not loaded & {"numpy", "gymnasium", "argparse", "dataclasses"}
