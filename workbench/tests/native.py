"""Does jobs of the bridge in this Python, to hold the page's answers against.

It reads one job and request a line, and prints each reply. With --apply it also writes the files.
"""

import json
import sys
from base64 import b64encode
from pathlib import Path

from undo_author.workspace import bridge

for line in sys.stdin:
    job, request = json.loads(line)
    text, attached = bridge.call(job, json.dumps(request))
    answer = json.loads(text).get("answer")
    if "--apply" in sys.argv and answer:
        for file in answer["files"]:
            Path(file["path"]).write_bytes(attached[file["content"]["$bytes"]])
    print(json.dumps({"json": text, "bytes": [b64encode(each).decode() for each in attached]}))
