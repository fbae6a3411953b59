import pytest

from tests.helpers.samples import document, rules_in
from tests.helpers.translating import ONE_CARD, PO
from undo_author.document.document import Document, PoContent
from undo_author.document.settings import Settings
from undo_author.rules.catalogue import RULES, page_of
from undo_author.rules.rule import Family

# Names and severities are promised for good.
PROMISED = {
    "error": """yaml-syntax limit-exceeded duplicate-key extra-document unknown-key missing-key
        bad-value missing-fate stray-fate missing-options stray-options nonstandard-options
        missing-clue stray-clue no-death-card extra-death-card duplicate-card unknown-card
        ending-gap ending-overlap unknown-fact unlearnable-fact unwinnable bad-translation""",
    "warning": """encoding cut-text story-gap impossible-bonus ample-time best-option-ruled-out
        unused-fact unpreparable-decision decision-deadlock unrefuted-herring herring-needed
        unreachable-ending off-target needs-luck letter-bias analysis-limit placeholder
        unknown-rule unused-ignore missing-image missing-font swallowed-key
        self-refuting-fact lost-evidence untranslated stale-translation""",
    "hint": """no-neutral-fate fact-cycle dead-end-fact idle-clue self-answering-story
        stale-reference dates-out-of-order no-evidence name-slip clue-not-in-bold long-text
        single-source-fact rarely-prepared unmodelled-rule route-bias wording-bias
        same-as-source newer-phrase""",
}


def test_the_promised_rules_are_there():
    promised = {name: severity for severity, names in PROMISED.items() for name in names.split()}
    assert {name: rule.severity for name, rule in RULES.items()} == promised


def saved(example):
    return example.encode("cp1252" if "Saved as ANSI" in example else "utf-8")


OF_TRANSLATIONS = [name for name, rule in RULES.items() if rule.family is Family.TRANSLATIONS]


# The example of `newer-phrase` needs a whole file; translation/test_phrases.py runs it in one.
@pytest.mark.parametrize("name", [name for name in OF_TRANSLATIONS if name != "newer-phrase"])
def test_the_example_of_a_translation_fails_and_its_mend_passes(name):
    page = page_of(RULES[name])
    for example, rules in ((page.failing, [name]), (page.mended, [])):
        files = [PoContent(PO, "de", example.encode())]
        case = Document("case.yaml", ONE_CARD, Settings(hints=True), po_files=files)
        assert [finding.rule for finding in case.translations[0].findings] == rules


@pytest.mark.parametrize("name", [name for name in RULES if name not in OF_TRANSLATIONS])
def test_the_example_fails_and_its_mend_passes(name):
    page = page_of(RULES[name])
    assert name in rules_in(saved(page.failing), hints=True)
    assert name not in rules_in(saved(page.mended), hints=True)
    # The mend must not pass by making the file unreadable, or the game undefined.
    before, after = document(saved(page.failing)), document(saved(page.mended))
    assert after.draft is not None
    assert after.case is not None or before.case is None


@pytest.mark.parametrize("name", RULES)
def test_a_page_has_all_its_parts(name, run):
    page = page_of(RULES[name])
    status, out, _ = run("rules", name.upper())
    assert status == 0
    assert page.why
    assert "Mend: " in RULES[name].find.__doc__
    assert all(row in out for row in (page.failing + page.mended).splitlines())


def test_the_list_names_every_rule(run):
    assert {row.split()[0] for row in run("rules").out.splitlines() if row[:2] == "  "} == set(
        RULES
    )


def test_a_mistyped_rule_gets_the_nearest(run):
    status, out, err = run("rules", "missing-fates")
    assert (status, out) == (2, "")
    assert "Did you mean `missing-fate`?" in err
