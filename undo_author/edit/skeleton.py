"""A case to start from: playable and balanced, with a TODO wherever prose belongs."""

from decimal import Decimal
from typing import NamedTuple

from undo_author.format.writing.outline import nested, outline_of
from undo_author.format.writing.yaml_text import comment_lines, yaml_text
from undo_author.model.cards import Clue, Fact, Fate, Option, Story, Target, Targets
from undo_author.model.case import Deck
from undo_author.words.catalogue import Words

_LABELS = "ABC"
# The points of A, B and C, story by story. Each letter is best equally often, in no easy rhythm.
_POINTS = ((0, 1, -1), (-1, 0, 1), (1, -1, 0), (0, -1, 1), (1, 0, -1), (-1, 1, 0))
_FEWEST_FOR_AN_AFTERMATH = 5  # Stories. A smaller case needs every card but one for a decision.
_EFFECTS = {1: "helps", 0: "neutral", -1: "harms"}

_OPENING = """\
A case for the card game Undo. You can play it already; what it lacks is your story.
Replace every text that is marked as to do. `undo-author check` lists them, story by story.
Tip: write the death first, then what led to it."""

_CLOSING = """\
When the story stands, tell the players what really happened. Take the # off these lines:
solutions:
  - title: What happened
    text: The whole truth, in the order of time."""

_CLUE_TITLE = "Seen while the clue is face down: usually the bold word of its story."
_REVEALS = (
    "What readers of this card learn. Stories and fates can reveal facts too.\n"
    "Once the card is written, quote the words that tell each: {fact: words of the card}."
)
_FATE_POINTS = "0 is what really happened. Move the points to suit your options."

_COMMENTS = {
    "time_cards": "Each story visited costs a time card, and each clue read costs a magnifier.",
    "targets": "How often players should win, in percent: those who guess, those who reason, and "
    "those who reason on every route, whether they start early, late or anywhere."
    "\n`undo-author score` shows the rates, and `tune` helps to meet them.",
    "stories": "Number the stories in the order of their time.",
    "stories.when": "`when` and `where` are seen while the card is face down.",
    "stories.text": "Text with a colon in it needs quotes, or `>-` and then indented lines.",
    "stories.needs": "What players must know to tell which option is best, from `facts` below."
    "\nWrite one fact, or [all, of, these], or {any: [of, these]}.",
    "stories.death": "This card and its clue are face up from the start. It has no options.",
    "stories.decision": "A card that only informs. Visiting it still costs a time card.",
    "clue.title": _CLUE_TITLE,
    "clue.reveals": _REVEALS,
    "fate.points": _FATE_POINTS,
    "clues": "Each story has one clue, with the same number.",
    "clues.title": _CLUE_TITLE,
    "clues.reveals": _REVEALS,
    "fates": f"Each option has one fate. {_FATE_POINTS}",
    "facts": "What players can find out. Facts are never printed: they serve to check the "
    "deductions.\nRename and reword them as the story takes shape.",
    "endings": "The score is the sum of the fates turned up. An ending with `saved` is a win.",
    "ignore": "Rules that a case with so few stories cannot meet. Delete this when it has grown.",
}


class _Stocks(NamedTuple):
    time_cards: int
    magnifiers: int
    lowest_win: int


def skeleton_text(title: str, stories: int, language: str, flat: bool) -> str:
    outline = outline_of(_skeleton(Deck(title=title, language=language), stories))
    outline["language"] = language
    body = yaml_text(outline if flat else nested(outline), _COMMENTS)
    return "\n".join([*comment_lines(_OPENING), body, *comment_lines(_CLOSING), ""])


def _stocks(stories: int) -> _Stocks:
    """Scales the usual box, which has 9 time cards and 4 magnifiers for 13 stories."""
    if stories <= 3:
        return _Stocks(stories - 1, 1, stories - 1)
    time_cards = 3 * (stories - 1) // 4
    return _Stocks(time_cards, max(1, round(time_cards * 4 / 9)), max(2, round(time_cards * 0.7)))


def _skeleton(blank: Deck, count: int) -> Deck:
    words, stocks = Words(blank.label_language), _stocks(count)
    death = count - 1 if count >= _FEWEST_FOR_AN_AFTERMATH else count
    # Two decisions share a secret, and the clue of either gives it away.
    secrets = {
        number: f"{words('skeleton.secret_id')}-{(number + 1) // 2}" for number in range(1, death)
    }
    options = tuple(Option(label=label, text=words("skeleton.option")) for label in _LABELS)
    stories = [
        Story(
            number=n,
            when=words("skeleton.when"),
            where=words("skeleton.where"),
            text=words(f"skeleton.{'scene' if n < death else 'death' if n == death else 'after'}"),
            death=n == death,
            decision=n <= death,
            needs=secrets.get(n),
            options=options if n < death else (),
        )
        for n in range(1, count + 1)
    ]
    clues = [
        Clue(
            number=story.number,
            title=words("skeleton.clue_title"),
            text=words("skeleton.clue"),
            reveals=(secrets[story.number],) if story.number in secrets else (),
        )
        for story in stories
    ]
    fates = [
        Fate(story=number, label=label, points=points, text=words(f"skeleton.{_EFFECTS[points]}"))
        for number in secrets
        for label, points in zip(_LABELS, _POINTS[(number - 1) % len(_POINTS)], strict=True)
    ]
    worse, lost, _, saved, *_ = words.endings(blank)
    return blank.replace(
        time_cards=stocks.time_cards,
        magnifiers=stocks.magnifiers,
        targets=_targets(count),
        stories=stories,
        clues=clues,
        fates=fates,
        facts=[
            Fact(id=secret, text=words("skeleton.secret", n=number))
            for number, secret in enumerate(dict.fromkeys(secrets.values()), 1)
        ],
        endings=[
            worse,
            lost.replace(min=0, max=stocks.lowest_win - 1),
            saved.replace(min=stocks.lowest_win, max=None),
        ],
        # So few cards leave no route to choose, and one decision has one right letter.
        ignore={2: ("ample-time", "letter-bias"), 3: ("ample-time",)}.get(count, ()),
    )


def _targets(stories: int) -> Targets:
    wins = Targets(attentive=Target(min=Decimal(40)), every_route=Target(min=Decimal(30)))
    if stories < 13:
        guessing = 35 if stories == 2 else 15
        return wins.replace(guessing=Target(max=Decimal(guessing)))
    attentive = Target(min=Decimal(40), max=Decimal(80) if stories == 13 else None)
    return wins.replace(guessing=Target(max=Decimal(10)), attentive=attentive)
