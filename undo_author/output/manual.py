"""The rules' manual, for the terminal and as Markdown."""

from collections.abc import Iterator
from textwrap import indent, wrap

from undo_author.output.findings import COLOURS
from undo_author.output.terminal import Line, columns
from undo_author.rules.catalogue import RULES, page_of
from undo_author.rules.rule import Family, Rule
from undo_author.support.words import capitalised


def rules_of(family: Family) -> list[Rule]:
    return [rule for rule in RULES.values() if rule.family is family]


def list_lines() -> Iterator[Line]:
    width = max(map(len, RULES))
    for family in Family:
        yield [(family, "bold")]
        for rule in rules_of(family):
            severity = (f"{rule.severity:<7}", COLOURS[rule.severity])
            yield [(f"  {rule.name:<{width}}  ", ""), severity, (f"  {page_of(rule).finds}", "")]
        yield []
    yield [("`undo-author rules NAME` explains one rule. Hints show with `check --hints`.", "")]


def page_lines(rule: Rule) -> Iterator[Line]:
    page, width = page_of(rule), columns() - 2
    yield [(rule.name, "bold"), (f" ({rule.family}) ", ""), (rule.severity, COLOURS[rule.severity])]

    def prose(*paragraphs: str) -> str:
        return "\n\n".join("\n".join(wrap(p, width, break_on_hyphens=False)) for p in paragraphs)

    for heading, text in (
        ("What it finds", prose(page.finds)),
        ("Why it matters", prose(*page.why)),
        ("Example", page.failing),
        ("How to mend it", prose(capitalised(page.mend))),
        ("The example, mended", page.mended),
    ):
        yield from ([], [(heading, "bold")], [(indent(text.rstrip(), "  "), "")])


def page_markdown(rule: Rule) -> str:
    """Return a page without its heading."""
    page = page_of(rule)
    form = "po" if rule.family is Family.TRANSLATIONS else "yaml"
    parts = [
        f"**{rule.severity.capitalize()}.** {page.finds}",
        *page.why,
        f"```{form}\n{page.failing}```",
        f"**Mend:** {page.mend}",
        f"```{form}\n{page.mended}```",
    ]
    return "\n\n".join(parts) + "\n"
