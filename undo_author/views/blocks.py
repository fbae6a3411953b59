"""What a view is made of. All text here is plain; each format in output/ does its own escaping."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from undo_author.pictures.grounds import Branch
    from undo_author.pictures.picture import Picture

# A colour at the terminal. It only repeats what the text says.
Tone = Literal["", "good", "bad", "doubt", "info"]
CHART_WIDTHS = {"screen": 600, "phone": 310, "paper": 500}


class Cell(NamedTuple):
    text: str = ""
    lead: str = ""  # In bold, before the text.
    note: str = ""  # Smaller, under the text.
    bar: float | None = None  # From 0 to 1.
    shade: float = 0  # From 0 to 1. It only repeats what the text says.
    marked: bool = False
    tone: Tone = ""


class Column(NamedTuple):
    head: str
    share: float = 0  # Of the width that is left by the columns with 0, which are never wrapped.
    align: str = "left"


class Table(NamedTuple):
    columns: list[Column]
    rows: list[list[Cell]]
    stacks: bool = False  # Each lead has a line of its own, and on a phone each row is a list.
    unfolds: bool = False  # Too wide for a phone, where each cell stands under its own head.
    dense: bool = False  # A grid of marks, in their tones. A phone shows only a row's lead.


class Heading(NamedTuple):
    text: str
    intro: str = ""
    level: int = 1  # 0 for a title.


class Verdict(NamedTuple):
    text: str
    tone: Tone = ""


class Paragraph(NamedTuple):
    text: str
    lead: str = ""
    small: bool = False
    tone: Tone = ""


class Item(NamedTuple):
    text: str
    lead: str = ""  # A label or a number.
    details: tuple[str, ...] = ()  # Lines that stand under it.
    tone: Tone = ""
    bullet: str = "-"  # At the terminal, where it has no lead.


class Items(NamedTuple):
    items: list[Item]

    @property
    def is_numbered(self) -> bool:
        return all(item.lead == f"{n}." for n, item in enumerate(self.items, 1))


class Tile(NamedTuple):
    label: str
    value: str
    note: str


class Tiles(NamedTuple):
    tiles: list[Tile]


class Verbatim(NamedTuple):
    """Lines that are never wrapped, so that they can be pasted."""

    text: str
    faint: bool = False


class Chart(NamedTuple):
    svgs: dict[str, str]  # For each of the CHART_WIDTHS.
    stand_in: Table  # For Markdown and the terminal, which cannot hold a drawing.


def chart(draw: Callable[[float], str], stand_in: Table) -> Chart:
    """`draw` makes the SVG for a width."""
    return Chart({medium: draw(width) for medium, width in CHART_WIDTHS.items()}, stand_in)


class Tree(NamedTuple):
    root: "Branch"
    language: str


class Graph(NamedTuple):
    """The graph of facts. Only HTML shows it, since its lines must light up to be followed."""

    heading: Heading
    picture: "Picture"


TextBlock = Table | Heading | Verdict | Paragraph | Items | Tiles | Verbatim | Chart
Block = TextBlock | Tree | Graph  # The terminal cannot draw a picture.


class Part(NamedTuple):
    """One case, or the comparison of several. It starts a page."""

    language: str
    kicker: str
    title: str
    bylines: list[str]
    opening: list[Block]  # Its first page.
    rest: list[Block]


def kind_of(block: Block) -> str:
    return type(block).__name__.lower()
