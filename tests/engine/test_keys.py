"""The key decoder."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pypong.engine import lib
from pypong.shell.keys import Decoder, typed

RELEASES_ON = "\x1b[?15u"
MILLISECOND = 1000


def names(*pieces, gap=0):
    decoder = Decoder()
    pieces = [piece.encode() if isinstance(piece, str) else piece for piece in pieces]
    return [typed(key) for number, piece in enumerate(pieces) for key in decoder.feed(piece, number * gap)]


KEYS = {
    "aZ ": ["a", "z", " "],
    "фяльзйнт": list("azkmpqyn"),
    "ФЯЛЬЗЙ": list("azkmpq"),
    "\x1b[A\x1b[B\x1bOA\x1bOB\x1b[1;129A": ["up", "down", "up", "down", "up"],
    "\r\n\x1b[13u\x1b[57414u": ["enter"] * 4,
    "\x1b[97u\x1b[97;65u\x1b[97:65;2u\x1b[1092::97u\x1b[945::97u": ["a"] * 5,
    "\x1b[122::121u": ["z"],  # On a German keyboard, the letter counts and not its place.
    "\x03\x1b[99;5u\x1b[1089::99;5u\x1b[99;69u": ["ctrl-c"] * 4,
    "\x1a\x1b[122;5u\x1c\x1b[92;5u": ["ctrl-z", "ctrl-z", "ctrl-\\", "ctrl-\\"],
    "\x1b[57400;129u": ["1"],
    "\x1b[I\x1b[O": ["away"],
}

JUNK = [
    "\x1b[C",
    "\x1b[15~",
    "\x1bOP",
    "\x1b[[A",
    "\x1b[5A",
    "\x1b[<0;10;10M\x1b[<0;10;10m",
    "\x1b[Maaz",
    "\x1b[200~amazing quiz\x1b[A\x03\x1b[201~",
    "\x1b]11;rgb:aaaa/0/0\x07",
    "\x1bP>|kitty\x1b\\",
    "\x1b(A",
    "\x1ba\x1bф",
    "\x1b[97;3u\x1b[97;5u\x1b[57441u",
    "\x1b[" + "9" * 200 + "u",
    "\x1b[?62;22c",
    "日本語🙂é",
    b"\xff\xd1\xc0\xe1\xd1",
    b"\xc1\xa1",  # "a", in an overlong form
]


@pytest.mark.parametrize("text", KEYS)
def test_keys(text):
    assert names(text) == KEYS[text]


@pytest.mark.parametrize("junk", JUNK)
def test_junk_is_no_key_and_spares_the_next(junk):
    assert names(junk, "k") == ["k"]


@given(st.lists(st.sampled_from([*KEYS, *(junk for junk in JUNK if isinstance(junk, str))]), max_size=4))
def test_bytes_may_arrive_one_by_one(parts):
    data = "".join(parts).encode()
    one_by_one = names(*(data[place : place + 1] for place in range(len(data))), gap=MILLISECOND)
    assert one_by_one == [name for part in parts for name in KEYS.get(part, [])]


def test_a_slow_link_may_split_an_arrow():
    assert names("\x1b", "[", "A", gap=200 * MILLISECOND) == ["up"]


@pytest.mark.parametrize(
    ("start", "milliseconds"),
    [("\x1b", 100), ("\x1b[12", 600), ("\x1b]", 100), ("\x1b]1", 600), ("\x1b[200~", 1100)],
)
def test_an_unfinished_sequence_is_given_up(start, milliseconds):
    assert names(start, "a", gap=milliseconds * MILLISECOND) == ["a"]


@pytest.mark.parametrize(
    ("answer", "actions"),
    [
        (RELEASES_ON, [lib.PONG_PRESS, lib.PONG_REPEAT, lib.PONG_RELEASE, lib.PONG_RELEASE, lib.PONG_TAP]),
        ("\x1b[?1u", [lib.PONG_TAP] * 3),
        ("", [lib.PONG_TAP] * 3),
    ],
)
def test_releases_count_only_where_the_terminal_promises_them(answer, actions):
    keys = Decoder().feed(f"{answer}\x1b[97u\x1b[97;1:2u\x1b[97;1:3u\x1b[97;5:3ua".encode(), 0)
    assert keys == [(ord("a"), action) for action in actions]
