"""What a view is made of. All text here is plain; each format in output/ does its own escaping."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from undo_author.pictures.grounds import Branch
    from undo_author.pictures.picture import Picture
    from undo_author.words.catalogue import Words

# A colour at the terminal. It only repeats what the text says.
Tone = Literal["", "good", "bad", "doubt", "info"]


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


class Chart(NamedTuple):
    draw: Callable[[float], str]  # From a width to SVG.
    stand_in: Table  # For Markdown and the terminal, which cannot hold a drawing.


class Tree(NamedTuple):
    root: "Branch"
    words: "Words"


class Graph(NamedTuple):
    """Only HTML shows it, since nobody can follow its lines without lighting them up."""

    heading: Heading
    picture: "Picture"


TextBlock = Table | Heading | Verdict | Paragraph | Items | Tiles | Chart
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
