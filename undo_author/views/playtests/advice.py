"""What to change: the decisions that give themselves away, and those that are not understood."""

from collections.abc import Iterator
from typing import NamedTuple

from undo_author.analysis.playtests.playtest import Decision, Preparation
from undo_author.analysis.playtests.rates import Rate
from undo_author.analysis.playtests.results import Decisions, Flag, Results, StoryResults
from undo_author.facts.conditions import facts_in, in_words
from undo_author.game.logs.log import SURENESS
from undo_author.model.cards import Condition, FateId
from undo_author.support.words import shortened, stretches
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock
from undo_author.views.fact_names import by_text
from undo_author.views.playtests.counts import (
    cards_seen,
    rate_of,
    said,
    sureness,
    who,
    whole_percent,
)
from undo_author.words.card_markup import plain
from undo_author.words.catalogue import Words

_MOST_QUOTES = 6
_LONGEST_OPTION = 160


class _Point(NamedTuple):
    subject: str
    claim: str  # It completes the subject's sentence.
    evidence: str
    mend: str
    details: tuple[str, ...]  # The options that were taken, and the players' words.


def advice(results: Results, words: Words, by_texts: bool) -> Iterator[TextBlock]:
    """Yield what to change, story by story. Facts are named `by_texts`, or else by their ids."""
    pairs = [(story, flag) for flag in Flag for story in results.stories]
    flagged = [_point(s, flag, results, words, by_texts) for s, flag in pairs if flag in s.flags]
    if results.wording_tells:
        found = _found("wording_found", results.decisions.made(Preparation.COLD), words)
        flagged.insert(
            0, _Point("", words("playtests.wording"), found, words("playtests.wording_mend"), ())
        )
    if flagged:
        yield Heading(words("playtests.advice"))
    for subject, claim, evidence, mend, details in flagged:
        yield Heading(f"{subject} {claim}".strip(" ."), level=2)
        yield Paragraph(evidence)
        yield from [Items(list(map(Item, details)))] if details else ()
        yield Paragraph(mend, tone="info")
    suspected = [
        _point(s, flag, results, words, by_texts) for s, flag in pairs if flag in s.suspicions
    ]
    if suspected:
        yield Heading(words("playtests.suspicions"), words("playtests.suspicions_intro"))
        yield Items([Item(f"{p.claim} {p.evidence}", p.subject, p.details) for p in suspected])
    if sure := [story for story in results.stories if story.sure_unprepared]:
        yield Heading(words("playtests.sure"), words("playtests.sure_intro"))
        yield Items([_sure_unprepared(story, results, words, by_texts) for story in sure])
    if untested := [s.story.number for s in results.stories if s.is_untested and results.playtests]:
        stories = words.listed(words.span(low, high) for low, high in stretches(untested))
        yield Paragraph(words("playtests.untested", n=len(untested), stories=stories), small=True)


def advice_at(story: StoryResults, results: Results, words: Words) -> Iterator[Item]:
    """Yield what to change at one story, and then what is worth a look there."""
    for flag in (*story.flags, *story.suspicions):
        subject, claim, evidence, mend, _ = _point(story, flag, results, words, by_texts=True)
        is_sure = flag in story.flags
        note = mend if is_sure else words("playtests.suspicions_intro")
        yield Item(evidence, f"{subject} {claim}", (note,), "bad" if is_sure else "doubt")


