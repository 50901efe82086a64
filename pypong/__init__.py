"""Pong on a C engine, with a dragon and dice fighters."""

import importlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pypong.combat.battles import battle
    from pypong.combat.chances import odds
    from pypong.combat.dragon import Dragon
    from pypong.combat.fighter import Fighter
    from pypong.combat.lucky_fighter import LuckyFighter
    from pypong.game import Game, Move
    from pypong.simulation import simulate

__all__ = ["Dragon", "Fighter", "Game", "LuckyFighter", "Move", "battle", "odds", "simulate"]

# Each name loads on first use, so the game's first frame waits for none of the rest.
_MODULES = {
    "Dragon": "combat.dragon",
    "Fighter": "combat.fighter",
    "Game": "game",
    "LuckyFighter": "combat.lucky_fighter",
    "Move": "game",
    "battle": "combat.battles",
    "odds": "combat.chances",
    "simulate": "simulation",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'pypong' has no attribute {name!r}")
    value = globals()[name] = getattr(importlib.import_module(f"pypong.{_MODULES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
