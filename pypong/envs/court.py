"""One game, as the single and the PettingZoo environments play it."""

from collections.abc import Iterator
from operator import index
from typing import Any

import numpy as np

from pypong.checks import SEEDS
from pypong.engine import CData, ffi, lib, make_seed
from pypong.envs import rendering
from pypong.envs.settings import SAME_STREAM, Settings, reset_needed
from pypong.envs.sheets import sheet_shape
from pypong.game import refuse_moves
from pypong.snapshots import load_games, save_games

_step = lib.pong_court_step

# Where the engine writes, and the observation that is then there.
type Slot = tuple[CData, Any]


class Court:
    """A game, and a new observation at each step. With no opponent, that is a pair: left's and right's."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._has_begun = self._is_over = False
        self._viewer = rendering.Viewer(settings) if settings.render_mode == "human" else None
        self._sheet_shape = sheet_shape(settings, (settings.sides,))
        self._new_cdata()
        lib.pong_game_start(self._game, settings.setup(), make_seed(None))

    def _new_cdata(self) -> None:
        self._cdata = ffi.new("pong_court *", {"format": self._settings.format()})
        self._game = ffi.addressof(self._cdata, "game")
        self._slots: Iterator[Slot] = iter(())

    def start_match(self, seed: int | None) -> Any:
        """Return the first observation. With no seed, the random stream of the match before goes on."""
        self._has_begun, self._is_over = True, False
        place, observation = next(self._slots, None) or self._next_slot()
        lib.pong_court_reset(self._cdata, SAME_STREAM if seed is None else seed % SEEDS, place)
        if self._viewer:
            self._viewer.show(self._game)
        return observation

    def step(self, action: Any, right_action: Any = 0) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Play one step, and return Gymnasium's five results for the left side."""
        place, observation = next(self._slots, None) or self._next_slot()
        try:
            point = _step(self._cdata, index(action), index(right_action), place)
        except TypeError, OverflowError:
            point = lib.PONG_INVALID
        reward = 0.0
        if point:
            if point == lib.PONG_INVALID:
                refuse_moves(("an action", action), ("an action", right_action))
            reward, self._is_over = float(point), not self._game.state.live
        if self._viewer:
            self._viewer.show(self._game)
        return observation, reward, self._is_over, False, {}

    def render(self) -> Any:
        if not self._has_begun:
            raise reset_needed()
        return rendering.render(self._game, self._settings.render_mode)

    def _next_slot(self) -> Slot:
        if not self._has_begun:
            raise reset_needed()
        sheet = np.empty(self._sheet_shape, self._settings.observation_type)
        places = ffi.from_buffer(f"char[][{sheet.strides[0]}]", sheet)
        observations = sheet[:, 0] if self._settings.opponent else zip(sheet[:, 0], sheet[:, 1], strict=True)
        self._slots = zip(places, observations, strict=True)
        return next(self._slots)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_game": save_games(self._game), "_cdata": None, "_slots": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        games = load_games(state["_game"], 1)
        vars(self).update(state)
        self._new_cdata()
        self._game[0] = games[0]
