"""The index against a search of the raw text, in which ids and card names cannot be mistaken."""

import re
from random import Random

import pytest

from tests.helpers.layouts import as_data, as_yaml
from tests.helpers.random_cases import sound_case
from tests.helpers.samples import cellar, document
from undo_author.edit.fixes import mend
from undo_author.model.ref import Ref

NAME = re.compile(r"(?<![\w&*])(f\d|\d[A-C]|(?<=number: )\d|[A-C](?=:))\b")


def with_aliases(data, seen):
    """Equal lists and conditions become one object, which YAML writes as an anchor and aliases."""
    if isinstance(data, dict):
        data = {key: with_aliases(value, seen) for key, value in data.items()}
    elif isinstance(data, list):
        data = [with_aliases(value, seen) for value in data]
    return seen.setdefault(repr(data), data) if data else data


def written(seed):
    case, rng = sound_case(seed), Random(seed)
    data = as_data(case, nested=seed % 2, rng=rng)
    text = as_yaml(with_aliases(data, {}) if seed % 3 else data)
    return case, "".join(row + rng.choice(["\n", "\r\n", "  \r\n"]) for row in text.splitlines())


@pytest.mark.parametrize("first", range(0, 120, 30))
def test_no_place_is_missed_and_each_leads_back(first):
    for seed in range(first, first + 30):
        case, text = written(seed)
        index = document(text).index
        for name in NAME.finditer(text):
            found = [o for o in index.at(name.start()) if o.span == name.span()]
            assert found, (seed, name)
            assert all(o.ref.name.endswith(name[0]) and o in index.of(o.ref) for o in found)
        for use in index.occurrences:
            assert use.declares or text[slice(*use.span)] == use.ref.name
        declared = [o.ref for o in index.occurrences if o.declares and o.ref.kind != "ending"]
        assert sorted(declared) == sorted(
            [Ref("story", story.number) for story in case.stories]
            + [Ref("clue", clue.number) for clue in case.clues]
            + [Ref(kind, fate.id) for fate in case.fates for kind in ("option", "fate")]
            + [Ref("fact", fact.id) for fact in case.facts]
        )


def test_the_generated_cases_have_aliases_and_nested_conditions():
    texts = "".join(written(seed)[1] for seed in range(120))
    assert all(piece in texts for piece in ("- *", "reveals: *", "at_least", "unless: ["))


def test_a_cursor_on_an_alias_finds_its_fact():
    text = cellar("[lamp-old]", "[&old lamp-old]", "[tank-cracked]", "[tank-cracked, *old]")
    (use,) = document(text).index.at(text.index("*old") + 2)
    assert (use.ref, use.path[0]) == (Ref("fact", "lamp-old"), "clues")
    assert text[slice(*use.span)] == "lamp-old"


def test_a_fix_reaches_every_use_within_one_condition():
    twice = "needs: {any: [[lamp-unsave, lamp-old], [lamp-unsave, tank-cracked]]}"
    text = cellar("needs: [lamp-unsafe]", twice)
    (finding,) = document(text).findings
    assert len(finding.fix.edits) == 2
    assert mend(document(text), unsafe=True).data.decode() == text.replace("unsave", "unsafe")
