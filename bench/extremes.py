"""Cases of any size, and files just below and far beyond the limits."""

import json
from collections.abc import Callable
from random import Random
from typing import Any

Data = dict[str, Any]


def sized_case(stories: int, bonuses: int = 0) -> Data:
    """The proportions of a usual box: 9 time cards, 4 magnifiers and 39 facts to 13 stories."""
    rng = Random(stories)

    def story(number: int) -> Data:
        card: Data = {"number": number, "text": "A scene. " * 40, "reveals": f"seen-{number}"}
        card["clue"] = {"text": "A clue. " * 20, "reveals": f"read-{number}"}
        if number >= stories - 1:
            return card | ({"decision": False} if number == stories else {"death": True})
        points = rng.sample([rng.choice([1, 2]), 0, rng.choice([-1, -2])], 3)
        options = {
            label: {"text": "A change. " * 6, "fate": {"points": worth}}
            for label, worth in zip("ABC", points, strict=True)
        }
        return card | {"needs": f"deduced-{number}", "options": options}

    def fate_id() -> str:
        return f"{rng.randint(1, stories - 2)}{rng.choice('ABC')}"

    numbers = range(1, stories + 1)
    cards = [story(number) for number in numbers]
    for _ in range(bonuses):
        fate = rng.choice(cards[:-2])["options"][rng.choice("ABC")]["fate"]
        fate.setdefault("bonuses", []).append({"points": 1, "if": fate_id(), "unless": fate_id()})
    facts: Data = {f"{how}-{number}": "A fact." for how in ("seen", "read") for number in numbers}
    for number in numbers[:-2]:
        ways = [f"read-{number}", [f"seen-{other}" for other in rng.sample(numbers, 2)]]
        facts[f"deduced-{number}"] = {"text": "A deduction.", "follows_from": {"any": ways}}
    stocks = {"time_cards": stories * 9 // 13, "magnifiers": stories * 4 // 13}
    return {"title": f"{stories} stories", **stocks, "stories": cards, "facts": facts}


def as_text(case: Data) -> str:
    return json.dumps(case, indent=1)  # JSON is YAML too.


def _with_deductions(premises: dict[str, object]) -> str:
    case = sized_case(13)
    case["facts"] |= {name: {"text": "x", "follows_from": on} for name, on in premises.items()}
    case["facts"]["deduced-1"]["follows_from"] = list(premises)[-1]
    return as_text(case)


def _chain() -> str:
    return _with_deductions({f"f{n}": f"f{n - 1}" if n else "read-1" for n in range(4960)})


def _knot() -> str:
    names = [f"f{n}" for n in range(200)]
    return _with_deductions({name: {"any": ["read-1", *names]} for name in names})


def _unknown_ids() -> str:
    case = sized_case(13)
    case["facts"] |= {f"the-declared-fact-{n}": "x" for n in range(4960)}
    case["stories"][0]["reveals"] = [f"the-declard-fact-{n}" for n in range(5000)]
    return as_text(case)


def _aliases() -> str:
    levels = (f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 30))
    return "\n".join(["l0: &l0 [x]", *levels])


FILES: dict[str, Callable[[], str]] = {
    "a chain of 5,000 facts": _chain,
    "a knot of 200 facts, each from any other": _knot,
    "500 stories, 500 bonuses between them": lambda: as_text(sized_case(500, bonuses=500)),
    "5,000 unknown ids among 5,000 facts": _unknown_ids,
    "refused: aliases nested 30 deep": _aliases,
    "refused: 100,000 open brackets": lambda: "title: " + "[" * 100_000,
    "refused: 200,001 values": lambda: "notes: [" + "a, " * 200_000 + "]",
    "refused: 50 MB": lambda: "# A remark.\n" * 4_200_000,
}
