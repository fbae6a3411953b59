"""What real games showed."""

from pathlib import Path
from random import Random

import pytest

from bench.players import cold_read, log_of, simulated_game
from tests.helpers.snapshots import charts_picture, each_command, html_outline, written
from undo_author import load
from undo_author.game.logs.code import to_code
from undo_author.game.logs.log import Closing, Remark, to_file


@pytest.fixture(autouse=True)
def games(among_the_cases):
    """For each case: four games, three cold reads as codes, a game sent twice and a bad file."""
    for name in ("mill", "eis"):
        case, rng = load(f"{name}.yaml"), Random(2)
        Path(name).mkdir()
        for number, players in enumerate([("Ann", "Ben"), (), ("Cleo",), ()], 1):
            game = simulated_game(case, rng, prepared=0.4)._replace(players=players)
            remarks = {
                min(game.state.fates).story: Remark(sure=number % 3 + 1, why="It felt kind.")
            }
            closing = Closing(theory="The *rival*\ndid it.", rating=number + 1)
            said = {"remarks": remarks, "closing": closing} if players else {}
            log = log_of(game).model_copy(update=said)
            Path(name, f"{number}.json").write_bytes(to_file(log))
        picks = {story.number: story.options[0].label for story in case.decisions}
        picks[case.decisions[0].number] = case.best_labels(case.decisions[0])[0]
        reads = [cold_read(case, lambda story, picks=picks: picks[story.number]) for _ in range(3)]
        Path(name, "chat.txt").write_text("\n".join(map(to_code, [*reads, log])))
        Path(name, "bad.json").write_text("{")


@each_command("mill.yaml mill", "mill-edited.yaml mill", "mill.yaml mill/1.json --format json")
def test_answer(command, shown, snapshot):
    assert shown(f"playtests {command}") == snapshot


def test_german_markdown(shown, snapshot):
    shown("report eis.yaml --playtests eis -o report.md")
    assert written("report.md").rpartition("\n# ")[2] == snapshot


def test_html(shown, snapshot, picture):
    shown("report mill.yaml --playtests mill -o report.html")
    part = written("report.html").rpartition("<header>")[2]
    assert html_outline(part) == snapshot
    assert charts_picture(part) == picture
