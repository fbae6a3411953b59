"""The comments of a new case, and its placeholder texts in each language."""

from typing import NamedTuple

OPENING = """\
A case for the card game Undo. You can play it already; what it lacks is your story.
Replace every text that is marked as to do. `undo-author check` lists them, story by story.
Tip: write the death first, then what led to it."""

CLOSING = """\
When the story stands, tell the players what really happened. Take the # off these lines:
solutions:
  - title: What happened
    text: The whole truth, in the order of time."""

_CLUE_TITLE = "Seen while the clue is face down: usually the bold word of its story."
_REVEALS = "What readers of this card learn. Stories and fates can reveal facts too."
_POINTS = "0 is what really happened. Move the points to suit your options."

COMMENTS = {
    "time_cards": "Each story visited costs a time card, and each clue read costs a magnifier.",
    "targets": "How often players should win, in percent: a table that only guesses, and one that "
    "thinks.\n`undo-author score` shows the rates, and `tune` helps to meet them.",
    "stories": "Number the stories in the order of their time.",
    "stories.when": "`when` and `where` are seen while the card is face down.",
    "stories.text": "Text with a colon in it needs quotes, or `>-` and then indented lines.",
    "stories.needs": "What players must know to tell which option is best, from `facts` below."
    "\nWrite one fact, or [all, of, these], or {any: [of, these]}.",
    "stories.death": "This card and its clue are face up from the start. It has no options.",
    "stories.decision": "A card that only informs. Visiting it still costs a time card.",
    "clue.title": _CLUE_TITLE,
    "clue.reveals": _REVEALS,
    "fate.points": _POINTS,
    "clues": "Each story has one clue, with the same number.",
    "clues.title": _CLUE_TITLE,
    "clues.reveals": _REVEALS,
    "fates": f"Each option has one fate. {_POINTS}",
    "facts": "What players can find out. Facts are never printed: they serve to check the "
    "deductions.\nRename and reword them as the story takes shape.",
    "endings": "The score is the sum of the fates turned up. An ending with `saved` is a win.",
    "ignore": "Rules that a case with so few stories cannot meet. Delete this when it has grown.",
}


class Words(NamedTuple):
    when: str
    where: str
    scene: str
    death: str
    after: str
    option: str
    clue_title: str
    clue: str
    fates: dict[int, str]  # By points.
    secret_id: str
    secret: str


WORDS = {
    "en": Words(
        when="TODO date and time",
        where="TODO place",
        scene="TODO Tell the scene, with one word in **bold** that the clue looks at.",
        death="TODO Tell who dies and how, but not why.",
        after="TODO Tell a scene after the death.",
        option="TODO One small thing that the players can do.",
        clue_title="TODO the bold word",
        clue="TODO What a closer look shows.",
        fates={
            1: "TODO How this helps.",
            0: "TODO Why nothing changes.",
            -1: "TODO How this makes things worse.",
        },
        secret_id="secret",
        secret="Secret {} of the case, in one sentence.",
    ),
    "de": Words(
        when="TODO Datum und Zeit",
        where="TODO Ort",
        scene="TODO Erzähle die Szene, mit einem **fetten** Wort, zu dem der Hinweis gehört.",
        death="TODO Erzähle, wer stirbt und wie, aber nicht warum.",
        after="TODO Erzähle eine Szene nach dem Tod.",
        option="TODO Eine Kleinigkeit, die die Gruppe tun kann.",
        clue_title="TODO das fette Wort",
        clue="TODO Was ein genauer Blick zeigt.",
        fates={
            1: "TODO Wie das hilft.",
            0: "TODO Warum sich nichts ändert.",
            -1: "TODO Wie das alles schlimmer macht.",
        },
        secret_id="geheimnis",
        secret="Geheimnis {} des Falls, in einem Satz.",
    ),
}
