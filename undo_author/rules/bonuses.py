"""Cards: bonuses that never count."""

from collections import Counter
from collections.abc import Iterator

from undo_author.analysis.scores.bonuses import BonusSearch
from undo_author.model.cards import Bonus, Fate
from undo_author.model.finding import Problem, Severity
from undo_author.rules.context import Context
from undo_author.rules.rule import Family, Requires, rule
from undo_author.support.words import counted, listed, numbered


@rule(Family.CARDS, Severity.WARNING, Requires.GAME)
def impossible_bonus(context: Context) -> Iterator[Problem]:
    """A bonus that no game earns.

    A bonus counts when its own fate and all its `if` fates are up, and none of its `unless` fates.
    Players turn up one fate of a story, and only as many as their time cards allow.

    Mend: name at most one fate of each other story under `if`, and none of those under `unless`.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp.
         options:
    -      A: {text: Blow it out., fate: {points: +1, bonuses: {points: +1, if: 1B}}}
    +      A: {text: Blow it out., fate: {points: +1, bonuses: {points: +1, if: 2B}}}
           B: {text: Trim the wick., fate: -1}
           C: {text: Do nothing., fate: 0}
       - number: 2
         text: Ada goes down to the cellar.
         options:
           A: {text: Hold the door., fate: 0}
           B: {text: Call her back., fate: +1}
           C: {text: Lock the door., fate: -1}
       - {number: 3, death: true, text: The cellar burns.}
    ```
    """
    case = context.case
    bonuses = [(fate, at, bonus) for fate in case.fates for at, bonus in enumerate(fate.bonuses)]
    if not bonuses:
        return
    search = BonusSearch(context.figures.model)
    for fate, position, bonus in bonuses:
        # A fate for no option has its own finding.
        is_judged = all(card in case.fate_by_id for card in bonus.if_up)
        if is_judged and (fault := _clash(fate, bonus) or _shortage(context, search, fate, bonus)):
            yield Problem(
                (*context.draft.fate_path(fate.id), "bonuses", position),
                f"No game earns this bonus of fate {fate.id}: {fault[0]}",
                fault[1],
            )


def _clash(fate: Fate, bonus: Bonus) -> tuple[str, str] | None:
    wanted = sorted({fate.id, *bonus.if_up})
    story, count = Counter(card.story for card in wanted).most_common(1)[0]
    if count > 1:
        rivals = listed(card for card in wanted if card.story == story)
        return (
            f"it takes {rivals}, and players see only one fate of story {story}",
            "Name fates of other stories, one each. For `either of them`, write a bonus for each.",
        )
    if both := sorted(set(wanted).intersection(bonus.unless_up)):
        return f"{both[0]} would have to be both up and not up", f"Take {both[0]} out of `unless`."
    return None


def _shortage(
    context: Context, search: BonusSearch, fate: Fate, bonus: Bonus
) -> tuple[str, str] | None:
    if not search.fits_the_time(fate, bonus):
        wanted = numbered("fate", tuple(sorted({fate.id, *bonus.if_up})))
        time = counted(context.case.time_cards, "time card")
        return (
            f"it takes {wanted}, and with {time} the game ends too soon",
            "Name fewer fates under `if`, or give players more time cards.",
        )
    barred = search.barred_stories(bonus)
    if barred and search.can_end_in_time(fate, bonus) is False:
        return (
            f"`unless` names every fate of story {listed(barred, 'and of story')}, and players "
            "have too much time to stay away",
            "Leave one of those fates out of `unless`, or give players fewer time cards.",
        )
    return None
