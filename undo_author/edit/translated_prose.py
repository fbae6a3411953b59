"""Carries rewritten words over into a translation, where that is certain."""

import re
from collections import Counter

from undo_author.document.po_content import PoContent
from undo_author.edit.person import NewName
from undo_author.edit.prose import ProseChange, ProseFinder, ProseText, Rewording
from undo_author.format.writing.splicing import spliced
from undo_author.model.case import Draft, KeyPath
from undo_author.model.finding import Edit, Span
from undo_author.model.ref import name_of
from undo_author.translation.po import FUZZY
from undo_author.translation.texts import texts_of
from undo_author.translation.translation import Translation
from undo_author.translation.update import with_entries

_NUMBER = re.compile(r"(?<![0-9A-Za-z])(?<![0-9][.,:])[0-9]+[A-Za-z]?(?![0-9A-Za-z]|[.,:][0-9])")


def reworded_translation(
    file: PoContent, before: Draft, after: Draft, finder: ProseFinder
) -> tuple[bytes, list[ProseChange]]:
    """Rewrites a PO file that is up to date with `before` as `finder` has rewritten that case.

    An entry that cannot follow its source becomes stale, and is listed as not changed.
    """
    assert isinstance(file.content, bytes)
    translation = Translation(file.language, file.content, before)
    now = {text.path: text.original for text in texts_of(after)}
    entries, said = [], list[tuple[KeyPath, str, str | None]]()
    for text, entry in ((pair.text, pair.entry) for pair in translation.pairs if pair.entry):
        if text.path in now and not entry.is_blank:
            source = ProseText(text.path, text.source, before.language, text.source)
            found = _in_translation(finder, source, entry.forms[0], file.language)
            if found is not None:
                entry = entry._replace(
                    original=now[text.path], forms=(_applied(entry.forms[0], found),)
                )
                said += [(text.path, each.old, each.new) for each in found]
            elif entry.previous and entry.previous.text == now[text.path].text:
                # The source is once more the one that was translated.
                flags = tuple(flag for flag in entry.flags if flag != FUZZY)
                entry = entry._replace(original=now[text.path], flags=flags)
            else:
                said += [(text.path, each.old, None) for each in finder(source) if each.is_certain]
        entries.append(entry)
    data = with_entries(translation, file.content, after, [*entries, *translation.unused])
    written = Translation(file.language, data, after)
    lines = {
        p.text.path: written.lines.position(p.entry.span.start)[0] for p in written.pairs if p.entry
    }
    return data, [
        ProseChange(file.path, lines.get(at, 1), at, name_of(after, at), old, new, True, bool(new))
        for at, old, new in said
    ]


def _in_translation(
    finder: ProseFinder, source: ProseText, text: str, language: str
) -> list[Rewording] | None:
    """Returns the certain changes of a translated text, or None if it cannot follow its source."""
    wanted = [each for each in finder(source) if each.is_certain]
    found = finder(source._replace(text=text, language=language))
    found = [each for each in found if each.is_certain]
    if not isinstance(finder, NewName):
        is_complete = _numbers(found) >= _numbers(wanted) and len(found) >= len(wanted)
        return found if is_complete else _by_numbers(source.text, wanted, text)
    # A translator may use a pronoun for some of the names, but an inflected one is left over.
    rest = _applied(text, [each._replace(edit=each.edit._replace(text="")) for each in found])
    stems = {each.old[: max(3, len(each.old) - 1)] for each in wanted}
    in_source = _applied(source.text, wanted)
    is_left = any(stem in rest and stem not in in_source for stem in stems)
    return None if is_left or (wanted and not found) else found


def _numbers(changes: list[Rewording]) -> Counter[str]:
    return Counter(number for each in changes for number in _NUMBER.findall(each.new or ""))


def _applied(text: str, changes: list[Rewording]) -> str:
    return spliced(text, Span(0, len(text)), [each.edit for each in changes])


def _by_numbers(source: str, wanted: list[Rewording], text: str) -> list[Rewording] | None:
    """For any language: a number is the source's if both texts hold it equally often, and the
    source changes it in the same way wherever it stands."""
    old, new = _NUMBER.findall(source), _NUMBER.findall(_applied(source, wanted))
    if len(old) != len(new) or not all(_NUMBER.search(each.old) for each in wanted):
        return None
    becomes, theirs = dict(zip(old, new, strict=True)), list(_NUMBER.finditer(text))
    changed = {was for was, now in zip(old, new, strict=True) if was != now}
    is_clear = [becomes[number] for number in old] == new and all(
        sum(match[0] == number for match in theirs) == old.count(number) for number in changed
    )
    if not is_clear:
        return None
    return [
        Rewording(Edit(Span(*match.span()), becomes[match[0]]), match[0], becomes[match[0]], True)
        for match in theirs
        if match[0] in changed
    ]
