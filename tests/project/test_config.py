import json

import pytest

from tests.helpers.samples import CELLAR, ROOT, cellar

AMPLE = cellar("time_cards: 2", "time_cards: 3")


@pytest.fixture
def found(run):
    def check(*arguments):
        status, out, _ = run("check", "--format", "json", *arguments)
        cases = json.loads(out)["cases"]
        return status, [f"{f['severity']} {f['rule']}" for case in cases for f in case["findings"]]

    return check


@pytest.mark.parametrize(
    ("config", "options", "expected"),
    [
        ("", [], (0, ["warning ample-time"])),
        ("", ["--strict"], (1, ["warning ample-time"])),
        ("strict = true", [], (1, ["warning ample-time"])),
        ("strict = true", ["--no-strict"], (0, ["warning ample-time"])),
        ("ignore = ['ample-time']", [], (0, [])),
        ("ignore = 'ample-time'", ["--select", "ample-time"], (0, ["warning ample-time"])),
        ("", ["--ignore", "story-gap,ample-time"], (0, [])),
        ("", ["--strict", "--select", "idle-clue"], (0, ["hint idle-clue"])),
        ("[severity]\nample-time = 'error'", [], (1, ["error ample-time"])),
        ("severity.ample-time = 'hint'", ["--strict"], (0, [])),
        (
            "[targets]\nguessing = {max = '2,5 %'}",
            [],
            (0, ["warning off-target", "warning ample-time"]),
        ),
    ],
)
def test_settings_and_what_overrides_them(folder, found, config, options, expected):
    folder({"undo-author.toml": config, "cases/a.yaml": AMPLE})
    assert found(*options) == expected


def test_a_case_keeps_its_own_targets(folder, found):
    own = CELLAR + "targets: {guessing: {max: 50}}\n"
    folder({"undo-author.toml": "targets.guessing.max = 1", "a.yaml": own})
    assert found() == (0, [])


def test_the_nearest_configuration_counts_and_a_given_one_beats_it(folder, found):
    folder(
        {
            "pyproject.toml": "[tool.undo-author.severity]\nample-time = 'error'",
            "a/pyproject.toml": "[project]\nname = 'unrelated",
            "a/case.yaml": AMPLE,
            "b/undo-author.toml": "\ufeffignore = ['ample-time']\r\n",
            "b/deep/case.yaml": AMPLE,
        }
    )
    assert found() == (1, ["error ample-time"])
    assert found("--config", "b/undo-author.toml") == (0, [])


@pytest.mark.parametrize(
    "pattern", ["drafts", "drafts/", "./drafts", "drafts/*.yaml", "drafts\\x.yaml"]
)
def test_exclude(folder, found, pattern):
    folder(
        {"undo-author.toml": f"exclude = ['{pattern}']", "drafts/x.yaml": AMPLE, "a.yaml": CELLAR}
    )
    assert found() == found("--only-cases", "drafts/x.yaml") == (0, [])
    assert found("drafts/x.yaml") == (0, ["warning ample-time"])


def test_an_excluded_folder_cannot_let_itself_in(folder, found):
    folder(
        {
            "undo-author.toml": "exclude = 'old'",
            "old/undo-author.toml": "",
            "old/x.yaml": AMPLE,
            "a.yaml": CELLAR,
        }
    )
    assert found() == (0, [])


def test_select_does_not_let_an_unreadable_file_pass(folder, found):
    folder({"a.yaml": "stories: ["})
    assert found("--select", "missing-fate") == (1, ["error yaml-syntax"])


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("exlude = []", "no setting `exlude`. Did you mean `exclude`?"),
        ("ignore = ['ampel-time']", "Did you mean `ample-time`?"),
        ("severity.ample-time = 'off'", "list it under `ignore`"),
        ("severity = 1", "must be a table"),
        ("strict = 'yes'", "true or false"),
        ("exclude = [1]", "list of texts"),
        ("targets.guesing.min = 1", "Did you mean `guessing`?"),
        ("targets.guessing.min = 101", "from 0 to 100"),
        ("strict = ", "not valid TOML"),
        ("strict =\xa0true", "non-breaking space"),
        ("ignore = [“ample-time”]", "straight quotes"),
        ('exclude = ["drafts\\old"]', "not with a backslash"),
    ],
)
def test_a_bad_setting_is_named_and_hides_no_other_case(folder, run, config, message):
    folder({"a/undo-author.toml": config, "a/x.yaml": CELLAR, "a/y.yaml": CELLAR, "b.yaml": CELLAR})
    status, out, err = run("check")
    assert (status, err.count(message)) == (2, 1)
    assert "b.yaml: The Cellar" in out


def test_the_frozen_case_and_configuration_still_open(found, folder):
    frozen = ROOT / "tests" / "frozen" / "format-1"
    assert found(frozen / "every-key.yaml") == (0, [])
    folder({"a.yaml": CELLAR, "undo-author.toml": (frozen / "undo-author.toml").read_text("utf-8")})
    status, findings = found("a.yaml")
    assert (status, "warning idle-clue" in findings) == (1, True)
