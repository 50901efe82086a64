"""One game, as the single and the PettingZoo environments play it."""

from collections.abc import Iterator
from operator import index
from typing import Any

import numpy as np

from pypong.checks import SEEDS
from pypong.engine import ffi, lib, make_seed
from pypong.envs import rendering
from pypong.envs.settings import SAME_STREAM, Settings, reset_needed
from pypong.envs.sheets import sheet_shape
from pypong.game import refuse_moves
from pypong.snapshots import Snapshot, load_games, save_games

_step = lib.pong_court_step

# Where the engine writes, then each side's observation: the left's is slot[1].
type Slot = tuple[Any, ...]


class Court:
    """A game, and new observations of it at each step."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.is_over = False
        self._has_begun = False
        self._viewer = rendering.Viewer(settings) if settings.render_mode == "human" else None
        self._slots: Iterator[Slot] = iter(())
        self._sheet_shape = sheet_shape(settings, (settings.sides,))
        self._type = settings.observation_type
        self._cdata = ffi.new("pong_court *", {"format": settings.format()})
        self._game = ffi.addressof(self._cdata, "game")
        lib.pong_game_start(self._game, settings.setup(), make_seed(None))

    def reset(self, seed: int | None) -> Slot:
        """Start a match. With no seed, it goes on with the random stream of the match before."""
        self._has_begun, self.is_over = True, False
        slot = next(self._slots, None) or self._next_slot()
        lib.pong_court_reset(self._cdata, SAME_STREAM if seed is None else seed % SEEDS, slot[0])
        if self._viewer:
            self._viewer.show(self._game)
        return slot

    def step(self, left: Any, right: Any) -> tuple[Slot, float]:
        """Play one step. Return the observations, and the left side's reward."""
        slot = next(self._slots, None) or self._next_slot()
        try:
            point = _step(self._cdata, index(left), index(right), slot[0])
        except TypeError, OverflowError:
            point = lib.PONG_INVALID
        if not (point or self._viewer):
            return slot, 0.0
        if point == lib.PONG_INVALID:
            refuse_moves(("an action", left), ("an action", right))
        self.is_over = not self._game.state.live
        if self._viewer:
            self._viewer.show(self._game)
        return slot, float(point)

    def render(self) -> Any:
        if not self._has_begun:
            raise reset_needed()
        return rendering.render(self._game, self.settings.render_mode)

    def _next_slot(self) -> Slot:
        if not self._has_begun:
            raise reset_needed()
        sheet = np.empty(self._sheet_shape, self._type)
        places = ffi.from_buffer(f"char[][{sheet.strides[0]}]", sheet)
        self._slots = zip(places, *sheet.swapaxes(0, 1), strict=False)
        return next(self._slots)

    def __reduce__(self) -> tuple[Any, ...]:
        return Court, (self.settings,), (save_games(self._game), self._has_begun)

    def __setstate__(self, state: tuple[Snapshot, bool]) -> None:
        games = load_games(state[0], 1)
        self._game[0] = games[0]
        self._has_begun, self.is_over = state[1], not self._game.state.live
