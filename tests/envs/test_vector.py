"""The native vector environment."""

from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from helpers import PONG
from hypothesis import given
from hypothesis import strategies as st

from pypong.envs import parallel_env


def started(games=4, seed=0, **settings):
    envs = gymnasium.make_vec(PONG, num_envs=games, **settings)
    envs.reset(seed=seed)
    return envs


def assert_same(ours, theirs):
    """Rewards are float32 here, as in Gymnasium's own native environments, and float64 in SyncVectorEnv."""
    if len(theirs) == 5:
        theirs = theirs[0], theirs[1].astype(np.float32), *theirs[2:]
    assert data_equivalence(ours, theirs, exact=True)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("games", "settings"),
    [
        (3, {"points": 1}),
        (66, {"points": 2, "frameskip": 16, "opponent": "easy", "max_episode_steps": 27}),
        (2, {"max_episode_steps": 1}),
        (2, {"points": 1, "frameskip": 8, "obs_type": "pixels"}),
    ],
)
def test_it_equals_sync_vector_env_step_for_step(mode, games, settings):
    native = gymnasium.make_vec(PONG, games, autoreset_mode=mode, **settings)
    sync = gymnasium.make_vec(PONG, games, "sync", {"autoreset_mode": mode}, **settings)
    assert (native.observation_space, native.action_space) == (sync.observation_space, sync.action_space)
    assert native.metadata == sync.metadata
    rng, endings = np.random.default_rng(0), 0
    assert_same(native.reset(seed=2**32 - 2), sync.reset(seed=2**32 - 2))
    for step in range(1, 500):
        actions = rng.integers(3, size=games)
        result = native.step(actions)
        assert_same(result, sync.step(actions))
        mask = result[2] | result[3]
        endings += mask.sum()
        if step % 200 == 0:
            mask[0], seeds = True, [None, *range(games - 1)] if step == 200 else step
            assert_same(*(each.reset(seed=seeds, options={"reset_mask": mask}) for each in (native, sync)))
        elif mode is AutoresetMode.DISABLED and mask.any():
            assert_same(*(each.reset(options={"reset_mask": mask}) for each in (native, sync)))
    assert endings >= games
    assert_same(native.reset(), sync.reset())


@pytest.mark.parametrize("mode", ["ansi", "rgb_array"])
def test_it_renders_as_sync_vector_env_does(mode):
    native, sync = started(render_mode=mode), started(render_mode=mode, vectorization_mode="sync")
    native.step([0, 1, 2, 1]), sync.step([0, 1, 2, 1])
    assert data_equivalence(native.render(), sync.render(), exact=True)


@pytest.mark.parametrize("obs_type", ["state", "pixels"])
def test_self_play_equals_the_pettingzoo_environment(obs_type):
    settings = {"points": 3, "frameskip": 3, "obs_type": obs_type}
    envs, both = started(70, opponent=None, **settings), parallel_env(**settings)
    both.reset(seed=69)
    envs.action_space.seed(0)
    while both.agents:
        actions = envs.action_space.sample()
        observations, rewards, terminated, *_ = envs.step(actions)
        seen, earned, ended, *_ = both.step({"left": actions[69, 0], "right": actions[69, 1]})
        np.testing.assert_array_equal(observations[69], list(seen.values()))
        assert (list(rewards[69]), terminated[69]) == (list(earned.values()), ended["left"])
    assert observations in envs.observation_space


@given(st.integers(1, 200), st.integers(0, 2**40))
def test_a_seed_fixes_a_game_in_a_batch_of_any_size(games, seed):
    many, one = (
        started(games, seed, frameskip=40, points=1),
        started(1, seed + games - 1, frameskip=40, points=1),
    )
    for step in range(12):
        ours, alone = many.step([step % 3] * games), one.step([step % 3])
        assert all(np.array_equal(a[-1], b[0]) for a, b in zip(ours[:4], alone[:4], strict=True))


@pytest.mark.parametrize("games", [1, 64, 40_000])
def test_nothing_returned_ever_changes(games):
    envs = started(games, frameskip=30, points=1)
    kept = []
    for step in range(300 if games < 100 else 10):
        arrays = envs.step(np.full(games, step % 3))[:4]
        kept.append((arrays, [array.copy() for array in arrays]))
    envs.reset()
    assert all(data_equivalence(list(arrays), copies, exact=True) for arrays, copies in kept)


@pytest.mark.parametrize("mode", AutoresetMode)
def test_changing_a_result_changes_nothing_else(mode):
    envs, twin = (started(max_episode_steps=2, autoreset_mode=mode) for _ in range(2))
    for _ in range(2):
        result = envs.step([1] * 4)
        assert data_equivalence(result, twin.step([1] * 4), exact=True)
        for array in result[:4]:
            array.fill(1)


