"""A strict reader of PO files: all of a file, or the place at which it is broken.

polib and Babel read past an unclosed quote and lose text, and neither says where a translation
stands.
"""

import re
from dataclasses import dataclass, field

from undo_author.format.lines import LINE_END, Lines
from undo_author.model.finding import Span
from undo_author.support.words import quoted
from undo_author.translation.charsets import BrokenPo, Decoded
from undo_author.translation.po import ESCAPES, Entry, Original, PoFile

_LEAD = re.compile(r"[ \t]*(#~[ \t]*\||#~|#\|)?[ \t]*")
_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[[0-9]{1,3}\])?)(?![\w\[])[ \t]*")
_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"[ \t]*')
_BYTE = re.compile(r"\\(?:([0-3][0-7]{2}|[0-7]{1,2})|x([0-9a-fA-F]{1,2}))")
_ESCAPE = re.compile(rf"(?P<bytes>(?:{_BYTE.pattern})+)|\\(?P<letter>.)")
_CONFLICT = ("<<<<<<<", "=======", ">>>>>>>")
_ORDER = "An entry is a `msgctxt`, a `msgid` and a `msgstr`, in that order."


@dataclass
class _Open:
    """The entry that is being read."""

    comments: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    strings: dict[str, list[str]] = field(default_factory=dict)  # By keyword.
    previous: dict[str, list[str]] = field(default_factory=dict)
    spans: dict[str, Span] = field(default_factory=dict)
    is_obsolete: bool = False

    @property
    def translations(self) -> list[str]:
        return [keyword for keyword in self.strings if keyword.startswith("msgstr")]

    def may_go_on_with(self, keyword: str) -> bool:
        if "msgid_plural" in self.strings:
            return keyword == f"msgstr[{len(self.translations)}]"
        allowed = {"": "msgctxt msgid", "msgctxt": "msgid", "msgid": "msgid_plural msgstr"}
        return keyword in allowed.get(next(reversed(self.strings), ""), "").split()


def read_po(decoded: Decoded, lines: Lines) -> PoFile:
    """Parse a decoded PO file, whose tidied text is in `lines`. Raises BrokenPo."""
    if decoded.fault:
        message, help, offset = decoded.fault
        *above, before = LINE_END.split(decoded.text[:offset])
        start = lines.starts[len(above)] + len(before)
        raise BrokenPo(message, help, lines.first_line(Span(start, start + 1)))
    return _Reader(lines, decoded.codec).read()


def _original(strings: dict[str, list[str]]) -> Original:
    context, text, plural = (
        "".join(strings[key]) if key in strings else None
        for key in ("msgctxt", "msgid", "msgid_plural")
    )
    return Original(context, text or "", plural)


class _Reader:
    def __init__(self, lines: Lines, codec: str) -> None:
        self._lines, self._codec = lines, "utf-8" if codec == "utf-16" else codec
        self._entries: list[Entry] = []
        self._live: dict[tuple[str | None, str], Entry] = {}
        self._open = _Open()
        self._pieces: list[str] | None = None  # The string that a further line would continue.

    def read(self) -> PoFile:
        for number, row in enumerate(self._lines.rows):
            lead = _LEAD.match(row)
            assert lead
            if rest := row[lead.end() :]:
                span = Span(self._lines.starts[number] + lead.end(), self._lines.row_end(number))
                if rest[0] == "#":
                    self._comment(rest[1:])
                else:
                    self._line(lead[1] or "", rest, span)
        self._close()
        header = self._live.get((None, ""))
        entries = tuple(entry for entry in self._entries if entry is not header)
        return PoFile(header, entries, tuple(self._open.comments))

    def _comment(self, text: str) -> None:
        if self._open.translations:
            self._close()
        self._pieces = None
        if text[:1] == ",":
            self._open.flags += filter(None, map(str.strip, text[1:].split(",")))
        elif text[:1] == ".":
            self._open.notes.append(text[1:].strip())
        elif text[:1] != ":":
            self._open.comments.append(text)

    def _line(self, lead: str, rest: str, span: Span) -> None:
        at = 0
        if keyword := _KEYWORD.match(rest):
            self._begin(keyword[1], lead, span)
            at = keyword.end()
        elif rest.startswith(_CONFLICT):
            help = "Keep one of the two versions, and delete the lines of signs around them."
            raise BrokenPo("git has left a conflict in it", help, span)
        elif rest[0] != '"' or self._pieces is None:
            help = f"{_ORDER} Each line of a text stands in quotes, and a comment starts with #."
            raise BrokenPo(f"{quoted(rest, 30)} belongs to no entry", help, span)
        assert self._pieces is not None
        while at < len(rest):
            string = _STRING.match(rest, at)
            if string is None:
                raise _bad_quotes(rest, at, Span(span.start + at, span.end))
            self._pieces.append(self._unescaped(string[1], span.start + at + 1))
            at = string.end()

    def _begin(self, keyword: str, lead: str, span: Span) -> None:
        if self._open.translations and not keyword.startswith("msgstr"):
            self._close()
        entry, self._pieces = self._open, []
        if lead.endswith("|"):
            entry.previous[keyword] = self._pieces
            return
        if not entry.may_go_on_with(keyword):
            if "msgid" in entry.strings and not keyword.startswith("msgstr"):
                self._close()  # Closing the entry reports what it lacks.
            help = "Plural forms count from `msgstr[0]`." if "[" in keyword else _ORDER
            raise BrokenPo(f"`{keyword}` is out of place", help, span)
        if entry.strings and entry.is_obsolete != bool(lead):
            help = "Put `#~` before all of its lines, or before none."
            raise BrokenPo("only a part of this entry is marked `#~`", help, span)
        entry.strings[keyword], entry.spans[keyword] = self._pieces, span
        entry.is_obsolete = bool(lead)

    def _close(self) -> None:
        read = self._open
        if not read.strings:
            return
        if not read.translations:
            help = f"{_ORDER} If the file was cut short, get a whole copy."
            raise BrokenPo("this entry has no `msgstr`", help, [*read.spans.values()][-1])
        for keyword, pieces in read.strings.items():
            if not pieces:
                help = f'Write `{keyword} ""`, with the text between the quotes.'
                raise BrokenPo(f"`{keyword}` has no text", help, read.spans[keyword])
        entry = Entry(
            _original(read.strings),
            tuple("".join(read.strings[keyword]) for keyword in read.translations),
            tuple(read.comments),
            tuple(read.notes),
            tuple(dict.fromkeys(read.flags)),
            _original(read.previous) if "msgid" in read.previous else None,
            read.is_obsolete,
            read.spans[read.translations[0]],
        )
        first = entry if entry.is_obsolete else self._live.setdefault(entry.original[:2], entry)
        if first is not entry:
            line = self._lines.position(first.span.start)[0]
            message = f"this entry is there twice, the first time at line {line}"
            raise BrokenPo(message, "Delete one of the two.", entry.span)
        self._entries.append(entry)
        self._open = _Open()

    def _unescaped(self, text: str, start: int) -> str:
        def meant(escape: re.Match[str]) -> str:
            try:
                if not escape["bytes"]:
                    return ESCAPES[escape["letter"]]
                codes = _BYTE.findall(escape[0])
                return bytes(int(o, 8) if o else int(x, 16) for o, x in codes).decode(self._codec)
            except (KeyError, UnicodeDecodeError):
                raise BrokenPo(
                    f"{quoted(escape[0], 20)} stands for no character",
                    "Type the character itself. A backslash is written `\\\\`.",
                    Span(start + escape.start(), start + escape.end()),
                ) from None

        return _ESCAPE.sub(meant, text)


def _bad_quotes(row: str, at: int, span: Span) -> BrokenPo:
    if '"' in row[:at]:
        return BrokenPo("a quote ends this text too early", 'Write `\\"` inside a text.', span)
    if row[at] == '"':
        return BrokenPo("this quote is not closed", 'End the line with `"`.', span)
    return BrokenPo("this text is not in quotes", 'Put straight quotes, `"`, around it.', span)
