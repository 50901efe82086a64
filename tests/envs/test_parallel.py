"""The PettingZoo environment."""

import numpy as np
import pytest
from gymnasium.error import ResetNeeded

from pypong import Game
from pypong.envs import parallel_env

parallel_api_test = pytest.importorskip("pettingzoo.test.parallel_test").parallel_api_test


@pytest.mark.parametrize("settings", [{}, {"points": 1}, {"obs_type": "pixels"}])
def test_pettingzoos_checker_passes(settings):
    parallel_api_test(parallel_env(**settings), num_cycles=1000)


def test_a_whole_match_is_the_game_of_its_seed():
    both, game, rng = parallel_env(points=5, render_mode="ansi"), Game(3, 5), np.random.default_rng(0)
    both.reset(seed=3)
    while both.agents:
        left, right = rng.integers(3, size=2)
        observations, rewards, terminated, truncated, _ = both.step({"left": left, "right": right})
        point = game.step(left, right)
        assert rewards == {"left": point, "right": -point}
        for side in ("left", "right"):
            assert list(observations[side]) == list(game.observe(side))
            assert (terminated[side], truncated[side]) == (game.winner is not None, False)
    assert both.render() == game.render()


def test_max_cycles_truncates():
    both = parallel_env(max_cycles=2)
    both.reset()
    assert [both.step({"left": 0, "right": 0})[3]["right"] for _ in range(2)] == [False, True]
    with pytest.raises(ResetNeeded):
        both.step({"left": 0, "right": 0})


@pytest.mark.parametrize(
    "actions", [{"left": 1}, {"left": 1, "right": 3}, {"left": 1, "right": 1, "net": 1}, [1, 1], None]
)
def test_bad_actions_raise_and_nothing_moves(actions):
    both = parallel_env()
    both.reset(seed=1)
    with pytest.raises(ValueError, match="must be"):
        both.step(actions)
    assert both.step({"left": 0, "right": 0})[0]["left"][4] == 0
