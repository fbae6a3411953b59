"""The jobs behind the workbench's forms."""

import json
import re

import pytest

from tests.helpers.page import CASE, Refused, apply, ask, saved, set_value
from tests.helpers.samples import CELLAR, FLAT_CASE, NESTED_CASE, cellar, document
from undo_author.edit.fact_edits import new_fact_id
from undo_author.format import keys
from undo_author.model.cards import FateId, at_least
from undo_author.rules.catalogue import RULES, page_of
from undo_author.rules.rule import Family

SCENE = ["stories", 0, "text"]


@pytest.fixture(autouse=True)
def case(folder):
    write = lambda text: folder({CASE: text})  # noqa: E731
    write(CELLAR)
    return write


def prose(*runs):
    return {"paragraphs": [[{"text": run} if isinstance(run, str) else run for run in runs]]}


def all_findings():
    return [*ask("check"), *ask("odds")["findings"]]


def test_styled_prose_changes_only_its_own_line():
    set_value(SCENE, prose("Ada buys a ", {"text": "lamp ", "bold": True}, "for 2*3 pence. "))
    assert saved() == cellar("Ada buys a lamp.", "Ada buys a **lamp** for 2*3 pence.")


def test_emphasis_that_no_card_can_have_is_refused_at_its_field():
    with pytest.raises(Refused, match="Select whole words") as refused:
        set_value(SCENE, prose("Lehrer", {"text": "innen", "italic": True}))
    assert refused.value.field == SCENE


def test_a_deleted_scene_is_still_to_write_and_a_deleted_title_is_refused():
    set_value(SCENE, prose())
    assert saved() == cellar("Ada buys a lamp.", "TODO")
    assert ask("read")["values"]["stories"][0]["text"] == {"paragraphs": [], "prompt": ""}
    with pytest.raises(Refused, match="“Title” cannot be empty"):
        set_value(["title"], prose())


def test_a_writers_own_todo_stays_text():
    set_value(SCENE, "TODO: mention the lamp")
    (runs,) = ask("read")["values"]["stories"][0]["text"]["paragraphs"]
    assert runs[0]["text"] == "TODO: mention the lamp"


@pytest.mark.parametrize("file", [FLAT_CASE, NESTED_CASE])
def test_writing_back_what_the_page_was_shown_changes_nothing(case, file):
    case(file.read_bytes())
    values = ask("read")["values"]
    changes = [
        {"action": "set", "path": [pile, at, key], "value": value}
        for pile in ("stories", "clues", "fates", "facts", "endings", "solutions", "instructions")
        for at, item in enumerate(values.get(pile, ()))
        for key, value in item.items()
        if key not in ("name", "options")
    ]
    assert len(changes) > 200
    assert ask("change", changes=changes)["files"] == []


def test_every_key_has_a_field_whose_help_names_no_syntax():
    def listed(fields):
        for field in fields:
            yield field
            yield from listed(field["fields"])

    fields = list(listed(ask("forms")["fields"]))
    in_conditions = set(keys.GROUP.keys)
    assert keys.ALL_KEYS - {f["key"] for f in fields} == {"format", "clue", "fate", *in_conditions}
    assert [f["help"] for f in fields if re.search(r"`|\*\*|\b[Tt]rue\b|quotes", f["help"])] == []


def test_a_condition_can_name_a_new_fact():
    either = {"at_least": 1, "of": ["oil-spilt", {"new_fact": "The cat was in the cellar."}]}
    set_value(["stories", 1, "needs"], either)
    assert document(saved()).draft.stories[1].needs == at_least(1, ("oil-spilt", "the-cat-cellar"))
    assert "  the-cat-cellar: The cat was in the cellar.\n" in saved()


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("The oil was spilt on purpose.", "the-spilt-purpose"),
        ("Oil spilt!", "oil-spilt-2"),
        ("Öl.", "fact-öl"),
        ("1958", "fact-1"),
    ],
)
def test_a_new_fact_gets_a_free_id(sentence, name):
    assert new_fact_id(sentence, ["Oil-Spilt"]) == name


def selection(before, words, after):
    return {"before": before, "words": words, "after": after}


def test_selected_words_become_evidence_and_follow_a_rewrite():
    card, half_words = ["clues", 1], selection("The st", "eps are sli", "ck.")
    apply("tell", card=card, fact="oil-spilt", selected=half_words)
    assert document(saved()).draft.clues[1].evidence == (("oil-spilt", ("steps are slick",)),)
    set_value([*card, "text"], "The **steps** are very slick.")
    (telling,) = [each for each in ask("read")["tellings"] if each["card"] == card]
    assert (telling["is_lost"], telling["words"]) == (True, "steps are very slick")
    again = selection("", telling["words"], "")
    apply("tell", card=card, fact="oil-spilt", selected=again, instead_of=telling["quote"])
    (telling,) = [each for each in ask("read")["tellings"] if each["card"] == card]
    assert (telling["is_lost"], telling["path"]) == (False, [*card, "text"])


