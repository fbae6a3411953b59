"""Calls the bridge as the workbench does, in the current folder."""

import json
from pathlib import Path

from undo_author.workspace import bridge

CASE = "case.yaml"


class Refused(Exception):
    def __init__(self, refusal):
        super().__init__(refusal["message"])
        self.field, self.causes = refusal["field"], refusal["causes"]


def ask(job, **request):
    text, attached = bridge.call(job, json.dumps({"case": CASE, **request}))
    reply = json.loads(text, object_hook=lambda o: attached[o["$bytes"]] if "$bytes" in o else o)
    if "refusal" in reply:
        raise Refused(reply["refusal"])
    return reply["answer"]


def apply(job, **request):
    """Also writes the files of the answer."""
    answer = ask(job, **request)
    for file in answer["files"]:
        Path(file["path"]).parent.mkdir(exist_ok=True)
        Path(file["path"]).write_bytes(file["content"])
    return answer


def set_value(path, value):
    return apply("change", changes=[{"action": "set", "path": path, "value": value}])


def saved():
    return Path(CASE).read_text("utf-8")
