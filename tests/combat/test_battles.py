import copy
import pickle
import random
from pathlib import Path

import numpy as np
import pytest
from combat_helpers import Loaded

from pypong import Fighter, LuckyFighter, battle
from pypong.combat import battles, solver
from pypong.combat.dice import roll_dice
from pypong.combat.encounters import encounter
from pypong.combat.examples import joe_and_alex
from pypong.combat.fighter import Blow
from pypong.combat.hits import resolve_hit
from pypong.combat.notation import parse_fighter
from pypong.commands.matchup import read_fighters


class Shielded(Fighter):
    def take_damage(self, damage):
        super().take_damage(max(0, damage - 1))


def test_the_dice_of_the_example_give_its_log():
    joe, alex = read_fighters([])
    dice = Loaded("6611114433116611661166661111116611666611111166")
    result = battle(joe, alex, dice)
    assert f"{result}\n" == Path(__file__).with_name("joe_and_alex.txt").read_text()
    assert (result.winner, joe.stamina, alex.stamina, alex.luck, dice.left) == (alex, 0, 3, 8, [])
    first, draw = result.rounds[:2]
    assert (first.totals, first.staminas) == ((28, 20), (12, 5))
    assert (first.hit.wound, first.hit.defence.lucky) == (1, True)
    assert (draw.totals, draw.hit) == ((24, 24), None)


@pytest.mark.parametrize(
    ("dice", "wound", "attack", "defence"),
    [
        ("3434", 3, "doubled", "partially resisted"),
        ("3444", 5, "doubled", "made worse"),
        ("4434", 0, "halved", "fully resisted"),
        ("4444", 2, "halved", "made worse"),
    ],
)
def test_the_attacker_tests_and_then_the_defender(dice, wound, attack, defence):
    attacker, defender = parse_fighter("9/9/7/aggressive"), parse_fighter("9/9/7/defensive")
    hit = resolve_hit(attacker, defender, Loaded(dice))
    assert (hit.wound, defender.stamina, attacker.luck, defender.luck) == (wound, 9 - wound, 6, 6)
    assert hit.lines[3::4] == (f"The damage is {attack}!", f"The damage is {defence}!")


def test_there_is_no_test_at_luck_0():
    hit = resolve_hit(parse_fighter("9/9/0/aggressive"), parse_fighter("9/9/0/defensive"), Loaded(""))
    assert (hit.wound, hit.lines) == (2, ())


def test_average_counts_from_the_start_of_each_battle():
    hero, foe = parse_fighter("9/13/12/average"), parse_fighter("9/9")
    with encounter(hero, foe):
        assert [resolve_hit(foe, hero, Loaded("11")).wound for _ in range(5)] == [2, 2, 2, 2, 1]
    with encounter(hero, foe):
        assert [resolve_hit(foe, hero, Loaded("11")).wound for _ in range(2)] == [2, 1]


def test_a_subclass_makes_its_own_decisions_and_damage():
    class Player(LuckyFighter):
        def make_damage(self):
            return 10

        def wants_luck_in_attack(self, defender):
            return self.lucky_chance == 21 / 36

    player, giant = Player("You", "Hero", 9, 9, 7), Shielded("Giant", "Giant", 9, 99)
    assert [resolve_hit(player, giant, Loaded("11")).wound for _ in range(2)] == [19, 9]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("other", ["9/9", "9/9/9", "9/9/9/average", "99/1", "1/99/99"])
def test_any_two_fighters_meet_in_either_order(order, other):
    fighters = [Shielded("Knight", "Human", 9, 9), parse_fighter(other)][::order]
    winner = battle(*fighters, random.Random(1)).winner
    assert [fighter for fighter in fighters if fighter.stamina] == [winner]


def test_optimal_fights_a_subclass_that_outgrows_the_plan():
    class Troll(Fighter):
        def make_damage(self):
            self.stamina += 3
            return 7

    hero = parse_fighter("6/60/12")
    result = battle(hero, Troll("Troll", "Troll", 12, 9), random.Random(1))
    assert (result.winner.name, hero.stamina) == ("Troll", 0)


def test_nobody_wins_if_both_fall():
    class Bomb(Fighter):
        def defend(self, attacker, damage, rng):
            attacker.take_damage(99)
            return Blow(99, ("Boom!",))

    result = battle(parse_fighter("99/9"), Bomb("Bomb", "Trap", 1, 9))
    assert result.winner is None
    assert str(result).endswith("nobody wins!")


