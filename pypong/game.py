"""One game of Pong, tick by tick."""

from enum import IntEnum
from operator import index

from pypong.checks import one_of, whole_number
from pypong.engine import DEFAULT_POINTS, SIDES, CData, ffi, lib, make_seed, make_setup
from pypong.frame import game_text
from pypong.snapshots import Snapshot, load_games, save_games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn, Self

    import numpy as np
    from numpy.typing import NDArray

_tick = lib.pong_game_tick
_INVALID = lib.PONG_INVALID


class Move(IntEnum):
    """What a racket does in a tick."""

    STAY = lib.PONG_STAY
    UP = lib.PONG_UP
    DOWN = lib.PONG_DOWN


def refuse_moves(*moves: tuple[str, object]) -> NoReturn:
    """Raise the error for named moves that the engine refused. Hot paths call this after the fact."""
    for name, move in moves:
        whole_number(name, int(move) if isinstance(move, bool) else move, min(Move), max(Move))
    raise ValueError(f"not a move: {moves}")


class Game:
    """A match. Each side is "human", which the caller moves, or a bot: "easy", "normal" or "hard".

    The same seed and moves always give the same match. Games copy and pickle.
    """

    def __init__(
        self, seed: int | None = None, points: int = DEFAULT_POINTS, left: str = "human", right: str = "human"
    ) -> None:
        self._start(make_setup(left, right, points), seed)

    @classmethod
    def from_setup(cls, setup: CData, seed: int | None) -> Self:
        """Start a game from the engine's own record, which the shells and the quest fill in."""
        game = cls.__new__(cls)
        game._start(setup, seed)
        return game

    def _start(self, setup: CData, seed: int | None) -> None:
        cdata = ffi.new("pong_game *")
        if lib.pong_game_start(cdata, setup, make_seed(seed)) == _INVALID:
            raise ValueError("the engine refuses this setup")
        self.cdata = cdata

    def step(self, left: int = Move.STAY, right: int = Move.STAY) -> int:
        """Play one tick, a 60th of a second. Return 1 if left scored, -1 if right did, else 0."""
        try:
            point: int = _tick(self.cdata, index(left), index(right))
        except TypeError, OverflowError:
            point = _INVALID
        if point == _INVALID:
            refuse_moves(("left", left), ("right", right))
        return point

    @property
    def score(self) -> tuple[int, int]:
        """The points of left and of right."""
        rackets = self.cdata.state.rackets
        return rackets[0].score, rackets[1].score

    @property
    def winner(self) -> str | None:
        """None during the match, then "left" or "right"."""
        side: int = lib.pong_game_winner(self.cdata)
        return None if side == lib.PONG_NOBODY else SIDES[side]

    @property
    def ball(self) -> tuple[int, int]:
        """The ball's column and row in the frame, from 0."""
        cell = lib.pong_game_ball(self.cdata)
        return cell.column, cell.row

    @property
    def rackets(self) -> tuple[int, int]:
        """The middle row of the left racket and of the right."""
        rackets = self.cdata.state.rackets
        return rackets[0].row, rackets[1].row

    def render(self) -> str:
        """Return the frame: 25 lines of 80 characters, with no line end after the last."""
        return game_text(self.cdata)

    def observe(self, side: str) -> NDArray[np.float32]:
        """Return the environments' 8 values, as "left" or "right" sees them."""
        import numpy as np

        view = np.empty(lib.PONG_VIEW_VALUES, np.float32)
        lib.pong_game_view(
            self.cdata, SIDES.index(one_of("side", side, SIDES)), ffi.from_buffer("float[]", view)
        )
        return view

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"cdata": save_games(self.cdata)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        snapshot: Snapshot = state["cdata"]
        games = load_games(snapshot, 1)
        vars(self).update(state, cdata=ffi.new("pong_game *", games[0]))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} score={self.score} winner={self.winner!r}>"
