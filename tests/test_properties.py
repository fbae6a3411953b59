"""Properties of the whole way from bytes to figures. EXAMPLES=20000 makes a long run of them."""

import json
import os
from random import Random

import jsonschema
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.helpers.layouts import as_data, as_yaml
from tests.helpers.random_cases import small_case
from tests.helpers.samples import CELLAR, ROOT, document
from undo_author.document.results import result_of
from undo_author.edit.fixes import mend
from undo_author.format import keys
from undo_author.output.check import full_lines
from undo_author.output.terminal import plain

seeded = settings(
    max_examples=int(os.environ.get("EXAMPLES", 150)),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
SAMPLES = [CELLAR.encode(), (ROOT / "tests/frozen/format-1/every-key.yaml").read_bytes()]
VALIDATOR = jsonschema.Draft7Validator(json.loads((ROOT / "schemas/case.schema.json").read_bytes()))
PIECES = [
    *(
        character.encode()
        for character in ":,#-?*&!|>'\"[]{}%@`\\\t\n\r \xa0\x85\u2028\ufeff😀0159ABD"
    ),
    *(
        b": ",
        b"- ",
        b" #",
        b"\n  ",
        b"<<: ",
        b"&fate ",
        b"*fate",
        b"---\n",
        b"!!str ",
        b"null",
        b"? ",
    ),
    *(f"{key}: ".encode() for key in sorted(keys.ALL_KEYS)),
]
VALUES = [
    *(None, True, False, 0, 1, 2, -1, 1.0, 1.5, 100, 101, 1000, 1001, 10**9),
    *(
        "",
        " ",
        "x",
        "null",
        "+1",
        "−1",
        "08",
        "1.0",
        "1.000",
        "1,5 %",
        "100.5",
        "Yes",
        "1A",
        "0A",
        "4 b",
    ),
    *("1", "a" * 9, "oil-spilt", "1 2", "de", "1000", "1001", "0" * 12, "\n"),
    *([], [[]], {}, ["x"], [None], [""], {"any": []}, {"any": "x"}, {"any": None}, {"text": "x"}),
    *({"points": 1}, {"at_least": 2, "of": ["x", "y"]}, {"at_least": 2, "of": ["x"]}, {"max": 5}),
]


@st.composite
def edited_bytes(draw):
    data = draw(st.sampled_from(SAMPLES))
    rng = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(1, 4))):
        rows = data.split(b"\n")
        first, second = rng.randrange(len(rows)), rng.randrange(len(rows))
        at = rng.randrange(len(data) + 1)
        piece = rng.choice(PIECES) if rng.random() < 0.9 else rng.randbytes(rng.randint(1, 3))
        data = rng.choice(
            [
                data[:at] + piece + data[at:],
                data[:at] + piece + data[at + 1 :],
                data[:at] + data[at + rng.choice([1, 2, 9, 200]) :],
                data[:at] if rng.random() < 0.2 else data,
                b"\n".join(rows[:first] + rows[first + 1 :]),
                b"\n".join([*rows[:first], rows[second], *rows[first:]]),
                b"\n".join(
                    [
                        *rows[:first],
                        rows[first].partition(b":")[0] + b": " + piece,
                        *rows[first + 1 :],
                    ]
                ),
            ]
        )
    return data


@seeded
@given(edited_bytes())
def test_any_edit_gives_findings_that_lie_inside_the_file(data):
    result = document(data, hints=True)
    rows = result.source.lines.rows
    for place in (p for finding in result.findings for p in (finding, *finding.related)):
        assert (1, 1) <= (place.line, place.column) <= (place.end_line, place.end_column)
        assert place.column <= len(rows[place.line - 1]) + 1
        assert place.end_column <= len(rows[place.end_line - 1]) + 1
    assert result.case is not None or result.obstacles
    assert "\x1b" not in plain(full_lines([result_of(result)]))


@seeded
@given(edited_bytes(), st.booleans())
def test_a_mended_file_is_readable_and_needs_no_second_fix(data, unsafe):
    mended = mend(document(data), unsafe)
    if mended and not mended.is_blocked:
        assert document(mended.data).draft is not None
        assert mend(document(mended.data), unsafe) is None


def figures_of(data):
    result = document(as_yaml(data), hints=True)
    figures = result.figures
    guaranteed, attentive = figures.guaranteed, figures.attentive
    return (
        figures.range.scores,
        figures.guessing.distribution,
        guaranteed and (guaranteed.low, guaranteed.high),
        attentive and attentive.distribution,
        sorted(finding.rule for finding in result.findings),
    )


@settings(seeded, max_examples=seeded.max_examples // 3)
@given(st.integers(0, 10**6))
def test_neither_layout_nor_order_changes_a_figure(seed):
    case = small_case(seed)
    flat, nested = (document(as_yaml(as_data(case, layout))) for layout in (False, True))
    assert flat.draft == nested.draft
    if flat.case:
        expected = figures_of(as_data(case, nested=False))
        assert figures_of(as_data(case, seed % 2, Random(seed))) == expected


def containers(data):
    if isinstance(data, dict | list):
        yield data
        for child in data.values() if isinstance(data, dict) else data:
            yield from containers(child)


def only_the_reader_can_tell(fault):
    """A schema cannot compare two values, nor fold the spelling of two keys or ids."""
    return (
        fault.rule == "duplicate-key"
        or "above its `max`" in fault.problem.message
        or "different items" in fault.problem.message
    )


@seeded
@given(st.integers(0, 10**6), st.randoms(use_true_random=True))
def test_the_schema_and_the_reader_agree(seed, rng):
    data = as_data(small_case(seed, most_stories=3), nested=seed % 2)
    target = rng.choice([c for c in containers(data) if c])
    value = rng.choice(VALUES)
    if isinstance(target, list):
        target[rng.randrange(len(target))] = value
    else:
        key = rng.choice([rng.choice(list(target)), rng.choice(sorted(keys.ALL_KEYS))])
        target.pop(key, None)
        target[rng.choice([key, key, key.title()])] = value
    result = document(as_yaml(data))
    faults = [f for f in result.reading.faults if not only_the_reader_can_tell(f)]
    if VALIDATOR.is_valid(data):
        assert faults == []
    elif "null" not in as_yaml(data) and not isinstance(value, float):
        # Those YAML takes for a blank or a number. To us `null` is a word, and `1.5` a card.
        assert result.reading.faults or "unknown-rule" in [f.rule for f in result.findings]
