"""gettext's tools accept what we write, and we read what they write."""

import codecs
import json
from pathlib import Path
from random import Random

import pytest

from tests.helpers.samples import CELLAR, FLAT_CASE, NESTED_CASE, ROOT, SCENE, cellar, line_of
from tests.helpers.translating import PO, change, compiled, entries, fill, tool
from undo_author.project.discovery import open_file
from undo_author.support.languages import plurals_of
from undo_author.translation.plurals import read_plurals
from undo_author.translation.texts import texts_of

PIECES = [
    *"\"\\\n\t\r\x1b\x7f\x85\u2028\u2029\ufeff\xa0\xad#%{}'ßé語😀א ",
    *("\\n", "100% sure", "%s", "{n}", "\n\n", "msgid ", '\n#~ msgstr ""\n', "x" * 90, "  "),
]


def texts(language="de"):
    (each,) = (t for t in open_file("case.yaml").translations if t.translation.language == language)
    return {str(text.slot): text.source for text in texts_of(each.context.draft)}


@pytest.mark.parametrize("language", ["de", "fr", "pt-BR", "ru", "ar", "ja"])
@pytest.mark.parametrize("case", [FLAT_CASE, NESTED_CASE], ids=["flat", "nested"])
def test_msgfmt_accepts_a_new_file_and_a_finished_one(folder, run, found, case, language):
    folder({"case.yaml": case.read_bytes()})
    language = "en" if (case, language) == (NESTED_CASE, "de") else language
    run("translate", "case.yaml", "--to", language)
    compiled(f"case.{language}.po")
    fill(f"case.{language}.po", translate=lambda e, n: e.original.plural or e.original.text)
    compiled(f"case.{language}.po")
    assert found("--select", "bad-translation,untranslated,stale-translation") == []


def test_msgfmt_accepts_the_translations_that_we_ship():
    assert compiled(ROOT / "cases/first-case.de.po").pgettext("clue:1/title", "Sock") == "Socke"


@pytest.mark.parametrize("seed", range(12))
def test_awkward_text_survives_both_ways(translated, run, found, seed):
    rng = Random(seed)
    source, translation = (f"<{''.join(rng.choices(PIECES, k=25))}>" for _ in range(2))
    written = json.dumps(source).replace("\\ud83d\\ude00", "😀")
    translated(cellar(SCENE, f"text: {written}"), given={"story:1/text": translation})
    assert compiled().pgettext("story:1/text", source) == translation
    Path(PO).write_bytes(tool("msgcat", "--width", rng.randint(20, 120), PO))
    assert (texts()["story:1/text"], found()) == (translation, [])


def test_characters_that_gettext_cannot_hold(translated, found):
    translated(cellar(SCENE, r'text: "a\0b\x04c"', "Monday", "|\n      Monday"))
    assert compiled().pgettext("story:1/text", "a\ufffdb\ufffdc") == "Ü1 a\ufffdb\ufffdc"
    assert found() == []


@pytest.mark.parametrize(
    "save",
    [
        lambda: tool("msgcat", "--no-wrap", PO),
        lambda: tool("msgcat", "--indent", PO),
        lambda: tool("msgcat", "--strict", PO),
        lambda: tool("msgcat", "--escape", PO),
        lambda: tool("msgcat", "--sort-output", PO),
        lambda: tool("msgcat", "--use-first", PO, PO),
        lambda: tool("msgcat", "--to-code=ISO-8859-15", PO),
        lambda: tool("msgcat", "--to-code=CP1252", PO),
        lambda: tool("msgcat", "--to-code=GB18030", PO),
        lambda: tool("msgcat", "--to-code=CP1252", PO).replace(b"CP1252", b"ISO-8859-1"),
        lambda: tool("msgmerge", "--quiet", PO, PO),
        lambda: codecs.BOM_UTF8 + Path(PO).read_bytes().replace(b"\n", b"\r\n"),
        lambda: codecs.BOM_UTF8 + Path(PO).read_bytes().replace(b"UTF-8", b"CP1252"),
        lambda: Path(PO).read_text("utf-8").encode("utf-16"),
        lambda: Path(PO).read_bytes().replace(b"\n\n", b"\n").rstrip(),
    ],
)
def test_however_it_is_saved_it_says_the_same(translated, run, found, save):
    translated(given={"story:1/text": "Käse für 5 €"})
    before = texts()
    Path(PO).write_bytes(save())
    assert (texts(), found()) == (before, [])
    assert run("translate", "case.yaml").status == 0
    assert compiled().pgettext("story:1/text", "Ada buys a lamp.") == "Käse für 5 €"


def test_a_charset_in_which_a_letter_ends_in_a_backslash(translated):
    translated(given=None)
    fill(given=dict.fromkeys(entries(), "ソ表能"))
    Path(PO).write_bytes(tool("msgcat", "--to-code=SHIFT_JIS", PO))
    assert set(texts().values()) == {"ソ表能"}


