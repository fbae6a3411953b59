"""`--fix` and `--diff`."""

from pathlib import Path

from undo_author.cli.check.request import Request
from undo_author.format.encoding import decode
from undo_author.output.terminal import one_line, show, write, write_bytes
from undo_author.project.discovery import CaseFile
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import write_whole
from undo_author.support.words import counted


def mend_files(request: Request, files: list[CaseFile], failures: list[str]) -> list[CaseFile]:
    """The files as they are afterwards. What goes wrong is added to `failures`."""
    after = []
    for file in files:
        try:
            after.append(_mend_file(request, file))
        except UndoAuthorError as error:
            failures.append(str(error))
            after.append(file)
        if after[-1].piped is not None and not request.diff:
            write_bytes(after[-1].piped)
    return after


def _mend_file(request: Request, file: CaseFile) -> CaseFile:
    from undo_author.edit.fixes import mend
    from undo_author.output.findings import patch_lines

    document = file.open()
    mended = mend(document, request.unsafe) if document else None
    if document is None or mended is None:
        return file
    path, findings = one_line(file.path), counted(mended.findings, "finding")
    if mended.is_blocked:
        write(f"{path} is left as it is: --fix cannot mend all of its syntax errors.\n", True)
    elif request.diff:
        show(patch_lines(file.path, document.source.decoded, decode(mended.data)))
    elif file.piped is not None:
        return file._replace(piped=mended.data)
    elif file.read() != document.source.decoded.to_bytes():
        raise UndoAuthorError(f"{file.path} changed while it was being mended; run --fix again")
    else:
        write_whole(Path(file.path), mended.data)
        write(f"Mended {findings} in {path}.\n", stderr=True)
    return file
