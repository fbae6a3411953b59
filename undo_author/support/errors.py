class UndoAuthorError(Exception):
    """The work could not be done. The message names the cause; a command exits with status 2."""
