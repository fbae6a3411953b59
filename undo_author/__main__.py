"""The process around the program: set up for a short life, and never ending in a traceback."""

import gc
import os
import sys


def start() -> None:
    # Searching every installed package for pydantic plug-ins costs a tenth of a run.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    gc.set_threshold(30_000)  # Loading and reading make many objects, and almost no garbage.
    try:
        from undo_author.cli.app import main  # In here, so that Ctrl-C may come while it loads.
        from undo_author.support.actions import worded_for

        # Our extension for VS Code sets this, so that advice names no flag.
        with worded_for("editor" if os.environ.get("UNDO_AUTHOR_IN_EDITOR") else "command line"):
            main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except MemoryError:
        _give_up("there is not enough memory for this")
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        _give_up(
            f"undo-author has a bug ({ascii(error)[:200]}). Please report it with your case; "
            "`python -X dev -m undo_author` shows the details."
        )
    finally:
        gc.freeze()  # Spares the last collection.


def _give_up(cause: str) -> None:
    sys.stderr.write(f"error: {cause}\n")
    sys.exit(2)


if __name__ == "__main__":
    start()
