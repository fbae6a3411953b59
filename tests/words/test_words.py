import re
from fractions import Fraction

from undo_author.analysis.verdict import Kind
from undo_author.words.catalogue import Words, phrases


def test_both_languages_have_the_same_phrases_with_the_same_gaps():
    def gaps(language):
        return {
            key: (type(phrase), sorted(re.findall(r"{\w+}", str(phrase))))
            for key, phrase in phrases(language).items()
        }

    assert gaps("de") == gaps("en")


def test_every_verdict_has_a_sentence():
    assert {f"verdict.{kind}" for kind in Kind} <= phrases("en").keys()


def test_numbers_follow_the_language():
    assert Words("en").percent(Fraction(1, 18)) == "5.6%"
    assert Words("de").percent(Fraction(1, 18)) == "5,6\xa0%"
    assert Words("de").span(-2, 4) == "−2 bis 4"
    assert Words("en").decimal(-0.01) == "0.0"
    assert [Words("de")("count.clues", n=n) for n in (1, 2)] == ["1 Hinweis", "2 Hinweise"]
