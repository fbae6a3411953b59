"""The jobs behind the workbench's place Finish."""

import io
import re
from pathlib import Path

import pymupdf
import pytest
from PIL import Image

from tests.helpers.decks import picture, svg
from tests.helpers.page import CASE, Refused, apply, ask, saved, set_value
from tests.helpers.samples import CELLAR, cellar

EARLIER = f".earlier/{CASE}"
IMAGE = ["stories", 0, "image"]
PICTURED = cellar("    when: Monday", "    when: Monday\n    image: lamp.png")
SCRIPTS = (pymupdf.UCDN_SCRIPT_LATIN, pymupdf.UCDN_SCRIPT_THAI)
ORIENTATION, PLACE_TAKEN = 0x0112, 0x8825


@pytest.fixture(autouse=True)
def case(folder):
    folder({CASE: CELLAR, EARLIER: CELLAR})


def images(folder):
    files = ask("deck", case=f"{folder}/{CASE}", product="png", bleed=0)["files"]
    return {re.sub(r".*/\d+-", "", file["path"]): file["content"] for file in files}


def to_reprint(**request):
    answer = ask("reprint", earlier=EARLIER, **request)
    return [[card["key"] for card in answer[part]] for part in ("changed", "gone")]


@pytest.mark.parametrize(
    ("swaps", "changed"),
    [
        (("are slick", "are **slick**"), ["clue:2"]),
        (("Hide her purse", "Hide it"), ["story:1"]),
        (("1B, points: -1", "1B, points: -2"), ["fate:1B"]),
        (("Ada lives.", "She lives."), ["endings"]),
        (("time_cards: 2", "time_cards: 3"), ["time"]),
        (("stories:", 'deck: {colours: {death: "#000"}}\nstories:'), ["story:3"]),
        (("needs: oil-spilt", "needs: lamp-old\n    notes: Mine."), []),
        (("stories:", "revision: second\nstories:"), []),
    ],
)
def test_a_reprint_has_the_cards_that_look_different(folder, swaps, changed):
    folder({CASE: cellar(*swaps)})
    assert to_reprint() == [changed, []]


def test_after_a_move_a_reprint_is_what_the_pixels_say():
    apply("restructure", request=["move", "1", "2"])
    old, new = images(".earlier"), images(".")
    differing = {":".join(name.split("-")[:2]) for name in new if new[name] != old.get(name)}
    assert set(to_reprint()[0]) == differing
    assert {"story:1", "fate:2A"} <= differing
    assert "clue:3" not in differing


def test_a_reprint_sees_another_picture_or_font_under_the_same_name(folder):
    latin, thai = (pymupdf.Font(script=script).buffer for script in SCRIPTS)
    files = {CASE: PICTURED + "deck: {fonts: {text: a.otf}}", "lamp.png": picture(), "a.otf": latin}
    folder(files | {f".earlier/{name}": content for name, content in files.items()})
    folder({"lamp.png": picture(colour=(9, 9, 9))})
    assert to_reprint() == [["story:1"], []]
    folder({"a.otf": thai})
    assert to_reprint() == [[card["key"] for card in ask("print_choices")["cards"]], []]


def test_a_reprint_names_the_cards_to_take_out(folder):
    folder({EARLIER: CELLAR + "solutions: [{text: It leaked.}]\n"})
    assert to_reprint() == [[], ["solution:1"]]
    with pytest.raises(Refused, match="had no translation"):
        to_reprint(language="de")


def test_every_card_that_is_offered_can_be_printed():
    keys = [card["key"] for card in ask("print_choices")["cards"]]
    (notice,) = ask("deck", only=keys)["notices"]
    assert (
        f"with {sum(card['copies'] for card in ask('faces', side='back'))} cards" in notice["text"]
    )


def test_what_stops_or_spoils_a_deck_leads_to_its_place(folder):
    folder({CASE: PICTURED.replace("Stay away.", "TODO") + "deck: {backs: {fates: no.png}}"})
    warnings = [n["path"] for n in ask("deck")["notices"] if n["level"] == "warning"]
    assert warnings == [["stories", 1, "options", 2, "text"], IMAGE, ["deck", "backs", "fates"]]
    set_value(["fates", 4, "text"], "Far too many words. " * 90)
    with pytest.raises(Refused) as refused:
        ask("deck")
    assert [cause["path"] for cause in refused.value.causes] == [["fates", 4, "text"]]
    assert [card["path"] for card in ask("faces", side="front") if card["overflows"]] == [
        ["fates", 4]
    ]
    set_value(["deck", "fonts", "headings"], ["gone.ttf"])
    with pytest.raises(Refused, match="is not there") as refused:
        ask("deck")
    assert refused.value.field == ["deck", "fonts", "headings"]


@pytest.mark.parametrize("wrong", [{"bleed": 6}, {"offset": [0, -6]}, {"only": []}])
def test_an_order_past_the_limits_is_refused(wrong):
    with pytest.raises(Refused):
        ask("deck", **wrong)


