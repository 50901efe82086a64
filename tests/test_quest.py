"""The quest: its balance, its story, and its screens."""

import random
import re
from functools import cache
from statistics import mean
from typing import NamedTuple

import pytest
from helpers import PYPONG, assert_restored, rackets, run

from pypong.combat.examples import joe_and_alex
from pypong.quest import story
from pypong.quest.campaign import Quest
from pypong.quest.cast import Hero
from pypong.quest.transcript import Transcript

DEATH_LINES = r"Dragon Wawelski is dead\nGold dropped: \d+\nLast position: x=20, y=40"

# The quest on a clock that runs 300 times as fast.
HURRIED = """
import sys, time, select
clock, wait = time.monotonic_ns, select.select
time.monotonic_ns = lambda: clock() * 300
select.select = lambda reads, writes, errors, limit=None: wait(reads, writes, errors, limit and limit / 300)
from pypong.commands import main
sys.exit(main())
"""


class Record(NamedTuple):
    won: bool
    skill: int
    luck: int
    minutes: float


class Timed(Transcript):
    ticks = 0

    def begin(self, fight, pages):
        def step(step=fight.game.step):
            self.ticks += 1
            return step()

        fight.game.step = step
        super().begin(fight, pages)


@cache
def records(player, seeds=200):
    results = []
    for seed in range(seeds):
        quest = Quest(transcript := Timed(), seed, player)
        quest.play()
        results.append(
            Record(quest.dragon.is_dead, quest.hero.skill, quest.hero.full_luck, transcript.ticks / 3600)
        )
    return results


@pytest.mark.parametrize(
    ("player", "lowest", "highest"), [("easy", 0, 0.095), ("normal", 0.25, 0.6), ("hard", 0.805, 1)]
)
def test_the_balance(player, lowest, highest):
    assert lowest <= mean(record.won for record in records(player)) <= highest


@pytest.mark.parametrize("stat", ["skill", "luck"])
def test_skill_and_luck_both_matter(stat):
    low, high = (
        [r.won for r in records("normal") if getattr(r, stat) in rolls] for rolls in ((7, 8), (11, 12))
    )
    assert mean(high) - mean(low) > 0.15


def test_a_whole_quest_takes_five_to_ten_minutes():
    assert 5 <= mean(record.minutes for record in records("normal") if record.won) <= 10


def test_no_test_of_luck_is_offered_that_cannot_help():
    hero, (_, alex) = Hero(random.Random(1), lambda gamble: True), joe_and_alex()
    for stamina, is_offered in [(2, True), (1, False)]:
        hero.stamina = alex.stamina = stamina
        assert hero.wants_luck_in_attack(alex) == hero.wants_luck_in_defence(alex, 2) == is_offered


@pytest.mark.parametrize("cause", ["key", "small window"])
def test_a_page_that_turns_by_itself_waits_in_a_pause(launch, cause):
    hurried = HURRIED.replace("300", "4")
    terminal = launch(
        PYPONG[0], "-c", hurried, "quest", "--hero", "hard", size=(80, 24 if cause == "key" else 9)
    )
    if cause == "key":
        terminal.type("p")
    terminal.wait_for("Paused" if cause == "key" else "Need 80x24")
    terminal.run(2)
    terminal.resize(80, 25)
    terminal.wait_until(lambda: "Paused" in terminal.text and "one door" in terminal.text)
    terminal.type("p")
    terminal.wait_for("frying pan")


def test_every_page_fits_the_screen():
    pages = [value for value in vars(story).values() if isinstance(value, story.Page)]
    for page in [*pages, story.defeat("Wawelski")]:
        assert all(re.fullmatch("[ -~]{0,76}", line) for line in page.lines + page.picture.splitlines())
        assert len(page.lines) <= 7 and len(page.picture.strip("\n").splitlines()) <= 9


def test_victory_ends_with_the_dragons_lines_and_a_seed_fixes_the_story():
    first, again, other = (run([*PYPONG, "quest", "--hero", "Hard", "--seed", seed]) for seed in "112")
    assert (first.returncode, first.stderr) == (0, b"")
    assert first.stdout == again.stdout != other.stdout
    assert re.search(DEATH_LINES + r"\n\Z", first.stdout.decode())
    assert first.stdout.count(b"is dead") == 1
    assert b"\x1b" not in first.stdout


def test_defeat_ends_cleanly():
    result = run([*PYPONG, "quest", "--hero", "easy", "--seed", "1"])
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"has defeated you" in result.stdout
    assert b"is dead" not in result.stdout


@pytest.mark.parametrize(("options", "words"), [([], b"needs a terminal"), (["--hero", "joe"], b"not 'joe'")])
def test_a_refusal_is_one_line(options, words):
    result = run([*PYPONG, "quest", *options])
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)
    assert words in result.stderr


def test_the_screen_tells_the_same_story_to_its_end(launch):
    options = ["quest", "--hero", "hard", "--seed", "1"]
    terminal = launch(PYPONG[0], "-c", HURRIED, *options, size=(80, 24))
    terminal.is_mute = True  # No answer could keep up with that clock.
    assert terminal.wait_for_exit() == 0
    assert_restored(terminal)
    shown = "\n".join(map(str.rstrip, terminal.text.strip().splitlines()))
    assert re.search(DEATH_LINES, shown)
    assert run([*PYPONG, *options]).stdout.decode().strip().endswith(shown)
    assert b"(o)" in terminal.output  # The dragon's eye.


def test_the_menu_leads_to_a_prompt_that_only_y_and_n_answer(launch):
    terminal = launch(*PYPONG, "--seed", "3", size=(80, 24), key_flags=31)
    terminal.wait_for("The quest")
    for keys, words in [("6", "one door"), ("\r", "frying pan")]:
        terminal.type(keys)
        terminal.wait_for(words)
    terminal.type("\r")
    terminal.wait_until(lambda: rackets(terminal.text))
    terminal.type("\x1b[97u")
    terminal.wait_for("Y or N")
    assert re.search(r"Hero 22 \[=+\] Luck 8 .* 12 Joe", terminal.text[:80])
    assert "take 1 if lucky (72%), 3 if not" in terminal.text

    terminal.type("\x1b[97;1:2u\x1b[97;1:3uazkm \r\x1b[A\x1b[121;1:2u")
    assert terminal.run(0.3) == b""
    terminal.resize(50, 10)
    terminal.wait_for("Need 80x24")
    terminal.resize(80, 24)
    terminal.wait_for("Y or N")

    terminal.type("н")
    terminal.wait_for("Joe hits Hero for")
    assert re.search(r"Hero (21|19) \[=+ *\] Luck 7 ", terminal.text[:80])
    terminal.type("z")
    terminal.wait_until(lambda: rackets(terminal.text) and rackets(terminal.text)[0] == 3)
    terminal.run(0.2)
    assert rackets(terminal.text)[0] == 3  # The key that was let go during the prompt is up.
