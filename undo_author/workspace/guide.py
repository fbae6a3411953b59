"""What to write next in an unfinished case: the death first, and then backwards from it."""

from collections.abc import Iterator
from typing import NamedTuple

from undo_author.format.keys import Role
from undo_author.format.prose import prose_in
from undo_author.model.cards import PLACEHOLDER
from undo_author.model.case import Draft, KeyPath
from undo_author.rules.ignores import owners
from undo_author.words.catalogue import Words


class Step(NamedTuple):
    title: str
    advice: str
    path: KeyPath | None  # Where to go on. None once the step is done.


def unwritten(draft: Draft) -> list[KeyPath]:
    return [path for path, text in prose_in(draft, Role.PROSE) if PLACEHOLDER.match(text)]


def next_steps(draft: Draft) -> list[Step]:
    """Every step in order, or none where all are done."""
    steps = list(_steps(draft, unwritten(draft)))
    return steps if any(step.path for step in steps) else []


def _steps(draft: Draft, open_texts: list[KeyPath]) -> Iterator[Step]:
    first_open: dict[KeyPath, KeyPath] = {}
    for path in open_texts:
        first_open.setdefault([(), *owners(draft, path)][-1], path)
    stories = [("stories", index) for index in range(len(draft.stories))]
    death = next((index for index, story in enumerate(draft.stories) if story.death), None)

    def first(items: list[tuple[str, int]]) -> KeyPath | None:
        return next((first_open[item] for item in items if item in first_open), None)

    if death is None:
        advice = "Choose the story in which it happens, and mark it as the death."
        yield Step("Tell the death", advice, stories[-1] if stories else ("stories",))
        death = len(stories)
    else:
        advice = (
            "Who dies, and how, but not why. Players see this card and its clue from the start."
        )
        yield Step("Tell the death", advice, first([stories[death]]))
    yield Step(
        "Name the secrets",
        "What really led to it? Write each thing that players must find out as one sentence.",
        _first_unnamed_fact(draft),
    )
    yield Step(
        "Work backwards",
        "Each earlier story is a moment at which a small thing could have turned fate. Where a "
        "card gives a secret away, select the words and choose “This tells players…”.",
        first(stories[:death][::-1]),
    )
    if after := stories[death + 1 :]:
        advice = "A scene after the death has no decision, but may tell players much."
        yield Step("Tell what came after", advice, first(after))
    rest = (path for owner, path in first_open.items() if owner[:1] != ("stories",))
    yield Step(
        "Write the solution",
        "Tell the players what really happened, and give the endings your own words.",
        next(rest, None if draft.solutions else ("solutions",)),
    )


def _first_unnamed_fact(draft: Draft) -> KeyPath | None:
    words = Words(draft.label_language)
    ours = {words("skeleton.secret", n=n) for n in range(1, len(draft.facts) + 1)}
    unnamed = (i for i, f in enumerate(draft.facts) if f.text in ours or PLACEHOLDER.match(f.text))
    index = next(unnamed, None)
    return ("facts", index, "text") if index is not None else None if draft.facts else ("facts",)
