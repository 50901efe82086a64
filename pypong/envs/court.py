"""One game, as the single and the PettingZoo environments play it."""

from operator import index
from typing import Any

import numpy as np

from pypong.checks import SEEDS
from pypong.engine import SIDES, ffi, lib
from pypong.envs import rendering
from pypong.envs.settings import Array, Settings, reset_needed
from pypong.game import Game, refuse_moves

_act = lib.pong_game_act


class Court:
    """A game, and each side's view of it."""

    def __init__(self, settings: Settings, game: Game | None = None) -> None:
        self.settings = settings
        self._viewer = rendering.Viewer(settings) if settings.render_mode == "human" else None
        self._has_pixels = settings.has_pixels
        self._frameskip = settings.frameskip
        views = np.zeros((len(SIDES), lib.PONG_VIEW_VALUES), np.float32)
        self._views = tuple(views)
        self._views_pointer = ffi.from_buffer("float[]", views)
        self._use(game)

    def _use(self, game: Game | None) -> None:
        self._game = game
        self._cdata = game and game._cdata
        self.is_over = bool(game and game.winner)
        if game:
            lib.pong_game_observe(self._cdata, self._views_pointer)

    def reset(self, seed: int | None) -> None:
        """Start a match. With no seed, it goes on with the random stream of the match before."""
        if seed is None and self._game:
            lib.pong_game_restart(self._cdata)
            self._use(self._game)
        else:
            self._use(Game._from_setup(self.settings.setup(), seed and seed % SEEDS))
        if self._viewer:
            self._viewer.show(self._cdata)

    def step(self, left: Any, right: Any) -> float:
        """Play one step, and return the left side's reward."""
        try:
            point: int = _act(self._cdata, index(left), index(right), self._frameskip, self._views_pointer)
        except TypeError, OverflowError:
            point = lib.PONG_INVALID
        if point:
            if self._game is None:
                raise reset_needed()
            if point == lib.PONG_INVALID:
                refuse_moves(("an action", left), ("an action", right))
            self.is_over = self._game.winner is not None
        if self._viewer:
            self._viewer.show(self._cdata)
        return float(point)

    def observe(self, side: int) -> Array:
        """Return a new array of what a side sees."""
        view: Array = rendering.picture(self._cdata, side) if self._has_pixels else self._views[side].copy()
        return view

    def render(self) -> Any:
        if self._game is None:
            raise reset_needed()
        return rendering.render(self._cdata, self.settings.render_mode)

    def __reduce__(self) -> tuple[type[Court], tuple[Settings, Game | None]]:
        return Court, (self.settings, self._game)
