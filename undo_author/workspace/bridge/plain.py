"""An answer as JSON holds it."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from undo_author.views import blocks

# The way to a value of the case, as in a Draft. The page knows it as a list.
Path = list[str | int]


def as_plain(value: Any, attached: list[bytes]) -> Any:
    """A named tuple becomes an object, and a block also says its `kind`. Bytes go to `attached`."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, bytes):
        attached.append(value)
        return {"$bytes": len(attached) - 1}
    if isinstance(value, Fraction | Decimal):
        return float(value)
    if hasattr(value, "_asdict"):
        kind = {"kind": blocks.kind_of(value)} if isinstance(value, blocks.TextBlock) else {}
        value = kind | value._asdict()
    if isinstance(value, Mapping):
        return {str(name): as_plain(item, attached) for name, item in value.items()}
    return [as_plain(item, attached) for item in value]
