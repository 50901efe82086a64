"""Timing, and the rows of the report."""

import math
import timeit
from collections.abc import Callable
from dataclasses import dataclass

ROUNDS = 7
ROUND_SECONDS = 0.05


@dataclass(frozen=True)
class Row:
    """One measured figure, and the bounds that its target sets, if it has one."""

    name: str
    value: float
    unit: str
    at_least: float = -math.inf
    at_most: float = math.inf
    detail: str = ""

    @property
    def met(self) -> bool:
        return self.at_least <= self.value <= self.at_most

    def __str__(self) -> str:
        target = ""
        if self.at_least > -math.inf or self.at_most < math.inf:
            bound = f">= {self.at_least:g}" if self.at_least > -math.inf else f"<= {self.at_most:g}"
            target = f"{bound} {'ok' if self.met else 'MISSED'}"
        return f"{self.name:<52}{figure(self.value):>8} {self.unit:<12}{target:<15}{self.detail}".rstrip()


def figure(value: float) -> str:
    """Return `value` to three digits, in thousands or millions where that is shorter."""
    for scale, suffix in ((1e9, " G"), (1e6, " M"), (1e3, " k")):
        if value >= scale * 0.9995:
            return f"{value / scale:.3g}{suffix}"
    return f"{value:.3g}"


def seconds_each(*calls: Callable[[], object]) -> list[float]:
    """Return the best time of each call. They take turns, so a noisy moment hits them all alike."""
    timers = [timeit.Timer(call) for call in calls]
    repeats = [_repeats_in_a_round(timer) for timer in timers]
    rounds = [[timer.timeit(n) / n for timer, n in zip(timers, repeats, strict=True)] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def _repeats_in_a_round(timer: timeit.Timer) -> int:
    repeats = 1
    while timer.timeit(repeats) < ROUND_SECONDS:
        repeats *= 2
    return repeats
