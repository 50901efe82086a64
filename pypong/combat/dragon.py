"""A dragon that moves, deals and takes damage, and drops gold."""

from numbers import Integral

from pypong.checks import whole_number
from pypong.combat.dice import Rng, rng_or_default, roll
from pypong.combat.names import clean_name

HEALTH = (50, 100)
DAMAGE = (5, 20)
GOLD = (1, 100)


class Dragon:
    """A dragon on a plane where x grows rightwards and y downwards. Its health is random by default."""

    def __init__(
        self, name: str, x: int = 0, y: int = 0, health: int | None = None, rng: Rng | None = None
    ) -> None:
        self.name = clean_name("name", name)
        self.position = _point(x, y)
        self._rng = rng_or_default(rng)
        self.health = roll(self._rng, *HEALTH) if health is None else whole_number("health", health, 1)
        self.gold = roll(self._rng, *GOLD)

    def __repr__(self) -> str:
        x, y = self.position
        return f"{type(self).__name__}({self.name!r}, x={x}, y={y}, health={self.health})"

    @property
    def is_dead(self) -> bool:
        return self.health <= 0

    def set_position(self, x: int, y: int) -> None:
        """Put the dragon at a point. A dead one stays where it fell."""
        point = _point(x, y)
        if not self.is_dead:
            self.position = point

    def move(self, *, left: int = 0, right: int = 0, up: int = 0, down: int = 0) -> None:
        """Move the dragon by the given distances."""
        x, y = self.position
        x += whole_number("right", right, 0) - whole_number("left", left, 0)
        y += whole_number("down", down, 0) - whole_number("up", up, 0)
        self.set_position(x, y)

    def make_damage(self) -> int:
        """Return the damage of one attack: random while the dragon lives, then 0."""
        return 0 if self.is_dead else roll(self._rng, *DAMAGE)

    def take_damage(self, damage: int) -> None:
        """Lose health, down to 0."""
        self.health = max(0, self.health - whole_number("damage", damage, 0))

    def death_lines(self) -> tuple[str, str, str]:
        """Return the report of the dragon's death."""
        if not self.is_dead:
            raise ValueError(f"{self.name} is still alive")
        x, y = self.position
        return f"Dragon {self.name} is dead", f"Gold dropped: {self.gold}", f"Last position: x={x}, y={y}"


def _point(x: int, y: int) -> tuple[int, int]:
    if any(isinstance(value, bool) or not isinstance(value, Integral) for value in (x, y)):
        raise TypeError(f"x and y must be whole numbers, not {x!r} and {y!r}")
    return int(x), int(y)
