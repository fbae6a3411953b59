from pathlib import Path

import pytest

from tests.helpers.coauthor import CASE
from tests.helpers.outputs import words


@pytest.fixture
def exported(run, folder):
    def make(text=CASE, *form, to="w.xlsx"):
        folder({"c.yaml": text})
        assert run("export", "c.yaml", "-o", to, "--force", *form).status == 0

    return make


@pytest.fixture
def merged(run):
    def call(*options, source="w.xlsx", status=0):
        result = run("import", source, "--into", "c.yaml", *options)
        assert result.status == status, result
        return result.err if status == 2 else words(result), Path("c.yaml").read_bytes().decode()

    return call
