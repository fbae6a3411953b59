"""A report as one HTML file that needs nothing else."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from undo_author.pictures import layout
from undo_author.pictures.grounds_svg import grounds_svg
from undo_author.pictures.picture import Picture
from undo_author.pictures.svg import svg_text
from undo_author.support.extra import MissingExtra
from undo_author.support.words import visible
from undo_author.views.blocks import Part, Tiles, Tree, kind_of
from undo_author.words.catalogue import Words


def templates() -> Environment:
    return Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def html_bytes(parts: list[Part]) -> tuple[bytes, list[str]]:
    """Return the page, and warnings about it."""
    warnings: set[str] = set()

    # Drawings are built as XML trees, so their text is escaped already.
    def tree_svg(tree: Tree, width: int) -> Markup:
        return Markup(grounds_svg(tree.root, width))

    def graph_svg(picture: Picture) -> Markup:
        try:
            return Markup(svg_text(picture, layout.by_graphviz))
        except MissingExtra as missing:
            warnings.add(f"the graph stands in plain columns, since {missing}")
            return Markup(svg_text(picture, layout.in_columns))

    environment = templates()
    environment.filters |= {"kind": kind_of, "tree_svg": tree_svg, "graph_svg": graph_svg}
    # The contents follow the verdict, and the headline figures where those come next.
    after = 1 + any(isinstance(block, Tiles) for block in parts[0].opening[1:2])
    page = environment.get_template("report.html").render(
        parts=parts,
        contents_after=after,
        contents_heading=Words(parts[0].language)("common.contents"),
    )
    return visible(page).encode(), sorted(warnings)
