"""The Gymnasium environment."""

import sys
from itertools import cycle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from helpers import PONG, rackets, run

from pypong import Game


@pytest.mark.parametrize("obs_type", ["state", "pixels"])
@pytest.mark.parametrize("render_mode", [None, "ansi", "rgb_array"])
def test_gymnasiums_checker_passes(obs_type, render_mode):
    check_env(gymnasium.make(PONG, obs_type=obs_type, render_mode=render_mode).unwrapped)


@pytest.mark.parametrize("frameskip", [1, 4, 100])
def test_an_episode_is_the_game_of_its_seed(frameskip):
    env = gymnasium.make(PONG, opponent="easy", points=3, frameskip=frameskip, render_mode="ansi")
    game = Game(9, 3, right="easy")
    assert list(env.reset(seed=9 + 2**64)[0]) == list(game.observe("left"))
    for action in np.random.default_rng(0).integers(3, size=100_000):
        observation, reward, terminated, truncated, info = env.step(action)
        assert reward == sum(game.step(action) for _ in range(frameskip))
        assert list(observation) == list(game.observe("left"))
        assert (terminated, truncated, info) == (game.winner is not None, False, {})
        assert env.render() == game.render()
        if terminated:
            return
    pytest.fail("the match never ended")


def test_a_picture_shows_the_game():
    env, game = gymnasium.make(PONG, obs_type="pixels", points=2), Game(4, 2, right="normal")
    env.reset(seed=4)
    actions = cycle([1] * 9 + [2] * 14)
    while not game.winner:
        game.step(action := next(actions))
        picture = env.step(action)[0][:, :, 0]
        column, row = game.ball
        assert picture[9 + 3 * row + 1, 2 + column] == 255
        assert (picture == 255).sum() == 6
        for x, racket in zip((5, 78), game.rackets, strict=True):
            assert list(np.flatnonzero(picture[:, x] == 180)) == list(range(6 + 3 * racket, 15 + 3 * racket))


def test_a_reset_environment_equals_a_new_one():
    used, new = gymnasium.make(PONG, points=1), gymnasium.make(PONG, points=1)
    used.reset(seed=1)
    while not used.step(1)[2]:
        pass
    assert list(used.reset(seed=2)[0]) == list(new.reset(seed=2)[0])
    for _ in range(300):
        np.testing.assert_equal(used.step(2), new.step(2))


def test_max_episode_steps_truncates():
    env = gymnasium.make(PONG, max_episode_steps=3)
    env.reset()
    assert [env.step(0)[3] for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize(
    "action", [3, -1, 2**64, 0.5, np.float32(1.5), float("nan"), None, "1", [1], np.ones(1, int)]
)
def test_a_bad_action_raises_and_nothing_moves(action):
    env, twin = gymnasium.make(PONG, frameskip=50), gymnasium.make(PONG, frameskip=50)
    env.reset(seed=1), twin.reset(seed=1)
    with pytest.raises((ValueError, TypeError), match="action must be"):
        env.step(action)
    np.testing.assert_equal(env.step(np.array(1, np.uint8)), twin.step(1))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("opponent", "human"),
        ("opponent", None),
        ("points", 0),
        ("frameskip", 0),
        ("frameskip", 2.0),
        ("obs_type", "ram"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises((ValueError, TypeError), match=f"{name} must be"):
        gymnasium.make(PONG, **{name: value})


def test_a_step_before_any_reset_says_so():
    with pytest.raises(ResetNeeded):
        gymnasium.make(PONG).step(0)


def test_the_human_mode_draws_in_the_terminal(launch):
    code = f"import gymnasium; env = gymnasium.make({PONG!r}, render_mode='human'); env.reset()\n"
    terminal = launch(
        sys.executable, "-c", code + "for _ in range(10): print('log'); env.step(1)", size=(80, 27)
    )
    assert terminal.wait_for_exit() == 0
    assert rackets(terminal.text) == (7, 12)
    assert terminal.screen.cursor.y == 26


@pytest.mark.parametrize(
    ("missing", "code"),
    [("gymnasium", "import pypong.envs"), ("pettingzoo", "import pypong.envs as e; e.parallel_env()")],
)
def test_a_missing_extra_is_named(missing, code):
    result = run([sys.executable, "-c", f"import sys; sys.modules[{missing!r}] = None; {code}"])
    assert 'pip install ".[rl]"' in result.stderr.decode().splitlines()[-1]
