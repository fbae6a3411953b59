"""Writes the files that are made from the code. A test fails while one of them is out of date."""

from pathlib import Path

from scripts import bridge_types
from undo_author.output.json import NAMES, schema_text
from undo_author.output.manual import page_markdown, rules_of
from undo_author.rules.catalogue import page_of
from undo_author.rules.rule import Family

ROOT = Path(__file__).parent.parent


def manual_markdown() -> str:
    parts = [
        "<!-- Made from the rules' docstrings by `make generated`. -->\n\n# The rules\n",
        "`undo-author rules NAME` shows each of these pages. Most examples are only excerpts.\n"
        "[Checking](checking.md) says how to silence a rule or change its severity.\n",
        "| Rule | Family | Severity | Finds |\n|---|---|---|---|\n"
        + "".join(
            f"| [`{rule.name}`](#{rule.name}) | {family} | {rule.severity} "
            f"| {page_of(rule).finds} |\n"
            for family in Family
            for rule in rules_of(family)
        ),
    ]
    for family in Family:
        parts.append(f"## {family}\n")
        parts += [f"### {rule.name}\n\n{page_markdown(rule)}" for rule in rules_of(family)]
    return "\n".join(parts)


def generated() -> dict[Path, str]:
    schemas = {ROOT / "schemas" / f"{name}.schema.json": schema_text(name) for name in NAMES}
    return schemas | {
        ROOT / "docs" / "rules.md": manual_markdown(),
        bridge_types.FILE: bridge_types.text(),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_bytes(text.encode())
