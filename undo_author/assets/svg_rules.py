"""The rules of an SVG's style sheet that hold on a wide, light screen."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from undo_author.model.picture import Flaw
from undo_author.support.words import quoted

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_PIECE = re.compile(r"([^{};]*+)([{};]|\Z)")
_GROUP = re.compile(r"\s*@(?:media|layer|supports)\b", re.I)
_ELSEWHERE = re.compile(r"\b(?:dark|print|not|max-width|max-height|forced-colors|reduce)\b", re.I)
_ROOT = re.compile(r"(?<![\w\]-])(?:svg)?:root\b")
_RULE = re.compile(r"([^{};]*+)(?:\{([^{}]*+)|[};]|\Z)")
_UNKNOWN_SELECTOR = re.compile(r":(?:not|nth-|is\(|where|has|last-|only-|first-of)|[$^*]=|~(?!=)")
_IN_PASSING = re.compile(r":(?:hover|focus|active|target)")
_DRAWS = re.compile(r"(?<![\w-])(?:fill|stroke|stop-color|opacity|display|visibility)\s*:")
_NESTED = re.compile(r"\{[^{}]*+\{")
_NAME = re.compile(r"[.#]([\w-]+)")


def in_force(css: str) -> str:
    """Typst skips every `@` block and `:root`, so the rules that hold are taken out of them."""
    kept: list[str] = []
    blocks: list[str] = []
    for text, mark in _PIECE.findall(_COMMENT.sub(" ", css)):
        if mark == "{":
            blocks.append("off" if blocks[-1:] == ["off"] else _kind_of_block(text))
        if blocks[-1:] == ["rule"]:
            kept.append((_ROOT.sub("svg", text) if mark == "{" else text) + mark)
        if mark == "}":
            del blocks[-1:]
    return "".join(kept)


def _kind_of_block(prelude: str) -> str:
    if _GROUP.match(prelude):
        return "off" if all(map(_ELSEWHERE.search, prelude.split(","))) else "group"
    return "off" if prelude.lstrip().startswith("@") else "rule"


def skipped_rules(root: Element, css: str) -> Iterator[Flaw]:
    """Programs write one sheet for all their diagrams, so a rule for absent shapes is no loss."""
    if _NESTED.search(css):
        yield Flaw("has nested CSS rules, which are left out", "Export it as a PNG.")
    names = {n for e in root.iter() for n in f"{e.get('id', '')} {e.get('class', '')}".split()}
    rules = (heads for heads, body in _RULE.findall(css) if _DRAWS.search(body))
    for heads in rules:
        unknown = _UNKNOWN_SELECTOR.search(heads)
        if unknown and not _IN_PASSING.search(heads):
            start = heads[: unknown.start()].rpartition(",")[2]
            if names.issuperset(_NAME.findall(start)):
                what = f"has the CSS rule {quoted(' '.join(heads.split()))}, which is left out"
                yield Flaw(what, "Give those shapes a class of their own, or export it as a PNG.")
                return
