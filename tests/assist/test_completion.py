import pytest

from tests.helpers.cursor import cursor
from tests.helpers.samples import CELLAR, FATE, cellar, document
from tests.helpers.styles import styled_case
from undo_author.assist.completion import offers_at
from undo_author.assist.spot import record_of, spot_at
from undo_author.format.keys import MapOf, Simple
from undo_author.format.nodes import Scalar

FACTS = ["lamp-old", "tank-cracked", "lamp-unsafe", "oil-spilt"]
FATES = ["1A", "1B", "1C", "2A", "2B", "2C"]
NEEDS = "needs: oil-spilt"
OPTION = "A: Lock the door."
STORY_2 = [
    "title",
    "when",
    "where",
    "image",
    "image_focus",
    "death",
    "decision",
    "reveals",
    "clue",
    "notes",
]


def offers(*swaps):
    buffer, offset = cursor(cellar(*swaps), after=CELLAR)
    return offers_at(buffer, offset)[1]


@pytest.mark.parametrize(
    ("old", "new", "labels"),
    [
        (NEEDS, "needs: ‸", FACTS),
        (NEEDS, "Needs: oi‸l  # why", FACTS),
        (NEEDS, "needs: [lamp-old, ‸", FACTS),
        (NEEDS, "needs: [\n      lamp-old,  # one\n      t‸\n    ]", FACTS),
        (NEEDS, "needs: {any: [lamp-old, [‸]]}", FACTS),
        (NEEDS, "needs: {at_least: 2, ‸}", ["any", "of"]),
        (NEEDS, "needs: {at_least: ‸}", []),
        (NEEDS, "needs:\n    - lamp-old\n    - ‸", [*FACTS, "any", "at_least", "of"]),
        (NEEDS, "reveals:\n      - ‸", FACTS),
        (NEEDS, "needs: [lamp-old] ‸", []),
        (NEEDS, "needs: &n‸", []),
        (NEEDS, "needs: [‸&n oil-spilt]", []),
        (NEEDS, "needs: ‸*n", []),
        (NEEDS, "needs: ‸>-\n      oil-spilt", []),
        (NEEDS, "needs:\n      any: ‸[lamp-old, oil-spilt]", []),
        ("{card: 1B", "‸{card: 1B", []),
        ("{card: 1B", "&f‸ {card: 1B", []),
        ("title:", "‸---\ntitle:", []),
        (NEEDS, "needs: oil-spilt # ‸", []),
        (NEEDS, f"{NEEDS}\n    wh‸", [*STORY_2, "ignore"]),
        (NEEDS, f"{NEEDS}\n\n    ‸", [*STORY_2, "ignore"]),
        (NEEDS, "death: ‸", ["true", "false"]),
        (NEEDS, "notes: >-\n      needs: ‸", []),
        (NEEDS, "notes: It [‸", []),
        (NEEDS, "unknown:\n      ‸", []),
        (OPTION, "A: Lock ‸", []),
        (OPTION, f"{OPTION}\n      ‸", ["D"]),
        (
            OPTION,
            "A:\n        text: x\n        fate: 1\n        ‸\n        notes: y",
            ["ruled_out_by", "tempted_by", "ignore"],
        ),
        (
            OPTION,
            "A:\n        fate:\n          bonuses:\n            - points: 1\n              ‸",
            ["if", "unless"],
        ),
        (OPTION, "A:\n        fate:\n          bonuses:\n            - if: ‸", FATES),
        (FATE, "bonuses: [{points: 1, unless: [2A, ‸]}]", FATES),
        (FATE, 'text: "a, [b", reveals: [‸]', FACTS),
        (FATE, "text: See ‸", []),
        (
            "{max: 1, text: Ada dies.}",
            "{max: 1, text: x, ‸}",
            ["min", "saved", "image", "image_focus", "notes", "ignore"],
        ),
        ("  oil-spilt: Oil ran down the steps.", "  ‸", ["oil-spilt"]),
    ],
)
def test_what_is_offered(old, new, labels):
    assert [offer.label for offer in offers(old, new)] == labels


