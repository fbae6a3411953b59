"""Seeded case files in every style of YAML that we read, written without the code under test."""

import json
import re
from random import Random

from tests.helpers.layouts import as_data
from tests.helpers.random_cases import sound_case

STYLES = ("block", "mixed", "flow", "json")
_TEXTS = (
    "Plain {n}",
    "Room #{n}: a, b",
    "Grüße {n}",
    "Row {n}\n# no comment\n- no item",
    "It's {n}",
)


def comments_of(data):
    return sorted(re.findall(r"# c\d+;", data.decode("utf-16" if b"\0" in data else "utf-8")))


def styled_case(seed, anchors=False):
    """The bytes of a sound case. Every comment is `# cN;`, and no two cards have the same text."""
    rng = Random(f"style {seed}")
    case = sound_case(seed)
    data = as_data(case, nested=True, rng=rng if rng.random() < 0.25 else None)
    _fill(data, rng, iter(range(10**6)))
    _flatten(data, rng, rng.choice([0, 0, 1, 1, 0.5]))
    style = STYLES[seed % len(STYLES)]
    if style == "json":
        text = json.dumps(data, indent=rng.choice([None, 2, 4, "\t"]), ensure_ascii=seed % 8 < 4)
    else:
        text = _Writer(rng, style, anchors).file(data)
    end = rng.choice(["\n", "\n", "\r\n"])
    text = (text + rng.choice(["\n", "\n", "", "\n\n"])).replace("\n", end)
    return text.encode(rng.choice(["utf-8"] * 4 + ["utf-8-sig", "utf-8-sig", "utf-16"]))


def _fill(value, rng, numbers):
    if isinstance(value, dict):
        for key in [key for key, inner in value.items() if inner in ([], {})]:
            del value[key]
        if "text" in value:
            value["text"] = rng.choice(_TEXTS).format(n=next(numbers))
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _fill(inner, rng, numbers)


def _flatten(data, rng, share):
    def shorten(owner, key, short):
        if set(owner.get(key, ())) == {short} and rng.random() < 0.7:
            owner[key] = owner[key][short]

    for story in data["stories"]:
        if "clue" in story and rng.random() < share:
            data.setdefault("clues", []).append({"number": story["number"], **story.pop("clue")})
        shorten(story, "clue", "text")
        for label, option in story.get("options", {}).items():
            if rng.random() < share:
                card = f"{story['number']}{label}"
                data.setdefault("fates", []).append({"card": card, **option.pop("fate")})
            shorten(option, "fate", "points")
            shorten(story["options"], label, "text")
    for fact in data["facts"]:
        shorten(data["facts"], fact, "text")


class _Writer:
    def __init__(self, rng, style, anchors):
        self.rng, self.style, self.count = rng, style, 0
        self.anchors = {} if anchors else None
        self.chatty, self.airy = rng.choice([0, 0.1, 0.3]), rng.choice([0, 0.2, 1])
        self.step = " " * rng.choice([2, 2, 4])

    def file(self, data):
        body = self.flow(data, "") if self.style == "flow" else "\n".join(self.block(data, ""))
        return "\n".join([*self.above(""), *self.rng.choice([[], ["---"]]), body, *self.above("")])

    def comment(self):
        self.count += 1
        return f"# c{self.count};"

    def above(self, indent):
        return [indent + self.comment() for _ in range(2) if self.rng.random() < self.chatty]

    def beside(self):
        return (
            "  " + self.comment()
            if self.rng.random() < self.chatty
            else self.rng.choice("_____ ").strip("_")
        )

    def shared(self, key, value):
        """An anchor to put before a value, or else an alias to put in its place."""
        if self.anchors is None or key in ("number", "card") or self.rng.random() < 0.6:
            return "", None
        if name := self.anchors.get(repr(value)):
            return "", f"*{name} "
        self.anchors[repr(value)] = name = f"a{len(self.anchors)}"
        return f"&{name} ", None

    def scalar(self, value):
        if not isinstance(value, str):
            return json.dumps(value)
        forms = [json.dumps(value, ensure_ascii=False)]
        forms += [] if "\n" in value else ["'" + value.replace("'", "''") + "'"]
        return self.rng.choice(forms + [value] * 4 * bool(re.fullmatch(r"[\w ']+", value)))

    def short(self, key, value):
        is_lone = key in ("reveals", "if", "unless", "tempted_by", "bonuses") and len(value) == 1
        return value[0] if is_lone and self.rng.random() < 0.4 else value

    def flow(self, value, indent, key=None, may_spread=True):
        anchor, alias = self.shared(key, value)
        if alias or not isinstance(value, dict | list):
            return alias or anchor + self.scalar(value)
        spread, inner = may_spread and self.rng.random() < 0.6, indent + self.step
        if isinstance(value, dict):
            parts = [
                f"{k}: {self.flow(self.short(k, v), inner, k, spread)}" for k, v in value.items()
            ]
        else:
            parts = [self.flow(item, inner, None, spread) for item in value]
        left, right = "{}" if isinstance(value, dict) else "[]"
        if not spread:
            return anchor + left + ", ".join(parts) + right
        commas = [","] * (len(parts) - 1) + [self.rng.choice(["", ","])]
        rows = [
            row
            for part, comma in zip(parts, commas, strict=True)
            for row in (*self.above(inner), inner + part + comma + self.beside())
        ]
        if self.rng.random() < 0.2 and "#" not in rows[-1].rsplit("\n")[-1]:
            return "\n".join([anchor + left, *rows]) + right
        return "\n".join([anchor + left, *rows, indent + right])

    def is_flow(self, value):
        if not isinstance(value, dict | list):
            return True
        return self.rng.random() < (0.35 if self.style == "mixed" else 0.05)

    def block(self, value, indent):
        rows, inner = [], indent + self.step
        is_list = isinstance(value, list)
        for key, item in ((None, item) for item in value) if is_list else value.items():
            item, head = self.short(key, item), indent + ("-" if is_list else f"{key}:")
            if rows and (is_list or not indent) and self.rng.random() < self.airy:
                rows += ["", *self.above(indent), ""][: self.rng.choice([1, 1, 4])]
            rows += self.above(indent)
            if key == "text" and self.rng.random() < 0.4:
                rows += [f"{head} |-{self.beside()}", *(inner + row for row in item.split("\n"))]
                continue
            if self.is_flow(item):
                rows.append(f"{head} {self.flow(item, inner, key)}{self.beside()}")
                rows += self.above(inner) if self.rng.random() < 0.2 else []
                continue
            anchor, alias = self.shared(key, item)
            if alias:
                rows.append(f"{head} {alias}")
            elif is_list and not anchor and self.rng.random() < 0.9:
                lines = self.block(item, indent + "  ")
                first = next(i for i, row in enumerate(lines) if not row.lstrip().startswith("#"))
                lines[first] = f"{head} {lines[first].lstrip()}"
                rows += lines[first:]
            else:
                is_flush = isinstance(item, list) and not is_list and self.rng.random() < 0.3
                rows.append(f"{head} {anchor}".rstrip() + self.beside())
                rows += self.block(item, indent if is_flush else inner)
        return rows
