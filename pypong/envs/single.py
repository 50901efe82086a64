"""The Gymnasium environment: the agent plays left, against a bot."""

from typing import Any

import gymnasium

from pypong.engine import DEFAULT_POINTS
from pypong.envs.court import Court
from pypong.envs.settings import METADATA, Array, Settings, action_space, checked_seed


class PongEnv(Court, gymnasium.Env[Array, Any]):
    """An episode is a match. The reward is 1 for a point won and -1 for a point lost."""

    metadata = METADATA

    def __init__(
        self,
        opponent: str = "normal",
        points: int = DEFAULT_POINTS,
        frameskip: int = 1,
        obs_type: str = "state",
        render_mode: str | None = None,
    ) -> None:
        settings = Settings.checked(opponent, points, frameskip, obs_type, render_mode)
        if settings.opponent is None:
            raise ValueError("opponent must be a bot here; for self-play, use make_vec or parallel_env")
        super().__init__(settings)
        self.metadata = settings.metadata
        self.render_mode = settings.render_mode
        self.observation_space = settings.observation_space()
        self.action_space = action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        seed = checked_seed(seed)
        super().reset(seed=seed)
        return self.start_match(seed), {}
