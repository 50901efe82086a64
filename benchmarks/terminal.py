"""Both shells on a real pty, beside console-pong. The counts come from Linux's /proc."""

import math
import random
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.measure import Row
from tools.pty_program import PtyProgram

STARTS, KEYS, PLAY_SECONDS = 15, 40, 5
FRAME_GAP = 0.004  # Output that comes closer together than this is one frame.


@dataclass(frozen=True)
class Subject:
    name: str
    command: list[str]
    menu_sign: bytes  # in its first frame
    start_keys: bytes  # which lead from the menu to two players
    racket_keys: bytes
    racket_sign: bytes  # in each frame that shows a racket's move
    serve_seconds: float  # from the start until the ball is in flight
    limits: dict[str, float]


_LIMITS = {"bytes a frame": 20, "writes a frame": 1, "key to screen": 1, "CPU paused": 0}
_OURS = b"Q quits", b"4", b"az", b"#", 1.2
SUBJECTS = [
    Subject("./pong", ["./pong"], *_OURS, _LIMITS | {"first frame": 2, "CPU in play": 0.5}),
    Subject("pypong", [sys.executable, "-m", "pypong"], *_OURS, _LIMITS | {"CPU in play": 1.5}),
    Subject("console-pong", [sys.executable, "-m", "console_pong"], b"Quit", b"\r", b"ws", b"", 3.5, {}),
]


def rows() -> Iterator[Row]:
    if sys.platform != "linux":
        return
    bare = _first_output([sys.executable, "-c", "print(1)"], b"1")
    yield Row("bare Python, first output", bare, "ms")
    for subject in SUBJECTS:
        first = _first_output(subject.command, subject.menu_sign)
        for name, value, unit in [("first frame", first, "ms"), *_in_play(subject)]:
            yield Row(f"{subject.name}, {name}", value, unit, at_most=subject.limits.get(name, math.inf))
        if subject.name == "pypong":
            yield Row("pypong, first frame less bare Python", first - bare, "ms", at_most=45)


def _milliseconds_until(program: PtyProgram, sign: bytes, keys: bytes = b"") -> float:
    start = time.perf_counter()
    program.send(keys)
    output = b""
    while not (output and sign in output):
        if not (data := program.receive(5)):
            raise TimeoutError(f"no {sign!r} came")
        output += data
    return (time.perf_counter() - start) * 1000


def _first_output(command: list[str], sign: bytes) -> float:
    times = []
    for _ in range(STARTS):
        # The clock starts at the exec, without the cost of forking this large process.
        with PtyProgram(["sh", "-c", 'echo ready; read go; exec "$@"', "sh", *command]) as program:
            _milliseconds_until(program, b"ready")
            times.append(_milliseconds_until(program, sign, keys=b"\n"))
    return median(times)


def _frames(program: PtyProgram, seconds: float) -> list[bytes]:
    frames = []
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        frame = program.receive(left)
        while frame and (more := program.receive(FRAME_GAP)):
            frame += more
        frames += [frame] if frame else []
    return frames


def _writes(program: PtyProgram) -> int:
    return int(Path(f"/proc/{program.process.pid}/io").read_text().partition("syscw:")[2].split()[0])


def _cpu_percent(program: PtyProgram, seconds: float) -> float:
    counter = Path(f"/proc/{program.process.pid}/schedstat")
    before = int(counter.read_text().split()[0])
    _frames(program, seconds)
    return (int(counter.read_text().split()[0]) - before) / 1e9 / seconds * 100


def _in_play(subject: Subject) -> Iterator[tuple[str, float, str]]:
    with PtyProgram(subject.command) as program:
        _milliseconds_until(program, subject.menu_sign)
        program.send(subject.start_keys)
        _frames(program, subject.serve_seconds)

        program.receive(1)  # Begin and end between two frames, so that both counts cover the same ones.
        _frames(program, FRAME_GAP)
        before = _writes(program)
        frames = _frames(program, 1)
        yield "bytes a frame", max(map(len, frames)), "at most"
        yield "writes a frame", round((_writes(program) - before) / len(frames), 1), ""
        yield "CPU in play", _cpu_percent(program, PLAY_SECONDS), "%"

        delays, rng = [], random.Random(0)
        for key in range(KEYS):
            _frames(program, rng.uniform(0.11, 0.15))
            delays.append(
                _milliseconds_until(program, subject.racket_sign, subject.racket_keys[key % 2 :][:1])
            )
        yield "key to screen", median(delays), "ms"

        program.send(b"p")
        _frames(program, 0.2)
        yield "CPU paused", _cpu_percent(program, 1), "%"
