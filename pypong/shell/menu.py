"""The opening menu."""

from pypong.engine import lib
from pypong.frame import Frame
from pypong.shell.keys import typed
from pypong.shell.terminal import Quit, Terminal

QUEST: int = lib.PONG_MENU_ITEMS  # The engine's items come first.

_ITEMS = QUEST + 1
_NUMBERS = {str(item + 1): item for item in range(_ITEMS)}
_SHIFTS = {"up": -1, "a": -1, "k": -1, "down": 1, "z": 1, "m": 1}


def choose_from_menu(terminal: Terminal) -> int:
    """Return the item that the player picks."""
    frame = Frame()
    selected = 0
    while True:
        lib.pong_draw_menu(frame.cdata, selected, b"The quest")
        terminal.show(frame)
        for name in map(typed, terminal.read()):
            if name == "q":
                raise Quit
            if not terminal.is_visible:
                continue
            if name in ("enter", " ", *_NUMBERS):
                return _NUMBERS.get(name, selected)
            selected = (selected + _SHIFTS.get(name, 0)) % _ITEMS
