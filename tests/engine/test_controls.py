"""Key timing to racket moves, on a simulated clock."""

import pytest

from pypong import Game
from pypong.engine import ffi, lib

TAP, PRESS, REPEAT, RELEASE = lib.PONG_TAP, lib.PONG_PRESS, lib.PONG_REPEAT, lib.PONG_RELEASE


def play(events, *, until=1000, glide=False, right="human", stall=range(0)):
    """Return the rackets at each millisecond, and the times of the ticks. An event is (time, key, action)."""
    game, controls = Game(1, right=right), ffi.new("pong_controls *", {"glide": glide})
    rackets, ticks = [], []
    for time in range(until):
        for _, key, action in (event for event in events if event[0] == time):
            lib.pong_controls_key(controls, game.cdata, (ord(key), action))
        if time not in stall and lib.pong_controls_wait(controls, time * 1000) == 0:
            moves = lib.pong_controls_tick(controls, game.cdata, time * 1000)
            game.step(moves.left, moves.right)
            ticks.append(time)
        rackets.append(game.rackets)
    return rackets, ticks


def taps(key, *times):
    return [(time, key, TAP) for time in times]


@pytest.mark.parametrize("time", range(100, 134, 3))
def test_a_tap_moves_one_row_at_once(time):
    rackets, _ = play(taps("a", time))
    assert rackets[time] == rackets[-1] == (11, 12)


@pytest.mark.parametrize("gap", [0, 130, 200])
def test_each_tap_is_one_row(gap):
    assert play(taps("m", 5, 5 + gap, 5 + 2 * gap))[0][-1] == (12, 15)


@pytest.mark.parametrize("gap", [40, 60, 90, 110])
def test_a_quick_double_tap_is_two_rows_whatever_the_other_player_does(gap):
    assert play(taps("a", 5, 5 + gap) + taps("k", 15 + gap))[0][-1] == (10, 11)


@pytest.mark.parametrize("gap", [5, 20, 33, 40, 85])
def test_a_repeating_key_moves_steadily_and_stops_soon(gap):
    to_the_top = taps("a", *range(0, 400, 30))
    repeats = range(600, 1050, gap)
    rackets = [left for left, _ in play(to_the_top + taps("z", *repeats), until=1500)[0]]
    assert rackets[1000] - rackets[800] == 6
    assert rackets[repeats[-1] + 140] == rackets[-1] < 22


def test_the_other_players_key_does_not_stop_a_held_racket():
    assert play(taps("a", 0, 40, 80, 120) + taps("m", 140))[0][-1] == (2, 13)


def test_a_racket_that_was_cut_off_obeys_its_next_key():
    rackets, _ = play(taps("a", 0, 40, 80) + taps("m", 100) + taps("z", 200))
    assert rackets[-1][0] == rackets[199][0] + 1


def test_the_other_players_key_does_not_prolong_a_tap():
    assert play(taps("a", 0) + taps("m", 10))[0][-1] == (11, 13)


def test_glide_goes_on_until_the_opposite_key():
    rackets, _ = play(taps("a", 0) + taps("z", 150, 500), glide=True, until=1500)
    assert (rackets[160][0], rackets[499][0], rackets[-1][0]) == (7, 7, 22)


def test_glide_needs_no_braking_at_a_wall():
    assert play(taps("a", 0) + taps("z", 500), glide=True)[0][500][0] == 3


def test_with_releases_both_rackets_move_while_their_keys_are_down():
    events = [
        (0, "a", PRESS),
        (100, "m", PRESS),
        (150, "m", REPEAT),
        (190, "a", RELEASE),
        (390, "m", RELEASE),
    ]
    assert play(events)[0][-1] == (12 - 6, 12 + 9)


def test_of_two_held_keys_the_later_wins_until_it_is_let_go():
    rackets, _ = play([(0, "a", PRESS), (90, "z", PRESS), (290, "z", RELEASE)])
    assert (rackets[85][0], rackets[285][0], rackets[-1][0]) == (9, 15, 2)


def test_the_briefest_press_moves_a_row():
    assert play([(5, "k", PRESS), (5, "k", RELEASE)])[0][-1] == (12, 11)


def test_a_lone_human_has_both_pairs():
    assert play(taps("k", 0) + taps("a", 200), right="hard")[0][-1][0] == 10


def test_no_way_of_typing_speeds_the_game_up():
    _, ticks = play([(time, "az"[time % 2], TAP) for time in range(1000)])
    assert 60 <= len(ticks) <= 61


def test_a_stall_is_not_made_up():
    _, ticks = play([], stall=range(100, 600))
    assert [time for time in ticks if 600 <= time < 640] == [600, 617, 634]
