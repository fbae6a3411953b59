"""Our own words and numbers, in English (en.toml) or German (de.toml)."""

import tomllib
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import cache
from pathlib import Path

from undo_author.model.cards import Bonus, Ending, Fate
from undo_author.model.case import DEFAULT_ENDINGS, Deck
from undo_author.model.phrasing import Phrasing
from undo_author.support.words import listed, percent, signed

MINUS = "\u2212"
NONE = "–"  # In place of a figure that a case lacks.


@cache
def phrases(language: str) -> dict[str, str | list[str]]:
    """Load a language's phrases by `section.key`. A list holds a singular and a plural."""
    sections = tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text("utf-8"))
    return {f"{name}.{key}": text for name, keys in sections.items() for key, text in keys.items()}


class Words:
    def __init__(self, language: str, phrasing: Phrasing | None = None) -> None:
        """Use a translator's `phrasing` where it has a phrase, and the language's own otherwise."""
        self.language = phrasing.language if phrasing else language
        self._catalogue, self._phrasing = language, phrasing

    @classmethod
    def of(cls, deck: Deck) -> "Words":
        """Return the words that players of this case read, a translator's own included."""
        return cls(deck.label_language, deck.phrasing)

    def phrase(self, key: str) -> str | list[str]:
        translated = self._phrasing and self._phrasing.phrases.get(key)
        return translated or phrases(self._catalogue)[key]

    def form_for(self, key: str, count: object) -> int:
        """Return the index of the plural form that a phrase takes for this count."""
        if self._phrasing and key in self._phrasing.phrases and isinstance(count, int):
            return self._phrasing.form_for(count)
        return int(count != 1)

    def __call__(self, key: str, **values: object) -> str:
        """Return a phrase with its gaps filled in. The value `n` chooses the plural form."""
        phrase = self.phrase(key)
        if isinstance(phrase, list):
            phrase = phrase[self.form_for(key, values["n"])]
        return phrase.format_map(
            {name: number(v) if isinstance(v, int) else v for name, v in values.items()}
        )

    def listed(self, items: Iterable[object], joiner: str = "and") -> str:
        return listed(items, self(f"common.{joiner}"), most=None)

    def percent(self, share: float | Fraction | None) -> str:
        if share is None:
            return NONE
        return self("common.percent", number=self._with_signs(percent(share).removesuffix("%")))

    def typed_percent(self, percent: Decimal) -> str:
        return self("common.percent", number=self._with_signs(f"{percent.normalize():f}"))

    def decimal(self, value: float | Fraction, places: int = 1) -> str:
        return self._with_signs(f"{float(value):z.{places}f}")

    def _with_signs(self, digits: str) -> str:
        return digits.replace("-", MINUS).replace(".", self("common.decimal_sign"))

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

    def endings(self, deck: Deck) -> tuple[Ending, ...]:
        """Return the case's endings, or the default ones with their texts if it has none."""
        return deck.endings or tuple(
            ending.replace(text=self(f"default_ending.{place}"))
            for place, ending in enumerate(DEFAULT_ENDINGS, 1)
        )

    def special_rules(self, fate: Fate) -> list[str]:
        """List a fate's rules as sentences. The writer's own comes last, and may hold markup."""
        return [*self.counted_rules(fate), *filter(None, [fate.special_rule])]

    def counted_rules(self, fate: Fate) -> list[str]:
        """Return a sentence for a fate's time cards, one for its magnifiers, and one a bonus."""
        stocks = [
            self(f"special_rule.{'take' if change > 0 else 'discard'}_{stock}", n=abs(change))
            for stock, change in (("time_cards", fate.time_cards), ("magnifiers", fate.magnifiers))
            if change
        ]
        return [*stocks, *map(self._bonus, fate.bonuses)]

    def _bonus(self, bonus: Bonus) -> str:
        conditions = self.listed(
            self(f"special_rule.{side}", n=len(fates), fates=self.listed(fates))
            for side, fates in (("up", bonus.if_up), ("down", bonus.unless_up))
            if fates
        )
        return self(
            "special_rule.lose" if bonus.points < 0 else "special_rule.gain",
            n=abs(bonus.points),
            condition=conditions and self("special_rule.condition", conditions=conditions),
        )


ENGLISH = Words("en")  # For what only the designer reads.


def number(value: int) -> str:
    return str(value).replace("-", MINUS)


def points(value: int) -> str:
    return signed(value).replace("-", MINUS)
