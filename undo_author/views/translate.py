"""What `translate` says of its work."""

from collections import Counter
from collections.abc import Iterator

from undo_author.document.translated import Translated
from undo_author.support.actions import how
from undo_author.support.files import typed
from undo_author.support.languages import SPOKEN, base, plurals_of
from undo_author.support.words import counted, listed
from undo_author.translation.own_words import PARTS
from undo_author.translation.pairs import Pair, State, cards_of
from undo_author.views.blocks import Heading, Paragraph, TextBlock, Verbatim


def updated_blocks(before: Translated, after: Translated, is_new: bool) -> Iterator[TextBlock]:
    translation, path = after.translation, after.path
    done, total = translation.progress
    if is_new:
        yield Heading(f"Wrote {path}, with {counted(total, 'text')} to translate.", level=0)
        if own := [pair for pair in translation.missing()[0] if pair.is_ours]:
            yield Paragraph(
                f"{len(own)} of them are the game's own words, at the end: {_by_part(own)}. "
                "Each part is needed only there."
            )
        yield Verbatim("Open it in a PO editor such as Poedit, or in a text editor. Then:")
        yield Verbatim(how("check translation", path=typed(path)))
        return
    verdict = f"{path} is up to date" if before.data == after.data else f"Updated {path}"
    yield Heading(f"{verdict}: {done:,} of {counted(total, 'text')} translated.", level=0)
    needed, may_wait = translation.missing()
    newer = [pair for pair in translation.having(State.ADDED, State.REWORDED) if pair.media]
    for label, pairs in (
        ("To translate", needed),
        ("Still the source", translation.having(State.COPIED)),
        ("To look over, marked fuzzy", translation.having(State.STALE)),
        ("To mend, as the findings show", translation.having(State.FLAWED)),
        ("Newer than the translation, which works without", newer),
    ):
        if pairs:
            yield Paragraph(f"{label}: {cards_of(pairs)}.")
    if may_wait:
        yield Paragraph(f"Not begun, of the game's own words: {_by_part(may_wait)}.")
    if retired := sum(not (e.is_obsolete or e.is_blank) for e in before.translation.unused):
        kept = counted(retired, "text")
        yield Paragraph(f"Kept at the end, since the case has no use for it: {kept}.")


def _by_part(phrases: list[Pair]) -> str:
    """Count each phrase for the first part that needs it."""
    counts = Counter(next(PARTS[part] for part in PARTS if part & p.media) for p in phrases)
    return listed(f"{counts[name]} for {name}" for name in PARTS.values() if counts[name])


def cautions(before: Translated) -> Iterator[str]:
    translation = before.translation
    if unwritten := [pair for pair in translation.pairs if pair.text.is_unwritten]:
        yield f"TODO still stands on {cards_of(unwritten)}. Those texts need no translation yet"
    is_guessed = not plurals_of(translation.language) and base(translation.language) not in SPOKEN
    if is_guessed and "Plural-Forms" not in translation.file.fields:
        yield (
            f"{before.path} has the plurals of English, since those of {translation.language} are "
            "not known here. If they differ, correct `Plural-Forms` in it and run this again"
        )
