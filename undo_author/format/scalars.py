"""Single values, read as a writer means them. Each function gives None for what it cannot read."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from undo_author.model import limits
from undo_author.model.cards import FateId
from undo_author.model.look import LONGEST_SIDE, NAMED_SIZES, SHORTEST_SIDE

MINUS_SIGNS = "-\u2212\u2013"

# Three zeros after the point are left out: `1.000` is a thousand in half the world.
_WHOLE = re.compile(rf"([+{re.escape(MINUS_SIGNS)}]?)([0-9]+)(?:\.0{{1,2}})?")
_PERCENT = re.compile(r"\+?([0-9]{1,9}(?:[.,][0-9]{1,20})?)\s*%?")
_CARD = re.compile(r"([0-9]+)(.*)", re.DOTALL)
_LANGUAGE = re.compile(r"[A-Za-z]{2,8}(?:[-_][A-Za-z0-9]{1,8})*")
_LENGTH = r"([0-9]{2,3}(?:[.,][0-9]{1,3})?)\s*(?:mm)?"
SIZE = rf"{_LENGTH}\s*[xX×*]\s*{_LENGTH}"
COLOUR = "#?([0-9A-Fa-f]{6}|[0-9A-Fa-f]{3})"
FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """Returns a key or id in the form in which it is compared: trimmed and in lower case."""
    if name.isascii():
        return name.strip().lower()
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name.strip()).casefold())


def whole_number(text: str) -> int | None:
    """Reads a whole number. One with too many digits is cut, but stays beyond every limit."""
    match = _WHOLE.fullmatch(text.strip())
    if not match:
        return None
    number = int(match[2].lstrip("0")[: limits.DIGITS + 1] or "0")
    return number if match[1] in ("", "+") else -number


def percentage(text: str) -> Decimal | None:
    match = _PERCENT.fullmatch(text.strip())
    share = Decimal(match[1].replace(",", ".")) if match else None
    return share if share is not None and share <= 100 else None


def are_fractions(shares: Iterable[Decimal | None]) -> bool:
    """Whether all the percentages lie between 0 and 1, as in 0.85 where 85 is meant."""
    return all(0 < (share or 0) < 1 for share in shares)


def flag(text: str) -> bool | None:
    return FLAGS.get(text.strip().lower())


def language(text: str) -> str | None:
    return text.strip() if _LANGUAGE.fullmatch(text.strip()) else None


def date(text: str) -> str | None:
    """Accepts a year, or a date that can be read for certain, and returns it as it is typed."""
    from undo_author.words.dates import life_date

    return " ".join(text.split()) if life_date(text) else None


def is_reversed(born: str | None, died: str | None) -> bool:
    """Whether someone is said to have died before they were born."""
    from undo_author.words.dates import life_date

    birth, death = life_date(born or ""), life_date(died or "")
    return bool(birth and death and death.is_before(birth))


def size(text: str) -> str | None:
    """A size's name, or its millimetres as in `80 x 120`."""
    if (name := text.strip().lower()) in NAMED_SIZES:
        return name
    match = re.fullmatch(SIZE, name)
    sides = [float(side.replace(",", ".")) for side in match.groups()] if match else [0]
    fits = all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in sides)
    return " x ".join(f"{side:g}" for side in sides) if fits else None


def colour(text: str) -> str | None:
    """Reads a hex colour, and returns it in the form `#22364a`."""
    match = re.fullmatch(COLOUR, text.strip().lower())
    return match and "#" + "".join(digit * (6 // len(match[1])) for digit in match[1])


def label(text: str) -> str | None:
    text = unicodedata.normalize("NFC", text.strip())
    fits = 0 < len(text) <= limits.LABEL_LENGTH and text[0] not in "0123456789"
    return text.upper() if fits else None


def card(text: str) -> FateId | None:
    match = _CARD.fullmatch(text.strip())
    story, option = (whole_number(match[1]), label(match[2])) if match else (None, None)
    return FateId(story, option) if story and option else None
