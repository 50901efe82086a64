"""Reads a fighter from text, in the short form or as the gamebooks print one."""

import re

from pypong.combat.fighter import Fighter
from pypong.combat.lucky_fighter import LuckyFighter
from pypong.combat.rules import STAT_RANGES, stat

FORMS = '[NAME:]SKILL/STAMINA[/LUCK[/STRATEGY]], as in Hero:10/20/12/average, or "GOBLIN SKILL 5 STAMINA 6"'
MAX_LENGTH = 500
KIND = "Fighter"

# Soft hyphens, zero-width spaces, direction marks and byte order marks come along with pasted text.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_AFTER_NAME = " :,;/|(-\u2013\u2014"
_PUNCTUATION = f"{_AFTER_NAME}.=)"
_BOOK_STAT = re.compile(r"(?<![a-z])(skill|stamina|luck)[ :,=]*(-?\d+(?:\.\d+)?)", re.IGNORECASE)
# A name ends at a colon, or at a space if it has a letter: "10 20/12" is a slip, not a fighter called 10.
_SHORT_FORM = re.compile(r"(?:([^/]*): ?|(?=[^/]*[^\W\d])([^/:]*) )?([^ /:]+(?:/[^/]*){1,3})")


def parse_fighter(text: str, default_name: str = "Hero") -> Fighter:
    """Return the fighter that `text` describes: a LuckyFighter if it gives luck."""
    if not isinstance(text, str):
        raise TypeError(f"a fighter must be a string of the form {FORMS}, not {text!r}")
    if len(text) > MAX_LENGTH:
        raise ValueError(f"fighter {text[:20]!r}... is over {MAX_LENGTH} characters long; write {FORMS}")
    line = " ".join(_INVISIBLE.sub("", text).split())
    try:
        name, fields = _split_book_line(line) or _split_short_form(line)
        return _build(name.strip() or default_name, fields)
    except ValueError as error:
        raise ValueError(f"fighter {line!r}: {error}; write {FORMS}") from None


def _split_book_line(line: str) -> tuple[str, dict[str, str]] | None:
    name, *parts = _BOOK_STAT.split(line)
    labels, numbers, gaps = parts[0::3], parts[1::3], parts[2::3]
    fields = {label.lower(): number for label, number in zip(labels, numbers, strict=True)}
    if not {"skill", "stamina"} <= fields.keys():
        return None
    if len(fields) < len(labels):
        raise ValueError("a stat is given twice")
    if rest := " ".join(gaps).strip(_PUNCTUATION):
        if "luck" not in fields:
            raise ValueError(f"{rest!r} is not a stat, and a strategy needs luck")
        fields["strategy"] = rest.lower().removeprefix("strategy").strip(_PUNCTUATION)
    return name.rstrip(_AFTER_NAME), fields


def _split_short_form(line: str) -> tuple[str, dict[str, str]]:
    match = _SHORT_FORM.fullmatch(re.sub(" ?/ ?", "/", line))
    if not match:
        raise ValueError("not a known form")
    values = match[3].split("/")
    return match[1] or match[2] or "", dict(zip([*STAT_RANGES, "strategy"], values, strict=False))


def _build(name: str, fields: dict[str, str]) -> Fighter:
    skill, stamina = _read_stat("skill", fields), _read_stat("stamina", fields)
    if "luck" not in fields:
        return Fighter(name, KIND, skill, stamina)
    return LuckyFighter(
        name, KIND, skill, stamina, _read_stat("luck", fields), fields.get("strategy", "optimal")
    )


def _read_stat(name: str, fields: dict[str, str]) -> int:
    text = fields[name]
    try:
        return stat(name, int(text) if text.removeprefix("-").isdecimal() else text)
    except TypeError as error:
        raise ValueError(error) from None
