"""What all the environments share: their settings, spaces and seeds."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from pypong.checks import one_of, whole_number
from pypong.engine import BOTS, CData, lib, make_setup
from pypong.game import Move

type Array = np.ndarray[Any, Any]

PICTURE_SHAPE = lib.PONG_PICTURE_SIDE, lib.PONG_PICTURE_SIDE, 1
RENDER_MODES = "ansi", "rgb_array", "human"
METADATA: dict[str, Any] = {"render_modes": list(RENDER_MODES), "render_fps": lib.PONG_TICKS_A_SECOND}
MAX_STEPS = 2**31 - 1
SAME_STREAM = -1  # In place of a seed: go on with the game's random stream.


@dataclass(frozen=True)
class Settings:
    """An environment's settings. With no opponent, the caller plays both sides."""

    opponent: str | None
    points: int
    frameskip: int
    obs_type: str
    render_mode: str | None

    @classmethod
    def checked(
        cls, opponent: object, points: object, frameskip: object, obs_type: object, render_mode: object
    ) -> Self:
        return cls(
            None if opponent is None else one_of("opponent", opponent, BOTS),
            whole_number("points", points, 1, lib.PONG_MAX_POINTS),
            whole_number("frameskip", frameskip, 1, lib.PONG_MAX_FRAMESKIP),
            one_of("obs_type", obs_type, ("state", "pixels")),
            None if render_mode is None else one_of("render_mode", render_mode, RENDER_MODES),
        )

    @property
    def sides(self) -> int:
        """How many sides the caller plays."""
        return 1 if self.opponent else 2

    @property
    def has_pixels(self) -> bool:
        return self.obs_type == "pixels"

    @property
    def observation_shape(self) -> tuple[int, ...]:
        return PICTURE_SHAPE if self.has_pixels else (lib.PONG_VIEW_VALUES,)

    @property
    def observation_type(self) -> np.dtype[Any]:
        return np.dtype(np.uint8 if self.has_pixels else np.float32)

    @property
    def metadata(self) -> dict[str, Any]:
        """Gymnasium's metadata, with the frame rate at which steps show in real time."""
        return METADATA | {"render_fps": lib.PONG_TICKS_A_SECOND / self.frameskip}

    def setup(self) -> CData:
        return make_setup("human", self.opponent or "human", self.points)

    def format(self) -> dict[str, int]:
        return {"sides": self.sides, "frameskip": self.frameskip, "pixels": self.has_pixels}

    def observation_space(self) -> spaces.Box:
        """Return the space of one side's observation."""
        low, high = (0, 255) if self.has_pixels else (-1, 1)
        return spaces.Box(low, high, self.observation_shape, self.observation_type.type)


def action_space() -> spaces.Discrete[np.int64]:
    """Return the space of one side's action."""
    return spaces.Discrete(len(Move))


def checked_seed(seed: object) -> int | None:
    """Return a seed as Gymnasium allows it: None, or a whole number from 0 of any size."""
    return None if seed is None else whole_number("seed", seed, 0)


def reset_needed() -> ResetNeeded:
    return ResetNeeded("no episode is under way: call reset() first")
