"""In a repository we see what git sees."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.helpers.samples import CELLAR


def git(*arguments):
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run(["git", *who, *arguments], check=True, capture_output=True)


@pytest.fixture
def seen(run):
    def check(*arguments):
        out = run("check", "--format", "json", *arguments).out
        return sorted(case["path"] for case in json.loads(out)["cases"])

    return check


@pytest.fixture
def repository(folder, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)

    def make(ignore, tracked="", untracked=""):
        folder({".gitignore": ignore} | dict.fromkeys(f"{tracked} {untracked}".split(), CELLAR))
        git("init")
        git("add", "--force", ".gitignore", *tracked.split())

    return make


@pytest.fixture(params=["git", "no git", "another user's"])
def then(request, monkeypatch):
    """Call it once the repository is made."""
    return {
        "git": lambda: None,
        "no git": lambda: monkeypatch.setenv("PATH", ""),
        "another user's": lambda: monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1"),
    }[request.param]


def test_a_tracked_case_is_checked_whatever_the_patterns_say(repository, seen, then):
    tracked, untracked = ["build/deep/ä.yaml", "x.old.yaml"], ["build/b.yaml", "y.old.yaml"]
    untracked += ["build/deep/c.yaml", "build/more/still/d.yaml"]
    repository("build/\n*.old.yaml\n", " ".join(tracked), " ".join(untracked))
    then()
    assert seen() == seen("--only-cases", *tracked, *untracked) == tracked


def test_a_pattern_that_is_taken_back(repository, seen, then):
    repository("cases/**\n!cases/*.yaml\n", untracked="cases/a.yaml cases/b.yml cases/old/c.yaml")
    then()
    assert seen() == seen("cases") == ["cases/a.yaml"]


def test_an_ignored_folder_is_searched_when_it_is_named(repository, seen, then):
    repository("build/\n", untracked="build/a.yaml build/deep/b.yaml")
    then()
    assert seen("build") == ["build/a.yaml", "build/deep/b.yaml"]
    assert seen("build/deep") == ["build/deep/b.yaml"]


def test_a_repository_inside_another_has_its_own_rules(repository, folder, seen, then):
    repository("a.yaml\n", untracked="inner/a.yaml inner/b.yaml")
    folder({"inner/.gitignore": "b.yaml\n"})
    git("-C", "inner", "init")
    git("-C", "inner", "add", ".")
    git("-C", "inner", "commit", "-m", "Begin")
    git("add", "inner")
    then()
    assert seen() == seen("--only-cases", "inner/a.yaml", "inner/b.yaml") == ["inner/a.yaml"]


def test_a_worktree(repository, folder, seen, then):
    repository("*.yaml\n", tracked="a.yaml")
    git("commit", "-m", "Begin")
    git("worktree", "add", "tree")
    folder({"tree/b.yaml": CELLAR})
    then()
    assert seen("tree") == ["tree/a.yaml"]


def test_an_index_that_cannot_be_searched_hides_nothing(repository, seen, then):
    repository("*.yaml\n", tracked="cases/a.yaml cases/b.yaml")
    git("update-index", "--index-version", "4")
    then()
    assert seen() == ["cases/a.yaml", "cases/b.yaml"]


def test_the_settings_of_git_count(repository, seen):
    repository("*.yaml\n!KEEP.yaml\nDRAFT.yml\n", untracked="keep.yaml draft.yml")
    git("config", "core.ignorecase", "true")
    assert seen() == ["keep.yaml"]


def test_the_environment_of_a_hook_misleads_nobody(repository, seen, monkeypatch):
    repository("/cases/*.yaml\n", tracked="cases/a.yaml", untracked="cases/b.yaml")
    monkeypatch.setenv("GIT_INDEX_FILE", ".git/index")
    monkeypatch.setenv("GIT_DIR", str(Path(".git").absolute()))
    assert seen("--only-cases", "cases/a.yaml", "cases/b.yaml") == ["cases/a.yaml"]


def test_git_is_not_started_for_a_named_file(repository, seen, monkeypatch):
    repository("", tracked="a.yaml")
    monkeypatch.setattr(subprocess, "Popen", None)
    assert seen("a.yaml") == ["a.yaml"]


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_a_link_into_a_repository(folder, seen):
    root = folder({"repo/cases/.gitignore": "*.yaml\n", "repo/cases/a.yaml": CELLAR})
    git("-C", "repo", "init")
    git("-C", "repo", "add", "--force", ".")
    (root / "link").symlink_to("repo/cases")
    assert seen("link") == ["link/a.yaml"]
