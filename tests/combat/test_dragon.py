import copy
import pickle
import random

import numpy as np
import pytest

from pypong import Dragon
from pypong.commands.dragon import VARIANTS, scenario


@pytest.mark.parametrize("variant", VARIANTS)
def test_scenario_reports_the_death_once_on_every_seed(variant):
    golds, healths = set(), set()
    for seed in range(1500):
        lines = list(scenario(VARIANTS[variant], random.Random(seed)))
        assert lines.count("Dragon Wawelski is dead") == 1
        assert lines[-3::2] == ["Dragon Wawelski is dead", "Last position: x=20, y=40"]
        golds.add(int(lines[-2].removeprefix("Gold dropped: ")))
        healths.add(int(lines[0].split()[-2]))
    assert golds == set(range(1, 101))
    assert healths == set(range(50, {"en": 101, "pl": 121}[variant]))


def test_health_and_damage_cover_their_ranges():
    rng = random.Random(1)
    dragons = [Dragon("Smok", rng=rng) for _ in range(1000)]
    assert {dragon.health for dragon in dragons} == set(range(50, 101))
    assert {dragon.make_damage() for dragon in dragons} == set(range(5, 21))


def test_position_is_not_clamped():
    dragon = Dragon("Smok", x=np.int64(1), y=-2)
    dragon.move(left=10, right=1, up=5, down=2)
    assert dragon.position == (-8, -5)


def test_a_dead_dragon_does_nothing_more():
    dragon = Dragon("Smok", x=1, y=2, health=5)
    gold = dragon.gold
    dragon.take_damage(75)
    dragon.take_damage(1)
    dragon.move(left=1)
    dragon.set_position(x=9, y=9)
    assert (dragon.health, dragon.is_dead, dragon.make_damage()) == (0, True, 0)
    assert dragon.death_lines() == ("Dragon Smok is dead", f"Gold dropped: {gold}", "Last position: x=1, y=2")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: Dragon(" "), "name must not be empty"),
        (lambda _: Dragon(None), "name must be a string"),
        (lambda _: Dragon("Smok", health=0), "health must be 1 or more"),
        (lambda _: Dragon("Smok", rng=1), "rng must be .* not 1"),
        (lambda _: Dragon("Smok", rng=random.Random), "rng must be"),
        (lambda dragon: dragon.take_damage(-1), "damage must be 0 or more"),
        (lambda dragon: dragon.take_damage(1.5), "damage must be a whole number"),
        (lambda dragon: dragon.move(right=1, up=-1), "up must be 0 or more"),
        (lambda dragon: dragon.set_position(3, 0.5), "x and y must be whole numbers"),
        (lambda dragon: dragon.set_position(True, 0), "not True and 0"),
        (lambda dragon: dragon.death_lines(), "still alive"),
    ],
)
def test_a_bad_call_is_named_and_changes_nothing(call, message):
    dragon = Dragon("Smok", health=50)
    with pytest.raises((TypeError, ValueError), match=message):
        call(dragon)
    assert repr(dragon) == "Dragon('Smok', x=0, y=0, health=50)"


def test_a_name_loses_its_control_characters():
    assert Dragon("Smok\x1b[2J\nWawelski").name == "Smok?[2J Wawelski"


def test_copies_roll_as_the_original_does():
    dragon = Dragon("Smok")
    dragons = [dragon, copy.deepcopy(dragon), pickle.loads(pickle.dumps(dragon))]
    assert len({(repr(each), each.gold, *(each.make_damage() for _ in range(9))) for each in dragons}) == 1
