"""The packages that only the `print` extra installs."""

import sys
from importlib import import_module
from types import ModuleType

from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import typed_program

_FOR_PDFS = '"psutil>=6.0" "pypdf>=6.0" "typst>=0.15.2"'


class MissingExtra(UndoAuthorError):
    pass


def load(package: str, purpose: str) -> ModuleType:
    try:
        return import_module(package)
    except ImportError as error:
        # We are on no public index, so the command names the packages themselves. It also names
        # our own Python, since the one on PATH may be another.
        wanted = '"pygraphviz>=2.0"' if package == "pygraphviz" else _FOR_PDFS
        raise MissingExtra(
            f"{purpose} needs {package}, from undo-author[print]; install that with: "
            f"{typed_program(sys.executable)} -m pip install {wanted}"
        ) from error
