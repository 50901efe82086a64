"""What holds whenever two fighters meet: who may fight, and that a failure leaves both unharmed."""

from collections.abc import Iterator
from contextlib import contextmanager

from pypong.combat.fighter import Fighter, check_fighter


def check_opponents(first: Fighter, second: Fighter) -> None:
    """Raise an error unless these are two living fighters."""
    for fighter in (first, second):
        check_fighter(fighter)
        if fighter.is_dead:
            raise ValueError(f"{fighter.name} is dead and cannot fight")
    if first is second:
        raise ValueError(f"{first.name} needs another fighter as an opponent, such as a copy.copy()")


@contextmanager
def undone_on_error(first: Fighter, second: Fighter) -> Iterator[None]:
    """Check the opponents, and put their attributes back if the block raises."""
    check_opponents(first, second)
    saved = [(vars(fighter), vars(fighter).copy()) for fighter in (first, second)]
    try:
        yield
    except BaseException:
        for attributes, before in saved:
            attributes.clear()
            attributes.update(before)
        raise


@contextmanager
def encounter(first: Fighter, second: Fighter) -> Iterator[None]:
    """Make the hits in the block one battle, which the fighters' strategies span."""
    with undone_on_error(first, second):
        first.start_battle(second)
        second.start_battle(first)
        yield
        first.end_battle()
        second.end_battle()
