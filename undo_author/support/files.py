"""Reading a file within a limit, and writing one whole or not at all."""

import errno
import os
import re
import shlex
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import capitalised

STANDARD_STREAM = "-"  # The name of standard input or output, in place of a path.
_LOCK_TRIES = 300


def write_whole(path: Path, data: bytes) -> None:
    """Replace `path` in one step, keeping its mode, and a symbolic link that leads to it."""
    with writing(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A device or a pipe, such as /dev/stdout, cannot be replaced.
        else:
            with _staged(path, data) as (temporary, target):
                temporary.replace(target)


def write_folder(folder: Path, files: Iterable[tuple[Path, bytes]]) -> None:
    """Write all these files in `folder`, or leave it as it was."""
    with ExitStack() as tidy, ExitStack() as undo:
        if not folder.is_dir():
            try:
                folder.mkdir()
            except OSError as error:
                message = f"cannot make the folder {folder}: {reason(error)}"
                raise UndoAuthorError(message) from error
            undo.callback(folder.rmdir)
        staged = {}
        for path, data in files:
            with writing(path):
                if path.exists() and not path.is_file():
                    raise OSError("it is not a plain file")
                staged[path] = undo.enter_context(_staged(path, data))
        for path, (temporary, target) in staged.items():
            with writing(path):
                # The file itself never moves aside, so no interruption can leave its name empty.
                old = temporary.with_suffix(".old") if target.exists() else None
                if old:
                    tidy.callback(_remove, old)
                    _keep_copy(target, old)
                undo.callback(_take_back, temporary, target, old)
                temporary.replace(target)
        undo.pop_all()


def _keep_copy(file: Path, copy: Path) -> None:
    try:
        os.link(file, copy)
    except OSError:  # Some drives have no links.
        copy.write_bytes(file.read_bytes())


def _take_back(temporary: Path, target: Path, old: Path | None) -> None:
    if temporary.exists():
        return
    if old:
        old.replace(target)
    else:
        target.unlink()


def _remove(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's failure into one that names the file."""
    try:
        yield
    except OSError as error:
        cause = _cause(path, error) if path.parent.is_dir() else f"there is no folder {path.parent}"
        raise UndoAuthorError(f"cannot write {path}: {cause}") from error


def write_edited(path: Path, old: bytes | None, new: bytes) -> None:
    """As `write_whole`, unless an editor has saved the file since it was read as `old`."""
    if new == old:
        return
    if old is not None and read_at_most(path, len(old) + 1) != old:
        raise UndoAuthorError(f"{path} changed in the meantime; run the command again")
    write_whole(path, new)


@contextmanager
def _staged(path: Path, data: bytes) -> Iterator[tuple[Path, Path]]:
    """A finished temporary file, and the file beside it whose place it is to take."""
    target = Path(os.path.realpath(path))
    old = target.stat() if target.exists() else None
    if old and not os.access(target, os.W_OK):
        raise OSError("the file is read-only")
    temporary = target.with_name(f".undo-author-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if old:
                temporary.chmod(stat.S_IMODE(old.st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        del data  # A folder may have thousands staged at once.
        yield temporary, target
    finally:
        temporary.unlink(missing_ok=True)


def _cause(path: Path, error: OSError) -> str:
    # Windows denies access to a file that Excel or a PDF viewer has open, and says no more.
    if error.errno in (errno.EACCES, errno.EBUSY, errno.ETXTBSY) and os.path.isfile(path):
        return f"{reason(error)}; if it is open in another program, close it there and try again"
    return reason(error)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other runs of this program away from `path`, for the moment that a write takes."""
    if path.exists() and not path.is_file():
        yield
        return
    target = Path(os.path.realpath(path))
    lock = target.with_name(f".{target.name[:100]}.lock")
    for _ in range(_LOCK_TRIES):  # A lock that outlasts them was left by a run that died.
        try:
            lock.touch(exist_ok=False)
            break
        except FileExistsError:
            time.sleep(0.01)
        except OSError:
            break  # The write will fail too, and name the cause.
    try:
        yield
    finally:
        with suppress(OSError):
            lock.unlink()


def reason(error: OSError) -> str:
    """The system's words for a failure, fit to follow a colon."""
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def as_text(name: str) -> str:
    """Repairs a name or argument in which a wrong locale has left bytes as lone surrogates."""
    return name.encode("utf-8", "surrogateescape").decode("utf-8", "replace").strip()


def title_from(path: Path) -> str:
    """`My case` for my-case.yaml."""
    return capitalised(as_text(path.stem.replace("-", " ").replace("_", " "))) or "My case"


def refuse_own_input(output: Path, inputs: Iterable[str | Path]) -> None:
    """Stop a command from writing over a file that it reads."""
    if output.exists() and any(Path(name).exists() and output.samefile(name) for name in inputs):
        raise UndoAuthorError(f"{output} is also the input; choose another name for the output")


def refuse_existing(output: Path, force: bool) -> None:
    if not force and os.path.lexists(output):
        raise UndoAuthorError(f"{output} already exists; choose another name, or add --force")


def read_at_most(path: Path, size: int) -> bytes:
    """The first `size` bytes, so that a huge or endless file costs no more than a large one."""
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        cause = "it is a folder, not a file" if os.path.isdir(path) else _cause(path, error)
        raise UndoAuthorError(f"cannot read {path}: {cause}") from error


def typed(path: Path | str) -> str:
    """A path as one would type it in a command. On Windows, in PowerShell."""
    name = os.path.join(os.curdir, path) if str(path).startswith("-") else str(path)
    if sys.platform != "win32":
        return shlex.quote(name)
    if re.fullmatch(r"[\w.:/\\-]+", name):
        return name
    # Double quotes suit cmd.exe too, but PowerShell acts on some signs inside them.
    if re.search("[$`“”„]", name):
        return "'" + re.sub("(['‘’‚‛])", r"\1\1", name) + "'"
    return f'"{name}"'


def typed_program(path: str) -> str:
    """To PowerShell a quoted name is only a text, unless `&` calls it."""
    name = typed(path)
    return f"& {name}" if sys.platform == "win32" and name[0] in "'\"" else name


def system_failure(error: OSError) -> str:
    """The reason, after the name of the file where there is one."""
    return f"{error.filename}: {reason(error)}" if error.filename else reason(error)
