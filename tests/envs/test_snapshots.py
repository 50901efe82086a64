"""Copies and pickles of every environment, and the pickles that earlier releases wrote."""

import copy
import hashlib
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import gymnasium
import numpy as np
import pytest
from helpers import PONG, ROOT

from pypong import Game
from pypong.envs import parallel_env

MAKERS = {
    "single": lambda: gymnasium.make(PONG, points=5, frameskip=5, max_episode_steps=500),
    "pixels": lambda: gymnasium.make(PONG, obs_type="pixels", frameskip=5),
    "vector": lambda: gymnasium.make_vec(PONG, 70, points=1, frameskip=5, max_episode_steps=40),
    "self-play": lambda: gymnasium.make_vec(PONG, 3, opponent=None, points=1, frameskip=5),
    "parallel": lambda: parallel_env(frameskip=5),
}


def play(subject, steps=100):
    """Step a game or any environment, and return a hash of all that it gives."""
    digest = hashlib.sha256()
    for step in range(steps):
        move = step // 3 % 3
        if isinstance(subject, Game):
            results = [subject.step(move), subject.observe("left")]
        elif hasattr(subject, "agents"):
            results = [list(each.values()) for each in subject.step({"left": move, "right": 2 - move})[:4]]
        else:
            results = subject.step(np.full(subject.action_space.shape, move))[:4]
        for result in results:
            digest.update(np.asarray(result).tobytes())
    return digest.hexdigest()


def under_way(kind):
    env = MAKERS[kind]()
    env.reset(seed=1)
    play(env, 29)  # Some of the vector's games have just ended.
    return env


@pytest.mark.parametrize("kind", MAKERS)
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_identically_and_independently(kind, clone):
    env = under_way(kind)
    twin = clone(env)
    assert play(twin) == play(env) == play(under_way(kind))
    np.testing.assert_equal(twin.reset(), env.reset())


def test_pickles_go_on_in_another_process():
    envs = list(map(under_way, MAKERS))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(play, envs)) == list(map(play, envs))


def test_pickles_of_version_1_open_and_go_on_as_they_did():
    # Pairs of a stored object and what play() gave for it. The file never changes.
    stored = pickle.loads((ROOT / "tests/stored/version_1.pickle").read_bytes())
    assert len(stored) == 6
    for subject, digest in stored:
        assert play(subject) == digest