def test_what_msgmerge_makes_of_a_changed_case(translated, folder, run, found):
    translated()
    edited = cellar("a lamp.", "a new lamp.", "Nothing was stolen.", "Quite another matter!")
    folder({"new.yaml": edited})
    run("translate", "new.yaml", "--to", "de")
    folder({"case.yaml": edited, PO: tool("msgmerge", "-q", "--previous", PO, "new.de.po")})
    assert [(f["rule"], f["message"]) for f in found()] == [
        ("stale-translation", "Story 1 has changed since it was translated"),
        ("untranslated", "Clue 4 has no translation"),
    ]
    run("translate", "case.yaml")
    assert entries()["story:1/text"].previous.text == "Ada buys a lamp."
    assert "Ü4 Nothing was stolen." in Path(PO).read_text("utf-8")
    compiled()


def test_two_translators_whom_msgcat_has_joined(translated, folder, run, found):
    translated()
    other = Path(PO).read_text("utf-8").replace("Ü1 Monday", "Montag")
    folder({"other.po": other.replace("Translator: ", "Translator: B")})
    folder({PO: tool("msgcat", PO, "other.po")})
    assert [finding["rule"] for finding in found()] == ["stale-translation"]
    run("translate", "case.yaml")
    compiled()
    change(PO, "#, fuzzy\n", "")
    assert "holds two versions" in found()[0]["message"]


MONDAY = 'msgstr "Ü1 Monday"'
BROKEN = {
    "not closed": (MONDAY, 'msgstr "Montag'),
    "too early": (MONDAY, 'msgstr "Am "Montag" früh"'),
    "not in quotes": (MONDAY, "msgstr „Montag“"),
    "belongs to no entry": (MONDAY, 'msgstr ""\nMontag'),
    "no character": (MONDAY, r'msgstr "Mon\qtag"'),
    "has no text": (MONDAY, "msgstr"),
    "has no `msgstr`": (f'"Monday"\n{MONDAY}', '"Monday" '),
    "out of place": (MONDAY, f'{MONDAY}\nmsgstr "x"'),
    "twice": (MONDAY, f'{MONDAY}\nmsgctxt "story:1/when"\nmsgid "Monday"\nmsgstr "x"'),
    "conflict": (MONDAY, f"{MONDAY}\n<<<<<<< HEAD"),
    "only a part": (MONDAY, f"#~ {MONDAY}"),
    "saved as UTF-8": ("charset=UTF-8", "charset=CP1252"),
    "no charset": ("charset=UTF-8", "charset=rot13"),
    "plurals": (
        "Plural-Forms: nplurals=2; plural=(n != 1)",
        "Plural-Forms: nplurals=2; plural=1/n",
    ),
    "later": ("Format: 1", "Format: 2"),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_file_is_one_finding_and_is_never_read_in_part(translated, run, found, cause):
    translated()
    old, new = BROKEN[cause]
    line = line_of(Path(PO).read_text("utf-8"), old) + new.count("\n")
    change(PO, old, new)
    broken, (finding,) = Path(PO).read_bytes(), found("--select", "untranslated")
    assert (finding["rule"], finding["line"]) == ("bad-translation", line)
    assert cause in finding["message"]
    for command in (
        ["translate", "case.yaml", "--to", "de"],
        ["share", "case.yaml", "-o", "a.html", "--language", "de", "--allow-untranslated"],
    ):
        result = run(*command)
        assert (result.status, f"{PO}:{line}:" in result.err) == (1, True)
    assert (Path(PO).read_bytes(), Path("a.html").exists()) == (broken, False)


def test_a_file_saved_as_ansi_under_its_old_header(translated, found):
    translated()
    text = Path(PO).read_text("utf-8")
    Path(PO).write_bytes(text.encode("cp1252"))
    (finding,) = found()
    assert (finding["line"], finding["column"]) == (line_of(text, "Ü"), 9)


def test_no_damage_gives_a_traceback(translated, run):
    translated(CELLAR, "pl")
    whole, rng = Path("case.pl.po").read_bytes()[:9000], Random(1)
    for _ in range(60):
        at = rng.randrange(len(whole))
        slip = rng.choice([b"", b'"', b"\\", b"\n", b"\xff", b"\0", b"#~ ", b"\\x80", b"\n#| "])
        Path("case.pl.po").write_bytes(
            whole[:at] + slip + whole[at + rng.choice([0, 1, 9, 9999]) :]
        )
        assert run("check", "case.yaml").status in (0, 1)


@pytest.mark.parametrize(
    ("language", "forms"),
    {
        "fr": "00111111",
        "pt-PT": "10111111",
        "ja": "00000000",
        "is": "10111011",
        "cs": "20122222",
        "pl": "20122211",
        "ru": "20122011",
        "lt": "20112011",
        "lv": "20111011",
        "ro": "10111221",
        "sl": "30133331",
        "ar": "01234445",
    }.items(),
)
def test_the_plurals_of_each_family_of_languages(language, forms):
    taken = read_plurals(plurals_of(language)).forms
    counts = (0, 1, 2, 5, 11, 21, 22, 102)
    assert "".join(str(taken[count]) for count in counts) == forms
