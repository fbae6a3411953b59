"""Cards: slips in the writing. These hints load their patterns only when they run."""

import re
from collections.abc import Iterator

from undo_author.format.keys import RECORDS, Role
from undo_author.format.nodes import Scalar
from undo_author.format.prose import prose_in
from undo_author.format.scalars import folded
from undo_author.model.cards import PLACEHOLDER
from undo_author.model.finding import Edit, Fix, Problem, Severity, Span
from undo_author.model.ref import address, name_of
from undo_author.rules.context import Context
from undo_author.rules.rule import Family, Requires, rule
from undo_author.support.words import capitalised, counted, listed, quoted

hint = rule(Family.CARDS, Severity.HINT, Requires.CARDS)

_HEADINGS = {name for record in RECORDS for name in record.having(Role.HEADING)}
_ARTICLES = {"the", "a", "an", "der", "die", "das", "ein", "eine", "le", "la", "les", "el", "il"}


@hint
def name_slip(context: Context) -> Iterator[Problem]:
    """A name in prose that is nearly one of `people`.

    Players weigh every word, and will take Theo and Teo for two people. A spelling that sounds the
    same, or two swapped letters, are found anywhere. Other slips of one letter are found in long
    names, and where a capital in the middle of an English sentence shows that the word is a name.

    Mend: correct the name. If it is someone else, add them to `people`.

    ```diff
     people:
       Teo: {born: 1925}
     stories:
    -  - {number: 1, death: true, text: Theo pulls the lever.}
    +  - {number: 1, death: true, text: Teo pulls the lever.}
    ```
    """
    draft, lines = context.draft, context.source.lines
    if not draft.people:
        return
    from undo_author.format.writing.in_place import edits_in, spans_of
    from undo_author.words.name_slips import SlipFinder

    texts = dict(prose_in(draft))
    names = [name for person in draft.people for name in (person.name, *person.also)]
    finder = SlipFinder(names, texts.values(), draft.language)
    for path in texts:
        place = context.source.place(path)
        if place is None or not isinstance(node := place.value, Scalar):
            continue
        for start, end, name in finder.found_in(node.text, path[-1] in _HEADINGS):
            typed, spans = node.text[start:end], spans_of(lines, node)
            edits = tuple(edits_in(lines, node, [Edit(Span(start, end), name)]))
            yield Problem(
                path,
                f"{capitalised(name_of(draft, path))} has the name {quoted(typed)}, "
                f"which is nearly {quoted(name)}",
                f"Did you mean {quoted(name)}? If this is someone else, add them to `people`.",
                fix=Fix(f"Change {quoted(typed)} to {quoted(name)}", edits),
                span=Span(spans[start].start, spans[end - 1].end),
                about=f"{address(draft, path)}/{typed}",
            )


@hint
def clue_not_in_bold(context: Context) -> Iterator[Problem]:
    """A clue whose title is not a bold word of its story, in a case where most titles are.

    Players go by the bold word to see what a magnifier would show them. An article or another
    ending makes no difference.

    Mend: give the clue the bold word as its title, or put its title in bold in the story.

    ```diff
     stories:
       - {number: 1, decision: false, text: Ada buys **oil**., clue: {title: Oil, text: A gallon.}}
       - {number: 2, decision: false, text: She cuts a **wick**., clue: {title: Wick, text: Long.}}
       - number: 3
         death: true
         text: The **lamp** falls.
    -    clue: {title: Stairs, text: Its tank is cracked.}
    +    clue: {title: Lamp, text: Its tank is cracked.}
    ```
    """
    from undo_author.words.card_markup import bold_words, plain_line

    draft = context.draft
    titled = [
        (index, clue, bold_words(story.text))
        for index, clue in enumerate(draft.clues)
        if clue.title and (story := draft.story_by_number.get(clue.number))
        if not (PLACEHOLDER.match(clue.title) or PLACEHOLDER.match(story.text))
    ]
    odd = [each for each in titled if not _shares_a_word(each[1].title, " ".join(each[2]))]
    for index, clue, bold in odd if len(titled) > 2 * len(odd) else ():
        has = f"has {listed(map(quoted, bold))}" if bold else "has no word"
        yield Problem(
            ("clues", index, "title"),
            f"Clue {clue.number} has the title {quoted(plain_line(clue.title))}, and its story "
            f"{has} in bold",
            "Use one word for both, as the other stories do.",
            ((f"story {clue.number}", (*draft.story_path(clue.number), "text")),),
        )


def _shares_a_word(title: str, bold: str) -> bool:
    """Whether a word of one is part of a word of the other, but for its ending or an umlaut."""
    plain = str.maketrans("äöü", "aou")
    ours, theirs = (
        [
            word
            for word in re.findall(r"\w+", folded(text).translate(plain))
            if word not in _ARTICLES
        ]
        for text in (title, bold)
    )
    pairs = (sorted((one, other), key=len) for one in ours for other in theirs)
    return any(a == b or (a[2:] and a[: max(4, len(a) - 2)] in b) for a, b in pairs)


@hint
def long_text(context: Context) -> Iterator[Problem]:
    """A text that will not fit its card, or hardly.

    Type shrinks to fit, down to 7 pt, and a deck with a card that is still too long is refused.
    This is an estimate for the usual font, which needs no typesetter. `undo-author print` has the
    last word.

    Mend: cut the text, or choose larger cards under `deck`.

    ```diff
     deck: {sizes: {large: 40 x 40}}
     stories:
       - number: 1
         death: true
         text: >-
           The cellar burns.
    -      It has burned since noon, when the carter smelt smoke in the lane, thought of his own
    -      dinner, and drove on. It will burn until the roof comes down, and the neighbours stand
    -      about with their buckets and tell each other that they always knew how it would end.
    -      Nobody thinks of the maid, who went down for oil and has not come up again.
    ```
    """
    from undo_author.analysis.card_fill import HARDLY, SURELY_NOT, fills

    draft = context.draft
    for path, share, letters in fills(draft):
        if share > HARDLY:
            verdict = "is too long for" if share > SURELY_NOT else "will hardly fit"
            cut = counted(max(10, round(int(letters * (1 - HARDLY / share)), -1)), "character")
            yield Problem(
                (*path, "text"),
                f"{capitalised(name_of(draft, path))} {verdict} its card: in the smallest type it "
                f"takes about {share:.0%} of the room",
                f"Cut about {cut}, or choose larger cards.",
            )
