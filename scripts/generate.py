"""Writes the files that are made from the code. A test fails while one of them is out of date."""

from pathlib import Path

from undo_author.render.schemas import NAMES, schema_text

ROOT = Path(__file__).parent.parent


def generated() -> dict[Path, str]:
    return {ROOT / "schemas" / f"{name}.schema.json": schema_text(name) for name in NAMES}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_bytes(text.encode())
