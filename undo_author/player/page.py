"""One file with the styles, the scripts and the cards, since a page on a disk can load none."""

import base64
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import jinja2

from undo_author.model.case import Case
from undo_author.model.picture import Picture
from undo_author.player.content import Data, cold_read_content, game_content

_HERE = Path(__file__).parent
_IMPORT = re.compile(r'(?m)^import \{[^}]*\} from "\./(\w+\.js)";\n')


def game_page(case: Case, source: Case | None = None, pictures: Mapping[str, Picture] = {}) -> str:
    """Return the HTML of the browser game. `source` is the case that `case` is translated from."""
    return _page(game_content(case, source or case, pictures), "game.js")


def cold_read_page(case: Case, source: Case | None = None) -> str:
    return _page(cold_read_content(case, source or case), "cold_read.js")


def _page(content: Data, script: str) -> str:
    environment = jinja2.Environment(autoescape=True, keep_trailing_newline=True)
    return environment.from_string(_read("page.html")).render(
        title=content["title"],
        language=content["wordsLanguage"],
        needs_scripts=content["words"]["player.needs_scripts"],
        style=_read("table.css") + _read("cards.css"),
        script=bundle(script),
        sealed=_sealed(json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()),
    )


def bundle(*names: str) -> str:
    """Join these scripts and their imports into one. No two may declare the same name."""
    texts: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in texts:
            text = _read(f"scripts/{name}")
            for needed in _IMPORT.findall(text):
                add(needed)
            texts[name] = re.sub(r"(?m)^export ", "", _IMPORT.sub("", text))

    for name in names:
        add(name)
    return "\n".join(texts.values())


def _read(name: str) -> str:
    return (_HERE / name).read_text("utf-8")


def _sealed(data: bytes) -> str:
    """Scramble the data so that a glance or a search spoils nothing. content.js unscrambles it."""
    return base64.encodebytes(bytes(a ^ b for a, b in zip(data, _noise(), strict=False))).decode()


def _noise() -> Iterator[int]:
    state = 1
    while True:
        state = state * 48271 % 0x7FFFFFFF
        yield state % 256
