"""Which sheets there are, and their columns. They are the piles and keys of the case format."""

from undo_author.format import keys
from undo_author.format.keys import Key, Record, Simple, Whole

Columns = dict[str, Key]

SETTINGS = "settings"
_COPY = Key(Whole(1), "Where several stories have one number: 2 for the second of them.")


def _columns(record: Record, *without: str) -> Columns:
    return {name: key for name, key in record.keys.items() if name not in without}


PILES: dict[str, Columns] = {
    "stories": _columns(keys.STORY, "clue", "options"),
    "options": {"card": keys.FATE.keys["card"], **_columns(keys.OPTION, "fate"), "copy": _COPY},
    "clues": _columns(keys.CLUE),
    "fates": _columns(keys.FATE),
    "facts": {
        "id": Key(Simple.TEXT, "The name by which other cells refer to this fact.", True),
        **_columns(keys.FACT),
    },
    "endings": _columns(keys.ENDING),
    "solutions": _columns(keys.TEXT_CARD),
    "instructions": _columns(keys.TEXT_CARD),
}
DECK_ROWS: Columns = {
    f"deck {part} {name}".strip(): key
    for part, whole in keys.DECK.keys.items()
    for name, key in (whole.kind.keys if isinstance(whole.kind, Record) else {"": whole}).items()
}
# Each setting takes one row. A name with spaces is the path to a nested key.
SETTING_ROWS: Columns = {
    **_columns(keys.CASE, "deck", "targets", "skill", *PILES),
    **{
        f"{table} {bound}": Key(key.kind, f"{target.meaning} {key.meaning}")
        for table, target in keys.TARGETS.keys.items()
        for bound, key in keys.TARGET.keys.items()
    },
    **{f"skill {half}": key for half, key in keys.SKILL.keys.items()},
    **DECK_ROWS,
}
SETTING_COLUMNS: Columns = {
    "setting": Key(Simple.TEXT, "A key from the top of a case file."),
    "value": Key(Simple.TEXT, "Its value. Leave it empty for the default."),
}
