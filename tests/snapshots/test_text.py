"""What each command says at the terminal."""

from tests.helpers.snapshots import VERDICTS, drawings_picture, each_command, graph_outline, written

COMMANDS = (
    "check score graph why tune diff report new export import play share playtests print rules "
    "schema edit translate lsp"
)


@each_command(
    "check mill.yaml",
    "check --strict eis.yaml",
    "check --hints mill.yaml",
    "check faulty.yaml",
    "check --hints --format concise",
    "check --hints --ignore cut-text,idle-clue --format concise faulty.yaml",
    "check --fix --diff faulty.yaml",
    "check --fix --unsafe-fixes --diff faulty.yaml",
    "check missing.yaml",
    "check --select cut-txt",
)
def test_check(command, shown, snapshot):
    assert shown(command) == snapshot


@each_command("check --fix faulty.yaml", "check --fix --unsafe-fixes faulty.yaml")
def test_fix(command, shown, snapshot):
    assert shown(command) + written("faulty.yaml") == snapshot


@each_command(
    "score mill.yaml --sweep",
    "score mill.yaml --set 4B=-2 --set 1C=+1 --time-cards 2 --magnifiers 0",
    "score mill.yaml --set 9A=1",
    "score eis.yaml",
    "score faulty.yaml",
    "score verdicts/no-needs.yaml --sweep",
    *(f"score {case}" for case in VERDICTS),
)
def test_score(command, shown, snapshot):
    assert shown(command) == snapshot


@each_command(
    "why mill.yaml flood",
    "why mill.yaml weir-open",
    "why mill.yaml rival-angry",
    "why mill.yaml rival-away",
    "why mill.yaml pin-soft",
    "why mill.yaml story 2",
    "why mill.yaml story 3",
    "why mill.yaml story 5",
    "why mill.yaml clue 2",
    "why mill.yaml 1A",
    "why mill.yaml 2C",
    "why mill.yaml flod",
    "why eis.yaml story 2",
    "why eis.yaml 1B",
    "why eis.yaml 2A",
    "why eis.yaml 2B",
)
def test_why(command, shown, snapshot):
    assert shown(command) == snapshot


@each_command(
    "tune mill.yaml",
    "tune mill.yaml --max-guessing 20",
    "tune eis.yaml --min-guessing 15",
    "tune eis.yaml --min-guessing 55",
    "tune verdicts/fair.yaml --min-attentive 90",
    "tune verdicts/fair.yaml --min-guessing 90 --max-attentive 10",
    "tune verdicts/fair.yaml",
)
def test_tune(command, shown, snapshot):
    assert shown(command) == snapshot


@each_command(
    "diff mill.yaml mill-edited.yaml",
    "diff mill.yaml mill-edited.yaml --format markdown",
    "diff mill.yaml mill.yaml",
    "diff mill.yaml mill.yaml --format markdown",
    "diff verdicts/needs-luck.yaml verdicts/easy.yaml",
    "diff verdicts/easy.yaml faulty.yaml",
)
def test_diff(command, shown, snapshot):
    assert shown(command) == snapshot


@each_command(
    *(
        f"graph mill.yaml{view} --format {form}"
        for view in ("", " --all", " --cards", " --focus story:2")
        for form in ("text", "dot", "mermaid")
    ),
    "graph mill.yaml --focus weir-open",
    "graph eis.yaml --format mermaid",
    "graph eis.yaml --cards",
    "graph faulty.yaml",
    "graph verdicts/no-needs.yaml",
)
def test_graph(command, shown, snapshot):
    assert shown(command) == snapshot


@each_command("graph mill.yaml --format svg")
def test_drawing(command, run, snapshot):
    assert graph_outline(run(*command.split()).out) == snapshot


def test_grid(run, picture):
    drawing = run("graph", "mill.yaml", "--cards", "--format", "svg").out
    assert drawings_picture([drawing]) == picture


@each_command(
    "check --hints mill.yaml faulty.yaml",
    "score mill.yaml",
    "score verdicts/needs-luck.yaml",
    "tune mill.yaml",
    "diff mill.yaml mill-edited.yaml",
)
def test_colours(command, shown, snapshot, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert shown(command) == snapshot


@each_command(
    "edit insert mill.yaml 2 --diff",
    "edit remove mill.yaml 2",
    "edit move mill.yaml 3 1",
    "edit swap mill.yaml 1A 1B --diff",
    "edit rename mill.yaml no-such-fact other",
    "translate mill.yaml --to de",
)
def test_rewrite(command, shown, snapshot):
    assert shown(command) == snapshot


@each_command("--help", "--version", *(f"{name} --help" for name in COMMANDS.split()))
def test_help(command, shown, snapshot, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert shown(command) == snapshot
