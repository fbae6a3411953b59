"""A fate's special rules as sentences for players, made from the data that the analysis counts."""

from collections.abc import Sequence
from typing import Literal

from undo_author.model.cards import Bonus, Fate, FateId
from undo_author.support.words import counted, listed

Language = Literal["en", "de"]


def special_rules(fate: Fate, language: Language) -> list[str]:
    """The counted rules, then the designer's free-text rule, which may hold card markup."""
    return [*counted_rules(fate, language), *filter(None, [fate.special_rule])]


def counted_rules(fate: Fate, language: Language) -> list[str]:
    """One sentence for the time cards, one for the magnifiers, and one for each bonus."""
    stock, bonus = (_stock_de, _bonus_de) if language == "de" else (_stock_en, _bonus_en)
    changes = {"time card": fate.time_cards, "magnifier": fate.magnifiers}
    return [
        *(stock(name, change) for name, change in changes.items() if change),
        *map(bonus, fate.bonuses),
    ]


def _stock_en(name: str, change: int) -> str:
    if change > 0:
        return f"Take {counted(change, 'extra ' + name)}."
    return f"Discard {counted(-change, name)}, {'if' if change == -1 else 'as far as'} you can."


def _stock_de(name: str, change: int) -> str:
    noun = {"time card": "Zeitkarte", "magnifier": "Lupe"}[name] + ("n" if abs(change) > 1 else "")
    if change > 0:
        return f"Nehmt {change} zusätzliche {noun}."
    return f"Legt {-change} {noun} ab, {'falls' if change == -1 else 'soweit'} vorhanden."


def _bonus_en(bonus: Bonus) -> str:
    conditions = []
    if cards := bonus.if_up:
        are = "is" if len(cards) == 1 else "are"
        conditions.append(f"{'fate' if len(cards) == 1 else 'fates'} {_all(cards)} {are} face up")
    if len(cards := bonus.unless_up) == 1:
        conditions.append(f"fate {cards[0]} is not face up")
    elif cards:
        conditions.append(f"none of the fates {_all(cards)} is face up")
    points = abs(bonus.points)
    change = (
        f"lose {counted(points, 'point')}"
        if bonus.points < 0
        else f"score {counted(points, 'extra point')}"
    )
    condition = f" if {' and '.join(conditions)}" if conditions else ""
    return f"At the end, {change}{condition}."


def _bonus_de(bonus: Bonus) -> str:
    conditions = []
    if len(cards := bonus.if_up) == 1:
        conditions.append(f"Schicksal {cards[0]} offen liegt")
    elif cards:
        conditions.append(f"die Schicksale {_all(cards, 'und')} offen liegen")
    if len(cards := bonus.unless_up) == 1:
        conditions.append(f"Schicksal {cards[0]} nicht offen liegt")
    elif cards:
        conditions.append(f"keines der Schicksale {_all(cards, 'und')} offen liegt")
    points = f"{abs(bonus.points)} {'Punkt' if abs(bonus.points) == 1 else 'Punkte'}"
    change = f"verliert ihr {points}" if bonus.points < 0 else f"erhaltet ihr {points} zusätzlich"
    condition = f", wenn {' und '.join(conditions)}" if conditions else ""
    return f"Am Ende {change}{condition}."


def _all(cards: Sequence[FateId], joiner: str = "and") -> str:
    return listed(cards, joiner, most=None)
