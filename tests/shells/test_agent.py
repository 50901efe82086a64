"""A user's function as a player."""

import runpy
import sys

import pytest
from helpers import PYPONG, ROOT, assert_restored, rackets, run

from pypong import Game

FOLLOWER = "def act(seen):\n    return 1 if seen[1] < seen[4] else 2\n"


@pytest.fixture
def policy(tmp_path):
    def write(source):
        (tmp_path / "my policy.py").write_text(source)
        return f"{tmp_path}/my policy.py:act"

    return write


@pytest.mark.parametrize("side", ["left", "right"])
def test_one_function_plays_either_side(policy, side):
    result = run([*PYPONG, f"--{side}", policy(FOLLOWER), "--points", "3", "--seed", "1"], " " * 9000)
    assert f"Congratulations, {side} player (agent)" in result.stdout.decode()


def test_the_lone_human_has_both_pairs_and_a_move_lasts_the_frameskip(policy):
    source = "moves = iter([1, 2])\ndef act(seen):\n    return next(moves)\n"
    output = run([*PYPONG, "--right", policy(source), "--frameskip", "3"], "kka ").stdout.decode()
    assert rackets("\n".join(output.splitlines()[-25:])) == (9, 10)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "ZeroDivisionError at line 2: division by zero"),
        ("raise SystemExit(3)", "SystemExit"),
        ("raise OSError('\\x1b[2J')", "OSError at line 2: ?[2J"),
        ("return 3", "returned 3, not 0 (stay)"),
        ("return 1.0", "returned 1.0"),
        ("pass", "returned None"),
        ("__import__('signal').alarm(1); __import__('time').sleep(99)", "no move after"),
    ],
)
def test_a_failing_function_ends_the_game_and_is_named(launch, policy, body, cause):
    terminal = launch(*PYPONG, "--right", policy(f"def act(seen):\n    {body}\n"), size=(250, 25))
    assert terminal.wait_for_exit() == 1
    assert_restored(terminal)
    assert cause in terminal.text
    assert "Traceback" not in terminal.text


@pytest.mark.parametrize(
    ("source", "cause"),
    [("act = 3", "has no function 'act'"), ("def act(", "SyntaxError"), (None, "no Python file")],
)
def test_a_function_that_cannot_load_is_a_bad_option(policy, source, cause):
    result = run([*PYPONG, "--right", policy(source) if source else "absent.py:act"])
    assert (result.returncode, result.stdout, result.stderr.count(b"\n")) == (2, b"", 1)
    assert cause in result.stderr.decode()


def test_what_a_function_prints_waits_until_the_game_is_over(launch, policy):
    terminal = launch(*PYPONG, "--right", policy("def act(seen):\n    print('thinking')\n    return 1\n"))
    terminal.wait_until(lambda: rackets(terminal.text) == (12, 2))
    assert b"thinking" not in terminal.output
    terminal.type("q")
    assert terminal.wait_for_exit() == 0
    assert "thinking" in terminal.text


def test_the_example_trains_a_policy_that_beats_normal(tmp_path):
    output = tmp_path / "policy.py"
    report = run([sys.executable, ROOT / "examples/train.py", "--output", output]).stdout.decode()
    assert float(report.partition("It wins ")[2].partition("%")[0]) >= 90

    act = runpy.run_path(str(output))["act"]
    game = Game(1, left="normal")
    while not game.winner:
        game.step(right=act(game.observe("right")))
    assert game.winner == "right"
