import random

import pytest

from tests.helpers.cursor import cursor, rows_at
from tests.helpers.samples import CELLAR, FATE, cellar, document
from tests.helpers.styles import styled_case
from undo_author.assist.completion import offers_at
from undo_author.assist.hover import note_at
from undo_author.assist.navigation import definitions, references
from undo_author.assist.outline import outline_of
from undo_author.assist.restructuring import choices_at
from undo_author.assist.shift import Shift
from undo_author.model.finding import Span

BONUS = cellar(FATE, "bonuses: [{points: 1, if: 2B}]")


def at(old, new, text=BONUS, broken=False):
    marked = text.replace(old, new, 1)
    if broken:  # At both ends, and by a different length.
        marked = marked.replace("time_cards: 2", "time_cards: [2,\n\n# 😀") + '"'
    buffer, offset = cursor(marked, after=text)
    assert buffer.is_broken == broken
    return buffer, offset


@pytest.mark.parametrize("broken", [False, True])
@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("needs: oil-spilt", "needs: oil-spilt‸", ["«oil-spilt»"]),
        ("if: 2B", "if: ‸2B", ["- {card: «2B»"]),
        ("B: Open", "‸B: Open", ["- {card: «2B»"]),
        ("B: Open", "B: Op‸en", ["- {card: «2B»"]),
        ("card: 2B", "card: 2‸B", ["«B»"]),
        ("magnifiers", "magni‸fiers", []),
    ],
)
def test_definitions(old, new, found, broken):
    buffer, offset = at(old, new, broken=broken)
    assert rows_at(buffer, definitions(buffer, offset)) == found


def test_a_name_that_was_typed_into_broken_text_leads_somewhere():
    buffer, offset = at("needs: oil-spilt", "needs: [lamp-o‸ld,", broken=True)
    assert rows_at(buffer, definitions(buffer, offset)) == ["«lamp-old»"]


@pytest.mark.parametrize("broken", [False, True])
def test_references(broken):
    buffer, offset = at("  oil-spilt: ", "  oil‸-spilt: ", broken=broken)
    uses = ["needs: «oil-spilt»", "reveals: [«oil-spilt»", "reveals: [«oil-spilt»"]
    assert rows_at(buffer, references(buffer, offset, False)) == uses
    assert rows_at(buffer, references(buffer, offset, True)) == [*uses, "«oil-spilt»"]
    buffer, offset = at("B: Open", "‸B: Open", broken=broken)
    assert rows_at(buffer, references(buffer, offset, False)) == [
        "- {card: 1A, points: +2, bonuses: [{points: 1, if: «2B»",
        "- {card: «2B»",
    ]


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        (
            "[lamp-old]",
            "[lamp‸-old]",
            "**lamp-old**: The lamp is old.\n\n- Revealed by story 1\n- Leads to lamp-unsafe",
        ),
        (
            "[lamp-unsafe]",
            "[‸lamp-unsafe]",
            "**lamp-unsafe**: The lamp will leak.\n\n- Revealed by no card\n"
            "- Follows from lamp-old and tank-cracked\n- Needed by story 1",
        ),
        (
            "needs: oil",
            "ne‸eds: oil",
            "`needs`: What players must know to tell which option is best.",
        ),
        ("if: 2B", "if: 2‸B", "**Fate 2B**: +1\n\n**Option 2B**: Open the shutter."),
        ("Ada buys", "Ada ‸buys", None),
    ],
)
@pytest.mark.parametrize("broken", [False, True])
def test_hover(old, new, shown, broken):
    note = note_at(*at(old, new, broken=broken))
    assert (note and note.markdown) == shown


def test_a_facts_text_stays_text():
    text = cellar("The lamp is old.", "See ![x](command:y) <b>")
    note = note_at(*at("[lamp-old]", "[‸lamp-old]", text))
    assert r"See !\[x\](command\:y) \<b\>" in note.markdown


def test_the_outline():
    entries = outline_of(at("title", "‸title", broken=True)[0])
    assert [(e.label, len(e.children)) for e in entries] == [
        ("Story 1: Monday", 3),
        ("Story 2: Ada goes down the stairs.", 3),
        ("Story 3: The cellar burns.", 0),
        ("Story 4: The neighbours sift the ashes.", 0),
        ("Clues", 4),
        ("Fates", 6),
        ("Facts", 4),
        ("Endings", 2),
    ]


def test_an_offset_follows_its_character_through_edits():
    rng = random.Random(1)
    for _ in range(200):
        rows = [f"row {n} of text\n" for n in range(30)]
        old, kept = "".join(rows), rng.randrange(30)
        for n in rng.sample([n for n in range(30) if abs(n - kept) > 1], 3):
            rows[n] = rng.choice(["", "new\n" + rows[n], "x" + rows[n]])
        new, word = "".join(rows), f"row {kept} of"
        was, now = (Span(t.index(word), t.index(word) + len(word)) for t in (old, new))
        assert (Shift(old, new).forward(was), Shift(old, new).back(now.start)) == (now, was.start)


def _is_sound(entry, text):
    places = [0, entry.extent.start, *entry.name, entry.extent.end, len(text)]
    return places == sorted(places) and all(_is_sound(child, text) for child in entry.children)


@pytest.mark.parametrize("seed", range(12))
def test_every_question_has_an_answer_in_mangled_text(seed):
    rng = random.Random(seed)
    good = document(styled_case(seed, anchors=True)).text if seed else CELLAR
    for _ in range(5):
        cut = rng.randrange(len(good))
        slip = rng.choice(["", "]", "{", '"', "\n- ", ": ", "\r", "\t", "😀", "\n*a"])
        text = good[:cut] + slip + "‸" + good[cut + rng.choice([0, 1, 40, 9999]) :]
        buffer, offset = cursor(text, after=rng.choice([good, None]))
        assert all(_is_sound(entry, buffer.text) for entry in outline_of(buffer))
        for place in (offset, 0, len(buffer.text), *rng.sample(range(cut + 1), min(cut, 10))):
            word, _ = offers_at(buffer, place)
            assert word.start <= place <= word.end
            note_at(buffer, place), list(choices_at(buffer, place, anywhere=True))
            for start, end in definitions(buffer, place) + references(buffer, place, True):
                assert 0 <= start < end <= len(buffer.text)
