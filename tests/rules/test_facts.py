import pytest

from tests.helpers.samples import CELLAR, cellar, document, marked, only_finding, rules_in

OLD = "  lamp-old: The lamp is old.\n"


def hints_in(text):
    return {(f.rule, marked(text, f)) for f in document(text, hints=True).findings}


@pytest.mark.parametrize(
    ("old", "new", "mark"),
    [
        ("needs: [lamp-unsafe]", "needs: [lamp-unsave]", "lamp-unsave"),
        ("needs: [lamp-unsafe]", "needs: {any: [zebra]}", "zebra"),
        ("reveals: [tank-cracked]", "reveals: [tank-craked]", "tank-craked"),
        ("  tank-cracked:", "  tank-craked:", "tank-cracked"),
        ("[lamp-old, tank-cracked]", "lamp-old, tank-cracked", "lamp-old, tank-cracked"),
    ],
)
def test_a_mistyped_id_is_one_finding(old, new, mark):
    text = cellar(old, new)
    finding = only_finding(text)
    assert (finding.rule, marked(text, finding)) == ("unknown-fact", mark)
    assert document(text).figures.attentive is None


def test_an_undeclared_fact_lists_every_place_that_names_it():
    finding = only_finding(cellar("  oil-spilt: Oil ran down the steps.\n", ""))
    assert len(finding.related) == 2


def test_only_the_fact_without_a_source_is_blamed():
    text = cellar("    reveals: [tank-cracked]\n", "")
    finding = only_finding(text)
    assert (finding.rule, marked(text, finding)) == ("unlearnable-fact", "tank-cracked")


def test_a_circle_is_named_whole():
    circle = (
        "  lamp-old: {text: x, follows_from: rust}\n  rust: {text: x, follows_from: lamp-unsafe}\n"
    )
    finding = only_finding(cellar("    reveals: [lamp-old]\n", "", OLD, circle))
    assert finding.rule == "unlearnable-fact"
    assert "`lamp-old`, `rust` and `lamp-unsafe` follow from each other" in finding.message


def test_a_circle_that_a_missing_source_would_open_is_not_blamed():
    circle = "  lamp-old: {text: x, follows_from: {any: [rust, lamp-unsafe]}}\n  rust: x\n"
    text = cellar("    reveals: [lamp-old]\n", "", OLD, circle)
    assert marked(text, only_finding(text)) == "rust"


def test_a_fact_never_follows_from_itself():
    text = cellar(
        "    reveals: [lamp-old]\n", "", OLD, "  lamp-old: {text: x, follows_from: lamp-old}\n"
    )
    assert "follows from itself" in only_finding(text).message


def test_an_unused_fact_shows_beside_an_unknown_one():
    text = cellar("needs: oil-spilt", "needs: zebra", OLD, OLD + "  spare: x\n")
    assert rules_in(text) == ["unknown-fact", "unused-fact"]


def test_the_best_option_counts_as_ruled_out_only_if_all_the_best_are():
    ruled_out = cellar("A: Hide her purse.", "A: {text: x, ruled_out_by: lamp-old}")
    assert rules_in(ruled_out) == ["best-option-ruled-out"]
    assert "best-option-ruled-out" not in rules_in(
        ruled_out.replace("1C, points: 0", "1C, points: 2")
    )


@pytest.mark.parametrize(
    ("swaps", "expected"),
    [
        ((OLD, "  lamp-old: {text: x, follows_from: lamp-unsafe}\n"), ("fact-cycle", "lamp-old")),
        (("[lamp-old]", "[lamp-old, cat]", OLD, OLD + "  cat: x\n"), ("dead-end-fact", "cat")),
        (
            ("everywhere.", "everywhere.\n    reveals: tank-cracked"),
            ("self-answering-story", "needs"),
        ),
        (("needs: oil-spilt", "needs: [oil-spilt, lamp-old]"), ("single-source-fact", "lamp-old")),
        (("1C, points: 0", "1C, points: -1"), ("no-neutral-fate", "options")),
    ],
)
def test_hints_show_only_on_request(swaps, expected):
    assert expected in hints_in(cellar(*swaps)) - hints_in(CELLAR)
    assert expected[0] not in rules_in(cellar(*swaps))


def test_a_fact_with_a_way_round_is_no_single_source():
    text = cellar("needs: oil-spilt", "needs: {any: [oil-spilt, lamp-old]}")
    assert hints_in(text) == hints_in(CELLAR) == {("idle-clue", "4")}


def test_a_clue_that_exposes_a_tempting_herring_is_not_idle():
    text = cellar(
        *("Nothing was stolen.", "x\n    reveals: no-thief", "[lamp-old]", "[lamp-old, thief]"),
        *("A: Lock the door.", "A: {text: x, tempted_by: thief}"),
        *(OLD, OLD + "  no-thief: x\n  thief: {text: x, refuted_by: no-thief}\n"),
    )
    assert hints_in(text) == set()


def with_facts(entries, needs):
    return cellar("needs: oil-spilt", f"needs: {needs}", OLD, OLD + "".join(entries))


@pytest.mark.parametrize(("start", "rules"), [("oil-spilt", []), ("f4990", ["unlearnable-fact"])])
def test_a_chain_of_thousands_of_facts(start, rules):
    chain = [
        f"  f{n}: {{text: x, follows_from: {f'f{n - 1}' if n else start}}}\n" for n in range(4991)
    ]
    assert rules_in(with_facts(chain, "f4990")) == rules


def test_a_knot_with_millions_of_cycles_is_one_hint():
    names = [f"f{n}" for n in range(40)]
    any_other = f"{{any: [oil-spilt, {', '.join(names)}]}}"
    text = with_facts(
        (f"  {name}: {{text: x, follows_from: {any_other}}}\n" for name in names), "f0"
    )
    assert rules_in(text, hints=True).count("fact-cycle") == 1
