"""The game's own words in a translation: which are needed, and what our changes do to them."""

import re
from pathlib import Path

import pytest

from tests.helpers.paper import pdf_text, squeezed
from tests.helpers.samples import CELLAR, FATE, ROOT, cellar
from tests.helpers.translating import change, entries, fill, marked_with_its_card
from undo_author.player.page import bundle
from undo_author.project.discovery import open_file
from undo_author.rules.catalogue import RULES, page_of
from undo_author.translation.own_words import Medium
from undo_author.words.catalogue import Words, phrases

PO, FR = "case.fr.po", ("case.yaml", "--language", "fr")


def translation():
    return open_file("case.yaml").translations[0].translation


def said(key, **values):
    return Words.of(translation().applied_to(translation().deck))(key, **values)


def progress(run):
    return re.search(r"(\d+) of (\d+) texts", run("translate", "case.yaml").out).groups()


@pytest.mark.parametrize(
    ("key", "text", "shown"),
    [
        ("player.wave", "Wave", "Wave"),
        ("deck.fate", "Destiny", "Üwords Fate"),
        ("card.fate", "Fate {name}", "Fate 1A"),
        ("player.next", ["Next one", "Next {n}"], "Next one"),
    ],
    ids=["added", "reworded", "other gaps", "now counted"],
)
def test_our_changes_fail_no_finished_translation(
    translated, found, run, monkeypatch, key, text, shown
):
    translated(language="fr")
    frozen = ROOT / "tests" / "frozen" / "translations-1-finished"
    monkeypatch.setitem(phrases("en"), key, text)
    assert run("check", "--strict", frozen).status == 0
    for _ in ("as it was", "updated", "updated twice"):
        assert found() == []
        assert [f["rule"] for f in found("--hints") if key in f["message"]] == ["newer-phrase"]
        assert said(key, name="1A", n=1) == shown
        assert run("share", *FR, "-o", "a.html").status == 0
        assert run("translate", "case.yaml").status == 0
    Path(PO).write_text(Path(PO).read_text("utf-8").replace("fuzzy", ""), "utf-8")
    fill(PO, {f"words/{key}": text if isinstance(text, str) else (*text,)})
    assert "newer-phrase" not in [f["rule"] for f in found("--hints")]


def test_the_example_in_the_manual(translated, found):
    translated(language="fr")
    page, whole = page_of(RULES["newer-phrase"]), Path(PO).read_text("utf-8")
    for example, count in ((page.failing, 1), (page.mended, 0)):
        Path(PO).write_text(re.sub(r'msgctxt "words/deck.fate"\n.*\n.*', example, whole), "utf-8")
        assert [f["rule"] for f in found("--hints")].count("newer-phrase") == count


def test_a_phrase_that_is_newer_is_named_where_it_is_printed(translated, run):
    translated(language="fr")
    change(PO, 'msgctxt "words/deck.fate"\nmsgid "Fate"', 'msgctxt "words/deck.gone"\nmsgid "Gone"')
    status, _, err = run("print", *FR, "-o", "a.pdf", "--only", "1A")
    assert (status, "is older than the phrase `words/deck.fate`" in err) == (0, True)


def test_default_endings_that_a_case_comes_to_need_are_not_our_change(translated, folder, found):
    translated(language="fr")
    folder({"case.yaml": CELLAR.partition("endings:")[0]})
    assert ["words/default_ending.1" in f["message"] for f in found()] == [True]


def test_a_translation_for_print_alone_is_finished(folder, run, found):
    folder({"case.yaml": CELLAR})
    assert re.search(r"\d+ for print", run("translate", "case.yaml", "--to", "fr").out)

    def for_print(entry, form):
        is_wanted = "print" in entry.notes[0] or not entry.original.context.startswith("words/")
        return marked_with_its_card(entry, form) * is_wanted

    fill(PO, translate=for_print)
    assert sum(entry.is_blank for entry in entries(PO).values()) > 150
    assert (found(), len(set(progress(run)))) == ([], 1)
    assert run("print", *FR, "-o", "a.pdf").status == 0
    status, _, err = run("share", *FR, "-o", "a.html")
    assert (status, "`words/player.kicker`" in err, "words/play." in err) == (1, True, False)


