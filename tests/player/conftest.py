import pytest

from tests.helpers.browser_game import DESKTOP, Players
from tests.helpers.paper import saved


@pytest.fixture
def shared(run, tmp_path):
    def share(case, *options):
        path = saved(tmp_path, case) if isinstance(case, str | dict) else case
        assert run("share", path, "-o", tmp_path / "game.html", *options).status == 0
        return tmp_path / "game.html"

    return share


@pytest.fixture
def sit_down(browser):
    """Open a page, offline, and hold that it complains of nothing and asks for nothing else."""
    groups = []

    def open_page(path, device=DESKTOP, language="en", players=Players, before="", context=None):
        context = context or browser.new_context(offline=True, **device)
        context.add_init_script(before)
        groups.append(players(context, path, language))
        return groups[-1]

    yield open_page
    for group in groups:
        group.page.context.close()
    assert [complaint for group in groups for complaint in group.complaints] == []
