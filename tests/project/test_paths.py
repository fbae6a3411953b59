import json
import os

import pytest

from tests.helpers.samples import CELLAR, cellar

BROKEN = cellar("card: 2C", "card: 2D")
needs_links = pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")


@pytest.fixture
def paths(run):
    def check(*arguments):
        status, out, _ = run("check", "--format", "json", *arguments)
        return status, [case["path"] for case in json.loads(out)["cases"]]

    return check


def test_a_folder_is_sifted(folder, paths, run):
    folder(
        {
            "b.yaml": CELLAR,
            "a/CASE.YML": CELLAR,
            "a/broken.yaml": "Stories:\n  - [",
            "a/json.yaml": '{"title": "T", "fates": []}',
            "a/wide.yaml": CELLAR.encode("utf-16"),
            "other.yaml": "jobs:\n  stories: none\n",
            "not-yaml.yaml": "{{ template }}: [",
            "case.txt": CELLAR,
            ".hidden.yaml": CELLAR,
            ".github/case.yaml": CELLAR,
        }
    )
    assert paths() == (1, ["a/CASE.YML", "a/broken.yaml", "a/json.yaml", "a/wide.yaml", "b.yaml"])
    assert "Passed over 2 YAML files" in run("check").out


def test_what_git_ignores_is_passed_over_unless_it_is_named(folder, paths):
    folder(
        {
            ".git/info/exclude": "mine.yaml\n",
            ".gitignore": "build/\n*.old.yaml\n!\n",
            "cases/.gitignore": "!keep.old.yaml\n",
            **{f"cases/{name}.yaml": CELLAR for name in ("a", "b.old", "keep.old", "mine")},
            "build/c.yaml": CELLAR,
        }
    )
    assert paths() == paths("cases") == (0, ["cases/a.yaml", "cases/keep.old.yaml"])
    assert paths("build", "cases/mine.yaml") == (0, ["build/c.yaml", "cases/mine.yaml"])


def test_a_named_file_is_always_checked_but_only_cases_sifts_it(folder, paths):
    folder({"other.yaml": "jobs: {}\n", "case.yaml": CELLAR, ".drafts/x.yaml": BROKEN})
    assert paths("other.yaml") == (1, ["other.yaml"])
    assert paths("--only-cases", "other.yaml", ".drafts/x.yaml") == (0, [])
    assert paths("--only-cases", "other.yaml", "case.yaml") == (0, ["case.yaml"])


def test_each_file_is_checked_once(folder, paths):
    root = folder({"cases/a [1] #%ä.yaml": CELLAR, "cases/b.yaml": CELLAR})
    both = (0, ["cases/a [1] #%ä.yaml", "cases/b.yaml"])
    assert paths("cases/a [1] #%ä.yaml", "./cases", root / "cases/b.yaml") == both
    assert paths("cases/*.yaml") == both


@needs_links
def test_a_loop_of_links_ends(folder, paths):
    root = folder({"z/case.yaml": CELLAR})
    (root / "z/loop").symlink_to(root)
    (root / "a.yaml").symlink_to("z/case.yaml")
    assert paths() == (0, ["z/case.yaml"])


@needs_links
def test_an_unreadable_file_hides_no_other(folder, paths, run):
    root = folder({"good.yaml": CELLAR, "bad.yaml": BROKEN})
    (root / "dangling.yaml").symlink_to("nowhere")
    assert paths() == paths("bad.yaml", "gone.yaml", "good.yaml") == (2, ["bad.yaml", "good.yaml"])
    assert "cannot read dangling.yaml: no such file" in run("check").err


def test_a_folder_with_no_case(folder, run):
    folder({"other.yaml": "jobs: {}\n"})
    status, _, err = run("check")
    assert status == 2
    assert "no case found in this folder" in err


def test_a_pool_keeps_the_order_and_the_results(folder, run):
    names = [f"case-{number:02}.yaml" for number in range(70)]
    folder({name: BROKEN if "3" in name else CELLAR for name in names})
    cases = json.loads(run("check", "--format", "json").out)["cases"]
    assert [(case["path"], bool(case["findings"])) for case in cases] == [
        (name, "3" in name) for name in names
    ]


@pytest.mark.parametrize(
    "command", [["check"], ["check", "--only-cases"], ["report", "-o", "r.md"]]
)
def test_a_folder_with_no_case_is_named_beside_a_good_path(folder, run, command):
    folder({"cases/a.yaml": CELLAR, "tools/other.yaml": "jobs: {}\n", "empty/notes.txt": ""})
    status, _, err = run(*command, "cases/a.yaml", "cases", "tools", "empty")
    named = [line.split()[-1] for line in err.splitlines() if "no case found in" in line]
    assert (status, named) == (0, ["tools", "empty"])


@pytest.mark.parametrize(
    "pattern",
    [
        "Undo [draft]/*.yaml",
        "*[draft]/a*.yaml",
        "Undo [draft]/a[12].yaml",
        "Undo [draft]/**/*.yaml",
    ],
)
def test_brackets_in_the_name_of_a_folder(folder, paths, pattern):
    folder({"Undo [draft]/a1.yaml": CELLAR, "Undo d/a1.yaml": BROKEN})
    assert paths(pattern) == (0, ["Undo [draft]/a1.yaml"])


def test_the_home_folder_is_expanded_where_no_shell_did(folder, run, monkeypatch):
    home = folder({"me [1]/a.yaml": CELLAR}) / "me [1]"
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    assert run("check", "~/*.yaml", "--output=~/out.json").status == 0
    assert run("export", "~/a.yaml", "-o", "~/csv").status == 0
    assert sorted(os.listdir(home)) == ["a.yaml", "csv", "out.json"]
