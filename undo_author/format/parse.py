"""From text to YAML nodes."""

from undo_author.format.compose import NotYaml, compose
from undo_author.format.lines import Lines
from undo_author.format.nodes import Node
from undo_author.format.refusal import Refusal
from undo_author.format.stray_characters import stray_characters


def parse(lines: Lines) -> list[Node]:
    """The root of each document. Raises Refusal where the text is not YAML."""
    if stray := stray_characters(lines):
        raise Refusal(stray)
    try:
        return compose(lines.text, fast=True)
    except NotYaml as failure:
        from undo_author.format.diagnosis import parse_again  # Its patterns are slow to load.

        return parse_again(lines, failure)
