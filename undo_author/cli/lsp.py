from typing import Annotated

import typer


def command(
    hints: Annotated[bool, typer.Option("--hints", help="Show hints too.")] = False,
    # Many editors add this to any server's command line.
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = False,
) -> None:
    """Serve an editor: findings as you type, completion, renaming and the odds.

    The editor starts this language server, and talks to it on standard input and output.

    \b
    Example:
      undo-author lsp
      undo-author lsp --hints
    """
    from undo_author.document.settings import Flags
    from undo_author.lsp import changing, preview, reading
    from undo_author.lsp.server import Server, run

    server = Server(Flags(hints=hints))
    for requests in (reading, changing, preview):
        requests.register(server)
    run(server)
