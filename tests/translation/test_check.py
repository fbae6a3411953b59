"""`check` on the translations beside a case."""

import io
import json
import os
import sys
from pathlib import Path

import jsonschema
import pytest

from tests.helpers.process import spawn
from tests.helpers.samples import CELLAR, ROOT, SCENE, cellar, line_of, only_finding
from tests.helpers.translating import PO, change
from tests.helpers.watching import checks_while_watching
from undo_author.project.discovery import Discovery
from undo_author.rules.catalogue import RULES, page_of

BOLD = cellar("a lamp.", "a **lamp**.")
FOREIGN = 'msgid "Quit"\nmsgstr "Beenden"\n'


def test_a_new_translation_is_one_finding(folder, run, found):
    folder({"case.yaml": CELLAR})
    run("translate", "case.yaml", "--to", "de,fr")
    first = line_of(Path(PO).read_text("utf-8"), 'msgid "The Cellar"') + 1
    assert [(f["rule"], f["line"]) for f in found()] == [("untranslated", first)] * 2
    assert (run("check").status, run("check", "--strict").status) == (0, 1)


def test_a_few_gaps_are_each_at_their_line(translated, folder, found):
    translated(given={"option:1A/text": "", "clue:2/text": " "})
    folder({"case.yaml": cellar("points: -1}", "points: -1, text: New.}", "Monday", "Friday")})
    text = Path(PO).read_text("utf-8")
    assert [(f["message"], f["line"]) for f in found()] == [
        ("This file lacks 1 text of the case: fate 1B", 1),
        ("The `when` of story 1 has changed since it was translated", line_of(text, "Ü1 Monday")),
        ("Option 1A has no translation", line_of(text, "Hide her purse.") + 1),
        ("Clue 2 has no translation", line_of(text, "The steps are slick.") + 1),
    ]


@pytest.mark.parametrize("form", ["text", "concise", "json", "github", "sarif", "junit", "gitlab"])
def test_every_format_names_the_po_file_and_its_line(translated, run, monkeypatch, form):
    translated(given={"story:2/text": "Ada geht **hinab."})
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    line = line_of(Path(PO).read_text("utf-8"), "hinab")
    status, out, _ = run("check", "--format", form)
    assert status == 1
    if form == "json":
        jsonschema.validate(
            json.loads(out), json.loads((ROOT / "schemas/check.schema.json").read_bytes())
        )
        (case,) = json.loads(out)["cases"]
        (each,) = case["translations"]
        assert (case["findings"], each["path"], each["findings"][0]["line"]) == ([], PO, line)
    elif form == "sarif":
        place = json.loads(out)["runs"][0]["results"][0]["locations"][0]["physicalLocation"]
        assert (place["artifactLocation"]["uri"], place["region"]["startLine"]) == (PO, line)
    elif form == "gitlab":
        assert json.loads(out)[0]["location"] == {"path": PO, "lines": {"begin": line, "end": line}}
    elif form == "github":
        assert f"::error file={PO},line={line}," in out
        assert f"{PO}:{line}" in Path("summary.md").read_text("utf-8").replace("\\", "")
    else:
        assert f"{PO}:{line}:1" in out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Eine **Lampe.", "pairs with no other"),
        ("Eine ** Lampe **.", "pairs with no other"),
        ("Eine **Lampe** *da.", "pairs with no other"),
        ("Eine **Lam\n\npe**.", "pairs with no other"),
        ("Eine Lampe.", "lost the bold word"),
        ("Die **Lampe** der Spieler*innen, 2 * 3 und \\*.", None),
        ("Die ***Lampe*** und *mehr*.", None),
    ],
)
def test_markup(translated, found, text, cause):
    translated(BOLD, given={"story:1/text": text})
    assert [cause in finding["message"] for finding in found()] == [True] * bool(cause)


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("card.story", "Histoire", "lacks `{id}`"),
        ("card.story", "Histoire {numéro}", "nothing fills in"),
        ("card.story", "Histoire {id} {id.__class__}", "stray brace"),
        ("card.story", "Histoire {id} {", "stray brace"),
        ("count.magnifiers", ("{n} loupe",), "has 1 plural form"),
        ("count.magnifiers", ("une loupe", "{n} loupes"), None),
    ],
)
def test_the_gaps_in_our_own_words(translated, found, key, text, cause):
    translated(language="fr", given={f"words/{key}": text})
    assert [cause in finding["message"] for finding in found()] == [True] * bool(cause)


def test_wording_can_give_a_case_away_in_one_language_only(translated, folder, run, found):
    fair = "title: Fair\n" + page_of(RULES["wording-bias"]).mended
    long = {f"option:{n}A/text": f"{'Tut dies und das, ' * 4}bitte {n}." for n in range(1, 6)}
    translated(fair, given=long)
    assert found() == []
    bias = found("--hints")[0]
    assert (bias["rule"], "longest option is best at 5 of 5" in bias["message"]) == (
        "wording-bias",
        True,
    )
    assert bias["line"] == line_of(Path(PO).read_text("utf-8"), "Tut dies") - 1
    assert "case.yaml" not in run("check", "--select", "wording-bias", "--format", "concise").out
    folder({"case.yaml": f"ignore: wording-bias\n{fair}"})
    assert "wording-bias" not in run("check", "--hints").out