def test_a_selection_without_a_word_is_no_evidence():
    with pytest.raises(Refused, match="Select the words"):
        apply("tell", card=["clues", 1], fact="oil-spilt", selected=selection("slick", ".", ""))


def test_a_removed_fact_leaves_no_mention_and_says_what_breaks():
    removed = apply("remove", path=["facts", 1])
    assert "tank-cracked" not in saved()
    assert document(saved()).draft.facts[1].follows_from == "lamp-old"
    assert [remark["text"] for remark in removed["breaks"]] == [
        "Clue 1 tells it.",
        "Fact “The lamp will leak” follows from it.",
    ]


def test_a_removed_option_names_the_finding_that_it_brings():
    removed = ask("remove", path=["stories", 0, "options", 2])
    assert [r["text"] for r in removed["breaks"]] == ["Story 1 offers A and B, not A, B and C."]


@pytest.mark.parametrize("file", [FLAT_CASE, NESTED_CASE])
@pytest.mark.parametrize("label", ["left", "No", "D", "#x"])
def test_an_option_takes_its_fate_along_to_another_label(case, file, label):
    case(file.read_text("utf-8"))
    before = document(saved())
    apply("restructure", request=["relabel", "2B", label])
    after = document(saved())
    old, new = FateId(2, "B"), FateId(2, label.upper())
    assert after.case.fate_by_id[new].text == before.case.fate_by_id[old].text
    assert after.figures.guessing.distribution == before.figures.guessing.distribution
    apply("restructure", request=["relabel", str(new), "B"])
    assert document(saved()).draft == before.draft


@pytest.mark.parametrize(("label", "reason"), [("a", "a 1A already"), ("2", "no digit first")])
def test_a_label_that_is_taken_or_unsound_is_refused(label, reason):
    with pytest.raises(Refused, match=reason):
        apply("restructure", request=["relabel", "1B", label])


def test_a_languages_name_is_refused_since_it_picks_no_language():
    with pytest.raises(Refused, match="a tag such as en, de"):
        set_value(["language"], "German")


def test_a_finding_names_the_choice_that_the_scene_shows():
    set_value(["stories", 0, "decision"], False)
    messages = [f["message"] for f in ask("check") if f["rule"] == "stray-options"]
    assert messages == ["Story 1 has options, but “No decision” says that it has no decision."]


def test_an_option_that_is_added_again_brings_its_fate():
    apply("remove", path=["stories", 0, "options", 1])
    apply("add", path=["stories", 0, "options"])
    assert {f["rule"] for f in ask("check") if f["severity"] != "hint"} == {"placeholder"}


@pytest.mark.parametrize(
    ("removed", "added", "field"),
    [
        (["stories", 0, "options", 0], ["stories", 0, "options"], ["stories", 0, "options", 0]),
        (["fates", 1], ["stories", 0, "options", 1, "fate"], ["fates", 1]),
        (["clues", 1], ["stories", 1, "clue"], ["clues", 1]),
    ],
)
def test_writing_goes_on_in_what_was_added_and_not_in_its_neighbour(removed, added, field):
    apply("remove", path=removed)
    path = ask("add", path=added)["path"]
    apply("add", path=added)
    value = ask("read")["values"]
    for step in path:
        value = value[step]
    assert (path[:-1], value["paragraphs"]) == (field, [])


@pytest.mark.parametrize(
    ("pile", "key", "value", "place"),
    [("stories", "number", "9", 3), ("clues", "number", "09", 3), ("fates", "card", "2d", 5)],
)
def test_a_card_with_a_new_number_is_followed_to_its_place(pile, key, value, place):
    changes = [{"action": "set", "path": [pile, 0, key], "value": value}]
    assert ask("change", changes=changes)["path"] == [pile, place, key]


def test_a_second_death_is_mended_by_a_button_and_not_by_a_line():
    set_value(["stories", 0, "death"], True)
    (help,) = (f["help"] for f in ask("check") if f["rule"] == "extra-death-card")
    assert help.startswith("Choose “A decision”")


def test_endings_of_ones_own_start_as_the_usual_ones(case):
    case(CELLAR.partition("endings:")[0])
    before = document(saved()).case
    apply("add", path=["endings"])
    after = document(saved()).case
    assert [(e.bounds, e.saved) for e in after.endings] == [
        (e.bounds, e.saved) for e in before.bands
    ]


