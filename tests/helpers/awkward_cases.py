"""Seeded case files full of what a spreadsheet, a cell's grammar or YAML could mangle."""

import json
import re
from random import Random

PIECES = [
    *("=SUM(A1)", "+1", "-2", "@home", "'", "''", '"', "“", "”", "„", "\\", "#", " #4", ": ", ":"),
    *(
        ",",
        ";",
        "(",
        ")",
        "[",
        "]",
        "{",
        "}",
        " and ",
        " or ",
        "und",
        "&",
        "if",
        "unless",
        "|",
        "?",
    ),
    *("at least 2 of", "any:", "all of", "1E5", "3-4", "007", "1.10", "23:59", "May 1961", "25%"),
    *("TRUE", "No", "null", "~", "<<", "---", "#N/A", "#REF!", "sep=;", "*", "**bold**", "!", "%"),
    *(" ", "  ", "\n", "\n\n", "\r", "\r\n", "\t", "\0", "\x1b[31m", "\x7f", "\x85", "\xa0"),
    *("\u2028", "\ufeff", "\uffff", "\u200b", "\u202e", "\u3000", "_x000D_", "_x005F_", "_x41_"),
    *("<U+0041>", "<b>&amp;", "Größe", "e\u0301", "死", "💀", "€", "word", "text", "number"),
    "She walks the long way round by the harbour, as she has done every evening for thirty years.",
]
LABELS = ["A", "B", "C", "E5", "E+05", ".0", "OR", "IF", "A,B", '"', "Ä", "A B", "-1", "AM", "<<"]


def text(rng):
    while not (made := "".join(rng.choices(PIECES, k=rng.choice([1, 1, 2, 3, 6])))).strip():
        pass
    return made


def nested_condition(rng, ids, depth=2):
    if depth == 0 or rng.random() < 0.4:
        return rng.choice(ids)
    parts = [nested_condition(rng, ids, depth - 1) for _ in range(rng.randint(1, 3))]
    if len(ids) > 3 and rng.random() < 0.3:
        return {"at_least": 2, "of": [*rng.sample(ids, 3), parts[0]]}
    return rng.choice([parts, {"any": parts}])


def awkward_case(seed):
    """The bytes of a case with doubled and stray cards, that reads with no fault."""
    rng = Random(seed)
    ids = list({name.strip().casefold(): name for name in [text(rng) for _ in range(8)]}.values())

    def some(make, most=2):
        return [make() for _ in range(rng.randint(1, most))]

    def facts():
        return some(lambda: rng.choice(ids), 3)

    def card():
        return f"{rng.randint(1, 5)}{rng.choice(LABELS)}"

    def condition():
        return nested_condition(rng, ids)

    def prose():
        return text(rng)

    def points():
        return rng.randint(-3, 3)

    def maybe(**makers):
        return {key: make() for key, make in makers.items() if rng.random() < 0.5}

    def item(**makers):
        return {"text": prose()} | maybe(notes=prose, ignore=lambda: some(prose), **makers)

    def options():
        labels = rng.sample(LABELS, rng.randint(1, 3))
        return {label: item(ruled_out_by=condition, tempted_by=facts) for label in labels}

    def story():
        flags = maybe(death=lambda: True, decision=lambda: False)
        back = maybe(title=prose, when=prose, where=prose)
        own = item(reveals=facts, needs=condition, options=options)
        return {"number": rng.randint(1, 4)} | own | flags | back

    def bonus():
        return {"points": points()} | maybe(**{key: lambda: some(card) for key in ("if", "unless")})

    def fate():
        rules = maybe(time_cards=points, magnifiers=points, special_rule=prose)
        own = item(reveals=facts, bonuses=lambda: some(bonus))
        return {"card": card(), "points": points()} | own | rules

    def target():
        return maybe(min=lambda: rng.choice([0, "12.5%", "0.0000001"]), max=lambda: "99.50")

    case = {
        "title": prose(),
        "stories": some(story, 4),
        "clues": some(lambda: {"number": rng.randint(1, 5)} | item(title=prose, reveals=facts), 4),
        "fates": some(fate, 8),
        "facts": {name: item(follows_from=condition, refuted_by=facts) for name in ids[:-1]},
        "endings": some(lambda: item(min=lambda: -2, max=lambda: 0, saved=lambda: True)),
    } | maybe(
        language=lambda: rng.choice(["de", "pt-BR", "no", "EN"]),
        authors=lambda: some(prose, 3),
        notes=prose,
        ignore=lambda: some(prose),
        time_cards=lambda: rng.randint(0, 12),
        magnifiers=lambda: 0,
        targets=lambda: maybe(guessing=target, attentive=target),
        solutions=lambda: some(lambda: item(title=prose)),
        instructions=lambda: some(lambda: item(title=prose)),
    )
    written = json.dumps(case, indent=1, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\uffff]", lambda match: ascii(match[0])[1:-1], written).encode()
