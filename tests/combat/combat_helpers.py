"""Loaded dice, and a brute-force oracle that shares no code with the package."""

from fractions import Fraction
from functools import cache
from itertools import product


class Loaded:
    """An rng that rolls the given digits."""

    def __init__(self, digits):
        self.left = [int(digit) for digit in digits]

    def randint(self, lowest, highest):
        assert (lowest, highest) == (1, 6)
        return self.left.pop(0)


TOTALS = [one + other for one, other in product(range(1, 7), repeat=2)]


class Oracle:
    """Walks the whole game tree. A state is ((stamina, luck), (stamina, luck)); values are fighter 0's."""

    def __init__(self, *fighters):
        self.fighters = fighters
        self.start = tuple((fighter.stamina, getattr(fighter, "luck", 0)) for fighter in fighters)
        gaps = [
            one + fighters[0].skill - other - fighters[1].skill for one, other in product(TOTALS, repeat=2)
        ]
        self.first_hits = Fraction(sum(gap > 0 for gap in gaps), sum(gap != 0 for gap in gaps))
        self.value = cache(self.value)

    def value(self, state):
        if state[0][0] <= 0 or state[1][0] <= 0:
            return Fraction(state[0][0] > 0)
        return self.first_hits * self.attack(state, 0) + (1 - self.first_hits) * self.attack(state, 1)

    def attack(self, state, who):
        if not state[who][1]:
            return self.defend(state, 1 - who, 2)
        untested, tested = self.attack_options(state, who)
        return self.choose(who, untested, tested, self.fighters[who].strategy == "aggressive")

    def attack_options(self, state, who):
        lucky, paid = self.test(state, who)
        tested = lucky * self.defend(paid, 1 - who, 4) + (1 - lucky) * self.defend(paid, 1 - who, 1)
        return self.defend(state, 1 - who, 2), tested

    def defend(self, state, who, damage):
        if not state[who][1]:
            return self.wound(state, who, damage)
        stamina, fighter = state[who][0], self.fighters[who]
        habits = {"aggressive": stamina <= 2, "defensive": True, "average": 2 * stamina <= fighter.stamina}
        return self.choose(who, *self.defence_options(state, who, damage), habits.get(fighter.strategy))

    def defence_options(self, state, who, damage):
        lucky, paid = self.test(state, who)
        tested = lucky * self.wound(paid, who, damage - 1) + (1 - lucky) * self.wound(paid, who, damage + 1)
        return self.wound(state, who, damage), tested

    def choose(self, who, untested, tested, habit):
        if self.fighters[who].strategy == "optimal":
            return (max, min)[who](untested, tested)
        return tested if habit else untested

    def test(self, state, who):
        return Fraction(sum(total <= state[who][1] for total in TOTALS), 36), less(state, who, 0, 1)

    def wound(self, state, who, damage):
        return self.value(less(state, who, damage, 0))


def less(state, who, stamina, luck):
    changed = (state[who][0] - stamina, state[who][1] - luck)
    return (state[0], changed) if who else (changed, state[1])
