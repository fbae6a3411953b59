import time
from contextlib import suppress

from undo_author.project.batch import check_files
from undo_author.project.discovery import Discovery
from undo_author.project.watching import watch


def checks_while_watching(monkeypatch, act):
    """How often the current folder is checked in ten glances, with `act` after the first."""
    checks, pauses = [], iter([act, *[lambda: None] * 9])

    def discover():
        return Discovery().search(["."])

    def check():
        checks.append(list(check_files(discover().files)))
        return checks[-1]

    with monkeypatch.context() as patch, suppress(StopIteration):
        patch.setattr(time, "sleep", lambda _: next(pauses)())
        watch(discover, check)
    return len(checks)
