"""The Python API: simulate and Game."""

import copy
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module

import gymnasium
import numpy as np
from cffi import FFI

from benchmarks.measure import Row, figure, seconds_each
from pypong import Game, Move, simulate

_CALLS = 1000
_PEAK_MEMORY = """
import resource, sys, pypong
pypong.simulate("easy", "hard", int(sys.argv[1]), points=3)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def cartpole_step(games: int) -> Callable[[], object]:
    """Return a call that steps Gymnasium's native vector CartPole, the yardstick."""
    envs = gymnasium.make_vec("CartPole-v1", num_envs=games, vectorization_mode="vector_entry_point")
    envs.reset(seed=0)
    return partial(envs.step, np.random.default_rng(0).integers(2, size=games))


def rows() -> Iterator[Row]:
    yield from _simulate_rows()
    yield from _game_rows()


def _simulate_rows() -> Iterator[Row]:
    for left, right, matches in (("hard", "normal", 8000), ("easy", "human", 20_000), ("hard", "easy", 64)):
        one, two = (partial(simulate, left, right, matches, workers=workers) for workers in (1, 2))
        ticks = one().ticks
        alone, paired, cartpole = seconds_each(one, two, cartpole_step(4096))
        name = f"simulate {left}/{right} x {matches:,}"
        detail = f"{figure(ticks / alone)} ticks/s; CartPole {figure(4096 / cartpole)}"
        yield Row(f"{name}, one core", ticks / alone * cartpole / 4096, "x CartPole", 18, detail=detail)
        if matches > 64:  # That many are one block, which one worker plays.
            yield Row(f"{name}, two workers", alone / paired, "x one", 1.8)
    # A child inherits its parent's peak, so a small shell stands in between.
    command = ["sh", "-c", '"$@"; exit', "sh", sys.executable, "-c", _PEAK_MEMORY]
    few, many = (int(subprocess.check_output([*command, str(matches)])) for matches in (100_000, 2_000_000))
    yield Row(
        "simulate, peak memory at 20 times the matches",
        many / few,
        "x",
        at_most=1.05,
        detail=f"ru_maxrss {many:,}",
    )


def _empty_library() -> object:
    ffi = FFI()
    ffi.cdef("void f(void);")
    ffi.set_source("_empty", "void f(void) {}")
    with tempfile.TemporaryDirectory() as folder:
        ffi.compile(folder)
        sys.path.append(folder)
        return import_module("_empty").lib


def _game_rows() -> Iterator[Row]:
    lib = _empty_library()
    up, down = Move.UP, Move.DOWN

    def call_empty() -> None:
        for _ in range(_CALLS):
            lib.f()  # type: ignore[attr-defined]

    def step() -> None:
        game = Game(1, right="hard")
        for _ in range(_CALLS):
            game.step(up, down)

    empty, stepping = (seconds / _CALLS for seconds in seconds_each(call_empty, step))
    detail = f"{stepping * 1e9:.0f} ns; lib.f() {empty * 1e9:.0f}"
    yield Row("Game.step", stepping / empty, "x lib.f()", at_most=3, detail=detail)

    game = Game(1)
    calls: dict[str, Callable[[], object]] = {
        "Game()": Game,
        "Game.render": game.render,
        "Game.observe": partial(game.observe, "left"),
        "copy.copy of a Game": partial(copy.copy, game),
    }
    for name, seconds in zip(calls, seconds_each(*calls.values()), strict=True):
        yield Row(name, seconds * 1e6, "us")
