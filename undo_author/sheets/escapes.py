"""Text that a spreadsheet would change, written so that it does not."""

import re

_CODE = r"U\+([0-9A-F]{4})>"
_ESCAPE = re.compile(f"<{_CODE}")
# Invisible characters, outer spaces, and whatever would be taken for an escape: ours or Excel's.
_FRAGILE = re.compile(
    rf"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]|\A\s|\s\Z|<(?={_CODE})"
    r"|_(?=x[0-9A-Fa-f]{1,4}_)|(?<=x005F)_"
)
_MONTHS = "jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_PART_OF_A_VALUE = re.compile(
    rf"(?:{_MONTHS})[^\W\d_]*|[ap]m\b|(?<=\s)[ap]$|(?<=\d)[et](?=[-+]?\d)", re.IGNORECASE
)
_TRUTH_OR_ERROR = re.compile(r"true|false|wahr|falsch|#[A-Z/0-9]+[!?]?|Err:[0-9]+", re.IGNORECASE)


def escaped(text: str) -> str:
    """Write each character that a cell would lose in the form `<U+0009>`."""
    return _FRAGILE.sub(lambda match: f"<U+{ord(match[0]):04X}>", text)


def unescaped(text: str) -> str:
    return _ESCAPE.sub(_character, text)


def _character(escape: re.Match[str]) -> str:
    code = int(escape[1], 16)
    return escape[0] if 0xD800 <= code <= 0xDFFF else chr(code)  # A surrogate is no character.


def guarded(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula, number or date."""
    return f"'{text}" if _needs_guard(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    text = text.lstrip("'")
    if text.startswith(("=", "+", "-", "@")) or _TRUTH_OR_ERROR.fullmatch(text):
        return True
    rest = _PART_OF_A_VALUE.sub("", text)
    return any(map(str.isdigit, rest)) and not any(map(str.isalpha, rest))
