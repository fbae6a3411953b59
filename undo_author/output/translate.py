"""What `translate` says of its work."""

from collections.abc import Iterator

from undo_author.document.translated import Translated
from undo_author.output.terminal import Line, one_line
from undo_author.output.text import paragraph
from undo_author.support.files import typed
from undo_author.support.languages import SPOKEN, base, plurals_of
from undo_author.support.words import counted
from undo_author.translation.translation import State, cards_of


def updated_lines(
    before: Translated, after: Translated, is_new: bool, diff: bool
) -> Iterator[Line]:
    translation, path = after.translation, one_line(after.path)
    done, total = translation.progress
    if diff:
        yield [("Nothing was written, because of --diff.", "dim")]
    elif is_new:
        yield [(f"Wrote {path}, with {counted(total, 'text')} to translate.", "bold")]
        if own := sum(not pair.text.path for pair in translation.pairs):
            yield from paragraph(f"The last {own} are the game's own words, for cards and screens.")
        yield from paragraph("Open it in a PO editor such as Poedit, or in a text editor. Then:")
        yield [(one_line(f"  undo-author check {typed(after.path)}"), "")]
    else:
        verdict = f"{path} is up to date" if before.data == after.data else f"Updated {path}"
        yield [(f"{verdict}: {done:,} of {counted(total, 'text')} translated.", "bold")]
        for label, state in (
            ("To translate", State.MISSING),
            ("To look over, marked fuzzy", State.STALE),
            ("To mend, as `check` shows", State.FLAWED),
        ):
            if pairs := translation.having(state):
                yield from paragraph(f"{label}: {cards_of(pairs)}.", lead="  ")
        if retired := sum(not (e.is_obsolete or e.is_blank) for e in before.translation.unused):
            kept = f"Kept at the end, since the case has no use for it: {counted(retired, 'text')}."
            yield from paragraph(kept, lead="  ")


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
