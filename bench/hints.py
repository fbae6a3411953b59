"""How often two hints are right: `long-text` against the printed card, and `name-slip`.

Run it as `python -m bench.hints`. It is seeded, and takes under a minute.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from string import ascii_lowercase

from bench.harness import ROOT
from undo_author.analysis.card_fill import HARDLY, SURELY_NOT, fills
from undo_author.assets.case_folder import CaseFolder
from undo_author.deck.press import Press, TooLong
from undo_author.deck.sheets import Setup, single_pages
from undo_author.document.document import Document
from undo_author.format.prose import prose_in
from undo_author.model.case import Case
from undo_author.model.look import Look, Sizes
from undo_author.model.ref import name_of
from undo_author.output.typst import Typesetter
from undo_author.translation.texts import with_texts
from undo_author.words.catalogue import Words
from undo_author.words.name_slips import SlipFinder
from undo_author.words.sentences import sentences

_CASES = sorted((ROOT / "cases").glob("*.yaml"))
_SIZES = [Sizes(), Sizes(large="tarot", small="mini"), Sizes(large="poker", small="bridge")]
_STRANGERS = """Ada Alice Anna Anton Ben Beth Brian Carl Clara Dan Dora Edda Ella Emil Erna Eva Finn
Frank Franz Fritz Grace Greta Hans Harry Heidi Henry Ida Ilka Jack Jan Jane John Karl Kate Kurt Lars
Lena Leo Liese Lisa Lotte Luke Marta Martin Mary Matt Max Mia Nils Nora Otto Paul Peter Pip Rita
Rosa Ruth Sally Sam Sara Seth Simon Teo Tess Tim Tom Vera Walter Will Wolf""".split()  # noqa: SIM905


def cases() -> Iterator[Case]:
    for path in _CASES:
        case = Document(str(path), path.read_bytes()).case
        assert case is not None
        yield case


def near_the_limit(case: Case, rng: Random) -> Case:
    """Fills each card with random sentences of the case, to 70% to 130% by the estimate."""
    pool = [s.strip() for story in case.stories for s in sentences(story.text.replace("*", ""))]
    aims = {fill.card: rng.uniform(0.7, 1.3) for fill in fills(case) if fill.card[0] != "endings"}
    texts = dict.fromkeys(aims, "")
    while short := [f.card for f in fills(case) if f.share < aims.get(f.card, 0)]:
        for card in short:
            texts[card] += rng.choices([" ", "\n\n"], [9, 1])[0] + rng.choice(pool)
        case = with_texts(case, {(*card, "text"): texts[card].strip() for card in short})
    return case


def refused(case: Case) -> set[str]:
    press = Press(case, Words.of(case), CaseFolder(_CASES[0]), Typesetter(), Setup())
    try:
        list(press.run([list(single_pages(press.deck(), case.look, 0))], "pdf"))
    except TooLong as error:
        return {fault.text.split(" is ")[0] for fault in error.args}
    return set()


def long_text(rng: Random) -> None:
    counts = Counter[tuple[str, bool]]()
    for case in (case.replace(look=Look(sizes=sizes)) for case in cases() for sizes in _SIZES):
        case = near_the_limit(case, rng)
        too_long = refused(case)
        for path, share, _ in (fill for fill in fills(case) if fill.card[0] != "endings"):
            said = "too long" if share > SURELY_NOT else "hardly" if share > HARDLY else "nothing"
            counts[said, name_of(case, path) in too_long] += 1
    for said in ("too long", "hardly", "nothing"):
        print(f"long-text says {said}: {counts[said, True]} refused, {counts[said, False]} printed")


def slipped(name: str, rng: Random) -> str:
    """Returns the name with a letter added, dropped, changed or swapped, but not its first."""
    at, letter = rng.randrange(1, len(name) - 1), rng.choice(ascii_lowercase)
    head, own, rest = name[:at], name[at], name[at + 1 :]
    ways = [own + letter + rest, rest, letter + rest, rest[0] + own + rest[1:]]
    return head + rng.choice([way for way in ways if head + way != name])


def name_slip(rng: Random) -> None:
    for case in cases():
        texts = [text for _, text in prose_in(case)]
        own = [name for person in case.people for name in (person.name, *person.also)]
        alarms = []
        for names in (own, own + _STRANGERS):
            finder = SlipFinder(names, texts, case.language)
            alarms.append([t[s.start : s.end] for t in texts for s in finder.found_in(t, False)])
        finder, planted = SlipFinder(own, texts, case.language), Counter[bool]()
        for text in texts:
            for use in re.finditer(rf"\b(?:{'|'.join(' '.join(own).split())})\b", text):
                with suppress(ValueError):  # A name of two letters has no inner letter.
                    wrong = text[: use.start()] + slipped(use[0], rng) + text[use.end() :]
                    planted[any(finder.found_in(wrong, False))] += 1
        words = sum(len(text.split()) for text in texts)
        print(
            f"name-slip, {case.title}, {words} words: false alarms {alarms[0]}, with "
            f"{len(_STRANGERS)} more names {alarms[1]}; finds {planted[True]} of {planted.total()}"
        )


if __name__ == "__main__":
    long_text(Random(2))
    name_slip(Random(2))
