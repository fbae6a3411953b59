"""Translating in the workbench: one entry at a time, in the files that Poedit opens."""

import re
from pathlib import Path
from random import Random

import pytest

from tests.helpers.page import CASE, Refused, apply, ask, set_value
from tests.helpers.samples import ROOT
from tests.helpers.translating import PO, change, compiled, entries

GERMAN = (ROOT / "cases/first-case.de.po").read_text("utf-8")
SCENE = "story:5/text"


@pytest.fixture(autouse=True)
def case(folder):
    folder({CASE: (ROOT / "cases/first-case.yaml").read_text("utf-8"), PO: GERMAN})


def texts(language="de"):
    sections = ask("translation", language=language)["sections"]
    return {text["key"]: text for section in sections for text in section["texts"]}


def write(key, value, language="de", **more):
    apply("translate_text", language=language, key=key, value=value, **more)


def words(prose):
    return "".join(run["text"] for runs in prose["paragraphs"] for run in runs)


def blocks_but(key, text):
    return [block for block in re.split(r"(?:\r?\n){2}", text) if f'"{key}"' not in block]


@pytest.mark.parametrize(
    ("encoding", "charset", "end"),
    [
        ("utf-8", "UTF-8", "\n"),
        ("utf-8-sig", "UTF-8", "\r\n"),
        ("utf-16", "UTF-16", "\r\n"),
        ("cp1252", "CP1252", "\n"),
    ],
)
def test_an_edit_changes_only_its_own_entry_however_the_file_is_written(encoding, charset, end):
    # Another program has unwrapped the lines, and left references and trailing spaces.
    text = GERMAN.replace('"\n"', "").replace("\nmsgctxt", "\n#: cards.txt:1  \nmsgctxt")
    text = text.replace("charset=UTF-8", f"charset={charset}").replace("\n", end).rstrip()
    Path(PO).write_bytes(text.encode(encoding))
    keys = list(texts())
    for key in [keys[0], keys[-1], *Random(1).sample(keys, 4)]:
        before, typed = Path(PO).read_bytes(), 'Ein "**größerer**" Text \\ ' * 5 + "hier."
        write(key, typed)
        after = Path(PO).read_bytes()
        assert after[:3] == before[:3]
        assert blocks_but(key, after.decode(encoding)) == blocks_but(key, before.decode(encoding))
        assert entries()[key].forms == (typed,)
        assert (end == "\n") == ("\r" not in after.decode(encoding).split(f'"{key}"')[1][:2])


def test_a_letter_that_the_old_charset_lacks_turns_the_file_into_utf_8():
    Path(PO).write_bytes(GERMAN.replace("charset=UTF-8", "charset=CP1252").encode("cp1252"))
    write("case/title", "Dzwon we mgłę")
    assert compiled().pgettext("case/title", "The Fog Bell") == "Dzwon we mgłę"
    assert {text["progress"] for text in texts().values()} == {"done"}


def test_a_rewritten_text_shows_what_changed_until_it_is_said_to_fit():
    place = texts()["story:5/where"]["path"]
    set_value(place, "The high Grauna Pass")
    stale = texts()["story:5/where"]
    assert stale["progress"] == "stale"
    assert [s["text"].strip() for s in stale["changed"]["new"] if s["differs"]] == ["high"]
    write("story:5/where", None)
    assert blocks_but("story:5/where", Path(PO).read_text("utf-8")) == blocks_but(
        "story:5/where", GERMAN
    )
    assert compiled().pgettext("story:5/where", "The high Grauna Pass") == "Der Graunapass"
    assert not apply("translate", language="de")["files"][0]["content"].count(b"fuzzy")


def test_a_new_text_gets_the_entry_that_translate_would_give_it(run):
    set_value([*texts()[SCENE]["path"][:2], "title"], "The night")
    assert texts()["story:5/title"]["progress"] == "missing"
    write("story:5/title", "Die Nacht")
    written = Path(PO).read_text("utf-8")
    assert blocks_but("story:5/title", written) == blocks_but("story:5/title", GERMAN)
    run("translate", CASE)
    assert Path(PO).read_text("utf-8") == written


def test_a_text_whose_story_has_moved_since_the_file_was_updated_keeps_its_neighbours():
    apply("restructure", request=["move", "1", "3"])
    Path(PO).write_text(GERMAN, "utf-8")
    before = {key: words(text["forms"][0]["translation"]) for key, text in texts().items()}
    write("option:3A/text", "Nichts tun.")
    after = {key: words(text["forms"][0]["translation"]) for key, text in texts().items()}
    assert after == before | {"option:3A/text": "Nichts tun."}