def test_optimal_plans_once(monkeypatch):
    solved, solution = [], solver.Solution
    monkeypatch.setattr(solver, "Solution", lambda *profiles: solved.append(profiles) or solution(*profiles))
    result = battle(parse_fighter("9/150/12"), parse_fighter("9/150"), random.Random(1))
    assert len(result.rounds) > 100
    assert len(solved) == 1


def test_optimal_plays_average_past_the_limit():
    def log(strategy):
        fighters = parse_fighter(f"9/99/99/{strategy}"), parse_fighter(f"9/99/99/{strategy}")
        return str(battle(*fighters, random.Random(1)))

    assert log("optimal").replace("Optimal", "Average") == log("average")


@pytest.mark.parametrize(
    ("rng", "error", "message"),
    [
        (Loaded("661111" + "7"), ValueError, "rng.randint must be from 1 to 6, not 7"),
        (Loaded("661111"), IndexError, "pop"),
        (Loaded("661111" + "2211" * 50), RuntimeError, "neither Joe nor Alex fell in 50 rounds"),
        ("seed", TypeError, "rng must be"),
    ],
)
def test_a_battle_that_fails_wounds_nobody(monkeypatch, rng, error, message):
    monkeypatch.setattr(battles, "MAX_ROUNDS", 50)
    fighters = read_fighters([])
    with pytest.raises(error, match=message):
        battle(*fighters, rng)
    assert list(map(vars, fighters)) == list(map(vars, read_fighters([])))


def test_a_hit_that_fails_costs_no_luck():
    class Careless(Fighter):
        def defend(self, attacker, damage, rng):
            return damage

    hero = parse_fighter("9/9/9/aggressive")
    with pytest.raises(TypeError, match="must return a Blow"):
        resolve_hit(hero, Careless("Orc", "Orc", 9, 9))
    assert hero.luck == 9


def test_only_two_living_fighters_can_meet():
    joe, alex = read_fighters([])
    with pytest.raises(ValueError, match="Joe needs another fighter"):
        battle(joe, joe)
    with pytest.raises(TypeError, match="must be a Fighter"):
        battle(joe, "Alex")
    alex.take_damage(99)
    with pytest.raises(ValueError, match="Alex is dead"):
        battle(joe, alex)


@pytest.mark.parametrize(
    "wrong",
    [
        {"name": ""},
        {"kind": 3},
        {"skill": 0},
        {"skill": True},
        {"stamina": 1000},
        {"luck": 1.0},
        {"strategy": "x"},
    ],
)
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises((TypeError, ValueError), match=f"^{next(iter(wrong))} must"):
        LuckyFighter(**{"name": "A", "kind": "B", "skill": 1, "stamina": 1, "luck": 1} | wrong)


def test_roll_dice_adds_them_up():
    assert roll_dice(Loaded("136"), 3) == 10
    with pytest.raises(ValueError, match="count must be from 0 to 1000"):
        roll_dice(random.Random(), 10**12)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_fighters_and_results_copy_even_in_mid_battle(clone):
    hero, foe = parse_fighter("9/20/9"), parse_fighter("9/20/9")
    with encounter(hero, foe):
        resolve_hit(hero, foe, random.Random(1))
        twins = clone((hero, foe))
    result = battle(hero, foe, random.Random(2))
    assert str(battle(*twins, random.Random(2))) == str(result) == str(clone(result))


@pytest.mark.parametrize("rng", [np.random, np.random.RandomState(1)])
def test_dice_that_never_roll_a_six_are_refused(rng):
    with pytest.raises(TypeError, match="upper bound"):
        battle(*joe_and_alex(), rng=rng)


def test_the_steps_of_a_hit_check_their_arguments():
    lucky, plain = LuckyFighter("Bo", "Rogue", 9, 9, luck=9), Fighter("Al", "Guard", 9, 9)
    with pytest.raises(ValueError, match="damage must be"):
        lucky.defend(plain, -1, random)
    with pytest.raises(TypeError, match="damage must be"):
        lucky.wants_luck_in_defence(plain, "2")
    with pytest.raises(TypeError, match="must be a Fighter"):
        lucky.attack(None, random)