@pytest.mark.parametrize(
    ("key", "needing", "doing_without"),
    [
        ("cover.ruler", [], ["--single"]),
        ("cover.offset", [], ["--fold"]),
        ("deck.fold", ["--fold", "--only", "1"], ["--only", "1"]),
        ("cover.thick", ["--low-ink"], ["--only", "1", "--low-ink"]),
        ("special_rule.take_time_cards", ["--only", "1A"], ["--only", "1B"]),
    ],
)
def test_a_print_needs_only_the_phrases_on_it(translated, run, key, needing, doing_without):
    blank = {f"words/{name}": "" for name in (key, "special_rule.lose", "cover.solutions")}
    translated(cellar(FATE, f"{FATE}, time_cards: 1"), "fr", blank)
    status, _, err = run("print", *FR, "-o", "a.pdf", *needing)
    assert (status, re.findall(r"`words/(.*?)`", err)) == (1, [key])
    assert run("print", *FR, "-o", "a.pdf", *doing_without).status == 0


def test_the_page_of_a_cold_read_needs_its_own_phrases_alone(translated):
    translated(language="fr")
    needed = {
        p.text.slot.key for p in translation().pairs if p.is_ours and Medium.COLD_READ in p.media
    }
    named = set(re.findall(r'"(\w+\.\w+)"', bundle("cold_read.js"))) & phrases("en").keys()
    assert needed - named == {"player.needs_scripts"}
    assert named - needed <= {
        "player.send",
        "player.card_of",
        "card.clue",
        "card.fate",
        "card.story",
    }


def test_a_plural_form_that_no_count_takes_may_stay_empty(folder, run, found):
    folder({"case.yaml": cellar(FATE, f"{FATE}, time_cards: 2")})
    run("translate", "case.yaml", "--to", "fr")
    change(PO, "nplurals=2; plural=(n > 1);", "nplurals=3; plural=n<2 ? 0 : n%1000000==0 ? 1 : 2;")
    run("translate", "case.yaml")
    assert "[1] is never used" in Path(PO).read_text("utf-8")
    fill(PO, translate=lambda entry, form: marked_with_its_card(entry, form) * (form != 1))
    assert (found(), run("print", *FR, "-o", "a.pdf", "--only", "1A").status) == ([], 0)
    assert "Üwords2Take2extra" in squeezed(pdf_text("a.pdf"))


def test_a_file_of_copies_is_not_translated(folder, run, found):
    folder({"case.yaml": CELLAR})
    run("translate", "case.yaml", "--to", "de,en-GB")
    for name in ("case.de.po", "case.en-GB.po"):
        fill(name, translate=lambda entry, _: entry.original.text)
    assert re.findall(r"(\d+) of", run("translate", "case.yaml").out)[0] == "0"
    assert (found(), [f["rule"] for f in found("--hints")]) == ([], ["same-as-source"])
    status, _, err = run("share", "case.yaml", "--language", "de", "-o", "a.html")
    assert (status, "only repeats the source for the title" in err) == (0, True)


def test_one_sentence_left_in_the_source_is_found_and_a_name_is_not(translated, found):
    case = cellar("a lamp.", "a lamp. It is a very old one.")
    given = {
        "story:1/text": "Ada kauft eine Lampe. It is a very old one.",
        "story:1/when": "Monday",
    }
    translated(case, given=given)
    assert [f["message"] for f in found("--hints")] == [
        "The translation of story 1 still says `It is a very old one.`"
    ]


@pytest.mark.parametrize(
    ("name", "tag"),
    [("sr@latin", "sr-Latn"), ("sr_RS@latin", "sr-Latn-RS"), ("ca@valencia", "ca-valencia")],
)
def test_a_name_with_a_modifier_is_a_translation(translated, found, run, name, tag):
    translated(language=name, given={"story:1/text": "Ona **čeka."})
    assert [f["rule"] for f in found()] == ["bad-translation"]
    for typed in (name, tag):
        options = ("--language", typed, "--allow-untranslated", "-o", "a.html")
        assert run("share", "case.yaml", *options).status == 0
        assert f'lang="{tag}"' in Path("a.html").read_text("utf-8")
