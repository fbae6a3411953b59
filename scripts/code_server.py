"""A designer's session in VS Code. The screenshots go to build/screenshots/; look at them."""

import json
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import expect

from scripts.vscode_driver import ROOT, VsCode, running_vscode

CASE = re.sub(r"(?m)^ *#.*\n| +# .*", "", (ROOT / "cases/first-case.yaml").read_text())
LINES, LENS, NOTICE = ".view-lines", ".codelens-decoration", ".notification-list-item-message"


def choosing_the_program(code: VsCode) -> None:
    """It must not be on the PATH of a login shell."""
    code.see(".explorer-item", "fog bell.yaml").dblclick()
    code.see(NOTICE, "was not found")
    code.page.get_by_role("button", name="Choose the Program").click()
    code.name_file("Choose undo-author", Path(sys.executable).with_name("undo-author"))


def a_finding_a_fix_and_a_rename(code: VsCode, folder: Path) -> None:
    code.see(".statusbar-item", "Undo case")
    code.see(LENS, "Players who guess")
    code.shot("figures")
    code.select("needs: bell-muffled")
    code.type("needs: bell-mufled")
    code.press("Escape")
    expect(code.page.locator(".squiggly-error")).to_have_count(1)
    code.see(LENS, "Whether the case is fair is open")
    code.press("ArrowLeft", "Control+k", "Control+i")
    code.see(".monaco-hover", "Did you mean")
    code.shot("finding")
    code.see(".monaco-hover a", "unknown-fact").click()
    expect(code.panel.locator("h1")).to_have_text("unknown-fact")
    code.shot("manual")
    code.see(".tab", "unknown-fact.md").click(button="middle")
    code.act("(a guess)")
    expect(code.page.locator(".squiggly-error")).to_have_count(0)
    code.press("F2")
    code.page.locator(".rename-box input").fill("sock-on-bell")
    code.press("Enter")
    code.see(LINES, "needs: sock-on-bell")
    code.press("Control+s")
    wanted = CASE.replace("bell-muffled", "sock-on-bell")
    _await(lambda: (folder / "fog bell.yaml").read_text() == wanted)


def the_preview(code: VsCode) -> None:
    code.command("Undo: Show the Card Beside the Text")
    expect(code.panel.get_by_alt_text("Story 1, front")).to_be_visible()
    code.command("Notifications: Clear All Notifications")
    code.press("Control+b")
    for _ in range(4):
        code.command("Increase Editor Width")
    code.press("Control+Home")
    expect(code.panel.locator("p")).to_contain_text("Put the cursor in")
    code.select("needs: sock-on-bell")
    code.press("ArrowRight", "ArrowLeft", "Control+k", "Control+i")
    code.see(".monaco-hover", "Revealed by")
    expect(code.panel.get_by_alt_text("Story 1, front")).to_be_visible()
    code.shot("editor")  # The picture in the docs.
    code.press("Escape")
    code.select("work that knot loose.")
    code.press("End")
    code.keys.insert_text(" The wind tries all winter." * 40)
    expect(code.panel.get_by_role("alert")).to_contain_text("Fate 1C is")
    code.shot("too long")
    code.command("File: Revert File")
    expect(code.panel.get_by_role("alert")).to_have_count(0)


def the_report_the_deck_and_the_game(code: VsCode, folder: Path) -> None:
    for title, name in (
        ("Write the Report", "fog bell-report.html"),
        ("Print the Deck", "fog bell-deck.pdf"),
        ("Share the Game", "fog bell-game.html"),
    ):
        code.command(f"Undo: {title}")
        code.name_file("Save the", folder / name)
        code.see(NOTICE, "Wrote")
        code.shot(title)
        assert (folder / name).stat().st_size > 10_000
        code.command("Notifications: Clear All Notifications")


