"""Our own words in a language that has no catalogue, as a translator has given them."""

from collections.abc import Mapping

COUNTS = 200  # Every language's plurals repeat by the hundred from 100 on.


class Phrasing:
    def __init__(
        self, language: str, phrases: Mapping[str, str | list[str]], forms: tuple[int, ...]
    ) -> None:
        """`forms` gives the index of the plural form for each count below COUNTS."""
        self.language, self.phrases, self.forms = language, phrases, forms

    def form_for(self, count: int) -> int:
        return self.forms[count if 0 <= count < COUNTS else 100 + count % 100]
