import pytest

from undo_author.words.card_markup import Run, paragraphs, plain


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("a **b** *c*", [Run("a "), Run("b", bold=True), Run(" "), Run("c", italic=True)]),
        ("***both***", [Run("both", True, True)]),
        ("**a *b***", [Run("a ", bold=True), Run("b", True, True)]),
        ("これは*本*だ", [Run("これは"), Run("本", italic=True), Run("だ")]),
    ],
)
def test_bold_and_italic(text, runs):
    assert paragraphs(text) == [runs]


@pytest.mark.parametrize(
    "text",
    ["2 * 3 * 4", "2*3*4", "**open", "****", "Spieler*innen, jede*r", "_a_ `b` # c", "one\ntwo"],
)
def test_all_else_is_literal(text):
    assert paragraphs(text) == [[Run(text)]]


def test_a_blank_line_starts_a_paragraph_and_ends_all_markup():
    assert paragraphs("*a\n \n\nb*\n") == [[Run("*a")], [Run("b*")]]
    assert plain("**a**\n\n\nb") == "a\n\nb"
