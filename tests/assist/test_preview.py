from tests.helpers.cursor import cursor
from tests.helpers.samples import cellar
from undo_author.assist.preview import card_at, drawn


def test_of_several_cards_of_endings_the_one_with_the_cursor_is_drawn():
    text = cellar("Ada lives.", "‸" + "Ada lives. " * 600)
    (overflow,) = drawn(card_at(*cursor(text)), "case.yaml").overflows
    assert "too long" in overflow
    other = text.replace("‸", "").replace("Ada dies", "‸Ada dies")
    assert drawn(card_at(*cursor(other)), "case.yaml").overflows == ()


def test_a_fate_inside_its_story_has_a_card_of_its_own():
    text = cellar(
        "  - {card: 2A, points: -2}\n",
        "",
        "A: Lock the door.",
        "A:\n        text: Lock.\n        fate: -2",
    )
    assert card_at(*cursor(text.replace("fate: -2", "fate: ‸-2"))).name == "Fate 2A"
    assert card_at(*cursor(text.replace("Lock.", "‸Lock."))).name == "Story 2"
    assert card_at(*cursor(text.replace("\nclues:", "‸\nclues:"))).name == "Story 4"
    assert card_at(*cursor(text.replace("title", "‸title"))) is None


def test_of_two_stories_with_one_number_the_one_with_the_cursor_is_drawn():
    text = cellar(
        "  - number: 2\n    text: Ada", "  - number: 1\n    text: " + "Long. " * 900 + "Ada"
    )
    assert drawn(card_at(*cursor(text.replace("Monday", "‸Monday"))), "case.yaml").overflows == ()
    assert drawn(card_at(*cursor(text.replace("Long.", "‸Long.", 1))), "case.yaml").overflows != ()


def test_points_that_cannot_be_read_do_not_pass_for_0():
    made = drawn(card_at(*cursor(cellar("points: -1", "points: ‸much"))), "case.yaml")
    assert ["0 stands in" in warning for warning in made.warnings] == [True]
