"""Two versions of a text, as just the words that differ."""

import re
from difflib import SequenceMatcher

from undo_author.analysis.counterparts import WORD
from undo_author.support.words import shortened

_TOKEN = re.compile(rf"(?:{WORD}|\S)[^\S\n]*|\n")
_CONTEXT = 3  # Words and signs on either side of a change.
_MOST_TOKENS = 3000  # Comparing is quadratic.
_REWRITTEN = 0.4  # With less than this in common, marks would hide more than they show.


def changed_words(old: str, new: str) -> list[str] | None:
    """Return a line such as `her [-red-] {+blue+} sock` for each change, or None for a new text."""
    before, after = (_TOKEN.findall(re.sub(r"\s*\n\s*", " \n", text)) for text in (old, new))
    if max(len(before), len(after)) > _MOST_TOKENS:
        return None
    words = [[token.strip() or "¶" for token in tokens] for tokens in (before, after)]
    matcher = SequenceMatcher(None, words[0], words[1], autojunk=False)
    if matcher.ratio() < _REWRITTEN:
        return None
    lines = []
    for group in matcher.get_grouped_opcodes(_CONTEXT):
        line = ""
        for tag, start, stop, first, last in group:
            gone, come = _joined(before[start:stop]), _joined(after[first:last])
            if tag == "equal":
                line += come
                continue
            marks = [f"[-{shortened(gone, 400)}-]"] * bool(gone)
            marks += [f"{{+{shortened(come, 400)}+}}"] * bool(come)
            line += " ".join(marks) + " " * (come or gone).endswith(" ")
        lines.append("..." * bool(group[0][3]) + line.strip() + "..." * (group[-1][4] < len(after)))
    return lines or ["only the spaces differ"]


def _joined(tokens: list[str]) -> str:
    return "".join(token if token.strip() else "¶ " for token in tokens)
