"""Where English or German prose names a card, counts things in the box, or says what wins."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

_SPELT = [
    language.split()
    for language in (
        "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
        "sixteen seventeen eighteen nineteen twenty",
        "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn "
        "sechzehn siebzehn achtzehn neunzehn zwanzig",
    )
]
_NUMBER_WORDS = {word: n for words in _SPELT for n, word in enumerate(words, 2)}
_WORD = "|".join(_NUMBER_WORDS)
_GAP = r"(?:[\s*]|\\n)++"  # Prose is searched as it is typed: over line ends, with its markup.
_THINGS = (
    r"(?P<time_cards>time[\s-]++cards?|zeitkarten?)|(?P<magnifiers>magnifiers?|lupen?)"
    r"|(?P<stories>stories|story\s++cards|geschichten|geschichts?karten)"
)
_NOUN = re.compile(
    r"(?<![\w-])(?P<article>(?:an?|eine?[mnr]?)\s++)?"
    r"(?:(?P<story>stor(?:y|ies)|geschichten?|geschichts(?=karte))|(?P<clue>clues?|hinweis(?:e[ns]?)?)"
    r"|(?P<fate>fates?|schicksal(?:e[ns]?|s)?)|(?P<option>options?|optionen|möglichkeit(?:en)?)"
    r"|(?P<solution>solutions?|lösung(?:en|s)?)|(?P<instruction>instructions?|anleitung(?:en|s)?)"
    r"|(?P<vague>scenes?|szenen?|(?<!time\s)cards?|karten?))"
    rf"(?:\s++cards?|-?karten?)?{_GAP}(?:(?:no\.|nr\.|number|nummer)\s*+|#)?",
    re.IGNORECASE,
)
_NAME = re.compile(
    rf"(?:(?P<number>[0-9]{{1,3}})(?P<label>[A-Za-z]| [A-H](?! [a-z])| [b-h](?!\.\w))?"
    rf"|(?P<word>(?i:{_WORD}))"
    r"|(?P<letter>[A-Z]))(?![\w%]|['’](?!s\b)|[.,:][0-9]|-[^\W\d])"
)
# What follows a full stop starts a sentence, unless a German ordinal counts it. A key is no prose.
_MEASURE = re.compile(
    rf"(?:\.(?={_GAP}(?:jahr|monat|woche|tag|stunde|mal)\b))?(?![^\S\n]*+\n\s*+\w++:)"
    rf"{_GAP}(?:{_THINGS}|(?:year|month|week|day|hour|minute|time|point|mile|page|player)s?"
    r"|cards?|clues?|fates?|others?|karten?|hinweise?|schicksale?|andere"
    r"|(?:jahr|monat|woche|tag|stunde|minute|punkt|seite|spieler)e?n?|mal|uhr|o'clock)\b",
    re.IGNORECASE,
)
_AND = re.compile(
    rf"\**+(?:,?{_GAP}(?:and|or|to|through|und|oder|bis|&){_GAP}|(?P<comma>,){_GAP}|\s?[-–/]\s?)"
)
_BARE = re.compile(r"(?<![\w.,:-])([0-9]{1,3})([A-Z])(?![\w-])")
_COUNT = re.compile(rf"(?<![\w.,-])(?P<n>[0-9]{{1,4}}|{_WORD}){_GAP}(?:{_THINGS})\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?;](?=\s|$)|\n *+(?:\n|- )")
# With one of these, a sentence tells what happens in play, and not what players start with.
_IN_PLAY = re.compile(
    r"\b(?:gives?\s+(?:up|back)|(?:spend|cost|lose|gain|win|pay|return|discard|use|remain)s?|spent"
    r"|extra|more|additional|another|further|left|last|first|fewer|least|most|if|when|once|after"
    r"|every|per|instead|easier|harder|abgeben|abgegeben|ab|kostet|kosten|verlier\w+|gewinn\w+|zahl\w+"
    r"|zurück\w*|zusätzlich\w*|weitere\w*|übrig\w*|noch|letzten|ersten|mehr|weniger|mindestens"
    r"|höchstens|wenn|falls|sobald|nach|pro|je|statt|leichter\w*|schwerer\w*)\b",
    re.IGNORECASE,
)
_POINTS = rf"{_GAP}(?:points?|punkten?)\b"
_SCORE = re.compile(
    rf"(?P<least>\b(?:at\s+least|ab|mindestens|wenigstens){_GAP})?"
    rf"(?P<need>\b(?:needs?|takes?|reach|braucht|erreicht)(?:{_GAP}ihr)?{_GAP})?"
    rf"(?<![\w.,−–+-])(?P<n>[+−–-]?[0-9]{{1,4}}|{_WORD})\b(?P<points>{_POINTS})?"
    rf"(?P<more>{_GAP}(?:or|and|oder|und){_GAP}(?:more|better|higher|above|over|up|mehr|höher)\b)?",
    re.IGNORECASE,
)
_OTHER_THING = re.compile(rf"(?!{_POINTS}){_MEASURE.pattern}", re.IGNORECASE)
_WINS = re.compile(
    r"\b(?:lives?|alive|surviv\w+|saved?|prevent\w*|lebt|leben|überleb\w+|gerettet|rettet"
    r"|verhinder\w+|(?:wins?|won|gewinn\w+|gewonnen)(?!\s+(?:an?|one|ihr\s+eine\w*|eine\w*)\b))\b",
    re.IGNORECASE,
)
_OPENS = re.compile(
    r"\b(?:turn|flip|read|open|reveal|start|begin|deckt?|dreht?|lest|lies|lesen|beginnt|startet"
    r"|aufdecken|aufgedeckt|decken|öffnet)\b",
    re.IGNORECASE,
)
_NOT_AT_SETUP = re.compile(
    r"n['’]t\b|\b(?:not|never|no|if|when|after|afterwards|until|end|last|finally|example|instance"
    r"|say|may|can|nicht|nie|kein\w*|wenn|falls|sobald|nachdem|ende|schluss|zuletzt|beispiel|etwa"
    r"|dürft|könnt)\b|e\.g\.|z\.\s?b\.",
    re.IGNORECASE,
)
DEATH_CARD = re.compile(r"death\s++(?:card|story)|todes(?:karte|geschichte)", re.IGNORECASE)


class Mention(NamedTuple):
    kind: str  # story, clue, fate, option, solution or instruction
    number: int | None  # None in `option C`.
    label: str
    noun: str  # As it is written, or empty.
    start: int  # The offset of the number or label in the text.
    end: int
    is_sure: bool  # `scene 7` and a bare `4B` may be no cards at all.


class Count(NamedTuple):
    thing: str  # time_cards, magnifiers, stories, or win
    number: int
    start: int
    end: int
    is_setup: bool


def card_mentions(text: str) -> list[Mention]:
    """Find every place where the text names a card, in the order of the text."""
    found = {mention.start: mention for noun in _NOUN.finditer(text) for mention in _after(noun)}
    for bare in _BARE.finditer(text):
        found.setdefault(
            bare.start(), Mention("fate", int(bare[1]), bare[2], "", *bare.span(), False)
        )
    return [found[start] for start in sorted(found)]


def _after(noun: re.Match[str]) -> Iterator[Mention]:
    """Yield the cards named after a noun such as "stories": `7`, or each of `3, 4 and 7`."""
    text, at, kind = noun.string, noun.end(), str(noun.lastgroup)
    typed = " ".join(text[noun.start(kind) : at].replace("*", "").replace("\\n", " ").split())
    is_sure = kind != "vague" and not noun["article"]
    is_plural = noun[kind].lower().endswith(("s", "n", "se", "le")) or "cards" in typed
    while (name := _NAME.match(text, at)) and not _MEASURE.match(text, name.end()):
        label = (name["label"] or name["letter"] or "").strip().upper()
        number = int(name["number"]) if name["number"] else _NUMBER_WORDS.get(name[0].lower())
        if number is None and kind not in ("option", "fate"):
            return
        if kind == "option" and not label:
            return
        meant = ("fate" if label else "story") if kind == "vague" else kind
        is_loose = name["word"] or re.fullmatch(" [a-z]", name["label"] or "")  # As in `fate 1 b`.
        yield Mention(meant, number, label, typed, *name.span(), is_sure and not is_loose)
        joint = _AND.match(text, name.end())
        if not joint or (joint["comma"] and not (is_plural or label)):
            return
        at = joint.end()


def counts(text: str) -> Iterator[Count]:
    """Yields each place that counts time cards, magnifiers or stories."""
    for start, end in _sentences(text):
        said = list(_COUNT.finditer(text, start, end))
        is_setup = bool(said) and not _IN_PLAY.search(text, start, end)
        for found in said:
            number = _number(found["n"])
            yield Count(str(found.lastgroup), number, *found.span(), is_setup and number > 1)


def winning_scores(text: str) -> Iterator[Count]:
    """Yields each score that is said to be enough to win, as in `with 3 or more, she lives`."""
    for start, end in _sentences(text):
        for found in _SCORE.finditer(text, start, end) if _WINS.search(text, start, end) else ():
            is_bound = found["more"] or found["least"] or (found["need"] and found["points"])
            if is_bound and (found["points"] or not _OTHER_THING.match(text, found.end())):
                yield Count("win", _number(found["n"]), found.start("n"), found.end(), True)


def opened_stories(text: str) -> Iterator[Mention]:
    """Yields each story that a sentence tells players to turn up or read, with no ifs or buts."""
    mentions = [m for m in card_mentions(text) if m.kind == "story" and m.is_sure]
    for start, end in _sentences(text):
        own = [mention for mention in mentions if start <= mention.start < end]
        is_row = len(own) > 1 and re.search(r"\b(?:down|verdeckt)\b", text[start:end])
        if _OPENS.search(text, start, end) and not (
            is_row or _NOT_AT_SETUP.search(text, start, end)
        ):
            yield from own


def respelt(typed: str, number: int) -> str | None:
    """Writes a number as `typed` is written, in digits or as a word. None if we lack the word."""
    for words in _SPELT:
        if typed.lower() in words:
            if not 0 <= number - 2 < len(words):
                return None
            word = words[number - 2]
            return word.upper() if typed.isupper() else word.title() if typed.istitle() else word
    sign = typed[0] if typed[0] in ("−–-" if number < 0 else "+") else "-" * (number < 0)
    return sign + str(abs(number)).zfill(len(typed) if typed[0] == "0" else 0)


def _number(typed: str) -> int:
    return _NUMBER_WORDS.get(typed.lower()) or int(
        re.sub("[−–]", "-", re.sub(r"[^\W\d]+", "0", typed))
    )


def _sentences(text: str) -> Iterator[tuple[int, int]]:
    return pairwise([0, *(stop.end() for stop in _SENTENCE_END.finditer(text)), len(text)])
