"""Prose as the page's editor holds it: paragraphs of styled runs, with no markup."""

import re
from functools import cache, lru_cache
from typing import NotRequired, TypedDict

from undo_author.model.cards import PLACEHOLDER
from undo_author.words.card_markup import Run, markup, paragraphs, plain
from undo_author.words.catalogue import Words

_PROMPTS = "when where scene death after option clue_title clue fate helps neutral harms secret"


class Styled(TypedDict):
    text: str
    bold: NotRequired[bool]
    italic: NotRequired[bool]


class Prose(TypedDict):
    paragraphs: list[list[Styled]]
    prompt: NotRequired[str]  # In place of a text that is still to write.


@lru_cache(4096)
def as_prose(text: str) -> Prose:
    """One of our own placeholders becomes a prompt. A writer's TODO stays text, to be edited."""
    if re.sub("[0-9]+", "1", text.strip()) in _our_placeholders():
        return {"paragraphs": [], "prompt": plain(PLACEHOLDER.sub("", text)).strip()}
    return styled(text)


@lru_cache(4096)
def styled(text: str) -> Prose:
    return {
        "paragraphs": [
            [{"text": run.text, "bold": run.bold, "italic": run.italic} for run in runs]
            for runs in paragraphs(text)
        ]
    }


def as_markup(prose: Prose) -> str:
    """Raises ValueError for emphasis that a card cannot have."""
    return markup([[Run(**run) for run in runs] for runs in prose["paragraphs"]])


@cache
def _our_placeholders() -> frozenset[str]:
    languages = (Words("en"), Words("de"))
    ours = (words(f"skeleton.{key}", n=1) for words in languages for key in _PROMPTS.split())
    return frozenset(["TODO", *ours])
