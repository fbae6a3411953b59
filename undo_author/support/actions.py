"""Wording below a front end names an action, and the front end says how to take it there."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

_front_end = ContextVar("front_end", default="command line")


def how(action: str, **values: object) -> str:
    """The words for one of the actions in actions.toml, with their gaps filled."""
    wordings = _wordings()[action]
    return wordings.get(_front_end.get(), wordings["command line"]).format_map(values)


@contextmanager
def worded_for(front_end: str) -> Iterator[None]:
    token = _front_end.set(front_end)
    try:
        yield
    finally:
        _front_end.reset(token)


@cache
def _wordings() -> Mapping[str, Mapping[str, str]]:
    import tomllib

    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
