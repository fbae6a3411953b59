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
_FONT_STARTS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_MOST_FONTS = 40  # In one folder.
_MOST_REMEMBERED = 5000
_PUT_THERE = "Put the file there, or correct its path, which starts at the case's folder."


# An editor asks at every keystroke. The key changes with the file.
_inspected: dict[tuple[object, ...], Inspection] = {}


class CaseFolder:
    """The pictures and fonts beside a case. The disk is not touched until one is asked for."""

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
        from undo_author.assets import photos, svg_files

        path, flaws = self._find(name)
        data = _read(path)
        made = svg_files.cleaned(data) if svg_files.is_xml(data) else photos.fitted(data, pixels)
        return made._replace(
            inspection=made.inspection._replace(flaws=flaws + made.inspection.flaws)
        )

    def fonts(self, name: str) -> list[bytes]:
        """A font file, or those in a folder. Raises Unusable."""
        return [_read(path) for path in self._font_files(name)[0]]

    def inspect_font(self, name: str) -> Inspection:
        try:
            return Inspection(self._font_files(name)[1])
        except Unusable as fault:
            return Inspection((fault.flaw,))

    def _font_files(self, name: str) -> tuple[list[Path], tuple[Flaw, ...]]:
        try:
            path, flaws = self._find(name)
        except Unusable as fault:
            if fault.flaw.help != _PUT_THERE or name.lower().endswith(_FONT_SUFFIXES):
                raise
            help = "Copy the font's .ttf or .otf files into the case's folder, and name those."
            raise Unusable("is no file or folder of the case", help) from None
        paths = [path]
        if path.is_dir():
            # A Mac leaves a hidden twin of each file on other systems' disks.
            files = [
                n for n in _names_in(path) if n.lower().endswith(_FONT_SUFFIXES) and n[0] != "."
            ]
            if len(files) > _MOST_FONTS:
                what = f"holds more than {_MOST_FONTS} fonts"
                raise Unusable(what, "Name the files that you use.")
            paths = [self._find(f"{name}/{file}")[0] for file in files]
        if not paths:
            raise Unusable("holds no font", "Put .ttf, .otf or .ttc files right into that folder.")
        for each in paths:
            if _read(each, 4) not in _FONT_STARTS:
                what = f"holds {quoted(each.name)}, which is" if path.is_dir() else "is"
                raise Unusable(f"{what} no font that can be used", "Use a .ttf, .otf or .ttc file.")
        return paths, flaws

    def _find(self, name: str) -> tuple[Path, tuple[Flaw, ...]]:
        """Names are compared with the folder's list, so that every system finds the same."""
        steps = steps_of(name)
        if isinstance(steps, Flaw):
            raise Unusable(*steps)
        path = top = Path(os.path.realpath(Path(self._case_path).parent))
        found: list[str] = []
        for step in steps:
            found.append(_entry(path, step, found, steps[len(found) + 1 :]))
            path = Path(os.path.realpath(path / found[-1]))
            if not path.is_relative_to(top):
                raise Unusable(f"is a link to what {OUTSIDE.what}", OUTSIDE.help)
        if not os.path.exists(path):
            raise Unusable("is a link to nothing", "Put the file itself there.")
        if (on_disk := _composed("/".join(found))) == _composed("/".join(steps)):
            return path, ()
        help = f"Write {quoted(on_disk, 200)}: on some computers the letter case matters."
        return path, (Flaw("is spelt in another letter case than on the disk", help, on_disk),)


def _entry(folder: Path, typed: str, above: list[str], below: list[str]) -> str:
    names = _names_in(folder)
    for alike in (str, _composed, lambda name: _composed(name).casefold()):
        if same := [name for name in names if alike(name) == alike(typed)]:
            return same[0]
    stem = typed.rpartition(".")[0] or typed
    meant = next((n for n in names if n.startswith(f"{stem}.")), None) or nearest(typed, names)
    if not meant:
        raise Unusable("is not there", _PUT_THERE)
    path = "/".join([*above, meant, *below])
    raise Unusable("is not there", f"Did you mean {quoted(path, 200)}?", path)


def _composed(name: str) -> str:
    """The name with each accent joined to its letter, since a Mac may store the two apart."""
    return unicodedata.normalize("NFC", name)


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except NotADirectoryError:
        return []
    except OSError as error:
        raise Unusable(f"cannot be read: {reason(error)}", "Check its folder.") from None


def _read(path: Path, most: int = -1) -> bytes:
    if not path.is_file():  # A pipe would block.
        raise Unusable("is not a file", "Name the file itself, as in art/lamp.png.")
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise Unusable(f"is larger than {limits.FILE_BYTES >> 20} MiB", "Save a smaller copy.")
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise Unusable(f"cannot be read: {reason(error)}", "Check who may read it.") from None
