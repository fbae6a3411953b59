"""What a Windows shell leaves for the program to expand: `~` and `cases/*.yaml`."""

import glob
import os
import re
from pathlib import Path

_HOME = re.compile(r"\A(--[\w-]+=|-o)?~(?=[/\\]|\Z)")


def with_home(argument: str) -> str:
    if os.path.lexists("~"):
        return argument
    return _HOME.sub(lambda match: (match[1] or "") + os.path.expanduser("~"), argument)


def matches(name: str) -> list[str]:
    """The name itself, unless it is a pattern that matches something."""
    if os.path.lexists(name) or not any(sign in name for sign in "*?["):
        return [name]
    # Brackets are far more often part of a name, as in `Undo [draft]`, than a set of letters.
    real = next(filter(os.path.isdir, Path(name).parents), Path(Path(name).anchor))
    in_real = os.path.join(glob.escape(str(real)), Path(name).relative_to(real))
    readings = (name.replace("[", "[[]"), in_real)
    return next(filter(None, (sorted(glob.glob(x, recursive=True)) for x in readings)), [name])
