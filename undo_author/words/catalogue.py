"""Our own words and numbers on paper, in English (en.toml) or German (de.toml)."""

import tomllib
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from pathlib import Path

from undo_author.model.cards import Ending
from undo_author.support.words import listed, percent, signed

MINUS = "\u2212"


@cache
def phrases(language: str) -> dict[str, str | list[str]]:
    """By `section.key`. A list holds the singular and the plural."""
    sections = tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text("utf-8"))
    return {f"{name}.{key}": text for name, keys in sections.items() for key, text in keys.items()}


class Words:
    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, key: str, **values: object) -> str:
        """A phrase with its gaps filled. The value `n` chooses between singular and plural."""
        phrase = phrases(self.language)[key]
        if isinstance(phrase, list):
            phrase = phrase[values["n"] != 1]
        return phrase.format_map(
            {name: number(v) if isinstance(v, int) else v for name, v in values.items()}
        )

    def listed(self, items: Iterable[object], joiner: str = "and") -> str:
        return listed(items, self(f"common.{joiner}"), most=None)

    def percent(self, share: float | Fraction) -> str:
        text = percent(share)
        return text.replace(".", ",").replace("%", "\xa0%") if self.language == "de" else text

    def decimal(self, value: float | Fraction, places: int = 1) -> str:
        text = f"{float(value):z.{places}f}".replace("-", MINUS)
        return text.replace(".", ",") if self.language == "de" else text

    def span(self, low: int, high: int) -> str:
        return number(low) if low == high else self("common.span", low=low, high=high)

    def bounds(self, ending: Ending) -> str:
        if ending.min is not None and ending.max is not None:
            return self.span(ending.min, ending.max)
        if ending.min is not None:
            return self("common.and_up", low=ending.min)
        if ending.max is not None:
            return self("common.and_below", high=ending.max)
        return self("common.any_score")


def number(value: int) -> str:
    return str(value).replace("-", MINUS)


def points(value: int) -> str:
    return signed(value).replace("-", MINUS)
