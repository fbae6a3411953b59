"""The table of contents: each story with what is written inside it, then the other piles."""

from dataclasses import dataclass, field

from undo_author.assist.buffer import Buffer
from undo_author.assist.describe import gist, label
from undo_author.model.finding import Span
from undo_author.support.words import capitalised, shortened


@dataclass
class Entry:
    kind: str  # That of a Ref, or "pile".
    label: str
    detail: str
    name: Span
    extent: Span
    children: list["Entry"] = field(default_factory=list)


def outline_of(buffer: Buffer) -> list[Entry]:
    good = buffer.last_good
    if good is None:
        return []
    top: list[Entry] = []
    around: list[Entry] = []
    for ref, path, name, extent in good.symbols:
        entry = Entry(ref.kind, label(ref), shortened(gist(good.draft, ref)), name, extent)
        if ref.kind == "story" and entry.detail:  # Not every list of symbols shows the detail.
            entry.label, entry.detail = f"{entry.label}: {entry.detail}", ""
        while around and extent.end > around[-1].extent.end:
            around.pop()
        if around and ref.kind == "fate":  # Its option stands for it.
            continue
        if around:
            around[-1].children.append(entry)
        elif ref.kind == "story":
            top.append(entry)
        else:
            pile = capitalised(str(path[0]))
            if not top or top[-1].label != pile:
                top.append(Entry("pile", pile, "", name, extent))
            top[-1].children.append(entry)
            top[-1].extent = Span(top[-1].extent.start, extent.end)
        around.append(entry)
    return top