@pytest.mark.parametrize(
    ("old", "new", "label", "result"),
    [
        (NEEDS, "needs: [oil‸-sp, x]", "oil-spilt", "needs: [oil-spilt, x]"),
        (NEEDS, 'needs: "oi‸"', "oil-spilt", "needs: oil-spilt"),
        (NEEDS, "needs:‸", "oil-spilt", "needs: oil-spilt"),
        (NEEDS, "needs: ‸# why", "oil-spilt", "needs: oil-spilt # why"),
        (NEEDS, "needs: o‸i#l  # why", "oil-spilt", "needs: oil-spilt  # why"),
        (NEEDS, 'needs: "o‸il #2" # why', "oil-spilt", "needs: oil-spilt # why"),
        (NEEDS, "needs: [&n oi‸]", "oil-spilt", "needs: [&n oil-spilt]"),
        (NEEDS, "needs: [&n ‸]", "oil-spilt", "needs: [&n oil-spilt]"),
        (NEEDS, "needs: !!str oi‸", "oil-spilt", "needs: !!str oil-spilt"),
        (NEEDS, "needs: [oil ‸, x]", "oil-spilt", "needs: [oil-spilt, x]"),
        (NEEDS, "needs: {a‸n : [x]}", "any", "needs: {any : [x]}"),
        (NEEDS, "&k ne‸ds: x", "needs", "&k needs: x"),
        (NEEDS, "ne‸ds: x", "needs", "needs: x"),
        (NEEDS, "ne‸", "needs", "needs: "),
        (NEEDS, "ignore: [‸]", "ample-time", "ignore: [ample-time]"),
        ("clues:", "  ‸\nclues:", "number", "  - number: \nclues:"),
        ("clues:", "  - ‸\nclues:", "number", "  - number: \nclues:"),
        ("clues:", "‸\nclues:", "language", "language: \nclues:"),
    ],
)
def test_what_is_written(old, new, label, result):
    buffer, offset = cursor(cellar(old, new), after=CELLAR)
    (start, end), found = offers_at(buffer, offset)
    (text,) = [offer.text for offer in found if offer.label == label]
    assert buffer.text[:start] + text + buffer.text[end:] == cellar(old, result)


def test_facts_and_cards_come_with_their_texts():
    assert offers(NEEDS, "needs: ‸")[0].detail == "The lamp is old."
    assert offers(FATE, "bonuses: [{if: ‸}]")[1].detail == "Lower the price."


def test_a_file_that_is_opened_broken_still_has_its_facts():
    buffer, offset = cursor(cellar(NEEDS, "needs: [‸"))
    assert buffer.is_broken
    assert [offer.label for offer in offers_at(buffer, offset)[1]] == FACTS


@pytest.mark.parametrize("seed", [*range(12), 175])
def test_the_cursor_agrees_with_the_reader_in_every_style(seed):
    buffer, _ = cursor(document(styled_case(seed)).text + "‸")
    source, lines = buffer.document.source, buffer.lines
    for _, name, node in source.names:
        spot = spot_at(lines, lines.in_original(node.span).start + 1)
        assert spot, lines.rows[lines.row_of(node.start)]
        if spot.may_be_value:  # Else it declares a fact.
            wanted = (Simple.FACT, Simple.CONDITION) if isinstance(name, str) else (Simple.CARD,)
            assert (spot.kind in wanted, spot.word) == (True, lines.in_original(node.span))
    keys = [(path, place.key) for path, place in source.walk() if isinstance(place.key, Scalar)]
    assert keys
    for path, key in keys:
        spot = spot_at(lines, lines.in_original(key.span).start)
        assert spot.has_colon, lines.rows[lines.row_of(key.start)]
        assert isinstance(spot.kind, MapOf) or key.text in record_of(spot.kind).keys, path
