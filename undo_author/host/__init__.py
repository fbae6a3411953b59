"""The work that needs Pillow, Graphviz, threads or processes. A browser replaces `current`."""

from collections.abc import Callable, Iterable
from typing import TypeVar

_In = TypeVar("_In")
_Out = TypeVar("_Out")
_THREADS = 2  # Each may hold a large photo.


class Host:
    def photo_size(self, data: bytes) -> tuple[int, int]:
        """Reads the width and height in a PNG's or JPEG's header. Raises if that is damaged."""
        from undo_author.host import pillow_photos

        return pillow_photos.opened(data).size

    def fit_photo(self, data: bytes, pixels: tuple[float, float]) -> tuple[bytes, str, int, int]:
        """Writes a photo anew: upright, in sRGB, without metadata, scaled down to cover `pixels`.
        Returns its bytes, their format, and the original's upright size. Raises if damaged."""
        from undo_author.host import pillow_photos

        return pillow_photos.fitted(data, pixels)

    def is_light(self, png: bytes) -> bool:
        """Whether a PNG has a clear ground, and what is drawn on that is mostly very light."""
        from undo_author.host import pillow_photos

        return pillow_photos.is_light(png)

    def try_drawing(self, svg: bytes, seconds: float, memory: int) -> str | None:
        """Draws an SVG within these limits. Returns what stopped it, `time`, `memory` or
        `failure`, or else the empty text. Returns None where it cannot be tried."""
        from undo_author.host import trial

        return trial.obstacle(svg, seconds, memory)

    def lay_out_graph(self, dot: str) -> str | bytes:
        """Runs Graphviz's `dot`, and returns its `json0` output."""
        from undo_author.host import graphviz

        return graphviz.laid_out(dot)

    def map(self, work: Callable[[_In], _Out], items: Iterable[_In]) -> list[_Out]:
        """Does the work for each item, several at a time, and returns the results in order."""
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(_THREADS) as pool:
            return list(pool.map(work, items))


current = Host()
