"""Single values, and the findings for those of the wrong kind."""

import re
from collections.abc import Callable

from undo_author.format import scalars
from undo_author.format.cuts import cut_from
from undo_author.format.keys import Simple, Whole
from undo_author.format.lines import Lines
from undo_author.format.nodes import Collection, Mapping, Node, Scalar
from undo_author.format.paragraphs import laid_out
from undo_author.format.quoting import QUOTE, quoting, shown
from undo_author.format.refusal import fault, over_limit
from undo_author.format.source import Name, Place
from undo_author.format.swallowed import Block, Level
from undo_author.model import limits
from undo_author.model.cards import FateId
from undo_author.model.finding import Fix, Span
from undo_author.model.look import LONGEST_SIDE, NAMED_SIZES, SHORTEST_SIDE
from undo_author.support.actions import how
from undo_author.support.languages import are_languages, is_tag
from undo_author.support.words import quoted

NULLS = ("null", "Null", "NULL", "~")
_KEY_LIKE = re.compile(r"\n[ {-]*+[\w-]++:")


# How each kind is read, what it is called, and how to write it.
KINDS: dict[Simple, tuple[Callable[[str], object], str, str]] = {
    Simple.NAME: (lambda text: text if text.strip() else None, "a name", "Write it as plain text."),
    Simple.RULE: (
        lambda text: scalars.folded(text) or None,
        "a rule's name",
        "Write one such as missing-clue.",
    ),
    Simple.LANGUAGE: (scalars.language, "a language tag", "Write a tag such as en, de or pt-BR."),
    Simple.FLAG: (scalars.flag, "true or false", "Write true or false."),
    Simple.PERCENT: (scalars.percentage, "a percentage from 0 to 100", "Write 25 or 12.5%."),
    Simple.CARD: (
        scalars.card,
        "a story's number and an option's label",
        "Write one fate as 4B, and several as [4B, 7A].",
    ),
    Simple.LABEL: (
        scalars.label,
        "a label",
        f"Use A, B and C. A label has at most {limits.LABEL_LENGTH} characters, no digit first.",
    ),
    Simple.FACT: (lambda text: text.strip() or None, "a fact's id", "Write an id from `facts`."),
    Simple.FILE: (lambda text: text.strip() or None, "a file's path", "Write one as art/lamp.png."),
    Simple.SIZE: (
        scalars.size,
        "a card's size",
        f"Write {', '.join(NAMED_SIZES)}, or a width and a height of {SHORTEST_SIDE} to "
        f"{LONGEST_SIDE} mm, as in 70 x 120.",
    ),
    Simple.DATE: (scalars.date, "a year or a date", "Write one as 1942, 3 May 1942 or 1942-05-03."),
    Simple.COLOUR: (scalars.colour, "a colour", 'Write its hex code, as in "#22364a".'),
}


def by_language(node: Mapping) -> list[str]:
    """The keys of a text that is written as `{en: …, de: …}`, and otherwise none."""
    first = node.children[0] if node.children else None
    if not (isinstance(first, Scalar) and is_tag(first.text)):
        return []
    # What follows a comma in such a text is, to YAML, one more key with no value.
    keys = (key for key, value in node.pairs if not isinstance(value, Scalar) or value.text)
    tags = [key.text if isinstance(key, Scalar) else "" for key in keys]
    return tags if are_languages(tags) else []


