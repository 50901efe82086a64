"""Trains a Pong policy from nothing, with NumPy alone, and saves it as a file to play against.

    pip install ".[rl]"
    python examples/train.py
    pypong --right policy.py:act

The method is evolution strategies. Each generation nudges a small network's weights in many random
directions, lets every variant play, and moves towards the ones that scored best. All the variants play
at once, in one batch of games.
"""

import argparse
import time
from pathlib import Path

import gymnasium
import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float32]

PONG = "pypong.envs:PyPong-v0"
INPUTS, HIDDEN, ACTIONS = 5, 16, 3  # The inputs are the ball and the policy's own racket.
VARIANTS, GAMES_EACH, STEPS, FRAMESKIP = 256, 8, 500, 4
NUDGE, LEARNING_RATE = 0.1, 0.5
GOOD_ENOUGH, MAX_GENERATIONS = 0.98, 2000

POLICY_FILE = '''\
"""A trained Pong policy. Play against it: pypong --right {name}:act"""

import numpy as np

FIRST = np.array({first})
SECOND = np.array({second})


def act(observation):
    return int((np.tanh(observation[:{inputs}] @ FIRST) @ SECOND).argmax())
'''


def layers(weights: Floats) -> tuple[Floats, Floats]:
    """Cut each row of weights into a network's two layers."""
    first, second = np.split(weights, [INPUTS * HIDDEN], axis=1)
    return first.reshape(-1, INPUTS, HIDDEN), second.reshape(-1, HIDDEN, ACTIONS)


def act(first: Floats, second: Floats, observations: Floats) -> NDArray[np.intp]:
    """Return an action for each game. The networks share the games equally, in order."""
    inputs = observations.reshape(len(first), -1, observations.shape[-1])[..., :INPUTS]
    actions: NDArray[np.intp] = (np.tanh(inputs @ first) @ second).argmax(axis=-1)
    return actions.ravel()


def scores(variants: Floats, seeds: list[int]) -> Floats:
    """Return each variant's points won less points lost. All of them meet the same seeds."""
    envs = gymnasium.make_vec(PONG, num_envs=len(variants) * len(seeds), frameskip=FRAMESKIP)
    observations, _ = envs.reset(seed=seeds * len(variants))  # type: ignore[arg-type]
    network = layers(variants)
    totals = np.zeros(envs.num_envs, np.float32)
    for _ in range(STEPS):
        observations, rewards, *_ = envs.step(act(*network, observations))
        totals += rewards
    means: Floats = totals.reshape(len(variants), -1).mean(axis=1)
    return means


def win_rate(weights: Floats, matches: int, seed: int) -> float:
    """Return the share of whole matches won against `normal`, deciding at every tick as in the terminal."""
    envs = gymnasium.make_vec(PONG, num_envs=matches)
    observations, _ = envs.reset(seed=seed)
    network = layers(weights[None])
    last_points = np.zeros(matches)
    while not last_points.all():
        observations, rewards, ended, *_ = envs.step(act(*network, observations))
        if ended.any():
            last_points = np.where(ended & (last_points == 0), rewards, last_points)
    return float((last_points > 0).mean())


def train(rng: np.random.Generator) -> Floats:
    weights = rng.standard_normal((INPUTS + ACTIONS) * HIDDEN, np.float32) * NUDGE
    start = time.perf_counter()
    for generation in range(1, MAX_GENERATIONS + 1):
        directions = rng.standard_normal((VARIANTS // 2, len(weights)), np.float32)
        directions = np.concatenate([directions, -directions])  # Opposite pairs cancel much of the noise.
        results = scores(weights + NUDGE * directions, rng.integers(2**31, size=GAMES_EACH).tolist())
        advantages = (results - results.mean()) / (results.std() + 1e-6)
        weights += LEARNING_RATE * advantages @ directions / VARIANTS
        if generation % 20 == 0:
            won = win_rate(weights, 128, int(rng.integers(2**30))) if results.mean() > -1 else 0
            seconds = time.perf_counter() - start
            print(
                f"{seconds:4.0f} s  generation {generation:3}  score {results.mean():+6.2f}  wins {won:.0%}"
            )
            if won >= GOOD_ENOUGH:
                break
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a Pong policy against the normal bot.")
    parser.add_argument("--output", type=Path, default=Path("policy.py"))
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    weights = train(np.random.default_rng(options.seed))
    (first,), (second,) = layers(weights[None])
    source = POLICY_FILE.format(
        name=options.output.name, first=first.tolist(), second=second.tolist(), inputs=INPUTS
    )
    options.output.write_text(source)
    unseen = 2**31  # Training draws its seeds from below this.
    print(f"It wins {win_rate(weights, 1000, unseen):.1%} of 1,000 matches against normal, on unseen seeds.")
    print(f"Play against it: pypong --right {options.output}:act")


if __name__ == "__main__":
    main()
