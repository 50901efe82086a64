"""Whole matches between bots, at full speed on every core."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from pypong.checks import SEEDS, whole_number
from pypong.engine import DEFAULT_POINTS, CData, ffi, lib, make_seed, make_setup

# A share is one call to the engine. It is long enough to keep the lanes full, and over soon after Ctrl-C.
_POINTS_IN_A_SHARE = 40_000


@dataclass(frozen=True)
class Totals:
    """What some matches came to. A rally's length is the number of hits in it."""

    wins: tuple[int, int] = (0, 0)
    ticks: int = 0
    rallies: int = 0
    hits: int = 0
    longest_rally: int = 0

    def __add__(self, other: Totals) -> Totals:
        return Totals(
            (self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]),
            self.ticks + other.ticks,
            self.rallies + other.rallies,
            self.hits + other.hits,
            max(self.longest_rally, other.longest_rally),
        )


def simulate(
    left: str,
    right: str,
    matches: int = 10_000,
    seed: int | None = 0,
    points: int = DEFAULT_POINTS,
    workers: int | None = None,
    *,
    progress: Callable[[Totals], object] | None = None,
) -> Totals:
    """Play `matches` matches. A "human" side stands still.

    Match `i` is `Game(seed=(seed + i) % 2**32)`, whatever the number of `workers`, which is one thread
    for each core by default. `progress` is called now and then with the totals so far.
    """
    setup = make_setup(left, right, points)
    matches = whole_number("matches", matches, 0, SEEDS)
    seed = make_seed(seed)
    cores = os.process_cpu_count() or 1  # More threads would gain nothing, and keep Ctrl-C waiting.
    workers = cores if workers is None else min(whole_number("workers", workers, 1), cores)
    if not (progress is None or callable(progress)):
        raise TypeError(f"progress must be a function or None, not {progress!r}")

    totals = Totals()
    for share in _play_shares(setup, seed, matches, workers):
        totals += share
        if progress is not None:
            progress(totals)
    return totals


def _play_shares(setup: CData, seed: int, matches: int, workers: int) -> Iterator[Totals]:
    """Yield each share's totals. Only a few are under way at once, so memory does not grow."""
    rounds = max(1, -(-matches * setup.points // (_POINTS_IN_A_SHARE * workers)))
    size = max(lib.PONG_LANES, -(-matches // (rounds * workers)))
    under_way: deque[Future[Totals]] = deque()
    pool = ThreadPoolExecutor(workers)
    try:
        for first in range(0, matches, size):
            under_way.append(pool.submit(_play, setup, (seed + first) % SEEDS, min(size, matches - first)))
            if len(under_way) > 2 * workers:
                yield under_way.popleft().result()
        for share in under_way:
            yield share.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _play(setup: CData, seed: int, matches: int) -> Totals:
    totals = ffi.new("pong_totals *")
    lib.pong_simulate(setup, seed, matches, totals)  # cffi lets other threads run meanwhile.
    left_wins, right_wins = totals.wins
    return Totals((left_wins, right_wins), totals.ticks, totals.rallies, totals.hits, totals.longest_rally)