def search(text, **ways):
    return {"text": text, "match_case": False, "whole_words": False} | ways


def test_replacing_sees_through_markup_and_takes_the_evidence_along(case):
    case(
        cellar(
            "The steps are slick.\n    reveals: [oil-spilt]",
            "The **steps** are slick.\n    reveals: {oil-spilt: the steps are slick}",
        )
    )
    assert [match["place"] for match in ask("find", search=search("the steps"))] == [
        "Clue 2",
        "Fact",
    ]
    apply("replace", search=search("steps"), replacement="stairs")
    clue = document(saved()).draft.clues[1]
    assert (clue.text, clue.evidence[0].quotes) == (
        "The **stairs** are slick.",
        ("The stairs are slick",),
    )


def test_one_place_can_be_replaced_alone():
    second = ask("find", search=search("Ada", whole_words=True))[1]
    only = {"path": second["path"], "start": second["start"]}
    apply("replace", search=search("Ada"), replacement=r"\1 Eve", only=only)
    assert saved() == cellar("Ada goes", r"\1 Eve goes")


def test_a_picture_gets_a_free_name_in_the_folder(folder):
    folder({"new": b'<svg viewBox="0 0 4 3"/>', "pictures/my-lamp.svg": b"another"})
    apply("put_file", path=["stories", 0, "image"], name="../my lamp.SVG", attached="new")
    assert document(saved()).draft.stories[0].image == "pictures/my-lamp-2.svg"
    with pytest.raises(Refused, match=r"must be a \.png.*“lamp\.heic” is none"):
        apply("put_file", path=["stories", 0, "image"], name="lamp.heic", attached="new")


def test_a_new_case_is_written_from_the_death_backwards():
    apply("new", path=CASE, title="New", stories=6)
    visited = []
    while step := next((step for step in ask("read")["steps"] if step["path"]), None):
        visited += [step["path"][:2]] * (step["path"][0] in ("stories", "facts"))
        if step["path"] == ["solutions"]:
            apply("add", path=step["path"])
        else:
            set_value(step["path"], "Written.")
    order = list(dict.fromkeys(map(tuple, visited)))
    assert order == [("stories", 4), ("facts", 0), ("facts", 1)] + [
        ("stories", at) for at in (3, 2, 1, 0, 5)
    ]
    assert len(document(saved()).draft.solutions) == 1


OF_CASES = [name for name, rule in RULES.items() if rule.family is not Family.TRANSLATIONS]
SYNTAX = re.compile(r"`|\b[Ll]ine\b|--\w|undo-author [a-z]+`|\w: true|\b[a-z]+_[a-z]+\b")


@pytest.mark.parametrize("rule", OF_CASES)
def test_findings_are_the_command_lines_in_the_words_of_forms(case, run, rule):
    example = page_of(RULES[rule]).failing
    case(example.encode("cp1252" if "Saved as ANSI" in example else "utf-8"))
    found = all_findings()
    (native,) = json.loads(run("check", "--hints", "--format", "json", CASE).out)["cases"]
    assert sorted((f["rule"], f["line"]) for f in found) == sorted(
        (f["rule"], f["line"]) for f in native["findings"]
    )
    ids = [fact.id for fact in document(example).context.draft.facts if "-" in fact.id]
    for text in (f[part] for f in found for part in ("message", "help", "fix", "item")):
        assert not SYNTAX.search(text), text
        assert not any(re.search(rf"{name}\b", text) for name in ids), text
    for finding in found:
        if finding["fix"]:
            assert ask("fix", **{key: finding[key] for key in ("rule", "about", "line")})["files"]


def test_silencing_a_finding_ends_it(case):
    case(cellar("  lamp-old:", "  cat: The cat ran off.\n  lamp-old:"))
    (unused,) = [finding for finding in ask("check") if finding["rule"] == "unused-fact"]
    apply("silence", rule=unused["rule"], path=unused["path"])
    assert not {"unused-fact", "unused-ignore"} & {finding["rule"] for finding in all_findings()}


def test_the_options_of_a_variant_box_can_be_meant():
    apply("restructure", request=["relabel", "1B", "D"])
    (odd,) = [finding for finding in ask("check") if finding["severity"] == "error"]
    assert (odd["rule"], odd["can_be_silenced"]) == ("nonstandard-options", True)
    apply("silence", rule=odd["rule"], path=odd["path"])
    assert not [finding for finding in all_findings() if finding["severity"] == "error"]
