from pathlib import Path

import pytest

from tests.helpers.paper import saved


@pytest.fixture
def deck(run, tmp_path):
    """Print a case, given as a path, a text or data, and expect success."""

    def write(case, *options, output="deck.pdf"):
        source = case if isinstance(case, Path) else saved(tmp_path, case)
        result = run("print", source, "-o", tmp_path / output, *options)
        assert result.status == 0, result.err
        write.said = result.err
        return tmp_path / output

    return write
