import codecs

import pytest

from tests.helpers.samples import CELLAR, SCENE, cellar, document, marked, only_finding

# It has a block of text, letters beyond ASCII, and a fault whose position must not move.
FAULTY = cellar(SCENE, "text: |\n      Ä ’\n\n      €", "[tank-cracked]", "[tank-cracked, zébra]")


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + FAULTY.encode(),
        codecs.BOM_UTF8 * 2 + FAULTY.encode(),
        *(
            FAULTY.encode(name)
            for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be")
        ),
        codecs.BOM_UTF16_BE + FAULTY.replace("\n", "\r\n").encode("utf-16-be"),
        *(FAULTY.replace("\n", end).encode() for end in ("\r\n", "\r", "  \n", "\t\r\n")),
        FAULTY.rstrip().encode(),
        (FAULTY + "...\n").encode(),
        (FAULTY + "---\n# Nothing more.\n").encode(),
    ],
    ids=range(15),
)
def test_the_way_a_file_is_saved_changes_nothing(data):
    result, clean = document(data), document(FAULTY)
    assert (result.draft, result.findings) == (clean.draft, clean.findings)
    assert len(clean.findings) == 1
    assert result.source.decoded.to_bytes() == data


def test_document_markers_around_a_case():
    assert document(f"%YAML 1.2\n---\n{CELLAR}...\n").draft == document(CELLAR).draft


def test_windows_1252_is_read_with_a_warning():
    text = cellar(SCENE, "text: Käse’s 5 €")
    finding = only_finding(text.encode("cp1252"))
    assert (finding.rule, finding.severity, marked(text, finding)) == ("encoding", "warning", "ä")
    assert document(text.encode("cp1252")).draft == document(text).draft


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"---\n", "is empty"),
        (b"# To do\n\n", "only comments"),
        (b"- one\n- two\n", "a list"),
        (b"Once upon a time", "plain text"),
        (b"%PDF-1.7\n\xe2\xe3\xcf\xd3\n", "PDF"),
        (b"PK\x03\x04\x14\x00\x06\x00", "Word"),
        (b"{\\rtf1\\ansi title}", "RTF"),
        (b"\x7fELF\x02\x01\x01" + bytes(50), "binary"),
        (codecs.BOM_UTF16_LE + b"t\x00i", "damaged"),
        (b"\xe4\x01\x02\x03 \xff\xfe", "binary"),
    ],
)
def test_a_file_that_is_no_case_has_one_clear_error(data, cause):
    finding = only_finding(data)
    assert (finding.severity, finding.line) == ("error", 1)
    assert cause in finding.message


def test_columns_count_characters():
    text = cellar("{card: 1B, points: -1}", "{text: 😀鍵é, card: 1B, points: x}")
    assert marked(text, only_finding(text)) == "x"


def laughs():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["l0: &l0 [ha]", *levels])


def stories(count):
    return "title: T\nstories:\n" + "".join(
        f"- {{number: {n + 1}, text: x}}\n" for n in range(count)
    )


def facts(count):
    return cellar("facts:\n", "facts:\n" + "".join(f"  f{n}: x\n" for n in range(count - 4)))


def nested(depth):
    """The top mapping, `stories` and a story are the first three levels."""
    return cellar("[lamp-unsafe]", "[" * (depth - 3) + "lamp-unsafe" + "]" * (depth - 3))


def padded(size):
    return CELLAR + "#" * (size - len(CELLAR))


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (stories, 500),
        (facts, 5000),
        (nested, 32),
        (padded, 2 * 1024 * 1024),
        (lambda n: cellar("time_cards: 2", f"time_cards: {n}"), 1000),
        (lambda n: cellar("magnifiers: 1", f"magnifiers: {n}"), 1000),
        (lambda n: cellar("points: -1", f"points: -{n}"), 1000),
        (lambda n: cellar("points: -1", f"points: 0, bonuses: {{points: {n}}}"), 1000),
    ],
)
def test_each_limit_lies_exactly_where_it_is_stated(make, limit):
    assert document(make(limit)).reading.faults == []
    assert only_finding(make(limit + 1)).rule == "limit-exceeded"


@pytest.mark.parametrize(
    "text",
    [
        laughs(),
        "[" * 100_000,
        "title: " + "[" * 100_000,
        "title: " + "{a: " * 100_000,
        "- " * 100_000,
        "a: &a [*a]",
        "a: &a " + "word " * 10_000 + "\nb: [" + "*a, " * 1000 + "]",
        "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40)),
        "notes: [" + "a," * 200_001 + "]",
        cellar("points: -1", "points: " + "9" * 5000),
        cellar("number: 1", "number: " + "9" * 5000),
        cellar("card: 1B", "card: " + "9" * 5000 + "B"),
        cellar("max: 1", "max: " + "9" * 5000),
        "format: " + "9" * 5000 + "\n" + CELLAR,
    ],
    ids=range(14),
)
def test_the_absurd_is_refused(text):
    finding = only_finding(text)
    assert finding.rule == "limit-exceeded"
    assert len(finding.message) < 120
