"""The environments, beside CartPole's native vector environment and ale-py's Pong."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from typing import Any

import ale_py
import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode

from benchmarks.engine import cartpole_step
from benchmarks.measure import Row, figure, seconds_each
from pypong.envs import parallel_env

PONG = "pypong.envs:PyPong-v0"
TIMES_CARTPOLE = {1: -np.inf, 64: 20, 1000: -np.inf, 1024: 11, 4096: 9, 65536: 8, 655360: -np.inf}

_STEPS = 200  # in one timed call, where a single step is too short to time


class EmptyEnv(gymnasium.Env[Any, Any]):
    """Does nothing but return a new observation, as Gymnasium's checker requires."""

    def __init__(self) -> None:
        self.observation_space = gymnasium.spaces.Box(-1, 1, (8,))
        self.action_space = gymnasium.spaces.Discrete(3)
        self._observation = np.zeros(8, np.float32)

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        return self._observation.copy(), {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        return self._observation.copy(), 0.0, False, False, {}


def rows() -> Iterator[Row]:
    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    gymnasium.register("Empty-v0", EmptyEnv)  # type: ignore[arg-type]
    yield from _vector_rows()
    yield from _variant_rows()
    yield from _single_rows()
    yield from _pixel_rows()
    yield from _other_rows()


def _vector_step(games: int, dtype: type = np.int64, **settings: Any) -> Callable[[], object]:
    """Return a call that steps with changing actions, once the games have drifted apart."""
    envs = gymnasium.make_vec(PONG, num_envs=games, **settings)
    envs.reset(seed=0)
    envs.action_space.seed(0)
    actions = cycle([envs.action_space.sample().astype(dtype) for _ in range(7)])
    for _ in range(min(5000, 10**8 // games if "obs_type" not in settings else 100)):
        envs.step(next(actions))
    return lambda: envs.step(next(actions))


def _single_steps(name: str, **settings: Any) -> Callable[[], None]:
    env = gymnasium.make(name, **settings)
    env.reset(seed=0)
    actions = np.random.default_rng(0).integers(3, size=_STEPS).tolist()

    def play() -> None:
        for action in actions:
            if env.step(action)[2]:
                env.reset()

    return play


def _vector_rows() -> Iterator[Row]:
    for games, target in TIMES_CARTPOLE.items():
        ours, theirs = seconds_each(_vector_step(games), cartpole_step(games))
        detail = f"{figure(games / ours)} steps/s; CartPole {figure(games / theirs)}"
        yield Row(f"make_vec, {games:,} games", theirs / ours, "x CartPole", target, detail=detail)


def _variant_rows() -> Iterator[Row]:
    variants: dict[str, dict[str, Any]] = {
        "frameskip=4": {"frameskip": 4},
        "self-play": {"opponent": None},
        "max_episode_steps": {"max_episode_steps": 10**6},
        "same-step autoreset": {"autoreset_mode": AutoresetMode.SAME_STEP},
        "int32 actions": {"dtype": np.int32},
    }
    plain, *times = seconds_each(*(_vector_step(4096, **settings) for settings in ({}, *variants.values())))
    for name, seconds in zip(variants, times, strict=True):
        limit = variants[name].get("frameskip", np.inf)
        yield Row(f"make_vec, 4,096 games, {name}", seconds / plain, "x the time", at_most=limit)


def _single_rows() -> Iterator[Row]:
    atari = _single_steps("ALE/Pong-v5", obs_type="ram", frameskip=1)
    ours, empty, theirs = seconds_each(_single_steps(PONG), _single_steps("Empty-v0"), atari)
    detail = f"{figure(_STEPS / ours)} steps/s; empty {figure(_STEPS / empty)}"
    yield Row("make, one game", empty / ours, "x empty", 0.5, detail=detail)
    yield Row("make, one game", theirs / ours, "x ale-py", detail=f"ale-py's RAM {figure(_STEPS / theirs)}")


def _pixel_rows() -> Iterator[Row]:
    for frameskip in (1, 4):
        settings = {"obs_type": "pixels", "frameskip": frameskip}
        calls = {
            "make, one game": (_single_steps(PONG, **settings), _STEPS),
            "make_vec, 64 games": (_vector_step(64, np.int64, **settings), 64),
            "make_vec, 1,024 games": (_vector_step(1024, np.int64, **settings), 1024),
        }
        atari = _single_steps("ALE/Pong-v5", obs_type="grayscale", frameskip=frameskip)
        theirs, *times = seconds_each(atari, *(call for call, _ in calls.values()))
        for (name, (_, steps)), seconds in zip(calls.items(), times, strict=True):
            rate, peer = steps / seconds, _STEPS / theirs
            detail = f"{figure(rate)} steps/s; ale-py {figure(peer)}"
            yield Row(f"pixels, frameskip {frameskip}, {name}", rate / peer, "x ale-py", 100, detail=detail)


def _other_rows() -> Iterator[Row]:
    both = parallel_env()
    both.reset(seed=0)
    moves = {"left": 1, "right": 2}
    env, envs = gymnasium.make(PONG), gymnasium.make_vec(PONG, num_envs=4096)
    calls: dict[str, Callable[[], object]] = {
        "parallel_env, a step": lambda: both.step(moves) if both.agents else both.reset(),
        "make, reset": env.reset,
        "make, reset with a seed": partial(env.reset, seed=1),
        "make_vec, 4,096 games, reset with a seed": partial(envs.reset, seed=1),
    }
    for mode in ("ansi", "rgb_array"):
        shown = gymnasium.make(PONG, render_mode=mode)
        shown.reset(seed=0)
        calls[f"render, {mode}"] = shown.render
    for name, seconds in zip(calls, seconds_each(*calls.values()), strict=True):
        yield Row(name, seconds * 1e6, "us")
