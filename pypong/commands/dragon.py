"""`pypong dragon`: plays the dragon's scenario."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from pypong.combat.dice import Rng, roll
from pypong.combat.dragon import HEALTH, Dragon
from pypong.commands.parsing import Parser


class Variant(NamedTuple):
    """The figures in which the English and the Polish scenario differ."""

    health: tuple[int, int]
    hits: tuple[int, ...]


VARIANTS = {
    "en": Variant(HEALTH, hits=(10, 5, 3, 2, 15, 25, 75)),
    "pl": Variant((50, 120), hits=(10, 20, 30, 40, 50)),
}
MOVES = ({"left": 10, "down": 20}, {"left": 10, "right": 15}, {"right": 15, "up": 5}, {"down": 5})


def main(arguments: list[str]) -> None:
    parser = Parser("dragon", "Play the scenario of the dragon Wawelski.")
    parser.add_choice(
        "--variant", list(VARIANTS), metavar="en|pl", help="the English figures (the default) or the Polish"
    )
    parser.add_seed()
    options = parser.parse_args(arguments)
    print(*scenario(VARIANTS[options.variant], random.Random(options.seed)), sep="\n")


def scenario(variant: Variant, rng: Rng) -> Iterator[str]:
    """Play the scenario, and yield its lines."""
    dragon = Dragon("Wawelski", x=1, y=2, health=roll(rng, *variant.health), rng=rng)
    yield f"{dragon.name} appears at {_place(dragon)} with {dragon.health} health"
    dragon.set_position(x=10, y=20)
    yield f"{dragon.name} flies to {_place(dragon)}"
    for move in MOVES:
        dragon.move(**move)
        steps = " and ".join(f"{direction} {distance}" for direction, distance in move.items())
        yield f"{dragon.name} moves {steps}, to {_place(dragon)}"
    yield f"{dragon.name} deals {dragon.make_damage()} damage"
    for damage in variant.hits:
        dragon.take_damage(damage)
        yield f"{dragon.name} takes {damage} damage, health: {dragon.health}"
        if dragon.is_dead:
            yield from dragon.death_lines()
            return


def _place(dragon: Dragon) -> str:
    x, y = dragon.position
    return f"x={x}, y={y}"
