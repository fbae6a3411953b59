"""The one door between the workbench in the browser and the workspace: JSON in, JSON out.

A job is a function of plain values. Its first parameter may be a `Document`, which the request
names as "case". `make generated` writes TypeScript's types from the signatures.
"""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from undo_author.support.actions import worded_for
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import system_failure
from undo_author.workspace.answer import Blocked
from undo_author.workspace.bridge.opening import opened
from undo_author.workspace.bridge.outcome import Report, reporting_to
from undo_author.workspace.bridge.plain import as_plain
from undo_author.workspace.bridge.refusals import Refusal, refusal_of

# The jobs of each module of this package. A module is loaded when one of them is first called.
_JOBS_BY_MODULE = {
    "view": ["read"],
    "forms": ["forms"],
    "findings": ["check", "fix", "silence"],
    "changing": ["new", "change", "add", "add_fact", "remove", "restructure"],
    "figures": ["odds"],
    "advice": ["odds_details", "tune", "try_edits", "apply_edits"],
    "merging": ["merge", "merge_changes"],
    "source": ["source", "rewrite"],
    "pictures": ["preview", "put_file"],
    "tellings": ["tell"],
    "searching": ["find", "replace"],
    "graphs": ["graph"],
    "sharing": ["share"],
    "translations": [
        "translations",
        "check_translations",
        "translate",
        "translate_text",
        "take_translation",
    ],
    "side_by_side": ["translation"],
    "sheets": ["export", "from_sheets"],
    "playtests": ["keep_logs", "playtests", "playtest_figures"],
    "printing": ["print_choices", "load_press", "deck", "reprint", "report", "manuscript"],
    "looks": ["faces"],
    "versions": ["compare"],
}
JOBS = {job: module for module, jobs in _JOBS_BY_MODULE.items() for job in jobs}


def job_named(name: str) -> Callable[..., Any]:
    job: Callable[..., Any] = getattr(import_module(f"{__name__}.{JOBS[name]}"), name)
    return job


def call(name: str, request: str, report: Report | None = None) -> tuple[str, list[bytes]]:
    """Run a job, and return its reply with the bytes that this refers to as `{"$bytes": n}`.

    The reply is `{"answer": …}` or `{"refusal": …}`. `report` hears of each step of a long job.
    """
    given, document = json.loads(request), None
    attached: list[bytes] = []
    with worded_for("workbench"), reporting_to(report):
        try:
            job, path = job_named(name), given.pop("case", None)
            if "document" in job.__annotations__:
                document = given["document"] = opened(path)
            reply = {"answer": as_plain(job(**given), attached)}
        except (UndoAuthorError, Blocked) as error:
            reply = {"refusal": as_plain(refusal_of(error, document), attached)}
        except OSError as error:
            reply = {"refusal": as_plain(Refusal(system_failure(error)), attached)}
    return json.dumps(reply), attached
