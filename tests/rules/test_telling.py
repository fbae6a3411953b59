"""Evidence, names, bold words and the instructions, held against the cards."""

import pytest

from undo_author.document.document import Document
from undo_author.document.settings import Settings
from undo_author.edit.fixes import apply_fix
from undo_author.facts.evidence import find_words, whole_words
from undo_author.model.cards import Option, Story
from undo_author.words.name_slips import SlipFinder

CASE = """\
title: Mini
people: {Teo: {born: 1925}}
facts:
  sound: The spring is sound.
  heavy: {text: The dummy is heavy., follows_from: sound}
stories:
  - number: 1
    text: Teo winds the **spring**.
    needs: heavy
    clue:
      title: The springs
      text: It is as strong as the day it was made.
      reveals:
        sound: as strong as the day it was made
    options: {A: {text: Oil it., fate: 1}, B: {text: Wait., fate: 0}, C: {text: Go., fate: -1}}
  - {number: 2, decision: false, text: A **net** dries., clue: {title: Net, text: Old.}}
  - {number: 3, death: true, text: She hits the **rail**., clue: {title: Rail, text: Iron.}}
endings: [{max: 0, text: Dead.}, {min: 1, saved: true, text: Alive.}]
instructions:
  - text: Turn up story 3. With 1 or more, she lives.
"""
RULES = (
    "lost-evidence",
    "no-evidence",
    "name-slip",
    "clue-not-in-bold",
    "stale-reference",
    "long-text",
)


def found(old="", new=""):
    document = Document("", CASE.replace(old, new), Settings(hints=True))
    return document, [finding for finding in document.findings if finding.rule in RULES]


@pytest.mark.parametrize(
    ("old", "new", "rule", "said"),
    [
        ("is as strong as the day it was made", "is rusted", "lost-evidence", "of story 1 rests"),
        (
            "sound: as strong as the day it was made",
            "sound: TODO",
            "lost-evidence",
            "still to tell",
        ),
        ("      reveals:\n", "      reveals:\n        heavy:\n", "no-evidence", "`heavy`"),
        ("Teo winds", "Theo winds", "name-slip", "nearly `Teo`"),
        ("title: Net", "title: Thimble", "clue-not-in-bold", "`net` in bold"),
        ("A **net**", "A net", "clue-not-in-bold", "no word in bold"),
        ("up story 3", "up story 1", "stale-reference", "the death card is 3"),
        ("Turn up story 3", "Deckt zuerst Geschichte 2 auf", "stale-reference", "the death card"),
        ("With 1 or more", "With at least two points", "stale-reference", "it takes 1"),
        (
            "With 1 or more, she lives",
            "Ab 7 Punkten bleibt sie am Leben",
            "stale-reference",
            "7 wins",
        ),
        ("text: Old.", "text: " + "An old net. " * 150, "long-text", "too long"),
    ],
)
def test_a_slip_gets_one_finding(old, new, rule, said):
    [finding] = found(old, new)[1]
    assert finding.rule == rule
    assert said in finding.message


@pytest.mark.parametrize(
    "said",
    [
        "Turn up story 3. With 1 or more, she lives. With 2 or more, she lives to be old.",
        "Read story 3. Then read story 2.",
        "Do not read story 2 yet. For example, turn up story 1.",
        "Lay stories 1 to 2 face down, and turn up the death card.",
        "With 3 or more players, you win as a team. With 2 or more, you win a magnifier.",
    ],
)
def test_sound_instructions_are_left_alone(said):
    assert found("Turn up story 3. With 1 or more, she lives.", said)[1] == []


def test_the_nearest_words_are_a_guess_and_unlike_words_are_none():
    document, [finding] = found("It is as strong as the day", "It is as **sound** as on the day")
    assert not finding.fix.is_safe
    mended = apply_fix(document, finding.fix)
    assert "sound: as sound as on the day it was made\n" in mended.text
    assert found("is as strong as the day it was made", "is rusted right through")[1][0].fix is None


@pytest.mark.parametrize(
    ("words", "excerpt"),
    [
        ("TEO'S old lamp", "Teo’s **old**\nlamp"),
        ('"Unsafe," he says', "Unsafe,“ he says"),
        ("cafe\u0301...", "Café…"),
        ("wait", "Wait"),
        ("safe", None),
        ("he can", None),
        ("who is nine", None),
        ("鍵", "鍵"),
    ],
)
def test_evidence_is_whole_words_in_any_dress(words, excerpt):
    text = "Teo’s **old**\nlamp. „Unsafe,“ he says; he can't, who is nineteen. Café… 古い鍵だ"
    card = Story(number=1, text=text, options=(Option(label="A", text="Wait."),))
    where = find_words(card, words)
    said = where and (text if where.key == ("text",) else "Wait.")[where.start : where.end]
    assert said == excerpt


def test_a_selection_grows_to_whole_words():
    assert whole_words("An **old lamp** leaks.", 10, 18) == "lamp leaks"


@pytest.mark.parametrize(
    ("language", "text", "slips"),
    [
        ("en", "Theo nods. Ikla and Rosa wait for Ilko's sign.", ["Teo", "Ilka", "Roza", "Ilka"]),
        ("en", "Two men. Too late. Tea? The Rose is shut. Hurry! Water runs. Ask Leo.", []),
        ("en", "Ask Tea. Ask Tea. Ask Tea, Harry and Walter.", []),
        ("de", "Das Haus, die kalte Hand, Hals und Rose. Teos Hut.", []),
        ("de", "Sie nimmt Theos Hut, und Wallter lacht.", ["Teo", "Walter"]),
    ],
)
def test_a_name_slip_is_told_from_other_words(language, text, slips):
    finder = SlipFinder(["Teo", "Ilka", "Roza", "Hans", "Harry", "Walter"], [text], language)
    assert [slip.name for slip in finder.found_in(text, is_heading=False)] == slips


def test_evidence_is_shown_to_the_author_and_translator_and_never_to_players(folder, run):
    text = CASE.replace("sound: as strong as the day it was made", "sound: [as STRONG as, Zzz]")
    here = folder({"c.yaml": text})
    said = run("why", "c.yaml", "sound").out
    assert 'clue 1: "as strong as"' in said
    assert '"Zzz" is no longer on the card' in said
    for command, output, is_shown in (
        ("report c.yaml -o", "r.md", "Clue 1: “as strong as”"),
        ("translate c.yaml --to de", "c.de.po", "These words tell it: “as strong as”"),
    ):
        run(*command.split(), *[output] * command.endswith("-o"))
        assert is_shown in (here / output).read_text("utf-8")
    (here / "bare.yaml").write_text(
        CASE.replace("sound: as strong as the day it was made", "sound:")
    )
    for name in ("c", "bare"):
        run("share", f"{name}.yaml", "-o", f"{name}.html")
    assert (here / "c.html").read_bytes() == (here / "bare.html").read_bytes()


def test_diff_asks_about_a_reworded_card_only_where_it_has_no_evidence(folder, run):
    bare = CASE.replace("sound: as strong as the day it was made", "sound:")
    for text, asks in ((bare, True), (CASE, False)):
        folder(
            {"old.yaml": text, "new.yaml": text.replace("It is as strong", "It is half as strong")}
        )
        said = run("diff", "old.yaml", "new.yaml").out
        assert ("Does clue 1 still tell this?\n      `sound`: The spring is sound." in said) == asks
