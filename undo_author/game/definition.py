"""When a Draft defines a game."""

from undo_author.model.case import Case, Draft, KeyPath

# The keys whose values the rules of play use, by pile. The empty name is the card itself.
_PLAYED = {
    "stories": {"", "number", "death", "decision", "options"},
    "fates": {"", "card", "points", "time_cards", "magnifiers", "bonuses", "if", "unless"},
    "endings": {"", "min", "max", "saved"},
    "time_cards": {""},
    "magnifiers": {""},
}


def define(draft: Draft, facts_are_sound: bool) -> Case | None:
    """Return the game that these cards define, or None if they leave something undefined."""
    clue_numbers = [clue.number for clue in draft.clues if clue.number]
    if (
        draft.has_duplicate_keys
        or any(map(_is_played, draft.unread))
        or len(draft.story_by_number) < len(draft.stories)
        or len(set(clue_numbers)) < len(clue_numbers)
        or len(draft.fate_by_id) < len(draft.fates)
        or sum(story.death for story in draft.stories) != 1
        or not all(story.options for story in draft.decisions)
        or not draft.offered <= draft.fate_by_id.keys()
        or any(
            card not in draft.fate_by_id
            for fate in draft.fates
            for bonus in fate.bonuses
            for card in (*bonus.if_up, *bonus.unless_up)
        )
    ):
        return None
    return draft.as_a(
        Case,
        stories=tuple(s if s.has_decision else s.replace(options=()) for s in draft.stories),
        clues=tuple(clue for clue in draft.clues if clue.number in draft.story_by_number),
        fates=tuple(fate for fate in draft.fates if fate.id in draft.offered),
        facts_are_sound=facts_are_sound,
    )


def _is_played(path: KeyPath) -> bool:
    if not path:
        return True
    pile, *keys = (step for step in path if isinstance(step, str))
    return (keys[-1] if keys else "") in _PLAYED.get(pile, ())
