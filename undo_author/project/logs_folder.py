"""Where logs are kept with their case. It loads none of the readers of logs."""

from pathlib import Path


def logs_folder(case: str) -> Path:
    """`mill-playtests` beside `mill.yaml`."""
    path = Path(case)
    return path.with_name(f"{path.stem}-playtests")
