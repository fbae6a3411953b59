"""The slow parser's opinion of one syntax error, without its reading the cards above it.

In an editor the text is broken at every other keystroke, and that parser would take ten times as
long as all the rest.
"""

import re

from undo_author.format.compose import NotYaml, compose

_TOP_KEY = re.compile(r"^\w+:(?: +#.*)?\n(?: *(?:#.*)?\n)*(?=( *)(-?))", re.MULTILINE)
_ITEMS_KEPT = 2  # The fault may begin in the item before the one in which it shows.


def confirm(text: str, failure: NotYaml) -> None:
    """Raises the slow parser's own failure, where an excerpt of the text is enough to meet it."""
    first = min(failure.offset, failure.began, failure.bracket or len(text))
    tops = [top for top in _TOP_KEY.finditer(text) if top.end() < first]
    if not tops:
        return
    top = tops[-1]
    item = re.compile(rf"^{top[1]}{'- ' if top[2] else '[A-Za-z]'}", re.MULTILINE)
    starts = [found.start() for found in item.finditer(text, top.end(), first)]
    start = [top.end(), *starts[: 1 - _ITEMS_KEPT]][-1]
    excerpt, skipped = top[0] + text[start:], start - len(top[0])
    quick = _failure(excerpt, skipped, fast=True)
    if quick and vars(quick) == vars(failure):
        slow = _failure(excerpt, skipped, fast=False)
        # It may stop at an alias only because the anchor was left out.
        if slow and slow.began >= start and slow.reason != "unknown alias":
            raise slow


def _failure(excerpt: str, skipped: int, fast: bool) -> NotYaml | None:
    try:
        compose(excerpt, fast)
    except NotYaml as failure:
        failure.offset += skipped
        failure.began += skipped
        failure.bracket = None if failure.bracket is None else failure.bracket + skipped
        return failure
    return None
