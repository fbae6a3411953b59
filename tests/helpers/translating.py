"""A translator at work on a PO file, and gettext's tools as the judge of it."""

import gettext
import io
import shutil
import subprocess
from pathlib import Path

import pytest

from undo_author.format.lines import Lines
from undo_author.translation.charsets import decode
from undo_author.translation.po import po_text
from undo_author.translation.po_reader import read_po

PO = "case.de.po"
# The case beside which the examples in the manual's rules on translations stand.
ONE_CARD = "stories:\n  - {number: 1, death: true, text: The **cellar** burns.}\n"


def po_file(path=PO):
    decoded = decode(Path(path).read_bytes())
    return read_po(decoded, Lines(decoded.text))


def entries(path=PO):
    return {e.original.context: e for e in po_file(path).entries if not e.is_obsolete}


def marked_with_its_card(entry, form):
    """No two cards get the same translation, whatever their sources."""
    source = entry.original.plural if form else entry.original.text
    card = entry.original.context.partition("/")[0].rpartition(":")[2]
    return f"Ü{card}{form if entry.original.plural else ''} {source}"


def fill(path=PO, given=None, translate=marked_with_its_card):
    """`given` has the translations of some contexts. `translate` makes those still missing."""

    def filled(entry):
        if (text := (given or {}).get(entry.original.context)) is not None:
            return entry._replace(forms=(text,) if isinstance(text, str) else text)
        if not entry.is_blank:
            return entry
        return entry._replace(forms=tuple(translate(entry, n) for n in range(len(entry.forms))))

    file = po_file(path)
    Path(path).write_bytes(po_text(file._replace(entries=[*map(filled, file.entries)])).encode())


def change(path, old, new):
    text = Path(path).read_bytes().decode()
    assert old in text
    Path(path).write_bytes(text.replace(old, new, 1).encode())


def tool(name, *arguments):
    """Its output. It must have nothing to complain of."""
    if not shutil.which(name):
        pytest.skip("needs gettext")
    done = subprocess.run([name, *map(str, arguments)], capture_output=True, check=False)
    complaints = [line for line in done.stderr.splitlines() if b"escape sequence" not in line]
    assert (done.returncode, complaints) == (0, [])
    return done.stdout


def compiled(path=PO):
    """The file as `msgfmt -c` and Python's own gettext read it."""
    return gettext.GNUTranslations(io.BytesIO(tool("msgfmt", "-c", "-o", "-", path)))
