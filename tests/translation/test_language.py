"""`--language` on `print`, `play`, `share` and `report`."""

import json
import re
from pathlib import Path

import pytest

import undo_author
from tests.helpers.browser_game import PHONE, Players
from tests.helpers.paper import pdf_text, squeezed
from tests.helpers.playing import play
from tests.helpers.samples import CELLAR, FATE, FLAT_CASE, NESTED_CASE, ROOT, cellar
from tests.helpers.translating import PO, change, compiled, entries, fill
from undo_author.project.discovery import open_file
from undo_author.translation.texts import texts_of
from undo_author.words.card_markup import plain
from undo_author.words.catalogue import Words, phrases

FOG_BELL = ROOT / "cases" / "first-case.yaml"
FROZEN = ROOT / "tests" / "frozen" / "translations-1"
RULED = cellar(FATE, f"{FATE}, time_cards: 5, magnifiers: 2", "time_cards: 2", "time_cards: 22")
DE = ("--language", "de")


def in_language(path="case.yaml"):
    source = open_file(str(path))
    return source.in_language(source.translations[0])


def test_the_small_case_is_printed_in_german(run, tmp_path):
    assert run("check", "--strict", "--hints", FOG_BELL).out.endswith("all is well.\n")
    assert run("print", FOG_BELL, *DE, "-o", tmp_path / "a.pdf").status == 0
    printed = squeezed(pdf_text(tmp_path / "a.pdf")).replace("-", "").replace("\xad", "")
    for entry in entries(FOG_BELL.with_suffix(".de.po")).values():
        assert squeezed(plain(entry.forms[0])) in printed
    assert ("Zeitkarte" in printed, "Timecard" in printed) == (True, False)


def test_the_small_case_is_played_in_german(run):
    status, out, err = play(run, "1|b|3|c|4|c|weiter|ja", *DE, case=FOG_BELL)
    assert (status, err) == (0, "")
    for wanted in ("Die Nebelglocke", "Geschichte 4", "ob es Suppe gibt", "Odile wurde blind"):
        assert wanted in out


@pytest.mark.parametrize("case", [FLAT_CASE, NESTED_CASE], ids=["flat", "nested"])
def test_every_figure_is_the_same_in_each_language(translated, case):
    translated(case.read_bytes(), "fr")
    french = in_language().case
    assert all(text.source.startswith("Ü") for text in texts_of(french))
    assert undo_author.score(french) == undo_author.score(undo_author.load("case.yaml"))


def test_a_report_has_the_same_numbers_and_the_translated_words(translated, folder, run):
    translated(given={"case/title": "Der Keller"})
    folder({"twin.yaml": f"language: de\n{CELLAR}"})
    assert run("report", "case.yaml", *DE, "-o", "a.md").status == 0
    assert run("report", "twin.yaml", *DE, "-o", "b.md").status == 0
    report, twin = (Path(name).read_text("utf-8") for name in ("a.md", "b.md"))
    assert ("# Der Keller" in report, "Ü1A Hide" in report) == (True, True)
    assert re.findall(r"\d+", re.sub(r"Ü\w+", "", report)) == re.findall(r"\d+", twin)


@pytest.mark.parametrize("name", ["a.md", "a.html", "a.pdf"])
def test_a_manuscript(translated, run, name):
    translated(RULED, "pt-BR")
    assert run("report", "case.yaml", "--manuscript", "--language", "pt_br", "-o", name).status == 0
    text = squeezed(pdf_text(name) if name == "a.pdf" else Path(name).read_text("utf-8"))
    assert ("Ü1AHideherpurse." in text, "Üwords1Take5extra" in text) == (True, True)


@pytest.mark.parametrize(("command", "name"), [("print", "a.pdf"), ("share", "a.html")])
def test_missing_and_stale_texts_stop_it_unless_told_to_go_on(
    translated, folder, run, command, name
):
    translated(given={"option:2B/text": "", "clue:4/text": "**"})
    folder({"case.yaml": cellar("buys candles", "buys torches")})
    for options, status in (([], 1), (["--allow-untranslated"], 0)):
        result = run(command, "case.yaml", *DE, "-o", name, *options)
        assert (result.status, Path(name).exists()) == (status, not status)
        for said in ("no translation for option 2B", "stale for fate 1A", "broken text for clue 4"):
            assert said in result.err
    assert in_language().case.fates[0].text == "She buys torches."


def test_only_the_texts_that_are_used_must_be_there(translated, run):
    translated(language="fr", given={"clue:2/text": "", "words/play.help": ""})
    french = ("case.yaml", "--language", "fr")
    assert run("print", *french, "-o", "a.pdf", "--only", "2,endings").status == 0
    assert run("print", *french, "-o", "a.pdf", "--only", "clue:2").status == 1
    assert run("share", *french, "-o", "a.html", "--cold-read").status == 0
    fill("case.fr.po", {"clue:2/text": "Ça glisse.", "words/cover.ruler": ""})
    assert run("share", *french, "-o", "a.html").status == 0
    assert "the phrase `words/cover.ruler`" in run("print", *french, "-o", "a.pdf").err


def test_play_and_report_go_on_with_a_warning(translated, run):
    translated(given={"option:2B/text": ""})
    for result in (play(run, "2", *DE), run("report", "case.yaml", *DE, "-o", "a.md")):
        assert (result.status, "no translation for option 2B" in result.err) == (0, True)


