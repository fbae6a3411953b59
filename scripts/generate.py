"""Writes the files that are made from the code. A test fails while one of them is out of date."""

from pathlib import Path

from undo_author.output.json import NAMES, schema_text
from undo_author.output.manual import manual_markdown

ROOT = Path(__file__).parent.parent


def generated() -> dict[Path, str]:
    schemas = {ROOT / "schemas" / f"{name}.schema.json": schema_text(name) for name in NAMES}
    return schemas | {ROOT / "docs" / "rules.md": manual_markdown()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_bytes(text.encode())
