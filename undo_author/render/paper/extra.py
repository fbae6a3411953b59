"""The two large packages that only the `print` extra installs."""

from importlib import import_module
from types import ModuleType

from undo_author.support.errors import UndoAuthorError


class MissingExtra(UndoAuthorError):
    pass


def load(package: str, purpose: str) -> ModuleType:
    try:
        return import_module(package)
    except ImportError as error:
        # We are on no public index, so the message names the packages themselves.
        raise MissingExtra(
            f"{purpose} needs {package}, from the `print` extra; "
            'install it with: python -m pip install "pygraphviz>=2.0" "typst>=0.15"'
        ) from error
