"""Both shells without a terminal: step mode, plain frames, options."""

import random
import subprocess
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

import pytest
from helpers import PLAYERS, SHELLS, cells, rackets, run
from hypothesis import given, settings
from hypothesis import strategies as st

from pypong import Game


def frames(output):
    lines = output.decode().splitlines()
    return ["\n".join(lines[top : top + 25]) for top in range(0, len(lines) - 24, 25)]


def test_each_accepted_key_is_one_step(shell):
    result = run([*shell, "--seed", "1"], "aa  k")
    assert (result.returncode, result.stderr, result.stdout.count(b"\n")) == (0, b"", 150)
    shown = frames(result.stdout)
    assert shown[0] == Game(1).render()
    assert list(map(rackets, shown)) == [(12, 12), (11, 12), (10, 12), (10, 12), (10, 12), (10, 11)]


@pytest.mark.parametrize("keys", ["AZKM ", "фЯлЬ ", "a\r\nz\r\n\x1b[A\x1b[Bxp\x03\t ", "azkm qaaa"])
def test_keys_as_people_type_them(shell, keys):
    assert run([*shell, "--seed", "1"], keys).stdout == run([*shell, "--seed", "1"], "azkm ").stdout


@settings(max_examples=15)
@given(st.integers(0, 2**32 - 1), st.sampled_from(PLAYERS), st.sampled_from(PLAYERS))
def test_both_shells_print_the_same_bytes(seed, left, right):
    options = ["--seed", str(seed), "--left", left, "--right", right, "--points", "2"]
    keys = "".join(random.Random(seed).choices([*"azkm    фx", "\x1b[A", "\x1b"], k=3000))
    first, second = (run([*command, *options], keys).stdout for command in SHELLS.values())
    assert first == second
    assert len(frames(first)) > 70


def test_a_whole_match(shell):
    keys = "".join(random.Random(1).choices("azkm ", k=20_000))
    output = run([*shell, "--seed", "2", "--right", "easy"], keys).stdout
    assert output.splitlines()[-1].startswith(b"Congratulations, right player (easy)! Final score ")
    assert " : 21 " in frames(output)[-1][:80]
    for before, after in pairwise(frames(output)):
        [(old, _)], [(new, row)] = cells(before, "O"), cells(after, "O")
        assert rackets(after)
        if before[:80] != after[:80]:
            assert (new, row) in [(39, 12), (40, 12)]
        else:
            assert abs(new - old) == 1


def test_the_end_of_input_names_no_winner(shell):
    result = run(shell)
    assert (result.returncode, result.stdout.count(b"\n")) == (0, 25)


def test_a_closed_standard_input_is_the_end_of_input(shell):
    result = run(["sh", "-c", '"$@" <&-', "sh", *shell])
    assert (result.returncode, result.stdout.count(b"\n"), result.stderr) == (0, 25, b"")


def test_binary_junk_does_no_harm(shell):
    junk = random.Random(1).randbytes(200_000).translate(None, b"qQ\xb9\x99")
    result = run([*shell, "--seed", "1"], junk)
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout == run([*SHELLS["c"], "--seed", "1"], junk).stdout


def test_a_closed_pipe_ends_it_quietly(shell):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*shell, "--points", "99"], **pipes) as game:
        game.stdin.write(b" " * 2000)
        game.stdin.flush()
        game.stdout.close()
        assert (game.wait(20), game.stderr.read()) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("options", [[], ["--help"]])
def test_a_full_disk_is_reported(shell, options):
    result = run(["sh", "-c", '"$@" >/dev/full', "sh", *shell, *options])
    assert (result.returncode, result.stderr.count(b"\n")) == (1, 1)
    assert b"No space left" in result.stderr


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--fast"], "unknown argument '--fast'"),
        (["--step=1"], "unknown argument '--step=1'"),
        (["--left"], "--left takes human"),
        (["--right", "agent"], "not 'agent'"),
        (["--points", "0"], "--points takes a whole number from 1 to 99, not '0'"),
        (["--points=100"], "not '100'"),
        (["--points", "2.5"], "not '2.5'"),
        (["--seed", "-1"], "--seed takes"),
        (["--seed", "4294967296"], "from 0 to 4294967295"),
        (["--seed", "9" * 5000], "9...'"),
        (["--seed", ""], "--seed takes"),
        (["\x1b[2J\n1"], r"'\x1b[2J\x0a1'"),
    ],
)
def test_a_bad_option_gets_one_line_that_names_it(shell, options, words):
    result = run([*shell, *options])
    assert (result.returncode, result.stdout, result.stderr.count(b"\n")) == (2, b"", 1)
    assert words in result.stderr.decode()


def test_options_as_people_type_them(shell):
    clean = run([*shell, "--left", "hard", "--seed", "4294967295"], " " * 60).stdout
    assert run([*shell, "--LEFT=Hard", "--seed", " 04294967295\r"], " " * 60).stdout == clean
    assert b" hard " in clean


def test_help_and_version(shell):
    assert b"--glide" in run([*shell, "--help"]).stdout
    assert run([*shell, "--version"]).stdout == f"pypong {version('pypong')}\n".encode()
