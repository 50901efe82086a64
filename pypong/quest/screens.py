"""The quest on the terminal."""

import math
from contextlib import suppress
from typing import override

from pypong.combat.hits import Hit
from pypong.combat.luck import LUCK_COST
from pypong.engine import lib
from pypong.frame import Frame
from pypong.quest.campaign import Fight, Quest
from pypong.quest.cast import Gamble
from pypong.quest.story import Page
from pypong.quest.transcript import outcome
from pypong.shell.match import Match
from pypong.shell.terminal import SECOND, Quit, Terminal

READING_TIME = 6 * SECOND  # for a page that turns by itself
BAR_CELLS = 8
PICTURE_ROW, TEXT_ROW, NEWS_ROW, HINT_ROW = 2, 12, 16, 22

_NEXT_KEYS = "enter", " "


def play_quest(
    terminal: Terminal, seed: int | None, player: str = "human", *, glide: bool = False
) -> list[str]:
    """Play a quest on the screen, and return the lines of its ending."""
    stage = ScreenStage(terminal, glide, is_watched=player != "human")
    ending = Quest(stage, seed, player, stage.ask if player == "human" else None).play()
    with suppress(Quit):
        stage.show_page(ending, "Enter leaves.", READING_TIME)
        terminal.await_quiet()
    return ending.lines


class FightMatch(Match):
    """A match with health in place of the score, and the news of the last hit."""

    def __init__(self, terminal: Terminal, fight: Fight, glide: bool) -> None:
        super().__init__(terminal, fight.game, glide=glide)
        self.fight = fight
        self.news: list[str] = []

    @override
    def draw(self, frame: Frame) -> None:
        state = self.game.cdata.state
        self.draw_walls(frame)
        if state.hits == 0:  # The news stays up, behind the ball, until the serve is returned.
            for number, line in enumerate(self.news):  # The net leaves every other row free.
                frame.centre(NEWS_ROW + 2 * number, line, lib.PONG_INK_BOLD)
        lib.pong_draw_play(frame.cdata, self.game.cdata)

    def draw_walls(self, frame: Frame) -> None:
        hero, foe = self.fight.hero, self.fight.foe
        own = f" {hero.name} {hero.stamina} {_bar(hero.stamina, hero.full_stamina)} Luck {hero.luck} "
        other = f" {_bar(foe.stamina, self.fight.foe_full_stamina)} {foe.stamina} {foe.name} "
        lib.pong_draw_walls(frame.cdata)
        frame.write(0, 1, own, lib.PONG_INK_LEFT)
        frame.write(0, 31, " A/Z  P pause  Q quit ")
        frame.write(0, lib.PONG_COLUMNS - 1 - len(other), other, lib.PONG_INK_RIGHT)


class ScreenStage:
    """A stage on the terminal. In a quest that is only watched, the pages turn by themselves."""

    def __init__(self, terminal: Terminal, glide: bool, is_watched: bool) -> None:
        self._terminal = terminal
        self._glide = glide
        self._patience = READING_TIME if is_watched else None

    def begin(self, fight: Fight, pages: list[Page]) -> None:
        self._match = FightMatch(self._terminal, fight, self._glide)
        for page in pages:
            cast = [fight.hero, fight.foe] if page is fight.page else [fight.hero]
            text = "\n".join([page.text, "", *map(str, cast)])
            self.show_page(Page(text, page.picture), "Press Enter.", self._patience)

    def show_page(self, page: Page, hint: str, patience: int | None) -> None:
        frame = self._scene(page.picture, page.lines)
        frame.centre(HINT_ROW, hint, lib.PONG_INK_BOLD)
        self._match.wait_for(_NEXT_KEYS, frame, patience)

    def play_rally(self) -> bool:
        return self._match.play_rally() > 0

    def ask(self, gamble: Gamble) -> bool:
        """Only Y and N answer, so a racket key that is still held cannot."""
        fight = self._match.fight
        verb = "deal" if gamble.is_attack else "take"
        stakes = f"{gamble.lucky} if lucky ({gamble.chance:.0%}), {gamble.unlucky} if not"
        lines = [
            f"You hit {fight.foe.name}!" if gamble.is_attack else f"{fight.foe.name} hits you!",
            "",
            f"N  Let it stand:    {verb} {gamble.plain}",
            f"Y  Test your luck:  {verb} {stakes}",
            "",
            f"A test costs {LUCK_COST} of your {fight.hero.luck} luck.",
        ]
        frame = self._scene(fight.page.picture, lines)
        frame.centre(HINT_ROW, "Test your luck? Y or N", lib.PONG_INK_BOLD)
        return self._match.wait_for(("y", "n"), frame) == "y"

    def report(self, hit: Hit) -> None:
        # The last two lines of a test tell how it went.
        tests = [" ".join(blow.lines[-2:]) for blow in (hit.attack, hit.defence) if blow.lines]
        self._match.news = [*tests, outcome(hit)]
        if hit.defender.is_dead:
            news = "\n".join([*self._match.news, f"{hit.defender.name} is down!"])
            self.show_page(Page(news, self._match.fight.page.picture), "Press Enter.", self._patience)

    def _scene(self, picture: str, lines: list[str]) -> Frame:
        frame = Frame()
        self._match.draw_walls(frame)
        _write_block(frame, PICTURE_ROW, picture.strip("\n").splitlines(), lib.PONG_INK_FIRE)
        _write_block(frame, TEXT_ROW, lines, lib.PONG_INK_PLAIN)
        return frame


def _bar(value: int, full: int) -> str:
    return f"[{'=' * math.ceil(BAR_CELLS * value / full):<{BAR_CELLS}}]"


def _write_block(frame: Frame, top: int, lines: list[str], ink: int) -> None:
    """Write lines flush left, with the block in the middle."""
    column = (lib.PONG_COLUMNS - max(map(len, lines))) // 2
    for row, line in enumerate(lines, top):
        frame.write(row, column, line, ink)
