"""The findings in the translations of the open cases, and in the open translations."""

import codecs
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from undo_author.assist.buffer import Buffer
from undo_author.assist.marks import Mark, marks_of
from undo_author.assist.surroundings import saved_bytes, surroundings_of
from undo_author.document.document import Document
from undo_author.document.po_content import PoContent
from undo_author.document.settings import Flags
from undo_author.format.lines import Lines
from undo_author.format.sniff import looks_like_a_case
from undo_author.project.translations import Neighbours, cases_of, is_po, read_translation
from undo_author.translation.charsets import decode


class Marked(NamedTuple):
    lines: Lines
    marks: list[Mark]


def translation_marks(texts: Mapping[Path, str], flags: Flags) -> dict[Path, Marked | None]:
    """`texts` are the open cases and PO files. None stands for a translation whose case cannot be
    read just now."""
    cases = {case for path in texts for case in cases_of(path)}
    cases |= {path for path in texts if not is_po(path.name)}
    neighbours = Neighbours()
    marked: dict[Path, Marked | None] = {}
    for case in sorted(cases):
        beside = neighbours.translations_of(case)
        wanted = [po for po in beside if case in texts or po in texts]
        marked |= dict(_of_case(case, wanted, texts, flags)) if wanted else {}
    return marked


def _of_case(
    case: Path, translations: list[Path], texts: Mapping[Path, str], flags: Flags
) -> Iterator[tuple[Path, Marked | None]]:
    surroundings = surroundings_of(os.fspath(case), flags)
    data = texts[case].encode(errors="replace") if case in texts else _saved_case(case)
    if data is None or surroundings.is_excluded:
        return
    wanted = [po for po in translations if not surroundings_of(os.fspath(po), flags).is_excluded]
    files = (_content(po, texts.get(po)) for po in wanted)
    document = Document(os.fspath(case), data, surroundings.settings, po_files=files)
    if document.draft is None:
        yield from ((po, None) for po in wanted)
    for each in document.translations:
        lines = each.translation.lines
        yield Path(each.path), Marked(lines, marks_of(each.findings, lines))


def with_translations(buffer: Buffer, texts: Mapping[Path, str]) -> Document:
    """The buffer's case with its PO files. `texts` are the files that are open in the editor."""
    beside = Neighbours().translations_of(Path(buffer.path))
    files = (_content(po, texts.get(po)) for po in beside)
    return Document(buffer.path, buffer.text, buffer.settings, buffer.document.folder, files)


def _saved_case(path: Path) -> bytes | None:
    data = saved_bytes(path)
    return data if looks_like_a_case(data) else None


def _content(path: Path, text: str | None) -> PoContent:
    """The editor hands over text, so only an unchanged file can tell of a wrong charset."""
    saved = read_translation(path)
    if text is None or (isinstance(saved.content, bytes) and decode(saved.content).text == text):
        return saved
    return saved._replace(content=codecs.BOM_UTF8 + text.encode(errors="replace"))
