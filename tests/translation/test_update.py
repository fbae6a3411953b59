"""`translate`, the first time and after the case has changed."""

from pathlib import Path
from random import Random

import pytest

from tests.helpers.samples import CELLAR, FATE, NESTED_CASE, SCENE, cellar, document
from tests.helpers.translating import PO, change, compiled, entries, fill, po_file
from undo_author.edit import restructure
from undo_author.model.cards import FateId
from undo_author.project.discovery import open_file
from undo_author.translation.texts import texts_of

TWINS = cellar("C: Stay away.", "C: Do nothing.")


def read():
    """The translation of each text, as `--language` would use it."""
    (each,) = open_file("case.yaml").translations
    return {str(text.slot): text.source for text in texts_of(each.context.draft)}


def test_it_holds_what_players_see_in_the_order_of_play(translated):
    extras = "solutions: [{title: Why, text: Oil.}]\ninstructions: [{text: Play.}]\nnotes: Hush.\n"
    translated(cellar(FATE, f"{FATE}, special_rule: Sing.") + extras)
    assert " ".join(entries()) == (
        "case/title instruction:1/text story:3/text clue:3/text story:1/when story:1/text "
        "option:1A/text option:1B/text option:1C/text clue:1/text fate:1A/text "
        "fate:1A/special_rule story:2/text option:2A/text option:2B/text option:2C/text "
        "clue:2/text story:4/text clue:4/text ending:1/text ending:2/text solution:1/title "
        "solution:1/text"
    )


def test_the_translator_is_told_what_must_survive(translated):
    translated(
        cellar("a lamp.", "a **lamp**.", "text: The tank", "title: Lamp\n    text: The tank")
    )
    notes = " ".join(entries()["story:1/text"].notes)
    for wanted in ("Story 1", "**lamp** names clue 1", "“Lamp”", "The lamp is old.", "Room: about"):
        assert wanted in notes


def test_our_own_words_are_there_only_for_a_language_that_we_do_not_speak(translated):
    translated(language="de-AT")
    translated(language="pl")
    assert not [context for context in entries("case.de-AT.po") if context.startswith("words/")]
    polish = entries("case.pl.po")
    assert len(polish["words/special_rule.take_time_cards"].forms) == 3
    assert {"words/deck.magnifier", "words/player.begin", "words/usual_rules.goal"} <= {*polish}
    assert not {"words/verdict.fair", "words/default_ending.1"} & {*polish}


def test_a_case_written_in_french_needs_only_our_words(translated, run):
    translated(f"language: fr\n{CELLAR}", "fr")
    assert all(context.startswith("words/") for context in entries("case.fr.po"))
    run("report", "case.yaml", "--manuscript", "--language", "fr", "-o", "a.md")
    assert "Üwords Story 1" in Path("a.md").read_text("utf-8")


def test_running_it_again_changes_no_byte(translated, run):
    translated()
    Path(PO).write_bytes(Path(PO).read_bytes().replace(b'msgstr "', b'msgstr ""\n"'))
    before = Path(PO).read_bytes()
    assert "is up to date: 19 of 19" in run("translate", "case.yaml", "--to", "DE").out
    assert (Path(PO).read_bytes(), len([*Path().glob("*.po")])) == (before, 1)


def test_a_changed_source_keeps_its_translation_and_shows_the_old_source(translated, folder, run):
    translated()
    change(PO, "#. Story 1.", "# Ask about the lamp.\n#, no-wrap\n#. Story 1.")
    change(PO, '"Language-Team: ', '"X-Tool: mine\\n"\n"Language-Team: Ours')
    Path(PO).write_bytes(
        (Path(PO).read_bytes() + b"\n# To do.\n#~ #~ Old.\n").replace(b"\n", b"\r\n")
    )
    for text in ("Ada buys a candle.", "Nothing like it at all!"):
        folder({"case.yaml": cellar(SCENE, f"text: {text}")})
        assert "marked fuzzy: story 1." in run("translate", "case.yaml").out
        entry = entries()["story:1/text"]
        assert (entry.original.text, entry.previous.text) == (text, "Ada buys a lamp.")
        assert (entry.forms, entry.flags) == (("Ü1 Ada buys a lamp.",), ("fuzzy", "no-wrap"))
        assert entry.comments == (" Ask about the lamp.",)
    file = po_file()
    assert (file.fields["X-Tool"], file.fields["Language-Team"]) == ("mine", "Ours")
    assert file.last_comments == (" To do.", " ~ Old.")
    assert b"\n" not in Path(PO).read_bytes().replace(b"\r\n", b"")
    compiled()


def test_twins_follow_their_stories_through_an_insert_by_hand(translated, folder, run, found):
    translated(TWINS)
    moved = restructure.insert_story(document(TWINS), 1).document.text
    moved = moved.replace("TODO One small thing that the players can do.", "Do nothing.")
    folder({"case.yaml": moved})
    for _ in ("before `translate`", "after"):
        said = [read()[f"option:{n}C/text"] for n in (1, 2, 3)]
        assert said == ["Do nothing.", "Ü1C Do nothing.", "Ü2C Do nothing."]
        assert {finding["rule"] for finding in found()} == {"untranslated"}
        run("translate", "case.yaml")


def test_a_text_that_has_moved_and_changed_is_stale_with_its_own_translation(
    translated, folder, run
):
    translated()
    moved = restructure.swap(document(CELLAR), 1, 2).document
    moved = restructure.swap(moved, FateId(2, "A"), FateId(2, "C")).document.text
    folder({"case.yaml": moved.replace("Hide her purse.", "Steal every coin!")})
    run("translate", "case.yaml")
    assert {c: e.forms[0] for c, e in entries().items() if e.flags} == {
        "option:2C/text": "Ü1A Hide her purse."
    }


