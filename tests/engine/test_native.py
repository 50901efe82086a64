"""The C code on its own: built in several ways, and under the sanitizers and valgrind."""

import shutil
import subprocess
import sys

import pytest
from helpers import ROOT, run

ENGINE = sorted(ROOT.glob("csrc/*.c"))
WARNINGS = ["-std=c11", "-Wall", "-Wextra", "-Werror", "-Wvla"]
SANITIZERS = ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
GOLDEN_HASH = "fad1a353"  # A change here changes every seeded match, and so what stored games go on to do.
WHOLE_MATCH = ["--seed", "1", "--left", "easy", "--right", "hard"], b" " * 100_000


@pytest.fixture
def build(tmp_path):
    def compile_program(*arguments):
        subprocess.run(["cc", *arguments, "-o", tmp_path / "program"], check=True, cwd=ROOT)
        return tmp_path / "program"

    return compile_program


def output_of(*command, keys=b""):
    result = run(command, keys)
    assert (result.returncode, result.stderr[:2000]) == (0, b"")
    return result.stdout.decode().strip()


@pytest.mark.parametrize(
    "flags", [["-O0"], ["-O2"], ["-O3"], SANITIZERS], ids=["O0", "O2", "O3", "sanitized"]
)
def test_lanes_equal_single_games_and_matches_give_the_golden_hash(build, flags):
    assert output_of(build(*WARNINGS, *flags, "tests/c/matches.c", *ENGINE)) == GOLDEN_HASH


def test_a_covered_ball_bounces_once_and_an_uncovered_one_scores(build):
    speeds, rows, racket_rows = 1024 - 106 + 1, 23, 21
    program = build(*WARNINGS, "-O2", "tests/c/collisions.c", "csrc/game.c")
    assert int(output_of(program)) == speeds * rows * racket_rows


def test_the_decoder_and_the_option_parser_survive_fuzzing(build):
    sources = [f"csrc/{name}.c" for name in ("keys", "options", "controls", "game")]
    program = build(*WARNINGS, *SANITIZERS, "tests/c/fuzz_driver.c", "tests/c/fuzz_target.c", *sources)
    assert int(output_of(program)) == 60_000


@pytest.mark.parametrize("flags", [[], SANITIZERS], ids=["no flags", "sanitized"])
def test_one_file_builds_the_game(build, flags):
    options, keys = WHOLE_MATCH
    ending = output_of(build(*flags, "src/pong.c"), *options, keys=keys).splitlines()[-1]
    assert ending.startswith("Congratulations, right player (hard)")


@pytest.mark.skipif(not shutil.which("valgrind"), reason="valgrind is not installed")
def test_a_piped_match_allocates_nothing():
    options, keys = WHOLE_MATCH
    result = run(["valgrind", ROOT / "pong", *options], keys)
    assert b"Congratulations" in result.stdout[-100:]
    assert b"total heap usage: 0 allocs" in result.stderr
    assert b"ERROR SUMMARY: 0 errors" in result.stderr


@pytest.mark.skipif(not shutil.which("valgrind"), reason="valgrind is not installed")
def test_a_match_on_a_terminal_allocates_nothing(launch, tmp_path):
    terminal = launch("valgrind", f"--log-file={tmp_path}/log", str(ROOT / "pong"), "--points", "1")
    terminal.wait_for("Two players")
    terminal.type("4")
    assert terminal.wait_for_exit() == 0
    assert "Congratulations" in terminal.text
    assert "total heap usage: 0 allocs" in (tmp_path / "log").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="reads GNU nm's output")
def test_the_engine_has_no_io_heap_or_mutable_globals(build):
    symbols = [
        line.split()[-2:] for line in output_of("nm", build("-O1", "-r", "-fno-pie", *ENGINE)).splitlines()
    ]
    called = {name for kind, name in symbols if kind == "U" and not name.startswith("_")}
    assert all(name.startswith(("mem", "str")) for name in called), called
    assert "strdup" not in called
    assert [name for kind, name in symbols if kind in "bBdDC"] == []
