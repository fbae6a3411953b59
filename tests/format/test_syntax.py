import pytest

from tests.helpers.samples import (
    CELLAR,
    FATE,
    SCENE,
    cellar,
    document,
    line_of,
    only_finding,
    rules_in,
)


@pytest.mark.parametrize(
    ("typed", "cause", "mended"),
    [
        ("She says: run", "colon", '"She says: run"'),
        ("She says: run # remark", "colon", '"She says: run" # remark'),
        ("**Run** now", "`*`", '"**Run** now"'),
        ("*sighs*", "`*`", '"*sighs*"'),
        ('"Run," she says', "quote", "'\"Run,\" she says'"),
        ("[sighs] Well", "`[`", '"[sighs] Well"'),
        ("{0} it is", "`{`", '"{0} it is"'),
        ("!Hola amigo", "`!`", '"!Hola amigo"'),
        ("@home", "`@`", '"@home"'),
        ('"Unclosed', "never closed", '"Unclosed"'),
        ("'It's late'", "same kind of quote", '"It\'s late"'),
        ('"C:\\Users"', "backslash", "'C:\\Users'"),
    ],
)
@pytest.mark.parametrize("place", [SCENE, FATE])
def test_prose_that_yaml_refuses(place, typed, cause, mended):
    if place == FATE:
        typed, mended = (text.removesuffix(" # remark") for text in (typed, mended))
    text = cellar(place, f"text: {typed}")
    finding = only_finding(text)
    assert (finding.rule, finding.line) == ("yaml-syntax", line_of(CELLAR, place))
    assert cause in finding.message
    assert (
        finding.help.split("\n")[1]
        == cellar(place, f"text: {mended}").split("\n")[finding.line - 1]
    )
    assert document(text).case is None


@pytest.mark.parametrize("later", ['"Lock the door."', 'Lock the "door"', 'Lock it"'])
def test_an_unclosed_quote_is_found_where_it_opens(later):
    finding = only_finding(cellar(SCENE, 'text: "Unclosed', "Lock the door.", later))
    assert (finding.line, finding.message) == (line_of(CELLAR, SCENE), "This quote is never closed")


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        (f"\t{SCENE}", "tab"),
        (f"  \t{SCENE}", "tab"),
        (f"\xa0\xa0\xa0\xa0{SCENE}", "non-breaking space"),
        (f"   \xa0{SCENE}", "non-breaking space"),
        ("    text:\xa0Ada buys a lamp.", "non-breaking space"),
        ("    text:Ada buys a lamp.", "lacks its space"),
    ],
)
def test_faults_of_spacing_show_the_mended_line(new, cause):
    finding = only_finding(cellar(f"    {SCENE}", new))
    assert (finding.rule, finding.line) == ("yaml-syntax", line_of(CELLAR, SCENE))
    assert cause in finding.message
    assert finding.help.endswith(f"\n    {SCENE}")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (f"    {SCENE}", f"     {SCENE}", "indent"),
        (f"    {SCENE}", f"   {SCENE}", "indent"),
        (SCENE, "text Ada", "neither"),
        (SCENE, "text: Ada\x1b[31m", "U+001B"),
        ("[lamp-old]", "[lamp-old", "`[` is never closed"),
        ("points: -1}", "points: -1", "`{` is never closed"),
        ("[lamp-old]", "*nothing", "alias"),
        ("title:", "```yaml\ntitle:", "code fence"),
    ],
)
def test_other_causes_are_named_on_their_line(old, new, cause):
    finding = only_finding(cellar(old, new))
    assert (finding.rule, finding.line) == ("yaml-syntax", line_of(CELLAR, old))
    assert cause in finding.message


def test_each_faulty_prose_has_its_finding():
    text = cellar(SCENE, "text: a: b", "Stay away.", "**Stay** away.", FATE, "text: [x] y")
    assert rules_in(text) == ["yaml-syntax"] * 3


@pytest.mark.parametrize(
    ("old", "new", "text"),
    [
        (FATE, "text: Why? Because", "Why? Because"),
        (FATE, "text: 23:59", "23:59"),
        (FATE, "text: Pourquoi ? Parce que", "Pourquoi ? Parce que"),
        (FATE, "text: &größe Big", "Big"),
        (FATE, "text: a\u2028b\x85c", "a\u2028b\x85c"),
        (FATE, r'text: "\ud83d\ude00 \e"', "😀 \x1b"),
        (
            f"{{card: 1A, points: +2, {FATE}}}",
            "card: 1A\n    points: 2\n    text: |\n      \xa0a: b",
            "\xa0a: b",
        ),
    ],
)
def test_what_either_parser_reads_is_read(old, new, text):
    result = document(cellar(old, new))
    assert (result.findings, result.draft.fates[0].text) == ([], text)


def test_a_merge_conflict_is_one_finding_with_all_its_markers():
    conflict = "<<<<<<< HEAD\n    when: Monday\n=======\n    when: Friday\n>>>>>>> main"
    finding = only_finding(cellar("    when: Monday", conflict))
    assert "merge conflict" in finding.message
    assert [place.line for place in (finding, *finding.related)] == [7, 9, 11]


@pytest.mark.parametrize(("between", "rule"), [("---\n", "extra-document"), ("", "duplicate-key")])
def test_two_cases_in_one_file(between, rule):
    finding = only_finding(CELLAR + between + CELLAR)
    assert (finding.rule, finding.related[0].line) == (rule, 1)
    assert finding.line == (CELLAR + between).count("\n") + 1
