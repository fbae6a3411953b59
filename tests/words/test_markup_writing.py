"""From styled runs back to markup."""

import random

import pytest

from undo_author.words.card_markup import Run, markup, paragraphs

PIECES = ["lamp", "Öl", " ", " ", ", ", "*", "2*3", "\n", "“Hi”", "- ", "**", "."]


def letters(text):
    return [
        [(c, run.bold, run.italic) for run in runs for c in run.text if not c.isspace()]
        for runs in text
    ]


@pytest.mark.parametrize(
    ("runs", "text"),
    [
        ([Run("a "), Run("lamp ", bold=True), Run("burns")], "a **lamp** burns"),
        ([Run("a", italic=True), Run(" "), Run("b", italic=True)], "*a b*"),
        ([Run("very ", italic=True), Run("old", True, True)], "*very **old***"),
        ([Run("Spieler*innen")], "Spieler*innen"),
        ([Run("*sigh*")], "\\*sigh\\*"),
    ],
)
def test_markup_is_as_a_writer_would_type_it(runs, text):
    assert markup([runs]) == text


def test_whatever_is_written_reads_back_the_same():
    dice, written = random.Random(1), 0
    for _ in range(3000):
        runs = [
            Run("".join(dice.choices(PIECES, k=2)), dice.random() < 0.3, dice.random() < 0.3)
            for _ in range(dice.randint(1, 4))
        ]
        try:
            text = markup([runs])
        except ValueError:
            continue
        written += 1
        assert sum(letters(paragraphs(text)), []) == letters([runs])[0]  # noqa: RUF017
    assert written > 2400
