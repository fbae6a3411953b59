"""The table between moves: the row of stories, the stocks, and what may be typed."""

from collections.abc import Iterable, Iterator

from undo_author.game.play import earned_bonuses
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
from undo_author.support.words import shortened, signed, stretches
from undo_author.words.catalogue import Words
from undo_author.words.usual_rules import instructions_of


def opening(game: Game, words: Words) -> Iterator[Line]:
    yield from paragraph(on_one_line(game.case.title) or "Undo", "bold")
    if game.case.revision:
        yield from paragraph(shortened(game.case.revision, 80), "dim")
    if game.moves:
        yield from paragraph(words("play.resumed"))
    else:
        yield from instructions(game, words)
        yield from [[], *paragraph(words("play.help_hint"))]
        yield from face_up_cards(game, game.case.death_card.number, words)


def help_page(words: Words) -> Iterator[Line]:
    commands = dict(line.split(": ", 1) for line in words("play.help").split("\n"))
    width = max(map(len, commands)) + 2
    yield []
    for typed, meaning in commands.items():
        yield from paragraph(meaning, lead=f"  {typed:{width}}", lead_style="bold")
    yield from paragraph(words("play.commas"), lead="  ")


def instructions(game: Game, words: Words) -> Iterator[Line]:
    return text_cards("instruction", instructions_of(game.case), words)


def face_up_cards(game: Game, number: int, words: Words) -> Iterator[Line]:
    """Yield a face-up story, with its clue and its fate where these are face up too."""
    case, state = game.case, game.state
    yield from story_card(case.story_by_number[number], words)
    if number in state.clues:
        yield from clue_card(case.clue_by_number[number], words)
    for fate in state.fates:
        if fate.story == number:
            yield from fate_card(case.fate_by_id[fate], words)


def score_so_far(game: Game, words: Words) -> Iterator[Line]:
    text = words("play.score_so_far", score=game.score)
    if extra := sum(bonus.points for _, bonus in earned_bonuses(game.case, game.state.fates)):
        text += " " + words("play.with_bonuses", points=signed(extra))
    return heading(text)


def row_of_stories(game: Game, words: Words) -> Iterator[Line]:
    yield from heading(words("play.row"))
    yield from _rows(game, game.case.stories, words)
    yield from score_so_far(game, words) if game.moves else ()


def face_down_row(game: Game, words: Words) -> Iterator[Line]:
    """List only the face-down stories, so that the last fate stays on a small screen."""
    yield from heading(words("play.still_down"))
    stories = [story for story in game.case.stories if story.number not in game.state.stories]
    yield from _rows(game, stories, words)


def _rows(game: Game, stories: Iterable[Story], words: Words) -> Iterator[Line]:
    digits = len(str(game.case.stories[-1].number))
    chosen = {fate.story: game.case.fate_by_id[fate] for fate in game.state.fates}
    for story in stories:
        is_up = story.number in game.state.stories
        marks = [words("play.death")] if story.death else []
        marks += _clue_mark(game, story, words)
        if fate := chosen.get(story.number):
            marks.append(words("play.fate", id=fate.id, points=signed(fate.points)))
        text = f"{story_back(story)} ({'; '.join(marks)})" if marks else story_back(story)
        lead = f"  [{'x' if is_up else ' '}] {story.number:{digits}}  "
        yield from paragraph(text.strip(), "dim" * is_up, lead, "dim" if is_up else "bold")


def _clue_mark(game: Game, story: Story, words: Words) -> list[str]:
    """Return the mark for a story's clue, with the title that its back shows."""
    clue = game.case.clue_by_number.get(story.number)
    if clue is None:
        return []
    name = words("table.clue_read" if clue.number in game.state.clues else "table.clue")
    return [f"{name}: {on_one_line(clue.title)}" if clue.title else name]


def question(game: Game, words: Words) -> Iterator[Line]:
    """Whose turn it is, the stocks, and what players may do."""
    turn, command = game.visits, _clue_command(game, words)
    if game.choices:
        task = words("play.choose", labels=words.listed(game.choices, "or"))
        clue = words("play.clue_first", command=command)
    else:
        task, clue = words("play.visit"), words("play.clue_still", turn=turn, command=command)
        turn += 1
    player = game.player(turn)
    whose = words("table.turn_of" if player else "table.turn", n=turn, player=player)
    left = words(
        "play.left",
        time_cards=words("count.time_cards", n=game.state.time_cards),
        magnifiers=words("count.magnifiers", n=game.state.magnifiers),
    )
    yield from heading(f"{whose}. {left}")
    yield from paragraph(f"{task} {clue}" if command else task)


def _clue_command(game: Game, words: Words) -> str:
    """Return what to type to spend a magnifier. Empty where none may be spent."""
    clues, visiting = game.readable_clues, game.state.visiting
    if not clues:
        return ""
    command = words("play.clue_command", id=visiting if visiting in clues else clues[0])
    unread = words.listed(words.span(low, high) for low, high in stretches(clues))
    return f"{command} {words('play.unread', clues=unread)}" if len(clues) > 1 else command
