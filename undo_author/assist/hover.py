"""What pointing at a fact, a card, a key or a rule's name shows, as Markdown."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from undo_author.assist.buffer import Buffer, LastGood
from undo_author.assist.describe import gist, label
from undo_author.assist.navigation import PARTNERS, named_at
from undo_author.assist.spot import record_of, spot_at, unquoted
from undo_author.facts.conditions import in_words
from undo_author.facts.evidence import quotes_in
from undo_author.format.keys import Simple
from undo_author.format.scalars import folded
from undo_author.model.finding import Span
from undo_author.model.ref import Ref, name_of, ref_at
from undo_author.output.markdown import escaped
from undo_author.rules.catalogue import RULES, page_of
from undo_author.support.words import listed, shortened, visible

_USES = {
    "reveals": "Revealed by",
    "needs": "Needed by",
    "ruled_out_by": "Rules out",
    "tempted_by": "Tempts players to",
    "follows_from": "Leads to",
    "refuted_by": "Exposes",
}


class Note(NamedTuple):
    span: Span
    markdown: str


def note_at(buffer: Buffer, offset: int) -> Note | None:
    parts: list[str] = []
    span = Span(offset, offset)
    if spot := spot_at(buffer.lines, offset):
        word = folded(unquoted(buffer.text[spot.word.start : spot.word.end]))
        record = record_of(spot.kind)
        if spot.has_colon and record and word in record.keys:
            span, parts = spot.word, [f"`{word}`: {record.keys[word].meaning}"]
        elif spot.kind is Simple.RULE and word in RULES:
            return Note(spot.word, rule_note(word))
    if (named := named_at(buffer, offset)) and (good := buffer.last_good):
        about = _fact if named.ref.kind == "fact" else _card
        span, parts = named.span, [*parts, *about(good, named.ref)]
    return Note(span, "\n\n".join(parts)) if parts else None


def as_plain_text(markdown: str) -> str:
    """Take the bold type and the escapes out of one of our notes."""
    return re.sub(
        r"(`[^`]*`)|\\([^\w\s]|_)|\*\*", lambda match: match[1] or match[2] or "", markdown
    )


def rule_note(name: str) -> str:
    """The manual's page without its example."""
    page = page_of(RULES[name])
    return "\n\n".join([f"**{name}**: {page.finds}", *page.why, f"**Mend:** {page.mend}"])


def _fact(good: LastGood, ref: Ref) -> Iterator[str]:
    draft, fact = good.draft, good.draft.fact_by_id.get(ref.name)
    if fact is None:
        return
    yield f"**{escaped(label(ref))}**: {escaped(gist(draft, ref))}"
    rows = {}
    for key, words in _USES.items():
        mentions = good.document.context.uses.named_under(fact.id, key)
        users = filter(None, (ref_at(draft, mention.item) for mention in mentions))
        rows[words] = listed(u.name if u.kind == "fact" else f"{u.kind} {u.name}" for u in users)
    sources = {
        "Revealed by": rows.pop("Revealed by") or "no card",
        "Follows from": in_words(fact.follows_from) if fact.follows_from else "",
        "A red herring, exposed by": listed(fact.refuted_by, "or"),
    }
    rows = sources | (rows if any(rows.values()) else {"Needed by": "nothing"})
    yield "\n".join(f"- {words} {escaped(what)}" for words, what in rows.items() if what)
    for quote in quotes_in(draft):
        if quote.fact == fact.id and quote.found:
            yield f"> {escaped(visible(quote.found.words))} ({name_of(draft, quote.card)})"


def _card(good: LastGood, ref: Ref) -> Iterator[str]:
    if ref.kind in PARTNERS:
        for each in (ref, ref._replace(kind=PARTNERS[ref.kind])):
            if text := gist(good.draft, each):
                yield f"**{escaped(label(each))}**: {escaped(shortened(text, 200))}"
