"""Key events, from the engine's decoder."""

from pypong.engine import CData, ffi, lib

READ_BYTES = 1024

type Key = tuple[int, int]  # a code, and an action

AWAY: Key = lib.PONG_KEY_AWAY, lib.PONG_TAP

_NAMES = {
    lib.PONG_KEY_UP: "up",
    lib.PONG_KEY_DOWN: "down",
    lib.PONG_KEY_ENTER: "enter",
    lib.PONG_KEY_INTERRUPT: "ctrl-c",
    lib.PONG_KEY_SUSPEND: "ctrl-z",
    lib.PONG_KEY_ABORT: "ctrl-\\",
    lib.PONG_KEY_AWAY: "away",
}


def typed(key: Key) -> str:
    """Return the character or name of a key that is pressed or repeats, and "" for a release."""
    code, action = key
    return "" if action == lib.PONG_RELEASE else _NAMES.get(code, chr(code))


def pressed(key: Key) -> str:
    """Return what `typed` does, but "" for a known repeat as well."""
    return "" if key[1] == lib.PONG_REPEAT else typed(key)


class Decoder:
    """Turns bytes into keys, keeping its place between reads."""

    def __init__(self) -> None:
        self.cdata: CData = ffi.new("pong_decoder *")
        self._keys = ffi.new("pong_key[]", READ_BYTES)

    def feed(self, data: bytes, now: int) -> list[Key]:
        """Decode at most READ_BYTES bytes, which arrived at `now`."""
        count = lib.pong_decode(self.cdata, data, min(len(data), READ_BYTES), now, self._keys)
        return [(key.code, key.action) for key in self._keys[0:count]]