def test_a_language_that_is_not_there(translated, run):
    translated()
    result = play(run, "", "--language", "fr")
    assert (result.status, "only into de" in result.err, "--to fr" in result.err) == (2, True, True)
    assert play(run, "1", "--language", "en") == play(run, "1")


def test_games_in_any_language_count_together(translated, run):
    translated()
    Path("games").mkdir()
    play(run, "1|a|2|b|", "--log", "games/en.json")
    play(run, "1|a", "--log", "games/de.json")
    assert "Ü2 Ada goes down" in play(run, "2|b|", "--log", "games/de.json", *DE).out
    assert "Ü1A Hide" in play(run, "1|1", "--log", "games/cold.json", "--cold-read", *DE).out
    english, german = (json.loads(Path(f"games/{n}.json").read_bytes()) for n in ("en", "de"))
    assert german | {"id": english["id"]} == english | {"language": "de"}
    shown = json.loads(run("playtests", "case.yaml", "games", "--format", "json").out)
    assert ([game["score"] for game in shown["games"]], shown["left_out"]) == ([3, 3], [])
    assert run("report", "case.yaml", "--playtests", "games", *DE, "-o", "a.md").status == 0
    report = Path("a.md").read_text("utf-8")
    assert Words("de")("playtests.games", n=2) in report
    assert not re.search("(?<!Ü2B )Open the shutter", report)


def test_plurals_follow_the_header_as_gettext_has_them(translated, run):
    translated(RULED, "pl")
    words, theirs = Words.of(in_language().case), compiled("case.pl.po")
    for n in [*range(230), 1000, 1002, 1012]:
        said = theirs.npgettext("words/count.magnifiers", "{n} magnifier", "{n} magnifiers", n)
        assert words("count.magnifiers", n=n) == said.format(n=n)
    run("print", "case.yaml", "--language", "pl", "-o", "a.pdf", "--only", "1A")
    assert "Üwords2Take5extratimecards.Üwords1Take2" in squeezed(pdf_text("a.pdf"))


def test_translators_get_every_phrase_that_players_see(translated, run, monkeypatch):
    bonus = "bonuses: [{points: 1, if: 2A, unless: 2B}], special_rule: Sing."
    case = RULED.partition("endings:")[0].replace(FATE, f"{FATE}, {bonus}")
    translated(
        f"{case}authors: [A, B]\ndeck: {{usual_rules: true}}\nsolutions: [{{text: Oil.}}]", "fr"
    )
    french, used, say = ("--language", "fr"), set(), Words.__call__

    def noting(words, key, **values):
        used.update([key] * (words.language == "fr"))
        return say(words, key, **values)

    monkeypatch.setattr(Words, "__call__", noting)
    assert run("print", "case.yaml", *french, "-o", "a.pdf", "--fold").status == 0
    assert run("share", "case.yaml", *french, "-o", "a.html").status == 0
    play(run, "help|table|9|1|z|clue 1|a|read|2|a|4||yes", *french)
    play(run, "1|1", "--cold-read", *french)
    scripts = "".join(p.read_text("utf-8") for p in (ROOT / "undo_author/player/scripts").iterdir())
    used |= set(re.findall(r'"(\w+\.\w+)"', scripts)) & phrases("en").keys()
    assert len(used) > 150
    assert {f"words/{key}" for key in used} - entries("case.fr.po").keys() == set()


def test_the_browser_game_in_a_language_that_we_do_not_speak(translated, run, browser):
    translated(RULED, "pl", {"words/player.begin": "<b>Start</b>"})
    change("case.yaml", "time_cards: 22", "time_cards: 2")
    assert run("share", "case.yaml", "--language", "pl", "-o", "a.html").status == 0
    with browser.new_context(offline=True, **PHONE) as context:
        players = Players(context, Path("a.html").absolute())
        players.words = Words.of(in_language().case)
        assert players.page.get_attribute("html", "lang") == "pl"
        players.begin("Ola")
        assert "Üwords1 2 time cards" in players.text
        players.visit(1)
        players.choose(1, "A")
        assert "Üwords2 6 time cards" in players.text
        assert "Ü1A She buys candles." in players.text
        assert players.complaints == []


def test_the_frozen_translations_open_whole():
    german, french = open_file(str(FROZEN / "case.yaml")).translations
    for each in (german, french):
        assert [f for f in each.findings if f.rule == "bad-translation"] == []
    case = german.context.game
    assert case.title == "Der Keller"
    assert case.stories[0].text == 'Ada kauft eine **Lampe**.\n\n"Für 5 €?"'
    assert [story.options[2].text for story in case.decisions] == ["Tut nichts.", "Wartet ab."]
    assert [(f.rule, f.about) for f in german.findings] == [("stale-translation", "clue:1/text")]
    assert Words.of(french.context.game).counted_rules(case.fates[0]) == [
        "Prenez 2 cartes Temps de plus.",
        "Prenez 1 loupe de plus.",
    ]


def test_a_frozen_finished_translation_stays_finished(run):
    folder = FROZEN.with_name("translations-1-finished")
    assert sum(key.startswith("words/") for key in entries(folder / "case.fr.po")) > 200
    assert run("check", "--strict", folder).out.endswith("all is well.\n")


def test_the_frozen_translations_lose_nothing_in_an_update(folder, run):
    folder({path.name: path.read_bytes() for path in FROZEN.iterdir()})
    assert run("translate", "case.yaml").status == 0
    text = Path(PO).read_text("utf-8")
    for kept in ("# Mit der Autorin besprochen.", '#~ msgstr "Der Rauch zieht ab."', "#| msgid"):
        assert kept in text
