"""The engine's batch of games, bound to NumPy arrays."""

import math
from collections.abc import Iterator
from itertools import repeat
from typing import Any

import numpy as np

from pypong.checks import SEEDS, whole_number
from pypong.engine import CData, ffi, lib, make_seed
from pypong.envs.settings import MAX_STEPS, SAME_STREAM, Array, Settings
from pypong.envs.sheets import sheet_shape
from pypong.snapshots import Snapshot, load_games, save_games

MAX_GAMES = {"state": 2**22, "pixels": 2**17}

# A sheet, a slot in it, and that slot's observations, rewards, terminations and truncations.
type Slot = tuple[CData, int, Array, Array, Array, Array]


class Batch:
    """`count` games. Results have an axis for the games, then one for the sides if there is no opponent."""

    def __init__(self, settings: Settings, count: int, max_steps: int | None) -> None:
        self.settings = settings
        self.count = whole_number("num_envs", count, 1, MAX_GAMES[settings.obs_type])
        self.max_steps = (
            None if max_steps is None else whole_number("max_episode_steps", max_steps, 1, MAX_STEPS)
        )
        self.shape = (self.count,) if settings.opponent else (self.count, 2)

        self._sheet_shape = sheet_shape(settings, self.shape)
        self._type = settings.observation_type
        self._blocks = ffi.new("pong_block[]", math.ceil(self.count / lib.PONG_LANES))
        self.cdata = ffi.new("pong_batch *")
        self.cdata[0] = {
            "setup": settings.setup(),
            "count": self.count,
            "format": settings.format(),
            "max_steps": self.max_steps or 0,
            "blocks": self._blocks,
        }
        self.reset(np.ones(self.count, bool), self.seeds_from(make_seed(None)))

    def seeds_from(self, seed: int) -> Array:
        """Return `seed + i` for each game, folded to the engine's 32 bits."""
        return (np.arange(self.count) + seed % SEEDS) & (SEEDS - 1)

    def reset(self, chosen: Array, seeds: Array | int = SAME_STREAM) -> None:
        """Start a match in each chosen game."""
        every_seed = ffi.from_buffer("int64_t[]", np.full(self.count, seeds, np.int64))
        lib.pong_batch_reset(self.cdata, ffi.from_buffer(np.full(self.count, chosen, bool)), every_seed)

    def observe(self) -> Array:
        observations = np.empty(self._sheet_shape[1:], self._type)
        lib.pong_batch_observe(self.cdata, ffi.from_buffer(observations))
        return observations

    def new_slots(self) -> Iterator[Slot]:
        """Return room for the results of the next step or more."""
        observations = np.empty(self._sheet_shape, self._type)
        slots = len(observations)
        rewards = np.zeros((slots, *self.shape), np.float32)
        terminated, truncated = np.zeros((2, slots, self.count), bool)
        arrays = observations, rewards, terminated, truncated
        pointers = map(ffi.from_buffer, ("char[]", "float[]", "uint8_t[]", "uint8_t[]"), arrays, strict=True)
        return zip(repeat(ffi.new("pong_results *", list(pointers))), range(slots), *arrays)

    def save(self) -> tuple[CData, Array, Array]:
        """Return a copy of each game, the steps of its episode, and whether that has ended."""
        games = ffi.new("pong_game[]", self.count)
        steps, ended = np.empty(self.count, np.int32), np.empty(self.count, bool)
        lib.pong_batch_save(self.cdata, games, ffi.from_buffer("int32_t[]", steps), ffi.from_buffer(ended))
        return games, steps, ended

    def __reduce__(self) -> tuple[Any, ...]:
        games, steps, ended = self.save()
        state = save_games(games), steps.tobytes(), ended.tobytes()
        return Batch, (self.settings, self.count, self.max_steps), state

    def __setstate__(self, state: tuple[Snapshot, bytes, bytes]) -> None:
        games = load_games(state[0], self.count)
        steps = np.frombuffer(state[1], np.int32, self.count)
        ended = np.frombuffer(state[2], bool, self.count)
        lib.pong_batch_load(self.cdata, games, ffi.from_buffer("int32_t[]", steps), ffi.from_buffer(ended))
