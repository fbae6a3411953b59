"""Our messages for someone who sees forms: a fact is its sentence, and a key is its label."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from undo_author.document.document import Document
from undo_author.format import keys
from undo_author.model.case import Draft
from undo_author.model.finding import Effect, Finding
from undo_author.support.words import capitalised, shortened
from undo_author.views.blocks import Chart, Verbatim
from undo_author.views.fact_names import fact_text

_T = TypeVar("_T")
# A name in backticks, or a bare word that has the look of an id.
_NAME = re.compile(r"`([^`]*)`|\w+(?:[-_]\w+)+")
_FILE_FIRST = re.compile(r"\S+\.(?:ya?ml|po|xlsx|ods|csv|html|json|txt)\b")
_LONGEST_FACT = 90
# A scene shows these two keys as one choice.
_CHOICES = {"decision: false": "No decision", "death: true": "The death"}


class Wording:
    def __init__(self, document: Document | None) -> None:
        self._draft = (document and document.draft) or Draft()

    def fact(self, name: str) -> str:
        """Its sentence in quotation marks, to stand within one of ours."""
        return f"“{shortened(fact_text(self._draft, name), _LONGEST_FACT).removesuffix('.')}”"

    def facts_in(self, text: str) -> str:
        """A list of facts or a condition, in which any word may be an id."""
        known = self._draft.fact_by_id
        return re.sub(
            r"[^\s,()]+", lambda word: self.fact(word[0]) if word[0] in known else word[0], text
        )

    def label(self, name: str) -> str:
        return _labels().get(name, name)

    def text(self, text: str) -> str:
        return _NAME.sub(self._name, text)

    def sentence(self, text: str) -> str:
        text = self.text(text) if _FILE_FIRST.match(text) else capitalised(self.text(text))
        return text if text.endswith((".", "?", "!", ":")) or not text else f"{text}."

    def throughout(self, value: _T) -> _T:
        """A view, or any other plain data, with each of its texts reworded."""
        done: Any = value
        if isinstance(value, str):
            done = self.text(value)
        elif isinstance(value, Chart | Verbatim):
            pass
        elif isinstance(value, list | tuple):
            done = getattr(value, "_make", type(value))(map(self.throughout, value))
        return done  # type: ignore[no-any-return]

    def of_finding(self, finding: Finding) -> tuple[str, str]:
        """Its message and its help."""
        own = _own_words().get(finding.rule, {})
        spells_syntax = "`" in finding.help or "message" in own or own.get("always")
        names_files = "instead_of" in own and re.search(own["instead_of"], finding.help)
        help = own.get("help", finding.help) if spells_syntax or names_files else finding.help
        return self.sentence(own.get("message", finding.message)), self.sentence(help)

    def of_fix(self, finding: Finding) -> str:
        """What its fix does, or nothing where it has none."""
        if (fix := finding.fix) is None:
            return ""
        title = "Mend it" if is_about_the_source(finding.rule) else self.text(fix.title)
        return title + " (a guess)" * (fix.effect in (Effect.GUESS, Effect.OFFER))

    def _name(self, found: re.Match[str]) -> str:
        name = found[0] if found[1] is None else found[1]
        if name in self._draft.fact_by_id:
            return self.fact(name)
        if found[1] is None:
            return name
        return f"“{_CHOICES.get(name) or _labels().get(name.partition(':')[0], name)}”"


def is_about_the_source(rule: str) -> bool:
    """Whether such a finding is about how the file is written, which no form shows."""
    return "message" in _own_words().get(rule, {})


@cache
def _labels() -> dict[str, str]:
    return {name: key.label for record in keys.RECORDS for name, key in record.keys.items()} | {
        "text": "Text"
    }


@cache
def _own_words() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
