"""The speed of `odds` and `battle`, beside icepool's answers to the same questions."""

import math
import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from fractions import Fraction
from functools import partial
from timeit import timeit
from typing import Any

import icepool

from benchmarks.measure import Row, figure, seconds_each
from pypong import battle, odds
from pypong.combat.lucky_fighter import profile
from pypong.combat.notation import parse_fighter
from pypong.combat.plans import remembered_solution

type Matchup = tuple[str, str]
type State = tuple[int, int, int]  # The hero's stamina, the opponent's stamina, the hero's luck.

WON: State = (1, 0, 0)
LOST: State = (0, 1, 0)


def rows() -> Iterator[Row]:
    """Time each question from scratch: neither `odds` nor icepool's `map` remembers an answer."""
    plain, defensive = ("10/20", "12/24"), ("10/20/12/defensive", "12/24")
    optimal, even = ("12/24/12", "12/24"), ("12/24", "12/24")
    yield _speedup("odds, no luck / icepool", plain, plain, at_least=50)
    yield _speedup("odds, defensive / icepool", defensive, defensive, at_least=50)
    yield _speedup(
        "odds, optimal / icepool, no luck, to absorption", optimal, even, at_least=10, bounded=False
    )
    yield _speedup("odds, optimal / icepool, no luck, bounded", optimal, even)
    yield _time("odds 12/240/12 12/240", _question("12/240/12", "12/240"), at_most=500)
    yield _time("odds 12/24/18 12/24/18", _question("12/24/18", "12/24/18"), at_most=500)
    yield _time("odds refuses 12/999/99 12/999/99", partial(_refusal, "12/999/99", "12/999/99"), at_most=1)
    yield _time("odds 7/2/7 7/2", _question("7/2/7", "7/2"))
    yield _time("odds 10/999 12/999", _question("10/999", "12/999"))
    yield _time("odds 12/24/12 12/24, exact", partial(_question(*optimal), exact=True))
    yield Row("odds 12/999/24 12/999, at the limit", timeit(_question("12/999/24", "12/999"), number=1), "s")
    yield _time("battle 16/12 18/6/11/defensive", _fight("16/12", "18/6/11/defensive"))
    yield _time("battle 12/24/12 12/24, with its planning", _fight(*optimal))
    yield _time("battle 12/999 12/999", _fight("12/999", "12/999"))


def icepool_odds(skill: int, foe_skill: int, start: State, *, bounded: bool) -> Fraction:
    """Return the chance of a hero who tests luck whenever hit, from a Markov chain in icepool.

    Bounding the number of steps is much faster than `repeat="inf"`, and as exact.
    """
    two_dice = 2 @ icepool.d6
    hero_hits = (two_dice + skill - two_dice - foe_skill).reroll([0], depth="inf") > 0

    def settled(stamina: int, foe_stamina: int, luck: int) -> State:
        return LOST if stamina <= 0 else WON if foe_stamina <= 0 else (stamina, foe_stamina, luck)

    def step(state: State, hits: bool) -> Any:
        stamina, foe_stamina, luck = state
        if state in (WON, LOST):
            return state
        if hits:
            return settled(stamina, foe_stamina - 2, luck)
        if not luck:
            return settled(stamina - 2, foe_stamina, luck)
        return lucky[luck].if_else(*(settled(stamina - wound, foe_stamina, luck - 1) for wound in (1, 3)))

    lucky = {luck: two_dice <= luck for luck in range(1, start[2] + 1)}
    end = icepool.map(step, start, hero_hits, star=False, repeat=sum(start) // 2 + 1 if bounded else "inf")
    return Fraction(end.probability(WON))


def _speedup(
    name: str,
    our_fighters: Matchup,
    its_fighters: Matchup,
    at_least: float = -math.inf,
    *,
    bounded: bool = True,
) -> Row:
    hero, foe = (profile(parse_fighter(text)) for text in its_fighters)
    start = (hero.stamina, foe.stamina, hero.luck)
    theirs = partial(icepool_odds, hero.skill, foe.skill, start, bounded=bounded)
    if theirs() != _question(*its_fighters)(exact=True):
        raise RuntimeError(f"icepool and odds disagree on {its_fighters}")
    our_time, its_time = seconds_each(_question(*our_fighters), theirs)
    detail = f"{figure(our_time * 1e3)} ms against {figure(its_time * 1e3)} ms"
    return Row(name, its_time / our_time, "times", at_least=at_least, detail=detail)


def _time(name: str, call: Callable[[], object], at_most: float = math.inf) -> Row:
    return Row(name, seconds_each(call)[0] * 1e3, "ms", at_most=at_most)


def _question(first: str, second: str) -> Callable[..., object]:
    return partial(odds, parse_fighter(first), parse_fighter(second))


def _refusal(first: str, second: str) -> None:
    question = _question(first, second)
    with suppress(ValueError):
        question()
        raise RuntimeError(f"odds did not refuse {first} against {second}")


def _fight(first: str, second: str) -> Callable[[], object]:
    fighters = parse_fighter(first), parse_fighter(second)

    def fight() -> object:
        remembered_solution.cache_clear()
        return battle(copy(fighters[0]), copy(fighters[1]), random.Random(1))

    return fight
