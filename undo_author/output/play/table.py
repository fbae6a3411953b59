"""The table between moves: the row of stories, the stocks, and what may be typed."""

from collections.abc import Iterable, Iterator

from undo_author.game.progress import Game
from undo_author.model.cards import Story
from undo_author.output.play.cards import (
    clue_card,
    fate_card,
    on_one_line,
    story_back,
    story_card,
    text_cards,
)
from undo_author.output.terminal import Line
from undo_author.output.text import heading, paragraph
from undo_author.support.words import counted, listed, runs, signed

_RULES = (
    "Someone has died. In each turn you spend a time card to visit a moment of that life, and "
    "change one small thing. Once in a turn, before or after you decide, you may spend a "
    "magnifier on the clue of any face-up story. At the end your fates are added up."
)
_COMMANDS = {
    "3": "visit story 3",
    "b": "choose option B",
    "clue 3": "spend a magnifier on clue 3",
    "read 3": "read story 3 again, with its clue and fate if they are face up",
    "read": "read all face-up cards again",
    "table": "see the row of stories and the stocks",
    "rules": "read the instruction cards",
    "quit": "stop for now",
}


def opening(game: Game) -> Iterator[Line]:
    yield from paragraph(on_one_line(game.case.title) or "Undo", "bold")
    if game.moves:
        yield from paragraph("The game goes on where it stopped. `read` shows all face-up cards.")
    else:
        yield from paragraph(_RULES)
    rules = " `rules` shows this case's instruction cards." * bool(game.case.instructions)
    yield from paragraph(f"Type `help` at any time.{rules}")


def help_page() -> Iterator[Line]:
    yield []
    for typed, meaning in _COMMANDS.items():
        yield from paragraph(meaning, lead=f"  {typed:8}", lead_style="bold")
    yield from paragraph("Put commas between several moves: `3, clue 3, b`.", lead="  ")


def instructions(game: Game) -> Iterator[Line]:
    if game.case.instructions:
        yield from text_cards("Instruction", game.case.instructions)
    else:
        yield from [[], *paragraph(_RULES)]


def face_up_cards(game: Game, number: int) -> Iterator[Line]:
    """A face-up story, with its clue and its fate where these are face up too."""
    case, state = game.case, game.state
    yield from story_card(case.story_by_number[number])
    if number in state.clues:
        yield from clue_card(case.clue_by_number[number])
    for fate in state.fates:
        if fate.story == number:
            yield from fate_card(case, case.fate_by_id[fate])


def row_of_stories(game: Game) -> Iterator[Line]:
    yield from heading("The stories ([x] is face up)")
    yield from _rows(game, game.case.stories)


def face_down_row(game: Game) -> Iterator[Line]:
    """Shorter than the whole row, so that the fate just turned up stays on a small screen."""
    yield from heading("Still face down (`table` shows all)")
    yield from _rows(game, [s for s in game.case.stories if s.number not in game.state.stories])


def _rows(game: Game, stories: Iterable[Story]) -> Iterator[Line]:
    digits = len(str(game.case.stories[-1].number))
    chosen = {fate.story: game.case.fate_by_id[fate] for fate in game.state.fates}
    for story in stories:
        is_up = story.number in game.state.stories
        marks = ["the death"] if story.death else []
        marks += _clue_mark(game, story)
        if fate := chosen.get(story.number):
            marks.append(f"fate {fate.id}: {signed(fate.points)}")
        text = f"{story_back(story)} ({'; '.join(marks)})" if marks else story_back(story)
        lead = f"  [{'x' if is_up else ' '}] {story.number:{digits}}  "
        yield from paragraph(text.strip(), "dim" * is_up, lead, "dim" if is_up else "bold")


def _clue_mark(game: Game, story: Story) -> list[str]:
    """A clue's back shows its title."""
    clue = game.case.clue_by_number.get(story.number)
    if clue is None:
        return []
    name = "clue read" if clue.number in game.state.clues else "clue"
    return [f"{name}: {on_one_line(clue.title)}" if clue.title else name]


def question(game: Game) -> Iterator[Line]:
    """Whose turn it is, the stocks, and what players may do."""
    turn, magnifier = game.visits, _magnifier(game)
    if game.choices:
        task = f"Choose {listed(game.choices, 'or')}."
        if magnifier:
            task += f" To spend a magnifier first, type {magnifier}."
    elif game.is_decided:
        task = f"This is the last turn. Spend a magnifier with {magnifier}, or type `done`."
    else:
        task = "Which story do you visit? Type its number."
        if magnifier:
            task += f" Or first spend the magnifier of turn {turn}: {magnifier}."
        turn += 1
    player = game.player(turn)
    whose = f"Turn {turn}: {player} has the last word." if player else f"Turn {turn}."
    time_cards = counted(game.state.time_cards, "time card")
    magnifiers = counted(game.state.magnifiers, "magnifier")
    yield from heading(f"{whose} {time_cards} and {magnifiers} left.")
    yield from paragraph(task)


def _magnifier(game: Game) -> str:
    """What to type to spend one. Empty where none may be spent."""
    clues, visiting = game.readable_clues, game.state.visiting
    if not clues:
        return ""
    others = f" (unread: {listed(runs(clues))})" if len(clues) > 1 else ""
    return f"`clue {visiting if visiting in clues else clues[0]}`{others}"
