"""Conditions over facts."""

from collections.abc import Callable, Container

from undo_author.model.cards import Condition, at_least


def holds(condition: Condition, known: Container[str]) -> bool:
    if isinstance(condition, str):
        return condition in known
    return sum(holds(part, known) for part in condition.of) >= condition.count


def unmet(condition: Condition | None, known: Container[str]) -> Condition | None:
    """Return what is still missing for a condition to hold, or None if nothing is."""
    if condition is None or holds(condition, known):
        return None
    if isinstance(condition, str):
        return condition
    parts = tuple(rest for part in condition.of if (rest := unmet(part, known)))
    return at_least(condition.count - len(condition.of) + len(parts), parts)


def facts_in(condition: Condition | None) -> list[str]:
    """List the facts that a condition names, each once, in the order written."""
    if condition is None:
        return []
    if isinstance(condition, str):
        return [condition]
    named: list[str] = []
    for part in condition.of:
        named += [part] if isinstance(part, str) else facts_in(part)
    return list(dict.fromkeys(named))


def required_in(condition: Condition | None) -> set[str]:
    """Returns the facts without which the condition cannot hold."""
    if isinstance(condition, str):
        return {condition}
    if condition is None or condition.count < len(condition.of):
        return set()
    return {fact for part in condition.of for fact in required_in(part)}


def in_words(condition: Condition, name: Callable[[str], str] = str, nested: bool = False) -> str:
    """Returns the condition in English, such as `motive and (letter or diary)`."""
    if isinstance(condition, str):
        return name(condition)
    parts = [in_words(part, name, nested=True) for part in condition.of]
    if 1 < condition.count < len(parts):
        return f"at least {condition.count} of ({', '.join(parts)})"
    text = (" or " if condition.count == 1 else " and ").join(parts)
    return f"({text})" if nested else text