def test_a_lost_bold_word_is_found_at_its_text_in_the_words_of_the_page():
    write(SCENE, {"paragraphs": [[{"text": "Spuren im Schnee."}]]})
    text = texts()[SCENE]
    assert text["progress"] == "flawed"
    assert text["findings"][0]["details"] == ["Select your word for “tracks”, and make it bold."]


def test_a_copied_option_is_found_at_its_text_and_no_message_names_a_phrases_key():
    write("option:1A/text", "Hold the ladder steady for her.")
    assert "still says" in texts()["option:1A/text"]["findings"][0]["text"]
    apply("translate", language="fr")
    with pytest.raises(Refused) as refused:
        ask("share", language="fr")
    said = refused.value.causes[0]["message"]
    assert re.fullmatch(r"case.fr.po has no [^/]*, and \d+ of the game’s own phrases.", said)


def test_each_plural_form_is_written_by_itself():
    apply("translate", language="pl")
    forms = texts("pl")["words/count.magnifiers"]["forms"]
    assert [form["counts"] for form in forms] == ["1", "2, 3, 4…", "0, 5, 6…"]
    for form, typed in enumerate(["{n} lupa", "{n} lupy", "{n} lup"]):
        assert texts("pl")["words/count.magnifiers"]["progress"] != "done"
        write("words/count.magnifiers", typed, "pl", form=form)
    assert texts("pl")["words/count.magnifiers"]["progress"] == "done"
    said = compiled("case.pl.po").npgettext
    assert said("words/count.magnifiers", "{n} magnifier", "{n} magnifiers", 22) == "{n} lupy"


def test_a_broken_file_names_its_line_and_is_not_written_to():
    change(PO, 'msgstr "Die Nebelglocke"', 'msgstr "Die Nebelglocke')
    line = GERMAN.split("Die Nebelglocke")[0].count("\n") + 1
    shown = ask("translation", language="de")
    assert shown["sections"] == []
    assert f"line {line} of {PO}" in shown["findings"][0]["details"][0]
    with pytest.raises(Refused):
        write("case/title", "Die Glocke")


def test_a_translators_file_says_what_it_would_replace():
    Path("sent").write_text(GERMAN.replace("Die Nebelglocke", "Die Glocke"), "utf-8")
    taken = ask("take_translation", name="final (2).po", attached="sent")
    assert taken["files"] == [{"path": PO, "content": Path("sent").read_bytes()}]
    assert taken["replaces"] == "the title"


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (GERMAN[: GERMAN.index("Nebelglocke")], "cannot be read, at line"),
        (GERMAN.replace("Language: de", "Language: "), "does not say its language"),
        ('msgid ""\nmsgstr "Language: de\\n"\nmsgid "Quit"\nmsgstr "Ende"', "no text is the same"),
    ],
    ids=["cut short", "no language", "another program's"],
)
def test_a_file_that_is_no_translation_of_the_case_is_refused(content, why):
    Path("sent").write_text(content, "utf-8")
    with pytest.raises(Refused, match=why):
        ask("take_translation", name="sent.po", attached="sent")


def test_a_language_must_be_a_tag_since_it_names_a_file():
    with pytest.raises(Refused, match="not the code of a language"):
        ask("translate", language="../French")


def test_the_findings_of_translations_are_those_of_check_and_follow_both_files(run):
    assert ask("check_translations") == []
    set_value(texts()["story:5/where"]["path"], "The high Grauna Pass")
    write(SCENE, "Spuren im Schnee.")
    found = ask("check_translations")
    assert [(each["rule"], each["language"]) for each in found] == [
        ("stale-translation", "de"),
        ("bad-translation", "de"),
    ]
    said = run("check", CASE).out
    assert sorted(re.findall(r"[a-z]+-translation", said)) == sorted(f["rule"] for f in found)


def test_a_letter_that_the_files_charset_lacks_is_kept():
    Path(PO).write_bytes(GERMAN.replace("charset=UTF-8", "charset=CP1252").encode("cp1252"))
    before = entries()
    write(SCENE, "Dvořák")
    after = entries()
    assert after.pop(SCENE).forms == ("Dvořák",)
    assert all(entry.forms == before[key].forms for key, entry in after.items())
