import codecs
import os
import stat

import pytest

from tests.helpers.samples import CELLAR, FATE, NESTED_CASE, SCENE, cellar, document, rules_in

FATE_1B = "  - {card: 1B, points: -1}\n"
TODO_1B = "  - {card: 1B, points: 0, text: TODO}\n"
CLUE_3 = "  - number: 3\n    text: Glass lies everywhere.\n"


@pytest.fixture
def fixed(run, tmp_path):
    """The bytes after `--fix`, which a second run must leave alone."""

    def fix(data, *options):
        path = tmp_path / "case.yaml"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        assert run("check", "--fix", *options, path).status in (0, 1)
        once = path.read_bytes()
        run("check", "--fix", *options, path)
        assert path.read_bytes() == once
        return once if isinstance(data, bytes) else once.decode()

    return fix


@pytest.mark.parametrize(
    "prose",
    ["She says: run", "**Run** now", '"Run," she says, it\'s late', "[sighs] C:\\ then: no"],
)
@pytest.mark.parametrize("place", [SCENE, FATE])
def test_safe_quotes_keep_every_character(fixed, place, prose):
    result = document(fixed(cellar(place, f"text: {prose}")))
    assert result.findings == []
    assert prose in (result.draft.stories[0].text, result.draft.fates[0].text)


def test_one_mend_uncovers_the_next(fixed):
    text = cellar(SCENE, "text: a: b  # remark", FATE, "text: Yes, he does")
    assert fixed(text) == cellar(SCENE, 'text: "a: b"  # remark', FATE, 'text: "Yes, he does"')


@pytest.mark.parametrize(
    ("old", "broken", "mended"),
    [
        (SCENE, "text: Room #4 is locked", 'text: "Room #4 is locked"'),
        (SCENE, "text: She says: room #4", 'text: "She says: room #4"'),
        (SCENE, 'text: "Unclosed', 'text: "Unclosed"'),
        (SCENE, "text: Lamp, needs: oil", 'text: "Lamp, needs: oil"'),
        ("text: Ada dies.", "text: Ada dies, saved", 'text: "Ada dies, saved"'),
        ("reveals: [tank", "reveal: [tank", "reveals: [tank"),
        ("[lamp-unsafe]", "[lamp-unsave]", "[lamp-unsafe]"),
        ("card: 2C", "card: 2D", "card: 2C"),
        ("card: 1B", "card: 2B", "card: 1B"),
        (CLUE_3, CLUE_3.replace("3", "33"), CLUE_3),
        (
            "  - number: 2\n    text: Ada",
            "  - number: 22\n    text: Ada",
            "  - number: 2\n    text: Ada",
        ),
        (FATE_1B, "", TODO_1B),
        (f"  - {{card: 1A, points: +2, {FATE}}}\n", "", TODO_1B.replace("1B", "1A")),
        (CLUE_3, "", "  - {number: 3, text: TODO}\n"),
    ],
)
def test_a_guess_needs_unsafe_fixes(fixed, old, broken, mended):
    assert fixed(cellar(old, broken)) == cellar(old, broken)
    assert fixed(cellar(old, broken), "--unsafe-fixes") == cellar(old, mended)


@pytest.mark.parametrize("new", ["points:-1", "points -1"])
def test_no_guess_throws_a_value_away(fixed, new):
    assert fixed(cellar("points: -1", new), "--unsafe-fixes") == cellar("points: -1", new)


def test_a_key_with_too_much_indent_is_not_quoted_into_the_text(fixed):
    text = cellar("    reveals: [lamp-old]", "      reveals: [lamp-old]")
    assert fixed(text, "--unsafe-fixes") == text


def test_a_file_that_would_stay_unreadable_is_left_alone(fixed):
    text = cellar(SCENE, "text: a: b", "    death: true", "\tdeath: true")
    assert fixed(text) == text


FATES = CELLAR[CELLAR.index("fates:") : CELLAR.index("facts:")]


@pytest.mark.parametrize(
    "fates",
    [
        "",
        "fates:\n",
        "fates: []\n",
        "fates: [{card: 1B, points: 1}]\n",
        "fates:\n- {card: 2C, points: 1}\n",
    ],
)
def test_placeholders_fit_any_pile(fixed, fates):
    result = document(fixed(cellar(FATES, fates).rstrip(), "--unsafe-fixes"))
    assert len(result.case.fates) == 6
    assert {finding.rule for finding in result.findings_without_search} == {"placeholder"}


def test_a_placeholder_follows_the_nested_layout(fixed):
    whole = NESTED_CASE.read_text("utf-8")
    after = fixed(whole.replace("        fate: 0\n", "", 1), "--unsafe-fixes")
    assert after == whole.replace("        fate: 0\n", "        fate: {points: 0, text: TODO}\n", 1)
    assert rules_in(after) == ["placeholder"]


@pytest.mark.parametrize(
    ("mark", "encoding", "end"),
    [
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r"),
        (b"", "utf-8", " \t\n"),
    ],
)
def test_every_other_byte_stays(fixed, mark, encoding, end):
    def saved(text):
        return mark + text.replace("\n", end).encode(encoding)

    before = cellar(SCENE, "text: Ä sagt:  so\n      und so # Notiz", FATE_1B, "")
    after = saved(cellar(SCENE, 'text: "Ä sagt:  so\n      und so" # Notiz', FATE_1B, TODO_1B))
    # The new line gets the line end, but not its neighbour's trailing spaces.
    assert fixed(saved(before), "--unsafe-fixes") == after.replace(b"TODO} \t", b"TODO}")


def test_windows_1252_stays_unless_a_guess_is_allowed(fixed):
    before, after = cellar(SCENE, "text: Käse: 5 €"), cellar(SCENE, 'text: "Käse: 5 €"')
    assert fixed(before.encode("cp1252")) == after.encode("cp1252")
    assert fixed(before.encode("cp1252"), "--unsafe-fixes") == after.encode()


def test_a_file_that_is_partly_utf_8_is_not_saved_garbled(fixed):
    mixed = cellar(SCENE, "text: Käse").encode() + "# Tür\n".encode("cp1252")
    assert fixed(mixed, "--unsafe-fixes") == mixed


@pytest.mark.skipif(os.name == "nt", reason="needs modes and links")
def test_the_mode_and_a_link_stay(run, tmp_path):
    real, link = tmp_path / "real.txt", tmp_path / "link.yaml"
    real.write_text(cellar(SCENE, "text: a: b"))
    real.chmod(0o640)
    link.symlink_to(real)
    assert run("check", "--fix", link).status == 0
    assert (link.is_symlink(), stat.S_IMODE(real.stat().st_mode)) == (True, 0o640)
    assert real.read_text() == cellar(SCENE, 'text: "a: b"')
    assert sorted(tmp_path.iterdir()) == [link, real]


def test_diff_shows_and_writes_nothing(run, tmp_path):
    path = tmp_path / "case.yaml"
    path.write_text(cellar(SCENE, "text: a: b"))
    status, out, _ = run("check", "--diff", path)
    assert (status, path.read_text()) == (1, cellar(SCENE, "text: a: b"))
    assert '-    text: a: b\n+    text: "a: b"\n' in out


def test_a_full_disk_leaves_the_old_file_whole(run, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "case.yaml"
    path.write_text(cellar(SCENE, "text: a: b"))
    monkeypatch.setattr(os, "fsync", full)
    status, _, err = run("check", "--fix", path)
    assert (status, path.read_text()) == (2, cellar(SCENE, "text: a: b"))
    assert "no space left on device" in err
    assert list(tmp_path.iterdir()) == [path]
