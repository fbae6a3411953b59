"""VS Code in a browser: code-server on loopback with our extension, and a keyboard for it."""

import json
import os
import re
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import FrameLocator, Locator, Page, expect, sync_playwright

ROOT = Path(__file__).parent.parent
SHOTS = ROOT / "build" / "screenshots"
_SETTINGS = {
    "security.workspace.trust.startupPrompt": "never",
    "security.workspace.trust.banner": "never",
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "editor.fontSize": 12,
    "files.autoSave": "off",
}


class VsCode:
    def __init__(self, page: Page) -> None:
        self.page, self.keys = page, page.keyboard

    def see(self, selector: str, text: str) -> Locator:
        # The editor draws a space as a no-break space.
        words = re.compile(r"\s".join(map(re.escape, text.split(" "))))
        found = self.page.locator(selector, has_text=words).locator("visible=true").first
        expect(found).to_be_visible()
        return found

    def press(self, *keys: str) -> None:
        for key in keys:
            self.keys.press(key, delay=30)

    def type(self, text: str) -> None:
        self.keys.type(text, delay=15)

    def answer(self, text: str, row: str = "", enter: bool = True) -> None:
        """Fill the box at the top of the window, and take the row that has `row` in it."""
        self.page.locator(".quick-input-box input").fill(text)
        if row:
            self.see(".quick-input-list .monaco-list-row.focused", row)
        self.page.wait_for_timeout(700)
        if enter:
            self.press("Enter")
            self.page.wait_for_timeout(1000)  # Until the box is gone, or holds the next question.

    def name_file(self, title: str, path: Path) -> None:
        dialog = self.see(".quick-input-title", title)
        for _ in range(5):  # It drops what comes while it lists a folder.
            self.answer(f"{path.parent}/", enter=False)
            self.answer(str(path))
            with suppress(AssertionError):
                expect(dialog).to_be_hidden(timeout=8000)
                return
        raise AssertionError(f"the dialog does not take {path}")

    def command(self, title: str) -> None:
        self.press("F1")
        expect(self.page.locator(".quick-input-box input")).to_have_value(">")
        self.answer(f">{title}", title)

    def open(self, name: str) -> None:
        self.press("Control+p")
        self.answer(name, name)
        self.see(".tab.active", name)

    def select(self, text: str) -> None:
        """The next place with this text."""
        self.press("Control+f")
        for typed in ("", text):  # The same text as before would not be looked for again.
            self.page.locator(".find-widget textarea").first.fill(typed)
            self.page.wait_for_timeout(400)
        self.press("Escape")

    def act(self, title: str) -> None:
        """Choose from the light bulb's menu."""
        self.press("Control+.")
        row = self.see(".action-widget .monaco-list-row", title)
        self.shot(f"action {title}")
        box = row.bounding_box()
        assert box
        self.page.mouse.move(box["x"] + 40, box["y"] + 10, steps=3)
        self.page.mouse.click(box["x"] + 40, box["y"] + 10)

    @property
    def panel(self) -> FrameLocator:
        return self.page.frame_locator("iframe.webview >> visible=true").frame_locator(
            "#active-frame"
        )

    def shot(self, name: str) -> None:
        self.page.wait_for_timeout(400)
        self.page.screenshot(path=SHOTS / f"{'-'.join(re.findall(r'[a-z]+', name.lower()))}.png")


@contextmanager
def running_vscode(home: Path, folder: Path) -> Iterator[VsCode]:
    """`home` takes all that code-server stores. The folder is opened without trust."""
    (home / "data/User").mkdir(parents=True)
    (home / "data/User/settings.json").write_text(json.dumps(_SETTINGS))
    shutil.rmtree(SHOTS, ignore_errors=True)
    SHOTS.mkdir(parents=True)
    environment = os.environ | {"EXTENSIONS_GALLERY": "{}", "HOME": str(home)}
    program = ["code-server", f"--user-data-dir={home}/data", f"--extensions-dir={home}/extensions"]
    install = [*program, "--install-extension", str(ROOT / "undo-author.vsix")]
    subprocess.run(install, env=environment, check=True)
    options = "--bind-addr 127.0.0.1:0 --auth none --disable-telemetry --disable-update-check"
    with subprocess.Popen(
        [*program, *options.split(), "--disable-proxy"],
        env=environment,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as server:
        try:
            said = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout or ())
            with _page(f"{next(filter(None, said))[0]}/?folder={quote(str(folder))}") as page:
                yield VsCode(page)
        finally:
            os.killpg(server.pid, signal.SIGTERM)
            shutil.copytree(home / "data/logs", SHOTS / "logs", dirs_exist_ok=True)


@contextmanager
def _page(address: str) -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )
        page = browser.new_page(viewport={"width": 1400, "height": 820})
        expect.set_options(timeout=25_000)
        page.goto(address)
        try:
            yield page
        except Exception:
            page.screenshot(path=SHOTS / "failure.png")
            raise
