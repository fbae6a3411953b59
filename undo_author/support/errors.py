class UndoAuthorError(Exception):
    """The work could not be done. The message names the cause; a command exits with status 2."""

    def __init__(self, message: str, path: tuple[str | int, ...] = ()) -> None:
        super().__init__(message)
        self.path = path  # The key path of the value at fault, where that is known.


def refuse_if(is_wrong: object, message: str) -> None:
    if is_wrong:
        raise UndoAuthorError(message)
