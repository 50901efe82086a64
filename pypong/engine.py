"""The raw binding to the C engine, and the first thin layer over it."""

import os

from pypong.checks import SEEDS, one_of, whole_number

try:
    import _pypong
except ModuleNotFoundError as error:
    raise ImportError("pypong's engine is not built: run `pip install .` in its folder") from error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

type CData = Any

ffi: Any = _pypong.ffi
lib: Any = _pypong.lib

DEFAULT_POINTS: int = lib.PONG_DEFAULT_POINTS
SIDES = ("left", "right")
BOTS = ("easy", "normal", "hard")
PLAYERS = ("human", *BOTS)


def make_setup(left: object, right: object, points: object) -> CData:
    """Return the engine's record of who plays, and to what score."""
    names = one_of("left", left, PLAYERS), one_of("right", right, PLAYERS)
    players = [getattr(lib, f"PONG_{name.upper()}") for name in names]
    points = whole_number("points", points, 1, lib.PONG_MAX_POINTS)
    return ffi.new("pong_setup *", {"players": players, "points": points})[0]


def make_seed(seed: object) -> int:
    """Return `seed` once it is checked, or a random one for None."""
    return int.from_bytes(os.urandom(4)) if seed is None else whole_number("seed", seed, 0, SEEDS - 1)


def text_of(string: CData) -> str:
    """Return one of the engine's strings."""
    return os.fsdecode(ffi.string(string))