def test_the_look_shows_both_sides_of_one_card_of_each_style_even_with_no_game(folder):
    folder({CASE: cellar("  - {card: 2C, points: 0}\n", "") + "deck: {sizes: {small: mini}}"})
    samples = {card["style"]: card for card in ask("faces", samples=True)}
    assert " ".join(samples) == "stories death endings clues fates time_cards magnifiers"
    assert (samples["clues"]["size"], len(samples["clues"]["images"])) == ([44.45, 63.5], 2)


@pytest.mark.parametrize("job", ["report", "manuscript"])
def test_a_report_is_the_commands_file_even_where_it_names_an_action(run, folder, job):
    folder({CASE: cellar("stories:", "ignore: [zzz]\nstories:")})
    run("report", CASE, "-o", "own.md", *["--manuscript"] * (job == "manuscript"))
    assert ask(job, format="md")["files"][0]["content"] == Path("own.md").read_bytes()


def test_a_dropped_photo_is_kept_upright_smaller_and_without_its_metadata(folder):
    notes = Image.Exif()
    notes[ORIENTATION], notes[PLACE_TAKEN] = 6, {1: "N"}
    folder({"new": picture((4032, 3024), format="jpeg", exif=notes)})
    kept = apply("put_file", path=IMAGE, name="IMG 1.JPEG", attached="new")["files"][0]
    photo = Image.open(io.BytesIO(kept["content"]))
    assert (kept["path"], dict(photo.getexif())) == ("pictures/IMG-1.jpg", {})
    assert 1300 < photo.width < photo.height < 2100
    assert not [each for each in ask("check") if each["rule"] == "missing-image"]


@pytest.mark.parametrize(
    ("path", "name", "content", "why"),
    [
        (IMAGE, "a.png", picture()[:60], "is damaged"),
        (IMAGE, "a.jpg", b"", "is empty"),
        (IMAGE, "a.svg", svg("<g>"), "“a.svg”"),
        (["deck", "fonts", "text"], "a.ttf", b"Not a font", "no font that can be used"),
    ],
    ids=["png", "jpg", "svg", "font"],
)
def test_a_file_that_cannot_be_printed_is_not_taken(folder, path, name, content, why):
    folder({"new": content})
    with pytest.raises(Refused, match=why):
        apply("put_file", path=path, name=name, attached="new")
    assert saved() == CELLAR


def test_two_versions_differ_in_marked_words_and_in_the_odds(folder):
    assert ask("compare", earlier=EARLIER)["is_same"]
    swaps = (
        "are slick",
        "are wet",
        "1A, points: +2",
        "1A, points: +1",
        "needs: oil-spilt",
        "needs: lamp-old",
    )
    folder({CASE: cellar(*swaps) + "deck: {usual_rules: true}"})
    compared = ask("compare", earlier=EARLIER)

    def marked(stretches):
        return "".join(stretch["text"] for stretch in stretches if stretch["differs"])

    assert [
        (
            card["name"],
            card["path"],
            v["label"],
            v["changes_play"],
            marked(v["old"]),
            marked(v["new"]),
        )
        for card in compared["cards"]
        for v in card["values"]
    ] == [
        ("The case", None, "Look: Print the usual rules", False, "no", "yes"),
        (
            "Story 2",
            ["stories", 1],
            "Needed to choose well",
            True,
            "Oil ran down the steps",
            "The lamp is old",
        ),
        ("Clue 2", ["clues", 1], "Text", False, "slick", "wet"),
        ("Fate 1A", ["fates", 0], "Points", True, "2", "1"),
    ]
    rows = [[cell["text"] for cell in row] for row in compared["figures"][0]["rows"]]
    assert ["highest score", "3", "2", "-1"] in rows


def test_a_story_that_loses_its_decision_had_one_before(folder):
    folder({EARLIER: cellar("    decision: false\n", ""), CASE: CELLAR})
    ((value,),) = (card["values"] for card in ask("compare", earlier=EARLIER)["cards"])
    assert (value["old"][0]["text"], value["new"][0]["text"]) == ("yes", "no")


def test_a_coarse_picture_wants_more_pixels_and_a_lost_one_its_folder(folder):
    def help():
        return next(each["help"] for each in ask("check") if each["rule"] == "missing-image")

    folder({"new": picture((60, 40))})
    apply("put_file", path=IMAGE, name="lamp.png", attached="new")
    assert help().startswith("Use one with at least")
    apply("change", changes=[{"action": "set", "path": IMAGE, "value": "gone.png"}])
    assert help().endswith("open its whole folder.")


def test_a_version_that_is_no_case_is_refused(folder):
    folder({EARLIER: "[: not a case"})
    for job in ("compare", "reprint"):
        with pytest.raises(Refused, match="cannot be read as a case"):
            ask(job, earlier=EARLIER)
