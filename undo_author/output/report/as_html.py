"""A report as one HTML file that needs nothing else."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from undo_author.output.graph import layout
from undo_author.output.graph.picture import Picture
from undo_author.output.graph.svg import svg_text
from undo_author.output.paper.extra import MissingExtra
from undo_author.output.report.blocks import Chart, Part, kind_of
from undo_author.output.terminal import visible


def html_text(parts: list[Part]) -> tuple[str, list[str]]:
    """The page, and warnings about it."""
    warnings: set[str] = set()

    # Drawings are built as XML trees, so their text is escaped already.
    def chart_svg(chart: Chart, width: int) -> Markup:
        return Markup(chart.draw(width))

    def graph_svg(picture: Picture) -> Markup:
        try:
            return Markup(svg_text(picture, layout.by_graphviz))
        except MissingExtra as missing:
            warnings.add(f"the graph stands in plain columns, since {missing}")
            return Markup(svg_text(picture, layout.in_columns))

    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"kind": kind_of, "chart_svg": chart_svg, "graph_svg": graph_svg}
    return visible(templates.get_template("report.html").render(parts=parts)), sorted(warnings)
