"""Housekeeping. `unused_ignore` comes last of all rules, since it asks what the others found."""

from collections.abc import Iterator

from undo_author.format.prose import prose_in
from undo_author.model.cards import PLACEHOLDER
from undo_author.model.finding import Problem, Severity
from undo_author.model.ref import address, name_of
from undo_author.rules.context import Context
from undo_author.rules.ignores import owners
from undo_author.rules.rule import Family, Requires, rule, rule_advice
from undo_author.support.groups import grouped
from undo_author.support.nearest import Names
from undo_author.support.words import capitalised, counted, quoted

warning = rule(Family.HOUSEKEEPING, Severity.WARNING, Requires.CARDS)


@warning
def placeholder(context: Context) -> Iterator[Problem]:
    """A text that starts with `TODO`.

    `new` and `check --fix --unsafe-fixes` write such placeholders, and you may too. The findings
    are your to-do list: one for each story, with its options, clue and fates.

    Mend: write the text. On a placeholder fate, set the points as well.

    ```diff
     stories:
       - number: 1
         death: true
    -    text: "TODO: how does she die?"
    +    text: The cellar burns.
    ```
    """
    if "TODO" not in context.source.lines.text:
        return
    draft = context.draft
    unwritten = (path for path, text in prose_in(draft) if PLACEHOLDER.match(text))
    by_owner = grouped(([(), *owners(draft, path)][-1], path) for path in unwritten)
    for owner, paths in by_owner.items():
        count = sum(not context.silences("placeholder", path) for path in paths)
        message = (
            f"{capitalised(name_of(draft, owner))} has {counted(count, 'text')} still to write"
        )
        about = address(draft, owner) or "case"
        problems = [Problem(path, message, "Replace each TODO.", about=about) for path in paths]
        yield from context.as_one("placeholder", problems, "the `{key}` of {item}")


@warning
def unknown_rule(context: Context) -> Iterator[Problem]:
    """An `ignore` that names no rule.

    It silences nothing.

    Mend: correct the name. `undo-author rules` lists them all.

    ```diff
    -ignore: missing-clues
    +ignore: missing-clue
     stories:
       - {number: 1, death: true, text: The cellar burns.}
    ```
    """
    names = Names(context.rule_names)
    for path, name in context.ignores.used:
        if name not in context.rule_names:
            help = rule_advice(names.nearest(name))
            if "," in name:
                help = f"Write several rules in brackets: [{name[:200]}]."
            yield Problem((*path, "ignore", name), f"There is no rule {quoted(name)}", help)


@rule(Family.HOUSEKEEPING, Severity.WARNING, Requires.GAME)
def unused_ignore(context: Context) -> Iterator[Problem]:
    """An `ignore` that silences nothing.

    The fault is gone, and the leftover would hide it if it came back. A rule that is switched
    off, or that cannot judge the case yet, is given the benefit of the doubt.

    Mend: delete the rule's name from `ignore`.

    ```diff
     title: The Cellar
     stories:
       - number: 1
         death: true
         text: The cellar burns.
         clue: The lamp lies on its side.
    -    ignore: missing-clue
    ```
    """
    if context.draft.unread:
        return
    written = [
        (context.source.locate((*path, "ignore", name)), path, name, is_used)
        for (path, name), is_used in context.ignores.used.items()
    ]
    # One `ignore` may reach several cards through an alias. It is in use if any of them needs it.
    in_use = {span for span, _, _, is_used in written if is_used}
    for span, path, name, _ in written:
        if name in context.judged and span not in in_use:
            yield Problem(
                (*path, "ignore", name),
                f"{capitalised(name_of(context.draft, path))} ignores `{name}`, "
                "which finds nothing there",
                "Delete it from `ignore`.",
            )
