import json
import subprocess
import sys

import pytest


def run(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "pypong", *arguments], capture_output=True, text=True, check=False
    )


def output(*arguments):
    done = run(*arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize(("variant", "second_hit"), [((), 5), (("--variant", "PL"), 20)])
def test_dragon_plays_each_variant(variant, second_hit):
    text = output("dragon", *variant)
    assert f"takes {second_hit} damage" in text
    assert text.endswith("\nLast position: x=20, y=40\n")


@pytest.mark.parametrize("command", ["dragon", "battle"])
def test_the_seed_decides_the_output(command):
    assert output(command, "--seed", "0") == output(command, "--seed", "0") != output(command, "--seed", "1")


def test_battle_takes_both_forms_around_an_option():
    lines = output("battle", "Hero\x1b:10/20/12", "--seed", "1", "GOBLIN SKILL 5 STAMINA 6").splitlines()
    assert lines[2] == "GOBLIN - Fighter - skill: 5; stamina: 6"
    assert lines[-1].startswith("End of battle, Hero? - Optimal Fighter")


def test_odds_defaults_to_joe_and_alex():
    assert output("odds").splitlines()[1] == "  Chance to win: 12.94905%"


def test_odds_as_json():
    answer = json.loads(output("odds", "10/20/12/defensive", "12/24/1/average", "--json"))
    hero = answer["fighters"][0]
    assert answer["win"] == hero["strategies"]["defensive"] == pytest.approx(1 - answer["lose"])
    assert max(hero["strategies"], key=hero["strategies"].get) == "optimal"
    assert hero["test_luck"] == {"when_hitting": True, "when_hit": {"1": False, "2": False, "4": False}}


@pytest.mark.parametrize(
    ("first", "second", "chances"),
    [
        ("1/9/9", "11/9", ["0%", "100%"]),
        ("1/2", "10/999", ["under 1e-298%", "over 99.99999%"]),
        ("10/20", "1/2", ["over 99.99999%", f"{100 / 1292**10:.7g}%"]),
    ],
)
def test_odds_calls_nothing_certain_that_is_not(first, second, chances):
    lines = output("odds", first, second).splitlines()
    assert [line.partition(": ")[2] for line in lines if "Chance to win" in line] == chances


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["battle", "10/20"], "give two fighters, not 1"),
        (["battle", "10/20", "ORC", "SKILL", "5", "STAMINA", "6"], "in quotes"),
        (["battle", "10-20\n\x1b", "9/9"], "SKILL/STAMINA"),
        (["odds", "10/20/12/bold", "9/9"], "aggressive, defensive, average or optimal, not 'bold'"),
        (["odds", "9/9", "100/9"], "skill must be from 1 to 99, not 100"),
        (["odds", "9/999/99", "9/999/99"], "too large"),
        (["dragon", "--variant", "de"], "--variant must be en or pl, not 'de'"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, message):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert done.stderr.removesuffix("\n").isprintable()
