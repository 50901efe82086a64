"""The PettingZoo environment: two agents play each other."""

from collections.abc import Mapping
from typing import Any

from gymnasium import Space
from pettingzoo import ParallelEnv

from pypong.checks import whole_number
from pypong.engine import DEFAULT_POINTS, SIDES
from pypong.envs.court import Court
from pypong.envs.settings import (
    MAX_STEPS,
    METADATA,
    Array,
    Settings,
    action_space,
    checked_seed,
    reset_needed,
)

type Each[T] = dict[str, T]


class PongParallelEnv(ParallelEnv[str, Array, Any]):
    """Each agent sees itself on the left. `max_cycles` truncates a match after that many steps."""

    metadata = METADATA | {"name": "pypong_v0", "is_parallelizable": True}

    def __init__(
        self,
        points: int = DEFAULT_POINTS,
        frameskip: int = 1,
        obs_type: str = "state",
        render_mode: str | None = None,
        max_cycles: int | None = None,
    ) -> None:
        settings = Settings.checked(None, points, frameskip, obs_type, render_mode)
        self.max_cycles = None if max_cycles is None else whole_number("max_cycles", max_cycles, 1, MAX_STEPS)
        self._court = Court(settings)
        self._cycles = 0
        self.metadata = self.metadata | settings.metadata
        self.render_mode = settings.render_mode
        self.possible_agents = list(SIDES)
        self.agents = []
        self.observation_spaces = {agent: settings.observation_space() for agent in SIDES}
        self.action_spaces = {agent: action_space() for agent in SIDES}

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Each[Array], Each[dict[str, Any]]]:
        left, right = self._court.start_match(checked_seed(seed))
        self._cycles = 0
        self.agents = list(SIDES)
        return {"left": left, "right": right}, {"left": {}, "right": {}}

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[Each[Array], Each[float], Each[bool], Each[bool], Each[dict[str, Any]]]:
        if not self.agents:
            raise reset_needed()
        try:
            left, right = actions["left"], actions["right"]
            if len(actions) != len(SIDES):
                raise LookupError
        except LookupError, TypeError:
            raise ValueError(f'actions must be a dict for "left" and "right", not {actions!r}') from None
        (left_view, right_view), reward, terminated, _, _ = self._court.step(left, right)
        self._cycles += 1
        truncated = self.max_cycles is not None and self._cycles >= self.max_cycles
        if terminated or truncated:
            self.agents = []
        return (
            {"left": left_view, "right": right_view},
            {"left": reward, "right": 0.0 - reward},
            {"left": terminated, "right": terminated},
            {"left": truncated, "right": truncated},
            {"left": {}, "right": {}},
        )

    def render(self) -> Any:
        return self._court.render()
