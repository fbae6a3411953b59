import quopri
import textwrap
from email.message import EmailMessage
from random import Random

import pytest

from bench.players import log_of, simulated_game
from tests.helpers.samples import FROZEN_GAMES, document
from undo_author.game.logs.code import codes_in, to_code
from undo_author.game.logs.inbox import logs_in
from undo_author.game.logs.log import BadLog, to_file

CASE = document((FROZEN_GAMES / "the-second-cup.yaml").read_bytes()).case
LOG = log_of(simulated_game(CASE, Random(1)))
CODE = to_code(LOG)


def wrapped(width, quote="", end="\n"):
    return end.join(quote + line for line in textwrap.wrap(CODE, width))


def test_a_whole_game_is_short():
    assert len(CODE) < 750


@pytest.mark.parametrize(
    "text",
    [
        f"Hi! UNDO is fun, here you go: `{CODE}`. Love, Ann",
        wrapped(72, "> > ", "\r\n"),
        wrapped(5, "| "),
        wrapped(60, " AB> "),
        wrapped(60, "&gt;&nbsp;", "<br>"),
        wrapped(60, '<div class="gmail_quote">', "<o:p></o:p></div>"),
        wrapped(30, "", "<wbr>"),
        f"{{Ann}} wrote: <{CODE}>",
        wrapped(30, "", "\u200b\xad"),
        quopri.encodestring(wrapped(100, "> ", " \n").encode()).decode(),
    ],
    ids=[
        *("chat", "quoted", "narrow", "initials", "html", "paragraphs", "word-breaks", "braces"),
        *("invisible", "quoted-printable"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_code_survives_a_mail_program(text, encoding):
    ((_, log),) = logs_in("mail.txt", text.encode(encoding))
    assert (log.id, log.moves, log.seen) == (LOG.id, LOG.moves, LOG.seen)


def test_files_may_be_pasted_into_a_text_or_after_one_another():
    file = to_file(LOG)
    assert [log for _, log in logs_in("-", file + file)] == [LOG, LOG]
    assert [log for _, log in logs_in("-", b"Ours:\n```json\n" + file + b"```")] == [LOG]
    assert [log for _, log in logs_in("-", b"> " + file.replace(b"\n", b"\n> "))] == [LOG]
    assert [log.id for _, log in logs_in("-", file + CODE.encode())] == [LOG.id, LOG.id]


def test_an_attached_game_is_found_under_an_encoded_name():
    head = 'Content-Type: application/octet-stream; name="=?utf-8?b?bcO8aGxlLmpzb24=?="\n\n'
    assert [log for _, log in logs_in("a.eml", head.encode() + to_file(LOG))] == [LOG]


def test_a_saved_mail_gives_its_codes_and_its_attached_games():
    mail = EmailMessage()
    mail.set_content(f"Schön war’s!\n{CODE}", cte="base64")
    mail.add_alternative(f"<p>{CODE}</p>", subtype="html")
    mail.add_attachment(to_file(LOG), "application", "octet-stream", filename="game.json")
    found = logs_in("Re Game.eml", mail.as_bytes())
    assert [(str(source), log.id) for source, log in found] == [
        ("Re Game.eml #1", LOG.id),
        ("Re Game.eml #2", LOG.id),
    ]


def test_a_changed_code_is_refused_and_never_misread():
    rng, (whole,) = Random(1), codes_in(CODE)
    for _ in range(400):
        place = rng.randrange(9, len(CODE) - 8)
        slip = rng.choice(["", "x", "Z7", CODE[place].swapcase()])
        (log,) = codes_in(CODE[:place] + slip + CODE[place + 1 :])
        assert log == whole or "changed on its way" in str(log)


def test_a_cut_code_hides_no_other():
    cut, whole = codes_in(f"{CODE[:200]}…\n{CODE}")
    assert (isinstance(cut, BadLog), "cut off" in str(cut), whole.id) == (True, True, LOG.id)


def test_a_code_of_a_later_version_asks_for_an_upgrade(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("undo_author.game.logs.code.VERSION", 4)
        later = to_code(LOG)
    assert "upgrade" in str(next(codes_in(later)))
