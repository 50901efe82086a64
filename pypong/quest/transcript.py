"""The quest as plain text: a bot's hero, at full speed."""

from pypong.combat.hits import Hit
from pypong.quest.campaign import Fight
from pypong.quest.story import Page


def outcome(hit: Hit) -> str:
    """Return a hit's headline."""
    return f"{hit} for {hit.defence.damage}."


class Transcript:
    """A stage that collects the story's lines."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def begin(self, fight: Fight, pages: list[Page]) -> None:
        self._fight = fight
        for page in pages:
            self.tell(page)
        self.lines += ["", str(fight.hero), str(fight.foe), ""]

    def tell(self, page: Page) -> None:
        self.lines += ["", *page.lines] if self.lines else page.lines

    def play_rally(self) -> bool:
        while not (point := self._fight.game.step()):
            pass
        return point > 0

    def report(self, hit: Hit) -> None:
        hero, foe = self._fight.hero, self._fight.foe
        self.lines += [f"  {line}" for line in hit.lines]
        self.lines.append(
            f"{outcome(hit):<28}Hero {hero.stamina}, luck {hero.luck}; {foe.name} {foe.stamina}"
        )
