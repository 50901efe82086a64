import copy
import math
import random
import signal
import subprocess
import sys
import time
from fractions import Fraction
from itertools import product

import pytest
from combat_helpers import Oracle
from hypothesis import given, settings
from hypothesis import strategies as st

from pypong import Fighter, LuckyFighter, battle, odds
from pypong.combat.notation import parse_fighter
from pypong.combat.strategies import STRATEGIES

stats = st.just("A"), st.just("B"), st.integers(5, 16), st.integers(1, 7)
optimal_fighters = st.builds(LuckyFighter, *stats, st.integers(1, 13))
fighters = st.builds(Fighter, *stats) | st.builds(
    LuckyFighter, *stats, st.integers(0, 13), st.sampled_from(STRATEGIES)
)
repeatable = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def ask(first, second, **options):
    return odds(parse_fighter(first), parse_fighter(second), **options)


# Iain Johnston, "Optimal strategies in the Fighting Fantasy gaming system" (2022).
@pytest.mark.parametrize(
    ("hero", "opponent", "without_luck", "optimal"),
    [
        ("10/20/12", "12/24", 0.002866432, 0.1094217),
        ("12/24/12", "12/24", 0.5, 0.8609717),
        ("7/14/7", "7/14", 0.5, 0.5854472),
        ("9/24/12", "12/12", 0.05870928, 0.4644291),
        ("12/2/12", "10/23", 0.02496635, 0.2618680),
    ],
)
def test_published_figures_to_their_last_digit(hero, opponent, without_luck, optimal):
    assert float(f"{ask(hero.rpartition('/')[0], opponent):.7g}") == without_luck
    assert float(f"{ask(hero, opponent):.7g}") == optimal


@pytest.mark.parametrize(("one", "other"), list(product(STRATEGIES, repeat=2)))
def test_every_pair_of_strategies_matches_the_oracle(one, other):
    first, second = parse_fighter(f"9/7/8/{one}"), parse_fighter(f"10/6/7/{other}")
    oracle = Oracle(first, second)
    assert odds(first, second, exact=True) == oracle.value(oracle.start)


@repeatable
@given(fighters, fighters)
def test_any_small_battle_matches_the_oracle(first, second):
    oracle, before = Oracle(first, second), copy.deepcopy([vars(first), vars(second)])
    expected = oracle.value(oracle.start)
    assert odds(first, second, exact=True) == expected == 1 - odds(second, first, exact=True)
    assert math.isclose(odds(first, second), expected, rel_tol=1e-13)
    assert [vars(first), vars(second)] == before


@repeatable
@given(optimal_fighters, fighters)
def test_optimal_tests_just_when_the_oracle_gains(hero, foe):
    oracle = Oracle(hero, foe)
    untested, tested = oracle.attack_options(oracle.start, 0)
    assert hero.wants_luck_in_attack(foe) == (tested > untested)
    for damage in (1, 2, 4):
        untested, tested = oracle.defence_options(oracle.start, 0, damage)
        assert hero.wants_luck_in_defence(foe, damage) == (tested > untested)


def test_a_nearly_certain_winner_still_sees_a_gain():
    hero, goblin = parse_fighter("12/24/12"), parse_fighter("5/4")
    oracle = Oracle(hero, goblin)
    untested, tested = oracle.attack_options(oracle.start, 0)
    assert 0 < tested - untested < 1e-16
    assert hero.wants_luck_in_attack(goblin)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("8/7/10", "9/8"),
        ("9/6/9", "9/7/8"),
        ("9/8/9/average", "9/6/10"),
        ("9/5/8/aggressive", "9/5/9/defensive"),
    ],
)
def test_seeded_battles_agree(first, second):
    rng, count, chance = random.Random(1), 1200, ask(first, second)
    hero, foe = parse_fighter(first, "Hero"), parse_fighter(second, "Foe")
    wins = sum(battle(copy.copy(hero), copy.copy(foe), rng).winner.name == "Hero" for _ in range(count))
    assert abs(wins / count - chance) < 3 * math.sqrt(chance * (1 - chance) / count)


@pytest.mark.parametrize("luck", ["", "/12"])
def test_a_skill_gap_of_ten_settles_it_and_nine_does_not(luck):
    assert (ask(f"1/99{luck}", "11/1"), ask("11/1", f"1/99{luck}")) == (0, 1)
    assert ask(f"1/2{luck}", "10/60") > 0


def test_a_tiny_chance_keeps_its_digits():
    exact = ask("3/30/5", "12/90", exact=True)
    assert exact < 1e-80
    assert math.isclose(ask("3/30/5", "12/90"), exact, rel_tol=1e-12)


def test_large_even_battles_are_even():
    assert ask("9/999", "9/999", exact=True) == Fraction(1, 2)
    assert ask("9/24/18", "9/24/18") == pytest.approx(0.5, abs=1e-14)
    assert ask("9/240/2", "9/240/2") == pytest.approx(0.5, abs=1e-14)


@pytest.mark.parametrize(
    ("hero", "exact", "message"),
    [("9/999/25", False, "at most 25,000,000"), ("9/999/1", True, "exactly.*at most 1,000,000")],
)
def test_a_question_past_the_limit_is_refused(hero, exact, message):
    with pytest.raises(ValueError, match=message):
        ask(hero, "9/999", exact=exact)


def test_wrong_arguments_are_named():
    with pytest.raises(TypeError, match="exact must be True or False"):
        ask("9/9", "9/9", exact="no")
    hero = parse_fighter("9/9/9")
    hero.luck = -1
    with pytest.raises(ValueError, match="luck must be from 0 to 99"):
        odds(hero, parse_fighter("9/9"))


@pytest.mark.parametrize("rule", ["take_damage", "make_damage", "wants_luck_in_attack", "_test_luck"])
def test_changed_rules_are_refused(rule):
    subclassed = type("Odd", (LuckyFighter,), {rule: lambda *_: 1})("A", "B", 9, 9, 9)
    patched = parse_fighter("9/9/9")
    setattr(patched, rule, lambda *_: 1)
    for fighter in (subclassed, patched):
        with pytest.raises(TypeError, match=f"overrides {rule}"):
            odds(parse_fighter("9/9"), fighter)


def test_a_subclass_that_keeps_the_rules_is_answered():
    class Goblin(Fighter):
        def __init__(self):
            super().__init__("Goblin", "Goblin", 5, 6)

        def taunt(self):
            return "Ha!"

    assert odds(Goblin(), Goblin()) == 0.5


def test_numpy_loads_only_for_the_solver():
    code = """if True:
        import sys
        from pypong import Fighter, LuckyFighter, battle, odds
        odds(Fighter("A", "B", 9, 9), Fighter("A", "B", 9, 9))
        battle(Fighter("A", "B", 9, 9), LuckyFighter("A", "B", 9, 9, 9, "average"))
        sys.exit("numpy" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_ctrl_c_stops_the_largest_question():
    code = """if True:
        import numpy, signal
        from pypong import LuckyFighter, odds
        signal.signal(signal.SIGINT, signal.default_int_handler)
        print(flush=True)
        odds(LuckyFighter("A", "B", 9, 240, 19), LuckyFighter("A", "B", 9, 240, 19))"""
    with subprocess.Popen(
        [sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.readline()
        time.sleep(0.2)
        child.send_signal(signal.SIGINT)
        assert b"KeyboardInterrupt" in child.communicate(timeout=1)[1]
