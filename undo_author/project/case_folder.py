"""The files that a case names. Cases come from other people, so only its own folder is read."""

import os
import unicodedata
from pathlib import Path

from undo_author.model import limits
from undo_author.model.look import Size
from undo_author.model.picture import OUTSIDE, Flaw, Inspection, Picture, Unusable, steps_of
from undo_author.support.files import reason
from undo_author.support.nearest import nearest
from undo_author.support.words import quoted

_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_MOST_FONTS = 40  # In one folder.
_MOST_REMEMBERED = 5000
_PUT_THERE = "Put the file there, or correct its path, which starts at the case's folder."


# An editor asks at every keystroke. The key changes with the file.
_inspected: dict[tuple[object, ...], Inspection] = {}


class CaseFolder:
    """Making one costs nothing: the disk is not touched until a file is asked for."""

    def __init__(self, case_path: str | os.PathLike[str]) -> None:
        self._case_path = case_path

    def inspect(self, name: str) -> Inspection:
        try:
            path, flaws = self._find(name)
            status = path.stat()
        except Unusable as fault:
            return Inspection((fault.flaw,))
        key = (path, flaws, status.st_mtime_ns, status.st_ctime_ns, status.st_size)
        if key not in _inspected:
            if len(_inspected) > _MOST_REMEMBERED:
                _inspected.clear()
            try:
                _inspected[key] = self.picture(name, (1, 1)).inspection
            except Unusable as fault:
                _inspected[key] = Inspection((fault.flaw,))
        return _inspected[key]

    def picture(self, name: str, pixels: Size) -> Picture:
        """Large enough to cover `pixels`, if the file is. Raises Unusable."""
        from undo_author.project import photos, svg_files

        path, flaws = self._find(name)
        data = _read(path)
        made = svg_files.cleaned(data) if svg_files.is_xml(data) else photos.fitted(data, pixels)
        return made._replace(
            inspection=made.inspection._replace(flaws=flaws + made.inspection.flaws)
        )

    def fonts(self, name: str) -> list[bytes]:
        """A font file, or those in a folder. Raises Unusable."""
        try:
            path, _ = self._find(name)
        except Unusable as fault:
            if fault.flaw.help != _PUT_THERE or name.lower().endswith(_FONT_SUFFIXES):
                raise
            help = "Copy the font's .ttf or .otf files into the case's folder, and name those."
            raise Unusable("is no file or folder of the case", help) from None
        if not path.is_dir():
            return [_read(path)]
        files = [file for file in _names_in(path) if file.lower().endswith(_FONT_SUFFIXES)]
        if len(files) > _MOST_FONTS:
            raise Unusable(f"holds more than {_MOST_FONTS} fonts", "Name the files that you use.")
        return [_read(self._find(f"{name}/{file}")[0]) for file in files]

    def _find(self, name: str) -> tuple[Path, tuple[Flaw, ...]]:
        """Names are compared with the folder's list, so that every system finds the same."""
        steps = steps_of(name)
        if isinstance(steps, Flaw):
            raise Unusable(*steps)
        path = top = Path(os.path.realpath(Path(self._case_path).parent))
        found: list[str] = []
        for step in steps:
            found.append(_entry(path, step, found))
            path = Path(os.path.realpath(path / found[-1]))
            if not path.is_relative_to(top):
                raise Unusable(f"is a link to what {OUTSIDE.what}", OUTSIDE.help)
        if not os.path.exists(path):
            raise Unusable("is a link to nothing", "Put the file itself there.")
        if (on_disk := _composed("/".join(found))) == _composed("/".join(steps)):
            return path, ()
        help = f"Write {quoted(on_disk, 200)}: on some computers the letter case matters."
        return path, (Flaw("is spelt in another letter case than on the disk", help),)


def _entry(folder: Path, typed: str, above: list[str]) -> str:
    names = _names_in(folder)
    for alike in (str, _composed, lambda name: _composed(name).casefold()):
        if same := [name for name in names if alike(name) == alike(typed)]:
            return same[0]
    stem = typed.rpartition(".")[0] or typed
    meant = next((n for n in names if n.startswith(f"{stem}.")), None) or nearest(typed, names)
    help = _PUT_THERE
    if meant:
        help = f"Did you mean {quoted('/'.join([*above, meant]), 200)}?"
    raise Unusable("is not there", help)


def _composed(name: str) -> str:
    """A Mac may store an accent apart from its letter."""
    return unicodedata.normalize("NFC", name)


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except NotADirectoryError:
        return []
    except OSError as error:
        raise Unusable(f"cannot be read: {reason(error)}", "Check its folder.") from None


def _read(path: Path) -> bytes:
    if not path.is_file():  # A pipe would block.
        raise Unusable("is not a file", "Name the file itself, as in art/lamp.png.")
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise Unusable(f"is larger than {limits.FILE_BYTES >> 20} MiB", "Save a smaller copy.")
        return path.read_bytes()
    except OSError as error:
        raise Unusable(f"cannot be read: {reason(error)}", "Check who may read it.") from None
