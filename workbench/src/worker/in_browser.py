"""What the worker adds to the package: a host, libraries that load when needed, and stopping."""

import gc
import importlib
import os
import struct
import sys
import time
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Any, TypeVar

import worker  # What python.ts offers.
from pyodide.ffi import can_run_sync, run_sync, to_js

from undo_author import host
from undo_author.analysis.steps import Stopped, stoppable

_In = TypeVar("_In")
_Out = TypeVar("_Out")
_SECONDS_BETWEEN_PAUSES = 0.04
_RECENT_PHOTOS = 6
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


class NotYet(BaseException):
    """This browser cannot suspend Python. The worker waits in its stead, and runs the job again."""


def _waited_for(need: Any) -> Any:
    if not need.isSettled:
        if not can_run_sync():
            raise NotYet
        run_sync(need.settled)
    if need.failure:
        raise OSError(need.failure)
    return need.value


class Libraries:
    """The last finder that an import asks. It fetches the part that has the library's name."""

    def find_spec(self, name: str, *_: object) -> Any:
        if not worker.hasPart(name):
            return None
        _waited_for(worker.install(name))
        importlib.invalidate_caches()
        return importlib.machinery.PathFinder.find_spec(name)


class BrowserHost(host.Host):
    def __init__(self) -> None:
        # A card is set anew at each pause in typing, with the same photos.
        self._recent: dict[str, tuple[bytes, str, int, int]] = {}

    def photo_size(self, data: bytes) -> tuple[int, int]:
        if data.startswith(b"\x89PNG\r\n\x1a\n") and data[12:16] == b"IHDR":
            width, height = struct.unpack_from(">II", data, 16)
            return width, height
        at = 2
        while True:  # From one segment of a JPEG to the next. Raises at the end of the file.
            at = data.index(b"\xff", at)
            if data[at + 1] in _JPEG_FRAMES:
                height, width = struct.unpack_from(">HH", data, at + 5)
                return width, height
            is_padding = data[at + 1] in (0, 0xFF)
            at += 1 if is_padding else 2 + struct.unpack_from(">H", data, at + 2)[0]

    def fit_photo(self, data: bytes, pixels: tuple[float, float]) -> tuple[bytes, str, int, int]:
        key = f"{sha256(data).hexdigest()} {pixels}"
        if key not in self._recent:
            photo = _waited_for(worker.fitPhoto(key, to_js(data), *pixels))
            self._recent = dict(list(self._recent.items())[1 - _RECENT_PHOTOS :])
            self._recent[key] = photo.bytes.to_bytes(), photo.format, photo.width, photo.height
        return self._recent[key]

    def is_light(self, png: bytes) -> bool:
        return bool(
            _waited_for(worker.fitPhoto(sha256(png).hexdigest(), to_js(png), 64, 64)).isLight
        )

    def try_drawing(self, svg: bytes, seconds: float, memory: int) -> None:
        """A worker can start no process."""

    def lay_out_graph(self, dot: str) -> str:
        return str(_waited_for(worker.layOutGraph(dot)))

    def map(self, work: Callable[[_In], _Out], items: Iterable[_In]) -> list[_Out]:
        return [work(item) for item in items]


def call(name: str, request: str) -> Any:
    """Runs a job. Returns its reply and its bytes, or the word for why there is none."""
    next_pause = time.monotonic() + _SECONDS_BETWEEN_PAUSES

    def is_unwanted() -> bool:
        nonlocal next_pause
        if time.monotonic() < next_pause:
            return False
        if can_run_sync():
            run_sync(worker.pause())  # Only now can the page's message arrive.
        next_pause = time.monotonic() + _SECONDS_BETWEEN_PAUSES
        return bool(worker.isStopped())

    def report(doing: str, total: int) -> None:
        worker.report(doing, total)
        if is_unwanted():
            raise Stopped

    try:
        from undo_author.workspace import bridge

        with stoppable(is_unwanted):
            return to_js(bridge.call(name, request, report), create_pyproxies=False)
    except Stopped:
        return "stopped"
    except NotYet:
        return "not yet"


os.environ["TZ"] = "UTC0"  # Or Typst would ask for the zone by `eval`, which the policy forbids.
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
gc.set_threshold(30_000)  # Most of what the core allocates lives until the job ends.
sys.meta_path.append(Libraries())
host.current = BrowserHost()
