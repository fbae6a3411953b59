"""Every code is found, whatever it came in, and whatever holds none is named."""

import csv
import html
import io
import json
import zipfile
from email.message import EmailMessage
from random import Random

import pytest

from bench.players import log_of, simulated_game
from tests.helpers.samples import CELLAR, document
from undo_author.game.logs.code import to_code
from undo_author.game.logs.inbox import NoLog, PassedOver, logs_in
from undo_author.game.logs.log import Closing, to_file
from undo_author.game.logs.unwrapping import plain_text
from undo_author.player.page import game_page

CASE = document(CELLAR).case
SAID = {"closing": Closing(theory="Öl {1} \\ 🙂")}
ANN, BEN = (log_of(simulated_game(CASE, Random(n))).model_copy(update=SAID) for n in (1, 2))
A, B = to_code(ANN), to_code(BEN)


def mail(text, subtype="plain", *attachments, **headers):
    message = EmailMessage()
    message.set_content(text, subtype=subtype, cte="quoted-printable")
    for name, value in headers.items():
        message[name] = value
    for attachment in attachments:
        if isinstance(attachment, EmailMessage):
            message.add_attachment(attachment)
        else:
            name, data = attachment
            message.add_attachment(data, "application", "octet-stream", filename=name)
    return message


def zipped(**members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.mkdir("media")
        for name, content in members.items():
            archive.writestr(name.replace("_", "."), content)
    return buffer.getvalue()


def table(*cells):
    text = io.StringIO()
    csv.writer(text).writerows([("name", "game"), *(("someone", cell) for cell in cells)])
    return text.getvalue()


def both_ways():
    message = mail(f"{A}\n{B}")
    message.add_alternative(f"<p>{A}</p><p>{B}</p>", subtype="html")
    return message


SOURCE = mail(A, "plain", ("ben.txt", B.encode())).as_bytes()
FILE = to_file(BEN).decode()
PARAGRAPHS = "".join(f'<w:p><w:t xml:space="preserve">{x}</w:t></w:p>' for x in FILE.splitlines())

WRAPPINGS = {
    "apple.emlx": b"%d   \n%s<plist/>" % (len(SOURCE), SOURCE),
    "source-from-notepad.txt": b"\xef\xbb\xbf\r\n" + SOURCE,
    "export.json": json.dumps([{"text": f"{A[:30]}\n{A[30:]}"}, {"text": FILE}]),
    "pasted.docx": zipped(a_xml=f"<w:t>{A}</w:t>{PARAGRAPHS}"),
    "two-pages.odt": zipped(
        a_xml=f"{A[:30]}<text:soft-page-break/>{A[30:]}" + f"{B[:30]}<!-- x -->{B[30:]}"
    ),
    "talk.txt": f"Subject: UNDOGAME\nFrom UNDOGAME- to -ENDUNDO, Ann. Der UNDOGAME-Code: {A} {B}",
    "forwarded.eml": mail(A, "plain", mail(f"<p>{B}</p>", "html")),
    "html-and-footer.eml": mail(f"<div>{A}<br>{B}</div>", "html", ("", b"Sent from my phone")),
    "attached-text.eml": mail(f"<p>{A}</p>", "html", ("ben.txt", B.encode("utf-16"))),
    "attached-mail.eml": mail(A, "plain", ("ben.eml", mail(B).as_bytes())),
    "plain-and-html.eml": both_ways(),
    "source-of-a-mail.txt": mail(A, "plain", ("ben.json", to_file(BEN)), To="a@example.org"),
    "all.mbox": b"".join(b"From someone\n" + mail(code).as_bytes() for code in (A, B)),
    "word.rtf": rf"{{\rtf1\ansi{{\f0 {A[:50]}}}{{\insrsid77\fs-2 {A[50:]}}}\par {B[:9]}\-{B[9:]}}}",
    "chat.html": f'<div class="text">{A[:40]}<wbr>{A[40:]}</div><input value="{B}">',
    "form.csv": table(A, FILE),
    "chat.json": json.dumps({"messages": [{"text": A}, {"text": B}]}),
    "chat.zip": zipped(ann_txt=A, ben_json=to_file(BEN)),
    "form.xlsx": zipped(strings_xml=f"<si><t>{A[:30]}</t><t>{A[30:]}</t></si><t>{B}</t>", b_xml=""),
    "outlook.msg": b"\xd0\xcf\x11\xe0\1\2" + f"{A} {B} {A}".encode("utf-16-le"),
    "long-chat.txt": f"{A[:30]}\n{A[30:]}{' ' * 1_100_000}{B[:30]}\n{B[30:]}",
}


def as_bytes(content):
    return content.encode() if isinstance(content, str) else bytes(content)


@pytest.mark.parametrize("name", WRAPPINGS)
def test_both_games_are_found_once(name):
    found = logs_in(name, as_bytes(WRAPPINGS[name]))
    assert [(str(source), log.id, log.closing) for source, log in found] == [
        (f"{name} #1", ANN.id, ANN.closing),
        (f"{name} #2", BEN.id, BEN.closing),
    ]


def test_a_pasted_file_keeps_its_words_in_rich_text_and_in_a_page():
    text = to_file(ANN).decode()
    rich = text.replace("\\", "\\\\").replace("{", r"\{").replace("}", r"\}")
    rich = rich.replace("Ö", r"\'d6").replace("🙂", r"\u-10179?\u-8638?").replace("\n", "\\par\r\n")
    page = "<p>" + html.escape(text).replace("\n", "<br>").replace("  ", "&nbsp; ")
    for pasted in (rf"{{\rtf1 {rich}}}", page):
        assert [log for _, log in logs_in("-", pasted.encode())] == [ANN]


def test_a_pasted_file_keeps_its_words_in_the_charset_of_its_mail():
    log, message = ANN.model_copy(update={"closing": Closing(theory="Łódź")}), EmailMessage()
    message.set_content(to_file(log).decode(), charset="iso-8859-2")
    assert [found for _, found in logs_in("a.eml", message.as_bytes())] == [log]


@pytest.mark.parametrize(
    ("remains", "fault"),
    [
        (B[40:], "is cut off: a code starts with UNDOGAME"),
        (B[:40], "is cut off: a code ends in ENDUNDO"),
        (FILE.replace('"', "”"), "has a pasted game that was changed on its way"),
        (FILE[20:], "has a pasted game that was changed on its way"),
    ],
    ids=["no start", "no end", "curly quotes", "a file with no start"],
)
def test_what_remains_of_a_game_is_named_beside_a_whole_one(remains, fault):
    for whole in (A, to_file(ANN).decode()):
        (_, log), (_, named) = logs_in("chat.txt", f"Ann: {whole}\nBen: {remains}".encode())
        assert (log.id, str(named)[: len(fault)]) == (ANN.id, fault)


def test_two_attachments_with_the_same_fault_are_both_named():
    message = mail("Here", "plain", ("a.txt", A[:99].encode()), ("b.txt", B[:99].encode()))
    assert ["cut off" in str(fault) for _, fault in logs_in("a.eml", bytes(message))] == [True] * 2


def test_an_attachment_without_a_code_is_named():
    files = [("Foto ü.png", b"\x89PNG"), ("notes.docx", zipped(a_xml="<p/>", b_xml="<p/>"))]
    files += [("more.zip", zipped(ben_txt=B, cat_txt="Miaow"))]
    found = [log for _, log in logs_in("a.eml", mail(A, "plain", *files).as_bytes())]
    assert found[2:] == [PassedOver(name) for name in ("Foto ü.png", "notes.docx", "cat.txt")]


@pytest.mark.parametrize(
    "content",
    [
        game_page(CASE),
        "Send me all from UNDOGAME to the end. It starts with UNDOGAME.",
        zipped(ann_txt=A)[:-30],
        zipped(ann_txt=A).replace(b"ann.txt", b"bnn.txt", 1),
        mail("Hello"),
    ],
    ids=["our page", "mention", "cut archive", "damaged member", "mail"],
)
def test_what_holds_no_code_is_not_called_damaged(content):
    ((source, fault),) = logs_in("a.zip", as_bytes(content))
    assert (str(source), type(fault)) == ("a.zip", NoLog)
    assert str(fault) == "holds no saved game, and no code that starts with UNDOGAME"


def test_a_huge_file_is_named():
    ((_, fault),) = logs_in("a.txt", A.encode() + bytes(25 * 1024 * 1024))
    assert str(fault) == "is too large to search for codes: the limit is 25 MiB"


def test_a_code_has_the_date_of_its_own_mail_and_is_known_as_quoted():
    inner = mail(B, Date="Thu, 01 Jan 1970 00:01:00 +0000")
    found = logs_in("a.eml", mail(f"> {A}", "plain", inner).as_bytes(), sent=7)
    assert [(source.sent, source.is_quoted) for source, _ in found] == [(7, True), (60, False)]


def test_the_signs_of_rich_text():
    rich = rb"{\rtf1 a\par b\line c\cell d\tab e\b0 \'e9\u8211\'96\{}"
    assert plain_text(rich) == "a\nb\nc d eé–{"
