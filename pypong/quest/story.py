"""The quest's words and pictures."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Page:
    """A few lines of the story, under a picture."""

    text: str
    picture: str = ""

    @property
    def lines(self) -> list[str]:
        return self.text.splitlines()


_DOOR = r"""
 ________________________
|  ____________________  |
| |  |       :         | |
| |          :  o   |  | |
| |____________________| |
|   NO PONG, NO PASSAGE  |
|________________________|
"""

_JOE = r"""
     _^_
    (o o)   |
   __\=/__  |
  /  | |  \-+-
 [__]| |    '
     /_\
    _| |_
"""

_ALEX = r"""
    \^^^/    \
   <(- -)>    )
     \_/     /|
    /| |\---+-|->
   / | |     \|
    /___\     )
     | |     /
"""

_DRAGON = r"""
                          /\      /\/\/\
               __/\__/\__/ /     /      \/\
   ~ ~    ____/  (o)      /     /  /  /    \
 ~ ~ ~ ~ <____            \    /  /  /  /   \
~ ~ ~ ~ ~  vvv\___         \__/__/__/__/__/\/
 ~ ~ ~ ~  _^^^___/  __                   \___      /\
   ~ ~    \________/  \    __________        \____/ /
                       \  |          \  |\_________/
                      /_/_|         /_/_|
"""

OPENING = Page(
    """\
The hall has one door, and the control module keeps it shut.
"Nobody has played me since 1972," it says. "Beat my three
champions, and you may pass."

Win a rally and you land a hit. Lose one and you take it.
The better your skill, the more their rackets fumble.
Any hit can be gambled on your luck, but each test wears it down.""",
    _DOOR,
)

JOE = Page(
    """\
Joe has guarded the first table for years, and holds his racket
like a frying pan. "No tricks," he says. "I don't know any.\"""",
    _JOE,
)

ALEX = Page(
    """\
Joe shakes your hand and gives you half of his lunch.

At the second table Alex is already waiting. The elf looks frail,
but has a way of making your best blows slide off.""",
    _ALEX,
)

DRAGON = Page(
    """\
Alex binds your wounds, and lends you a sword that bites three times
as deep and a shield that lets a sixth of any flame through.

There is no third table. Wawelski is lying on it.""",
    _DRAGON,
)

VICTORY = Page(
    """\
The last ball drops, and so does Wawelski. The door slides open.
"Congratulations," says the module. "Same time tomorrow?\"""",
    _DOOR.replace("NO PONG, NO PASSAGE", "   YOU MAY PASS    "),
)


def defeat(foe: str) -> Page:
    return Page(
        f"""\
Your racket clatters to the floor. {foe} has defeated you.
"The door stays shut," says the module. "Do come again.\"""",
        _DOOR,
    )
