class UndoAuthorError(Exception):
    """The work could not be done. The message names the cause; a command exits with status 2."""


def refuse_if(is_wrong: object, message: str) -> None:
    if is_wrong:
        raise UndoAuthorError(message)
