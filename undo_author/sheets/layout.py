"""Which sheets there are, and their columns. They are the piles and keys of the case format."""

from dataclasses import replace

from undo_author.format import keys
from undo_author.format.keys import Key, Record, Role, Simple, Whole

Columns = dict[str, Key]

SETTINGS = "settings"
_COPY = Key(
    "Copy", Whole(1), Role.NONE, "Where several stories have one number: 2 for the second of them."
)


def _columns(record: Record, *without: str) -> Columns:
    return {name: key for name, key in record.keys.items() if name not in without}


PILES: dict[str, Columns] = {
    "stories": _columns(keys.STORY, "clue", "options"),
    "options": {"card": keys.FATE.keys["card"], **_columns(keys.OPTION, "fate"), "copy": _COPY},
    "clues": _columns(keys.CLUE),
    "fates": _columns(keys.FATE),
    "facts": {
        "id": Key(
            "Id", Simple.TEXT, Role.NONE, "The name by which other cells refer to this fact.", True
        ),
        **_columns(keys.FACT),
    },
    "endings": _columns(keys.ENDING),
    "solutions": _columns(keys.TEXT_CARD),
    "instructions": _columns(keys.TEXT_CARD),
    "people": {
        "name": Key("Name", Simple.TEXT, Role.NONE, "The name by which cards call them.", True),
        **_columns(keys.PERSON),
    },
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
        f"{table} {bound}": replace(key, meaning=f"{target.meaning} {key.meaning}")
        for table, target in keys.TARGETS.keys.items()
        for bound, key in keys.TARGET.keys.items()
    },
    **{f"skill {half}": key for half, key in keys.SKILL.keys.items()},
    **DECK_ROWS,
}
SETTING_COLUMNS: Columns = {
    "setting": Key("Setting", Simple.TEXT, Role.NONE, "A key from the top of a case file."),
    "value": Key("Value", Simple.TEXT, Role.NONE, "Its value. Leave it empty for the default."),
}
