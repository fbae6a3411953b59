"""The PO files that `translate` writes, and all that `check` says of broken ones."""

import re
from pathlib import Path

from tests.helpers.snapshots import written
from tests.helpers.translating import change, entries, fill
from undo_author.format.lines import Lines
from undo_author.translation.charsets import BrokenPo, decode
from undo_author.translation.po import po_text
from undo_author.translation.po_reader import read_po


def undated(path):
    date = r"Date: \d{4}-\d\d-\d\d \d\d:\d\d\+0000"
    return re.sub(date, "Date: <now>", written(path))


def test_new_file(shown, snapshot):
    assert shown("translate mill.yaml --to de_AT") + undated("mill.de_AT.po") == snapshot


def test_notes_on_our_phrases(shown, snapshot):
    shown("translate mill.yaml --to pl")
    keys = ["special_rule.gain", "default_ending.1", "deck.death", "play.resumed", "player.begin"]
    found = entries("mill.pl.po")
    notes = {key: found[name] for key in keys if (name := f"words/{key}") in found}
    assert (
        "".join(f"{k} {e.flags}\n    {' '.join(e.notes)}\n" for k, e in notes.items()) == snapshot
    )


SMALL = """\
language: en-GB
stories:
  - {number: 1, text: The **lamp** is old., reveals: {old: is old, hid: Hide},
     options: {A: Hide it., B: Sell it.}}
  - {number: 2, death: true, text: TODO}
clues: [{number: 1, text: It leaks.}]
fates: [{card: 1A, points: 1, text: She sulks.}, {card: 1B, points: 0, text: She pays.}]
"""


def test_a_file_through_several_edits(shown, snapshot):
    """Whatever the translator has typed stays, wherever it was typed."""
    po = "small.de.po"
    Path("small.yaml").write_text(SMALL)
    shown("translate small.yaml --to de")
    fill(po, {"clue:1/text": "", "fate:1B/text": ""})
    change(po, 'msgid "It leaks."', 'msgid "Sie leckt sehr."')
    change(po, 'msgid "She pays."', 'msgid "Sie zahlt es."')
    change(po, 'msgctxt "option:1A/text"', '# Ask Ute.\n#, no-wrap\nmsgctxt "option:1A/text"')
    told = []
    for old, new in [
        ("Hide it.", "Hide it well."),
        ("it well", "it very well"),
        (", text: She pays.", ""),
    ]:
        change("small.yaml", old, new)
        told.append(shown("translate small.yaml"))
    told.append(shown("share small.yaml --language de -o game.html"))
    assert "".join([*told, undated(po)]) == snapshot


ENTRY = b'msgid "a"\nmsgstr "b"\n'


def headed(charset, text=b"b"):
    return (
        b'msgid ""\nmsgstr "Content-Type: text/plain; charset=%b\\n"\n' % charset
        + ENTRY.replace(b'"b"', b'"%b"' % text)
    )


FILES = [
    b'# mine\n#: a.c:1\n#.  ours \n#, fuzzy, no-wrap,fuzzy\n#| msgctxt "c"\n#| msgid "o"\n' + ENTRY,
    b'#~| msgid "o"\n#~ msgid "a"\n#~ msgid_plural "as"\n#~ msgstr[0] "b" "c"\n'
    b'#~ msgstr[1] ""\n#last',
    b'#~ msgid "a"\n#~ msgstr "old"\n' + ENTRY,
    rb'msgid "\303\251\xc3\xa9\t\1"' + b'\nmsgstr "a\\nb\\n"',
    b'msgid "' + b"word " * 14 + b'x"\nmsgstr "' + b"word " * 15 + b"xy z" + b'"',
    'msgid "é\\303\\251"\nmsgstr ""'.encode("utf-16"),
    headed(b"ISO-8859-1", b"\x93\xe9\\351"),
    headed(b"ISO-8859-1", b"\x81"),
    headed(b"charset", "é".encode()),
    headed(b"ascii", "é".encode()),
    b"\xef\xbb\xbf" + headed(b"koi8-r", "é".encode()),
    headed(b"koi8-r", "é".encode()),
    headed(b"UTF-8", b"ab\xe9"),
    headed(b"klingon"),
    headed(b"utf-16"),
    b"\xff\xfea\0b",
    b'msgid "\xe9"',
    b"<<<<<<< HEAD\n",
    ENTRY + b"and a long line of words that belongs nowhere\n",
    ENTRY + b'# comment\n"more"\n',
    b'msgstr "b"\n',
    b'msgid "a"\nmsgid_plural "as"\nmsgstr[1] "b"\n',
    b'msgctxt "c"\nmsgid "a"\nmsgid "b"\n',
    b'msgid "a"\n#~ msgstr "b"\n',
    b'msgid\nmsgstr "b"\n',
    ENTRY + ENTRY,
    rb'msgid "a\qb"',
    rb'msgid "a\351\351\351\351\351\351b"',
    b'msgid "a "b" c"',
    b'  msgid "a',
    "msgid “a”".encode(),
    b" " * (16 * 1024 * 1024 + 1),
]


def test_reading(snapshot):
    """Each file is written back, or refused at a place."""
    told = []
    for data in FILES:
        decoded = decode(data)
        lines = Lines(decoded.text)
        try:
            outcome = po_text(read_po(decoded, lines))
        except BrokenPo as fault:
            place = f"{lines.position(fault.span.start)} {lines.text[slice(*fault.span)]!a}"
            outcome = f"{place}: {fault.message}. {fault.help}\n"
        told.append(f"--- {data[:200]}\n{outcome}")
    assert "".join(told) == snapshot


def test_flaws(shown, snapshot):
    Path("small.yaml").write_text(SMALL.replace("TODO", "It burns."))
    shown("translate small.yaml --to pl")
    flawed = {
        "story:1/text": "Lampa jest stara.",
        "option:1A/text": "#-#-#-#-# a #-#-#-#-#",
        "option:1B/text": "Sprzedaj **to.",
        "words/table.score": "Wynik {n}",
        "words/table.turn": "Tura {n}}",
        "words/table.turn_of": "Tura {n}",
        "words/count.time_cards": ("jedna", "{n} karty"),
        "words/count.magnifiers": ("jedna", "{n} lupy", "{n} lup"),
    }
    fill("small.pl.po", flawed)

    said = shown("check small.yaml --select bad-translation")
    told = re.findall(r"(?m)^(?:error|help).*\n", said)
    told.append(shown("share small.yaml --language pl -o game.html"))
    for old, new in [("nplurals=3", "nplurals=2"), ("Format: 1", "Format: 2")]:
        change("small.pl.po", old, new)
        told.append(shown("check small.yaml --select bad-translation").partition("\n\n")[0] + "\n")
    assert "".join(told) == snapshot
