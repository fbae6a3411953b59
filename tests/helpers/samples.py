"""A small clean case to break in many ways, and short ways to check text."""

from pathlib import Path

from undo_author.document.document import Document
from undo_author.document.settings import Settings

ROOT = Path(__file__).parent.parent.parent
FLAT_CASE = ROOT / "cases" / "the-second-cup.yaml"
NESTED_CASE = ROOT / "cases" / "osterwasser.yaml"
FROZEN_GAMES = ROOT / "tests" / "frozen" / "format-1" / "games"

CELLAR = """\
title: The Cellar
time_cards: 2
magnifiers: 1

stories:
  - number: 1
    when: Monday
    text: Ada buys a lamp.
    reveals: [lamp-old]
    needs: [lamp-unsafe]
    options:
      A: Hide her purse.
      B: Lower the price.
      C: Do nothing.
  - number: 2
    text: Ada goes down the stairs.
    needs: oil-spilt
    options:
      A: Lock the door.
      B: Open the shutter.
      C: Stay away.
  - number: 3
    death: true
    text: The cellar burns.
  - number: 4
    decision: false
    text: The neighbours sift the ashes.
    reveals: [oil-spilt]

clues:
  - number: 1
    text: The tank is cracked.
    reveals: [tank-cracked]
  - number: 2
    text: The steps are slick.
    reveals: [oil-spilt]
  - number: 3
    text: Glass lies everywhere.
  - number: 4
    text: Nothing was stolen.

fates:
  - {card: 1A, points: +2, text: She buys candles.}
  - {card: 1B, points: -1}
  - {card: 1C, points: 0}
  - {card: 2A, points: -2}
  - {card: 2B, points: +1}
  - {card: 2C, points: 0}

facts:
  lamp-old: The lamp is old.
  tank-cracked: Its tank is cracked.
  lamp-unsafe:
    text: The lamp will leak.
    follows_from: [lamp-old, tank-cracked]
  oil-spilt: Oil ran down the steps.

endings:
  - {max: 1, text: Ada dies.}
  - {min: 2, saved: true, text: Ada lives.}
"""
SCENE = "text: Ada buys a lamp."
FATE = "text: She buys candles."


def cellar(*swaps):
    """The sample with each old text replaced, once, by the new one after it."""
    text = CELLAR
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def document(text, **settings):
    return Document(
        "case.yaml", text.encode() if isinstance(text, str) else text, Settings(**settings)
    )


def rules_in(text, **settings):
    return [finding.rule for finding in document(text, **settings).findings]


def only_finding(text, **settings):
    findings = document(text, **settings).findings
    assert len(findings) == 1, [(finding.rule, finding.message) for finding in findings]
    return findings[0]


def marked(text, place):
    """The text under a finding's or a related place's mark."""
    assert place.line == place.end_line
    return text.split("\n")[place.line - 1][place.column - 1 : place.end_column - 1]


def line_of(text, piece):
    return text[: text.index(piece)].count("\n") + 1
