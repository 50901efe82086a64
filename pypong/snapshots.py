"""The stored form of games, as pickles hold it: a version, then the engine's own records."""

from pypong.engine import CData, ffi, lib

VERSION = 1

type Snapshot = tuple[int, bytes]


def save_games(games: CData) -> Snapshot:
    """Return the stored form of a game, or of an array of games."""
    return VERSION, bytes(ffi.buffer(games))


def load_games(snapshot: Snapshot, count: int) -> CData:
    """Return an array of the `count` stored games, once they are checked."""
    version, records = snapshot
    if version != VERSION:
        raise ValueError(f"this pypong reads stored games of version {VERSION}, not {version!r}: upgrade it")
    if len(records) == count * ffi.sizeof("pong_game"):
        games = ffi.new("pong_game[]", count)
        ffi.buffer(games)[:] = records
        if lib.pong_games_are_sound(games, count):
            return games
    raise ValueError("the stored game is damaged")
