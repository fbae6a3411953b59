"""Manuscripts as PDF, HTML and Markdown."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from undo_author.output.markdown import escaped, markdown_table, marked_up
from undo_author.output.report import format_of
from undo_author.output.typography import typeset, typst_language
from undo_author.output.typst import Typesetter, glyph_warnings
from undo_author.support.words import visible
from undo_author.views.blocks import Cell, Column, Table
from undo_author.views.manuscript import Manuscript, Passage
from undo_author.words.card_markup import paragraphs

# From manuscripts to the file's content, and warnings about it.
Writer = Callable[[list[Manuscript]], tuple[bytes, list[str]]]

_SAFE_EMS = 12


def manuscript_writer(file: Path, paper: str, fonts: Sequence[Path]) -> Writer:
    match format_of(file):
        case "pdf":
            return partial(_pdf, paper=paper, typesetter=Typesetter(fonts))
        case "html":
            return _html
    return lambda all: (("\n\n".join(p for one in all for p in _markdown(one)) + "\n").encode(), [])


def _pdf(
    manuscripts: list[Manuscript], paper: str, typesetter: Typesetter
) -> tuple[bytes, list[str]]:
    letters: set[str] = set()

    def prose(text: str, language: str) -> object:
        letters.update(visible(text))
        return typeset(text, language, _SAFE_EMS)

    def passage(it: Passage, language: str) -> object:
        letters.update(*it.remarks)
        titles, texts = ([prose(t, language) for t in ts] for ts in (it.titles, it.texts))
        return it._asdict() | {"titles": titles, "texts": texts}

    data = [
        one._asdict()
        | {
            "title": prose(one.title, one.language),
            "our_language": typst_language(one.our_language),
            "chapters": [
                (heading, [passage(it, one.language) for it in passages])
                for heading, passages in one.chapters
            ],
        }
        for one in manuscripts
    ]
    lacking = typesetter.lacking("".join(letters.union(*(one.byline for one in manuscripts))))
    document = typesetter.pdf("output/templates/manuscript.typ", {"paper": paper, "all": data})
    return document, glyph_warnings({character: [] for character in sorted(lacking)})


def _html(manuscripts: list[Manuscript]) -> tuple[bytes, list[str]]:
    from undo_author.output.html import templates

    environment = templates()
    environment.filters["paragraphs"] = paragraphs
    page = environment.get_template("manuscript.html").render(manuscripts=manuscripts)
    return visible(page).encode(), []


def _markdown(one: Manuscript) -> Iterator[str]:
    yield from (f"# {marked_up(one.title)}", f"*{escaped(one.kicker)}*")
    yield from filter(None, [escaped(one.byline)])
    columns = [Column(head, align="right" if head else "left") for head in one.heads]
    yield markdown_table(Table(columns, [list(map(Cell, row)) for row in one.rows]))
    for heading, passages in one.chapters:
        yield f"## {escaped(heading)}"
        for it in passages:
            titles = [marked_up(title) for title in it.titles]
            count = f" <sub>{escaped(it.tally)}</sub>" * bool(it.tally)
            if it.depth:
                pieces = [" · ".join([f"**{escaped(it.name)}**", *titles]) + count]
            else:
                pieces = [f"### {escaped(it.name)}", " · ".join(titles) + count]
            pieces += [*map(marked_up, it.texts), *(f"({escaped(r)})" for r in it.remarks)]
            lines = "\n\n".join(filter(None, map(str.strip, pieces))).split("\n")
            yield "\n".join(("> " * (it.depth == 2) + line).rstrip() for line in lines)
