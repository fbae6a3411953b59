"""The `ignore` keys of a case, and which of them have silenced something."""

from collections.abc import Collection

from undo_author.model.case import Draft, KeyPath


def owners(draft: Draft, path: KeyPath) -> list[KeyPath]:
    """The items that a path lies in, innermost first. In either layout, a story owns its clue and
    options, and an option its fate."""
    match path:
        case ("clues", int(index), *_) if draft.clues[index].number in draft.story_by_number:
            return [path[:2], draft.story_path(draft.clues[index].number)]
        case ("fates", int(index), *_) if draft.fates[index].story in draft.story_by_number:
            fate = draft.fates[index]
            story, options = draft.story_path(fate.story), draft.story_by_number[fate.story].options
            own = [(*story, "options", i) for i, o in enumerate(options) if o.label == fate.label]
            return [path[:2], *own, story]
        case ("stories", int(), "options", int(), *_):
            return [path[:4], path[:2]]
        case (str(), int(), *_):
            return [path[:2]]
    return []


class Ignores:
    def __init__(self, draft: Draft, off: Collection[str]) -> None:
        self._draft = draft
        self._off = off
        written = [((), draft.ignore), *((path, item.ignore) for path, item in draft.items())]
        # Each is an item and a rule's name. The value says whether it has silenced something.
        self.used = {(path, name): False for path, names in written for name in names}
        self.names = {name for _, name in self.used}

    def _covering(self, rule: str, path: KeyPath) -> list[tuple[KeyPath, str]]:
        if rule not in self.names:
            return []
        scopes = (*owners(self._draft, path), ())
        return [(scope, rule) for scope in scopes if (scope, rule) in self.used]

    def silences(self, rule: str, path: KeyPath) -> bool:
        """Whether an `ignore` would hide a problem at this path. It does not mark that as used."""
        return rule in self._off or bool(self._covering(rule, path))

    def silence(self, rule: str, path: KeyPath) -> bool:
        """Whether a problem is silenced. Remembers the keys that did it."""
        covering = self._covering(rule, path)
        self.used.update(dict.fromkeys(covering, True))
        return bool(covering)
