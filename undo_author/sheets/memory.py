"""What an export remembers of its case, so that `import --into` can tell who changed what.

That is the case as a flat case file with no comments, packed by zlib, in Base64, in numbered parts.
"""

import base64
import re
import zlib
from collections.abc import Iterable

from undo_author.format.reader import read
from undo_author.format.records import Fields
from undo_author.format.writing.yaml_text import yaml_text
from undo_author.model import limits
from undo_author.model.case import Draft

SHEET = "undo-author memory"
FILE = "undo-author.memory"  # Not CSV, so that nothing takes it for a pile.

_PURPOSE = "The case as it was exported, for `undo-author import --into`. Leave this as it is."
_PART = re.compile(r"part ([0-9]{1,6}) of ([0-9]{1,6}): ([A-Za-z0-9+/=]+)")
_PART_LENGTH = 2000


def memory_lines(outline: Fields) -> list[str]:
    packed = base64.b64encode(zlib.compress(yaml_text(outline).encode())).decode()
    parts = [packed[at : at + _PART_LENGTH] for at in range(0, len(packed), _PART_LENGTH)]
    return [_PURPOSE, *(f"part {n} of {len(parts)}: {part}" for n, part in enumerate(parts, 1))]


def remembered(lines: Iterable[str]) -> Draft | None:
    """The parts may come in any order. None where one is missing or damaged."""
    parts = {int(part[1]): part[3] for line in lines for part in _PART.finditer(line)}
    unpacker = zlib.decompressobj()
    try:
        packed = base64.b64decode("".join(parts[number] for number in sorted(parts)))
        text = unpacker.decompress(packed, limits.BYTES)
    except (ValueError, zlib.error):
        return None
    return read(text).draft if unpacker.eof else None
