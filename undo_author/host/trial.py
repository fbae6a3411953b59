"""Draws an SVG in a process of its own, which is ended if it takes too much time or memory."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

_PIXELS = 1400  # Along the longer side, which is that of a large card at 300 dpi.
_PATIENCE = 20  # On a busy machine the clock may run this many times the allowed time.
_PAUSE = 0.02  # Seconds between two looks at the process.
_CANNOT_START = 3
_PROGRAM = f"""
import os, sys
os.environ["RAYON_NUM_THREADS"] = "1"
try:
    import typst
except ImportError:
    sys.exit({_CANNOT_START})
drawing = typst.Compiler(sys.argv[1], ignore_system_fonts=True)
drawing.compile(format="pdf")
drawing.compile(format="png", ppi=72)
"""
_PAGE = (
    f"#set page(width: {_PIXELS}pt, height: {_PIXELS}pt, margin: 0pt)\n"
    '#image("picture.svg", width: 100%, height: 100%, fit: "contain")\n'
)


def obstacle(svg: bytes, seconds: float, memory: int) -> str | None:
    """As `Host.try_drawing` says."""
    if not (sys.executable and find_spec("typst") and find_spec("psutil")):
        return None
    import psutil

    with tempfile.TemporaryDirectory(prefix="undo-author-", ignore_cleanup_errors=True) as folder:
        Path(folder, "picture.svg").write_bytes(svg)
        Path(folder, "page.typ").write_text(_PAGE, "utf-8")
        command = [sys.executable, "-P", "-c", _PROGRAM, str(Path(folder, "page.typ"))]
        quiet = subprocess.DEVNULL
        process = psutil.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
        try:
            return _watched(process, seconds, memory)
        finally:
            for member in _family(process):
                with suppress(psutil.Error):
                    member.kill()
            process.wait()


def _watched(process: Any, seconds: float, memory: int) -> str | None:
    import psutil

    deadline = time.monotonic() + seconds * _PATIENCE
    while (status := process.poll()) is None:
        with suppress(psutil.Error):
            family = _family(process)
            if sum(member.memory_info().rss for member in family) > memory:
                return "memory"
            if sum(sum(member.cpu_times()[:2]) for member in family) > seconds:
                return "time"
        if time.monotonic() > deadline:
            return "time"
        time.sleep(_PAUSE)
    return None if status == _CANNOT_START else "failure" if status else ""


def _family(process: Any) -> list[Any]:
    """On Windows, the Python of a virtual environment only starts the real one."""
    import psutil

    with suppress(psutil.Error):
        return [*(process.children() if sys.platform == "win32" else ()), process]
    return []
