"""What the writer typed is on the card, or there is a finding."""

import pytest

from tests.helpers.samples import CELLAR, SCENE, cellar, document, marked, only_finding, rules_in
from undo_author.edit.fixes import mend
from undo_author.words.card_markup import Run, paragraphs, plain

NEEDS = "    needs: [lamp-unsafe]\n"
BLOCK = "text: >-\n      Ada buys a lamp."
SOLUTIONS = "solutions:\n  - text: >-\n      It leaked.\n  - text: >-\n      She knew.\n"


def scene(*rows):
    return cellar(SCENE, "text: " + "\n".join(rows).replace("\n", "\n      "))


def fixed(text, unsafe=True):
    mended = mend(document(text), unsafe)
    return mended.data.decode() if mended else text


@pytest.mark.parametrize(
    "slipped",
    [
        "reveals: [lamp-old]",
        "reveals: lamp-old",
        "Reveals: Lamp-Old",
        "reveals: lamp-old, oil-spilt",
        "where: The market",
        "notes: Mind the date.",
        "notes: >-\n      Mind the date.",
        "reveals:\n      - lamp-old",
        "ignore: [cut-text]\n    where: The market",
    ],
)
@pytest.mark.parametrize("more", [2, 4])
@pytest.mark.parametrize("sign", [">-", "|"])
def test_a_swallowed_key_is_found_and_moved_out(slipped, more, sign):
    def case(indent):
        keys = slipped.replace("\n", "\n" + " " * indent)
        block = f"{BLOCK.replace('>-', sign)}\n    {' ' * indent}{keys}"
        return cellar(f"{SCENE}\n    reveals: [lamp-old]", block)

    (finding,) = (f for f in document(case(more)).findings if f.rule == "swallowed-key")
    assert marked(case(more), finding) == slipped.partition(":")[0]
    assert fixed(case(more), unsafe=False) == case(more)
    assert fixed(case(more)) == case(0)


@pytest.mark.parametrize(
    ("sound", "line"),
    [
        (cellar("A: Hide her purse.", "A: >-\n        Hide her purse."), "      B: Lower"),
        (
            cellar("    reveals: [lamp-old]\n" + NEEDS, "    notes: >-\n      Mind.\n"),
            "    options:",
        ),
        (CELLAR + SOLUTIONS, "  - text: >-\n      She"),
    ],
)
def test_an_option_a_list_and_a_whole_card_can_be_swallowed(sound, line):
    broken = sound.replace(line, " " * (4 if "- " in line else 2) + line, 1)
    assert "swallowed-key" in rules_in(broken)
    assert document(fixed(broken)).draft == document(sound).draft


@pytest.mark.parametrize(
    "rows",
    [
        ("She knows what the lamp", "needs: oil, and soon."),
        ("He left only one", "clue: a glove."),
        ("The poster reads:", "Where: the mill", "Title: none"),
        ("The sign says:", "title: Miller to the Crown", "where: by the weir"),
        ("The ledger has two entries:", "- when: Monday", "- text: none"),
        ("A note lies there.", "Death: no concern of mine."),
        ("She stops.", "Ada: Who is there?"),
        ("The label says", "reveals: nothing"),
    ],
)
def test_prose_with_a_colon_is_prose(rows):
    assert (
        rules_in(scene(">-", *rows).replace("    reveals: [lamp-old]\n", "", 1)).count(
            "swallowed-key"
        )
        == 0
    )


@pytest.mark.parametrize(
    ("typed", "lost", "whole"),
    [
        ("She goes to room\n#4 and sleeps.", "#4 and sleeps.", "She goes to room #4 and sleeps."),
        ("\n#4 is her room.\nShe sleeps.", "#4 is her room.", "#4 is her room. She sleeps."),
        ("She goes to room # 4 now.", "# 4 now.", "She goes to room # 4 now."),
        ("Press the # key twice.", "# key twice.", "Press the # key twice."),
        ("&Sons is on the sign.", "&Sons", "&Sons is on the sign."),
        ("&c. and so on", "&c.", "&c. and so on"),
        ("&Sons", "&Sons", "&Sons"),
    ],
)
def test_lost_words_are_shown_and_brought_back(typed, lost, whole):
    finding = only_finding(scene(typed))
    assert (finding.rule, marked(scene(typed), finding)) == ("cut-text", lost)
    assert lost in finding.message
    assert document(fixed(scene(typed))).draft.stories[0].text == whole