def _point(
    story: StoryResults, flag: Flag, results: Results, words: Words, by_texts: bool
) -> _Point:
    is_sure = flag in story.flags
    shown = Decisions()
    if flag is Flag.GIVES_ITSELF_AWAY:
        unprepared, cold = map(story.decisions.made, (Preparation.UNPREPARED, Preparation.COLD))
        evidence = [_found("unprepared_found", unprepared, words)] if unprepared else []
        evidence += (
            [_found("cold_found" if unprepared else "cold_found_alone", cold, words)]
            if cold
            else []
        )
        mend = words("playtests.reword" if cold.beats_chance else "playtests.reword_or_needs")
        shown = Decisions(decision for decision in unprepared + cold if decision.is_best)
    elif flag is Flag.NOT_UNDERSTOOD:
        prepared = story.decisions.made(Preparation.PREPARED)
        shown = Decisions(decision for decision in prepared if not decision.is_best)
        missed = rate_of("decisions", Rate(len(shown), len(prepared)), words)
        evidence = [words("playtests.prepared_missed", rate=missed)]
        card, needs = story.story, story.story.needs
        best = words.listed((FateId(card.number, b) for b in results.case.best_labels(card)), "or")
        key = "playtests.make_plainer" if needs else "playtests.add_needs"
        mend = words(key, facts=_facts(needs, results, words, by_texts), best=best)
    else:
        games = words("playtests.games", n=story.visits.total)
        evidence = [words("playtests.nobody_went", games=games)]
        mend = words("playtests.invite")
    name = ("" if is_sure else "may_") + flag.replace("-", "_")
    details = (*_options(story, shown, words), *_quotes(shown, words))
    subject = words("card.story", id=story.story.number)
    return _Point(subject, words(f"playtests.{name}"), " ".join(evidence), mend, details)


def _facts(condition: Condition | None, results: Results, words: Words, by_texts: bool) -> str:
    if by_texts or condition is None:
        return ", ".join(map(by_text(results.case, words), facts_in(condition)))
    return in_words(condition)


def _sure_unprepared(story: StoryResults, results: Results, words: Words, by_texts: bool) -> Item:
    """Name the cards that sufficed for each group, and what `needs` asks for beyond them."""
    decisions, lines = story.sure_unprepared, []
    for decision in decisions[:_MOST_QUOTES]:
        piles = {pile: names for pile, names in cards_seen(decision).items() if names}
        cards = "; ".join(
            words(f"playtests.seen_{pile}", n=len(names), ids=words.listed(names))
            for pile, names in piles.items()
        )
        facts = _facts(decision.missing, results, words, by_texts)
        seen = words("playtests.had_seen", cards=cards, facts=facts)
        lines.append(f"{_quote(decision, words)} {seen}")
    if len(decisions) > _MOST_QUOTES:
        lines.append(words("playtests.more_quotes", n=len(decisions) - _MOST_QUOTES))
    return Item(words("card.story", id=story.story.number), details=tuple(lines))


def _found(key: str, decisions: Decisions, words: Words) -> str:
    rate = rate_of("decisions", decisions.best, words)
    return words(f"playtests.{key}", rate=rate, chance=whole_percent(decisions.chance, words))


def _options(story: StoryResults, decisions: Decisions, words: Words) -> Iterator[str]:
    texts = {option.label: option.text for option in story.story.options}
    for label, times in decisions.taken.most_common():
        text = shortened(plain(texts[label]), _LONGEST_OPTION)
        yield words("playtests.taken", id=FateId(story.story.number, label), n=times, text=text)


def _quotes(decisions: Decisions, words: Words) -> Iterator[str]:
    """Quote the players' reasons, and then name those who were certain without giving one."""
    spoken = [d for d in decisions if d.remark.why.strip()]
    spoken += [d for d in decisions if not d.remark.why.strip() and d.remark.sure == SURENESS]
    yield from (_quote(decision, words) for decision in spoken[:_MOST_QUOTES])
    if len(spoken) > _MOST_QUOTES:
        yield words("playtests.more_quotes", n=len(spoken) - _MOST_QUOTES)


def _quote(decision: Decision, words: Words) -> str:
    took = words("playtests.took", who=who(decision.source, decision.players), id=decision.card)
    took += sureness(decision.remark, words)
    why = said(decision.remark.why)
    return words("playtests.quote", who=took, text=why) if why else f"{took}."
