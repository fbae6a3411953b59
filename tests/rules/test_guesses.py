"""No fix, not even an unsafe one, turns a meaning round."""

import pytest

from tests.helpers.samples import CELLAR, cellar, document, only_finding, rules_in
from undo_author.edit.fixes import mend

NEEDS = "needs: [lamp-unsafe]"


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        (NEEDS, "needs: {and: [lamp-unsafe, lamp-old]}", "plain list"),
        (NEEDS, "needs: {none: [lamp-unsafe]}", "not for what they lack"),
        (NEEDS, "needs: {at_most: 1, of: [lamp-unsafe]}", "not for what they lack"),
        (NEEDS, "needs: {anf: [lamp-unsafe, lamp-old]}", "plain list"),
        (NEEDS, "needs: -lamp-unsafe", "remove the `-`"),
        (NEEDS, "needs: not lamp-unsafe", "not for what they lack"),
        (NEEDS, "needs: no-lamp-unsafe", "not for what they lack"),
        (NEEDS, "needs: [lamp-unsafe; oil-spilt]", "[lamp-unsafe, oil-spilt]"),
        (NEEDS, "needs: lamp-unsafe and oil-spilt", "[lamp-unsafe, oil-spilt]"),
        (NEEDS, "needs: [lamp-unsafe oil-spilt]", "[lamp-unsafe, oil-spilt]"),
        (NEEDS, "needs: lamp-unsafe or oil-spilt", "{any: [lamp-unsafe, oil-spilt]}"),
        (NEEDS, "needs: lamp-safe", "`lamp-unsafe`"),
        ("saved: true", "unsaved: true", "`saved: false`"),
        ("saved: true", "not_saved: true", "`saved: false`"),
        ("decision: false", "no_decision: true", "`decision: false`"),
        ("min: 2", "mix: 2", "`min` or `max`"),
        ("reveals: [lamp-old]", "revealed_by: [lamp-old]", "the reverse"),
        ("follows_from:", "leads_to:", "the reverse"),
    ],
)
def test_where_readings_compete_there_is_advice_and_no_fix(old, new, advice):
    text = cellar(old, new)
    assert advice in only_finding(text).help
    assert mend(document(text), unsafe=True) is None


def test_a_typo_in_the_declaration_is_mended_there():
    text = cellar("  oil-spilt:", "  oil-splt:")
    assert "`oil-splt`, which nothing uses" in only_finding(text).help
    assert mend(document(text), unsafe=True).data.decode() == CELLAR


def test_a_renamed_fact_is_not_taken_for_its_neighbour():
    text = cellar("  oil-spilt:", "  oil-wiped: {text: Dry., refuted_by: oil-spilt}\n  puddle:")
    text = text.replace("[lamp-old]", "[lamp-old, oil-wiped]", 1)
    assert "now called `puddle`" in only_finding(text).help
    assert mend(document(text), unsafe=True) is None


def test_a_fact_that_refutes_itself():
    herring = "facts:\n  ghost: {text: A ghost., refuted_by: ghost}\n"
    assert rules_in(cellar("facts:\n", herring, "[lamp-old]", "[lamp-old, ghost]")) == [
        "self-refuting-fact"
    ]
