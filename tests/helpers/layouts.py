"""A Case as plain data in either layout, written without the help of the code under test."""

import io

from ruamel.yaml import YAML


def _condition(condition):
    if isinstance(condition, str):
        return condition
    parts = [_condition(part) for part in condition.of]
    if condition.count == len(parts):
        return parts
    return {"any": parts} if condition.count == 1 else {"at_least": condition.count, "of": parts}


def _fields(card, *without):
    fields = {}
    for name, value in card.given().items():
        if name in without:
            continue
        if name in ("needs", "ruled_out_by", "follows_from"):
            value = _condition(value)
        elif name == "bonuses":
            value = [
                {"points": b.points, "if": [*map(str, b.if_up)], "unless": [*map(str, b.unless_up)]}
                for b in value
            ]
        fields[name] = list(value) if isinstance(value, tuple) else value
    return fields


def _with_text(card, *without):
    return {"text": "Some text.", **_fields(card, *without)}


def as_data(case, nested, rng=None):
    """With `rng`, the cards, options and facts come in a random order."""

    def order(cards):
        return rng.sample(list(cards), len(cards)) if rng else cards

    def story(card):
        data = _with_text(card, "options")
        if nested and card.number in case.clue_by_number:
            data["clue"] = _with_text(case.clue_by_number[card.number], "number")
        for option in order(card.options):
            entry = data.setdefault("options", {})[option.label] = _with_text(option, "label")
            if nested:
                entry["fate"] = _fields(
                    case.fate_by_id[card.number, option.label], "story", "label"
                )
        return data

    data = {
        "title": case.title or "Untitled",
        "time_cards": case.time_cards,
        "magnifiers": case.magnifiers,
        "stories": [story(card) for card in order(case.stories)],
        "facts": {fact.id: _with_text(fact, "id") for fact in order(case.facts)},
        "endings": [_with_text(ending) for ending in case.endings],
    }
    if not nested:
        data["clues"] = [_with_text(clue) for clue in order(case.clues)]
        data["fates"] = [
            {"card": str(fate.id), **_fields(fate, "story", "label")} for fate in order(case.fates)
        ]
    return data


def as_yaml(data):
    text = io.StringIO()
    yaml = YAML(typ="safe")
    yaml.default_flow_style = None
    yaml.sort_base_mapping_type_on_output = False
    yaml.dump(data, text)
    return text.getvalue()
