"""What came back from testers: kept with the case, and counted."""

import pathlib
import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from undo_author.analysis.playtests.playtest import Preparation
from undo_author.analysis.playtests.prediction import suggested_skill
from undo_author.analysis.playtests.results import Results
from undo_author.document.document import Document
from undo_author.game.logs.inbox import STDIN, logs_in
from undo_author.game.logs.log import BadLog, Log
from undo_author.project.logs_folder import logs_folder
from undo_author.support.groups import grouped
from undo_author.support.words import capitalised
from undo_author.views.blocks import Item, TextBlock, Verdict
from undo_author.views.playtests import counted_logs, playtest_blocks, verdict
from undo_author.views.playtests.by_story import AtStory, at_story
from undo_author.views.playtests.own_words import group_of
from undo_author.words.catalogue import ENGLISH, Words
from undo_author.workspace.bridge.figures import figures_of
from undo_author.workspace.bridge.outcome import File
from undo_author.workspace.bridge.played import played

_UNFIT_IN_A_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]+|^\.+|[. ]+$')
_LONGEST_STEM = 80


class _PageWords(Words):
    """The usual phrases, except those that point to the JSON output, which the page lacks."""

    def phrase(self, key: str) -> str | list[str]:
        is_more = key in ("playtests.more_quotes", "playtests.more_games")
        return "And {n} more." if is_more else super().phrase(key)


_WORDS = _PageWords("en")


class Brought(NamedTuple):
    files: list[File]  # Those to keep with the case.
    remarks: list[Item]  # One for each file that was brought.


def keep_logs(document: Document, attached: list[str], pasted: str = "") -> Brought:
    """Keep each attached file that holds a log as it is, and a pasted text as a file too."""
    folder, brought = logs_folder(document.path), Brought([], [])
    kept = {path.name: path.read_bytes() for path in folder.glob("*") if path.is_file()}
    given = [(pathlib.PurePath(path).name, pathlib.Path(path).read_bytes()) for path in attached]
    for name, data in given + [(STDIN, pasted.encode(errors="replace"))] * bool(pasted):
        found = logs_in(name, data)
        said = "The pasted text" if name == STDIN else name
        faults = [f"{source} {log}." for source, log in found if isinstance(log, BadLog)]
        if not any(isinstance(log, Log) for _, log in found):
            first, *others = faults
            first = capitalised(first) if name == STDIN else first
            brought.remarks.append(Item(f"{first} It was not kept.", "", (*others,), "bad"))
        elif data in kept.values():
            brought.remarks.append(Item(f"{said} is here already."))
        else:
            own = _free_name("pasted.txt" if name == STDIN else name, kept)
            kept[own] = data
            brought.files.append(File((folder / own).as_posix(), data))
            text = f"{said} is kept with the case{f', as {own}' * (own != name)}."
            brought.remarks.append(Item(text, tone="good"))
    return brought


def _free_name(name: str, taken: dict[str, bytes]) -> str:
    """A name that every system takes, and that replaces no file where letter case is ignored."""
    fit = pathlib.PurePath(_UNFIT_IN_A_NAME.sub("_", name))
    used = {each.casefold() for each in taken}
    names = (f"{fit.stem[:_LONGEST_STEM]}{f'-{n}' * (n > 1)}{fit.suffix[:12]}" for n in count(1))
    return next(each for each in names if each.casefold() not in used)


class SkillOffer(NamedTuple):
    suggested: dict[str, int]  # By the keys of `skill`.
    text: str
    caution: str
    is_taken: bool


class Playtests(NamedTuple):
    counted: str  # As in "3 games and 1 cold read".
    verdict: Verdict
    files: dict[str, list[Item]]  # What each kept file holds, by its path.
    stories: list[AtStory]
    skill: SkillOffer | None


def playtests(document: Document) -> Playtests | None:
    """All that needs no search. `playtest_figures` has the rest."""
    figures_of(document)
    if (results := played(document)) is None:
        return None
    files = grouped(_contents(results))
    stories = list(at_story(results, _WORDS))
    return Playtests(
        counted_logs(results, ENGLISH), verdict(results, _WORDS), files, stories, _offer(results)
    )


def _contents(results: Results) -> Iterator[tuple[str, Item]]:
    for test in results.playtests:
        yield test.source.path, Item(f"{group_of(test, results.case, _WORDS)}.")
    for source, why, _ in results.left_out:
        yield source.path, Item(f"{source} {why}.", "Not counted:", tone="doubt")


def _offer(results: Results) -> SkillOffer | None:
    if not (suggested := suggested_skill(results)):
        return None
    shares = ENGLISH.listed(f"{percent}% when {name}" for name, percent in suggested.items())
    is_vague = any(results.skill(Preparation(name)).is_vague for name in suggested)
    own = results.case.skill
    return SkillOffer(
        suggested,
        f"Your testers’ skill, or how often they take a best option, is about {shares}.",
        ENGLISH("playtests.skill_vague") * is_vague,
        all(getattr(own, name, None) == percent for name, percent in suggested.items()),
    )


def playtest_figures(document: Document) -> list[TextBlock]:
    """What `playtests` says on the command line, with the charts of a report."""
    figures_of(document)
    results = played(document)
    blocks = playtest_blocks(results, _WORDS, True, shows_yaml=False) if results else ()
    return [block for block in blocks if not isinstance(block, Verdict)]  # That heads the page.
