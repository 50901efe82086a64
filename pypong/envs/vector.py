"""The native vector environment: one call to the engine steps every game."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from gymnasium import Space
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from pypong.checks import SEEDS
from pypong.engine import DEFAULT_POINTS, ffi, lib
from pypong.envs import rendering
from pypong.envs.batch import Batch, Slot
from pypong.envs.settings import (
    METADATA,
    SAME_STREAM,
    Array,
    Settings,
    action_space,
    checked_seed,
    reset_needed,
)
from pypong.game import Move

_step = lib.pong_batch_step
_from_buffer = ffi.from_buffer
_INT64 = np.dtype(np.int64)
_BYTES = ffi.typeof("char[]")
_NO_SLOTS: Iterator[Slot] = iter(())


class PongVectorEnv(VectorEnv[Array, Any, Array]):
    """`num_envs` games that behave as a SyncVectorEnv of PongEnv does.

    With `opponent=None` the caller plays both sides: actions, observations and rewards then have an axis
    of 2 after the first.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        opponent: str | None = "normal",
        points: int = DEFAULT_POINTS,
        frameskip: int = 1,
        obs_type: str = "state",
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        settings = Settings.checked(opponent, points, frameskip, obs_type, render_mode)
        if autoreset_mode not in AutoresetMode:
            raise ValueError(f"autoreset_mode must be one of {list(AutoresetMode)}, not {autoreset_mode!r}")
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self._batch = Batch(settings, num_envs, max_episode_steps)
        self._viewer = rendering.Viewer(settings) if settings.render_mode == "human" else None
        self._slots = _NO_SLOTS
        self._has_begun = False
        self._unreset = np.zeros(self._batch.count, bool)  # ended, with autoreset disabled
        self.num_envs = self._batch.count
        self.metadata = settings.metadata | {"autoreset_mode": self.autoreset_mode}
        self.render_mode = settings.render_mode
        self.single_observation_space = settings.observation_space()
        self.single_action_space = action_space()
        if opponent is None:
            self.single_observation_space = batch_space(self.single_observation_space, 2)
            self.single_action_space = batch_space(self.single_action_space, 2)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    @cached_property
    def observation_space(self) -> Space[Any]:  # type: ignore[override]
        """Made on first use, as its bounds take more memory than the games do."""
        return batch_space(self.single_observation_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Start a match in every game, or in those of `options["reset_mask"]`. Game i gets `seed + i`."""
        chosen = self._checked_mask(options or {})
        seeds: Array | int
        if isinstance(seed, list | tuple | range | np.ndarray):
            seeds = self._checked_seeds(seed)
        else:
            first = checked_seed(seed)
            super().reset(seed=first)
            seeds = SAME_STREAM if first is None else self._batch.seeds_from(first)
        self._batch.reset(chosen, seeds)
        self._has_begun = True
        self._unreset &= ~chosen
        self._show()
        return self._batch.observe(), {}

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        batch = self._batch
        if type(actions) is not np.ndarray or actions.dtype is not _INT64 or actions.shape != batch.shape:
            actions = self._checked_actions(actions)
        try:
            pointer = _from_buffer(_BYTES, actions)
        except ValueError:  # The array is strided.
            pointer = _from_buffer(_BYTES, actions.copy())
        sheet, slot, observations, rewards, terminated, truncated = (
            next(self._slots, None) or self._next_slot()
        )
        ended = _step(batch.cdata, pointer, sheet, slot)
        info: dict[str, Any] = {}
        if ended < 0:
            place = np.argwhere((actions < min(Move)) | (actions > max(Move)))[0]
            raise ValueError(f"actions must be 0, 1 or 2, and actions{place.tolist()} is {actions[*place]}")
        if ended and self.autoreset_mode is not AutoresetMode.NEXT_STEP:  # The engine does that mode itself.
            observations, info = self._end_episodes(terminated | truncated, observations)
        if self._viewer:
            self._show()
        return observations, rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...] | None:
        """Return each game's frame. The "human" mode shows the first game at each step instead."""
        if not self._has_begun:
            raise reset_needed()
        games = self._batch.save()[0]
        return tuple(rendering.render(games + game, self.render_mode) for game in range(self.num_envs))

    def _next_slot(self) -> Slot:
        if not self._has_begun:
            raise reset_needed()
        if self.autoreset_mode is AutoresetMode.DISABLED and self._unreset.any():
            game = self._unreset.argmax()
            raise ResetNeeded(f"game {game} has ended and autoreset is disabled: reset it with a reset_mask")
        self._slots = self._batch.new_slots()
        return next(self._slots)

    def _end_episodes(self, ended: Array, observations: Array) -> tuple[Array, dict[str, Any]]:
        if self.autoreset_mode is AutoresetMode.DISABLED:
            self._unreset = ended
            self._slots = _NO_SLOTS  # So the next step looks at `_unreset`.
            return observations, {}
        final = np.empty(self.num_envs, object)
        for game in ended.nonzero()[0]:
            final[game] = observations[game].copy()
        self._batch.reset(ended)
        info = {"final_obs": final, "_final_obs": ended, "final_info": {}, "_final_info": ended.copy()}
        return self._batch.observe(), info

    def _show(self) -> None:
        if self._viewer:
            self._viewer.show(self._batch.save()[0])

    def _checked_actions(self, actions: Any) -> Array:
        array = np.asarray(actions)
        if array.shape != self._batch.shape:
            raise ValueError(f"actions must have the shape {self._batch.shape}, not {array.shape}")
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be the integers 0, 1 or 2, not {array.dtype} values")
        return array.astype(_INT64)

    def _checked_seeds(self, seeds: Sequence[object] | Array) -> Array:
        if len(seeds) != self.num_envs:
            raise ValueError(f"seed must be one number or {self.num_envs} of them, not {len(seeds)}")
        return np.array([SAME_STREAM if seed is None else seed % SEEDS for seed in map(checked_seed, seeds)])

    def _checked_mask(self, options: dict[str, Any]) -> Array:
        if not isinstance(options, Mapping):
            raise TypeError(f"options must be a dict or None, not {options!r}")
        if "reset_mask" not in options:
            return np.ones(self.num_envs, bool)
        mask = np.asarray(options["reset_mask"])
        if mask.dtype != bool:
            raise TypeError(f"reset_mask must hold booleans, not {mask.dtype} values")
        if mask.shape != (self.num_envs,) or not mask.any():
            raise ValueError(f"reset_mask must have the shape ({self.num_envs},), with at least one True")
        return mask

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_slots": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _slots=_NO_SLOTS)
