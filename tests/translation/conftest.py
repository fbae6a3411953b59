import json

import pytest

from tests.helpers.samples import CELLAR
from tests.helpers.translating import fill


@pytest.fixture
def translated(folder, run):
    """Write case.yaml, and translate all of it."""

    def write(case=CELLAR, language="de", given=None):
        folder({"case.yaml": case})
        assert run("translate", "case.yaml", "--to", language).status == 0
        fill(f"case.{language}.po", given)

    return write


@pytest.fixture
def found(run):
    """The findings in the translations of case.yaml."""

    def check(*options):
        (case,) = json.loads(run("check", "case.yaml", "--format", "json", *options).out)["cases"]
        return [finding for each in case["translations"] for finding in each["findings"]]

    return check