def a_new_story(code: VsCode, folder: Path) -> None:
    code.command("Undo: New Case")
    code.answer("The Last Ferry")
    code.answer("English", "English")
    code.name_file("Save the case", folder / "ferry.yaml")
    code.see(".tab.active", "ferry.yaml")
    code.see(LENS, "Range")
    code.shot("new case")
    code.open("fog bell.yaml")
    code.select("number: 4")
    code.act("Insert a story before story 4")
    code.see(NOTICE, "Inserted story 4")
    code.see(LINES, "TODO date and time")
    code.command("Notifications: Clear All Notifications")
    code.press("Control+Home")
    for text in (
        "1 October 1926",
        "The smithy",
        "The smith has a spare **cowbell** and no buyer. Odile rests her bag on his anvil.",
        "Cowbell",
        "She turns her head to it before he has even picked it up.",
        "Let him hang it on his own door.",
        "The smithy is easy to find from then on.",
        "Have him send it up to the hut as a present.",
        "Berta hangs it in the goat shed, out of the wind.",
        "Let him melt it down.",
        "It makes four good hinges.",
    ):
        code.select("TODO")
        code.press("Shift+End", "Shift+End")  # The first may stop where the line wraps.
        code.type(text)
        code.see(LINES, text[:12])
    code.select("where: The smithy")
    code.press("End", "Enter")
    code.type("nee")
    code.see(".suggest-widget", "needs")
    code.shot("key")
    code.press("Enter")
    code.type("wal")
    code.see(".suggest-widget", "Odile finds the hut")
    code.shot("fact")
    code.press("Enter")
    code.see(LINES, "needs: walks-by-ear")
    expect(code.panel.get_by_alt_text("Story 4, front")).to_be_visible()
    code.page.wait_for_timeout(2000)
    code.shot("new story")
    code.press("Control+Shift+o")
    code.see(".quick-input-list", "1 October 1926")
    code.shot("outline")
    code.press("Escape", "Control+s")
    written = "    where: The smithy\n    needs: walks-by-ear\n    text: "
    _await(lambda: written in (folder / "fog bell.yaml").read_text())
    assert "TODO" not in (folder / "fog bell.yaml").read_text()


def two_cases_and_an_error(code: VsCode, folder: Path) -> None:
    text = CASE.replace("needs: bell-muffled", "needs:bell-muffled").replace("Berta", "Jörg")
    (folder / "broken.yaml").write_text(text)
    code.command("View: Close All Editors")
    code.open("fog bell.yaml")
    code.command("View: Split Editor")
    code.open("broken.yaml")
    code.see(LINES, "Jörg")
    expect(code.page.locator(".unicode-highlight")).to_have_count(0)
    code.command("Undo: Show the Card Beside the Text")
    expect(code.panel.locator("p")).to_contain_text("Put the cursor in")
    code.see(".tab", "Card").click()
    code.page.wait_for_timeout(2000)  # The panel takes the focus a little later.
    code.command("Undo: Print the Deck")
    expect(code.page.locator(".quick-input-box input")).to_have_value(re.compile("broken-deck"))
    code.name_file("Save the", folder / "broken-deck.pdf")
    line = text[: text.index("needs:bell")].count("\n") + 1
    code.see(NOTICE, f"lacks its space (broken.yaml, line {line})")
    code.shot("error")
    code.page.get_by_role("button", name="Go to Line").click()
    code.see(".statusbar-item", f"Ln {line},")
    code.command("View: Close All Editors")
    code.open("fog bell.yaml")  # A missing program is only mentioned while a case is open.


def other_yaml(code: VsCode) -> None:
    code.open("other.yaml")
    code.page.wait_for_timeout(2000)
    code.see(".statusbar-item", "YAML")
    expect(code.page.locator(f".squiggly-error, {LENS}")).to_have_count(0)


def trust_and_a_program_that_is_no_use(code: VsCode, folder: Path) -> None:
    assert not (folder / "ran").exists(), "the folder's own program ran without trust"
    code.command("Workspaces: Manage Workspace Trust")
    code.page.get_by_role("button", name="Trust", exact=True).click()
    code.see(NOTICE, "does not start")
    assert (folder / "ran").exists()
    code.shot("no program")
    code.page.get_by_role("button", name="How to Install").click()
    expect(code.panel.locator("h1")).to_have_text("Installing undo-author")
    code.shot("installing")


def _await(is_done: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 30
    while not is_done():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def _fill(folder: Path) -> None:
    """With a program of the folder's own, in both places where one may be."""
    own = folder / ".venv/bin/undo-author"
    own.parent.mkdir(parents=True)
    own.write_text(f'#!/bin/sh\ntouch "{folder}/ran"\nexit 1\n')
    own.chmod(0o755)
    (folder / ".vscode").mkdir()
    (folder / ".vscode/settings.json").write_text(json.dumps({"undoAuthor.path": str(own)}))
    (folder / "other.yaml").write_text("name: [\n")
    shutil.copytree(ROOT / "cases/fog-bell", folder / "fog-bell")
    (folder / "fog bell.yaml").write_text(CASE)


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "my cases")
        _fill(folder)
        with running_vscode(Path(scratch, "home"), folder) as code:
            choosing_the_program(code)
            a_finding_a_fix_and_a_rename(code, folder)
            the_preview(code)
            the_report_the_deck_and_the_game(code, folder)
            a_new_story(code, folder)
            two_cases_and_an_error(code, folder)
            other_yaml(code)
            trust_and_a_program_that_is_no_use(code, folder)
    print("All was as it should be. Look at build/screenshots/.")


if __name__ == "__main__":
    main()
