"""Single values in cells, read as people and their spreadsheets write them."""

import re
import unicodedata
from decimal import Decimal

from undo_author.format import scalars
from undo_author.format.keys import Simple, Whole
from undo_author.format.values import KINDS
from undo_author.model import limits
from undo_author.model.cards import FateId
from undo_author.sheets.grid import BadCell
from undo_author.support.words import quoted

_FLAGS = {
    **dict.fromkeys(("x", "y", "1", "1.0", "ja", "wahr", "✓", "✔"), True),
    **dict.fromkeys(("n", "0", "0.0", "nein", "falsch"), False),
    **scalars.FLAGS,
}
_WITH_EXPONENT = re.compile(r"[0-9](?:[.,][0-9]+)?E[-+][0-9]{2,3}", re.IGNORECASE)
RETYPE = "Format the cell as text and type it again."


def whole_number(text: str, kind: Whole) -> int:
    plain = unicodedata.normalize("NFKC", text).replace(",", ".")
    if _WITH_EXPONENT.fullmatch(plain.removeprefix("-")):
        plain = f"{Decimal(plain).normalize():f}"
    number = scalars.whole_number(re.sub(r"^(\W) ", r"\1", plain))
    if number is None:
        example = "4" if kind.lowest else "2, 0 or -1" if kind.lowest is None else "0 or 4"
        raise BadCell(f"{quoted(text)} is not a whole number. Write one such as {example}.")
    lowest = -kind.limit if kind.lowest is None else kind.lowest
    if not lowest <= number <= kind.limit:
        raise BadCell(f"{quoted(text)} is beyond the limits. Write {lowest:,} to {kind.limit:,}.")
    return number


def flag(text: str) -> bool:
    if (value := _FLAGS.get(text.lower())) is None:
        raise BadCell(f"{quoted(text)} is neither yes nor no. Write one of the two, or nothing.")
    return value


def language(text: str) -> str:
    if (tag := scalars.language(text)) is None:
        raise BadCell(f"{quoted(text)} is not a language tag. Write one such as en or de.")
    return tag


def simple(kind: Simple, text: str) -> object:
    """Read a cell as a number, a yes or no or the like, as a case file would. Raises BadCell."""
    read, wanted, help = KINDS[kind]
    if (value := read(text)) is None:
        raise BadCell(f"{quoted(text)} is not {wanted}. {help}")
    return value


def card(text: str) -> FateId:
    # With no decimal mark, `1E+05` is story 1 and a label.
    if _WITH_EXPONENT.fullmatch(text) and text[1] in ".,":
        raise BadCell(f"{quoted(text)} is a number that the spreadsheet made of a card. {RETYPE}")
    fate = scalars.card(text)
    if fate is None or fate.story >= 10**limits.DIGITS:
        raise BadCell(
            f"{quoted(text)} is not a story's number with an option's label. Write one such as 4B."
        )
    return fate
