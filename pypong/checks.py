"""Checks on what callers and users hand in. Each error names the argument and a right form."""

import operator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

SEEDS = 2**32  # A seed is a whole number below this.


def whole_number(name: str, value: Any, lowest: int, highest: int | None = None) -> int:
    """Return `value` as an int, if it is an integer of any type within the bounds."""
    wanted = f"{lowest} or more" if highest is None else f"from {lowest} to {highest}"
    try:
        if isinstance(value, bool):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number {wanted}, not {value!r}") from None
    if number < lowest or (highest is not None and number > highest):
        raise ValueError(f"{name} must be {wanted}, not {number}")
    return number


def one_of(name: str, value: object, choices: Sequence[str]) -> str:
    """Return the choice that `value` names, in any letter case and spacing."""
    if isinstance(value, str) and (choice := value.strip().lower()) in choices:
        return choice
    error = ValueError if isinstance(value, str) else TypeError
    raise error(f"{name} must be {', '.join(choices[:-1])} or {choices[-1]}, not {value!r}")


def printable(text: str) -> str:
    """Return `text` with each control character replaced, so that a terminal shows it and obeys none."""
    return "".join(character if character.isprintable() else "?" for character in text)
