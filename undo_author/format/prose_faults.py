"""Why a parser stopped, where the cause is prose that wants quotes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from undo_author.format.compose import NotYaml, compose
from undo_author.format.keys import ALL_KEYS, TEXT_KEYS
from undo_author.format.lines import ENTRY, Lines
from undo_author.format.quoting import QUOTE, in_quotes, quoting, shown
from undo_author.format.refusal import Fault, Refusal, fault
from undo_author.format.scalars import folded
from undo_author.model.finding import Fix, Span

_KEY = "|".join(sorted(ALL_KEYS))
_ANCHOR = re.compile(r"&[\w-]+ +")
_BLOCK_OR_NOTHING = re.compile(r"(?:[|>][-+0-9]{0,2}|&[\w-]+)?(?:\s*#.*)?")
_BLOCK_THEN_PROSE = re.compile(r"(?:([|>][-+]) *|[|>] +)(?=\S)")
_COMMENT = re.compile(r"(?<=\s)#(?: .*)?$")
_LOOKS_LIKE_KEY = re.compile(r"\s*(?:- +)?[^\s:]+:(?: |$)")
_MAYBE_KEYS = re.compile(rf"(?:^|, |  )(?:{_KEY}): ", re.IGNORECASE)
_MAPPING = re.compile(r"""\{\s*(?:["']?[\w-]+["']?\s*:|<<|$)""", re.MULTILINE)
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'""", re.DOTALL)
_FLOW_KEY = re.compile(r"(?:^|[{,])\s*([\w-]+):\s+(?=\S)")
_FLOW_STOP = re.compile(rf"[\[\]{{}}]|,(?=\s*(?:(?i:{_KEY})|[A-Z]):\s|\s*$)")
_LONGEST = 20_000  # Longer prose is not tried on the slow parser.


class Prose(NamedTuple):
    span: Span
    in_flow: bool


def prose_fault(lines: Lines, failure: NotYaml) -> tuple[Fault, Span] | None:
    """Returns a finding and the text to blame, if unquoted prose made the parser stop."""
    for prose in _suspects(lines, failure):
        typed = lines.text[prose.span.start : prose.span.end]
        if typed and not _is_yaml(typed, prose.in_flow, failure):
            return _explain(lines, prose, typed), prose.span
    return None


def _suspects(lines: Lines, failure: NotYaml) -> Iterator[Prose]:
    stopped = lines.row_of(failure.offset)
    began = lines.row_of(failure.began)
    bracket = None if failure.bracket is None else lines.row_of(failure.bracket)
    owner = _owner(lines, stopped)
    for row in dict.fromkeys(r for r in (bracket, owner, began, stopped) if r is not None):
        entry = ENTRY.match(lines.rows[row])
        inside_brackets = bracket is not None and bracket < row
        if entry and not inside_brackets and (span := _block_prose(lines, row, entry)):
            yield Prose(span, in_flow=False)
        elif inside_brackets or "{" in lines.rows[row]:
            yield from _flow_prose(lines, row)


def _owner(lines: Lines, row: int) -> int | None:
    """The nearest line above with less indent, whose value may run on into this one."""
    above = (r for r in range(row - 1, -1, -1) if lines.rows[r])
    return next((r for r in above if lines.indent(r) < lines.indent(row)), None)


def _takes_prose(key: str) -> bool:
    """Whether a key's value is prose. An unknown key counts, as it is a label or a fact's id."""
    return folded(key) in TEXT_KEYS or folded(key) not in {*ALL_KEYS, "<<"}


def _block_prose(lines: Lines, row: int, entry: re.Match[str]) -> Span | None:
    value = lines.rows[row][entry.end() :]
    if not _takes_prose(entry[2]) or _BLOCK_OR_NOTHING.fullmatch(value):
        return None
    anchor = _ANCHOR.match(value)
    start = lines.starts[row] + entry.end() + (anchor.end() if anchor else 0)
    if _MAPPING.match(lines.text, start):
        return None
    last = row
    for below in range(row + 1, len(lines.rows)):
        text = lines.rows[below]
        if text and (lines.indent(below) <= len(entry[1]) or text.lstrip().startswith("#")):
            break
        if _LOOKS_LIKE_KEY.match(text):
            break  # More likely a key with too much indent, which quotes would swallow.
        last = below if text else last
    end = lines.row_end(last)
    comment = _COMMENT.search(lines.text, max(start, lines.starts[last]), end)
    if comment and not _QUOTED.fullmatch(lines.text, start, end):
        end = start + len(lines.text[start : comment.start()].rstrip())
    return Span(start, end)


def _flow_prose(lines: Lines, row: int) -> Iterator[Prose]:
    text, position = lines.rows[row], 0
    while key := _FLOW_KEY.search(text, position):
        start = position = key.end()
        if not _takes_prose(key[1]) or _MAPPING.match(text, start):
            continue
        quoted = _QUOTED.match(text, start)
        position = _flow_end(text, quoted.end() if quoted else start)
        if position < len(text):
            end = start + len(text[start:position].rstrip())
            yield Prose(Span(lines.starts[row] + start, lines.starts[row] + end), in_flow=True)


def _flow_end(text: str, start: int) -> int:
    """Where prose inside `{...}` ends: at the next key, or at the closing bracket."""
    depth = 0
    for stop in _FLOW_STOP.finditer(text, start):
        if stop[0] in "[{":
            depth += 1
        elif depth == 0:
            return stop.start()
        elif stop[0] in "]}":
            depth -= 1
    return len(text)


def _is_yaml(typed: str, in_flow: bool, failure: NotYaml) -> bool:
    if re.fullmatch(r"\*[\w-]+", typed):
        return True  # An alias, whose anchor the snippet lacks.
    is_open_quote = typed[0] in "\"'" and not _QUOTED.match(typed)
    if is_open_quote and "quoted scalar" not in failure.reason:
        return True  # It closes further down, or the parser would have said so.
    snippet = f"k: {{k: {typed}}}" if in_flow else f"k: {typed}"
    for fast in (True, False) if len(typed) <= _LONGEST else (True,):
        try:
            compose(snippet, fast)
        except (NotYaml, Refusal):
            continue
        return True
    return False


def _explain(lines: Lines, prose: Prose, typed: str) -> Fault:
    span = prose.span
    # What follows a ` #` may be a comment, and `text: foo, needs: x` may be two keys.
    safe = not re.search(r"\s#", typed) and not _MAYBE_KEYS.search(typed)
    fix, advice = quoting(lines, span, safe), ""
    mark = Span(span.start, span.start + 1)
    colon, hash_sign = re.search(r":(?=\s|$)", typed), re.search(r"(?<=\s)#", typed)
    if header := _BLOCK_THEN_PROSE.match(typed):
        return _prose_beside_block_sign(lines, prose, header)
    if typed[0] in "\"'":
        message, advice, fix = _explain_quote(lines, span, typed, safe)
    elif typed[0] in "*&![]{}|>@`%," or re.match(r"[-?:](\s|$)", typed):
        sign = "a backtick" if typed[0] == "`" else f"`{typed[0]}`"
        message = f"This text starts with {sign}, which has a special meaning in YAML"
    elif found := colon or hash_sign or re.search(r"[\[\]{}]", typed):
        mark = Span(span.start + found.start(), span.start + found.end())
        message = {
            ":": "This text holds a colon, which YAML takes for the end of a key",
            "#": "This text holds a `#`, which YAML takes for the start of a comment",
        }.get(found[0], "This text holds a bracket, which has a special meaning inside `{...}`")
    else:
        message = "YAML cannot read this text as it stands"
    return fault("yaml-syntax", mark, message, shown(lines, fix, advice), fix)


def _prose_beside_block_sign(lines: Lines, prose: Prose, header: re.Match[str]) -> Fault:
    (start, end), sign = prose.span, header[0].strip()
    row, words = lines.row_of(start), header.string[header.end() :]
    # A lone `>` may be a sign of the prose, and what follows a ` #` may be a comment.
    safe = bool(header[1]) and not re.search(
        r"\s#", lines.text[start : lines.row_end(lines.row_of(end))]
    )
    if prose.in_flow:
        fix = lines.fix(QUOTE, prose.span, in_quotes(words), safe)
        help = shown(lines, fix, f"Inside `{{...}}`, use quotes in place of `{sign}`")
    else:
        entry = ENTRY.match(lines.rows[row])
        own = len(entry[1]) if entry else lines.indent(row)
        below = next((r for r in range(row + 1, len(lines.rows)) if lines.rows[r]), row)
        indent = lines.indent(below) if lines.indent(below) > own else own + 2
        title, head = "Start the text on the next line", Span(start, start + header.end())
        fix = lines.fix(title, head, f"{sign}\n{' ' * indent}", safe)
        help = f"{title}, indented by {indent} spaces."
    message = f"This text stands beside its `{sign}`, and YAML wants it below"
    return fault("yaml-syntax", Span(start, start + len(sign)), message, help, fix)


def _explain_quote(lines: Lines, span: Span, typed: str, safe: bool) -> tuple[str, str, Fix]:
    quote, closed = typed[0], _QUOTED.match(typed)
    if not closed and not typed[1:].endswith(quote):
        message = "This quote is never closed"
        if quote == "'":  # As in 'Tis, where it is an apostrophe.
            return message, "Close it, or put the whole text in quotes", quoting(lines, span, False)
        return message, "", lines.fix("Close the quote", span, in_quotes(typed[1:]))
    inner = lines.fix("Change the outer quotes", span, in_quotes(typed[1:-1]))
    if not closed or closed.end() == len(typed):
        message = "Inside double quotes a backslash starts an escape, and YAML lacks this one"
        return message, "Use single quotes", inner
    is_speech = not typed[closed.end()].isalnum() and not typed[closed.end() - 2].isspace()
    if typed.endswith(quote) and not is_speech:
        message = "This quoted text holds the same kind of quote, which ends it early"
        return message, "Use the other kind outside", inner
    message = "This text starts with a quote, and goes on after the closing one"
    return message, "Put the whole text in quotes", quoting(lines, span, safe and is_speech)
