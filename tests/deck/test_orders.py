"""One size of type a pile, the files that a shop wants, and a deck made in steps."""

import json

import pymupdf
import pytest

from tests.helpers.decks import size_of, spans_on
from tests.helpers.paper import case_with, saved
from undo_author.workspace.bridge import call


@pytest.mark.parametrize("is_even", [False, True])
def test_a_pile_in_one_size_of_type_also_in_a_reprint(deck, is_even):
    case = case_with(str) | {"deck": {"even_type": is_even}}
    case["stories"][0]["clue"]["text"] = "Words and more words. " * 28
    case["stories"][1]["clue"] = "Words."

    def sizes(only):
        with pymupdf.open(deck(case, "--single", "--only", only)) as pages:
            return {s["size"] for page in pages for s in spans_on(page) if "ords" in s["text"]}

    long, short = sizes("clue:1"), sizes("clue:2")
    assert (len(long), max(long) < 10, long == short) == (1, True, is_even)


def test_backs_first_and_a_file_for_each_size(deck, run, tmp_path):
    deck(case_with(str), "--single", "--back-first", "--by-size", "--bleed", 0, output="a.pdf")
    assert sorted(path.name for path in tmp_path.glob("*.pdf")) == ["a-56x87.pdf", "a-80x120.pdf"]
    for name, size, word in (
        ("a-56x87.pdf", (56, 87), "clue1"),
        ("a-80x120.pdf", (80, 120), "story1"),
    ):
        pages = list(pymupdf.open(tmp_path / name))
        assert {size_of(page.rect) for page in pages} == {size}
        assert [word in page.get_text() for page in pages[:2]] == [False, True]
    assert "needs --single" in run("print", "a.yaml", "-o", "a.pdf", "--back-first").err


@pytest.mark.parametrize(
    ("product", "only", "files"), [("sheets", None, 1), ("png", ["clue:1"], 2)]
)
def test_the_workbench_hears_of_each_step_and_can_stop(folder, monkeypatch, product, only, files):
    monkeypatch.setattr("undo_author.workspace.printing.BATCH", 2)
    request = json.dumps(
        {"case": str(saved(folder({}), case_with(str))), "product": product, "only": only}
    )
    steps = []
    _, contents = call("deck", request, lambda doing, total: steps.append(total))
    assert (len(contents), len(steps) > 1, set(steps)) == (files, True, {len(steps)})

    def stop(doing, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        call("deck", request, stop)
