"""What real games showed."""

import json
import re
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from bench.players import cold_read, log_of, simulated_game
from tests.helpers.snapshots import charts_picture, each_command, html_outline, written
from tests.helpers.translating import change
from undo_author import load
from undo_author.analysis.figures import Figures
from undo_author.analysis.playtests.results import Results
from undo_author.game.logs.code import to_code
from undo_author.game.logs.inbox import logs_in
from undo_author.game.logs.log import Closing, Remark, from_json, to_file
from undo_author.game.logs.sorting import sort_logs
from undo_author.project.logs import receive
from undo_author.views.playtests.by_story import at_story
from undo_author.words.catalogue import ENGLISH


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


def write_logs(folder, logs):
    Path(folder).mkdir()
    for number, log in enumerate(logs, 1):
        Path(folder, f"{number:02}.json").write_bytes(to_file(log))


def test_many_games_with_much_to_say(shown, snapshot):
    """All give story 2 away and miss story 3, and prepared players never take the best option."""
    change("mill.yaml", "time_cards: 3", "time_cards: 2")
    case, rng, logs = load("mill.yaml"), Random(3), []
    for number in range(32):
        game = simulated_game(case, rng, prepared=0, unprepared=0.5, giveaway=2, avoided=3)
        said = Remark(sure=number % 4 or None, why="Boards." * (number < 3))
        closing = Closing(rating=[5, 5, 2][number] if number < 3 else None)
        remarks = {fate.story: said for fate in game.state.fates}
        logs.append(log_of(game).model_copy(update={"remarks": remarks, "closing": closing}))
    write_logs("many", logs)
    told = shown("playtests mill.yaml many")
    shown("report mill.yaml --playtests many -o report.md")
    advice = written("report.md").rpartition("\n# ")[2].partition("\n## The scores")[0]
    assert told + advice == snapshot


def test_cold_reads_alone_and_a_case_that_lacks_needs(shown, snapshot):
    case, rng = load("mill.yaml"), Random(1)
    write_logs("cold", [cold_read(case, lambda story: case.best_labels(story)[0]) for _ in "ab"])
    write_logs("best", [log_of(simulated_game(case, rng, 1, 1)) for _ in range(9)])
    text = Path("mill.yaml").read_text("utf-8")
    Path("bare.yaml").write_text(re.sub(r" +needs:.*\n", "", text))
    Path("unsound.yaml").write_text(text.replace("needs: flood", "needs: fluid"))
    Path("skill.yaml").write_text(f"skill: {{prepared: 20, unprepared: 10}}\n{text}")
    Path("one.yaml").write_text(text.replace("    needs: pin-soft\n", ""))
    told = [
        shown("playtests mill.yaml cold"),
        shown("playtests mill.yaml cold/01.json --format json"),
    ]
    told += [
        shown(f"playtests {name}.yaml best").partition("The routes")[0]
        for name in ("bare", "unsound", "skill")
    ]
    told += [
        shown("playtests one.yaml mill").partition("The scores")[0],
        shown("playtests mill.yaml mill/bad.json"),
    ]
    assert "".join(told) == snapshot


def test_damaged_logs(snapshot):
    log = json.loads(Path("mill/1.json").read_bytes())
    first = {"version": 1, "case": {"fingerprint": "0"}, "players": [], "moves": ["visit 1"]}
    changes = [{"version": "two"}, {"version": 2.5}, {"case": 1}, {"case": {"cards": "x"}}]
    changes += [{"players": "Ann"}, {"moves": 1}, {"moves": ["end", "fly"]}, {"language": "x" * 36}]
    changes += [{"remarks": {"k" * 30: {}}}, {"moves": ["visit 9"]}, {"moves": ["end"], "case": {}}]
    texts = [
        json.dumps(each) for each in (*(log | c for c in changes), first, first | {"case": {}})
    ]
    code = to_code(from_json(json.dumps(log)))
    texts += ['{\n"version"', "{}", code[:50], code[:50] + code[51:], f"{code[:20]}-ENDUNDO"]
    received = [each for text in texts for each in logs_in("-", text.encode())]
    left_out = sort_logs(received, load("mill.yaml")).left_out
    assert "".join(f"{source} {why}\n" for source, why, _ in left_out) == snapshot


def test_what_stands_beside_each_story(snapshot):
    case = load("mill.yaml")
    results = Results(Figures(case), sort_logs(receive(["mill"])[0], case))
    lines = [
        f"{story.number}: {' | '.join(filter(None, map(str, part)))}\n"
        for story in at_story(results, ENGLISH)
        for part in (*story.advice, *story.counts, *story.quotes)
    ]
    assert "".join(lines) == snapshot


def test_revisions_attachments_and_pasted_codes(shown, snapshot):
    case, rng = load("mill.yaml"), Random(1)
    drafts = [case.replace(revision=name) for name in ("Draft 2", "Draft 2", "")]
    codes = [to_code(log_of(simulated_game(draft, rng))) for draft in drafts]
    with ZipFile("chat.zip", "w") as archive:
        archive.writestr("chat.txt", codes[0])
        archive.writestr("cat.png", b"\x89PNG")
    assert shown("playtests mill.yaml chat.zip -", " ".join(codes[1:])) == snapshot