def test_a_long_run_stays_in_the_space_and_keeps_ending_episodes():
    envs = started(64, opponent=None, frameskip=100, max_episode_steps=2**31 - 1)
    actions, endings = np.random.default_rng(0).integers(3, size=(7, 64, 2)), np.zeros(64)
    for step in range(5000):
        observations, rewards, terminated, truncated, _ = envs.step(actions[step % 7])
        assert np.abs(observations).max() <= 1 and np.abs(rewards).max() <= 1 and not truncated.any()
        endings += terminated * (step >= 4500)
    assert endings.min() >= 3


@pytest.mark.parametrize(
    ("games", "obs_type"), [(0, "state"), (10**12, "state"), (2**17 + 1, "pixels"), (2.0, "state")]
)
def test_an_absurd_size_is_refused(games, obs_type):
    with pytest.raises((ValueError, TypeError), match="num_envs must be"):
        gymnasium.make_vec(PONG, games, obs_type=obs_type)


@pytest.mark.parametrize(
    "actions",
    [
        *(np.array([1] * 69 + [bad]) for bad in (3, -1, 2**16, 2**32 + 1, 2**63 - 1, 0.5, np.nan)),
        np.array([1] * 69 + [2**64 - 1], np.uint64),
        *(np.ones(shape, int) for shape in (69, 71, (70, 1), ())),
        [1] * 69 + [None],
        [1] * 69 + [2**70],
        "1" * 70,
    ],
)
def test_a_bad_action_raises_and_no_game_moves(actions):
    envs, twin = started(70, frameskip=50), started(70, frameskip=50)
    with pytest.raises((ValueError, TypeError), match="actions must"):
        envs.step(actions)
    np.testing.assert_equal(envs.step([2] * 70), twin.step([2] * 70))


@pytest.mark.parametrize(
    "actions",
    [
        *(np.array([0, 1, 2, 1], dtype) for dtype in ("i1", "u1", "i2", "u4", "u8", ">i8")),
        (0, 1, 2, 1),
        np.array([0, 9, 1, 9, 2, 9, 1, 9])[::2],
        np.array([1, 2, 1, 0])[::-1],
        np.frombuffer(b"x" + np.array([0, 1, 2, 1]).tobytes(), np.int64, offset=1),
    ],
)
def test_any_integer_actions_work(actions):
    assert list(started().step(actions)[0][:, 4] * 128 / 11) == [0, -1, 1, -1]


def test_self_play_takes_actions_in_any_memory_order():
    actions = np.array([[0, 1, 2, 1], [2, 2, 0, 1]]).T
    for given_actions in (actions, actions.astype(np.int32)):
        np.testing.assert_equal(
            started(opponent=None).step(given_actions), started(opponent=None).step(actions.tolist())
        )


@pytest.mark.parametrize(
    "arguments",
    [
        *({"seed": seed} for seed in (-1, 1.5, [1, 2], [1, 2, 3, -4])),
        {"options": 3},
        *({"options": {"reset_mask": mask}} for mask in ([1, 0, 0, 0], [True], np.zeros(4, bool))),
    ],
)
def test_a_bad_reset_raises_and_changes_nothing(arguments):
    envs, twin = started(), started()
    envs.step([1] * 4), twin.step([1] * 4)
    with pytest.raises((ValueError, TypeError), match=r"(seed|reset_mask|options) must"):
        envs.reset(**arguments)
    np.testing.assert_equal(envs.step([1] * 4), twin.step([1] * 4))


def test_a_step_that_needs_a_reset_says_so():
    envs = gymnasium.make_vec(PONG, 2, max_episode_steps=1, autoreset_mode="Disabled")
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    envs.step([0, 0])
    envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ResetNeeded, match="game 1 has ended"):
        envs.step([0, 0])


@pytest.mark.parametrize("opponent", ["easy", "normal", "hard"])
@pytest.mark.parametrize("loop", [[0], [1], [2], [1, 2], [1] * 5 + [2] * 5, [1] * 2 + [2] * 2 + [0] * 9])
def test_a_trivial_policy_loses(opponent, loop):
    envs = started(256, opponent=opponent, frameskip=4)
    won = ended = 0
    for step in range(3000):
        _, rewards, terminated, *_ = envs.step(np.full(256, loop[step % len(loop)]))
        won, ended = won + (rewards[terminated] > 0).sum(), ended + terminated.sum()
    assert ended >= 256
    assert won < 0.02 * ended


def test_separate_environments_step_safely_on_separate_threads():
    def play(seed):
        envs = started(500, seed, frameskip=4, points=2)
        return [envs.step(np.full(500, step // 5 % 3))[0].sum() for step in range(500)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(play, range(4))) == list(map(play, range(4)))