class ValueReader:
    """Reads one file's single values, and notes each fault on the Place that it concerns."""

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.has_faults = False
        self.has_duplicate_keys = False
        self.names: list[Name] = []
        self.around: list[Level] = []  # What is being read, outermost first.
        self.blocks: list[Block] = []  # Those that may have swallowed a key.
        self.fact_ids: dict[str, str] = {}  # The first spelling met. `facts` is read first.

    def report(
        self,
        place: Place,
        rule: str,
        span: Span,
        message: str,
        help: str,
        fix: Fix | None = None,
        about: str = "",
    ) -> None:
        self.has_faults = True
        place.faults.append(fault(rule, span, message, help, fix, about=about))

    def refuse(
        self, place: Place, node: Node, wanted: str, help: str, fix: Fix | None = None
    ) -> None:
        """Note that `node`, which stands at or under `place`, is not what is wanted there."""
        place.unread = True
        span = self.lines.first_line(node.span)
        if not isinstance(node, Scalar):
            found = "keys and values" if isinstance(node, Mapping) else "a list"
        elif node.text.strip():
            found = quoted(node.text, 40)
        else:
            found, span = "nothing", place.key.span if place.key else span
        key = place.key.text if isinstance(place.key, Scalar) and place.key is not node else None
        where = f" for {quoted(key)}, which takes" if key else " in place of"
        self.report(place, "bad-value", span, f"has {found}{where} {wanted}", help, fix)

    def simple(self, kind: Simple, node: Node, place: Place) -> object:
        read, wanted, help = KINDS[kind]
        value = read(node.text) if isinstance(node, Scalar) else None
        is_lost_colour = value is None and kind is Simple.COLOUR  # Without quotes it is a comment.
        if is_lost_colour and isinstance(node, Scalar) and cut_from(self.lines, place.key, node):
            value = read(self.text(node, place) or "")
        if value is None:
            self.refuse(place, node, wanted, help)
        elif kind is Simple.FACT:
            value = self.fact_ids.setdefault(scalars.folded(str(value)), str(value))
            self.names.append((place, value, node))
        elif isinstance(value, FateId):
            self.names.append((place, value, node))
            self._hold_limit(value.story, Whole(), node)
        return value

    def whole(self, kind: Whole, node: Node, place: Place) -> int | None:
        number = scalars.whole_number(node.text) if isinstance(node, Scalar) else None
        if number is None or (kind.lowest is not None and number < kind.lowest):
            if kind.lowest is None:
                self.refuse(place, node, "a whole number", "Write a number such as +2, 0 or -1.")
            else:
                wanted = f"a whole number from {kind.lowest}"
                self.refuse(place, node, wanted, "Write it in digits, such as 4.")
            return None
        self._hold_limit(number, kind, node)
        return number

    def _hold_limit(self, number: int, kind: Whole, node: Node) -> None:
        if abs(number) > kind.limit:
            typed = quoted(self.lines.text[node.start : node.end], 20)
            raise over_limit(
                self.lines.first_line(node.span),
                f"The number {typed} is beyond the limit of {kind.limit:,}",
                "Write a smaller number.",
            )

    def _refuse_languages(self, node: Node, place: Place, tags: list[str]) -> None:
        place.unread = True
        message = "has a text by language, and a case file holds one language"
        other = how("add a language", tag=tags[-1])
        help = f"Write only the text in the case's own language here. {other}"
        self.report(place, "bad-value", self.lines.first_line(node.span), message, help)

    def text(self, node: Node, place: Place) -> str | None:
        if isinstance(node, Mapping) and (tags := by_language(node)):
            self._refuse_languages(node, place, tags)
            return None
        if isinstance(node, Collection):
            fix = quoting(self.lines, node.span, safe=False) if node.flow else None
            help = shown(self.lines, fix) if fix else f"{QUOTE}, or start it with `>-`."
            self.refuse(place, node, "plain text", help, fix)
            return None
        assert isinstance(node, Scalar)
        if cut := cut_from(self.lines, place.key, node):
            typed = self.lines.text[cut.lost.start : cut.lost.end]
            sign = "an `&`" if typed[0] == "&" else "a `#`"
            message = f"has text that YAML cuts at {sign}, losing {quoted(typed)}"
            self.report(place, "cut-text", cut.lost, message, cut.help, cut.fix)
            if not node.text:
                return typed
        if not node.text.strip():
            self.refuse(place, node, "text", "Write the text after the colon.")
            return None
        written = self.lines.text[node.start : node.end]
        if "\n" not in written:
            return node.text
        if written[0] in ">|" and _KEY_LIKE.search(written):
            self.blocks.append(Block(place, node, tuple(self.around)))
        return laid_out(written, node.text)
