"""What only a real process shows: imports, encodings, pipes, signals."""

import json
import os
import signal
import subprocess
import sys
from unittest.mock import Mock

import pytest

from tests.helpers.process import PROGRAM, spawn
from tests.helpers.samples import CELLAR, NESTED_CASE, SCENE, cellar
from undo_author import __version__
from undo_author.__main__ import start
from undo_author.cli.app import COMMANDS

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and devices")
FOREIGN = cellar("The Cellar", "Подвал 🔥 [bold]", "lamp-old]", "lamp-old, ключ]")
ANSWERS = [["check"], ["score"], ["graph"], ["why", "1"], ["tune"], ["play"]]


def imported(*arguments):
    rows = spawn(*arguments, PYTHONPROFILEIMPORTTIME="1").stderr.decode().splitlines()
    return {row.split("|")[-1].strip().split(".")[0] for row in rows}


@pytest.mark.parametrize("arguments", [["--version"], ["--help"], ["check", "--help"]])
def test_help_and_version_load_nothing_heavy(arguments):
    modules = imported(*arguments)
    assert "typer" in modules
    assert modules.isdisjoint({"networkx", "pydantic", "numpy", "jsonschema"})


def test_check_loads_only_what_it_uses():
    modules = imported("check", NESTED_CASE)
    assert {"ruamel", "_ruamel_yaml"} & modules
    assert "pydantic" not in modules
    assert modules.isdisjoint({"networkx", "numpy", "jsonschema", "jinja2", "openpyxl", "rich"})


def test_the_version(run):
    assert run("--version") == (0, f"undo-author {__version__}\n", "")


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_has_an_example(run, name):
    status, out, _ = run(name, "--help")
    assert status == 0
    assert f"undo-author {name}" in out.partition("Example")[2]


@pytest.mark.parametrize("command", ANSWERS)
def test_a_narrow_ascii_terminal(folder, command):
    folder(
        {
            "ä.yaml": FOREIGN.replace("facts:\n", "facts:\n  ключ: 鍵\n")
            + "targets: {guessing: {max: 9}}"
        }
    )
    done = spawn(
        command[0], "ä.yaml", *command[1:], PYTHONIOENCODING="ascii", LANG="C", COLUMNS="40"
    )
    assert (done.returncode, b"Traceback" in done.stderr) == (0, False)
    assert done.stdout.isascii()


def test_json_is_utf_8_on_a_windows_terminal():
    done = spawn(
        "check",
        "--format=json",
        "--stdin-filename=a/b.yaml",
        "-",
        stdin=FOREIGN.encode(),
        PYTHONIOENCODING="cp1252",
    )
    (case,) = json.loads(done.stdout.decode("utf-8"))["cases"]
    assert (done.returncode, case["path"], case["title"]) == (1, "a/b.yaml", "Подвал 🔥 [bold]")


def test_colour_follows_the_environment():
    def has_colour(**environment):
        return (
            b"\x1b["
            in spawn("check", "-", stdin=FOREIGN.encode(), TERM="xterm", **environment).stdout
        )

    assert (has_colour(), has_colour(FORCE_COLOR="1")) == (False, True)
    assert not has_colour(FORCE_COLOR="1", NO_COLOR="1")


def test_fix_passes_standard_input_through():
    done = spawn("check", "--fix", "-", stdin=cellar(SCENE, "text: a: b").encode())
    assert (done.returncode, done.stdout) == (0, cellar(SCENE, 'text: "a: b"').encode())


@posix_only
@pytest.mark.parametrize(
    "arguments", [["check"], ["score"], ["graph", "--format=json"], ["--help"]]
)
def test_a_closed_pipe_is_no_error(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*PROGRAM, *arguments, NESTED_CASE], stdout=writing, stderr=subprocess.PIPE, check=False
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


@posix_only
def test_an_endless_input_is_refused():
    with open("/dev/zero", "rb") as endless:
        done = subprocess.run(
            [*PROGRAM, "check", "-"], stdin=endless, capture_output=True, timeout=60, check=False
        )
    assert (done.returncode, b"limit-exceeded" in done.stdout) == (1, True)


@posix_only
def test_watch_sees_a_save_by_renaming_and_ends_on_ctrl_c(folder):
    root = folder({"case.yaml": CELLAR, "saved.tmp": cellar("card: 2C", "card: 2D")})
    pexpect = pytest.importorskip("pexpect")
    child = pexpect.spawn(
        sys.executable, [*PROGRAM[1:], "check", "--watch", "case.yaml"], timeout=60
    )
    child.expect("all is well.*Watching")
    (root / "saved.tmp").replace(root / "case.yaml")
    child.expect("stray-fate.*Watching")
    folder({"case.yaml": CELLAR})
    child.expect("all is well.*Watching")
    child.kill(signal.SIGINT)
    assert b"Traceback" not in child.read()
    child.close()
    assert child.exitstatus == 130


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_under_standard_output():
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*PROGRAM, "rules"], stdout=full, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (
        2,
        b"error: cannot write the output: no space left on device\n",
    )


@posix_only
@pytest.mark.parametrize(
    ("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -signal.SIGTERM)]
)
def test_a_stopped_pool_leaves_no_worker_and_no_traceback(folder, stop, status):
    root = folder({f"case-{number}.yaml": NESTED_CASE.read_bytes() for number in range(200)})
    os.mkfifo(root / "pipe")
    # A worker opens the pipe, which tells us that the pool is at work.
    command = [*PROGRAM, "check", "pipe", "."]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    (root / "pipe").write_text(CELLAR)
    process.send_signal(stop)
    # The output ends only when the last worker has gone.
    assert (process.communicate(timeout=60)[0], process.returncode) == (b"", status)


def test_a_bug_of_ours_is_one_line(monkeypatch, capsys):
    monkeypatch.setattr("undo_author.cli.app.main", lambda arguments: 1 / 0)
    monkeypatch.setattr("undo_author.__main__.gc", Mock())
    with pytest.raises(SystemExit, match="2"):
        start()
    assert capsys.readouterr().err.startswith("error: undo-author has a bug (ZeroDivisionError")
