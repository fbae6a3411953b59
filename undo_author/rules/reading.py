"""Reading: the reader finds these as it goes. Here they get their severities and manual pages."""

from collections.abc import Iterable

from undo_author.model.finding import Problem, Severity
from undo_author.rules.context import Context
from undo_author.rules.rule import Family, Requires, rule

error = rule(Family.READING, Severity.ERROR, Requires.NOTHING)
warning = rule(Family.READING, Severity.WARNING, Requires.NOTHING)


def _met(context: Context, name: str) -> list[Problem]:
    return [fault.problem for fault in context.faults if fault.rule == name]


@error
def yaml_syntax(context: Context) -> Iterable[Problem]:
    """Text that is not YAML.

    Nothing else can be checked until the file can be read. The usual causes are a colon in prose,
    prose that starts with `*`, `[` or a quote, a quote that is never closed, and a tab or a
    non-breaking space in the indent.

    Mend: put the prose in quotes, and indent with ordinary spaces. `check --fix` adds the quotes.

    ```diff
     stories:
       - number: 1
    -    text: She says: run
    +    text: "She says: run"
    ```
    """
    return _met(context, "yaml-syntax")


@error
def limit_exceeded(context: Context) -> Iterable[Problem]:
    """A file far beyond the size of any real case.

    The limits keep a damaged or hostile file from stalling a computer: 2 MiB, nesting 32 deep,
    200,000 values and 20 million characters with aliases written out, 500 stories, 5,000 facts,
    1,000 time cards or magnifiers, points from -1,000 to 1,000, and nine digits in any other
    number.

    Mend: look for a slip of the keyboard, or split the case.

    ```diff
    -time_cards: 9999
    +time_cards: 9
    ```
    """
    return _met(context, "limit-exceeded")


@error
def duplicate_key(context: Context) -> Iterable[Problem]:
    """A key that stands twice in one place.

    Only one of the two values can count, and nobody can tell which one you meant. Keys, labels
    and fact ids that differ only in letter case are the same.

    Mend: delete one, or rename it. If a new card begins there, put `- ` before its first key.

    ```diff
     facts:
       door-locked: The door was locked.
    -  door-locked: The key was gone.
    +  key-gone: The key was gone.
    ```
    """
    return _met(context, "duplicate-key")


@error
def extra_document(context: Context) -> Iterable[Problem]:
    """More text after a line of `---`.

    That line starts a second YAML document. A file is one case, so the rest would be lost.

    Mend: delete the `---`, or move the second case to a file of its own.

    ```diff
     title: The Cellar
    ----
     time_cards: 6
    ```
    """
    return _met(context, "extra-document")


@error
def unknown_key(context: Context) -> Iterable[Problem]:
    """A key that the format does not have.

    Its value would have no effect. It is usually a slip, or a key with the wrong indent.

    Mend: correct the key. Your own remarks belong under `notes`, or after a `# `.

    ```diff
     title: The Cellar
    -magnifers: 3
    +magnifiers: 3
    ```
    """
    return _met(context, "unknown-key")


@error
def missing_key(context: Context) -> Iterable[Problem]:
    """A required key that is not there.

    A case needs `title` and `stories`, a story or clue its `number` and `text`, and a fate its
    `card` and `points`. Everything else that players read needs its `text`.

    Mend: add the key.

    ```diff
     title: The Cellar
     stories:
       - number: 1
    +    text: The cellar burns.
         death: true
    ```
    """
    return _met(context, "missing-key")


@error
def bad_value(context: Context) -> Iterable[Problem]:
    """A value of the wrong kind for its key.

    Examples are a word or a fraction where a whole number belongs, a list where text belongs, a
    `min` above its `max`, and an `at_least` that asks for more items than there are.

    Mend: write the kind of value that the finding names.

    ```diff
    -time_cards: nine
    +time_cards: 9
    ```
    """
    return _met(context, "bad-value")


@warning
def encoding(context: Context) -> Iterable[Problem]:
    """A file that is not saved as UTF-8.

    It is read as Windows-1252, the "ANSI" of western Windows. That is a guess: letters from any
    other code page come out wrong, and other programs may refuse the file.

    Mend: save the file as UTF-8, or run `check --fix --unsafe-fixes`.

    ```diff
    -# Saved as ANSI
    +# Saved as UTF-8
     title: Das Café
    ```
    """
    return _met(context, "encoding")


@warning
def cut_text(context: Context) -> Iterable[Problem]:
    """Prose that YAML cuts short.

    Without quotes, a `#` after a space or at the start of a line begins a comment, a first word
    with `&` is an anchor, and inside `{...}` a comma ends the text. Those words would be missing
    from the card.

    Mend: put the text in quotes. If it really is a comment, put a space after the `#`.

    ```diff
     clues:
       - number: 1
    -    text: Room #4 is locked.
    +    text: "Room #4 is locked."
    ```
    """
    return _met(context, "cut-text")


@warning
def swallowed_key(context: Context) -> Iterable[Problem]:
    """A key that its indent has made part of the prose above it.

    Below `>-`, every line that is indented as far as the text is text. Players would read the key
    on the card, and the figures would not count it.

    Mend: start the key in the same column as the other keys of its card.

    ```diff
     stories:
       - number: 1
         text: >-
           The cellar burns.
    -      death: true
    +    death: true
    ```
    """
    return _met(context, "swallowed-key")