def test_ignores_and_configuration_apply(translated, folder, run, found):
    translated(given={"option:1A/text": "", "clue:2/text": ""})
    folder({"case.yaml": cellar(SCENE, f"{SCENE}\n    ignore: untranslated")})
    assert [finding["message"] for finding in found()] == ["Clue 2 has no translation"]
    assert found("--ignore", "untranslated") == []
    folder({"undo-author.toml": 'severity = {untranslated = "error"}'})
    assert run("check").status == 1
    folder({"undo-author.toml": 'strict = true\nexclude = ["*.de.po"]'})
    assert [run("check", *n).status for n in ([], ["--only-cases", PO], [PO])] == [0, 0, 1]


def test_a_named_translation_brings_its_case_and_no_other_translation(translated, run):
    translated(language="fr", given={"story:2/text": "**"})
    translated()
    assert run("check", PO).out.endswith(
        "19 of 19 texts translated\n\nChecked 1 case: all is well.\n"
    )
    for names in ([PO, "case.fr.po"], [PO, "case.yaml"], ["--only-cases", "case.fr.po"]):
        assert "Found 1 error in 1 case" in run("check", *names).out


def test_a_translation_on_standard_input(translated, run, monkeypatch):
    translated()
    text = Path(PO).read_text("utf-8").replace("Ü1 Monday", "**")
    for options, shown in (([], "error[bad-translation]"), (["--fix"], text)):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        result = run("check", "--stdin-filename", PO, *options)
        assert (result.status, result.out.startswith(shown)) == (1, True)


def test_other_projects_files_are_passed_over(folder, run):
    others = {"po/de.po": "broken", "app.de.po": "broken", "app.yaml": "a: 1", PO: FOREIGN}
    folder({"case.yaml": CELLAR, "case.backup.po": "broken", **others})
    assert run("check", "--strict").status == 0
    assert run("check", "--strict", "--only-cases", *others).status == 0
    result = run("check", "app.de.po")
    assert (result.status, "translates no case" in result.err) == (2, True)


def test_a_translation_that_is_no_file(folder, run, found):
    folder({"case.yaml": CELLAR, f"{PO}/a": ""})
    assert "not a plain file" in found()[0]["message"]
    assert run("score", "case.yaml").status == 0


def test_no_output_replaces_a_translation(translated, run):
    translated()
    assert "is a translation, and would be lost" in run("check", "-o", PO).err


def test_watching_sees_a_translation_change(translated, monkeypatch):
    translated()
    assert checks_while_watching(monkeypatch, lambda: change(PO, "Ü1 Monday", "Montag")) == 2


def test_cases_with_no_translation_pay_one_listing_a_folder_and_no_import(folder, monkeypatch):
    folder({f"{number}.yaml": CELLAR for number in range(30)})
    imports = spawn("check", "0.yaml", PYTHONPROFILEIMPORTTIME="1", PYTHONPATH=str(ROOT)).stderr
    assert (b"undo_author.cli" in imports, b"undo_author.translation" in imports) == (True, False)
    listed, listdir = [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda path: listed.append(path) or listdir(path))
    assert (len(Discovery().search(["."]).files), len(listed)) == (30, 1)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (SCENE, "text: {en: A lamp., de: Eine Lampe.}"),
        (SCENE, "text:\n      en: A lamp.\n      de: Eine Lampe."),
        ("title: The Cellar", "title: {de: Der Keller}"),
        ("A: Hide her purse.", "A: {en: Hide it., de: Weg damit.}"),
        ("A: Hide her purse.", "A: {en: Hide it, now., de: Weg damit, sofort.}"),
        ("A: Hide her purse.", "A: {text: Hide it., fate: {en: Gone., de: Weg.}}"),
        ("when: Monday", "when: Monday\n    clue: {en: Cracked., de: Gesprungen.}"),
        ("endings:", "solutions: [{en: Oil., de: Öl.}]\nendings:"),
        ("lamp-old: The lamp is old.", "lamp-old: {en: Old., de: Alt.}"),
    ],
)
def test_a_text_by_language_is_told_about_translate(old, new):
    nested = {"fate:": "  - {card: 1A, points: +2, text: She buys candles.}\n"}
    nested["clue:"] = "  - number: 1\n    text: The tank is cracked.\n    reveals: [tank-cracked]\n"
    twice = [swap for key, card in nested.items() if key in new for swap in (card, "")]
    text = cellar(old, new, "Glass lies everywhere.", "Glass.\n    reveals: tank-cracked", *twice)
    finding = only_finding(text)
    assert "`undo-author translate CASE --to de`" in finding.help
    assert (finding.fix, "quote" in finding.help) == (None, False)


def test_other_braces_are_still_told_about_quotes():
    assert "quotes" in only_finding(cellar(SCENE, "text: {no: way}")).help


def test_a_report_names_the_findings_in_a_translation(run, translated):
    translated()
    change("case.yaml", "Ada buys a lamp.", "Ada buys a new lamp.")
    (finding,) = json.loads(run("check", "--format=json").out)["cases"][0]["translations"][0][
        "findings"
    ]
    for options in ([], ["--language", "de"]):
        assert run("report", "case.yaml", "-o", "r.md", *options).status == 0
        text = Path("r.md").read_text("utf-8")
        assert finding["rule"] in text.partition("case.de.po")[2]
        assert "finds no error" not in text
