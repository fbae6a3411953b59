"""A cold read at the terminal."""

from string import ascii_lowercase

from undo_author.cli.play.keyboard import Keyboard
from undo_author.game.cold_read import Question, open_questions
from undo_author.game.logs.code import to_code
from undo_author.game.play import IllegalMove
from undo_author.model.case import Case
from undo_author.output.play.cards import on_one_line, option_list
from undo_author.output.terminal import show, write
from undo_author.output.text import heading, paragraph
from undo_author.words.catalogue import Words
from undo_author.workspace.play.recorder import Recorder
from undo_author.workspace.play.requests import Action, action_in, pieces, reason_in


class Quiz:
    def __init__(self, case: Case, recorder: Recorder, words: Words) -> None:
        self._case, self._recorder, self._words = case, recorder, words
        self._keyboard = Keyboard()
        self._typed: list[str] = []  # What is left of the last line.

    def run(self) -> int:
        """The exit status."""
        words, total = self._words, len(self._case.decisions)
        questions = open_questions(self._recorder.log, self._case)
        show(paragraph(f"{on_one_line(self._case.title) or 'Undo'}: {words('cold.title')}", "bold"))
        if questions:
            show(
                [*paragraph(words("cold.intro", n=total)), [], *paragraph(words("play.cold_help"))]
            )
        try:
            for place, question in enumerate(questions, total - len(questions) + 1):
                count = words("cold.decision_of", n=place, total=total)
                show(heading(f"{count}. {words('cold.question')}"))
                show(option_list({str(n): o.text for n, o in enumerate(question.options, 1)}))
                label = self._pick(question)
                self._recorder.note_pick(question.story.number, label)
        except EOFError:
            pass
        except KeyboardInterrupt:
            write("\n")
            return 130
        finally:
            self._farewell()
        return self._recorder.exit_status

    def _pick(self, question: Question) -> str | None:
        """The option's own label, or None to skip. A letter, like a number, names a place."""
        labels = [option.label for option in question.options]
        places = {str(place): label for place, label in enumerate(labels, 1)}
        places |= dict(zip(ascii_lowercase, labels, strict=False))
        while True:
            self._typed = self._typed or pieces(self._keyboard.line(len(self._recorder.log.moves)))
            typed = self._typed.pop(0).strip()
            if label := places.get(typed.lower().rstrip(".)")):
                return label
            if action_in(typed) is Action.DONE:
                return None
            if action_in(typed) is Action.QUIT:
                raise EOFError
            self._typed.clear()
            show(paragraph(self._answer_to(typed, question), "yellow"))

    def _answer_to(self, typed: str, question: Question) -> str:
        if (why := reason_in(typed)) is None:
            return self._words("play.cold_help")
        try:
            self._recorder.note_reason(question.story.number, why)
        except IllegalMove as refusal:
            return refusal.in_words(self._words)
        return self._words("play.noted")

    def _farewell(self) -> None:
        recorder = self._recorder
        if recorder.file and recorder.is_saved:
            show(heading(self._words("play.cold_saved", path=recorder.file.path)))
        elif recorder.log.moves:
            show(heading(self._words("play.cold_code")))
            write(f"{to_code(recorder.log)}\n")