def test_a_removed_text_is_kept_and_comes_back(translated, folder, run, found):
    translated(TWINS)
    before = read()
    assert run("edit", "remove", "case.yaml", 1).status == 0
    assert read()["option:1C/text"] == "Ü2C Do nothing."
    assert sum(entry.is_obsolete for entry in po_file().entries) == 7
    compiled()
    folder({"case.yaml": TWINS})
    assert "lacks 7 texts" in found()[0]["message"]
    run("translate", "case.yaml")
    assert (read(), found()) == (before, [])


def test_a_text_that_was_retired_twice_comes_back_with_its_later_translation(
    translated, folder, run
):
    translated()
    with open(PO, "a", encoding="utf-8") as file:
        for said in ("Früher.", "Später."):
            file.write(f'\n#~ msgctxt "fate:1B/text"\n#~ msgid "Oh."\n#~ msgstr "{said}"\n')
    folder({"case.yaml": cellar("1B, points: -1", "1B, points: -1, text: Oh.")})
    run("translate", "case.yaml")
    assert read()["fate:1B/text"] == "Später."


def test_edit_follows_even_cards_that_say_just_the_same(translated, run):
    translated(cellar("Lower the price.", "Do nothing."))
    before = Path(PO).read_bytes()
    assert f"+++ {PO}" in run("edit", "swap", "case.yaml", "1B", "1C", "--diff").out
    assert Path(PO).read_bytes() == before
    assert f"Updated {PO}." in run("edit", "swap", "case.yaml", "1B", "1C").out
    assert read()["option:1B/text"] == "Ü1C Do nothing."
    run("edit", "swap", "case.yaml", "1B", "1C")
    assert Path(PO).read_bytes() == before
    run("edit", "rename", "case.yaml", "lamp-old", "worn")
    assert "(worn)" in " ".join(entries()["story:1/text"].notes)


def test_edit_leaves_a_broken_translation_alone_and_says_so(translated, run):
    translated()
    change(PO, 'Monday"', "Monday")
    broken, result = Path(PO).read_bytes(), run("edit", "move", "case.yaml", 1, 2)
    assert (result.status, f"{PO} cannot be read" in result.err) == (0, True)
    assert Path(PO).read_bytes() == broken


@pytest.mark.parametrize("by_hand", [False, True])
def test_no_restructuring_of_a_full_case_loses_a_text(translated, run, found, by_hand):
    translated(NESTED_CASE.read_bytes(), "en")
    po, rng = Path("case.en.po"), Random(by_hand)
    original, before = po.read_bytes(), sorted(read().values())
    for _ in range(4):
        stories = open_file("case.yaml").draft.stories
        one, other = rng.sample([s.number for s in stories if s.options], 2)
        for edit in (["move", one, other], ["swap", f"{other}A", f"{other}C"], ["insert", one]):
            assert run("edit", edit[0], "case.yaml", *edit[1:]).status == 0
        if by_hand:
            po.write_bytes(original)
        assert sorted(text for text in read().values() if not text.startswith("TODO")) == before
    assert found("--select", "untranslated,stale-translation") == []
    run("translate", "case.yaml")
    assert not [entry for entry in po_file(po).entries if entry.flags or entry.is_obsolete]


def test_an_unfinished_case(folder, run, found):
    folder({})
    run("new", "case.yaml")
    assert "TODO still stands on" in run("translate", "case.yaml", "--to", "de").err
    fill(translate=lambda entry, _: "" if entry.original.text.startswith("TODO") else "Fertig")
    assert found() == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["case.yaml"], "no translation yet"),
        (["case.yaml", "--to", "German"], "a tag such as de"),
        (["case.yaml", "--to", "../de"], "a tag such as de"),
        (["case.yaml", "--to", "en"], "is en already"),
        (["case.yaml", "--to", "fr"], "another program's file"),
        (["case.fr.po"], "name its case"),
        (["-", "--to", "de"], "name a file"),
    ],
)
def test_a_wrong_call(folder, run, arguments, cause):
    folder({"case.yaml": CELLAR, "case.fr.po": 'msgid "Quit"\nmsgstr "Quitter"\n'})
    result = run("translate", *arguments)
    assert (result.status, cause in result.err, len([*Path().iterdir()])) == (2, True, 2)


def test_a_text_that_cannot_be_read_stops_it(translated, folder, run):
    translated()
    before = Path(PO).read_bytes()
    folder({"case.yaml": cellar(SCENE, "txet: Ada buys a lamp.")})
    assert (run("translate", "case.yaml").status, Path(PO).read_bytes()) == (1, before)


def test_a_translation_that_was_typed_over_its_source_is_kept(folder, run):
    folder({"case.yaml": CELLAR})
    run("translate", "case.yaml", "--to", "de")
    change(PO, 'msgid "Ada buys a lamp."', 'msgid "Ada kauft eine Lampe."')
    folder({"case.yaml": cellar("C: Stay away.", "C: Stay far away.")})
    assert "marked fuzzy: story 1." in run("translate", "case.yaml").out
    (kept,) = (entry for entry in po_file().entries if not entry.is_blank)
    assert (kept.original.text, kept.forms) == ("Ada buys a lamp.", ("Ada kauft eine Lampe.",))
    compiled()
