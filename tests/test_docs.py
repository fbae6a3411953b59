"""The docs' examples work, and their links lead somewhere."""

import re

import pytest

from tests.helpers.samples import ROOT, document
from undo_author.format.keys import ALL_KEYS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_readme_shows_real_output(folder, run):
    (shown,) = blocks("README.md", "text")
    case = (ROOT / "cases/the-second-cup.yaml").read_text("utf-8")
    folder(
        {
            "my-case.yaml": case.replace(
                "- number: 13\n    title: Pages", "- number: 31\n    title: Pages"
            )
        }
    )
    assert shown == "$ undo-author check my-case.yaml\n" + run("check", "my-case.yaml").out


def test_the_two_layouts_are_the_same_cards():
    nested, flat = (document(text) for text in blocks("docs/case-format.md", "yaml")[:2])
    assert nested.case is not None
    assert nested.draft == flat.draft


def test_the_format_page_names_every_key():
    page = (ROOT / "docs/case-format.md").read_text("utf-8")
    assert [key for key in ALL_KEYS if f"`{key}`" not in page and f"{key}: " not in page] == []


def test_the_example_configuration(folder, run):
    (config,) = blocks("docs/checking.md", "toml")
    folder({"undo-author.toml": config, "a.yaml": (ROOT / "cases/first-case.yaml").read_bytes()})
    assert run("check").err == ""


def test_the_python_example(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(blocks("docs/programs.md", "python")[0], {})
    assert "The Fog Bell (" in capsys.readouterr().out
