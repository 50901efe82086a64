"""The quest's course and its balance. A stage shows it, and plays its rallies."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

from pypong.checks import SEEDS
from pypong.combat.dragon import Dragon
from pypong.combat.encounters import encounter
from pypong.combat.examples import joe_and_alex
from pypong.combat.fighter import Fighter
from pypong.combat.hits import Hit, resolve_hit
from pypong.engine import lib, make_setup
from pypong.game import Game
from pypong.quest import story
from pypong.quest.cast import DragonFighter, Gamble, Hero

# An opponent this far ahead in skill plays as `normal` does. Each point less adds to its handicap.
EVEN_SKILL_GAP = 9
HANDICAP_A_POINT = 24

LUNCH = {"stamina": 8, "luck": 2}
BANDAGES = {"stamina": 12, "luck": 3}


@dataclass(frozen=True)
class Fight:
    """The hero, on the left, against one foe."""

    page: story.Page
    hero: Hero
    foe: Fighter
    foe_full_stamina: int
    game: Game


class Stage(Protocol):
    def begin(self, fight: Fight, pages: list[story.Page]) -> None:
        """Tell the pages that lead to a fight."""

    def play_rally(self) -> bool:
        """Return whether the hero wins it."""

    def report(self, hit: Hit) -> None: ...


class Quest:
    """One quest. `player` is the bot that plays the hero; or "human", with `ask` for each test of luck."""

    def __init__(
        self, stage: Stage, seed: int | None, player: str, ask: Callable[[Gamble], bool] | None = None
    ) -> None:
        self._stage = stage
        self._player = player
        self._rng = random.Random(seed)
        self.hero = Hero(self._rng, ask or self._decide_for_bot)
        self.dragon = Dragon("Wawelski", x=20, y=40, rng=self._rng)

    def play(self) -> story.Page:
        """Fight each foe in turn, and return the ending."""
        pages = [story.OPENING]
        for foe, page in self._foes():
            self._stage.begin(
                Fight(page, self.hero, foe, foe.stamina, self._game_against(foe)), [*pages, page]
            )
            pages = []
            self._fight(foe)
            if self.hero.is_dead:
                return story.defeat(foe.name)
        return story.Page(
            "\n".join([story.VICTORY.text, "", *self.dragon.death_lines()]), story.VICTORY.picture
        )

    def _foes(self) -> Iterator[tuple[Fighter, story.Page]]:
        joe, alex = joe_and_alex()
        yield joe, story.JOE
        self.hero.rest(**LUNCH)
        yield alex, story.ALEX
        self.hero.rest(**BANDAGES)
        self.hero.has_dragon_gear = True
        yield DragonFighter(self.dragon), story.DRAGON

    def _game_against(self, foe: Fighter) -> Game:
        setup = make_setup(self._player, "normal", lib.PONG_MAX_POINTS)  # Stamina runs out long before.
        setup.handicaps[lib.PONG_RIGHT] = (EVEN_SKILL_GAP - (foe.skill - self.hero.skill)) * HANDICAP_A_POINT
        return Game.from_setup(setup, self._rng.randrange(SEEDS))

    def _fight(self, foe: Fighter) -> None:
        with encounter(self.hero, foe):
            while not (self.hero.is_dead or foe.is_dead):
                attacker, defender = (self.hero, foe) if self._stage.play_rally() else (foe, self.hero)
                self._stage.report(resolve_hit(attacker, defender, self._rng))

    def _decide_for_bot(self, gamble: Gamble) -> bool:
        """Press an attack while the dice favour it, and resist only a hit that would be the last."""
        return gamble.chance > 0.5 if gamble.is_attack else gamble.plain >= self.hero.stamina
