"""Players at the page that `share` writes. They know it only by the words on its buttons."""

import re

from tests.helpers.samples import ROOT
from undo_author.words.catalogue import Words

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}
PHONE |= {"reduced_motion": "reduce"}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


class Players:
    def __init__(self, context, path, language="en"):
        self.page, self.words, self.complaints = context.new_page(), Words(language), []
        page, complain = self.page, self.complaints.append
        page.set_default_timeout(20_000)
        page.on("console", lambda message: complain(message.text))
        page.on("pageerror", complain)
        page.on("dialog", lambda dialog: (complain(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url == path.as_uri() or complain(request.url))
        page.goto(path.as_uri())

    def look(self, screen):
        """Called on each kind of screen that a game passes."""

    def settle(self):
        self.page.evaluate("document.getAnimations().forEach((motion) => motion.finish())")

    def hit(self, target):
        self.settle()
        target.click()

    def button(self, key, **values):
        within = self.page.locator("dialog") if self.is_asked else self.page
        return within.get_by_role("button", name=self.words(key, **values), exact=True)

    def press(self, key, **values):
        self.hit(self.button(key, **values))

    def write(self, key, text):
        self.page.get_by_label(self.words(key)).fill(text)

    @property
    def is_asked(self):
        return self.page.locator("dialog[open]").count() > 0

    @property
    def text(self):
        return " ".join(self.page.inner_text("body").split())

    @property
    def code(self):
        return self.page.input_value("textarea.code")

    def story(self, number):
        name = re.compile(rf"^{self.words('card.story', id=number)}\b")
        return self.page.locator(".row").get_by_role("button", name=name)

    def option(self, label):
        return self.page.locator("button.option", has=self.page.get_by_text(label, exact=True))

    def begin(self, names=""):
        self.write("player.names", names)
        self.look("cover")
        self.hit(self.page.locator(".anew button"))
        self.look("instructions")
        self.press("player.to_death")
        self.look("death")

    def to_row(self):
        if not self.page.locator(".row").count():
            self.hit(self.page.locator("main > .actions button").last)

    def visit(self, number):
        self.to_row()
        self.look("row")
        self.hit(self.story(number))
        self.look("ask-visit")
        self.press("player.do_visit")
        self.look("story")

    def leaf_to(self, number):
        name = self.words("card.story", id=number)
        self.hit(self.page.locator("nav").get_by_role("button", name=name, exact=True))

    def read_clue(self, number):
        self.leaf_to(number)
        self.hit(self.page.locator("button.lying"))
        self.look("ask-clue")
        self.press("player.do_clue")
        self.look("clue")

    def choose(self, number, label, sure=None, why=None):
        if not self.option(label).count():
            self.leaf_to(number)
        self.hit(self.option(label))
        if sure:
            self.press(f"table.sure_{sure}")
        if why:
            self.write("player.why", why)
        self.look("ask-choice")
        self.press("player.do_choice", id=f"{number}{label}")
        self.look("fate")

    def finish(self, theory=None):
        self.press("player.to_ending")
        if self.is_asked:
            self.press("player.do_without")
        if theory:
            self.write("player.theory", theory)
        self.look("theory")
        self.press("player.do_ending")
        self.look("ending")

    def download(self, folder):
        with self.page.expect_download() as started:
            self.press("player.save")
        path = folder / started.value.suggested_filename
        started.value.save_as(path)
        return path