def test_a_hash_line_that_falls_out_of_its_block():
    text = cellar(SCENE, "text: >-\n      She goes to room\n     #4 and sleeps.")
    assert only_finding(text).rule == "cut-text"
    assert document(fixed(text)).draft.stories[0].text == "She goes to room #4 and sleeps."


@pytest.mark.parametrize(
    "swaps",
    [
        (SCENE, f"{SCENE}\n      # Is that too plain?"),
        (SCENE, f"{SCENE}\n    #where: The market"),
        (SCENE, f"{SCENE} # 2 drafts"),
        (SCENE, "text: &opening Ada buys a lamp."),
        (SCENE, "text: &Sale She pays.", "text: Ada goes down the stairs.", "text: *Sale"),
    ],
)
def test_comments_and_anchors_are_no_loss(swaps):
    assert rules_in(cellar(*swaps)) == []


def test_a_doubled_exclamation_mark_is_no_tag():
    assert (
        document(fixed(scene("!!Fire in the cellar"), False)).draft.stories[0].text[:6] == "!!Fire"
    )


@pytest.mark.parametrize("sign", [">-", "|-"])
@pytest.mark.parametrize("more", ["", "\n      She pays."])
def test_prose_beside_its_block_sign_moves_below_it(sign, more):
    text = cellar(SCENE, f"text: {sign} Ada says: buy.{more}")
    assert fixed(text, unsafe=False) == cellar(SCENE, f"text: {sign}\n      Ada says: buy.{more}")


def test_in_braces_the_block_sign_gives_way_to_quotes():
    text = fixed(cellar("text: She buys", "text: >- She buys"), unsafe=False)
    assert document(text).draft.fates[0].text == "She buys candles."


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ((">-", "One", "line.", "", "Two."), "One line.\n\nTwo."),
        ((">", "One.", "", "", "Two."), "One.\n\nTwo."),
        (("One", "line.", "", "Two."), "One line.\n\nTwo."),
        (('"One: a', "line.", "", 'Two."'), "One: a line.\n\nTwo."),
        (("|-", "One", "line.", "", "Two."), "One\nline.\n\nTwo."),
        ((">-", "First:", "", "- Lay", "  them.", "- Turn."), "First:\n\n- Lay them.\n- Turn."),
        ((">-", "First:", "1. Lay", "them", "2. Turn."), "First:\n1. Lay them\n2. Turn."),
        ((">-", "First:", "  • Lay", "  • Turn", "", "Go."), "First:\n• Lay\n• Turn\n\nGo."),
        ((">-", "She waits", "- or not", "- for him."), "She waits - or not - for him."),
        ((">-", "Es ist Nacht.", "1. Mai, am", "3. Tor."), "Es ist Nacht. 1. Mai, am 3. Tor."),
    ],
)
def test_cards_read_as_they_are_laid_out(rows, expected):
    assert document(scene(*rows)).case.stories[0].text == expected


def test_an_escaped_star_is_a_star():
    assert paragraphs(r"4\*7\*2 is *\*it\**") == [[Run("4*7*2 is "), Run("*it*", italic=True)]]


def test_pasted_separators_are_line_breaks():
    assert (
        plain("She waits.\u2028   Nobody comes.\u2029Dawn.") == "She waits.\nNobody comes.\n\nDawn."
    )


def test_options_stand_in_the_order_of_their_letters():
    rows = "      A: Hide her purse.\n", "      B: Lower the price.\n"
    text = cellar("".join(rows), "".join(rows[::-1]))
    assert document(text).draft == document(CELLAR).draft
    gone = text.replace("  - {card: 1B, points: -1}\n", "")
    assert marked(gone, only_finding(gone)) == "B"


@pytest.mark.parametrize(
    "command",
    ["check", "score", "graph", "graph --format dot", "graph --format mermaid --all", "report"],
)
def test_no_title_shows_its_stars(run, folder, command):
    titles = 'title: The *Marigold*\n    where: "**Quay**"'
    clue = "title: The *Tank*\n    text: The tank"
    top = folder(
        {"c.yaml": cellar("when: Monday", titles, "Cellar", "*Cellar*", "text: The tank", clue)}
    )
    options = ["-o", "r.html"] if command == "report" else []
    shown = run(*command.split(), "c.yaml", *options).out or (top / "r.html").read_text("utf-8")
    assert any(word in shown for word in ("Marigold", "Cellar"))
    assert not any(f"{word}*" in shown for word in ("Marigold", "Cellar", "Quay", "Tank"))
