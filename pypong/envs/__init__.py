"""Gymnasium and PettingZoo environments. Importing this registers PyPong-v0."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pypong.envs.parallel import PongParallelEnv

_INSTALL = 'run `pip install ".[rl]"` in pypong\'s folder'

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"pypong.envs needs Gymnasium: {_INSTALL}", name=error.name) from error

__all__ = ["parallel_env"]

gymnasium.register(
    "PyPong-v0",
    entry_point="pypong.envs.single:PongEnv",
    vector_entry_point="pypong.envs.vector:PongVectorEnv",
    # The environment checks its own actions and call order, for less than these wrappers cost.
    disable_env_checker=True,
    order_enforce=False,
)


def parallel_env(**settings: Any) -> PongParallelEnv:
    """Return a PettingZoo environment for the agents "left" and "right". See `PongParallelEnv`."""
    try:
        from pypong.envs.parallel import PongParallelEnv
    except ModuleNotFoundError as error:
        message = f"parallel_env needs PettingZoo, which needs Python 3.14: {_INSTALL}"
        raise ModuleNotFoundError(message, name=error.name) from error
    return PongParallelEnv(**settings)
